/**
 * Every situation that a sheet's conditions can tell apart, and sets of them. A situation is an enemy's type, state and
 * facing, the terrain, and a band of distance cut where the sheet names one. A set is one bit a situation, so the cost
 * of a condition is a few operations on one long integer, however many conditions there are.
 */
import {
  type Cases,
  ENEMY_STATES,
  type EnemyState,
  FACINGS,
  type Facing,
  type Instruction,
  TERRAINS,
  type Terrain,
} from '../army/wrg/model.ts';
import { TROOP_TYPES, type TroopType } from '../rulebooks/troops.ts';
import { limitDistances } from './limits.ts';

export interface Situation {
  type: TroopType;
  state: EnemyState;
  facing: Facing;
  terrain: Terrain;
  /** A distance in its band, or null where the sheet names none. */
  paces: number | null;
}

/** Where a condition surely holds, and where it may. They differ only by what was not understood. */
export interface Extent {
  surely: bigint;
  possibly: bigint;
}

type Cell = Omit<Situation, 'paces'>;

/** The plainest situations come first, so that a witness is as plain as it can be. */
const CELLS: Cell[] = TERRAINS.flatMap((terrain) =>
  FACINGS.flatMap((facing) =>
    ENEMY_STATES.flatMap((state) => TROOP_TYPES.map((type) => ({ type, state, facing, terrain }))),
  ),
);
const BAND = BigInt(CELLS.length);
const cellsWith = new Map<string, bigint>();

function cellMask(dimension: keyof Cell, value: string): bigint {
  let mask = cellsWith.get(value);
  if (mask === undefined) {
    mask = BigInt(
      `0b${CELLS.map((cell) => (cell[dimension] === value ? 1 : 0))
        .reverse()
        .join('')}`,
    );
    cellsWith.set(value, mask);
  }
  return mask;
}

export class Situations {
  readonly all: bigint;
  /** The distances at which bands end, nearest first. */
  private readonly cuts: number[];
  /** Multiplying one band's set by this repeats it in every band. */
  private readonly everyBand: bigint;
  private readonly extents = new Map<Cases, Extent>();
  private readonly byTypes = new Map<string, bigint>();

  constructor(conditions: Cases[]) {
    this.cuts = [...new Set(conditions.flatMap(distancesIn))].sort((a, b) => a - b);
    limitDistances(this.cuts.length);
    this.all = this.nearest(this.cuts.length + 1);
    this.everyBand = this.all / this.nearest(1);
  }

  extentOf(cases: Cases): Extent {
    let extent = this.extents.get(cases);
    if (!extent) {
      extent = this.evaluate(cases);
      this.extents.set(cases, extent);
    }
    return extent;
  }

  surely({ cases }: Instruction): bigint {
    return this.extentOf(cases).surely;
  }

  possibly({ cases }: Instruction): bigint {
    return this.extentOf(cases).possibly;
  }

  ofTypes(types: readonly TroopType[]): bigint {
    const set = this.byTypes.get(types.join()) ?? this.evaluate({ is: 'type', values: types }).surely;
    this.byTypes.set(types.join(), set);
    return set;
  }

  /** The plainest situation of a set that is not empty. */
  witness(set: bigint): Situation {
    const index = (set & -set).toString(2).length - 1;
    const band = Math.floor(index / CELLS.length);
    const paces = this.cuts[band] ?? (this.cuts.length > 0 ? (this.cuts.at(-1) ?? 0) + 10 : null);
    return { ...(CELLS[index % CELLS.length] as Cell), paces };
  }

  private nearest(bands: number): bigint {
    return (1n << (BAND * BigInt(bands))) - 1n;
  }

  private evaluate(cases: Cases): Extent {
    const known = (set: bigint): Extent => ({ surely: set, possibly: set });
    switch (cases.is) {
      case 'unknown':
        return { surely: 0n, possibly: this.all };
      case 'within':
        return known(this.nearest(this.cuts.indexOf(cases.paces) + 1));
      case 'not': {
        const { surely, possibly } = this.evaluate(cases.of);
        return { surely: this.all ^ possibly, possibly: this.all ^ surely };
      }
      case 'all':
      case 'any': {
        const join = (a: bigint, b: bigint): bigint => (cases.is === 'all' ? a & b : a | b);
        return cases.of
          .map((part) => this.evaluate(part))
          .reduce(
            (a, b) => ({ surely: join(a.surely, b.surely), possibly: join(a.possibly, b.possibly) }),
            known(cases.is === 'all' ? this.all : 0n),
          );
      }
      default: {
        const values: readonly string[] = cases.values;
        return known(values.reduce((set, value) => set | cellMask(cases.is, value), 0n) * this.everyBand);
      }
    }
  }
}

function distancesIn(cases: Cases): number[] {
  if (cases.is === 'within') return [cases.paces];
  if (cases.is === 'not') return distancesIn(cases.of);
  return cases.is === 'all' || cases.is === 'any' ? cases.of.flatMap(distancesIn) : [];
}

export function isWithin(inner: bigint, outer: bigint): boolean {
  return (inner & outer) === inner;
}

/** Some of `items` whose sets cover `goal`, none of which could be left out; null if all together do not. */
export function fewestCovering<Item>(items: Item[], setOf: (item: Item) => bigint, goal: bigint): Item[] | null {
  const after = items.map(() => 0n);
  for (let at = items.length - 2; at >= 0; at--) after[at] = (after[at + 1] ?? 0n) | setOf(items[at + 1] as Item);
  if (items.length === 0 || !isWithin(goal, (after[0] ?? 0n) | setOf(items[0] as Item))) return null;
  let covered = 0n;
  return items.filter((item, at) => {
    const isNeeded = !isWithin(goal, covered | (after[at] ?? 0n));
    if (isNeeded) covered |= setOf(item);
    return isNeeded;
  });
}

export function describeSituation({ type, state, facing, terrain, paces }: Situation): string {
  const enemy = `${state === 'steady' ? '' : `${state} `}${type === 'El' ? 'elephants' : type}`;
  return [
    enemy,
    facing !== 'front' && `in the ${facing}`,
    terrain !== 'open' && 'in difficult terrain',
    paces !== null && `at ${paces} paces`,
  ]
    .filter(Boolean)
    .join(' ');
}
