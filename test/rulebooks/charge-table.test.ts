import { describe, expect, it } from 'vitest';
import { followUp, mayCharge, pursuit, responsesTo, TROOP_TYPES } from '../../src/rulebooks/index.ts';

// Written out from paragraph 4 of the amendments, with the weights of docs/rulings.md where it is silent.
// Rows are the charged unit and columns the enemy. C countercharges, H halts and E evades; the default is a capital.
const ATTACK = `
      SHC EHC HC  MC  LC  HCh LCh Cm  HCm LCm El  SHI EHI HI  MI  LHI LMI LI  Art
  SHC C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  EHC C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  HC  C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  MC  C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  LC  C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  HCh C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  LCh C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  Cm  C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  HCm C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  LCm C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  El  C   C   C   C   C   C   C   C   C   C   Ce  C   C   C   C   C   C   C   C
  SHI Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  EHI Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  HI  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  MI  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  LHI Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  LMI Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C
  LI  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Che C   C   C   C   C   C   C   C
  Art Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  Ch  C   C   C   C   C   C   C   C`;

const HOLD = `
      SHC EHC HC  MC  LC  HCh LCh Cm  HCm LCm El  SHI EHI HI  MI  LHI LMI LI  Art
  SHC Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  EHC Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  HC  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  MC  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  LC  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  HCh Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  LCh Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  Cm  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  HCm Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  LCm Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  El  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hce H   H   H   H   H   H   H   H
  SHI H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  EHI H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  HI  H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  MI  H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  LHI H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  LMI H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  LI  H   H   H   H   H   H   H   H   H   H   He  Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc
  Art H   H   H   H   H   H   H   H   H   H   H   Hc  Hc  Hc  Hc  Hc  Hc  Hc  Hc`;

const SKIRMISH_MOUNTED = `
      SHC EHC HC  MC  LC  HCh LCh Cm  HCm LCm El  SHI EHI HI  MI  LHI LMI LI  Art
  SHC Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E   E
  EHC E   Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E   E
  HC  E   E   Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E   E
  MC  E   E   E   Ec  Ec  E   Ec  Ec  E   Ec  E   E   E   E   E   E   E   E   E
  LC  E   E   E   E   Ec  E   Ec  E   E   Ec  E   E   E   E   E   E   E   E   E
  HCh E   E   Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E   E
  LCh E   E   E   E   Ec  E   Ec  E   E   Ec  E   E   E   E   E   E   E   E   E
  Cm  E   E   E   Ec  Ec  E   Ec  Ec  E   Ec  E   E   E   E   E   E   E   E   E
  HCm E   E   Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E   E
  LCm E   E   E   E   Ec  E   Ec  E   E   Ec  E   E   E   E   E   E   E   E   E
  El  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  Ec  E   E   E   E   E   E   E   E`;

const SKIRMISH_OPEN = `${SKIRMISH_MOUNTED}
  SHI E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  EHI E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  HI  E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  MI  E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  LHI E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  LMI E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  LI  E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E
  Art E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E   E`;

const SKIRMISH_SHELTERED = `${SKIRMISH_MOUNTED}
  SHI Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  EHI Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  HI  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  MI  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  LHI Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  LMI Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  LI  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E
  Art Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  Eh  E   E   E   E   E   E   E   E`;

const LETTERS = { c: 'countercharge', h: 'halt', e: 'evade' };

function cellsOf(grid) {
  const [enemies, ...rows] = grid
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return Object.fromEntries(
    rows.flatMap(([unit, ...cells]) =>
      cells.map((cell, column) => [
        `${unit} by ${enemies[column]}`,
        [...cell.toLowerCase()].map((key) => LETTERS[key]),
      ]),
    ),
  );
}

describe('the charge table', () => {
  it.each([
    ['attack', 'open', ATTACK],
    ['attack', 'obstacle', ATTACK],
    ['attack', 'difficult', ATTACK],
    ['hold', 'open', HOLD],
    ['hold', 'obstacle', HOLD],
    ['hold', 'difficult', HOLD],
    ['skirmish', 'open', SKIRMISH_OPEN],
    ['skirmish', 'obstacle', SKIRMISH_SHELTERED],
    ['skirmish', 'difficult', SKIRMISH_SHELTERED],
  ])('has every cell right for %s, %s', (action, ground, grid) => {
    const cells = TROOP_TYPES.flatMap((unit) =>
      TROOP_TYPES.map((enemy) => [`${unit} by ${enemy}`, responsesTo(unit, action, enemy, ground)]),
    );
    expect(Object.fromEntries(cells)).toEqual(cellsOf(grid));
  });
});

const typesWhere = (test) => TROOP_TYPES.filter(test).join(' ');
const ALL = 'SHC EHC HC MC LC HCh LCh Cm HCm LCm El SHI EHI HI MI LHI LMI LI Art';

it.each([
  ['attack', ALL, 'compulsory'],
  ['hold', '', 'test'],
  ['skirmish', 'SHC EHC HC MC LC HCh LCh Cm HCm LCm El', 'compulsory'],
])('knows who must follow up and pursue on %s', (action, mustFollowUp, pursues) => {
  expect(typesWhere((unit) => followUp(unit, action) === 'compulsory')).toBe(mustFollowUp);
  expect(pursuit(action)).toBe(pursues);
});

it.each([
  ['attack', {}, ALL],
  ['hold', {}, ''],
  ['hold', { disordered: true, exposed: true }, ''],
  ['hold', { blocking: true }, ALL],
  ['skirmish', {}, 'LC LCh LI'],
  ['skirmish', { blocking: true }, 'LC LCh LI'],
  ['skirmish', { disordered: true }, ALL],
  ['skirmish', { exposed: true }, ALL],
])('knows whom %s may charge, given %o', (action, state, targets) => {
  expect(typesWhere((type) => mayCharge(action, { type, ...state }))).toBe(targets);
});
