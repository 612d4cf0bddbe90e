import { quote } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule } from './shared.ts';

export const outdatedTerm: MedievalRule = {
  id: 'outdated-term',
  kind: 'doubtful',
  rulebooks: MEDIEVAL,
  summary: 'FA, PA, PM, d5, or the markers Move and Retire.',
  source:
    "The Saga 68 update made FA into FP, PA into A, PM into H and the d5 into a d6. That Move and Retire are today's Advance and Retreat is toothcomb's reading.",
  effect: 'An opponent with the current rules will not find the term in them.',
  advice: "Write today's term, which means the same.",
  examples: {
    wrong: example('Turn 1: Knights Retire.'),
    right: example('Turn 1: Knights Retreat.'),
  },
  check: (army) =>
    army.oldTerms.map(({ span, current }) => ({
      span,
      problem: `${quote(army, span)} is now "${current}".`,
      fix: current,
    })),
};
