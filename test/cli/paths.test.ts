import { openSync, symlinkSync, truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith, ILLEGAL, LEGAL } from './run.ts';

const JUNK = {
  'in/.DS_Store': '\0',
  'in/~$b.docx': '\0',
  'in/__MACOSX/a.txt': '\0',
  'in/notes/.toothcomb-notes.json': '{}',
  'in/notes/old/slip.txt': ILLEGAL,
};

test.each([
  [['in'], ['in/a.txt', 'in/late/B.TXT']],
  [['in/'], ['in/a.txt', 'in/late/B.TXT']],
  [['in/**/*.txt'], ['in/a.txt', 'in/late/B.TXT']],
  [['in/*'], ['in/a.txt', 'in/late/B.TXT']],
  [['in\\*.txt'], ['in/a.txt']],
  [['in\\late\\B.TXT'], ['in/late/B.TXT']],
  [['./in/a.txt', 'in/*.txt', 'in/~$b.docx', 'in/notes'], ['./in/a.txt']],
  [['[ab].txt'], ['[ab].txt']],
])('%j names %j', (paths, files) => {
  const sheets = { 'in/a.txt': LEGAL, 'in/late/B.TXT': LEGAL, '[ab].txt': LEGAL, 'a.txt': ILLEGAL };
  expect(folderWith({ ...sheets, ...JUNK }).check(paths)).toMatchObject({ status: 0, files, unreadable: [] });
});

test('- is standard input', () => {
  expect(folderWith().check(['-'], { input: ILLEGAL })).toMatchObject({ status: 1, files: ['-'] });
});

test.each([
  ['missing.txt', /no such file/],
  ['*.pdf', /no file matches/],
  ['empty.txt', /empty/],
  ['letter.txt', /unit/],
  ['junk', /no order sheets/],
  ['huge.txt', /limit/],
])('%s is named with its cause, the others are checked, and the exit status is 2', (file, cause) => {
  const files = { 'a.txt': ILLEGAL, 'empty.txt': '', 'letter.txt': 'See you on Sunday!', 'junk/.DS_Store': '' };
  const { check, path } = folderWith({ ...files, 'huge.txt': '' });
  truncateSync(path('huge.txt'), 200 * 2 ** 20);
  const result = check([file, 'a.txt']);
  expect(result).toMatchObject({
    status: 2,
    files: ['a.txt'],
    unreadable: [{ file, cause: expect.stringMatching(cause) }],
  });
  expect(result.stderr).toContain(file);
});

test('a file that is called - is not standard input', () => {
  expect(folderWith({ '-': ILLEGAL }).check(['.'], { input: LEGAL })).toMatchObject({ status: 1, files: ['./-'] });
});

test('a report redirected into the folder is not checked', () => {
  const { run, path } = folderWith({ 'a.txt': LEGAL });
  expect(run(['check', '.'], { stdout: openSync(path('report.txt'), 'w') }).status).toBe(0);
});

test('nothing but junk is no pass', () => {
  expect(folderWith(JUNK).check(['in/.DS_Store', 'in/notes']).status).toBe(2);
});

test('a link is followed only when it is named', () => {
  const { check, path } = folderWith({ 'in/a.txt': LEGAL, 'rival.txt': LEGAL });
  symlinkSync('../rival.txt', path('in/link.txt'));
  expect(check(['in'])).toMatchObject({ status: 2, files: ['in/a.txt'], unreadable: [{ file: 'in/link.txt' }] });
  expect(check(['in/link.txt']).status).toBe(0);
});

test('an archive gives its sheets, and its config is ignored', () => {
  const config = Buffer.from('{ "severities": { "forbidden-word": "off" } }');
  const zip = zipSync({ 'a.txt': Buffer.from(ILLEGAL), 'toothcomb.config.json': config });
  expect(folderWith({ 'in.zip': zip }).check(['in.zip'])).toMatchObject({ status: 1, files: ['in.zip/a.txt'] });
});

test.each([
  [ILLEGAL, true],
  ['PS make them charge\n', true],
  ['Actually, have them fall back to the hill.\n', true],
  ['Entries close on Friday.\n', false],
  ['I am in charge of entries. Thanks in advance!\n', false],
])('a quotation of %j is pointed out: %s', (quoted, pointedOut) => {
  const headers = 'From: a@example.org\nSubject: Re: orders\nContent-Type: text/plain\n';
  const email = `${headers}\n${LEGAL}\nOn Monday, the umpire wrote:\n> ${quoted}`;
  const [sheet] = folderWith({ 'a.eml': email }).check(['a.eml']).sheets;
  expect(sheet.verdict).toBe('legal');
  expect(sheet.skipped.some((cause) => cause.includes(quoted.trim()))).toBe(pointedOut);
});
