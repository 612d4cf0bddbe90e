/** Finds the orders that the sheet itself prices at two. */
import type { Placing } from './book.ts';
import { countOf, hasKey, hasTerm, type Token, wordsBefore } from './lines.ts';

const TALLYING = ['of', 'used', 'total', 'left', 'unused', 'spare', 'spent'];
const PRICING = ['x', '×', 'pts', 'points', 'uses', 'takes', 'for', 'double'];

export function pricedDouble(text: string, placings: Placing[]): Set<Placing> {
  const single = placings.filter(({ deed, mention }) => deed.mentions.length === 1 && mention?.units.length === 1);
  // No order costs three, so a sheet with a bare "(3)" is numbering its orders.
  const isNumbering = single.some((placing) => bareFigure(text, placing) > 2);
  return new Set(
    single.filter((placing) => {
      const { deed, mention, remarks } = placing;
      const said = [...remarks, ...(deed.follows ? [] : (mention?.remarks ?? []))];
      return (
        (!isNumbering && bareFigure(text, placing) === 2) ||
        said.some((words) => statesDoubleCost(words, deed.placeInSentence === 2))
      );
    }),
  );
}

/** The figure of "Advance (2)", or 0 if there is none or it only counts the orders of its sentence. */
function bareFigure(text: string, { deed, remarks }: Placing): number {
  const [word] = remarks.find(([first, second]) => first && !second && /[([]/.test(text.charAt(first.start - 1))) ?? [];
  const figure = countOf(word) ?? 0;
  return deed.follows || figure === deed.placeInSentence ? 0 : figure;
}

/** "Costs 2", "two orders", "x2 range". After a sentence's second order, a bare "2 orders" may only be the tally. */
function statesDoubleCost(words: Token[], mayBeTally: boolean): boolean {
  if (hasKey(words, ...TALLYING)) return false;
  const isOnlyPrice =
    hasKey(words, ...PRICING) &&
    words.every((word) => countOf(word) === 2 || word.term === 'range' || PRICING.includes(word.key));
  return words.some(
    (word, at) =>
      countOf(word) === 2 &&
      (isOnlyPrice ||
        (words[at + 1]?.lexeme.noun === 'orders' && !mayBeTally) ||
        hasTerm(wordsBefore(words, at, 2), 'cost') ||
        (hasKey(words.slice(-2, -1), 'for', 'x', '×') &&
          at === words.length - 1 &&
          !hasTerm(words, 'low', 'disorder'))),
  );
}
