/** What the rules for written orders have in common. */
import type { Army, Unit } from '../../army/wrg/model.ts';
import type { Span } from '../../syntax/span.ts';
import type { Rule } from '../rule.ts';

export type WrgRule = Rule<Army>;

export const BOTH = ['origins', 'wrg5'] as const;
export const ORIGINS = ['origins'] as const;
export const READING = "This is toothcomb's reading: the amendments do not speak of it.";

const MOST_NAMED = 4;
const LONGEST_QUOTE = 80;

export function namesOf(units: readonly Unit[]): string {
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

export function troopsOf({ units }: Army): Unit[] {
  return units.filter(({ role }) => role === 'troops');
}

/** A unit with an unread passage among its orders may have any order there. */
export function isInDoubt({ unread }: Army, unit: Unit): boolean {
  return unread.some(({ units }) => units.includes(unit));
}

/** A sheet for a rule's examples: a small roster, then the orders. */
export function example(orders: string): string {
  const roster = ['Phalanx: 32 Reg C MI, P, Sh', 'Companions: 12 Reg A HC, L', 'Cretans: 12 Reg C LI, B'];
  const named = roster.filter((line) => orders.includes(line.slice(0, line.indexOf(':'))));
  return `${named.join('\n')}\n\n${orders}\n`;
}
