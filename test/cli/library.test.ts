import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, LEGAL } from './run.ts';

const USER = `
import { check, match, parse, read } from 'toothcomb';
const text = ${JSON.stringify(LEGAL)};
// @ts-expect-error: a type that failed to resolve would allow this
const verb: number | undefined = parse(text).passages[0]?.sentences[0]?.clauses[0]?.verb?.lexeme.verb;
console.log(check(text).verdict, read(text).units.length, match({ name: 'a', text }, { name: 'b', text }).rulebook);
`;

test('the built library and its types work outside the checkout, with no other package', () => {
  const compilerOptions = { strict: true, module: 'nodenext', skipLibCheck: false, types: [] };
  const { path } = folderWith({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['user.ts'] }),
    'user.ts': USER,
  });
  for (const part of ['package.json', 'dist/lib'])
    cpSync(part, path(`node_modules/toothcomb/${part}`), { recursive: true });
  const node = (script) => spawnSync(process.execPath, [script], { cwd: path('.'), encoding: 'utf8' });
  expect(node(resolve('node_modules/typescript/bin/tsc'))).toMatchObject({ status: 0, stdout: '' });
  expect(node('user.js').stdout).toBe('legal 1 origins\n');
}, 30_000);
