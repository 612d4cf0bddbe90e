/** Medieval Warfare's Leader Effectiveness Table, and the dummies that follow from it. */

export const RATINGS = ['inferior', 'stalwart', 'mighty', 'charismatic'] as const;
export type Rating = (typeof RATINGS)[number];

/** An event's own orders a turn. A rating that is left out keeps the published number. */
export type Budgets = Partial<Record<Rating, number>>;

export const CIC_BONUS = 2;

export const LEADER_TABLE: Record<Rating, { lowestTotal: number; orders: number }> = {
  inferior: { lowestTotal: 2, orders: 2 },
  stalwart: { lowestTotal: 4, orders: 3 },
  mighty: { lowestTotal: 9, orders: 4 },
  charismatic: { lowestTotal: 12, orders: 5 },
};

/** `roll` is the bare 2d6. For a total that already counts the CiC's bonus, leave `isCiC` false. */
export function ratingFromRoll(roll: number, isCiC = false): Rating {
  const total = roll + (isCiC ? CIC_BONUS : 0);
  return RATINGS.findLast((rating) => total >= LEADER_TABLE[rating].lowestTotal) ?? 'inferior';
}

/** The orders that a general may give in a turn. */
export function ordersFor(rating: Rating, budgets: Budgets = {}): number {
  return budgets[rating] ?? LEADER_TABLE[rating].orders;
}

/** The Dummy markers that the whole army may use in a turn. */
export function dummiesFor(cicRating: Rating, budgets: Budgets = {}): number {
  return ordersFor(cicRating, budgets);
}
