import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCsv } from '../../src/intake/csv.ts';
import { encodeLike, withoutJunk } from '../../src/intake/index.ts';
import { causeOf, sheetOf, utf8 } from './files.ts';

const TEXT = '“Hold”\r\n';
const ENCODED = {
  'UTF-8': utf8(TEXT),
  'UTF-8 with a mark': utf8(`\uFEFF${TEXT}`),
  'UTF-16LE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(),
  'Windows-1252': Buffer.from('\x93Hold\x94\r\n', 'latin1'),
};

test.each(Object.entries(ENCODED))('%s is read and written back', async (_, bytes) => {
  expect(await sheetOf('a.txt', bytes)).toMatchObject({ text: TEXT, isPlainText: true });
  expect([...encodeLike(bytes, TEXT)]).toEqual([...bytes]);
});

test('a file is not written back if anything would be lost', () => {
  expect(encodeLike(ENCODED['Windows-1252'], '→')).toBeUndefined();
  expect(encodeLike(Uint8Array.of(0xef, 0xbb, 0xbf, 0xff), 'Hold')).toBeUndefined();
});

test('what is not text, or is too long, is refused with its cause', async () => {
  expect(await causeOf('a.txt', Uint8Array.of(1, 0, 0, 2))).toMatch(/not text/);
  expect(await causeOf('a.txt', Buffer.from('Hold the hill', 'utf16le'))).toMatch(/UTF-16/);
  expect(await causeOf('a.txt', utf8('a'.repeat(2_000_001)))).toMatch(/2,000,000/);
});

test('junk and folders of notes are passed over', () => {
  const junk = ['a/.DS_Store', '__MACOSX/a.txt', '~$a.docx', 'toothcomb.config.json', 'out/.toothcomb-notes.json'];
  expect(withoutJunk([...junk, 'out/slips/a.html', 'outriders.txt'])).toEqual(['outriders.txt']);
});

test.each([
  'Unit,Orders\nFoot,"go, wait, hold"\n',
  'Unit;Orders\r\nFoot;go, wait, hold\r\n',
  'Unit\tOrders\rFoot\tgo, wait, hold',
  '\uFEFFsep=;\nUnit; Orders\nFoot; go, wait, hold\n',
])('the CSV %j gives the same rows', (text) => {
  expect(readCsv(utf8(text))).toEqual([
    ['Unit', 'Orders'],
    ['Foot', 'go, wait, hold'],
  ]);
});

test('a CSV with an unclosed quote is refused, since it would swallow rows', async () => {
  expect(await causeOf('a.csv', utf8('Unit,Orders\nFoot,"hold\nHorse,attack\n'))).toMatch(/row 2/);
});

test('a CSV reads as the workbook saved from it', async () => {
  const { text } = await sheetOf('units.csv', readFileSync(new URL('fixtures/units.csv', import.meta.url)));
  expect(text).toMatch(/^Ptolemaic army\n\n\| Unit \|/);
  expect(text).toContain('| Tarentines |  | Reg C LC, JLS, Sh | Skirmish towards the wadi; Never cross it |');
  expect((await sheetOf('units.xlsx')).text).toBe(text);
});

test('an empty row parts two tables only before a header', async () => {
  const { text } = await sheetOf('a.csv', utf8('Unit,Orders\nA,hold\n,\nB,hold\n,\nSignal,Meaning\nHorn,attack\n'));
  expect(text).toBe('| Unit | Orders |\n| A | hold |\n| B | hold |\n\n| Signal | Meaning |\n| Horn | attack |\n');
});
