/** Adds up a roster's points, where it gives them for every entry and states a total. */
import type { Entry, Sheet } from '../../syntax/ast.ts';
import { isCount } from '../../syntax/profiles.ts';
import { spanOf } from '../../syntax/span.ts';
import type { Army } from './model.ts';

const FEWEST_POINTS = 10;
const POINTS = new Set(['pts', 'pt', 'points']);

export function pointsOf({ entries, passages }: Sheet): Army['points'] {
  const described = entries.filter(({ profile }) => profile.some(({ lexeme }) => lexeme.code));
  // Where one line lists several units, its points may be for each or for all.
  const isShared = new Set(described.map(({ start }) => start)).size < described.length;
  const costs = described.map(costOf);
  if (costs.length === 0 || isShared || costs.includes(null)) return null;
  const sum = costs.reduce((total: number, cost) => total + (cost ?? 0), 0);
  for (const { words } of passages) {
    const first = words.find(({ mark }) => !mark);
    if (first?.key !== 'total') continue;
    // A row of totals may count figures too.
    const totals = words.filter((word) => isCount(word) && (word.lexeme.number ?? 0) > sum / 2);
    const total = totals.find(({ lexeme }) => lexeme.number === sum) ?? totals[0];
    if (total) return { ...spanOf(first, total), stated: total.lexeme.number ?? 0, sum };
  }
  return null;
}

/** The number that ends an entry, unless it counts the figures or is a running total. */
function costOf({ profile, figures }: Entry): number | null {
  const words = profile.filter(({ mark, key }) => !mark && !POINTS.has(key));
  const cost = words.at(-1)?.lexeme.number ?? 0;
  const before = words.at(-2)?.lexeme.number ?? figures;
  return cost < FEWEST_POINTS || cost === figures || before !== figures ? null : cost;
}
