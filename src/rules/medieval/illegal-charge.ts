import type { Fault } from '../rule.ts';
import { example, listedAt, MEDIEVAL, type MedievalRule, stateAt } from './shared.ts';

export const illegalCharge: MedievalRule = {
  id: 'illegal-charge',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'SI charging the front of anything but SI, or a schiltron charging.',
  source:
    'SI charge only other SI, unless at a flank or rear (Saga 64). A published clarification says that a schiltron cannot charge.',
  effect: 'The charge would be cancelled, and it still spends an order.',
  advice: 'Send SI at a flank, a rear or other SI. Deploy a schiltron into line a turn before it charges.',
  examples: {
    wrong: example('Turn 1: Archers Charge the enemy knights.'),
    right: example('Turn 1: Archers Charge the enemy knights in the rear.'),
  },
  check: (army) =>
    army.orders.flatMap((order): Fault[] => {
      const { marker, unit, span, target, turn } = order;
      if (marker !== 'charge' || !unit) return [];
      const schiltron = stateAt(army, order)?.schiltron;
      if (schiltron) {
        const related = unit.isBorrowed ? [] : [{ span: schiltron, label: 'in schiltron' }];
        return [{ span, problem: `${unit.name} are in schiltron, and have Charge in turn ${turn}.`, related }];
      }
      const isFrontal =
        target !== null && !target.isFlankOrRear && target.troops !== 'SI' && target.troops !== 'maybeSI';
      if (unit.code !== 'SI' || !isFrontal) return [];
      const problem = `${unit.name} are SI, and in turn ${turn} charge the front of troops who are not.`;
      return [{ span, problem, related: listedAt(unit, 'SI') }];
    }),
};
