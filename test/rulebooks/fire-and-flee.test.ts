import { expect, it } from 'vitest';
import { fireAndFleeRuling, RulingError } from '../../src/rulebooks/index.ts';

const ask = (question, event) => fireAndFleeRuling({ unit: 'SC', target: 'HC', grade: 'warrior', ...question }, event);

it.each([
  [{ unit: 'SI' }, {}],
  [{ missiles: false }, {}],
  [{ lowMarkers: 2 }, {}],
  [{}, { optionalRules: { fireAndFlee: false } }],
])('is not allowed with %o under %o', (question, event) => {
  expect(ask(question, event).answer).toEqual({ allowed: false });
});

it.each([
  ['SC', 'may-retreat'],
  ['HC', 'countercharges'],
])('ends when %s are charged first', (unit, whenCharged) => {
  expect(ask({ unit, chargedFirst: true }).answer).toEqual({ allowed: true, whenCharged });
});

it('flees with the rest of its move, and cannot shoot if it falls short', () => {
  expect(ask({ move: 12, bonus: 3, approach: 5.5 }).answer.moveLeft).toBe(9.5);
  expect(ask({ move: 12, bonus: 3, approach: 15 }).answer).toHaveProperty('shot');
  expect(ask({ move: 12, bonus: 3, approach: 16 }).answer).toEqual({ allowed: true, moveLeft: -1 });
});

it('shoots at close range at +2, with the rest of the chart', () => {
  expect(ask({}).answer.shot.needed).toBe(8);
  expect(ask({ target: 'LAI', weather: 'windy' }).answer.shot.needed).toBe(9);
});

it.each([
  [{}, { chanceDrawnOut: 0.3, drawnOut: null, outcome: null }],
  [{ casualties: 2 }, { chanceDrawnOut: 0.5 }],
  [{ trained: true }, { chanceDrawnOut: 0.2 }],
  [
    { grade: 'elite', roll: 1 },
    { chanceDrawnOut: null, drawnOut: null },
  ],
  [{ roll: 4 }, { drawnOut: false, outcome: 'gets-away' }],
  [
    { roll: 4, casualties: 1 },
    { drawnOut: true, outcome: null },
  ],
  [{ roll: 3, caught: true }, { outcome: 'hit-in-rear' }],
  [{ caught: false }, { drawnOut: true, outcome: 'pursuer-disordered' }],
])('tests a mounted target with %o', (question, answer) => {
  expect(ask(question).answer).toMatchObject(answer);
});

it.each([
  ['defend', true],
  ['deploy', true],
  ['advance', false],
  ['none', false],
  [undefined, null],
])('lets foot on %s return fire at once: %s', (targetOrder, returnsFire) => {
  const { answer } = ask({ target: 'UI', targetOrder });
  expect(answer.returnsFire).toBe(returnsFire);
  expect(answer).not.toHaveProperty('drawnOut');
});

it.each([{ target: undefined }, { bonus: 7 }, { move: -1 }, { roll: 11 }, { roll: 9, caught: true }])(
  'refuses %o',
  (question) => {
    expect(() => ask(question)).toThrow(RulingError);
  },
);
