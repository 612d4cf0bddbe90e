import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Situations } from '../../src/analysis/situations.ts';
import { ENEMY_STATES, FACINGS, TERRAINS } from '../../src/army/wrg/model.ts';
import { check } from '../../src/index.ts';
import { CAVALRY, CLOSE_ORDER, FOOT, LIGHT, MOUNTED, TROOP_TYPES } from '../../src/rulebooks/troops.ts';

const SEEDED = { seed: 1979, numRuns: 120 };
const DISTANCES = [40, 80, 120];

/** The naive way: every situation, one by one. */
const EVERY = TROOP_TYPES.flatMap((type) =>
  ENEMY_STATES.flatMap((state) =>
    FACINGS.flatMap((facing) =>
      TERRAINS.flatMap((terrain) => [...DISTANCES, 130].map((paces) => ({ type, state, facing, terrain, paces }))),
    ),
  ),
);

/** True, false, or undefined where that is not known. */
function holds(cases, situation) {
  if (cases.is === 'unknown') return undefined;
  if (cases.is === 'within') return situation.paces <= cases.paces;
  if (cases.values) return cases.values.includes(situation[cases.is]);
  if (cases.is === 'not') return { true: false, false: true }[holds(cases.of, situation)];
  const parts = cases.of.map((part) => holds(part, situation));
  const decisive = cases.is === 'any';
  return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
}

const { cases } = fc.letrec((tie) => ({
  cases: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.record({ is: fc.constant('type'), values: fc.subarray([...TROOP_TYPES]) }),
      fc.record({ is: fc.constant('state'), values: fc.subarray([...ENEMY_STATES]) }),
      fc.record({ is: fc.constant('facing'), values: fc.subarray([...FACINGS]) }),
      fc.record({ is: fc.constant('terrain'), values: fc.subarray([...TERRAINS]) }),
      fc.record({ is: fc.constant('within'), paces: fc.constantFrom(...DISTANCES) }),
      fc.constant({ is: 'unknown' }),
    ),
    fc.record({ is: fc.constant('not'), of: tie('cases') }),
    fc.record({ is: fc.constantFrom('all', 'any'), of: fc.array(tie('cases'), { maxLength: 3 }) }),
  ),
}));

test('a set of situations is what enumerating them one by one gives', () => {
  const size = (set) => set.toString(2).replaceAll('0', '').length;
  fc.assert(
    fc.property(cases, (condition) => {
      const situations = new Situations(DISTANCES.map((paces) => ({ is: 'within', paces })));
      const { surely, possibly } = situations.extentOf(condition);
      const answers = EVERY.map((situation) => holds(condition, situation));
      expect(size(surely)).toBe(answers.filter((answer) => answer === true).length);
      expect(size(possibly)).toBe(answers.filter((answer) => answer !== false).length);
      if (surely !== 0n) expect(holds(condition, situations.witness(surely))).toBe(true);
    }),
    SEEDED,
  );
});

/** An enemy as a player would describe it, with the test that a situation fits the description. */
const enemy = fc
  .tuple(
    fc.constantFrom(
      ['', () => true],
      ['steady ', (s) => s.state === 'steady'],
      ['disordered ', (s) => s.state === 'disordered'],
    ),
    fc.constantFrom(
      ['enemy', TROOP_TYPES],
      ['cavalry', CAVALRY],
      ['mounted troops', MOUNTED],
      ['foot', FOOT],
      ['elephants', ['El']],
      ['light troops', LIGHT],
      ['close order foot', CLOSE_ORDER],
    ),
    fc.constantFrom(
      ['', () => true],
      ['', () => true],
      [' within 80 paces', (s) => s.paces <= 80],
      [' more than 40 paces away', (s) => s.paces > 40],
    ),
  )
  .map(([state, kind, range]) => ({
    words: state[0] + kind[0] + range[0],
    fits: (situation) => state[1](situation) && kind[1].includes(situation.type) && range[1](situation),
  }));

function rulesFired(standingOrders, heading = 'Standing orders') {
  const numbered = standingOrders.map((order, at) => `${at + 1}. ${order}\n`).join('');
  const sheet = `Hoplites: 24 Reg C HI, LTS, Sh\n\nHoplites: attack the enemy centre.\n\n${heading}\n${numbered}`;
  return check(sheet, { rulebook: 'wrg5' }).findings.map(({ rule }) => rule);
}

const CHARGEABLE = EVERY.filter(({ type }) => type !== 'Art');

test('a unit can never charge just when every situation is forbidden', () => {
  fc.assert(
    fc.property(fc.array(enemy, { minLength: 1, maxLength: 6 }), (banned) => {
      const fired = rulesFired(banned.map(({ words }) => `Hoplites never charge ${words}.`));
      expect(fired.includes('can-never-charge')).toBe(CHARGEABLE.every((s) => banned.some(({ fits }) => fits(s))));
    }),
    SEEDED,
  );
});

test('two answers to a charge contradict just when they overlap and neither is narrower', () => {
  fc.assert(
    fc.property(enemy, enemy, (a, b) => {
      const fired = rulesFired([
        `Hoplites stand if charged by ${a.words}.`,
        `Hoplites evade if charged by ${b.words}.`,
      ]);
      const some = (test) => EVERY.some((s) => test(a.fits(s), b.fits(s)));
      const isNested = some((inA, inB) => inA && !inB) !== some((inA, inB) => inB && !inA);
      expect(fired.includes('contradictory-orders')).toBe(some((inA, inB) => inA && inB) && !isNested);
      const isAnswered = (type) => EVERY.some((s) => s.type === type && (a.fits(s) || b.fits(s)));
      expect(fired.includes('uncovered-case')).toBe(!CHARGEABLE.every(({ type }) => isAnswered(type)));
    }),
    SEEDED,
  );
});

test('in order of priority, an answer is unreachable just when those above it cover it', () => {
  fc.assert(
    fc.property(fc.array(enemy, { minLength: 2, maxLength: 4 }), (enemies) => {
      const orders = enemies.map(
        ({ words }, at) => `Hoplites ${at % 2 ? 'stand' : 'countercharge'} if charged by ${words}.`,
      );
      const hidden = enemies.filter(({ fits }, at) =>
        EVERY.every((s) => !fits(s) || enemies.slice(0, at).some((above) => above.fits(s))),
      );
      const fired = rulesFired(orders, 'Standing orders, in order of priority');
      expect(fired.filter((rule) => rule === 'unreachable-order')).toHaveLength(hidden.length);
    }),
    SEEDED,
  );
});

test('a prohibition that was not understood proves nothing', () => {
  expect(rulesFired(['Hoplites never charge mounted troops.', 'Hoplites never charge foot.'])).toContain(
    'can-never-charge',
  );
  expect(
    rulesFired(['Hoplites never charge mounted troops.', 'Hoplites never charge foot with moustaches.']),
  ).not.toContain('can-never-charge');
});
