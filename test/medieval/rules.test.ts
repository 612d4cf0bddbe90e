import { expect, test } from 'vitest';
import { check } from '../../src/check.ts';
import { faults, findings, ROSTER } from './sheet.ts';

test.each([
  ['rolled 7, Mighty', []],
  ['rolled 3 + 4, Mighty', []],
  ['rolled 7 + 2 = 9, Mighty (4)', []],
  ['4 + 3 on the dice, Mighty', []],
  ['rolled double six, Charismatic', []],
  ['modified roll 7, Stalwart', []],
  ['rolled 7, Stalwart', ['wrong-rating']],
  ['rolled 8 including his bonus, Mighty', ['wrong-rating']],
  ['Mighty, 5 orders', ['wrong-rating']],
  ['Inferior', ['wrong-rating']],
])('a CiC who %s', (facts, expected) => {
  expect(faults(`Duke Robert, CiC, ${facts}\nKnights: FMC, lance\nTurn 1: Knights Advance`)).toEqual(expected);
});

const TWO_LOW =
  'Turn 1: Archers Defend and shoot (they pick up a Low marker).\nTurn 2: Archers Defend and shoot (second Low marker).\n';
const ORCHARD =
  'The orchard is light terrain.\nTurn 1: Billmen Advance into the orchard.\nTurn 2: Billmen Advance through the orchard.\n';

test.each([
  [TWO_LOW, []],
  [`${TWO_LOW}Turn 3: Archers shoot.`, ['out-of-missiles']],
  [`${TWO_LOW}Turn 3: Archers Recover.\nTurn 4: Archers Defend and shoot.`, []],
  [`${TWO_LOW}Turn 3: Archers Recover from disorder.\nTurn 4: Archers Defend and shoot.`, ['out-of-missiles']],
  [`${ORCHARD}Turn 3: Billmen Advance through the orchard.`, ['marches-to-rout']],
  [`${ORCHARD}Turn 3: Billmen Recover.\nTurn 4: Billmen Advance through the orchard.`, []],
  [`${ORCHARD}Turn 3: Billmen Advance along the road.`, []],
  ['Turn 1: Levy Deploy into schiltron.\nTurn 2: Levy Charge.', ['illegal-charge']],
  ['Turn 1: Levy Deploy into schiltron.\nTurn 2: Levy Deploy into line.\nTurn 3: Levy Charge.', []],
  ['Turn 1: Hobilars Advance and Kerns Advance, both beyond command range.', ['too-many-orders']],
  ['Turn 1: Hobilars Advance (out of range).\nTurn 2: Hobilars, Kerns and Levy Advance.', []],
  ['Turn 1: five dummies in the wood.', ['too-many-dummies']],
  ['Turn 1\nSir Hugh: Kerns Advance.', ['unknown-unit']],
])('carries state and counts: %s', (orders, expected) => {
  expect(faults(ROSTER + orders)).toEqual(expected);
});

test('old terms are fixed in the form in which they were written', () => {
  const sheet =
    'Robert, CiC, Stalwart. Sent at 9 PM.\n\nKnights: PAC, lance\nMilitia: 4 stands, partially mailed infantry, spear\n\nTurn 1: Knights MOVE. Militia Retires. Roll my d5.';
  expect(findings(sheet).flatMap(({ fix }) => (fix ? [[fix.text, fix.replacement]] : []))).toEqual([
    ['PAC', 'AC'],
    ['partially mailed', 'heavy'],
    ['MOVE', 'ADVANCE'],
    ['Retires', 'Retreats'],
    ['d5', 'd6'],
  ]);
});

test('an event can turn off the optional rules', () => {
  const sheet = `${ROSTER}Weather: rolled 10, muddy.\nTurn 1: Hobilars Fire and Flee.`;
  expect(faults(sheet)).toEqual(['wrong-weather']);
  expect(faults(sheet, { optionalRules: { weather: false, fireAndFlee: false } })).toEqual(['unknown-order']);
});

test('an event can set its own budgets', () => {
  const sheet = 'Robert, CiC, Stalwart\nKnights: FMC, lance\nArchers: UI, bow\nTurn 1: Knights and Archers Advance.';
  expect(faults(sheet)).toEqual([]);
  expect(faults(sheet, { budgets: { stalwart: 1 } })).toEqual(['too-many-orders']);
});

test('a separate army list supplies the roster, and findings stay within the sheet', () => {
  const found = findings('Turn 1: Knights Fire and Flee. Templars Advance.', { roster: ROSTER });
  expect(found.map(({ rule, text, related }) => [rule, text, related])).toEqual([
    ['fire-and-flee-ineligible', 'Knights Fire and Flee', []],
    ['unknown-unit', 'Templars', []],
  ]);
});

test('with no roster the orders introduce the units, and the checks that could not run are named', () => {
  const { units, skipped, findings } = check('Turn 1: Knights Advance, Archers Attack.\nTurn 2: Archers Defend.', {
    rulebook: 'medieval',
  });
  expect(units.map(({ name }) => name)).toEqual(['Knights', 'Archers']);
  expect(findings.filter(({ kind }) => kind !== 'note').map(({ rule }) => rule)).toEqual(['unknown-order']);
  expect(skipped).toContain('unknown-unit: the sheet has no roster');
});
