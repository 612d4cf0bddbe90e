/** Finds how far a unit's name runs among the words of an order. */
import { looksLikeLabel } from '../../syntax/names.ts';
import { isNameWord, NAME_JOINTS } from './general-names.ts';
import { countOf, hasKey, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';
import type { Register } from './register.ts';

/** The words before index `to` name these units, or read as a name that no unit has. */
export interface Naming {
  to: number;
  units: Unit[];
}

const LONGEST_NAME = 13;

/** The troops named from word `from` on. A name that several units share means those of `general`, if he has any. */
export function namingAt(words: Token[], from: number, register: Register, general: General | null): Naming | null {
  const entry = words[from]?.entry;
  if (entry) return { to: from + 1, units: entry.units };
  const to = nameEnd(words, from, register);
  const name = words.slice(from, to);
  if (name.every((word) => word.lexeme.noun === 'unit' && !register.isUnitWord(word))) return null;
  const units = register.find(name);
  const own = name.some(({ hyphenated }) => hyphenated) ? [] : units.filter((unit) => unit.general === general);
  return { to, units: own.length > 0 ? own : units };
}

function nameEnd(words: Token[], from: number, register: Register): number {
  let to = from;
  let known = from;
  for (let at = from; at < Math.min(words.length, from + LONGEST_NAME); at++) {
    const word = words[at] as Token;
    if (to > from && isJoint(words, at, words[to - 1] as Token, register)) continue;
    if (!isNamePart(words, at, at === from, register)) break;
    to = at + 1;
    const isStrayVerb = known > from && word.lexeme.verb && !register.continuesName(words[at - 1] as Token, word);
    if (register.isTroopWord(word) && !isStrayVerb) known = to;
  }
  // What follows the last known word is more of the name only if a marker comes next, or it says where they are from.
  const isOfPlace =
    words[known]?.key === 'of' &&
    to > known &&
    words[to - 1]?.isCapitalised === true &&
    words[to - 1]?.unknown === true;
  return known === from || words[to]?.marker || isOfPlace ? to : known;
}

/** The small words of "Order of the Sash" and "Men-at-Arms". */
function isJoint(words: Token[], at: number, last: Token, register: Register): boolean {
  const [{ key }, next] = [words[at] as Token, words[at + 1]];
  if (!next || !(NAME_JOINTS.has(key) || key === 'at')) return false;
  if (next.hyphenated || NAME_JOINTS.has(next.key) || register.continuesName(last, next)) return true;
  return key !== 'at' && key !== 'the' && isNamePart(words, at + 1, false, register);
}

function isNamePart(words: Token[], at: number, isFirst: boolean, register: Register): boolean {
  const [word, before, next] = [words[at] as Token, isFirst ? undefined : words[at - 1], words[at + 1]];
  const { rating, noun, ordinal, verb, pronoun } = word.lexeme;
  if (word.mark || word.turnNumbers || word.general || word.entry || word.paces !== null) return false;
  // The "on" of Nobles on Foot does not name them.
  if (isFirst && word.lexeme.preposition && !word.lexeme.noun && word.key.length > 1 && !opensPair(words, at, register))
    return false;
  const continues = before !== undefined && register.continuesName(before, word);
  // A line's end parts two names, unless it leaves a lone unknown word with nothing said of it.
  const isWrapped = at === 1 && before?.unknown && !register.isTroopWord(before);
  if (before && word.opensLine && !continues && !isWrapped) return false;
  const isPaired = continues || opensPair(words, at, register) || opensKnightlyOrder(words, at);
  if (word.term === 'schiltron' && word.key.endsWith('s') && register.isUnitWord(word)) return true;
  // The game's own words are part of a name only beside the rest of it: "Charge Home Company", "Order Crossbows".
  if (word.marker ?? word.term ?? rating ?? noun === 'orders') return isPaired;
  if (ordinal) return next !== undefined && !next.term && (register.isTroopWord(next) || (next.unknown && isFirst));
  if (countOf(word) !== null || looksLikeLabel(word))
    return !countsSomething(words, at) && (before ? numbersName(before, word, register) : isLabel(words, at, register));
  // "Guard" in "the Scots Guard Charge"
  if (verb && before)
    return (
      isPaired || (word.isCapitalised && before.unknown && words.slice(at + 1, at + 3).some(({ marker }) => marker))
    );
  if (register.isTroopWord(word) || noun === 'unit' || noun === 'troops') return !pronoun || word.isCapitalised;
  return word.unknown || (isNameWord(word, true) && (!verb || (next !== undefined && register.isTroopWord(next))));
}

/** "Order of Calatrava" */
function opensKnightlyOrder(words: Token[], at: number): boolean {
  const name = words.slice(at + 2, at + 4).find(({ key }) => key !== 'the');
  return (
    words[at]?.key === 'order' &&
    words[at + 1]?.key === 'of' &&
    name?.isCapitalised === true &&
    !name.marker &&
    !name.general &&
    !name.turnNumbers &&
    name.unknown
  );
}

function opensPair(words: Token[], at: number, register: Register): boolean {
  const next = words.slice(at + 1, at + 4).find(({ key }) => !NAME_JOINTS.has(key));
  return next !== undefined && !next.marker && register.continuesName(words[at] as Token, next);
}

/** "2 Low", "Low: 2", "3 orders", "Low x2", "4 in all" */
function countsSomething(words: Token[], at: number): boolean {
  const [before, next] = [words[at - 1], words[at + 1]];
  return (
    next?.term === 'low' ||
    before?.term === 'low' ||
    before?.term === 'cost' ||
    next?.lexeme.noun === 'orders' ||
    next?.key === 'dummies' ||
    next?.key === 'x' ||
    (before?.key === 'x' && words[at - 2]?.term === 'low') ||
    (next?.key === 'in' && hasKey(words.slice(at + 2, at + 3), 'all', 'total'))
  );
}

/** "Unit 7", "Fyrd 3", "1-4", "1 2 3" */
function numbersName(before: Token, word: Token, register: Register): boolean {
  if (before.lexeme.noun === 'unit' || word.hyphenated || register.continuesName(before, word)) return true;
  return register.isNumbered(before) || (looksLikeLabel(before) && register.isLabel(word.key));
}

/** A label of the roster, or one of the same pattern that it lacks. */
function isLabel(words: Token[], at: number, register: Register): boolean {
  const word = words[at] as Token;
  if (isPlainWord(words, at, register)) return false;
  return register.isUnitWord(word) || (looksLikeLabel(word) && register.isLikeLabel(word));
}

/** "A" and "I" are labels only right before an order. */
function isPlainWord(words: Token[], at: number, register: Register): boolean {
  const [{ key, isCapitalised }, next] = [words[at] as Token, words[at + 1]];
  if ((key !== 'a' && key !== 'i') || !next || next.hyphenated || next.term === 'ditto' || next.term === 'none')
    return false;
  if (key === 'a' && isCapitalised && next.isCapitalised && register.isLabel('a')) return false;
  return !next.marker || (next.marker === 'dummy' && words[at + 2] !== undefined);
}
