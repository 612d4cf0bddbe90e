/** Picks out of a sentence what it says of each general: his roll and his count of orders. */

import { CIC_BONUS } from '../../rulebooks/medieval/generals.ts';
import { isNameWord, nameIn } from './general-names.ts';
import { countOf, hasKey, hasTerm, type Token, wordsBefore } from './lines.ts';

/** After one of these a rating is one that he has not got. */
const NOT_QUITE = [
  'not',
  'missing',
  'missed',
  'than',
  'nearly',
  'almost',
  'short of',
  'hoping',
  'hoped',
  'wanted',
  'instead of',
];

/** Leaves out ratings that rate nobody: "just missing Mighty", "Mighty would have been nice", the table copied out. */
export function withoutIdleRatings(sentence: Token[]): Token[] {
  const ranged = sentence.filter(
    ({ lexeme }, at) => lexeme.rating && sentence[at - 1]?.hyphenated && countOf(sentence[at - 1]) !== null,
  );
  if (ranged.length > 1) return [];
  const isIdle = (at: number): boolean =>
    hasKey(wordsBefore(sentence, at, sentence[at - 1]?.lexeme.preposition ? 2 : 1), ...NOT_QUITE) ||
    hasKey(sentence.slice(at + 1, at + 3), 'would');
  return sentence.filter(({ lexeme }, at) => !lexeme.rating || !isIdle(at));
}

/** A general's line may go on to list his units. A line that describes troops before it rates anyone is a unit's. */
export function beforeTroops(sentence: Token[]): Token[] {
  const lastFact = sentence.findLastIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
  const code = sentence.findIndex(({ lexeme }, at) => lexeme.code && at > lastFact);
  if (code < 0) return sentence;
  if (lastFact < 0)
    return sentence.slice(
      0,
      Math.max(
        0,
        sentence.findIndex(
          ({ key, term }, at) => at < code && key === ':' && term === null && hasTerm(sentence.slice(0, at), 'cic'),
        ),
      ),
    );
  const end = sentence.findIndex(
    ({ key }, at) =>
      at > lastFact &&
      [':', ';'].includes(key) &&
      countOf(sentence[at + 1]) === null &&
      !sentence[at + 1]?.lexeme.rating,
  );
  return sentence.slice(0, end < 0 ? code : Math.min(end, code));
}

/** One part for each general of a sentence: a new one starts at the last name before a second rating or roll. */
export function partsOf(sentence: Token[]): Token[][] {
  const cuts = new Set<number>();
  let lastRating = -1;
  for (const [at, word] of sentence.entries()) {
    if (!word.lexeme.rating) continue;
    if (lastRating >= 0) cuts.add(cutBetween(sentence, lastRating, at));
    lastRating = at;
  }
  const isNewName = (at: number): boolean =>
    sentence[at]?.key === ';' && nameIn(sentence.slice(at + 1, at + 3), sentence) !== null;
  const starts = sentence.flatMap((_, at) => (at === 0 || cuts.has(at) || isNewName(at) ? [at] : []));
  return starts
    .map((start, index) => sentence.slice(start, starts[index + 1]))
    .map((part) => (part[0]?.mark ? part.slice(1) : part));
}

function cutBetween(sentence: Token[], from: number, to: number): number {
  const line = sentence.findLastIndex(({ opensLine }, at) => opensLine && at > from && at < to);
  if (line >= 0) return line;
  const name = sentence.findIndex(
    (word, at) =>
      at > from &&
      at < to &&
      (isNameWord(word, true) || isNameWord(word, false) || word.lexeme.noun === 'general') &&
      !sentence[at - 1]?.lexeme.rating,
  );
  return sentence.findLastIndex(
    ({ lexeme }, at) => at > from && at < name && lexeme.link !== undefined && lexeme.link !== 'colon',
  );
}

/** The number in "4 orders", "orders: 4" or "Mighty (4)". */
export function ordersIn(part: Token[]): Token | null {
  const isCount = (word: Token | undefined): word is Token => (countOf(word) ?? 99) < 10;
  const noun = part.findIndex(({ key }) => ['orders', 'order', 'ords', 'ord', 'budget'].includes(key));
  const isFraction = ['of', '/'].includes(part[noun - 2]?.key ?? '') && isCount(part[noun - 3]);
  if (noun > 0 && isCount(part[noun - 1]) && part[noun + 1]?.key !== ':')
    return isFraction ? null : (part[noun - 1] as Token);
  const colon =
    noun < 0 ? -1 : part.findIndex(({ key }, at) => at >= noun && at < noun + 5 && (key === ':' || key === '='));
  const after = noun < 0 ? undefined : part[(colon < 0 ? noun : colon) + 1];
  if (isCount(after)) return after;
  const rating = part.findIndex(({ lexeme }) => lexeme.rating);
  const at = rating + (part[rating + 1]?.mark ? 2 : 1);
  const isBare = isCount(part[at]) && (!part[at + 1] || [')', '|', ',', ':'].includes(part[at + 1]?.key ?? ''));
  return rating >= 0 && isBare && (countOf(part[at]) ?? 0) <= 5 ? (part[at] as Token) : null;
}

/** From the word for the roll to the end of its figures. With no such word, the figures between a name and its rating. */
export function rollIn(part: Token[], orders: Token | null): Token[] {
  const words = part.filter((word) => word !== orders);
  const roll = words.findIndex(({ term }) => term === 'roll');
  const rating = words.findIndex(({ lexeme }, at) => lexeme.rating && at > roll);
  // The figures may come first: "4 + 4 on the dice".
  const early =
    words[roll]?.key === 'dice'
      ? words.findIndex(
          (word, at) =>
            at < roll &&
            at > roll - 7 &&
            countOf(word) !== null &&
            words.slice(at, roll).some(({ lexeme }) => lexeme.preposition),
        )
      : -1;
  const from = early < 0 ? roll : early;
  const isFigureless = rating >= 0 && !words.slice(Math.max(0, from), rating).some((word) => countOf(word) !== null);
  const end = rating < 0 || (isFigureless && roll >= 0) ? words.length : rating;
  if (roll >= 0) return words.slice(words[from - 1]?.term === 'modified' ? from - 1 : from, end);
  const first = words.findIndex((word, at) => countOf(word) !== null && at > 1 && leadsToRoll(words, at));
  // A bonus is no roll.
  const isBonus =
    words[first]?.lexeme.number === CIC_BONUS &&
    (words[first - 1]?.key === '+' || hasKey(words.slice(first + 1, first + 2), 'more', 'bonus', 'added'));
  return first < 0 || rating < 0 || isBonus ? [] : words.slice(first, end);
}

/** "Edward: 9", "the Bishop had 12", "came to a plain 8". */
function leadsToRoll(words: Token[], at: number): boolean {
  const before = wordsBefore(words, at, 3);
  if (words[at + 1]?.lexeme.noun === 'unit') return false;
  if (hasKey(before.slice(-1), 'a', 'an')) return true;
  return (
    before.at(-1)?.mark === true ||
    before.some(({ key }) => /^(?:had|got|gets|came|made|managed|drew|showed)\b/.test(key))
  );
}
