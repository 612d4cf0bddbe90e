/** Paragraph 4 of the Origins amendments as a table. The rules and the rulings both answer from it. */
import { type Action, FOOT, type Ground, isAmong, LIGHT, MOUNTED, type Response, type TroopType } from '../troops.ts';

/** The text ranks LC = LCh below HC = HCh, and MC no higher than HC. The rest is a reading. */
const WEIGHT: Partial<Record<TroopType, number>> = {
  LC: 1,
  LCh: 1,
  LCm: 1,
  MC: 2,
  Cm: 2,
  HC: 3,
  HCh: 3,
  HCm: 3,
  EHC: 4,
  SHC: 5,
  El: 6,
};

/** Whether both are mounted and the enemy is of equal or less weight. */
export function isMatchFor(unit: TroopType, enemy: TroopType): boolean {
  const own = WEIGHT[unit];
  const other = WEIGHT[enemy];
  return own !== undefined && other !== undefined && other <= own;
}

/** What a charged unit does unless it takes one of its action's options. */
export const DEFAULT_RESPONSE: Record<Action, Response> = { attack: 'countercharge', hold: 'halt', skirmish: 'evade' };

/** A response that an action offers in place of its default. */
export interface ResponseOption {
  response: Response;
  /** The option as an umpire would say it, with no full stop. */
  wording: string;
  applies(unit: TroopType, enemy: TroopType, ground: Ground): boolean;
}

const EVADE_ELEPHANTS: ResponseOption = {
  response: 'evade',
  wording: 'mounted and light troops may evade elephants',
  applies: (unit, enemy) => enemy === 'El' && (isAmong(unit, MOUNTED) || isAmong(unit, LIGHT)),
};

export const RESPONSE_OPTIONS: Record<Action, readonly ResponseOption[]> = {
  attack: [
    {
      response: 'halt',
      wording: 'foot may halt against mounted',
      applies: (unit, enemy) => isAmong(unit, FOOT) && isAmong(enemy, MOUNTED),
    },
    EVADE_ELEPHANTS,
  ],
  hold: [
    {
      response: 'countercharge',
      wording: 'foot may countercharge foot',
      applies: (unit, enemy) => isAmong(unit, FOOT) && isAmong(enemy, FOOT),
    },
    {
      response: 'countercharge',
      wording: 'mounted may countercharge mounted',
      applies: (unit, enemy) => isAmong(unit, MOUNTED) && isAmong(enemy, MOUNTED),
    },
    EVADE_ELEPHANTS,
  ],
  skirmish: [
    {
      response: 'countercharge',
      wording: 'mounted may countercharge mounted that are no heavier',
      applies: isMatchFor,
    },
    {
      response: 'halt',
      wording: 'foot beyond an obstacle or in difficult terrain may halt against mounted',
      applies: (unit, enemy, ground) => isAmong(unit, FOOT) && isAmong(enemy, MOUNTED) && ground !== 'open',
    },
  ],
};

/** The responses open to a unit that is charged, the default first. */
export function responsesTo(unit: TroopType, action: Action, enemy: TroopType, ground: Ground = 'open'): Response[] {
  const options = RESPONSE_OPTIONS[action].filter((option) => option.applies(unit, enemy, ground));
  return [DEFAULT_RESPONSE[action], ...options.map((option) => option.response)];
}

/** What an action's right to declare a charge can turn on. */
export interface ChargeTarget {
  type: TroopType;
  disordered?: boolean;
  /** It presents an exposed flank or rear within half a charge move. */
  exposed?: boolean;
  /** It blocks the unit's route to a place that the unit is ordered to. */
  blocking?: boolean;
}

/** The targets that each action may charge: any one entry is enough. */
export const CHARGE_TARGETS: Record<Action, readonly { wording: string; applies(target: ChargeTarget): boolean }[]> = {
  attack: [{ wording: 'any enemy', applies: () => true }],
  hold: [{ wording: 'troops that block its ordered route', applies: (target) => target.blocking === true }],
  skirmish: [
    { wording: 'disordered troops', applies: (target) => target.disordered === true },
    { wording: 'light troops (LC, LCh, LI)', applies: (target) => isAmong(target.type, LIGHT) },
    { wording: 'an exposed flank or rear within half a charge move', applies: (target) => target.exposed === true },
  ],
};

export function mayCharge(action: Action, target: ChargeTarget): boolean {
  return CHARGE_TARGETS[action].some((entry) => entry.applies(target));
}

export type FollowUp = 'compulsory' | 'optional';
/** `test`: a reaction test decides. */
export type Pursuit = 'compulsory' | 'test';

export function followUp(unit: TroopType, action: Action): FollowUp {
  return action === 'attack' || (action === 'skirmish' && isAmong(unit, MOUNTED)) ? 'compulsory' : 'optional';
}

export function pursuit(action: Action): Pursuit {
  return action === 'hold' ? 'test' : 'compulsory';
}
