/** The way through: text, syntax tree, a game's model, findings. */
import type { Game } from './games/game.ts';
import { medieval } from './games/medieval.ts';
import { wrg } from './games/wrg.ts';
import { judge } from './judge.ts';
import type { CheckOptions } from './options.ts';
import type { RulebookId, SheetResult } from './result.ts';
import type { RuleInfo } from './rules/rule.ts';
import { SheetError } from './sheet-error.ts';
import type { Sheet } from './syntax/ast.ts';
import { parseSheet } from './syntax/parse.ts';

const GAMES: Record<RulebookId, Game<unknown>> = { origins: wrg, wrg5: wrg, medieval };

/** Every rule of every rulebook. An id that two games share appears once for each. */
export const rules: RuleInfo[] = [...new Set(Object.values(GAMES).flatMap((game) => game.rules))];

/** A sheet's syntax tree. The rulebook decides the vocabulary. */
export function parse(text: string, { rulebook = 'origins' }: CheckOptions = {}): Sheet {
  return parseSheet(text, GAMES[rulebook].dialect());
}

/** A sheet as one game understands it. Throws a `SheetError` if there is nothing to understand. */
export function understand<Model>(
  game: Game<Model>,
  text: string,
  options: CheckOptions,
): { ast: Sheet; model: Model } {
  if (text.trim() === '') throw new SheetError('the sheet is empty');
  const ast = parseSheet(text, game.dialect());
  const roster = options.roster ? parseSheet(options.roster, game.dialect()) : null;
  const model = game.muster(text, ast, roster, options);
  if (game.units(model).length === 0)
    throw new SheetError('no unit was found in it, so it does not look like an order sheet');
  return { ast, model };
}

/** Checks one sheet. Throws a `SheetError` if it is empty, has no unit in it or is past a limit. */
export function check(text: string, options: CheckOptions = {}): SheetResult {
  const { rulebook = 'origins', file = '' } = options;
  const game = GAMES[rulebook];
  const { model } = understand(game, text, options);
  const reports = game.rules
    .filter(({ rulebooks }) => rulebooks.includes(rulebook))
    .map((rule) => ({ rule, faults: rule.check(model, options) }));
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
