import { onceEach, quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const unknownUnit: WrgRule = {
  id: 'unknown-unit',
  kind: 'doubtful',
  rulebooks: BOTH,
  summary: 'Orders to, or relative to, a friendly unit that is not in the army.',
  ...READING,
  effect: 'Nobody would obey the order, and a unit that takes its place from this one would have no place.',
  advice: 'Use the name or label that the roster gives, or add the unit to the roster.',
  examples: {
    wrong: example('Phalanx: hold the ford.\nCompanions: keep level with the Thessalians and attack.'),
    right: example('Phalanx: hold the ford.\nCompanions: keep level with the pikes and attack.'),
  },
  check: (army) =>
    onceEach(army.strangers, (span) => quote(army, span).toLowerCase()).map((span) => ({
      span,
      problem: `The roster has no unit called ${quote(army, span)}.`,
    })),
};
