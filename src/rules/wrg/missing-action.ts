import type { Instruction } from '../../army/wrg/model.ts';
import { isAction, isFirstMove } from '../../army/wrg/timing.ts';
import { groupBy } from '../../group-by.ts';
import { namesOf } from '../wording.ts';
import { example, isInDoubt, ORIGINS, troopsOf, type WrgRule } from './shared.ts';

/** These stand in an action's place, and have findings of their own. */
const WRONG_ACTIONS = new Set(['charge', 'countercharge', 'stand', 'evade', 'support', 'assault', 'fight']);

/** Standing orders, the army's deployment and bare target priorities call for no action of their own. */
function callsForAction({ standing, deed, verb, reach }: Instruction): boolean {
  return !standing && !(reach === 'army' && deed === 'deploy') && (deed !== 'shoot' || verb !== null);
}

function fillsThePlace(instruction: Instruction): boolean {
  const { deed, mood, byKind, standing } = instruction;
  if (mood === 'never' || standing) return false;
  return WRONG_ACTIONS.has(deed) || (isAction(instruction) && (byKind === 'limit' || isFirstMove(instruction)));
}

export const missingAction: WrgRule = {
  id: 'missing-action',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'A unit with orders but no action from the first move.',
  source: 'Paragraphs 2 and 3 of the amendments make an action part of every battlefield order.',
  effect: 'If it were charged, nothing would say whether it countercharges, halts or evades.',
  advice: 'Add Attack, Hold or Skirmish to its first step, as in "hold in the wood until the signal".',
  examples: {
    wrong: example('Companions: wait behind the hill. On three horn blasts, attack the enemy left.'),
    right: example('Companions: advance to the ford, then hold.'),
  },
  check(army) {
    const lacking = troopsOf(army).flatMap((unit) => {
      const own = unit.instructions.filter(callsForAction);
      const first = own.find(isFirstMove) ?? own[0];
      return first && !own.some(fillsThePlace) && !isInDoubt(army, unit)
        ? { unit, first, isLate: own.some(isAction) }
        : [];
    });
    return [...groupBy(lacking, ({ first }) => first.order).values()].map((group) => {
      const [{ first, isLate }] = group;
      const names = namesOf(group.map(({ unit }) => unit));
      return {
        span: first,
        problem: isLate
          ? `${names}: no action until a signal or event gives one.`
          : `${names}: the orders give no action.`,
      };
    });
  },
};
