/** Writes the code caches. V8 compiles a function when it first runs, so the built CLI is given real work first. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Script } from 'node:vm';
import { CONFIG_FILE } from '../src/cli/find-config.ts';
import { start } from '../src/cli/loader.ts';
import { tuneV8 } from '../src/cli/v8-flags.ts';
import { rules } from '../src/index.ts';
import { RULEBOOKS } from '../src/result.ts';

const folder = mkdtempSync(join(tmpdir(), 'toothcomb-'));
const config = join(folder, CONFIG_FILE);
writeFileSync(config, '{}');
for (const rulebook of RULEBOOKS) {
  mkdirSync(join(folder, rulebook));
  for (const [index, { rulebooks, examples }] of rules.entries()) {
    if (rulebooks.includes(rulebook)) writeFileSync(join(folder, rulebook, `${index}.txt`), examples.wrong);
  }
}

const sheets = ['examples/carthage.txt', 'examples/first-draft.txt'];
const mail = join(folder, 'orders.eml');
writeFileSync(mail, `From: ann@example.org\nSubject: Orders\n\n${rules[0]?.examples.wrong}\n> An earlier letter.\n`);
const commands = [
  ...RULEBOOKS.map((rulebook) => ['check', 'examples', join(folder, rulebook), '--rulebook', rulebook]),
  ['check', ...sheets, '--format', 'json'],
  ['check', 'test/intake/fixtures/saved', 'test/intake/fixtures/units.csv', mail],
  ['read', ...sheets],
  ['match', ...sheets],
  ['notes', ...sheets, '--out', join(folder, 'notes')],
];

/** Each command runs the same scripts afresh, so what V8 has compiled adds up. */
const scripts = new Map<string, Script>();
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (...args: unknown[]): boolean => {
    const written = args.at(-1);
    if (typeof written === 'function') written();
    return true;
  };
}

tuneV8();
process.on('beforeExit', () => {
  const command = commands.shift();
  if (command) {
    process.argv.splice(2, Infinity, ...command, '--config', config);
    setImmediate(() => start(resolve('dist/chunks'), 'main.js', scripts));
    return;
  }
  for (const [cache, script] of scripts) writeFileSync(cache, script.createCachedData());
  rmSync(folder, { recursive: true });
  // The sheets are meant to fail.
  process.exitCode = 0;
});
