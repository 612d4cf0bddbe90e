import { costOf, ledgerOf } from '../../army/medieval/ledger.ts';
import type { Army, General, Order } from '../../army/medieval/model.ts';
import type { Fault } from '../rule.ts';
import { example, listedAt, MEDIEVAL, type MedievalRule } from './shared.ts';

export const tooManyOrders: MedievalRule = {
  id: 'too-many-orders',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'A general who spends more orders in a turn than his rating gives.',
  source:
    'The Saga 68 update gives each rating its orders a turn, and an order beyond command range costs two (Saga 80).',
  effect: 'Some of the markers could not be placed, and the umpire cannot know which to leave off.',
  advice: 'Take a marker off, or make it a Dummy, which costs no order.',
  examples: {
    wrong: example('Turn 1: Knights, Sergeants, Spearmen and Archers Advance.'),
    right: example('Turn 1: Knights, Sergeants and Spearmen Advance. Dummy on the Archers.'),
  },
  check: (army) =>
    [...ledgerOf(army)].flatMap(([turn, { byGeneral }]) =>
      byGeneral.has(null) ? overspentByArmy(army, turn, byGeneral) : overspentByGenerals(turn, byGeneral),
    ),
};

type Spending = Map<General | null, Order[]>;

function overspentByGenerals(turn: number, spending: Spending): Fault[] {
  return [...spending].flatMap(([general, orders]) => {
    if (!general || general.budget === null || costOf(orders) <= general.budget) return [];
    const distant = orders.filter(({ cost }) => cost > 1).length;
    const range = distant > 0 ? `, counting two for each of the ${distant} beyond command range` : '';
    return {
      span: firstPast(orders, general.budget).span,
      problem: `In turn ${turn} ${general.name} spends ${costOf(orders)} orders${range}, and he has ${general.budget}.`,
      related: listedAt(general, `${general.budget} orders a turn`),
    };
  });
}

/** Where the sheet does not say who gives an order, it can still be more than all the generals have together. */
function overspentByArmy({ generals }: Army, turn: number, spending: Spending): Fault[] {
  const faults = overspentByGenerals(turn, spending);
  const orders = [...spending.values()].flat();
  const total = generals.reduce((sum, { budget }) => sum + (budget ?? Number.POSITIVE_INFINITY), 0);
  if (faults.length > 0 || generals.length === 0 || costOf(orders) <= total) return faults;
  const problem = `Turn ${turn} spends ${costOf(orders)} orders, and the generals have ${total} between them.`;
  return [{ span: firstPast(orders, total).span, problem }];
}

function firstPast(orders: Order[], budget: number): Order {
  let spent = 0;
  return orders.find(({ cost }) => {
    spent += cost;
    return spent > budget;
  }) as Order;
}
