/** Helps any rule to word its findings, and to give one fault one finding. */
import type { Span } from '../syntax/span.ts';

const MOST_NAMED = 4;
const LONGEST_QUOTE = 80;

export function namesOf(units: readonly { name: string }[]): string {
  const names = units.slice(0, MOST_NAMED).map(({ name }) => name);
  if (units.length > MOST_NAMED) names.push(`${units.length - MOST_NAMED} more`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? 'These troops');
}

/** The sheet's own words, for a message. */
export function quote({ text }: { text: string }, { start, end }: Span): string {
  const words = text
    .slice(start, Math.min(end, start + LONGEST_QUOTE))
    .replace(/[*_`]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `"${words}${end - start > LONGEST_QUOTE ? '…' : ''}"`;
}

/** Keeps the first of the items that share a key, so that one fault gets one finding. */
export function onceEach<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
