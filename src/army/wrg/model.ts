/** What a sheet of written orders means: the army that the rules of both WRG rulebooks judge. */
import type { Opener, VerbSense, Weapon } from '../../../grammar/vocabulary.ts';
import type { Action, Response, TroopType } from '../../rulebooks/troops.ts';
import type { Span } from '../../syntax/span.ts';
import type { Listed } from '../directory.ts';

export interface Unit extends Listed {
  name: string;
  span: Span;
  role: 'troops' | 'general' | 'baggage';
  type: TroopType | null;
  /** The type comes from a well-known name, not from a code. */
  isAssumed: boolean;
  weapons: Weapon[];
  figures: number | null;
  /** Every instruction that reaches it, in the sheet's order. */
  instructions: Instruction[];
  /** The instruction that gives its action on the first move. */
  opening: Instruction | null;
  action: Action | null;
}

export const ENEMY_STATES = ['steady', 'disordered', 'shaken', 'routing'] as const;
export type EnemyState = (typeof ENEMY_STATES)[number];
export const FACINGS = ['front', 'flank', 'rear'] as const;
export type Facing = (typeof FACINGS)[number];
export const TERRAINS = ['open', 'difficult'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The situations that a condition or prohibition covers. */
export type Cases =
  | { is: 'all' | 'any'; of: Cases[] }
  | { is: 'not'; of: Cases }
  | { is: 'type'; values: readonly TroopType[] }
  | { is: 'state'; values: readonly EnemyState[] }
  | { is: 'facing'; values: readonly Facing[] }
  | { is: 'terrain'; values: readonly Terrain[] }
  /** The enemy is this many paces away, or nearer. */
  | { is: 'within'; paces: number }
  /** May hold or not in any situation, so nothing is proved from it. */
  | { is: 'unknown' };

export interface Signal extends Span {
  /** "Signal B", "GREEN". */
  id: string | null;
  /** What tells it from other signals: its instrument, colour, number and motion. */
  features: Record<'device' | 'mark' | 'motion', string[]>;
  stems: string[];
  isDescribed: boolean;
  hasSender: boolean;
  /** It heads an entry of its own, rather than standing inside an order. */
  isDefinition: boolean;
  /** The first mention of the same signal. */
  same: Signal | null;
}

/** What an instruction waits for, or ends at. */
export interface Trigger extends Span {
  kind: 'signal' | 'turn' | 'arrival' | 'charged' | 'enemy' | 'friend' | 'event';
  opener: Opener;
  cases: Cases;
  signal: Signal | null;
  turns: { from: number; to: number } | null;
  /** For `friend`: who must do what, and where. For `arrival`: only where. */
  awaited: { units: Unit[]; deed: 'move' | 'attack'; places: string[] } | null;
  /** Its telling words. Two triggers with one key are the same event. */
  key: string;
}

export interface Place extends Span {
  /** The word by which it is known: "ford", "left". */
  key: string;
  qualifiers: string[];
  /** The vocabulary knows what sort of ground it is. */
  isKnown: boolean;
  ground: 'wood' | 'marsh' | 'cover' | 'open' | 'table' | 'side' | 'other';
  way: 'into' | 'through' | 'to' | 'near' | 'beyond' | 'from' | 'off';
}

export interface Instruction extends Span {
  deed: VerbSense;
  /** The word that names the deed. A bare place ("to the ford") has none. */
  verb: (Span & { lemma: string }) | null;
  mood: 'must' | 'may' | 'never';
  units: Unit[];
  /** A unit's own order overrides its group's, and that the army's. */
  reach: 'unit' | 'group' | 'army';
  standing: StandingOrders | null;
  sentence: Span;
  /** Shared by instructions that were written as one order to the same units. */
  order: Order;
  /** Counts the "then"s before it in its order. */
  step: number;
  /** It begins with "then" or the like. */
  isSequel: boolean;
  triggers: Trigger[];
  /** What ends it. */
  until: Trigger | null;
  /** What earlier steps of its order wait for. */
  gates: Trigger[];
  /** The enemies that its object names, and those that its conditions allow. */
  target: Cases;
  cases: Cases;
  /** How it picks its enemy by kind, if it does: an objective is not a limit. */
  byKind: 'objective' | 'limit' | null;
  /** "Charge only light troops": it forbids all that it does not name. */
  isExclusive: boolean;
  /** How it meets a charge, if that is its subject. */
  response: Response | null;
  /** Stated to win over other instructions, or to yield to them ("otherwise", "the rest"). */
  rank: 'overrides' | 'yields' | null;
  places: Place[];
  heading: 'forward' | 'back' | 'other' | null;
  hasObjective: boolean;
  /** The friends that it takes its place from. */
  guides: { units: Unit[]; how: 'behind' | 'level' | 'ahead' | 'near' } | null;
  manner: Manner[];
}

/** `limited` is a pursuit or withdrawal with a stated end; `excepted`, conforming that leaves out recoil and rout. */
export type Manner = 'forever' | 'repeatedly' | 'always' | 'together' | 'atOnce' | 'exactly' | 'limited' | 'excepted';

export interface Order extends Span {
  /** Its units are named at its head, rather than being "they" or taken from what went before. */
  isNamed: boolean;
  instructions: Instruction[];
}

/** A section of standing orders, or a loose blanket instruction. */
export interface StandingOrders extends Span {
  /** Which of two instructions wins, where the sheet says. */
  precedence: 'earlier' | 'later' | null;
  isLoose: boolean;
  hasContent: boolean;
}

export interface BannedWord extends Span {
  lemma: string;
  /** The deed is ordered, not forbidden or awaited, so an action can take its place. */
  isOrdered: boolean;
}

export interface Army {
  text: string;
  units: Unit[];
  hasRoster: boolean;
  instructions: Instruction[];
  standing: StandingOrders[];
  signals: Signal[];
  bannedWords: BannedWord[];
  /** Friendly units that orders name and the roster lacks. */
  strangers: Span[];
  vague: Span[];
  /** `units` may be given orders by the passage; `isMisaddressed` if it is an order to we know not whom. */
  unread: (Span & { units: Unit[]; isMisaddressed?: boolean })[];
  /** The total that the roster states, beside the sum of its units' points. */
  points: (Span & { stated: number; sum: number }) | null;
}
