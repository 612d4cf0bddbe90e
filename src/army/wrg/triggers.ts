/** Reads a condition: what must happen, to whom, and in which situations that is so. */
import type { Opener } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Phrase, Word } from '../../syntax/ast.ts';
import { looksLikeLabel, stemsOf } from '../../syntax/names.ts';
import { contains } from '../../syntax/span.ts';
import { ALWAYS, allOf, casesOf, kindOf, not, UNKNOWN } from './cases.ts';
import type { Signal, Trigger, Unit } from './model.ts';
import { placesOf } from './places.ts';
import { isEnemy, isSignalName, isVerb, wordsIn } from './phrases.ts';
import type { References } from './references.ts';
import { readSignal, speaksOfSignal } from './signals.ts';
import type { Condition, Step } from './steps.ts';
import { typesOf } from './units.ts';
import { isAmong } from '../../rulebooks/troops.ts';

const BLOWS = new Set(['charge', 'attack', 'assault']);
const MOVES = new Set(['move', 'enter', 'arrive', 'leave', 'withdraw', 'follow', 'deploy']);
/** "On arrival", "when in position", "once in reach": these come of the unit's own march. */
const ARRIVED = new Set([
  'arrival',
  'completion',
  'there',
  'in position',
  'in place',
  'range',
  'reach',
  'ready',
  'across',
  'level',
  'level with',
  'bowshot',
  'through',
  'over',
  'contact',
]);

export function makeTrigger(kind: Trigger['kind'], opener: Opener, words: Word[]): Trigger {
  return {
    kind,
    opener,
    start: words[0]?.start ?? 0,
    end: words.at(-1)?.end ?? 0,
    cases: kind === 'arrival' ? ALWAYS : UNKNOWN,
    signal: null,
    turns: words.find(({ turns }) => turns)?.turns ?? null,
    awaited: null,
    key: words
      .flatMap((word) =>
        word.tag === 'Verb'
          ? (word.lexeme.lemma ?? word.key)
          : word.tag === 'Noun' || word.paces || word.lexeme.pronoun === 'rest'
            ? [...stemsOf(word), word.paces ?? '']
            : word.lexeme.auxiliary === 'not'
              ? 'not'
              : [],
      )
      .join(' '),
  };
}

export function signalTrigger(signal: Signal, opener: Opener = 'when'): Trigger {
  return { ...makeTrigger('signal', opener, []), start: signal.start, end: signal.end, signal };
}

/** "If itself mounted" and "unless they are light infantry" choose among the units addressed, and are no triggers. */
export function ownKinds({ clause, conditions }: Step, units: Unit[]): { units: Unit[]; conditions: Condition[] } {
  const others = conditions.filter(({ opener, clauses: [first] }) => {
    const nouns = first?.words.filter(({ tag }) => tag === 'Noun') ?? [];
    const isSelf = first?.words.every(({ tag, lexeme, key }) => tag !== 'Verb' && tag !== 'Preposition' && (tag !== 'Pronoun' || (lexeme.pronoun === 'they' && (key !== 'it' || opener === 'unless'))));
    const isMarked = first?.words.some(({ tag, key }) => tag === 'Pronoun' || ['on foot', 'mounted', 'light'].includes(key));
    if (!isSelf || !isMarked || units.length < 2 || clause.objects.length > 0 || nouns.length === 0 || !nouns.every(({ lexeme }) => typesOf(lexeme))) return true;
    const types = nouns.flatMap(({ lexeme }) => typesOf(lexeme) ?? []);
    units = units.filter(({ type }) => isAmong(type, types) !== (opener === 'unless'));
    return false;
  });
  return { units, conditions: others };
}

/** `own` are the units that the order addresses. */
export function readCondition({ opener, clauses, isTrailing }: Condition, own: Unit[], references: References): Trigger {
  const words = wordsIn(clauses);
  const first = clauses[0] as Clause;
  if (speaksOfSignal(words) || isCodeWord(first.phrases[0], first))
    return signalTrigger(readSignal(words, false), opener);
  const trigger = (kind: Trigger['kind']): Trigger => makeTrigger(kind, opener, words);
  const isAfterPlay = opener === 'when' && words.some(({ key }) => key === 'battle' || key === 'game') && words.some(({ key }) => /^(?:ended|ends|over|finished|finishes)$/.test(key));
  if (isAfterPlay || isSelfDefeating(words)) return { ...trigger('event'), cases: not(ALWAYS) };
  if (words.some(({ turns }) => turns)) return trigger('turn');

  const [subject] = first.subjects;
  const verb = clauses.find((clause) => clause.verb)?.verb?.lexeme;
  const isVictim = BLOWS.has(verb?.verb ?? '') && verb?.form === 'ed' && first.auxiliaries.includes('be') && subject !== undefined && subject.determiner !== 'the' && !isEnemy(subject) && subject.words.every((word) => kindOf(word) ?? !word.named);
  const isFoe = subject !== undefined && !isVictim && isEnemySubject(subject);
  const isThose = ['these', 'those', 'the latter'].includes(subject?.words[0]?.key ?? '') && MOVES.has(verb?.verb ?? '');
  const isNamedOutright = subject !== undefined && first.verb !== null && (subject.determiner !== null || subject.words.every(looksLikeLabel));
  const friends = isThose ? references.lastOther(own) : subject && !isFoe ? references.friendsIn(first.subjects, isNamedOutright) : [];
  const isOwn = !isFoe && (friends.length === 0 || friends.every((unit) => own.includes(unit)));
  const isPassive = verb?.form === 'ed' && !first.auxiliaries.includes('have') && (first.objects.length === 0 || first.phrases[0]?.relation === 'by');
  const described = (from: Word[]): Trigger['cases'] => {
    const isLandmark = (word: Word): boolean => word.named !== null && clauses.some(({ phrases }) => phrases.some((phrase) => (phrase.relation === 'beside' || phrase.relation === 'of') && contains(phrase, word)));
    const cases = casesOf(from.filter((word) => !isLandmark(word) && !(isOwn && subject && word.start >= subject.start && word.end <= subject.end && friends.length > 0),
      ),
    );
    return opener !== 'unless' ? cases : cases === ALWAYS ? UNKNOWN : not(cases);
  };

  const comesAt =
    verb !== undefined &&
    first.phrases.some(
      ({ relation, nouns }) => (relation === 'at' || relation === 'towards') && ['them', 'it', 'you'].includes(nouns[0]?.words[0]?.key ?? '')) &&
    verb.verb === 'move';
  const isAtUs = !subject || ['it', 'us', 'them'].includes(first.objects[0]?.words[0]?.key ?? '') && subject.words[0]?.key !== 'they';
  const isBy = !verb && first.phrases[0]?.relation === 'by' && (words.some(kindOf) || words.some(({ tag }) => tag === 'Pronoun'));
  const isCharged = isBy ? true : BLOWS.has(verb?.verb ?? '')
    ? isPassive
      ? isOwn || isVictim : isFoe || isAtUs
    : comesAt || words.some(({ tag, lexeme }) => tag === 'Noun' && lexeme.verb === 'charge');
  const isOfVictim = (word: Word): boolean => (isPassive ? first.subjects : first.objects).some((noun) => contains(noun, word));
  if (isCharged) return { ...trigger('charged'), cases: described(words.filter((word) => !isOfVictim(word) || word.lexeme.facing)) };
  if (!isOwn && !isFoe) {
    const deed =
      BLOWS.has(verb?.verb ?? '') && (!isPassive || verb?.lemma === 'engage')
        ? 'attack'
        : MOVES.has(verb?.verb ?? 'move')
          ? 'move'
          : null;
    const places = clauses.flatMap((each) => placesOf(each, references.ground)).map(({ key }) => key);
    const isStateOnly = !verb && words.some(({ lexeme }) => lexeme.state);
    return { ...trigger('friend'), awaited: deed && !isStateOnly ? { units: friends, deed, places } : null };
  }
  const isThere =
    MOVES.has(verb?.verb ?? '') ||
    (verb?.verb === 'win' && verb.lemma !== 'win') ||
    words.some(({ key }) => ARRIVED.has(key)) ||
    (!verb && (placesOf(first).some(({ isKnown }) => isKnown) || ['into', 'at', 'beside', 'around'].includes(first.phrases[0]?.relation ?? ''))) || words.some(({ key }) => key === 'done');
  const isSelf = !subject || (!verb && first.auxiliaries.length === 0 && !isFoe) || subject.words[0]?.lexeme.pronoun === 'they' || friends.length > 0;
  const namesEnemy = words.some(
    (word) => word.lexeme.noun === 'enemy' || (word.tag === 'Noun' && kindOf(word) && (!friends.length || first.objects.some((noun) => noun.determiner !== 'the' && noun.words.includes(word)))),
  );
  if (
    isSelf &&
    isThere &&
    opener !== 'if' &&
    opener !== 'unless' &&
    opener !== 'whenever' &&
    !words.some(({ lexeme }) => lexeme.state)
  )
    return { ...trigger('arrival'), awaited: { units: [], deed: 'move', places: clauses.flatMap((each) => placesOf(each)).flatMap(({ key, isKnown }) => (isKnown ? key : [])) } };
  if (isFoe || namesEnemy || words.every(({ tag }) => tag === 'Pronoun' || tag === 'Determiner') || words.some(({ paces, lexeme }) => paces !== null || (lexeme.facing ?? lexeme.state))) {
    const isPlain =
      !verb || ['appear', 'move', 'arrive', 'deploy', 'stand', 'make'].includes(verb.verb ?? '') || Boolean(verb.state);
    const isOwnState = !isFoe && !namesEnemy && (friends.length > 0 || (!isTrailing && !words.some(({ paces }) => paces !== null)));
    return {
      ...trigger('enemy'),
      cases: isOwnState ? UNKNOWN : isPlain ? described(words) : allOf(described(words), UNKNOWN),
    };
  }
  return trigger('event');
}

/** "Fewer than 10 figures and more than 20", "after turn 6 and before turn 3". Distances are the analysis's business. */
function isSelfDefeating(words: Word[]): boolean {
  const limits = { nearer: Infinity, farther: -Infinity };
  for (const [at, { lexeme, key }] of words.entries()) {
    const next = words[at + (words[at + 1]?.key === 'of' ? 2 : 1)];
    const bound = next?.turns ? { before: 'nearer', after: 'farther' }[key] : (lexeme.bound ?? { less: 'nearer', more: 'farther' }[key]);
    const number = next?.turns?.from ?? next?.lexeme.number;
    if (bound === 'nearer' && number !== undefined) limits.nearer = number;
    if (bound === 'farther' && number !== undefined) limits.farther = number;
  }
  return limits.farther >= limits.nearer && !words.some(({ lexeme }) => lexeme.link === 'or');
}

/** "Cavalry", "any elephants" and "his horse" are the enemy's; "the cavalry" may be the writer's own. */
function isEnemySubject(noun: Noun): boolean {
  const [first] = noun.words;
  if (isEnemy(noun) || noun.determiner === 'his' || noun.determiner === 'their') return true;
  if (first?.tag === 'Pronoun') return first.lexeme.pronoun === 'anyone' || first.lexeme.pronoun === 'he';
  const isIndefinite =
    noun.determiner === null || noun.determiner === 'any' || noun.determiner === 'a' || noun.determiner === 'no';
  return isIndefinite && noun.words.some(kindOf) && noun.words.every((word) => kindOf(word) || !word.named);
}

/** "On BLACK": a colour or unknown word alone, at the head of an order. */
function isCodeWord(phrase: Phrase | undefined, clause: Clause): boolean {
  const [noun] = phrase?.nouns ?? [];
  const [word] = noun?.words ?? [];
  if (phrase?.preposition.key !== 'on' || phrase.start !== clause.start || noun?.determiner || !word) return false;
  return noun?.words.length === 1 && !ARRIVED.has(word.key) && (word.lexeme.noun === 'colour' || (word.unknown && !noun.of && !word.key.endsWith('ion')));
}

/** The conditions that stand inside a main clause as phrases: "on Signal A", "from turn 3", "on arrival". */
export function triggersWithin(clause: Clause): Trigger[] {
  const triggers: Trigger[] = [];
  const isWaiting = clause.verb?.lexeme.verb === 'stay';
  for (const phrase of clause.phrases) {
    const from = clause.words.indexOf(phrase.preposition);
    const isFronted = !clause.verb || phrase.start < clause.verb.start;
    const stop =
      isFronted && clause.verb
        ? Math.min(clause.verb.start, clause.subjects.find(({ start }) => start > phrase.start)?.start ?? Infinity)
        : phrase.end;
    const words = clause.words.filter(
      (word, at) => at >= from && word.end <= Math.max(stop, phrase.end) && word.tag !== 'Auxiliary',
    );
    const own = words.filter(({ end }) => end <= phrase.end);
    const { key } = phrase.preposition;
    const isDuration = key === 'for' && own.some(({ lexeme }) => lexeme.noun === 'time') && own.some(({ lexeme }) => lexeme.number !== undefined);
    if (isDuration && !own.some(({ turns }) => turns) && isVerb(clause.verb, 'hold', 'stay', 'hide', 'skirmish')) triggers.push(makeTrigger('turn', 'until', own));
    else if (own.some(({ turns }) => turns)) {
      if (phrase.relation !== 'by')
        triggers.push(makeTrigger('turn', phrase.relation === 'to' ? 'until' : 'when', own));
    } else if (
      (key === 'on' || key === 'upon' || (isFronted && (key === 'with' || key === 'from' || key === 'after')) ||
        (key === 'at' && (isFronted || own.some(({ lexeme }) => lexeme.noun === 'signal' || lexeme.number))) ||
        (key === 'for' && isWaiting)) &&
      (speaksOfSignal(own) || isCodeWord(phrase, clause))
    ) {
      triggers.push(signalTrigger(readSignal(words, false), key === 'for' ? 'until' : 'when'));
    }
  }
  const turn = clause.subjects.flatMap(({ words }) => words).find(({ turns }) => turns);
  const awaited = isWaiting ? clause.objects.flatMap(({ words }) => words) : [];
  // "Sig 1 advance and attack"
  const signalled = clause.verb ? clause.subjects.find(isSignalName) : undefined;
  if (signalled) triggers.push(signalTrigger(readSignal(signalled.words, false)));
  if (turn) triggers.push(makeTrigger('turn', 'when', [turn]));
  if (speaksOfSignal(awaited)) triggers.push(signalTrigger(readSignal(awaited, false), 'until'));
  return triggers;
}
