/** Finds the units that a clause addresses somewhere other than in its subject. */
import type { Clause } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { wordsOf } from '../directory.ts';
import { isGroupWord } from './groups.ts';
import { type Other, type Party, partyOf } from './party.ts';
import { isNamed, isNoun, isVerb, pronounOf } from './phrases.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';

/** In "When the Gauls reach the hill they hold" and "If cavalry charge my hoplites they stand", "they" look back. */
export function fromCondition({ clause, conditions }: Step, { context, references }: Scene): Party | null {
  const condition = conditions[0]?.clauses[0];
  const pronoun = isVerb(clause.verb, 'send') ? clause.objects[0] : clause.subjects[0];
  if (!condition || condition.start > clause.start || pronounOf(pronoun) !== 'they' || pronoun?.of) return null;
  const victims = isVerb(condition.verb, 'charge', 'attack', 'appear')
    ? references.friendsIn(condition.objects, false)
    : [];
  if (victims.length > 0) return partyOf(victims, 'group');
  const [subject] = condition.subjects;
  const isAnyUnit =
    ['any', 'a', 'every'].includes(subject?.determiner ?? '') && !subject?.words.some(({ lexeme }) => lexeme.kind);
  // Under a unit's own heading, or once the others have broken, "they" are still the unit in hand.
  const isOtherUnit =
    context.isAddressed ||
    isVerb(condition.verb, 'rout', 'fight') ||
    condition.words.some(({ lexeme }) => lexeme.state === 'routing');
  const isCharged = isVerb(condition.verb, 'charge', 'attack') && condition.verb?.lexeme.form === 'ed';
  const isBareKind = subject?.determiner === null && subject.words.every(({ lexeme }) => lexeme.kind ?? lexeme.code);
  if (context.party && context.party.reach !== 'army' && (isOtherUnit || isBareKind) && !isAnyUnit && !isCharged)
    return null;
  const found = pronounOf(subject) ? 'thing' : references.resolve(condition.subjects, false);
  return typeof found === 'string' || found.units.every(({ role }) => role === 'general') ? null : found;
}

/** In "I'll send the Gauls left" and "On the right are the Gauls", the units come after the verb. */
export function fromObject(
  clause: Clause,
  subject: Party | Other,
  isOrdered: boolean,
  { references }: Scene,
): Party | null {
  const isSending = isVerb(clause.verb, 'send');
  const isGeneral =
    typeof subject !== 'string' && subject.units.length > 0 && subject.units.every(({ role }) => role === 'general');
  if (
    typeof subject === 'string' ? subject === 'enemy' || (subject === 'thing' && isOrdered) : !(isGeneral && isSending)
  )
    return null;
  const isPlacing =
    !clause.verb ||
    isSending ||
    isVerb(clause.verb, 'remark', 'deploy', 'move', 'leave', 'enter', 'withdraw', 'hide', 'stay');
  const nouns = isPlacing
    ? clause.objects
    : clause.phrases.flatMap(({ relation, nouns }) => (relation === 'with' ? nouns : []));
  if (nouns.length === 0) return null;
  const isPointed = isSending || nouns[0]?.words[0]?.key === 'them' || nouns[0]?.determiner === 'all';
  const found = isPointed
    ? references.resolve(nouns, isSending && (nouns[0]?.determiner === 'my' || nouns[0]?.determiner === 'the'))
    : partyOf(references.friendsIn(nouns, false));
  if (typeof found === 'string' || (found.units.length === 0 && !isSending)) return null;
  // "The left wing consists of..."
  if (clause.subjects.some(({ words }) => words.some(isGroupWord))) {
    references.groups.push({ stems: clause.subjects.flatMap(wordsOf).flatMap(stemsOf), units: found.units });
  }
  return found;
}

/** "If LC are charged, evade", "anything charging our foot: stand": the order is to whoever is charged. */
export function fromVictim(
  { conditions: [condition] }: Step,
  { references, context, isAwaitingVerb, other }: Scene,
): Party | null {
  const [clause] = condition?.clauses ?? [];
  if (
    !clause ||
    condition?.isTrailing ||
    isAwaitingVerb ||
    other ||
    !isVerb(clause.verb, 'charge', 'shoot') ||
    (context.isAddressed && context.party?.reach === 'unit')
  )
    return null;
  const victims =
    clause.verb?.lexeme.form === 'ed'
      ? clause.subjects
      : clause.objects.filter(({ determiner }) => determiner === 'my');
  const found = victims.length > 0 && !pronounOf(victims[0]) ? references.resolve(victims, false) : 'thing';
  return typeof found === 'string' ? null : found;
}

/** "Put the Gauls on the ridge", "that leaves the slingers": the writer moves his units like pieces. */
export function fromImperative(
  { verb, objects, auxiliaries }: Clause,
  { references, made, context }: Scene,
): Party | null {
  const isPlacing =
    (!verb && auxiliaries[0] === 'have') ||
    isVerb(verb, 'deploy', 'send', 'hide') ||
    (isVerb(verb, 'move') &&
      verb?.lexeme.form === 'plain' &&
      !objects.some(({ words }) => isNoun(words.at(-1), 'place', 'cover', 'wood', 'side')) &&
      !/join|pass|flank|lead/.test(verb?.key ?? '')) ||
    /^(?:use|bring|take|throw|scatter|leave|have)$/.test(verb?.lexeme.lemma ?? '');
  const isOpening = made.length === 0 && !(context.isAddressed && context.party?.reach === 'unit');
  if (
    !isPlacing ||
    !(isOpening || isVerb(verb, 'send')) ||
    !objects.some(isNamed) ||
    /level|pace|station/.test(verb?.key ?? '')
  )
    return null;
  const units = references.friendsIn(objects, false);
  return units.length > 0 ? partyOf(units) : null;
}
