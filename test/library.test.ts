import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, checkAndRead, parse, read, SheetError } from '../src/index.ts';
import { labelledSheets } from './support/labels.ts';

test('checkAndRead gives what check and read give apart', () => {
  const sheets = labelledSheets('test/sheets').filter((_, at) => at % 10 === 0);
  expect(new Set(sheets.map(({ rulebook }) => rulebook)).size).toBe(3);
  for (const { text, rulebook } of sheets) {
    const options = { rulebook };
    expect(checkAndRead(text, options)).toEqual({ result: check(text, options), reading: read(text, options) });
  }
});

test('a sheet or army list past the limit is refused', () => {
  const long = 'a'.repeat(2_000_001);
  for (const call of [
    () => check(long),
    () => read(long),
    () => parse(long),
    () => check('A: hold', { roster: long }),
  ]) {
    expect(call).toThrow(SheetError);
    expect(call).toThrow('2,000,000 characters');
  }
});

describe('a sheet for another rulebook', () => {
  const ANCIENT = readFileSync('examples/carthage.txt', 'utf8');
  const MEDIEVAL = 'Duke Robert, CiC, Stalwart\nKnights: FMC, lance\n\nTurn 1\nKnights: Advance\n';

  test.each([
    ['its title', `Medieval Warfare\n\n${ANCIENT}`, 'origins', 'medieval'],
    ['its codes', MEDIEVAL, 'wrg5', 'medieval'],
    ['its actions', ANCIENT, 'medieval', 'origins'],
    ['its edition', `5th edition, unamended\n\n${ANCIENT}`, 'origins', 'wrg5'],
    ['a denial', `Played without the Origins amendments\n\n${ANCIENT}`, 'origins', 'wrg5'],
  ])('is known by %s, and checked under the one in force', (_, text, rulebook, other) => {
    const result = check(text, { rulebook });
    const notes = result.findings.filter(({ rule }) => rule === 'other-rulebook');
    expect(result.rulebook).toBe(rulebook);
    expect(notes).toMatchObject([{ kind: 'note', message: expect.stringContaining(`--rulebook ${other}`) }]);
  });

  test.each([
    [`The Mighty and Stalwart Carthaginians, WRG 5th edition\n\n${ANCIENT}`, 'origins'],
    [`5th edition, unamended\n\n${ANCIENT}`, 'wrg5'],
    [MEDIEVAL.replace('Advance', 'Attack'), 'medieval'],
  ])('is not suspected on less (%#)', (text, rulebook) => {
    expect(check(text, { rulebook }).findings.map(({ rule }) => rule)).not.toContain('other-rulebook');
  });

  test('is named in the cause when no unit is found', () => {
    expect(() => check('Medieval Warfare')).toThrow('try --rulebook medieval');
  });
});
