/** Writes the code caches. V8 compiles a function when it first runs, so the built CLI is given real work first. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CONFIG_FILE } from '../src/cli/find-config.ts';
import { start } from '../src/cli/loader.ts';
import { rules } from '../src/index.ts';
import { RULEBOOKS } from '../src/result.ts';

const folder = mkdtempSync(join(tmpdir(), 'toothcomb-'));
const config = join(folder, CONFIG_FILE);
writeFileSync(config, JSON.stringify({ rulebook: RULEBOOKS[0] }));
for (const [index, rule] of rules.entries()) {
  if (rule.rulebooks.includes(RULEBOOKS[0])) writeFileSync(join(folder, `${index}.txt`), rule.examples.wrong);
}

process.argv.splice(2, Infinity, 'check', folder, '--config', config);
process.stdout.write = () => true;
const scripts = start(resolve('dist/chunks'));

process.on('exit', () => {
  for (const [cache, script] of scripts) writeFileSync(cache, script.createCachedData());
  rmSync(folder, { recursive: true });
  // The sheets are meant to fail.
  process.exitCode = 0;
});
