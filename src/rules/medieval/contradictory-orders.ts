import { ledgerOf } from '../../army/medieval/ledger.ts';
import type { Army, Order, Unit } from '../../army/medieval/model.ts';
import type { Fault } from '../rule.ts';
import { onceEach } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule, nameOf } from './shared.ts';

export const contradictoryOrders: MedievalRule = {
  id: 'contradictory-orders',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'Two markers on one unit in one turn, or Defend or Recover together with a move.',
  source: 'A unit takes one marker a turn (Saga 61 and 70), and Defend and Recover allow no movement (Saga 70 and 80).',
  effect: 'The unit cannot do both, so its player could choose after seeing the enemy.',
  advice: 'Keep one for this turn, and leave the other to the next.',
  examples: {
    wrong: example('Turn 1: Spearmen Defend and fall back to the hill.'),
    right: example('Turn 1: Spearmen Retreat to the hill.\nTurn 2: Spearmen Defend.'),
  },
  check(army) {
    const cells = [...ledgerOf(army).values()].flatMap(({ byUnit }) => [...byUnit]);
    const faults = cells.flatMap(([unit, orders]) => contradictionIn(army, unit, orders));
    return onceEach(faults, ({ span }) => span.start);
  },
};

function contradictionIn(army: Army, unit: Unit, orders: Order[]): Fault[] {
  // A word that is no marker has its own finding.
  const [first, second] = orders.filter(({ marker }) => marker !== null);
  if (!first) return [];
  const opening = `In turn ${first.turn} ${unit.name} have ${nameOf(army, first)}`;
  if (second) {
    const related = [{ span: first.span, label: 'the first marker' }];
    return [{ span: second.span, problem: `${opening} and also ${nameOf(army, second)}.`, related }];
  }
  if (!first.move) return [];
  const problem = `${opening}, which allows no movement, and are also told to move.`;
  return [{ span: first.span, problem, related: [{ span: first.move, label: 'the move' }] }];
}
