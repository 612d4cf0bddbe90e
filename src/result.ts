/** What `check` answers. Reports, the CLI and the page work from these types alone. */
import type { Action } from './rulebooks/troops.ts';

export const RULEBOOKS = ['origins', 'wrg5', 'medieval'] as const;
export type RulebookId = (typeof RULEBOOKS)[number];

export type Kind = 'illegal' | 'doubtful' | 'suicidal' | 'note';
export type Severity = 'error' | 'warning' | 'info';
export type Verdict = 'legal' | 'marginal' | 'illegal';

/** A stretch of a sheet. Lines and columns count from 1 in UTF-16 code units; `endColumn` is one past the end. */
export interface Location {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  text: string;
}

export interface Edit extends Location {
  replacement: string;
}

/** The four things that an umpire tells a player about a fault. */
export interface Explanation {
  problem: string;
  /** The paragraph of the rules that says so, or that this is toothcomb's reading. */
  source: string;
  /** What would happen on the table. */
  effect: string;
  /** What to write instead. */
  advice: string;
}

export interface Finding extends Location {
  rule: string;
  kind: Kind;
  severity: Severity;
  /** The parts of `explanation`, as one text. */
  message: string;
  explanation: Explanation;
  /** Other passages that share the blame, such as the other half of a contradiction. */
  related: (Location & { label: string })[];
  /** An edit that cannot change the player's meaning. */
  fix?: Edit;
  /** Edits that change the meaning, for the player to choose from. */
  suggestions: Edit[];
}

export interface UnitSummary {
  name: string;
  troopType: string | null;
  /** The unit's action on the first move. */
  action: Action | null;
}

export interface SheetResult {
  file: string;
  rulebook: RulebookId;
  verdict: Verdict;
  suicidal: boolean;
  /** The checks that could not run, each with its cause. */
  skipped: string[];
  units: UnitSummary[];
  findings: Finding[];
  /** Findings that the organiser has excused. They count towards nothing. */
  waived: (Finding & { reason: string })[];
}
