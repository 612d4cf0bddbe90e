/** What `match` answers: the table umpire's briefing on two armies, as plain JSON. */
import type { Location, Verdict } from '../result.ts';

export interface Entrant {
  /** What the briefing calls this side. */
  name: string;
  text: string;
  /** The sheet's name, for waivers. It defaults to `name`. */
  file?: string;
  /** The text of a separate army list, which supplies the roster. */
  roster?: string;
}

export interface Briefing {
  rulebook: 'origins' | 'wrg5';
  sides: [Side, Side];
  /** Both sides' weaknesses, worst first. */
  exploits: Exploit[];
}

export interface Side {
  name: string;
  verdict: Verdict;
  suicidal: boolean;
  /** Its illegalities, then what the umpire must read, then its suicidal and doubtful orders: one entry a rule. */
  faults: FaultGroup[];
  /** What the briefing could not weigh, such as units with no troop type. */
  caveats: string[];
}

export interface FaultGroup {
  rule: string;
  kind: 'illegal' | 'doubtful' | 'suicidal';
  /** What is wrong in the first of them. */
  problem: string;
  locations: Location[];
}

/** Worst first. */
export const EXPLOIT_KINDS = [
  'never-charges',
  'caught-evading',
  'no-answer',
  'forced-countercharge',
  'caught-halted',
  'evades-weaker',
  'imitable-signal',
  'forced-pursuit',
] as const;
export type ExploitKind = (typeof EXPLOIT_KINDS)[number];

/** One kind of weakness in one army. */
export interface Exploit {
  kind: ExploitKind;
  /** Whose weakness it is, as an index into `sides`. */
  side: 0 | 1;
  /** A few words, such as "Must take a charge at the halt". */
  title: string;
  /** Units that share a weakness against the same enemies are one case. */
  cases: ExploitCase[];
}

export interface ExploitCase {
  units: string[];
  /** The opposing units that can make use of it. */
  enemies: string[];
  /** The whole case, as a sentence for the umpire. */
  text: string;
}
