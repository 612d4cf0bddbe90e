/** Tells whether a clause commands, permits or forbids. */
import type { Clause, Noun } from '../../syntax/ast.ts';
import { deedOf } from './deeds.ts';
import type { Instruction } from './model.ts';
import { clauseBefore, hasAdverb, isLinked, isVerb } from './phrases.ts';
import type { Scene } from './scene.ts';

/** `joined` is the instruction that the same sentence has just given, whose "not" or "may" can carry over. */
export function moodOf(
  clause: Clause,
  joined: Instruction | undefined,
  { isNobody, sentence }: Scene,
): Instruction['mood'] {
  const before = clauseBefore(clause, sentence);
  if (
    isNobody ||
    isDenied(clause) ||
    (joined && sharesDenial(clause, joined)) ||
    (before && isDeniedBy(clause, before))
  )
    return 'never';
  const sharesMay =
    joined?.mood === 'may' && clause.subjects.length + clause.auxiliaries.length === 0 && isLinked(clause, 'and', 'or');
  return sharesMay || clause.auxiliaries.includes('may') ? 'may' : 'must';
}

function isDenied(clause: Clause): boolean {
  const {
    auxiliaries,
    objects: [object],
    phrases,
  } = clause;
  // "Charge nobody" forbids, and "charge nobody but light troops" does not.
  const isAtNobody = object !== undefined && isNone(object) && !phrases.some(({ relation }) => relation === 'except');
  return auxiliaries.includes('not') || hasAdverb(clause, 'denied') || isAtNobody;
}

function isNone({ determiner, words: [first] }: Noun): boolean {
  return determiner === 'no' || (first?.lexeme.pronoun === 'nobody' && first.lexeme.adverb !== 'only');
}

/** It has no subject, and no auxiliary but "to". */
function isBare({ subjects, auxiliaries }: Clause): boolean {
  return subjects.length === 0 && auxiliaries.every((each) => each === 'to');
}

/** It completes the verb before it: "halt *to shoot*", "avoid *charging*". */
function isGoverned(clause: Clause): boolean {
  const { links, auxiliaries, verb } = clause;
  return isBare(clause) && links.length === 0 && (auxiliaries[0] === 'to' || verb?.lexeme.form === 'ing');
}

/** "Do not follow up or pursue", "never halt to shoot", "avoid charging". */
function sharesDenial(clause: Clause, { mood, deed, hasObjective }: Instruction): boolean {
  if (mood !== 'never') return deed === 'avoid' && !hasObjective && isGoverned(clause);
  if (isBare(clause) && isLinked(clause, 'or')) return true;
  return isGoverned(clause) && (clause.auxiliaries[0] === 'to' || !hasObjective);
}

/** "They are not, however, to follow up", "not to be drawn into charging", "too tired to pursue". */
function isDeniedBy(clause: Clause, before: Clause): boolean {
  if (isBare(clause) && clause.auxiliaries[0] === 'to' && before.words.at(-1)?.lexeme.auxiliary === 'not') return true;
  if (clause.links.length > 0 || before.opener || !(isGoverned(clause) || isVerb(before.verb, 'send'))) return false;
  const isNegative =
    before.auxiliaries.includes('not') ||
    before.words.some(({ key, lexeme }) => key === 'too' || lexeme.adverb === 'denied');
  return isNegative && !deedOf(before);
}
