/** The library. Everything here is pure, and runs in a browser too. */
export type * from './briefing/types.ts';
export { check, parse, rules } from './check.ts';
export { ordersLeftOut } from './left-out.ts';
export { match } from './match.ts';
export type { CheckOptions, EventRules, Waiver } from './options.ts';
export { checkAndRead, type Reading, read } from './read.ts';
export { type UnitAnswer, type UnitQuestion, unitRulings } from './reading/rulings.ts';
export type * from './reading/types.ts';
export type * from './result.ts';
export * from './rulebooks/index.ts';
export type { RuleInfo } from './rules/rule.ts';
export { SheetError } from './sheet-error.ts';
export type * from './syntax/ast.ts';
export type { Span } from './syntax/span.ts';
