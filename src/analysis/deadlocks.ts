/** Works out which orders can never start, where units wait for or follow one another. */
import type { Army, Instruction, Unit } from '../army/wrg/model.ts';
import type { Span } from '../syntax/span.ts';
import { type Wait, waitsOf } from './waits.ts';

export interface Deadlock {
  /** The words that make each unit wait, in the sheet's order. */
  waits: Span[];
  units: Unit[];
  /** Each waits for the next; otherwise they wait for something that no order brings about. */
  isRing: boolean;
}

/** One instruction, as one unit obeys it. */
interface Move {
  heldBy: Set<Wait>;
  /** The waits that it would end. */
  ends: Wait[];
}

export function deadlocksIn({ units }: Army): Deadlock[] {
  const stuck = endless(units.flatMap(waitsOf));
  const lastWaits = new Map(stuck.map((wait) => [wait.unit, wait]));
  const firstCauses = new Map(stuck.toReversed().map(({ unit, cause }) => [unit, cause]));
  const deadlocks: Deadlock[] = [];
  const blamed = new Set<Span>();
  for (const chain of chainsOf(lastWaits)) {
    const last = chain.at(-1) as Wait;
    const ringStart = chain.findIndex(({ unit }) => unit === last.on);
    const isRing = ringStart >= 0;
    // Otherwise the chain only leads into a deadlock that is already known.
    if (!isRing && last.endedBy.length > 0) continue;
    const culprits = isRing ? chain.slice(ringStart) : [last];
    const causes = culprits.map(({ unit }) => firstCauses.get(unit) as Span);
    if (blamed.has(causes[0] as Span)) continue;
    for (const cause of causes) blamed.add(cause);
    deadlocks.push({
      waits: causes.sort((a, b) => a.start - b.start),
      units: [...new Set(culprits.flatMap(({ unit, on }) => [unit, on]))],
      isRing,
    });
  }
  return deadlocks;
}

/** A wait is endless until shown otherwise: a move that nothing holds ends waits, which may free further moves. */
function endless(waits: Wait[]): Wait[] {
  const moves = new Map<Unit, Map<Instruction, Move>>();
  const moveOf = (unit: Unit, instruction: Instruction): Move => {
    const own = moves.get(unit) ?? new Map<Instruction, Move>();
    const move = own.get(instruction) ?? { heldBy: new Set(), ends: [] };
    moves.set(unit, own.set(instruction, move));
    return move;
  };
  for (const wait of waits) {
    moveOf(wait.unit, wait.instruction).heldBy.add(wait);
    for (const instruction of wait.endedBy) moveOf(wait.on, instruction).ends.push(wait);
  }
  const free = [...moves.values()].flatMap((own) => [...own.values()]).filter(({ heldBy }) => heldBy.size === 0);
  for (const { ends } of free) {
    for (const wait of ends) {
      const move = moveOf(wait.unit, wait.instruction);
      if (move.heldBy.delete(wait) && move.heldBy.size === 0) free.push(move);
    }
  }
  return waits.filter((wait) => moveOf(wait.unit, wait.instruction).heldBy.has(wait));
}

/** Follows who waits for whom, as far as a unit that waits for nobody or has been met already. */
function* chainsOf(waits: Map<Unit, Wait>): Generator<Wait[]> {
  const seen = new Set<Unit>();
  for (const start of waits.values()) {
    const chain: Wait[] = [];
    for (let wait: Wait | undefined = start; wait && !seen.has(wait.unit); wait = waits.get(wait.on)) {
      seen.add(wait.unit);
      chain.push(wait);
    }
    if (chain.length > 0) yield chain;
  }
}
