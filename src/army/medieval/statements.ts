/** What a sheet says, before it is added up: the troops that it names, and the deeds that it gives them. */
import type { Span } from '../../syntax/span.ts';
import type { Chunk } from './chunks.ts';
import type { Token } from './lines.ts';
import type { General, Unit } from './model.ts';
import type { Subject } from './parts.ts';

/** The turns that a passage speaks of. `every` is all the sheet's turns, and null is before the first. */
export type When = number[] | 'every' | null;

/** Troops as one passage names them, with what it says of them. */
export interface Mention extends Subject {
  when: When;
  exceptions: Unit[];
  remarks: Token[][];
  /** It tells what came of the turn. */
  isOutcome: boolean;
  /** Who gives the order, if the passage says. */
  giver: General | null;
}

/** A marker, another order, a ditto or "no order", with those to whom it is given. */
export interface Deed {
  verb: Token;
  mentions: Mention[];
  when: When;
  giver: General | null;
  /** It comes from a general whom the roster lacks, and spends nobody's orders. */
  isFromStranger: boolean;
  /** Words before the verb, such as a number of dummies. */
  head: Token[];
  remarks: Token[][];
  span: Span;
  /** Which sentence of the sheet it stands in. */
  sentence: number;
  /** How many units its sentence has given orders to, its own included. */
  placeInSentence: number;
  /** The deed before it, if this one carries on from it with no new subject. */
  follows: Deed | null;
  link: Chunk['link'];
  /** Its units come after it: "Advance: Knights, Sergeants". */
  leadsList: boolean;
  /** Empty places before it in a row of markers: "Advance / - / Charge". */
  gaps: number;
  isAlternative: boolean;
  /** The word by which its sentence takes an earlier order back. */
  correction: Span | null;
  /** It stands among notes or results. */
  isReported: boolean;
}

export interface Statements {
  deeds: Deed[];
  mentions: Mention[];
  unknownGenerals: Span[];
  unread: Span[];
  turns: Set<number>;
}
