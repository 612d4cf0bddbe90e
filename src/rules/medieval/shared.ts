/** What the Medieval Warfare rules have in common. */
import type { Army, General, Order, State, Unit } from '../../army/medieval/model.ts';
import { MARKER_NAMES } from '../../rulebooks/medieval/markers.ts';
import type { Span } from '../../syntax/span.ts';
import type { Fault, Rule } from '../rule.ts';
import { quote } from '../wording.ts';

export type MedievalRule = Rule<Army>;

export const MEDIEVAL = ['medieval'] as const;

export function nameOf(army: Army, { marker, word }: Order): string {
  return marker ? MARKER_NAMES[marker] : quote(army, word);
}

export function stateAt({ states }: Army, { unit, turn }: { unit: Unit | null; turn: number }): State | undefined {
  return unit ? states.get(unit)?.get(turn) : undefined;
}

/** Points at a roster line as well, unless that is in a separate army list. */
export function listedAt({ span, isBorrowed }: Unit | General, label: string): NonNullable<Fault['related']> {
  return isBorrowed ? [] : [{ span, label }];
}

/** Where to report a fault of the roster. One in a separate army list is reported at the top of the sheet. */
export function placeOf({ isBorrowed }: Unit | General, span: Span): Span {
  return isBorrowed ? { start: 0, end: 0 } : span;
}

const ROSTER = {
  Knights: '3 stands FMC Veteran, lance',
  Sergeants: '3 stands HC Warrior, lance',
  Turcopoles: '2 stands SC Warrior, bow',
  Spearmen: '6 stands LAI Warrior, long spear, close order',
  Archers: '4 stands SI Poor, bow',
};

/** A sheet for a rule's examples: a general, the units that the orders name, then the orders. */
export function example(orders: string, general = 'Duke Robert, CiC, Stalwart'): string {
  const units = Object.entries(ROSTER).flatMap(([name, troops]) =>
    orders.includes(name) ? [`${name}: ${troops}`] : [],
  );
  return `${general}\n${units.join('\n')}\n\n${orders}\n`;
}
