/** Paragraph 5 of the Origins amendments: a reaction test can widen or narrow a charged unit's options. */
import type { Action, Response, TroopType } from '../troops.ts';

export const MORALE_CLASSES = ['A', 'B', 'C', 'D', 'E'] as const;
export type MoraleClass = (typeof MORALE_CLASSES)[number];

/** One row of a reaction table. A list that is left out, or an end of the range, does not limit the row. */
export interface ReactionRow {
  units?: TroopType[];
  classes?: MoraleClass[];
  actions?: Action[];
  /** The lowest and the highest score that the row covers. */
  from?: number;
  to?: number;
  /** Responses that become open against every enemy. */
  allow?: Response[];
  /** Responses that are closed against every enemy. */
  forbid?: Response[];
  /** Anything else that the result means, shown to the umpire as it is written. */
  note?: string;
}

export interface ReactionTest {
  moraleClass: MoraleClass;
  score: number;
}

/** The only two results that the amendments print. */
export const PUBLISHED_REACTIONS: readonly ReactionRow[] = [
  { units: ['LC'], classes: ['C'], actions: ['skirmish'], from: 14, to: 14, allow: ['countercharge'] },
  { units: ['LC'], classes: ['C'], actions: ['skirmish'], from: 5, to: 5, forbid: ['countercharge'] },
];

/** The first row that covers the test. */
export function findReaction(
  rows: readonly ReactionRow[],
  unit: TroopType,
  action: Action,
  { moraleClass, score }: ReactionTest,
): ReactionRow | undefined {
  return rows.find(
    (row) =>
      (row.units?.includes(unit) ?? true) &&
      (row.classes?.includes(moraleClass) ?? true) &&
      (row.actions?.includes(action) ?? true) &&
      score >= (row.from ?? score) &&
      score <= (row.to ?? score),
  );
}

/** A unit's responses once the row has widened and narrowed them. The default stays first unless it is closed. */
export function afterReaction(responses: readonly Response[], row: ReactionRow): Response[] {
  return [...new Set([...responses, ...(row.allow ?? [])])].filter((response) => !row.forbid?.includes(response));
}
