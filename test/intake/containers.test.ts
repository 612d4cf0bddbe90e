import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { open } from '../../src/intake/index.ts';
import { causeOf, saved, sheetOf, utf8 } from './files.ts';

const HEADERS = 'From: Ann <ann@example.org>\r\nDate: Mon, 2 Mar 2020 10:00:00 +0100\r\n';
const email = (type, body) => Buffer.from(`${HEADERS}Content-Type: ${type}\r\n\r\n${body}`, 'latin1');

test('an archive gives its entries, names what it cannot read and passes over junk', async () => {
  const notes = { '.toothcomb-notes.json': utf8('{}'), 'index.html': utf8('Notes') };
  const inner = zipSync({ 'b.docx': saved('orders.docx') });
  const files = { 'a.txt': utf8('Hold'), 'in.zip': inner, 'c.png': saved('photo.png'), '.DS_Store': utf8('x'), notes };
  const { sheets, unreadable } = await open('all.zip', zipSync(files));
  expect(sheets.map(({ name }) => name)).toEqual(['all.zip/a.txt', 'all.zip/in.zip/b.docx']);
  expect(sheets[0].isPlainText).toBe(false);
  expect(unreadable.map(({ name }) => name)).toEqual(['all.zip/c.png']);
});

test('a member that is larger than the archive says is refused', async () => {
  const zip = Buffer.from(zipSync({ 'a.txt': utf8('Hold. '.repeat(100_000)) }));
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(await causeOf('a.zip', zip)).toMatch(/damaged/);
});

test('archives have limits on depth, count and unpacked size', async () => {
  let deep = zipSync({ 'a.txt': utf8('Hold') });
  for (let depth = 0; depth < 5; depth++) deep = zipSync({ 'a.zip': deep });
  expect(await causeOf('a.zip', deep)).toMatch(/5 deep/);
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.txt`, utf8('')]));
  expect(await causeOf('a.zip', zipSync(many, { level: 0 }))).toMatch(/10,000 files/);
  const large = zipSync({ 'a.png': new Uint8Array(45 << 20).fill(0xff).fill(0xd8, 1, 2) }, { level: 1 });
  const five = Object.fromEntries([1, 2, 3, 4, 5].map((at) => [`${at}.zip`, large]));
  expect(await causeOf('a.zip', zipSync(five))).toMatch(/200 MB/);
}, 60_000);

test("an e-mail's body is the entry, less what it quotes", async () => {
  const body = 'Foot: \x93hold\x94.\r\n\r\nOn Monday, Bob wrote:\r\n> Foot: charge.\r\n';
  expect(await sheetOf('a.eml', email('text/plain; charset=windows-1252', body))).toMatchObject({
    text: 'Foot: “hold”.\n',
    leftOut: [{ place: 'quoted reply', text: 'Foot: charge.' }],
    sender: 'ann@example.org',
    sent: '2020-03-02T09:00:00.000Z',
  });
});

test.each([
  ['text/html', '<div>Foot: hold.</div><blockquote type="cite"><p>Foot: charge.</p></blockquote>'],
  ['text/plain', 'Foot: hold.\n\nFrom: Bob\nSent: Monday\nSubject: Orders\n\nFoot: charge.'],
])('a quotation in %s is left out', async (type, body) => {
  const sheet = await sheetOf('a.eml', email(type, body));
  expect(sheet).toMatchObject({ text: 'Foot: hold.\n', leftOut: [{ text: 'Foot: charge.' }] });
});

test('beside an attachment, the body is a covering note', async () => {
  const headers = 'Content-Disposition: attachment; filename=o.docx\nContent-Transfer-Encoding: base64';
  const content = Buffer.from(saved('orders.docx')).toString('base64');
  const body = `--b\n\nOrders attached.\n--b\n${headers}\n\n${content}\n--b--\n`;
  expect(await sheetOf('a.eml', email('multipart/mixed; boundary=b', body))).toMatchObject({
    name: 'a.eml/o.docx',
    sender: 'ann@example.org',
    leftOut: [{ place: 'covering note', text: 'Orders attached.' }],
  });
});

test("toothcomb's own page is not read as a sheet", async () => {
  const { sheets, unreadable } = await open('orders.html', readFileSync('src/page/index.html'));
  expect(sheets).toEqual([]);
  expect(unreadable[0].cause).toContain("toothcomb's own page");
});
