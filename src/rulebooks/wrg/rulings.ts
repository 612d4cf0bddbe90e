/** Rulings on what Attack, Hold and Skirmish let a unit do. */
import { capitalised, published, type Ruling, reading } from '../ruling.ts';
import { type Action, type Ground, type Response, TROOP_TYPES, type TroopType } from '../troops.ts';
import {
  CHARGE_TARGETS,
  type ChargeTarget,
  type FollowUp,
  followUp,
  mayCharge,
  type Pursuit,
  pursuit,
  responsesTo,
} from './actions.ts';
import {
  PARAGRAPH_4,
  type ReactionResult,
  reactionResult,
  responseLines,
  responseWorking,
  typeReadings,
} from './charged.ts';
import { afterReaction, type ReactionRow, type ReactionTest } from './reaction.ts';

/** The enemies that a ruling lists when none is named: `Cm` speaks for camels, and artillery does not charge. */
const CHARGERS = TROOP_TYPES.filter((type) => type !== 'HCm' && type !== 'LCm' && type !== 'Art');

const GROUND_NAMES: Record<Ground, string> = {
  open: 'in the open',
  obstacle: 'beyond an obstacle',
  difficult: 'in difficult terrain',
};

const AFTER_COMBAT: Record<Action, string> = {
  attack: 'On Attack, a unit has no choice about following up or pursuing.',
  hold: 'On Hold, a unit chooses whether to follow up, and may take a reaction test to avoid pursuing.',
  skirmish: 'On Skirmish, mounted must follow up and foot may choose. Both must pursue.',
};

export interface ActionQuestion {
  unit: TroopType;
  action: Action;
  /** The enemy that charges it. Left out, every type is answered. */
  by?: TroopType;
  ground?: Ground;
  reaction?: ReactionTest;
}

export interface ActionAnswer {
  /** The responses open against each enemy, the default first. */
  whenCharged: Partial<Record<TroopType, Response[]>>;
  followUp: FollowUp;
  pursuit: Pursuit;
  /** Where a reaction test's result came from. If `unknown`, `whenCharged` is as it stood before the test. */
  reaction?: ReactionResult['source'];
}

/** What a unit must and may do when charged, whom it may charge, and whether it follows up and pursues. */
export function actionRuling(
  question: ActionQuestion,
  event: { reactions?: ReactionRow[] } = {},
): Ruling<ActionAnswer> {
  const { unit, action, by, ground = 'open' } = question;
  const enemies = by ? [by] : CHARGERS;
  const reaction = question.reaction && reactionResult(unit, action, question.reaction, event.reactions ?? []);
  const answers = enemies.map((enemy): [TroopType, Response[]] => {
    const responses = responsesTo(unit, action, enemy, ground);
    return [enemy, reaction?.row ? afterReaction(responses, reaction.row) : responses];
  });
  const answer: ActionAnswer = {
    whenCharged: Object.fromEntries(answers),
    followUp: followUp(unit, action),
    pursuit: pursuit(action),
    ...(reaction && { reaction: reaction.source }),
  };
  return {
    title: `${unit} on ${capitalised(action)}, ${GROUND_NAMES[ground]}`,
    answer,
    lines: [
      ...(reaction ? [reaction.line] : []),
      ...responseLines(answers, action),
      { label: 'May charge', text: describeTargets(action) },
      { label: 'Follow-up', text: answer.followUp },
      { label: 'Pursuit', text: answer.pursuit === 'test' ? 'may test reaction to avoid it' : answer.pursuit },
    ],
    working: [
      ...responseWorking(unit, action, enemies, ground),
      ...typeReadings(by ? [unit, by] : [unit]),
      ...(reaction ? [reaction.step] : []),
      published(PARAGRAPH_4, AFTER_COMBAT[action]),
    ],
  };
}

/** Whom an action lets a unit charge, in words. */
export function describeTargets(action: Action): string {
  const targets = CHARGE_TARGETS[action].map((entry) => entry.wording).join(', or ');
  return action === 'attack' ? targets : `only ${targets}`;
}

/** Whether a unit may declare a charge on a target. Its own troop type makes no difference. */
export function chargeRuling({
  action,
  target,
}: {
  action: Action;
  target: ChargeTarget;
}): Ruling<{ mayCharge: boolean }> {
  const name = capitalised(action);
  const reason = CHARGE_TARGETS[action].find((entry) => entry.applies(target));
  const facts = [
    target.disordered && 'disordered',
    target.exposed && 'flank or rear exposed',
    target.blocking && 'blocking the route',
  ].filter(Boolean);
  const working = [published(PARAGRAPH_4, `On ${name}, a unit may charge ${describeTargets(action)}.`)];
  if (action === 'skirmish') {
    working.push(...typeReadings([target.type]));
    if (reason && !target.exposed) {
      working.push(reading(PARAGRAPH_4, 'The limit of half a charge move binds only a charge on a flank or rear.'));
    }
  }
  return {
    title: `Declaring a charge on ${[target.type, ...facts].join(', ')}, with ${name} orders`,
    answer: { mayCharge: mayCharge(action, target) },
    lines: [{ label: 'May charge', text: reason ? `yes, if the player wishes: ${reason.wording}` : 'no' }],
    working,
  };
}
