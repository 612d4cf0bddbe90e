import { expect, test } from 'vitest';
import { faults, findings, grid, ROSTER, read } from './sheet.ts';

const UNITS = 'Knights: FMC, lance (Prince)\nArchers: UI, bow (Earl)\nLevy: UI, spear (Earl)\n';
const GENERALS = 'Prince, CiC, Mighty\nEarl, Stalwart\n\n';
const ORDERS = '\nTurn 1: Knights Charge, Archers Defend, Levy Advance.';

test.each([
  ['one general a line', GENERALS + UNITS],
  ['generals abreast', `Generals: Prince (CiC), Earl\nRolls: 7, 5\nRatings: Mighty, Stalwart\n\n${UNITS}`],
  [
    'rolls in prose',
    `Hello! The Prince (CiC) came to 9 including his +2, so Mighty.\nThe Earl got a plain 8, Stalwart.\n\n${UNITS}`,
  ],
  ['initials', `Prince (P), CiC, Mighty\nEarl (E), Stalwart\n\n${UNITS.replace(/rince|arl/g, '')}`],
  [
    'shares',
    'Prince, CiC, Mighty, has the first one\nEarl, Stalwart, has the rest\n\nKnights: FMC, lance\nArchers: UI, bow\nLevy: UI, spear\n',
  ],
  ['units in columns', `${GENERALS}\tKnights\tArchers\tLevy\nType\tFMC\tUI\tUI\nGeneral\tPrince\tEarl\tEarl\n`],
  ['a chat log', (GENERALS + UNITS).replace(/^(?=.)/gm, '[19:02] sam: ')],
])('a roster with %s comes to the same army', (_, roster) => {
  const { generals, units } = read(roster + ORDERS);
  expect(generals.map(({ name, isCiC, budget, turns }) => [name, isCiC, budget, turns])).toEqual([
    ['Prince', true, 4, [1]],
    ['Earl', false, 3, [2]],
  ]);
  expect(units.map(({ name, code }) => `${name} ${code}`)).toEqual(['Knights FMC', 'Archers UI', 'Levy UI']);
  expect(faults(roster + ORDERS)).toEqual([]);
});

test.each([
  [
    'Turn   Knights   Archers\n1      Advance   Defend\nII     Charge    Defend',
    { Knights: 'Advance Charge', Archers: 'Defend Defend' },
  ],
  [
    'Unit | T1 | T2\nKnights | Advance | Charge\nArchers | Defend | "',
    { Knights: 'Advance Charge', Archers: 'Defend Defend' },
  ],
  ['Turn | 1 | 2\n1 | Advance | Defend\n2 | Charge | Deploy', { Knights: 'Advance Charge', Archers: 'Defend Deploy' }],
  ['Monday, turn 1. Knights Advance.\n\nIn the 2. turn the Household Kts Charge.', { Knights: 'Advance Charge' }],
  ['Day 1\nKnights Advance\n\nDay 2\nKnights Charge', { Knights: 'Advance Charge' }],
  ['Turn 1: Knights ~~Charge~~ Advance. Can the Kerns Charge?', { Knights: 'Advance' }],
  ['Turn 1: Knights Charge, no, sorry, Knights Advance.', { Knights: 'Advance' }],
  ['Turn 1: Knights Advance.\n\nI nearly gave the Archers Charge.', { Knights: 'Advance' }],
])('%s', (orders, expected) => {
  expect(grid(orders)).toEqual(expected);
});

test('the last heading of a roster does not head the turns', () => {
  const sheet = `${GENERALS}Prince:\nKnights: FMC, lance\nEarl:\nArchers: UI, bow\n\nTurn 1\nAll Advance.`;
  expect(read(sheet).generals.map(({ turns }) => turns)).toEqual([[1], [1]]);
});

test.each([
  ['Hobilars get a Skirmish marker.', ['unknown-order']],
  ['With two Low markers on them the Archers Defend and shoot.', ['out-of-missiles']],
  ['Kerns Charge into the side of his pikes.', []],
  ['Knights Advance. Everyone else holds still with no marker.', []],
])('Turn 1: %s', (orders, expected) => {
  expect(faults(`${ROSTER}Turn 1: ${orders}`)).toEqual(expected);
});

test('a footnote is read where it is referred to', () => {
  const sheet = `${ROSTER}Turn 1: Kerns Charge (1)\n\n(1) Into the front of the enemy spearmen (HI).`;
  expect(faults(sheet)).toEqual(['illegal-charge']);
});

test('an unticked box says nothing', () => {
  expect(faults(`${ROSTER}Weather roll: 4 [x] Clear [ ] Windy${ORDERS}`)).toEqual([]);
  expect(faults(`${ROSTER}Weather roll: 4 [ ] Clear [x] Windy${ORDERS}`)).toEqual(['wrong-weather']);
});

test('turns that have run together are one passage to read, and no faults', () => {
  const sheet = `${ROSTER}Turn 1\nKnights Advance\nArchers Deploy\nBillmen Advance\n\nLater\nKnights Charge\nArchers Defend\nBillmen Defend`;
  expect(findings(sheet).map(({ rule, text }) => [rule, text])).toEqual([['unread-text', 'Knights Charge']]);
});

test.each([
  ['capitals', (sheet: string) => sheet.toUpperCase()],
  ['small letters', (sheet: string) => sheet.toLowerCase()],
  ['old Mac line ends', (sheet: string) => sheet.replaceAll('\n', '\r')],
])('a sheet in %s has the same faults', (_, retype) => {
  const sheet = `${ROSTER}Turn 1: Billmen Defend and fall back 2 inches. Archers stay on Defend and keep shooting.
Turn 2: Knights Attack. Sword Brethren: Advance.`;
  expect(faults(sheet)).toEqual(['contradictory-orders', 'unknown-order', 'unknown-unit']);
  expect(faults(retype(sheet))).toEqual(faults(sheet));
});
