/** Reads a condition: what must happen, to whom, and in which situations that is so. */
import type { Opener } from '../../../grammar/vocabulary.ts';
import { isAmong } from '../../rulebooks/troops.ts';
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { looksLikeLabel } from '../../syntax/names.ts';
import { contains } from '../../syntax/span.ts';
import { ALWAYS, allOf, casesOf, kindOf, not, UNKNOWN } from './cases.ts';
import type { Condition } from './condition-bounds.ts';
import type { Cases, Trigger, Unit } from './model.ts';
import { isEnemy, isNoun, isVerb, isVerbless, pronounOf, wordsIn } from './phrases.ts';
import { placesOf } from './places.ts';
import type { References } from './references.ts';
import { readSignal, speaksOfSignal } from './signals.ts';
import type { Step } from './steps.ts';
import { isCodeWord, makeTrigger, signalTrigger } from './triggers.ts';
import { typesOf } from './units.ts';

/** A condition taken apart. */
interface Happening {
  opener: Opener;
  clauses: Clause[];
  first: Clause;
  words: Word[];
  verb: Word | null;
  isPassive: boolean;
  /** Who does it or suffers it: the enemy, other friends, or the units addressed. */
  actor: 'foe' | 'friend' | 'own';
  /** The army's units that its subject names. */
  friends: Unit[];
}

/** "On arrival", "when in position", "once in reach": these come of the unit's own march. */
const ARRIVED =
  /^(?:arrival|completion|there|in position|in place|range|reach|ready|across|level|level with|bowshot|through|over|contact|done)$/;

/** `own` are the units that the order addresses. */
export function readCondition(condition: Condition, own: Unit[], references: References): Trigger {
  const { opener, clauses } = condition;
  const words = wordsIn(clauses);
  if (speaksOfSignal(words) || isCodeWord(clauses[0])) return signalTrigger(readSignal(words, false), opener);
  if (isImpossible(words, opener)) return makeTrigger('event', opener, words, not(ALWAYS));
  if (words.some(({ turns }) => turns)) return makeTrigger('turn', opener, words);

  const happening = happeningOf(condition, words, own, references);
  if (isBeingCharged(happening)) return makeTrigger('charged', opener, words, chargersIn(happening));
  if (happening.actor === 'friend')
    return Object.assign(makeTrigger('friend', opener, words), { awaited: awaitedOf(happening, references) });
  if (isArrival(happening)) {
    const places = clauses.flatMap((clause) => placesOf(clause)).flatMap(({ key, isKnown }) => (isKnown ? key : []));
    return Object.assign(makeTrigger('arrival', opener, words), { awaited: { units: [], deed: 'move', places } });
  }
  const cases = enemyCases(happening, condition.isTrailing);
  return cases ? makeTrigger('enemy', opener, words, cases) : makeTrigger('event', opener, words);
}

/** "If itself mounted" and "unless they are light infantry" choose among the units addressed, and are no triggers. */
export function ownKinds({ clause, conditions }: Step, addressed: Unit[]): { units: Unit[]; conditions: Condition[] } {
  const choosing = addressed.length > 1 && clause.objects.length === 0 ? conditions.filter(isOnOwnKind) : [];
  if (choosing.length === 0) return { units: addressed, conditions };
  const isChosen = ({ type }: Unit): boolean =>
    choosing.every(
      ({ opener, clauses: [{ words }] }) =>
        words.some(({ lexeme }) => isAmong(type, typesOf(lexeme) ?? [])) !== (opener === 'unless'),
    );
  return {
    units: addressed.filter(isChosen),
    conditions: conditions.filter((condition) => !choosing.includes(condition)),
  };
}

function isOnOwnKind({ clauses: [{ words }] }: Condition): boolean {
  const isSelf = ({ tag, lexeme, key }: Word): boolean =>
    tag === 'Pronoun' && lexeme.pronoun === 'they' && (key !== 'it' || words[0]?.lexeme.opener === 'unless');
  const isKind = ({ lexeme }: Word): boolean => typesOf(lexeme) !== null;
  const isPlain = words.every(
    (word) =>
      isSelf(word) || isKind(word) || ['Opener', 'Auxiliary', 'Adverb', 'Link', 'Determiner'].includes(word.tag),
  );
  return (
    isPlain &&
    words.some(isKind) &&
    words.some((word) => isSelf(word) || ['on foot', 'mounted', 'light'].includes(word.key))
  );
}

function happeningOf({ opener, clauses }: Condition, words: Word[], own: Unit[], references: References): Happening {
  const [first] = clauses;
  const [subject] = first.subjects;
  const verb = clauses.find((clause) => clause.verb)?.verb ?? null;
  const isPassive =
    verb?.lexeme.form === 'ed' &&
    !first.auxiliaries.includes('have') &&
    (first.objects.length === 0 || first.phrases[0]?.relation === 'by');
  // In "if cavalry are charged" the cavalry are the writer's own; in "if cavalry charge", the enemy's.
  const isOwnKind =
    subject !== undefined &&
    isPassive &&
    isBlow(verb) &&
    first.auxiliaries.includes('be') &&
    !isEnemy(subject) &&
    isKindOnly(subject);
  const isFoe = subject !== undefined && !isOwnKind && isEnemySubject(subject);
  let friends: Unit[] = [];
  if (/^(?:these|those|the latter)$/.test(subject?.words[0]?.key ?? '') && isMove(verb))
    friends = references.lastOther(own);
  else if (subject && !isFoe)
    friends = references.friendsIn(
      first.subjects,
      first.verb !== null && (subject.determiner !== null || subject.words.every(looksLikeLabel)),
    );
  const actor = isFoe ? 'foe' : isOwnKind || friends.every((unit) => own.includes(unit)) ? 'own' : 'friend';
  return { opener, clauses, first, words, verb, isPassive, actor, friends };
}

function isBlow(verb: Word | null): boolean {
  return isVerb(verb, 'charge', 'attack', 'assault');
}

function isMove(verb: Word | null): boolean {
  return isVerb(verb, 'move', 'enter', 'arrive', 'leave', 'withdraw', 'follow', 'deploy');
}

function isKindOnly({ determiner, words }: Noun): boolean {
  return (
    determiner !== 'the' &&
    determiner !== 'my' &&
    determiner !== 'this' &&
    words.every((word) => kindOf(word) ?? !word.named)
  );
}

/** "Cavalry", "any elephants" and "his horse" are the enemy's; "the cavalry" may be the writer's own. */
function isEnemySubject(noun: Noun): boolean {
  if (isEnemy(noun) || noun.determiner === 'his' || noun.determiner === 'their') return true;
  const pronoun = pronounOf(noun);
  return pronoun
    ? pronoun === 'anyone' || pronoun === 'he'
    : isKindOnly(noun) && noun.determiner !== 'all' && noun.words.some(kindOf);
}

/** "If charged", "if cavalry attack them", "unless by elephants", "should anyone come at them". */
function isBeingCharged({ first, words, verb, isPassive, actor }: Happening): boolean {
  const isUs = (noun: Noun | undefined): boolean => /^(?:it|us|them|you)$/.test(noun?.words[0]?.key ?? '');
  if (!verb && first.phrases[0]?.relation === 'by' && words.some((word) => kindOf(word) ?? word.tag === 'Pronoun'))
    return true;
  if (isBlow(verb)) {
    const [subject] = first.subjects;
    return isPassive
      ? actor === 'own'
      : actor === 'foe' || !subject || (isUs(first.objects[0]) && subject.words[0]?.key !== 'they');
  }
  const comesAtUs =
    isVerb(verb, 'move') &&
    first.phrases.some(({ relation, nouns }) => (relation === 'at' || relation === 'towards') && isUs(nouns[0]));
  return comesAtUs || words.some((word) => word.tag === 'Noun' && isVerb(word, 'charge'));
}

function chargersIn(happening: Happening): Cases {
  const victims = happening.isPassive ? happening.first.subjects : happening.first.objects;
  return describedBy(
    happening,
    (word) => word.lexeme.facing !== undefined || !victims.some((noun) => contains(noun, word)),
  );
}

/** The situations that the kept words describe, leaving out the army's own units. */
function describedBy(
  { opener, clauses, first, words, actor, friends }: Happening,
  isKept: (word: Word) => boolean = () => true,
): Cases {
  const isOwnSubject = (word: Word): boolean =>
    actor === 'own' && friends.length > 0 && first.subjects.some((noun) => contains(noun, word));
  const isLandmark = (word: Word): boolean =>
    word.named !== null &&
    clauses.some(({ phrases }) =>
      phrases.some((phrase) => (phrase.relation === 'beside' || phrase.relation === 'of') && contains(phrase, word)),
    );
  const cases = casesOf(words.filter((word) => isKept(word) && !isOwnSubject(word) && !isLandmark(word)));
  if (opener !== 'unless') return cases;
  return cases === ALWAYS ? UNKNOWN : not(cases);
}

function awaitedOf(
  { clauses, words, verb, isPassive, friends }: Happening,
  { antecedents }: References,
): Trigger['awaited'] {
  const isAttack = isBlow(verb) && (!isPassive || verb?.lexeme.lemma === 'engage');
  const isMoving = verb?.lexeme.verb
    ? isMove(verb) || /^do(?: so)?$/.test(verb.lexeme.lemma ?? '')
    : !words.some(({ lexeme }) => lexeme.state);
  if (!isAttack && !isMoving) return null;
  const places = clauses.flatMap((clause) => placesOf(clause, antecedents.ground)).map(({ key }) => key);
  return { units: friends, deed: isAttack ? 'attack' : 'move', places };
}

function isArrival({ opener, first, words, verb, actor, friends }: Happening): boolean {
  if (
    actor === 'foe' ||
    opener === 'if' ||
    opener === 'unless' ||
    opener === 'whenever' ||
    words.some(({ lexeme }) => lexeme.state)
  )
    return false;
  const [subject] = first.subjects;
  if (subject && !isVerbless(first) && pronounOf(subject) !== 'they' && friends.length === 0) return false;
  const isFinished = isVerb(verb, 'win') && verb?.lexeme.lemma !== 'win';
  const isPlaced =
    !verb &&
    (placesOf(first).some(({ isKnown }) => isKnown) ||
      ['into', 'at', 'beside', 'around'].includes(first.phrases[0]?.relation ?? ''));
  return isMove(verb) || isFinished || isPlaced || words.some(({ key }) => ARRIVED.test(key));
}

/** The situations that a condition on the enemy allows; null if it is not about the enemy. */
function enemyCases(happening: Happening, isTrailing: boolean): Cases | null {
  const { first, words, verb, actor, friends } = happening;
  const isMet = (word: Word): boolean =>
    friends.length === 0 || first.objects.some((noun) => noun.determiner !== 'the' && noun.words.includes(word));
  const namesEnemy =
    actor === 'foe' ||
    words.some((word) => isNoun(word, 'enemy') || (word.tag === 'Noun' && kindOf(word) && isMet(word)));
  const hasDistance = words.some(({ paces }) => paces !== null);
  const isAnyone = words.every(({ tag }) => tag === 'Pronoun' || tag === 'Determiner');
  if (!namesEnemy && !hasDistance && !isAnyone && !words.some(({ lexeme }) => lexeme.facing ?? lexeme.state))
    return null;
  // "If disordered, retire" is about the unit itself; "charge them if disordered", about the enemy.
  if (!namesEnemy && (friends.length > 0 || !(isTrailing || hasDistance || isAnyone))) return UNKNOWN;
  const isMerelyThere =
    !verb || verb.lexeme.state !== undefined || isVerb(verb, 'appear', 'move', 'arrive', 'deploy', 'stand', 'make');
  return allOf(describedBy(happening), isMerelyThere ? ALWAYS : UNKNOWN);
}

/** "Once the battle is over", "under 10 figures and over 20". Impossible distances are the analysis's business. */
function isImpossible(words: Word[], opener: Opener): boolean {
  const has = (pattern: RegExp): boolean => words.some(({ key }) => pattern.test(key));
  if (opener === 'when' && has(/^(?:battle|game)$/) && has(/^(?:ended|ends|over|finished|finishes)$/)) return true;
  let [below, above] = [Infinity, -Infinity];
  for (const [at, { lexeme, key }] of words.entries()) {
    const next = words[at + (words[at + 1]?.key === 'of' ? 2 : 1)];
    const number = next?.turns?.from ?? next?.lexeme.number;
    if (number === undefined) continue;
    if (next?.turns ? key === 'before' : lexeme.bound === 'nearer' || key === 'less') below = number;
    if (next?.turns ? key === 'after' : lexeme.bound === 'farther' || key === 'more') above = number;
  }
  return above >= below && !words.some(({ lexeme }) => lexeme.link === 'or');
}
