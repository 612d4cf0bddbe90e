/** Reads a throw of 2d6 as players report it: "9", "4 + 5", "double six", "5, 7 with bonus". */
import { CIC_BONUS } from '../../rulebooks/medieval/generals.ts';
import { countOf, hasTerm, type Token } from './lines.ts';

const HIGHEST_FACE = 6;
const HIGHEST_THROW = 12;
const DOUBLES: Record<string, number> = { 'snake eyes': 2, boxcars: 12 };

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

/** The sum of the two dice, and how many of the figures went to make it. */
function diceOf(words: Token[], figures: Token[]): { sum: number; used: number } | null {
  const [first, second] = [countOf(figures[0]), countOf(figures[1])];
  const slang = words.map(({ key }) => DOUBLES[key]).find(Boolean);
  if (first === null) return slang ? { sum: slang, used: 0 } : null;
  if (figures[0]?.key === 'double' && second !== null) return { sum: 2 * second, used: 2 };
  if (second === null || first > HIGHEST_FACE || second > HIGHEST_FACE) return { sum: first, used: 1 };
  const between = words.slice(words.indexOf(figures[0] as Token) + 1, words.indexOf(figures[1] as Token));
  const isRestated =
    between.some(({ key }) => key === '(' || key === '=' || key === '|') ||
    (between.length > 1 &&
      first > 1 &&
      second === first + CIC_BONUS &&
      between[0]?.key !== 'and' &&
      !hasTerm(between, 'roll'));
  return isRestated ? { sum: first, used: 1 } : { sum: first + second, used: 2 };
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
  if (!isCiC || dice.sum > HIGHEST_THROW) return [dice.sum];
  const rest = figures.slice(dice.used).map(countOf);
  const withBonus = dice.sum + CIC_BONUS;
  if (rest.includes(withBonus)) return [withBonus];
  // In "5 + 2" the 2 is the bonus, or else the second die.
  const endsOnBonus = dice.used === 2 && countOf(figures[1]) === CIC_BONUS && !rest.includes(CIC_BONUS);
  if (endsOnBonus)
    return rest.length > 0 || words[words.indexOf(figures[1] as Token) - 1]?.key === '+'
      ? [dice.sum]
      : [withBonus, dice.sum];
  if (dice.used === 1 && rest.length === 3 && rest.reduce((sum: number, each) => sum + (each ?? 0), 0) === dice.sum)
    return [dice.sum];
  return dice.used === 1 && countsBonus(words, figures[0] as Token) ? [dice.sum] : [withBonus];
}

/** "Modified roll 9", "9 including his +2", but not "10, which with his bonus makes him Charismatic". */
function countsBonus(words: Token[], figure: Token): boolean {
  const at = words.indexOf(figure);
  const after = words.slice(at + 1, at + 8);
  const cut = after.findIndex(
    ({ lexeme, key }) => lexeme.rating ?? ['so', 'which', 'before', 'not', 'even'].includes(key),
  );
  const near = cut < 0 ? after : after.slice(0, cut);
  const isWithBonus =
    ['with', 'after'].includes(near.find(({ mark }) => !mark)?.key ?? '') &&
    near[0]?.key !== ',' &&
    near.some(({ key }) => key === '+' || key === 'bonus');
  return hasTerm([...words.slice(Math.max(0, at - 4), at), ...near], 'modified') || isWithBonus;
}
