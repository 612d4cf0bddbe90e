/** The signs that words near a profile are something other than a roster entry: prose, or an order. */
import type { Lexeme } from '../../../grammar/vocabulary.ts';
import type { Word } from '../ast.ts';
import { describesTroops, isCount, isNameWord, isOrderVerb, isPartWord, namesTroops } from '../profiles.ts';

type Senses = Set<string | undefined>;

/** Prepositions that add a remark ("with the standard") rather than a place. */
const REMARKING: Senses = new Set(['with', 'by', 'of', 'as']);
const GROUND: Senses = new Set(['side', 'place', 'cover', 'wood', 'marsh', 'open', 'edge', 'table', 'enemy']);
const CONDITIONS: Senses = new Set(['if', 'when', 'until']);
const RESTATING = new Set(['they', 'you', 'that', 'himself', 'herself']);
const OTHER_TOPICS: Senses = new Set(['target', 'signal', 'standing', 'notes', 'time', 'enemy']);

/** A word of the sections that name troops without listing them. */
export function isOtherTopic({ lexeme }: Word): boolean {
  return OTHER_TOPICS.has(lexeme.noun);
}

/** A word that shows a stretch to be prose, not the head of a roster line. */
export function isProse({ lexeme, key }: Word, at: number, words: Word[]): boolean {
  if (key === 'i') return Boolean(words[at + 1]?.lexeme.auxiliary ?? words[at + 1]?.lexeme.verb);
  if (key === 'as for') return true;
  if (key === 'himself' || key === 'herself') return false;
  if (key.length === 1 || key === 'as' || lexeme.noun || lexeme.kind) return false;
  // "Next the Retainers", as against "Men of the Hills" and "Charles the Bold".
  if (lexeme.determiner) return at > 0 && (introduces(words[at - 1] as Word) || followsWhereabouts(words, at));
  const isTelling = (lexeme.verb === 'remark' && lexeme.form !== 'ed') || lexeme.lemma === 'bring';
  return isTelling || Boolean(lexeme.pronoun ?? lexeme.auxiliary ?? lexeme.opener);
}

/** "Up front, the Elephants" */
function followsWhereabouts(words: Word[], at: number): boolean {
  return words[at - 1]?.key === ',' && isWay(words[0] as Word);
}

function introduces({ mark, key, lexeme: { verb, adverb, noun, link, preposition } }: Word): boolean {
  if (mark || key.length === 1) return false;
  if (preposition) return !REMARKING.has(preposition) && preposition !== 'into';
  return Boolean(verb ?? adverb) || noun === 'nearest' || link === 'then';
}

/** What stands between a name and its description in "Gauls, *you are* 24 MI" or "the Gauls, *that's* 24 MI". */
export function isCopula({ key, lexeme }: Word): boolean {
  return lexeme.auxiliary === 'be' || RESTATING.has(key);
}

export function holdsOrder(words: Word[]): boolean {
  return words.some((_, at) => startsOrder(words, at));
}

/** Whether an order, or part of one, begins at `at`. */
export function startsOrder(words: Word[], at: number): boolean {
  const before = at > 0 ? words[at - 1] : undefined;
  const [word, next] = [words[at] as Word, words[at + 1]];
  if (word.mark) return false;
  if (word.key === 'stand' && isCount(before) && (!next || next.mark)) return false;
  // "Support Archers" is a name.
  if (isOrderVerb(word)) return before !== undefined || !isNameWord(next);
  if (belongsToOrders(word) || (word.lexeme.auxiliary === 'be' && next?.key === 'to')) return true;
  // "..., guard the camp", "..., obliterate the enemy"
  if (isDoing(word.lexeme) || (word.unknown && before?.mark)) {
    if (next && next.key.length > 1 && (next.lexeme.determiner || next.lexeme.noun === 'enemy')) return true;
  }
  return before?.mark === true && opensInstruction(word, before);
}

function isDoing({ verb, form }: Lexeme): boolean {
  return verb !== undefined && verb !== 'remark' && form !== 'ed';
}

function belongsToOrders({ lexeme: { auxiliary, manner, deed }, paces, turns }: Word): boolean {
  return auxiliary === 'must' || auxiliary === 'may' || manner === 'vague' || Boolean(deed ?? paces ?? turns);
}

/** Whether the first word after a mark opens a condition, a deed or, in a column of its own, a route. */
function opensInstruction(word: Word, mark: Word): boolean {
  const { opener, noun } = word.lexeme;
  if (describesTroops(word) && word.key !== 'at') return false;
  if (CONDITIONS.has(opener) || noun === 'target' || noun === 'signal') return true;
  const isAlsoNoun = namesTroops(word) || noun === 'bodyguard' || noun === 'group' || GROUND.has(noun);
  return (isDoing(word.lexeme) && !isAlsoNoun) || (isColumnEnd(mark) && isWay(word));
}

export function isColumnEnd(word: Word | undefined): boolean {
  return word?.key === '-' || word?.key === '|';
}

/** "On the hill" or "left flank": a remark in a bare roster, but a movement where orders follow. */
export function startsPlace(word: Word): boolean {
  if (describesTroops(word) && word.key !== 'at') return false;
  return isWay(word) || (GROUND.has(word.lexeme.noun) && !isPartWord(word));
}

function isWay({ lexeme: { preposition, adverb } }: Word): boolean {
  return (preposition !== undefined && !REMARKING.has(preposition)) || adverb === 'forward' || adverb === 'back';
}
