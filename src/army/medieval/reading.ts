/** How a Medieval Warfare sheet was understood, as plain JSON. */
import type { Rating } from '../../rulebooks/medieval/generals.ts';
import type { Weather } from '../../rulebooks/medieval/weather.ts';

export interface MedievalReading {
  /** The numbers of the turns, in order. Every `turns` array below runs parallel to this one. */
  turns: number[];
  units: UnitReading[];
  generals: GeneralReading[];
  /** `allowed` is null where the CiC or his rating is not known. */
  dummies: { allowed: number | null; turns: number[] };
  /** Null where the sheet gives none, or the event plays without it. */
  weather: { roll: number | null; weather: Weather } | null;
}

export interface UnitReading {
  name: string;
  code: string | null;
  general: string | null;
  turns: CellReading[];
}

export interface CellReading {
  /** Markers by their names ("Fire and Flee"), anything else as written. Empty for a turn with no order. */
  orders: string[];
  /** The unit's state as the turn opens: "Disordered", "2 Low", "schiltron", "beyond command range". */
  state: string[];
}

export interface GeneralReading {
  name: string;
  isCiC: boolean;
  rating: Rating | null;
  /** The orders that he may give in a turn. */
  budget: number | null;
  /** The orders that he spends in each turn. */
  turns: number[];
}
