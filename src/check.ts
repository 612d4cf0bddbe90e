/** The pipeline, with each rulebook's game at hand. */
import type { Game } from './games/game.ts';
import { medieval } from './games/medieval.ts';
import { wrg } from './games/wrg.ts';
import type { CheckOptions } from './options.ts';
import { applyRules, parseIn, rulesOf, understand } from './pipeline.ts';
import type { RulebookId, SheetResult } from './result.ts';
import type { RuleInfo } from './rules/rule.ts';
import type { Sheet } from './syntax/ast.ts';

const GAMES: Record<RulebookId, Game<unknown>> = { origins: wrg, wrg5: wrg, medieval };

/** Every rule of every rulebook. An id that two games share appears once for each. */
export const rules: RuleInfo[] = rulesOf(...Object.values(GAMES));

/** A sheet's syntax tree. The rulebook decides the vocabulary. Throws a `SheetError` if the text is too long. */
export function parse(text: string, { rulebook = 'origins' }: CheckOptions = {}): Sheet {
  return parseIn(GAMES[rulebook], text);
}

/** Checks one sheet. Throws a `SheetError` if it is empty, has no unit in it or is past a limit. */
export function check(text: string, options: CheckOptions = {}): SheetResult {
  return applyRules(understand(GAMES[options.rulebook ?? 'origins'], text, options), options);
}
