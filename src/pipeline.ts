/** The way through, for any game: text, syntax tree, the game's model, findings. */
import type { Game } from './games/game.ts';
import { tooLong } from './intake/limits.ts';
import { judge } from './judge.ts';
import type { CheckOptions } from './options.ts';
import type { SheetResult } from './result.ts';
import { otherRulebook, writtenFor } from './rules/other-rulebook.ts';
import type { RuleInfo } from './rules/rule.ts';
import { SheetError } from './sheet-error.ts';
import type { Sheet } from './syntax/ast.ts';
import { parseSheet } from './syntax/parse.ts';

/** The rules of these games, and the one that belongs to none. */
export function rulesOf(...games: Game<unknown>[]): RuleInfo[] {
  return [...new Set(games.flatMap((game) => game.rules)), otherRulebook];
}

export function parseIn(game: Game<unknown>, text: string): Sheet {
  const excess = tooLong(text.length);
  if (excess) throw new SheetError(excess);
  return parseSheet(text, game.dialect());
}

/** A sheet as one game understands it. */
export interface Understood<Model> {
  game: Game<Model>;
  text: string;
  ast: Sheet;
  model: Model;
}

/** Throws a `SheetError` if there is nothing to understand, or too much. */
export function understand<Model>(game: Game<Model>, text: string, options: CheckOptions): Understood<Model> {
  if (text.trim() === '') throw new SheetError('the sheet is empty');
  const ast = parseIn(game, text);
  const roster = options.roster ? parseIn(game, options.roster) : null;
  const model = game.muster(text, ast, roster, options);
  if (game.units(model).length > 0) return { game, text, ast, model };
  const other = writtenFor(ast, options.rulebook ?? 'origins');
  throw new SheetError(
    other
      ? `no unit was found in it, and it looks written for another rulebook: try --rulebook ${other.rulebook}`
      : 'no unit was found in it, so it does not look like an order sheet',
  );
}

export function applyRules<Model>({ game, text, ast, model }: Understood<Model>, options: CheckOptions): SheetResult {
  const { rulebook = 'origins', file = '' } = options;
  const reports = [
    { rule: otherRulebook, faults: otherRulebook.check(ast, options) },
    ...game.rules
      .filter(({ rulebooks }) => rulebooks.includes(rulebook))
      .map((rule) => ({ rule, faults: rule.check(model, options) })),
  ];
  const { verdict, suicidal, findings, waived } = judge(text, reports, options);
  return {
    file,
    rulebook,
    verdict,
    suicidal,
    skipped: game.skipped(model, rulebook),
    units: game.units(model),
    findings,
    waived,
  };
}
