import { cicOf, ledgerOf } from '../../army/medieval/ledger.ts';
import { example, listedAt, MEDIEVAL, type MedievalRule } from './shared.ts';

export const tooManyDummies: MedievalRule = {
  id: 'too-many-dummies',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'More Dummy markers in a turn than the CiC has orders.',
  source:
    "The Saga 68 update gives the army as many dummies as its CiC has orders. That this is in each turn is toothcomb's reading.",
  effect: 'The opponent would face more doubt than the army has earned.',
  advice: 'Leave some units with no marker, which is normal play.',
  examples: {
    wrong: example('Turn 1: dummies on the Knights, Sergeants, Spearmen and Archers.'),
    right: example('Turn 1: dummies on the Knights, Sergeants and Spearmen. Archers Defend.'),
  },
  check(army) {
    const cic = cicOf(army);
    if (!cic || cic.budget === null) return [];
    const allowed = cic.budget;
    return [...ledgerOf(army)].flatMap(([turn, { dummies }]) => {
      const extra = dummies[allowed];
      if (!extra) return [];
      return {
        span: extra.span,
        problem: `Turn ${turn} has ${dummies.length} dummies, and ${cic.name}'s ${allowed} orders allow the army ${allowed}.`,
        related: listedAt(cic, 'the CiC'),
      };
    });
  },
};
