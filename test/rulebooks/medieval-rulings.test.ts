import { describe, expect, it } from 'vitest';
import {
  codeRuling,
  combatRuling,
  dummiesRuling,
  generalRuling,
  moraleRuling,
  RulingError,
  shootingRuling,
  weatherRuling,
} from '../../src/rulebooks/index.ts';

const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NO_WEATHER = { optionalRules: { weather: false } };

describe('generals', () => {
  it.each([
    [false, 'i2 i2 s3 s3 s3 s3 s3 m4 m4 m4 c5'],
    [true, 's3 s3 s3 s3 s3 m4 m4 m4 c5 c5 c5'],
  ])('are rated on every roll (CiC: %s)', (cic, expected) => {
    const answers = ROLLS.map((roll) => generalRuling({ roll, cic }).answer);
    expect(answers.map(({ rating, orders }) => rating[0] + orders).join(' ')).toBe(expected);
  });

  it("take the event's budgets, and so do dummies", () => {
    const event = { budgets: { mighty: 6 } };
    expect(generalRuling({ roll: 9 }, event).answer.orders).toBe(6);
    expect(dummiesRuling({ rating: 'mighty' }, event).answer.dummies).toBe(6);
    expect(dummiesRuling({ rating: 'stalwart' }, event).answer.dummies).toBe(3);
  });

  it.each([1, 13, 6.5, Number.NaN])('cannot roll %d', (roll) => {
    expect(() => generalRuling({ roll })).toThrow(RulingError);
  });
});

it('finds the weather on every roll, unless the rule is off', () => {
  expect(ROLLS.map((roll) => weatherRuling({ roll }).answer.weather)).toEqual([
    'windy',
    ...Array(8).fill('clear'),
    'muddy',
    'stormy',
  ]);
  expect(weatherRuling({ roll: 12 }).answer).toMatchObject({ windy: true, muddy: true });
  expect(weatherRuling({ roll: 12 }, NO_WEATHER).answer).toEqual({ weather: 'clear', windy: false, muddy: false });
});

describe('shooting', () => {
  const shoot = (shot, event) => shootingRuling({ target: 'HI', range: 'close', ...shot }, event).answer;

  it('has the right modifier for each troop code', () => {
    const expected = {
      FPC: 2,
      AC: 2,
      FMC: 1,
      HC: 0,
      LAC: -1,
      UC: -1,
      SC: 0,
      FPI: 2,
      AI: 2,
      FMI: 1,
      HI: 0,
      LAI: -1,
      UI: -1,
      SI: 1,
    };
    const found = Object.keys(expected).map((target) => [target, shoot({ target }).modifier]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  it.each([
    [{ defending: true }, -1],
    [{ shieldless: true }, -1],
    [{ formation: 'conrois' }, -1],
    [{ formation: 'column' }, -1],
    [{ formation: 'wedge' }, -1],
    [{ formation: 'line' }, 0],
    [{ weapon: 'LB', target: 'HC' }, -1],
    [{ weapon: 'CB', target: 'HC' }, -1],
    [{ weapon: 'B', target: 'HC' }, 0],
    [{ weapon: 'LB', target: 'SC' }, 0],
    [{ weapon: 'LB' }, 0],
    [{ strength: 4 }, -1],
    [{ strength: 3 }, 0],
    [{ strength: 2 }, 1],
    [{ uphill: true }, 1],
    [{ footMoved: true }, 1],
    [{ charging: true }, 2],
    [{ inCombat: true }, 2],
    [{ cover: true }, 2],
    [{ charging: true, cover: true }, 2],
    [{ weather: 'windy' }, 2],
    [{ weather: 'stormy' }, 2],
    [{ weather: 'muddy' }, 0],
    [{ lowMarkers: 1 }, 0],
  ])('with %o is at %i', (shot, modifier) => {
    expect(shoot(shot)).toMatchObject({ modifier, needed: 6 + modifier });
  });

  it.each([
    [{}, 6, 0.5],
    [{ range: 'effective' }, 8, 0.3],
    [{ range: 'effective', cover: true }, 10, 0.1],
    [{ range: 'effective', cover: true, uphill: true }, 11, 0],
    [{ range: 'long' }, null, null],
    [{ range: 'long', base: 10, defending: true }, 9, 0.2],
  ])('with %o needs %s', (shot, needed, chance) => {
    expect(shoot(shot)).toMatchObject({ needed, chance });
  });

  it('stops at two Low markers', () => expect(shoot({ lowMarkers: 2 })).toMatchObject({ mayFire: false, chance: 0 }));
  it('ignores wind if weather is off', () => expect(shoot({ weather: 'windy' }, NO_WEATHER).modifier).toBe(0));
  it('refuses a move on Defend', () => expect(() => shoot({ defending: true, footMoved: true })).toThrow('Defend'));
});

it.each([
  [{ grade: 'veteran' }, { needed: 3, chance: 0.8, passed: null }],
  [
    { grade: 'warrior', roll: 4 },
    { needed: 4, passed: true },
  ],
  [
    { grade: 'poor', roll: 4 },
    { needed: 5, passed: false },
  ],
  [
    { grade: 'poor', weapon: 'halberd', roll: 3 },
    { needed: 3, passed: true },
  ],
  [{ grade: 'poor', weapon: 'pike', modifier: -3 }, { needed: 6 }],
  [
    { grade: 'elite', roll: 9 },
    { needed: null, chance: null, passed: null },
  ],
  [{ grade: 'elite', toPass: 2, weapon: 'long-spear' }, { chance: 1 }],
])('tests morale for %o', (question, answer) => {
  expect(moraleRuling(question).answer).toMatchObject(answer);
});

it.each([
  [{ needed: 7 }, { chance: 0.4, chargeBonusDie: true }],
  [{ needed: 14 }, { needed: 10, chance: 0.1 }],
  [{ weather: 'muddy' }, { chance: null, chargeBonusDie: false }],
  [{ weather: 'stormy' }, { chargeBonusDie: false }],
  [{ weather: 'windy' }, { chargeBonusDie: true }],
])('rules on close combat for %o', (question, answer) => {
  expect(combatRuling(question).answer).toMatchObject(answer);
});

it('brings old terms up to date and refuses unknown ones', () => {
  const now = (term) => codeRuling({ term }).answer.terms[0].current;
  expect('FA pa PM FM fac PAI pmc SC D5 retire'.split(' ').map(now).join(' ')).toBe(
    'FP A H FM FPC AI HC SC d6 Retreat',
  );
  expect(() => now('EHC')).toThrow('not a known code');
});
