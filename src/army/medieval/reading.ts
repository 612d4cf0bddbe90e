/** How a Medieval Warfare sheet was understood, as plain JSON. */
import type { Rating } from '../../rulebooks/medieval/generals.ts';
import { MARKER_NAMES } from '../../rulebooks/medieval/markers.ts';
import type { Weather } from '../../rulebooks/medieval/weather.ts';
import { cicOf, costOf, ledgerOf } from './ledger.ts';
import { written } from './lines.ts';
import type { Army, State } from './model.ts';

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

const DISORDER = ['', 'Disordered', 'Fragmented'];

export function readMedieval(army: Army): MedievalReading {
  const { text, turns, generals, weather } = army;
  const ledger = ledgerOf(army);
  const [report] = weather;
  return {
    turns,
    units: army.units.map((unit) => ({
      name: unit.name,
      code: unit.code,
      general: unit.general?.name ?? null,
      turns: turns.map((turn) => ({
        orders: (ledger.get(turn)?.byUnit.get(unit) ?? []).map(({ marker, word }) =>
          marker ? MARKER_NAMES[marker] : written(text, word),
        ),
        state: describeState(army.states.get(unit)?.get(turn)),
      })),
    })),
    generals: generals.map((general) => ({
      name: general.name,
      isCiC: general.isCiC,
      rating: general.rating,
      budget: general.budget,
      turns: turns.map((turn) => costOf(ledger.get(turn)?.byGeneral.get(general) ?? [])),
    })),
    dummies: {
      allowed: cicOf(army)?.budget ?? null,
      turns: turns.map((turn) => ledger.get(turn)?.dummies.length ?? 0),
    },
    weather: report ? { roll: report.roll, weather: report.weather } : null,
  };
}

function describeState(state: State | undefined): string[] {
  if (!state) return [];
  const { disorder, low, schiltron, isDistant } = state;
  return [
    DISORDER[disorder],
    low > 0 && `${low} Low`,
    schiltron && 'schiltron',
    isDistant && 'beyond command range',
  ].filter((each): each is string => Boolean(each));
}
