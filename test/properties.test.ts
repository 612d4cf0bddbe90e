import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyFixes } from '../src/fix.ts';
import { check, parse, SheetError } from '../src/index.ts';
import { labelledSheets, offsetOf } from './support/labels.ts';
import { army, rename, write } from './support/sheets.ts';

const SEEDED = { seed: 1979, numRuns: 100 };
const SHEETS = labelledSheets('test/sheets/corpus');
const sheet = fc.constantFrom(...SHEETS);

function verdictOn(text, rulebook = 'origins') {
  const { verdict, suicidal } = check(text, { rulebook });
  return { verdict, suicidal };
}

/** Wraps long paragraphs as a mail program would, and leaves tables alone. */
function wrap(text, width) {
  const isProse = (line) => line.length > 100 && !/[|\t]| {3}|;\S/.test(line);
  const fold = (line) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();
  return text.replace(/.+/g, (line) => (isProse(line) ? fold(line) : line));
}

describe('no verdict changes with', () => {
  test.each([
    [
      'letter case',
      fc.constantFrom(
        (text) => text.toUpperCase(),
        (text) => text.toLowerCase(),
      ),
    ],
    ['line ends', fc.constantFrom('\r\n', '\r').map((end) => (text) => text.replaceAll('\n', end))],
    ['wrapping', fc.integer({ min: 60, max: 90 }).map((width) => (text) => wrap(text, width))],
    [
      'bullets',
      fc.constantFrom('-', '*', '•', '+', '–').map((bullet) => (text) => text.replace(/^( *)[-*] /gm, `$1${bullet} `)),
    ],
  ])('%s', (_, change) => {
    fc.assert(
      fc.property(sheet, change, ({ text, rulebook }, changed) => {
        expect(verdictOn(changed(text), rulebook)).toEqual(verdictOn(text, rulebook));
      }),
      SEEDED,
    );
  });

  test('the order of the units', () => {
    const reordered = army.chain((plan) =>
      fc.tuple(fc.constant(plan), fc.shuffledSubarray(plan.units, { minLength: plan.units.length })),
    );
    fc.assert(
      fc.property(reordered, ([plan, units]) => {
        expect(verdictOn(write({ ...plan, units }))).toEqual(verdictOn(write(plan)));
      }),
      SEEDED,
    );
  });

  test('consistent renaming', () => {
    fc.assert(
      fc.property(army, fc.nat(), (plan, shift) => {
        expect(verdictOn(write(rename(plan, shift)))).toEqual(verdictOn(write(plan)));
      }),
      SEEDED,
    );
  });
});

describe('put into any order', () => {
  /** Adds a clause or a sentence to one unit's order, and answers the findings that cover some of it. */
  function findingsOn(plan, unit, joint, words) {
    const chosen = plan.units[unit % plan.units.length];
    const text = write({
      ...plan,
      units: plan.units.map((each) => (each === chosen ? { ...each, order: `${each.order}${joint}${words}` } : each)),
    });
    const at = text.indexOf(words);
    return check(text).findings.filter(
      (f) => offsetOf(text, f.line, f.column) < at + words.length && at < offsetOf(text, f.endLine, f.endColumn),
    );
  }
  const joint = fc.constantFrom(', then ', ' and ', '; ', '. They will ', '. Then ');

  test('a banned word is found', () => {
    const banned = fc.constantFrom(
      'charge',
      'CHARGE home',
      'chrage',
      'counter-charge',
      'countercharge foot',
      'stand firm',
      'evade',
      'evaid',
      'ch\u00ADarge',
      'ev\u0430de',
    );
    fc.assert(
      fc.property(army, fc.nat(), joint, banned, (...args) => {
        expect(findingsOn(...args).map(({ rule }) => rule)).toContain('forbidden-word');
      }),
      SEEDED,
    );
  });

  test('a nonsense instruction is reported', () => {
    const word = fc
      .tuple(fc.constantFrom('fl', 'gr', 'sn', 'z', 'thr'), fc.constantFrom('urb', 'onk', 'ibble', 'azzle', 'oop'))
      .map((parts) => `${parts[0]}${parts[1]}x`);
    const nonsense = fc
      .tuple(word, word, fc.nat(3))
      .map(
        ([verb, noun, shape]) =>
          [`${verb} the ${noun}`, `${verb} the enemy`, `${verb} towards the ${noun}`, verb][shape],
      );
    fc.assert(
      fc.property(army, fc.nat(), joint, nonsense, (...args) => {
        expect(findingsOn(...args).map(({ rule }) => rule)).toContain('unread-text');
      }),
      SEEDED,
    );
  });
});

test('fixes settle, and add no finding', () => {
  const fixable = SHEETS.filter(({ text, rulebook }) => check(text, { rulebook }).findings.some(({ fix }) => fix));
  expect(fixable.length).toBeGreaterThan(1);
  for (const { text, rulebook } of fixable) {
    const before = check(text, { rulebook }).findings;
    const after = check(applyFixes(text, before).text, { rulebook }).findings;
    expect(after.map(({ rule }) => rule)).toEqual(before.filter(({ fix }) => !fix).map(({ rule }) => rule));
  }
});

test('no input throws, and every span lies inside its text', () => {
  const pieces = SHEETS.flatMap(({ text }) => text.match(/\S+\s*/g));
  const jumbled = fc
    .array(
      fc.oneof(
        { arbitrary: fc.nat(pieces.length - 1).map((at) => pieces[at]), weight: 9 },
        fc.string({ unit: 'binary', maxLength: 3 }),
      ),
      { maxLength: 120, size: 'max' },
    )
    .map((parts) => parts.join(''));
  const mangled = fc
    .tuple(sheet, fc.nat(2000), fc.nat(200), jumbled)
    .map(([{ text }, at, cut, filling]) => text.slice(0, at) + filling.slice(0, 60) + text.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(jumbled, mangled), fc.constantFrom('origins', 'wrg5', 'medieval'), (text, rulebook) => {
      const lines = text.split(/\r\n|\r|\n/);
      for (const { start, end } of parse(text, { rulebook }).passages.flatMap(({ sentences }) => sentences)) {
        expect(start >= 0 && start <= end && end <= text.length).toBe(true);
      }
      try {
        for (const { line, column, endLine, endColumn } of check(text, { rulebook }).findings) {
          expect(line < endLine || (line === endLine && column <= endColumn)).toBe(true);
          expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
        }
      } catch (error) {
        if (!(error instanceof SheetError)) throw error;
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
