/** What a Medieval Warfare sheet means: its generals, its units, and the markers placed turn by turn. */
import type { Rating } from '../../rulebooks/medieval/generals.ts';
import type { Marker } from '../../rulebooks/medieval/markers.ts';
import type { TroopCode } from '../../rulebooks/medieval/troops.ts';
import type { Weather } from '../../rulebooks/medieval/weather.ts';
import type { Span } from '../../syntax/span.ts';
import type { Listed } from '../directory.ts';

/** A value, and the words that give it. */
export interface Stated<Value> {
  value: Value;
  span: Span;
}

export interface General {
  name: string;
  span: Span;
  /** The words of his name, and of his post ("left wing"). */
  stems: string[];
  posts: string[];
  /** The initials that the sheet gives him. */
  shortForm: string | null;
  isCiC: boolean;
  /** He comes from a separate army list, so his spans are not in this sheet. */
  isBorrowed: boolean;
  /** The roll with any bonus, the likeliest first where the words allow more than one total. */
  totals: Stated<number[]> | null;
  statedRating: Stated<Rating> | null;
  statedOrders: Stated<number> | null;
  /** What he really has: the roll's word before the rating's, and that before the count's. */
  rating: Rating | null;
  budget: number | null;
}

export interface Unit extends Listed {
  name: string;
  span: Span;
  code: TroopCode | null;
  /** Null where the roster does not show. */
  isMounted: boolean | null;
  hasMissiles: boolean | null;
  weapons: string[];
  isCloseOrder: boolean;
  /** Words of its entry that give it armour. */
  armour: Span | null;
  general: General | null;
  /** It comes from a separate army list, so its spans are not in this sheet. */
  isBorrowed: boolean;
}

/** A unit's condition. Each span is the latest passage that brought that part of it about. */
export interface State {
  low: number;
  lowSpan: Span | null;
  /** 1 is Disordered and 2 Fragmented. */
  disorder: number;
  disorderSpan: Span | null;
  schiltron: Span | null;
  isDistant: boolean;
}

export interface Target {
  span: Span;
  /** `maybeSI` is foot who could be skirmishers, such as "the archers". */
  troops: 'SI' | 'maybeSI' | 'foot' | 'mounted' | 'other';
  isFlankOrRear: boolean;
  canShootOnFoot: boolean;
}

/** One marker on one unit in one turn, or a word written where a marker belongs. */
export interface Order {
  /** From the unit's name to the end of what is said of the order. */
  span: Span;
  word: Span;
  turn: number;
  /** Null for a stranger, a general's own stand, or a dummy on open ground. */
  unit: Unit | null;
  /** Whose order it spends. */
  general: General | null;
  /** Null for a word that is no marker. */
  marker: Marker | null;
  cost: number;
  /** Given in case of something, beside another marker. */
  isAlternative: boolean;
  /** A move written beside the marker. */
  move: Span | null;
  crossesLightTerrain: boolean;
  target: Target | null;
}

export interface Shot {
  span: Span;
  turn: number;
  unit: Unit;
}

export interface WeatherReport {
  span: Span;
  /** The first turn that it governs. */
  turn: number;
  roll: number | null;
  stated: Weather | null;
  weather: Weather;
}

export interface OldTerm {
  span: Span;
  /** Today's term, written as the old one was. */
  current: string;
}

export interface Army {
  text: string;
  generals: General[];
  units: Unit[];
  hasRoster: boolean;
  turns: number[];
  orders: Order[];
  /** Orders to shoot, Fire and Flee among them. */
  shots: Shot[];
  /** Each unit's state as each turn opens. */
  states: Map<Unit, Map<number, State>>;
  weather: WeatherReport[];
  strangers: Stated<'unit' | 'general'>[];
  oldTerms: OldTerm[];
  unread: Span[];
}
