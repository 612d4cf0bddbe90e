/** Finding contradictions means comparing a unit's instructions pair by pair, so there is a limit to how many. */
import type { Army, Instruction, Unit } from '../army/wrg/model.ts';
import { SheetError } from '../sheet-error.ts';

/** One unit with some 3,000 instructions, or 100 units with 300 each. */
const MOST_PAIRS = 5_000_000;
/** Each distance adds a band to every set of situations. */
const MOST_DISTANCES = 250;

/**
 * The first of each set of units that have exactly the same instructions: comparing theirs is comparing everyone's.
 * Throws a `SheetError` if that is more pairs than the limit.
 */
export function unitsToCompare({ units }: Army): Unit[] {
  const numbers = new Map<Instruction, number>();
  const numberOf = (instruction: Instruction): number => {
    if (!numbers.has(instruction)) numbers.set(instruction, numbers.size);
    return numbers.get(instruction) as number;
  };
  const byOrders = new Map<string, Unit>();
  let pairs = 0;
  for (const unit of units) {
    const key = unit.instructions.map(numberOf).join();
    if (byOrders.has(key)) continue;
    byOrders.set(key, unit);
    pairs += (unit.instructions.length * (unit.instructions.length - 1)) / 2;
    if (pairs > MOST_PAIRS) {
      throw new SheetError(
        `it has too many orders to compare: more than ${MOST_PAIRS.toLocaleString('en-GB')} pairs of instructions reach the same units`,
      );
    }
  }
  return [...byOrders.values()];
}

/** Throws a `SheetError` if a sheet's conditions name more distances than the limit. */
export function limitDistances(count: number): void {
  if (count > MOST_DISTANCES)
    throw new SheetError(`its conditions name more than ${MOST_DISTANCES} different distances`);
}
