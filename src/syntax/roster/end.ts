/** Finds where a roster entry ends. An entry is not parsed, so it must never take in an order. */
import type { Word } from '../ast.ts';
import { describesTroops, isNameWord, isPartWord, isSeparator, isStop, namesTroops } from '../profiles.ts';
import { startsOrder, startsPlace } from './signs.ts';
import { canBeInName } from './start.ts';

const LONGEST_REMARK = 40;
const LONGEST_NAME = 6;
const MOST_MARKS_BEFORE_NAME = 3;

/** "12 Reg A HC *Companions*": the end of a name that follows its profile, or `from` if none does. */
export function nameAfterEnd(words: Word[], from: number): number {
  const isGlue = (word: Word | undefined): boolean => (isSeparator(word) && word?.key !== ';') || word?.key === 'the';
  let first = from;
  while (first < from + MOST_MARKS_BEFORE_NAME && isGlue(words[first])) first++;
  let end = from;
  for (let at = first; at < Math.min(words.length, first + LONGEST_NAME); at++) {
    const [word, next] = [words[at] as Word, words[at + 1]];
    const hasBegun = end > from;
    // "Support Archers" is a name, and "attack cavalry" an order.
    if (startsOrder(words, at) && (hasBegun || !isNameWord(next) || next?.lexeme.kind)) break;
    const isNoun = Boolean(word.lexeme.noun ?? word.lexeme.weapon) && !word.lexeme.verb;
    if (isNameWord(word) || (hasBegun && end === at && isNoun)) end = at + 1;
    else if (!canBeInName(words, at) && !(hasBegun && (word.key === 'of' || word.key === 'the'))) break;
  }
  return end;
}

/** Past the profile, through any remarks, and short of the unit's orders or of the next entry, at `ceiling`. */
export function entryEnd(words: Word[], start: number, from: number, ceiling: number, hasOrders: boolean): number {
  let depth = 0;
  for (let at = start; at < from; at++) depth += nesting(words[at] as Word);
  const isBracketed = depth > 0;
  for (let at = from; at < ceiling; at++) {
    const word = words[at] as Word;
    depth += nesting(word);
    if (isBracketed && depth <= 0) return at + 1;
    const isNoRemark = startsOrder(words, at) || (depth <= 0 && mayBeOrder(words, at, hasOrders));
    if (isNoRemark || at - from > LONGEST_REMARK) return descriptionEnd(words, from, at);
    const partsEntries = ceiling < words.length && (word.key === ',' || word.key === 'and');
    if (depth <= 0 && (isStop(word) || word.key === ':' || partsEntries)) return at;
  }
  return ceiling;
}

/** Outside brackets, a clause, a place or "as C" is left for the parser to judge. */
function mayBeOrder(words: Word[], at: number, hasOrders: boolean): boolean {
  const word = words[at] as Word;
  const { auxiliary, pronoun, preposition, profile } = word.lexeme;
  if ((auxiliary ?? pronoun) && !describesTroops(word) && !isPartWord(word)) return true;
  return (
    words[at - 1]?.mark === true && (preposition === 'as' || profile === 'same' || (hasOrders && startsPlace(word)))
  );
}

/** How far short of an order at `limit` the words only go on describing the troops. */
function descriptionEnd(words: Word[], from: number, limit: number): number {
  let end = from;
  let depth = 0;
  for (let at = from; at < limit; at++) {
    const word = words[at] as Word;
    depth += nesting(word);
    if (depth > 0) continue;
    const isAttached = at === end && (namesTroops(word) || word.unknown || word.key === 'only');
    const isWeapon = word.lexeme.weapon !== undefined && words[at + 1]?.lexeme.noun !== 'side';
    if (word.key === ')' || isAttached || isWeapon) end = at + 1;
    else if (!describesTroops(word) && !isPartWord(word)) break;
  }
  return end;
}

function nesting({ key }: Word): number {
  return key === '(' ? 1 : key === ')' ? -1 : 0;
}
