import { expect, test } from 'vitest';
import { placeOf } from '../../src/intake/index.ts';
import { causeOf, saved, sheetOf } from './files.ts';

const ORDERS = `# Ptolemy’s army – Raphia

| Unit | Class | Troops |
| Household Cavalry of the King and his Friends | Reg A | 8 HC with lances, drawn up in two ranks behind the royal banner |
| Tarentines |  | 8 LC, JLS, Sh |

## Orders
Unit 1: Household Cavalry
  a) Advance to the “Café” ridge.
  b) Then charge.
Unit 2: Tarentines
  a) Skirmish towards the wadi.

The reserve waits behind Unit 2.
Unit 3: Phalanx: hold the dune.
## Signals
- Gold banner waved by Ptolemy
  - Unit 3 attacks the enemy centre.
`;
const WORD_PROCESSORS = ['docx', 'doc', 'odt', 'rtf'];

test.each(WORD_PROCESSORS)('.%s keeps headings, tables and automatic numbers', async (format) => {
  const sheet = await sheetOf(`orders.${format}`);
  expect(sheet.text).toBe(ORDERS);
  expect([placeOf(sheet, 5), placeOf(sheet, 10)]).toEqual(['table 1, row 3', 'paragraph 3 under “Orders”']);
});

test.each(WORD_PROCESSORS)('.%s hides no order and revives no deleted one', async (format) => {
  const { text } = await sheetOf(`asides.${format}`);
  const places = ['the header', 'the footer', 'a footnote', 'an endnote', 'a comment', 'hidden text', 'a text box'];
  for (const place of places) expect(text.split(`Order in ${place}.`), place).toHaveLength(2);
  expect(text).toContain('Knights: attack the centre.');
  expect(text).toContain('Guards: hold the ford.');
});

test('HTML is numbered as a browser shows it, and its hidden text is read', async () => {
  expect((await sheetOf('orders.html')).text).toBe(ORDERS.replace(/Unit (\d):/g, '$1.').replace(/([ab])\)/g, '$1.'));
  const { text } = await sheetOf('asides.html');
  expect(text).toContain('Order in hidden text.');
  expect(text).toContain('\nOrder in a footnote.');
});

test('a tagged PDF gives the same lines', async () => {
  const sheet = await sheetOf('orders.pdf');
  expect(sheet.text.split(/\n+/)).toEqual(ORDERS.split(/\n+/));
  expect(placeOf(sheet, 3)).toBe('page 1');
});

test('an untagged PDF keeps wrapped cells with their row', async () => {
  expect((await sheetOf('untagged.pdf')).text).toMatch(/King and his Friends {4}Reg A {4}8 HC .* royal banner\n/);
});

test.each([
  ['locked.pdf', /password/],
  ['scan.pdf', /page 1 is a scan/],
  ['photo.png', /picture/],
])('%s is refused with its cause', async (name, cause) => {
  expect(await causeOf(name)).toMatch(cause);
});

test.each([...WORD_PROCESSORS, 'pdf'])('a cut-off .%s is refused', async (format) => {
  const bytes = saved(`orders.${format}`);
  expect(await causeOf(`orders.${format}`, bytes.slice(0, bytes.length * 0.7))).toMatch(/damaged/);
});
