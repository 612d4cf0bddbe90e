import type { CheckOptions } from '../options.ts';
import type { Explanation, Kind, RulebookId } from '../result.ts';
import type { Span } from '../syntax/span.ts';

/** What a rule reports. It may word the rule's `source`, `effect` or `advice` for the case in hand. */
export interface Fault extends Partial<Explanation> {
  span: Span;
  problem: string;
  related?: { span: Span; label: string }[];
  /** Replaces `span` and cannot change the player's meaning. */
  fix?: string;
  /** Each replaces `span` and changes the meaning. */
  suggestions?: string[];
}

/** What the reference page and `toothcomb rules` say of a rule. */
export interface RuleInfo extends Omit<Explanation, 'problem'> {
  id: string;
  kind: Kind;
  rulebooks: readonly RulebookId[];
  summary: string;
  /** Whole sheets, under the rule's first rulebook: it fires on `wrong` and not on `right`. Both run as tests. */
  examples: { wrong: string; right: string };
}

/** A rule judges a game's model of the sheet, never the text. */
export interface Rule<Model> extends RuleInfo {
  check(model: Model, options: CheckOptions): Fault[];
}
