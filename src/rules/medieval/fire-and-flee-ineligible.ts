import { example, listedAt, MEDIEVAL, type MedievalRule } from './shared.ts';

export const fireAndFleeIneligible: MedievalRule = {
  id: 'fire-and-flee-ineligible',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'Fire and Flee for foot, or for cavalry with no missile weapon.',
  source: 'The Saga 68 update (H 1) keeps Fire and Flee for cavalry armed with missiles.',
  effect: 'The marker would have no effect, and it still spends an order.',
  advice: 'Give them Retreat to get away, or Defend to stand and shoot.',
  examples: {
    wrong: example('Turn 1: Knights Fire and Flee.'),
    right: example('Turn 1: Turcopoles Fire and Flee.'),
  },
  check: ({ orders }, { optionalRules }) =>
    orders.flatMap(({ marker, unit, span, turn }) => {
      if (marker !== 'fire-and-flee' || !unit || optionalRules?.fireAndFlee === false) return [];
      const lack = unit.isMounted === false ? 'are foot' : unit.hasMissiles === false && 'have no missile weapon';
      if (!lack) return [];
      return {
        span,
        problem: `${unit.name} ${lack}, and have Fire and Flee in turn ${turn}.`,
        related: listedAt(unit, `they ${lack}`),
      };
    }),
};
