import fc from 'fast-check';
import { expect, test } from 'vitest';
import { terminal } from '../../src/report/terminal.ts';
import { printed, runOf, sheet } from './sample.ts';

/** The characters that stand above carets. */
function underlined(report) {
  const rows = report.split('\n');
  return rows.flatMap((row, at) => [...row.matchAll(/\^/g)].map(({ index }) => rows[at - 1][index])).join('');
}

test('shows the verdict, both halves of a fault, the reasons once and the count', () => {
  const related = [{ span: { start: 0, end: 5 }, label: 'the unit' }];
  const run = runOf(sheet('Horse:\ncharge, charge', { fault: { related, suggestions: ['attack'] } }));
  run.unreadable.push({ name: 'b.jpg', cause: 'it is a picture' });
  expect(printed(terminal, run)).toMatchInlineSnapshot(`
    "a.txt: illegal (1 unit, origins rulebook)

      Illegal, line 2 [forbidden-word]
      "charge" is banned.
         2 │ charge, charge
           │ ^^^^^^
      The unit (line 1):
         1 │ Horse:
           │ ^^^^^
        Why:      Source.
        In play:  Effect.
        Advice:   Advice.
        Try:      "attack"

      Illegal, line 2 [forbidden-word]
      "charge" is banned.
         2 │ charge, charge
           │         ^^^^^^
      The unit (line 1):
         1 │ Horse:
           │ ^^^^^
        Try:      "attack"

    b.jpg: could not be checked
      Cause: it is a picture

    Checked 1 sheet with 1 unit: 0 legal, 0 marginal, 1 illegal.
    1 file could not be checked.
    "
  `);
});

test('underlines the passage within 80 columns, wherever it falls in a long paragraph', () => {
  const words = fc.array(fc.constantFrom('go', 'to', 'the\tford', 'x'.repeat(90), 'hill,'), { maxLength: 120 });
  const passages = fc.constantFrom('charge', `charge ${'on and '.repeat(18)}on`, 'charge\nhome');
  const property = fc.property(words, passages, words, (before, passage, after) => {
    const text = [...before, passage, ...after].join(' ');
    const report = printed(terminal, runOf(sheet(text, { pattern: new RegExp(passage, 'g') })));
    expect(underlined(report).replace(/\s/g, '')).toBe(passage.replace(/\s/g, ''));
    expect(Math.max(...report.split('\n').map((row) => row.length))).toBeLessThanOrEqual(80);
  });
  fc.assert(property, { seed: 1 });
});

test('allows for wide characters and accents when underlining', () => {
  const report = printed(terminal, runOf(sheet('騎兵 e\u0301 charge')));
  expect(report).toContain(`│ ${' '.repeat(7)}^^^^^^\n`);
});

test('cuts a very long passage short', () => {
  const report = printed(terminal, runOf(sheet('charge on\n'.repeat(5000), { pattern: /.+/gs })));
  expect(report.split('\n').length).toBeLessThan(40);
  expect(report).toContain('│ …\n');
});

test('gives a place in a document, not a line number', () => {
  const source = { isPlainText: false, landmarks: [{ line: 2, place: 'table 1, row 3' }] };
  const report = printed(terminal, runOf(sheet('Orders\ncharge', { source })));
  expect(report).toContain('Illegal, table 1, row 3');
  expect(report).not.toMatch(/\d │/);
});
