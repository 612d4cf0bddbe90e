import { expect, test } from 'vitest';
import { faults, grid, ROSTER, read } from './sheet.ts';

const inTurn = (orders) => faults(`${ROSTER}Turn 1\n${orders}`);

test.each(['(2)', '[2]', 'x2 range', '(2x)', '(double)', '(not in command)'])('Advance %s costs two', (price) => {
  expect(inTurn(`Kerns Defend\nHobilars Advance ${price}\nLevy Defend`)).toEqual(['too-many-orders']);
});

test.each([
  'Hobilars Advance (1)\nKerns Defend (2)\nLevy Defend (3)',
  'Hobilars Advance, Kerns Defend (2)\nLevy Defend',
  'Hobilars Advance (2 stands)\nKerns Defend\nLevy Defend',
])('a figure that counts is no cost: %s', (orders) => {
  expect(inTurn(orders)).toEqual([]);
});

test.each(['[LL]', '(Low, Low)', '(Low + Low)', '(Low x2)', '(no ammo)'])('%s is out of missiles', (state) => {
  expect(inTurn(`Hobilars ${state} Fire and Flee`)).toEqual(['out-of-missiles']);
  expect(inTurn(`Hobilars Fire and Flee ${state}`)).toEqual(['out-of-missiles']);
});

test("LL may be a unit's initials", () => {
  expect(faults('Robert, CiC, Stalwart\nLevy Longbows (LL), UI, longbow\nTurn 1: LL Defend and shoot')).toEqual([]);
});

test.each([
  ['Billmen Recover on the move', ['contradictory-orders']],
  ['Billmen Recover on the way to the bridge', ['contradictory-orders']],
  ['Archers Defend, shoot at anything on the move', []],
])('%s', (orders, expected) => {
  expect(inTurn(orders)).toEqual(expected);
});

const FOUR = 'Dummies: Knights, Archers, Billmen, Kerns';

test.each([
  `${FOUR} and one on open ground`,
  `${FOUR}, open ground`,
  `${FOUR}, plus another by the ford`,
  'Dummies:\n- Knights\n- Archers\n- Billmen\n- Kerns\n- open ground',
  '3 dummies in the wood, 2 on the hill',
])('a fifth dummy lies on the ground: %s', (orders) => {
  expect(inTurn(orders)).toEqual(['too-many-dummies']);
});

test.each([
  `${FOUR}, behind the hill`,
  `${FOUR}, 4 in all`,
  'Dummies on 1, 2, 3 and 4 in the wood',
  '4 dummies: 2 in the wood, 2 on the hill',
])('there are only four dummies: %s', (orders) => {
  expect(inTurn(orders)).toEqual([]);
});

test('Second Knights are not the only Knights', () => {
  expect(inTurn('Second Knights Advance')).toEqual(['unknown-unit']);
  expect(grid('Turn 1\nFirst Knights Advance')).toEqual(grid('Turn 1\nKnights Advance'));
});

test('a general may address a unit', () => {
  expect(grid('Turn 1\nWarwick to Kerns: Defend.\nEdward to the Welsh Archers: Advance.')).toEqual({
    Kerns: 'Defend',
    Archers: 'Advance',
  });
});

test('a marker whose unit is not made out does not pass', () => {
  expect(inTurn('Sir Hugh to Archers: Defend')).toEqual(['unknown-unit']);
  expect(inTurn('Over by the Archers: Defend')).toEqual(['unread-text']);
});

test('a command may go by the heading over its general', () => {
  const roster = ROSTER.replace('Earl', '\nThe Vaward\n\nEarl');
  const { units } = read(`${roster}Turn 1\nEvery unit of the Vaward: Advance`);
  expect(units.filter(({ turns }) => turns[0].orders.length > 0).map(({ name }) => name)).toEqual([
    'Hobilars',
    'Kerns',
    'Levy Spears',
  ]);
});

test('weather may come before its roll', () => {
  expect(inTurn('Muddy today, weather roll was 9.\nKnights Advance')).toEqual(['wrong-weather']);
});

test('a name that the roster lacks may be wrapped', () => {
  const orders = 'Turn 1. Billmen Advance as far as the bank of the little stream. Rajput\nArchers Defend.';
  expect(faults(ROSTER + orders)).toEqual(['unknown-unit']);
});

test("generals' ratings may follow their names in one paragraph", () => {
  const generals = 'Leaders and their throws: Constable (CiC) 4, Marshal 9. That makes them Stalwart, Stalwart.';
  expect(faults(`${generals}\n\nKnights: FMC, lance\n\nTurn 1\nConstable: none.\nMarshal: Knights Advance`)).toEqual([
    'wrong-rating',
  ]);
});
