/** Each turn's orders, sorted by the unit that takes them and by the general who pays for them. */
import type { Army, General, Order, Unit } from './model.ts';

export interface TurnLedger {
  byUnit: Map<Unit, Order[]>;
  /** Orders whose general is not known are under null. */
  byGeneral: Map<General | null, Order[]>;
  dummies: Order[];
}

export function ledgerOf({ turns, orders }: Army): Map<number, TurnLedger> {
  const ledger = new Map<number, TurnLedger>(
    turns.map((turn) => [turn, { byUnit: new Map(), byGeneral: new Map(), dummies: [] }]),
  );
  for (const order of orders) {
    const turn = ledger.get(order.turn);
    // An order given in case of something takes the place of the unit's marker. It is not a second one.
    if (!turn || (order.isAlternative && order.unit && turn.byUnit.has(order.unit))) continue;
    if (order.unit) file(turn.byUnit, order.unit, order);
    if (order.marker === 'dummy') turn.dummies.push(order);
    else file(turn.byGeneral, order.general, order);
  }
  return ledger;
}

export function costOf(orders: Order[]): number {
  return orders.reduce((sum, { cost }) => sum + cost, 0);
}

export function cicOf({ generals }: Army): General | undefined {
  return generals.find(({ isCiC }) => isCiC) ?? (generals.length === 1 ? generals[0] : undefined);
}

export function file<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
