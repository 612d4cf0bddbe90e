import type { Instruction } from '../../army/wrg/model.ts';
import { groupBy } from '../../group-by.ts';
import { namesOf } from '../wording.ts';
import { example, isInDoubt, ORIGINS, troopsOf, type WrgRule } from './shared.ts';

const MOVEMENTS = new Set(['move', 'enter', 'withdraw', 'stay', 'hide', 'follow', 'conform', 'support']);

function givesMovement(instruction: Instruction): boolean {
  const { deed, mood, places, heading, hasObjective, guides, standing, triggers } = instruction;
  if (mood === 'never' || deed === 'shoot' || (standing && deed !== 'conform')) return false;
  if (triggers.some(({ kind }) => kind === 'signal')) return false;
  return MOVEMENTS.has(deed) || places.length > 0 || heading !== null || hasObjective || guides !== null;
}

export const missingMovement: WrgRule = {
  id: 'missing-movement',
  kind: 'doubtful',
  rulebooks: ORIGINS,
  summary: 'Attack or Skirmish with no place, direction or objective.',
  source: 'Paragraph 2 of the amendments keeps the movement part of a battlefield order.',
  effect: 'Your opponent could insist that the unit stays where it was deployed.',
  advice: 'Say where it goes, as in "attack the enemy left" or "skirmish as far as the stream".',
  examples: {
    wrong: example('Companions: attack.'),
    right: example('Companions: attack the enemy left.'),
  },
  check(army) {
    const aimless = troopsOf(army).filter(
      (unit) =>
        unit.action && unit.action !== 'hold' && !unit.instructions.some(givesMovement) && !isInDoubt(army, unit),
    );
    return [...groupBy(aimless, ({ opening }) => opening)].flatMap(([opening, units]) =>
      opening ? { span: opening, problem: `${namesOf(units)}: told to ${units[0].action}, but not where.` } : [],
    );
  },
};
