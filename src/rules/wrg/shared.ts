/** What the rules for written orders have in common. */
import type { Army, Unit } from '../../army/wrg/model.ts';
import type { Rule } from '../rule.ts';

export { namesOf, onceEach, quote } from '../wording.ts';

export type WrgRule = Rule<Army>;

export const BOTH = ['origins', 'wrg5'] as const;
export const ORIGINS = ['origins'] as const;
export const READING = "This is toothcomb's reading: the amendments do not speak of it.";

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
