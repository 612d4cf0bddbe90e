import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyFixes } from '../../src/fix.ts';
import { judge } from '../../src/judge.ts';
import { Lines } from '../../src/report/lines.ts';
import { exitStatus, totalsOf } from '../../src/report/run.ts';
import { BANNED, faultsAt, rule, runOf, sheet } from './sample.ts';

describe('locations', () => {
  test.each(['\n', '\r\n', '\r'])('are the same with %j line ends', (end) => {
    const [finding] = sheet(['Orders', '', '🐘 charge'].join(end)).result.findings;
    expect(finding).toMatchObject({ line: 3, column: 4, endLine: 3, endColumn: 10, text: 'charge' });
  });

  test('lead back to the span that they came from', () => {
    const texts = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '🐘') });
    const property = fc.property(texts, fc.nat(), fc.nat(), (text, a, b) => {
      const [start, end] = [a % (text.length + 1), b % (text.length + 1)].sort((x, y) => x - y);
      const lines = new Lines(text);
      expect(lines.spanAt(lines.locate({ start, end }))).toEqual({ start, end });
    });
    fc.assert(property, { seed: 1 });
  });

  test('quote only so much of an endless line', () => {
    const { findings } = sheet('charge '.repeat(100_000), { pattern: /.+/g }).result;
    expect(findings[0].endColumn).toBe(700_001);
    expect(JSON.stringify(findings).length).toBeLessThan(5000);
  });
});

test('past a thousand findings of a rule, one more counts the rest', () => {
  const { findings } = sheet('charge '.repeat(5000)).result;
  expect(findings).toHaveLength(1001);
  expect(findings.at(-1)).toMatchObject({ column: 7001, message: expect.stringMatching(/^4000 more faults/) });
});

test('findings are in the order of the text, with whole messages', () => {
  const text = 'maybe charge';
  const reports = [
    { rule: BANNED, faults: faultsAt(text, /charge/g, { advice: 'Say attack' }) },
    { rule: rule('vague-order', 'doubtful'), faults: faultsAt(text, /maybe/g) },
  ];
  expect(judge(text, reports, {}).findings.map(({ message }) => message)).toEqual([
    '"maybe" is banned. Source. Effect. Advice.',
    '"charge" is banned. Source. Effect. Say attack.',
  ]);
});

test.each([
  ['x', 'illegal', undefined, 'illegal', false, 1],
  ['x', 'doubtful', undefined, 'marginal', false, 0],
  ['x', 'suicidal', undefined, 'legal', true, 0],
  ['x', 'note', undefined, 'legal', false, 0],
  ['x', 'illegal', 'warning', 'marginal', false, 0],
  ['x', 'illegal', 'off', 'legal', false, 0],
  ['x', 'doubtful', 'error', 'illegal', false, 1],
  ['x', 'suicidal', 'error', 'illegal', true, 1],
  ['x', 'suicidal', 'info', 'legal', false, 0],
  ['unread-text', 'doubtful', undefined, 'marginal', false, 1],
])('%s, %s and set to %s, gives %s (suicidal: %s) and exit %i', (id, kind, severity, verdict, suicidal, status) => {
  const result = judge('a', [{ rule: rule(id, kind), faults: faultsAt('a', /a/g) }], {
    severities: { [id]: severity },
  });
  expect(result).toMatchObject({ verdict, suicidal });
  expect(exitStatus(totalsOf(runOf({ result: { ...result, units: [] } })))).toBe(status);
});

describe('a waiver', () => {
  const waiver = { sheet: 'a.txt', rule: 'forbidden-word', passage: 'charge the ford', reason: 'Agreed' };
  const waived = (text, change = {}, more = {}) =>
    sheet(text, { event: { waivers: [{ ...waiver, ...change }] }, ...more }).result;

  test('excuses its passage, however it is wrapped', () => {
    const result = waived('Horse: charge\r\n  The Ford', {}, { name: 'entries\\a.txt' });
    expect(result).toMatchObject({ verdict: 'legal', findings: [], waived: [{ text: 'charge', reason: 'Agreed' }] });
  });

  test('excuses neither another passage nor a second copy', () => {
    const result = waived('charge the hill\ncharge the ford\ncharge the ford');
    expect(result.findings.map(({ line }) => line)).toEqual([1, 3]);
  });

  test('lapses when the fault outgrows the passage', () => {
    expect(waived('charge the ford and beyond', {}, { pattern: /.+/g }).waived).toEqual([]);
  });

  test.each([{ sheet: 'b.txt' }, { sheet: '.txt' }, { rule: 'vague-order' }, { passage: ' ' }, { passage: '.*' }])(
    'with %j excuses nothing',
    (change) => expect(waived('charge the ford', change).verdict).toBe('illegal'),
  );
});

describe('fixing', () => {
  test('makes fixes and keeps line ends', () => {
    const text = 'a d5\r\nb d5\rc d5\n';
    const { findings } = sheet(text, { pattern: /d5/g, fault: { fix: 'die 6' } }).result;
    expect(applyFixes(text, findings)).toEqual({ text: 'a die 6\r\nb die 6\rc die 6\n', applied: 3 });
  });

  test('never takes a suggestion', () => {
    const { findings } = sheet('charge', { fault: { suggestions: ['attack'] } }).result;
    expect(applyFixes('charge', findings)).toEqual({ text: 'charge', applied: 0 });
  });

  test('makes only the first of two fixes that overlap', () => {
    const findings = [/bc/g, /ab/g].flatMap(
      (pattern) => sheet('abc', { pattern, fault: { fix: 'X' } }).result.findings,
    );
    expect(applyFixes('abc', findings)).toEqual({ text: 'Xc', applied: 1 });
  });
});
