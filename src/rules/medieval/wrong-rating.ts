import type { General } from '../../army/medieval/model.ts';
import { type Budgets, ordersFor } from '../../rulebooks/medieval/generals.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import type { Fault } from '../rule.ts';
import { example, MEDIEVAL, type MedievalRule, placeOf } from './shared.ts';

export const wrongRating: MedievalRule = {
  id: 'wrong-rating',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'A rating or a count of orders that disagrees with the roll or with each other, or an Inferior CiC.',
  source:
    "The Saga 68 update's Leader Effectiveness Table turns 2d6, plus 2 for the CiC, into a rating and its orders a turn.",
  effect:
    'The general would give the wrong number of orders all game. toothcomb goes by the roll, and failing that by the rating.',
  advice: 'Look the roll up again: 2-3 is Inferior, 4-8 Stalwart, 9-11 Mighty, and 12 or more Charismatic.',
  examples: {
    wrong: example('Turn 1: Knights Advance.', 'Duke Robert, CiC, rolled 6, Mighty'),
    right: example('Turn 1: Knights Advance.', 'Duke Robert, CiC, rolled 7, Mighty'),
  },
  check: ({ generals }, { budgets }) => generals.flatMap((general) => misrating(general, budgets)),
};

function misrating(general: General, budgets: Budgets | undefined): Fault[] {
  const { name, rating, totals, statedRating, statedOrders, isCiC } = general;
  if (!rating) return [];
  const truth = `${capitalised(rating)}, with ${ordersFor(rating, budgets)} orders`;
  const fault = (span: Fault['span'], problem: string): Fault[] => [{ span: placeOf(general, span), problem }];
  if (totals && statedRating && statedRating.value !== rating) {
    const total = `${totals.value[0]}${isCiC ? " with the CiC's bonus" : ''}`;
    return fault(
      statedRating.span,
      `${name}'s roll comes to ${total}, which is ${truth}, not ${capitalised(statedRating.value)}.`,
    );
  }
  if (statedOrders && statedOrders.value !== ordersFor(rating, budgets)) {
    return fault(statedOrders.span, `${name} is ${truth}, not ${statedOrders.value}.`);
  }
  if (!isCiC || rating !== 'inferior') return [];
  return fault(
    (statedRating ?? statedOrders ?? general).span,
    `${name} is the CiC, whose bonus makes him at least Stalwart.`,
  );
}
