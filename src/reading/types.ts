/** What `read` answers: plain JSON, in the player's words and the umpire's. */
import type { Weapon } from '../../grammar/vocabulary.ts';
import type { MedievalReading } from '../army/medieval/reading.ts';
import type { Location } from '../result.ts';
import type { RulingLine } from '../rulebooks/ruling.ts';
import type { Action, Response, TroopType } from '../rulebooks/troops.ts';
import type { FollowUp, Pursuit } from '../rulebooks/wrg/actions.ts';

/** The grid of units by turns. */
export interface GridReading extends MedievalReading {
  file: string;
  rulebook: 'medieval';
  unread: PassageReading[];
}

export interface WrgReading {
  file: string;
  rulebook: 'origins' | 'wrg5';
  units: UnitReading[];
  /** Each standing order once, with the units that it binds. */
  standingOrders: PassageReading[];
  signals: SignalReading[];
  /** Orders that were understood, but reach no unit. */
  unassigned: PassageReading[];
  /** Passages that were not understood, with the units whose orders they stand among. */
  unread: PassageReading[];
  /** Sentences taken to hold no order, such as titles and greetings. */
  passedOver: Quotation[];
}

export interface Quotation {
  /** The player's words, on one line. "…" stands for words between that belong to another order. */
  text: string;
  location: Location;
}

export interface PassageReading extends Quotation {
  units: string[];
}

export interface UnitReading {
  name: string;
  /** Its number or letter in the roster. */
  label: string | null;
  role: 'troops' | 'general' | 'baggage';
  troopType: TroopType | null;
  /** The type comes from a well-known name, not from a code. */
  isAssumed: boolean;
  weapons: Weapon[];
  /** Any troops but light troops, artillery and those with only bows, crossbows or slings. */
  isCloseCombat: boolean;
  /** Its action on the first move. */
  action: Action | null;
  /** Its battlefield orders, in the sheet's order. */
  steps: StepReading[];
  /** On the first move. Null for baggage, and for a general with no orders of his own. */
  conduct: UnitConduct | null;
  /** Each signal that it obeys, and how it stands once that is given. */
  afterSignals: { signal: string; action: Action | null; conduct: UnitConduct }[];
  /** Under `origins`, the other actions that it takes up later without a signal. */
  laterActions: { action: Action; conduct: UnitConduct }[];
  /** An unread passage stands among its orders, so all of this may be incomplete. */
  isInDoubt: boolean;
}

export interface StepReading extends Quotation {
  /** `limit` is a prohibition; `overridden`, a group's order that the unit's own replaces. */
  kind: 'first' | 'later' | 'signal' | 'conditional' | 'shooting' | 'limit' | 'overridden';
  /** The kind in words: "First move", "Then", "On Signal A". */
  label: string;
  /** The action that this step gives, if it gives one. */
  action: Action | null;
}

/** What a unit must and may do, in the open. */
export interface UnitConduct {
  /** The responses open against each enemy, the default first. Empty where that is not stated or not known. */
  whenCharged: Partial<Record<TroopType, Response[]>>;
  /** The enemies that its own prohibitions forbid it to charge in every situation. */
  neverCharges: TroopType[];
  /** Those prohibitions, and any that only narrow its choice, in the player's words. */
  chargeLimits: string[];
  /** Null where only the player's words in `lines` can say, or nothing does. */
  followUp: FollowUp | null;
  pursuit: Pursuit | null;
  /** All this for a person: "When charged" (a line for each group of enemies), "May charge", "Follow-up", "Pursuit". */
  lines: RulingLine[];
}

export interface SignalReading extends Quotation {
  /** "Signal A", or the words that describe a signal with no name. */
  name: string;
  isDescribed: boolean;
  /** With no stated sender, an enemy could imitate it. */
  hasSender: boolean;
  effects: (PassageReading & { action: Action | null })[];
}
