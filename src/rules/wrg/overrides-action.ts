import { CHARGERS, conductOf } from '../../analysis/conduct.ts';
import type { Situations } from '../../analysis/situations.ts';
import { ALWAYS } from '../../army/wrg/cases.ts';
import type { Instruction, Unit } from '../../army/wrg/model.ts';
import { isAction } from '../../army/wrg/timing.ts';
import type { Action, TroopType } from '../../rulebooks/troops.ts';
import { DEFAULT_RESPONSE, followUp, pursuit, responsesTo } from '../../rulebooks/wrg/actions.ts';
import type { Fault } from '../rule.ts';
import { onceEach } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

const BANNED = new Set(['charge', 'countercharge', 'stand', 'evade']);
const MEETS = { countercharge: 'countercharge', halt: 'receive a charge at the halt', evade: 'evade' };

/** The action in force where an instruction stands: the last before it in its order, else the unit's first. */
function actionAt({ order, start }: Instruction, unit: Unit): Action | null {
  const last = order.instructions.findLast(
    (each) => each.start < start && isAction(each) && each.mood !== 'never' && !each.response,
  );
  return (last?.deed as Action | undefined) ?? unit.action;
}

/** Only a prohibition, a curb on pursuit or a way of meeting a charge can cancel anything. */
function mayCancel({ standing, mood, deed, response }: Instruction): boolean {
  return !standing && (mood === 'never' || deed === 'pursue' || response !== null);
}

/** What the action makes compulsory and the instruction cancels. */
function cancelled(instruction: Instruction, unit: Unit, action: Action, situations: Situations): string | null {
  const { deed, mood, manner } = instruction;
  const type = unit.type ?? 'MI';
  const isCurbed = mood === 'never' || (manner.includes('limited') && mood === 'must');
  if (deed === 'pursue' && isCurbed && pursuit(action) === 'compulsory') return 'pursue';
  if (deed === 'followUp' && mood === 'never' && followUp(type, action) === 'compulsory') return 'follow up';
  if (BANNED.has(deed)) return null;
  const isCancelled =
    mood === 'never' ? refusesResponse(instruction, action) : addsResponse(instruction, type, action, situations);
  return isCancelled ? MEETS[DEFAULT_RESPONSE[action]] : null;
}

/** The prohibition is of the action's own way of meeting a charge, as "never give ground" is on Skirmish. */
function refusesResponse({ response, deed, places, manner }: Instruction, action: Action): boolean {
  if (response === DEFAULT_RESPONSE[action]) return true;
  const isAnywhere = places.every(({ key, isKnown }) => key === 'ground' || key === 'step' || !isKnown);
  return action === 'skirmish' && deed === 'withdraw' && isAnywhere && !manner.includes('limited');
}

/** It meets some enemy's charge in a way that the action does not offer. */
function addsResponse(instruction: Instruction, type: TroopType, action: Action, situations: Situations): boolean {
  const { response, cases, byKind } = instruction;
  if (!response || response === DEFAULT_RESPONSE[action]) return false;
  if (isAction(instruction) && cases !== ALWAYS && byKind) return false;
  const chargers = CHARGERS.filter((enemy) => (situations.possibly(instruction) & situations.ofTypes([enemy])) !== 0n);
  return chargers.some((enemy) => !responsesTo(type, action, enemy).includes(response));
}

export const overridesAction: WrgRule = {
  id: 'overrides-action',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'Cancelling what the action makes compulsory: pursuit, following up, or the way to meet a charge.',
  source: 'Paragraph 4 of the amendments fixes what each action means.',
  effect: 'The unit would do it all the same.',
  advice:
    'Take the restriction out, or choose an action that allows it: on Hold, following up is optional and a unit may test not to pursue.',
  examples: {
    wrong: example('Companions: attack the enemy left. Do not pursue.'),
    right: example('Companions: hold the ridge. Do not pursue.'),
  },
  check(army) {
    const faults = army.instructions.filter(mayCancel).flatMap((instruction): (Fault & { sentence: unknown })[] => {
      for (const unit of instruction.units) {
        const action = actionAt(instruction, unit);
        const duty = action && cancelled(instruction, unit, action, conductOf(army).situations);
        if (!action || !duty) continue;
        const problem = `On ${action[0]?.toUpperCase()}${action.slice(1)}, ${unit.name} must ${duty}, and this says otherwise.`;
        return [{ span: instruction, problem, sentence: instruction.sentence }];
      }
      return [];
    });
    return onceEach(faults, ({ sentence }) => sentence);
  },
};
