/** The ways in which one unit's orders can be turned against it by another army. */
import type { Stage } from '../reading/rulings.ts';
import { FIGHTING_TYPES } from '../reading/words.ts';
import { CLOSE_ORDER, isAmong, type Response } from '../rulebooks/troops.ts';
import { hasLongSpears, isLight, isMounted, isStronger, type Troops } from './strength.ts';
import type { ExploitKind } from './types.ts';

/** A unit at one stage of its orders, and the army that it faces. */
export interface Meeting {
  unit: Troops;
  stage: Stage;
  /** Every opposing unit whose type is known. */
  enemies: Troops[];
  /** Those of them whose own orders let them charge its front. */
  chargers: Troops[];
  hasUnknownEnemies: boolean;
}

export interface Weakness {
  kind: ExploitKind;
  title: string;
  /** The enemies that can make use of it. */
  against(meeting: Meeting): Troops[];
  /** What follows the units' names. */
  wording(enemies: string): string;
}

function mustMeet({ stage, chargers }: Meeting, response: Response): Troops[] {
  return chargers.filter(({ troopType }) => stage.conduct.whenCharged[troopType]?.join() === response);
}

function isSlow({ troopType }: Troops): boolean {
  return isAmong(troopType, [...CLOSE_ORDER, 'SHC', 'El', 'Art']);
}

export const WEAKNESSES: Weakness[] = [
  {
    kind: 'never-charges',
    title: 'Can never charge anything in the other army',
    against({ unit, stage, enemies, hasUnknownEnemies }) {
      const fighters = enemies.filter(({ troopType }) => troopType !== 'Art');
      const types = hasUnknownEnemies ? FIGHTING_TYPES : fighters.map(({ troopType }) => troopType);
      const isLockedOut = [stage, ...unit.afterSignals].every(({ conduct }) =>
        types.every((type) => conduct.neverCharges.includes(type)),
      );
      return unit.isCloseCombat && isLockedOut ? fighters : [];
    },
    wording: () => 'may charge no opposing unit, and can be shot at or ignored.',
  },
  {
    kind: 'caught-evading',
    title: 'Must evade, and too slow to get away',
    against: (meeting) => (isSlow(meeting.unit) ? mustMeet(meeting, 'evade') : []),
    wording: (enemies) => `must run from a charge by ${enemies}.`,
  },
  {
    kind: 'no-answer',
    title: 'No clear answer to a charge',
    against({ stage: { conduct }, chargers }) {
      const answersSome = Object.values(conduct.whenCharged).some(({ length }) => length > 0);
      return answersSome ? chargers.filter(({ troopType }) => conduct.whenCharged[troopType]?.length === 0) : [];
    },
    wording: (enemies) => `may have no order to obey, or two, if charged by ${enemies}.`,
  },
  {
    kind: 'forced-countercharge',
    title: 'Can be made to countercharge a stronger enemy',
    against: (meeting) => mustMeet(meeting, 'countercharge').filter((enemy) => isStronger(enemy, meeting.unit)),
    wording: (enemies) => `must countercharge ${enemies}.`,
  },
  {
    kind: 'caught-halted',
    title: 'Must take a charge at the halt',
    against(meeting) {
      const { unit } = meeting;
      // Standing is what pikes and long spears should do against horse.
      const isBraced = (enemy: Troops): boolean => hasLongSpears(unit) && isMounted(enemy) && enemy.troopType !== 'El';
      return mustMeet(meeting, 'halt').filter((enemy) => !isBraced(enemy) && !isStronger(unit, enemy));
    },
    wording: (enemies) => `must stand still when charged by ${enemies}.`,
  },
  {
    kind: 'evades-weaker',
    title: 'Must evade a weaker enemy',
    against: (meeting) =>
      isSlow(meeting.unit) ? [] : mustMeet(meeting, 'evade').filter((enemy) => isStronger(meeting.unit, enemy)),
    wording: (enemies) => `can be driven off by ${enemies}.`,
  },
  {
    kind: 'forced-pursuit',
    title: 'Can be lured into a pursuit',
    against: ({ unit, stage: { conduct }, enemies }) =>
      unit.isCloseCombat && conduct.pursuit === 'compulsory'
        ? enemies.filter((enemy) => isLight(enemy) && !conduct.neverCharges.includes(enemy.troopType))
        : [],
    wording: (enemies) => `must pursue whatever they break, so ${enemies} could serve as bait.`,
  },
];
