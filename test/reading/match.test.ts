import { expect, test } from 'vitest';
import { match, RulingError, SheetError } from '../../src/index.ts';

const army = (...units) => {
  const roster = units.map(([name, profile]) => `${name}: 12 Reg C ${profile}`);
  const orders = units.map(([name, , order]) => `${name}: ${order}`);
  return `${roster.join('\n')}\n\n${orders.join('\n')}\n`;
};
const brief = (own, other, event) => match({ name: 'own', text: own }, { name: 'other', text: other }, event);
const weaknesses = (...args) => brief(...args).exploits.filter(({ side }) => side === 0);
const kinds = (...args) => weaknesses(...args).map(({ kind }) => kind);
const [ATTACK, HOLD, SKIRMISH] = ['attack the enemy centre.', 'hold the ford.', 'skirmish to the hill.'];

test.each([
  ['MI, P', SKIRMISH, 'HC, L', ATTACK, ['caught-evading']],
  ['HC, L', ATTACK, 'MI, P', ATTACK, ['forced-countercharge']],
  ['HC, L', ATTACK, 'MI, P', HOLD, []],
  ['HC, L', ATTACK, 'MC, L', ATTACK, []],
  ['HC, L', HOLD, 'HI, HTW', ATTACK, ['caught-halted']],
  ['LMI, JLS', HOLD, 'HC, L', ATTACK, ['caught-halted']],
  ['MI, P', HOLD, 'HC, L', ATTACK, []],
  ['HC, L', SKIRMISH, 'LI, JLS', ATTACK, ['evades-weaker', 'forced-pursuit']],
  ['LC, B', SKIRMISH, 'LI, JLS', SKIRMISH, ['evades-weaker']],
  ['LC, B', SKIRMISH, 'HC, L', ATTACK, []],
  ['HC, L', HOLD, 'LC, B', SKIRMISH, []],
  ['MI, P', `${HOLD} On three horn blasts ${ATTACK}`, 'MI, P', HOLD, ['imitable-signal']],
])('%s told to %s facing %s told to %s: %j', (profile, order, theirs, theirOrder, expected) => {
  expect(kinds(army(['Greens', profile, order]), army(['Blues', theirs, theirOrder]))).toEqual(expected);
});

test('units with one weakness share a case, and a signal that opens it is named', () => {
  const own = army(['Greens', 'HC, L', ATTACK], ['Reds', 'HC, L', `${HOLD} On Signal A ${ATTACK}`]);
  const [{ cases }] = weaknesses(`${own}\nSignal A: the general raises a flag.\n`, army(['Blues', 'MI, P', ATTACK]));
  const text = 'Greens (HC) must countercharge Blues (MI). So too Reds (HC), after Signal A.';
  expect(cases).toEqual([{ units: ['Greens', 'Reds'], enemies: ['Blues'], text }]);
});

test('a legal prohibition can rule out the whole of one army', () => {
  const own = army(['Greens', 'MI, P', 'advance to the ford. Never charge mounted troops.']);
  const horse = ['Blues', 'HC, L', ATTACK];
  expect(kinds(own, army(horse), { rulebook: 'wrg5' })).toEqual(['never-charges']);
  expect(kinds(own, army(horse, ['Reds', 'HI, HTW', HOLD]), { rulebook: 'wrg5' })).toEqual([]);
});

test('a gap in standing orders counts only if the enemy can use it', () => {
  const own = `${army(['Greens', 'MI, P', HOLD])}\nStanding orders\nIf charged by foot, all units countercharge.\n`;
  expect(kinds(own, army(['Blues', 'HC, L', ATTACK]), { rulebook: 'wrg5' })).toEqual(['no-answer']);
  expect(kinds(own, army(['Blues', 'MI, P', ATTACK]), { rulebook: 'wrg5' })).toEqual([]);
});

test("the worst comes first, whichever side's it is", () => {
  const { exploits } = brief(
    army(['Greens', 'HC, L', ATTACK]),
    army(['Blues', 'MI, P', SKIRMISH], ['Reds', 'LI, B', SKIRMISH]),
  );
  expect(exploits.map(({ kind, side }) => [kind, side])).toEqual([
    ['caught-evading', 1],
    ['forced-pursuit', 0],
  ]);
});

test('faults are grouped by rule, illegalities first', () => {
  const own = army(
    ['Greens', 'MI, P', SKIRMISH],
    ['Reds', 'HC, L', 'charge the centre.'],
    ['Whites', 'HC, L', 'charge the left.'],
  );
  const [{ faults, caveats }] = brief(own, army(['Blues', 'HC, L', ATTACK])).sides;
  expect(faults.map(({ rule, locations }) => [rule, locations.length])).toEqual([
    ['forbidden-word', 2],
    ['suicidal-action', 1],
  ]);
  expect(caveats).toEqual([expect.stringMatching(/^No action.*Reds and Whites/)]);
});

test('it refuses Medieval Warfare, and names a sheet that cannot be read', () => {
  const sheet = army(['Greens', 'HC, L', ATTACK]);
  expect(() => brief(sheet, sheet, { rulebook: 'medieval' })).toThrow(RulingError);
  expect(() => brief(sheet, '')).toThrow(new SheetError('other: the sheet is empty'));
});
