/** Reads a throw of 2d6 as players report it: "9", "4 + 5", "double six", "5, 7 with bonus". */
import { CIC_BONUS } from '../../rulebooks/medieval/generals.ts';
import { countOf, hasKey, hasTerm, splitAt, type Token, wordsBefore } from './lines.ts';

const HIGHEST_FACE = 6;
const HIGHEST_THROW = 12;
const DOUBLES = new Map([
  ['snake eyes', 2],
  ['boxcars', 12],
]);

/** The numbers among some words that could be dice, a bonus or their total. */
export function figuresIn(words: Token[]): Token[] {
  return words.filter((word, at) => {
    const [count, next] = [countOf(word), words[at + 1]];
    const countsSomething =
      next?.lexeme.profile === 'figures' ||
      next?.lexeme.code !== undefined ||
      (next?.term === 'roll' && word.key.length > 2);
    return count !== null && count > 0 && count <= HIGHEST_THROW + CIC_BONUS && !countsSomething;
  });
}

interface Dice {
  sum: number;
  /** How many of the figures went to make it. */
  used: number;
}

function diceOf(words: Token[], [one, other]: Token[]): Dice | null {
  if (!one) {
    const slang = words.map(({ key }) => DOUBLES.get(key)).find(Boolean);
    return slang ? { sum: slang, used: 0 } : null;
  }
  const [first, second] = [countOf(one) ?? 0, countOf(other) ?? 0];
  if (!other) return { sum: first, used: 1 };
  if (one.key === 'double') return { sum: 2 * second, used: 2 };
  const between = words.slice(words.indexOf(one) + 1, words.indexOf(other));
  const arePair = Math.max(first, second) <= HIGHEST_FACE && !isRestated(first, between, second);
  return arePair ? { sum: first + second, used: 2 } : { sum: first, used: 1 };
}

/** In "4 (6)" and "4, which makes 6" the second figure is a total, not the other die. */
function isRestated(first: number, between: Token[], second: number): boolean {
  // Each die may have a box of its own: "[4][4]".
  if (hasKey(between, '(', '=', '|')) return between[0]?.key !== ')';
  const isWorded = between.length > 1 && between[0]?.key !== 'and' && !hasTerm(between, 'roll');
  return isWorded && first > 1 && second === first + CIC_BONUS;
}

export function throwOf(words: Token[]): number | null {
  const sum = diceOf(words, figuresIn(words))?.sum ?? null;
  return sum !== null && sum >= 2 && sum <= HIGHEST_THROW ? sum : null;
}

/** A general's possible totals, the likeliest first. A stated roll is the bare dice unless the words say otherwise. */
export function totalsOf(words: Token[], isCiC: boolean): number[] {
  const figures = figuresIn(words);
  const dice = diceOf(words, figures);
  if (!dice || dice.sum < 2) return [];
  return isCiC && dice.sum <= HIGHEST_THROW ? totalsWithBonus(words, figures, dice) : [dice.sum];
}

function totalsWithBonus(words: Token[], figures: Token[], { sum, used }: Dice): number[] {
  const [first, second] = figures;
  const rest = figures.slice(used).map((figure) => countOf(figure) ?? 0);
  const withBonus = sum + CIC_BONUS;
  if (rest.includes(withBonus)) return [withBonus];
  // In "5 + 2" the 2 is the bonus, and in "5 and 2" it may be.
  if (second && used === 2 && countOf(second) === CIC_BONUS && !rest.includes(CIC_BONUS))
    return rest.length > 0 || words[words.indexOf(second) - 1]?.key === '+' ? [sum] : [withBonus, sum];
  const isTotal = first && used === 1 && (isItemised(sum, rest) || countsBonus(words, first));
  return [isTotal ? sum : withBonus];
}

/** "9 (3 + 4 + 2)" */
function isItemised(total: number, parts: number[]): boolean {
  return parts.length === 3 && parts.reduce((sum, part) => sum + part) === total;
}

/** "Modified roll 9", "9 including his +2", but not "10, which with his bonus makes him Charismatic". */
function countsBonus(words: Token[], figure: Token): boolean {
  const at = words.indexOf(figure);
  const [near = []] = splitAt(words.slice(at + 1, at + 8), opensConclusion);
  return hasTerm(wordsBefore(words, at, 4), 'modified') || hasTerm(near, 'modified') || saysWithBonus(near);
}

function opensConclusion(word: Token): boolean {
  return word.lexeme.rating !== undefined || hasKey([word], 'so', 'which', 'before', 'not', 'even');
}

function saysWithBonus(words: Token[]): boolean {
  const opening = words.find(({ mark }) => !mark)?.key;
  return (opening === 'with' || opening === 'after') && words[0]?.key !== ',' && hasKey(words, '+', 'bonus');
}
