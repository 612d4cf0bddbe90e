import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith, ILLEGAL } from './run.ts';

const OLD = ['Duke René, CiC, Stalwart', 'Knights: PAC, lance', '', 'Turn 1', 'Knights: Advance', ''].join('\r\n');
const NEW = OLD.replace('PAC', 'AC');
const MEDIEVAL = ['--rulebook', 'medieval'];

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('--fix keeps %s, line ends and permissions, and checks again', (_, encode) => {
  const { check, path } = folderWith({ 'a.txt': encode(OLD) });
  chmodSync(path('a.txt'), 0o600);
  expect(check(['a.txt', '--fix', '--max-warnings', '0', ...MEDIEVAL]).status).toBe(0);
  expect(readFileSync(path('a.txt'))).toEqual(encode(NEW));
  expect(statSync(path('a.txt')).mode & 0o777).toBe(0o600);
  expect(readdirSync(path('.'))).toEqual(['a.txt']);
});

test('--diff shows the change and does not make it', () => {
  const { run, path } = folderWith({ 'a.txt': OLD });
  expect(run(['check', 'a.txt', '--diff', ...MEDIEVAL]).stdout).toContain(
    '-Knights: PAC, lance\n+Knights: AC, lance\n',
  );
  expect(readFileSync(path('a.txt'), 'utf8')).toBe(OLD);
});

test('--fix never takes a suggestion', () => {
  const { check, path } = folderWith({ 'a.txt': ILLEGAL });
  expect(check(['a.txt', '--fix']).sheets[0].findings[0].suggestions[0].replacement).toMatch(/attack/i);
  expect(readFileSync(path('a.txt'), 'utf8')).toBe(ILLEGAL);
});

test('--fix leaves an archive alone, and says so', () => {
  const zip = Buffer.from(zipSync({ 'a.txt': Buffer.from(OLD) }));
  const { check, path } = folderWith({ 'in.zip': zip });
  expect(check(['in.zip', '--fix', ...MEDIEVAL]).stderr).toContain('only plain text files');
  expect(readFileSync(path('in.zip'))).toEqual(zip);
});

test('--fix leaves a file with damaged bytes alone, and exits 2', () => {
  const bytes = Buffer.concat([Buffer.from(`\uFEFF${OLD}`), Buffer.from([0xff])]);
  const { check, path } = folderWith({ 'a.txt': bytes });
  expect(check(['a.txt', '--fix', ...MEDIEVAL])).toMatchObject({ status: 2, stderr: expect.stringContaining('lose') });
  expect(readFileSync(path('a.txt'))).toEqual(bytes);
});
