/** Adds up a roster's points, where it gives them for every entry and states a total. */
import type { Sheet } from '../../syntax/ast.ts';
import { spanOf } from '../../syntax/span.ts';
import type { Army } from './model.ts';
import { wordsOfPassage } from './sections.ts';

const FEWEST_POINTS = 10;

export function pointsOf({ entries, passages }: Sheet): Army['points'] {
  const costs = entries.map(({ profile }) => {
    const [cost, earlier] = [profile.at(-1), profile.at(-2)].filter(
      (word) => word?.key !== 'pts' && word?.key !== 'points',
    );
    return earlier?.lexeme.number === undefined ? (cost?.lexeme.number ?? 0) : 0;
  });
  if (costs.length === 0 || costs.some((cost) => cost < FEWEST_POINTS)) return null;
  for (const passage of passages) {
    const [first, second] = wordsOfPassage(passage);
    const stated = second?.lexeme.number;
    if (first?.key === 'total' && second && stated)
      return { ...spanOf(first, second), stated, sum: costs.reduce((sum, cost) => sum + cost) };
  }
  return null;
}
