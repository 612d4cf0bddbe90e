/** Finds what a clause tells its units to do, through light verbs, nouns and figures of speech. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import type { Clause, Word } from '../../syntax/ast.ts';
import { english } from '../../syntax/english.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { hasAdverb, isEnemy, isNoun, isVerb, nounsOf, pronounOf } from './phrases.ts';

export interface Deed {
  deed: VerbSense;
  /** The word that names it. A bare place ("to the ford") has none. */
  word: Word | null;
}

// biome-ignore format: a table
const ORDERS = new Set<VerbSense | undefined>([
  'attack', 'hold', 'skirmish', 'charge', 'countercharge', 'stand', 'evade', 'support', 'assault', 'fight', 'shoot', 'pursue',
  'followUp', 'move', 'enter', 'withdraw', 'stay', 'hide', 'deploy', 'rally', 'receive', 'avoid', 'leave', 'follow', 'conform',
]);
/** Verbs that take their meaning from their object, besides those of the sense `make`. */
const LIGHT = new Set([
  'start',
  'begin',
  'mount',
  'pick',
  'take',
  'do',
  'perform',
  'execute',
  'carry out',
  'play',
  'confine',
  'limit',
  'restrict',
]);

const OPEN_ENDED = /^(?:\w+ )?(?:what|where|whither|however|whichever|(?:every|each|any) move|as |just as)/;

export function deedOf(clause: Clause): Deed | null {
  const { verb } = clause;
  const support = isActionWord(verb ?? undefined) ? null : supportIn(clause);
  if (support || !verb) return support;
  if (isCopying(clause)) return { deed: 'conform', word: verb };
  const named = namedDeed(clause, verb);
  if (named) return named;
  const deed = figurativeSense(clause, verb) ?? verb.lexeme.verb ?? verb.lexeme.deed;
  if (!deed || !ORDERS.has(deed) || isOne(clause)) return null;
  // The past and the passive describe; "will be dragged forward" still orders.
  const isOrdering =
    verb.lexeme.form !== 'ed' || clause.auxiliaries.some((each) => each === 'must' || each === 'may' || each === 'to');
  const isSuffered =
    (verb.lexeme.form === 'ed' || (clause.auxiliaries.at(-1) === 'be' && verb.lexeme.form === 'plain')) &&
    (deed === 'fight' || deed === 'assault') &&
    clause.subjects.length === 0 &&
    clause.phrases[0]?.relation !== 'by';
  return isOrdering && !isSuffered ? { deed, word: verb } : null;
}

/** "In support of", "to the aid of". */
export function supportIn({ words }: Clause): Deed | null {
  const isGoverned = (at: number): boolean =>
    words[at - 1]?.tag === 'Preposition' || words[at - 2]?.tag === 'Preposition' || words[at - 2]?.key === 'be';
  const word = words.find(
    ({ tag, lexeme, named }, at) =>
      tag === 'Noun' && (lexeme.verb ?? lexeme.deed) === 'support' && !named && isGoverned(at),
  );
  return word ? { deed: 'support', word } : null;
}

/** "...and never start *one* with foot": the deed is that of the clause before. */
export function isOne({ verb, objects: [object] }: Clause): boolean {
  return (
    (isVerb(verb, 'make') || LIGHT.has(verb?.lexeme.lemma ?? '')) &&
    object?.words.length === 1 &&
    object.words[0]?.key === 'one'
  );
}

/** "Declare a charge", "give support", "take the charge". */
function namedDeed(clause: Clause, verb: Word): Deed | null {
  if (!isVerb(verb, 'make') && !LIGHT.has(verb.lexeme.lemma ?? '')) return null;
  const nouns = isVerb(verb, 'make') ? nounsOf(clause).filter(({ start }) => start > verb.start) : clause.objects;
  const isDeed = ({ lexeme, named }: Word): boolean =>
    !named &&
    ORDERS.has(lexeme.verb ?? lexeme.deed) &&
    (!lexeme.noun || lexeme.verb === 'fight' || lexeme.verb === 'assault');
  const word = nouns.map(({ words }) => words.findLast(isDeed)).find(Boolean);
  if (!word) return null;
  if (verb.lexeme.lemma === 'take') return isVerb(word, 'charge', 'attack') ? { deed: 'receive', word: verb } : null;
  return { deed: (word.lexeme.verb ?? word.lexeme.deed) as VerbSense, word };
}

/** Verbs whose sense turns on what follows them. */
function figurativeSense(clause: Clause, verb: Word): VerbSense | undefined {
  const { objects, phrases, words } = clause;
  const { lemma, verb: sense } = verb.lexeme;
  const isOverGround =
    objects.length > 0 && objects.every((noun) => isNoun(noun.words.at(-1), 'place', 'cover', 'wood', 'marsh'));
  const isAtEnemy = objects.some(isEnemy);
  const after = phrases.find(({ preposition }) => preposition.key === 'after')?.nouns[0];
  if (
    (sense === 'move' || sense === 'follow') &&
    after &&
    (isEnemy(after) || (pronounOf(after) && clause.auxiliaries.includes('not')))
  )
    return 'pursue';
  if (sense === 'follow' && objects.some((noun) => isEnemy(noun) || noun.words.some(({ lexeme }) => lexeme.state)))
    return 'pursue';
  if (lemma === 'back up' && (objects.length === 0 || isOverGround))
    return phrases.length > 0 || isOverGround ? 'withdraw' : undefined;
  if (lemma === 'take' && words.some(({ key }) => key === 'halt' || key === 'standing')) return 'receive';
  if (sense === 'assault' && isOverGround && lemma?.endsWith(' into')) return 'enter';
  if (
    lemma?.endsWith(' down') &&
    sense === 'assault' &&
    !isAtEnemy &&
    (isOverGround || isNoun(objects[0]?.words.at(-1), 'side', 'edge') || objects.length === 0)
  )
    return 'move';
  if (objects[0]?.words[0]?.key === 'me' && sense === 'fight') return 'remark';
  if (sense === 'fight' && objects.length === 0 && /^(?:drive|push|sweep|draw|roll|cut|break|burst) /.test(lemma ?? ''))
    return 'move';
  if (lemma === 'give' && words.some(({ key }) => key === 'ground')) return 'withdraw';
  // "Slow but thorough"
  if (
    sense === 'fight' &&
    objects.length === 0 &&
    /^(?:slow|clear|check|bar|fix|counter|mask|trap|burn|sack|hammer|sting|hunt|stall)$/.test(lemma ?? '')
  )
    return 'remark';
  if (
    isAtEnemy &&
    /^(?:occupy|stop|halt|prevent|keep|bother|beat|rout)$/.test(lemma ?? '') &&
    objects.every((noun) => isNoun(noun.words.at(-1), 'enemy', 'unit') || noun.words.at(-1)?.lexeme.kind)
  )
    return lemma === 'keep' && !clause.adverbs.some(({ key }) => /off|away|back|out/.test(key)) ? undefined : 'fight';
  if (lemma === 'break' && objects.length > 0) return 'fight';
  if (sense === 'arrive' || (sense === 'followUp' && isOverGround)) return 'move';
  if (lemma === 'cover' && objects.length === 0 && words.some(({ paces }) => paces !== null)) return 'move';
  if (lemma === 'take' && isAtEnemy && objects.every((noun) => !isNoun(noun.words.at(-1), 'place', 'cover', 'baggage')))
    return 'assault';
  // Troops who may never come near the enemy may never charge him.
  const isKeptAway =
    clause.auxiliaries.includes('not') &&
    phrases.some(({ relation }) => relation === 'nearer') &&
    words.some((word) => isNoun(word, 'enemy'));
  if (sense === 'move' && isKeptAway) return 'assault';
  return verb.unknown && isWayOfGoing(clause, verb) ? 'move' : undefined;
}

/** English has more verbs of motion than any list: one that leads to a place and acts on nothing is a move. */
function isWayOfGoing(clause: Clause, verb: Word): boolean {
  const actsOnNothing = clause.objects.every((noun) => /sel(?:f|ves)$|^way$/.test(noun.words.at(-1)?.key ?? ''));
  const isDirected = ['to', 'towards', 'through', 'along', 'around', 'into', 'beside'];
  const leadsSomewhere =
    hasAdverb(clause, 'forward') ||
    hasAdverb(clause, 'back') ||
    clause.phrases.some(
      ({ relation, nouns }) =>
        isDirected.includes(relation) &&
        nouns.some((noun) => isNoun(noun.words.at(-1), 'place', 'cover', 'wood', 'marsh', 'side', 'edge', 'open')),
    );
  return actsOnNothing && leadsSomewhere && english(verb.key) === 'verb';
}

/** "Whatever the king does, they do", "where he goes they go": the clause echoes another's verb. */
export function echoedDeed(clause: Clause, clauses: Clause[]): Deed | null {
  const lemma = clause.verb?.lexeme.lemma ?? '';
  if (!['do', 'make', 'go', 'move'].includes(lemma) || clause.phrases.length > 0 || clause.opener) return null;
  const opensEcho = ({ words }: Clause): boolean =>
    OPEN_ENDED.test(
      words
        .slice(0, 3)
        .map(({ key }) => key)
        .join(' '),
    );
  const at = clauses.indexOf(clause);
  const isEchoed = (other: Clause | undefined): boolean =>
    other?.verb?.lexeme.lemma === lemma &&
    other.subjects.length > 0 &&
    (opensEcho(other) || (other === clauses[at + 1] && /^what/.test(clause.words.at(-1)?.key ?? '')));
  // "Go where they like" echoes nobody, and "What do they do?" orders nothing.
  const isOthers = (other: Clause | undefined): boolean =>
    pronounOf(other?.subjects.at(-1)) !== 'they' ||
    (other === clauses[at + 1] && clause.subjects.length === 0 && lemma === 'do');
  const model = [clauses[at + 1], clauses[at - 1], clauses[at - 2]].find(
    (other) => isEchoed(other) && isOthers(other) && pronounOf(other?.subjects.at(-1)) !== 'anyone',
  );
  return model && !opensEcho(clause) ? { deed: 'conform', word: clause.verb } : null;
}

/** "Move exactly as he moves", "do whatever he does", "follow his every move". */
function isCopying(clause: Clause): boolean {
  const { verb, words } = clause;
  if (!isVerb(verb, 'move', 'perform', 'follow', 'make')) return false;
  const next = words[words.indexOf(verb as Word) + 1];
  if (verb?.lexeme.lemma === 'do' && (next?.key === 'whatever' || next?.key === 'everything'))
    return !words.some(({ lexeme }) => lexeme.manner);
  if (
    !isVerb(verb, 'move') &&
    words.some(({ key }, at) => key === 'the same' && /^move/.test(words[at + 1]?.key ?? ''))
  )
    return true;
  const isMoving = isVerb(verb, 'move');
  const isEveryMove = words.some(
    ({ key }, at) => key === 'every move' || (key === 'every' && words[at + 1]?.key === 'movement'),
  );
  const isExact =
    hasAdverb(clause, 'exactly') &&
    !words.some(
      ({ paces, lexeme, start }) => start > (verb?.start ?? 0) && (paces !== null || lexeme.number !== undefined),
    );
  const isCompared = words.at(-1)?.lexeme.adverb === 'exactly' || words.some(({ key }) => key === 'as');
  return isMoving ? isExact && isCompared : isExact || isEveryMove;
}
