/** What the rules for written orders have in common. */
import type { Army, Unit } from '../../army/wrg/model.ts';
import type { Rule } from '../rule.ts';

export interface WrgRule extends Rule<Army> {
  /** Stands in for a `source` that cites the amendments, in a game played without them. */
  wrg5Source?: string;
}

export const BOTH = ['origins', 'wrg5'] as const;
export const ORIGINS = ['origins'] as const;
export const WRG5_READING = "This is toothcomb's reading, not a quotation from the 5th edition's rules.";
/** The sources of a rule that no book states. */
export const READING = {
  source: "This is toothcomb's reading: the amendments do not speak of it.",
  wrg5Source: WRG5_READING,
};

const doubted = new WeakMap<Army, Set<Unit>>();

/** The rule, with findings that cite the rulebook in hand. */
export function citingRulebook(rule: WrgRule): WrgRule {
  const { wrg5Source: source, ...plain } = rule;
  if (!source) return rule;
  return {
    ...plain,
    check: (army, options) =>
      rule.check(army, options).map((fault) => (options.rulebook === 'wrg5' ? { source, ...fault } : fault)),
  };
}

export function troopsOf({ units }: Army): Unit[] {
  return units.filter(({ role }) => role === 'troops');
}

/** A unit with an unread passage among its orders may have any order there. */
export function isInDoubt(army: Army, unit: Unit): boolean {
  const inDoubt = doubted.get(army) ?? new Set(army.unread.flatMap(({ units }) => units));
  doubted.set(army, inDoubt);
  return inDoubt.has(unit);
}

/** A sheet for a rule's examples: a small roster, then the orders. */
export function example(orders: string): string {
  const roster = ['Phalanx: 32 Reg C MI, P, Sh', 'Companions: 12 Reg A HC, L', 'Cretans: 12 Reg C LI, B'];
  const named = roster.filter((line) => orders.includes(line.slice(0, line.indexOf(':'))));
  return `${named.join('\n')}\n\n${orders}\n`;
}
