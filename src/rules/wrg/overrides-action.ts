import { conductOf } from '../../analysis/conduct.ts';
import type { Situations } from '../../analysis/situations.ts';
import { isAction } from '../../army/wrg/timing.ts';
import { ALWAYS } from '../../army/wrg/cases.ts';
import type { Instruction, Unit } from '../../army/wrg/model.ts';
import { type Action, TROOP_TYPES } from '../../rulebooks/troops.ts';
import { DEFAULT_RESPONSE, followUp, pursuit, responsesTo } from '../../rulebooks/wrg/actions.ts';
import type { Fault } from '../rule.ts';
import { onceEach } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

const BANNED = new Set(['charge', 'countercharge', 'stand', 'evade']);
const MEETS = { countercharge: 'countercharge', halt: 'receive a charge at the halt', evade: 'evade' };

/** The action in force where an instruction stands: the last before it in its order, else the unit's first. */
function actionAt(instruction: Instruction, unit: Unit): Action | null {
  const { instructions } = instruction.order;
  const actions = instructions.filter((each) => isAction(each) && each.mood !== 'never' && !each.response);
  const sameSentence = actions.findLast(
    ({ start, sentence }) => start < instruction.start && sentence === instruction.sentence,
  );
  return (
    ((sameSentence ?? actions.findLast(({ start }) => start < instruction.start))?.deed as Action | undefined) ??
    unit.action
  );
}

/** What the action makes compulsory and the instruction cancels. */
function cancelled(instruction: Instruction, unit: Unit, action: Action, situations: Situations): string | null {
  const { deed, mood, response, cases, manner } = instruction;
  const isCurbed = mood === 'never' || (manner.includes('limited') && mood === 'must');
  if (deed === 'pursue' && isCurbed && pursuit(action) === 'compulsory') return 'pursue';
  if (deed === 'followUp' && mood === 'never' && followUp(unit.type ?? 'MI', action) === 'compulsory')
    return 'follow up';
  if (BANNED.has(deed)) return null;
  const usual = DEFAULT_RESPONSE[action];
  if (mood === 'never') {
    const isRefused =
      response === usual ||
      (action === 'skirmish' && deed === 'withdraw' && instruction.places.every(({ key, isKnown }) => key === 'ground' || key === 'step' || !isKnown) && !instruction.manner.includes('limited'));
    return isRefused ? MEETS[usual] : null;
  }
  if (!response || response === usual || (isAction(instruction) && cases !== ALWAYS && instruction.byKind)) return null;
  const chargers = TROOP_TYPES.filter((type) => type !== 'Art' && (situations.extentOf(cases).possibly & situations.ofTypes([type])) !== 0n);
  return chargers.every((enemy) => responsesTo(unit.type ?? 'MI', action, enemy).includes(response)) ? null : MEETS[usual];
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
    const faults = army.instructions.flatMap((instruction): (Fault & { sentence: unknown })[] => {
      for (const unit of instruction.standing ? [] : instruction.units) {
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
