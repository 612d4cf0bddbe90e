import type { RulebookId, Severity } from './result.ts';
import type { Rating } from './rulebooks/medieval/generals.ts';
import type { TroopType } from './rulebooks/troops.ts';
import type { ReactionRow } from './rulebooks/wrg/reaction.ts';

/** Excuses one passage of one sheet from one rule. */
export interface Waiver {
  sheet: string;
  rule: string;
  passage: string;
  reason: string;
}

/** The organiser's choices for an event. A config file holds exactly this. */
export interface EventRules {
  rulebook?: RulebookId;
  severities?: Record<string, Severity | 'off'>;
  /** Words to report as `forbidden-word`, and words that no rule should object to. */
  words?: { banned?: string[]; allowed?: string[] };
  /** Troop names that toothcomb does not know, with the type to assume. */
  troopNames?: Record<string, TroopType>;
  /** Medieval Warfare's optional rules, both on by default. */
  optionalRules?: { fireAndFlee?: boolean; weather?: boolean };
  /** Medieval Warfare's orders a turn, by a general's rating. */
  budgets?: Partial<Record<Rating, number>>;
  reactions?: ReactionRow[];
  waivers?: Waiver[];
}

export interface CheckOptions extends EventRules {
  /** The sheet's name, for the result and for waivers. */
  file?: string;
  /** The text of a separate army list, which supplies the roster. */
  roster?: string;
}
