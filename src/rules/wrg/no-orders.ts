import type { Instruction } from '../../army/wrg/model.ts';
import { BOTH, example, isInDoubt, troopsOf, type WrgRule } from './shared.ts';

/** All else that is said to the whole army, such as how to deploy, leaves a unit still wanting orders. */
const ARMY_ORDERS = new Set(['attack', 'hold', 'skirmish', 'move', 'stay']);

function isBattlefieldOrder({ standing, reach, deed, verb }: Instruction): boolean {
  if (deed === 'shoot') return reach === 'unit' && verb !== null;
  return reach === 'unit' || (!standing && (reach === 'group' || ARMY_ORDERS.has(deed)));
}

export const noOrders: WrgRule = {
  id: 'no-orders',
  kind: 'illegal',
  rulebooks: BOTH,
  summary: 'A listed unit that no order reaches.',
  source: "Every unit needs a battlefield order; this is toothcomb's reading of paragraph 2 of the amendments.",
  wrg5Source: "Every unit needs a battlefield order; this is toothcomb's reading of the 5th edition.",
  effect: 'It could not move, and nothing would say how it fights.',
  advice: 'Give it a movement and an action, even if only "Hold".',
  examples: {
    wrong: `Cretans: 12 Reg C LI, B\n${example('Phalanx: hold the ford.\nCompanions: attack the enemy left.')}`,
    right: `Cretans: 12 Reg C LI, B\n${example('Phalanx: hold the ford.\nCompanions: attack the enemy left.\nThe rest: skirmish forward.')}`,
  },
  check: (army) =>
    troopsOf(army)
      .filter((unit) => army.hasRoster && !isInDoubt(army, unit))
      .filter(({ instructions }) => !instructions.some(isBattlefieldOrder))
      .map(({ span, name }) => ({ span, problem: `No order reaches ${name}.` })),
};
