import type { CheckOptions } from '../options.ts';
import type { RulebookId, UnitSummary } from '../result.ts';
import type { Rule } from '../rules/rule.ts';
import type { Sheet } from '../syntax/ast.ts';
import type { Dialect } from '../syntax/dialect.ts';

/** All that a game adds to the one pipeline: its words, its model of a sheet, and its rules. */
export interface Game<Model> {
  dialect(): Dialect;
  /** `roster` is a separate army list, if the event keeps one. */
  muster(text: string, sheet: Sheet, roster: Sheet | null, options: CheckOptions): Model;
  rules: Rule<Model>[];
  units(model: Model): UnitSummary[];
  /** The checks that could not run on this sheet, each with its cause. */
  skipped(model: Model, rulebook: RulebookId): string[];
}
