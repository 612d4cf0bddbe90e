/** Finds battlefield orders that cannot both be obeyed, whatever the enemy does. */
import type { Army, Instruction, Unit } from '../army/wrg/model.ts';
import { isAction } from '../army/wrg/timing.ts';
import { unitsToCompare } from './limits.ts';
import { excludes, isForbidden } from './movement.ts';
import { atOneTime } from './occasions.ts';

export interface Conflict {
  first: Instruction;
  second: Instruction;
  unit: Unit;
  over: 'action' | 'movement' | 'route' | 'signal';
}

export function conflictsIn(army: Army): Conflict[] {
  const conflicts: Conflict[] = [];
  /** Sentences and orders that are already the second half of a conflict. */
  const blamed = new Set<unknown>();
  for (const unit of unitsToCompare(army)) {
    const own = unit.instructions.filter(canConflict);
    for (const second of own) {
      if (blamed.has(second.sentence)) continue;
      const isOrderBlamed = blamed.has(second.order);
      for (const first of own) {
        if (first === second) break;
        const over = isOrderBlamed && first.order !== second.order ? null : quarrel(first, second);
        if (!over) continue;
        const isUnderSignal = over !== 'route' && first.triggers.some(({ signal }) => signal);
        conflicts.push({ first, second, unit, over: isUnderSignal ? 'signal' : over });
        blamed.add(second.sentence).add(second.order);
        break;
      }
    }
  }
  return conflicts;
}

/** What turns on the enemy is left to `clashes.ts`, and shooting goes with any order. */
function canConflict({ response, byKind, deed, order }: Instruction): boolean {
  return !response && byKind !== 'limit' && deed !== 'shoot' && order.instructions.some(({ verb }) => verb);
}

function quarrel(first: Instruction, second: Instruction): Conflict['over'] | null {
  if (first.mood === 'never') return isForbidden(second, first) ? 'route' : null;
  if (second.mood === 'never') return isForbidden(first, second) ? 'route' : null;
  if (first.deed === 'avoid' || second.deed === 'avoid') {
    return isForbidden(second, first) || isForbidden(first, second) ? 'route' : null;
  }
  if (first.mood === 'may' || second.mood === 'may' || first.rank || second.rank) return null;
  if (!atOneTime(first, second)) return null;
  if (isAction(first) && isAction(second) && first.deed !== second.deed && !isByEnemy(first, second)) return 'action';
  return excludes(first, second) || excludes(second, first) ? 'movement' : null;
}

/** "Attack foot, skirmish against horse" is another rule's business. */
function isByEnemy(first: Instruction, second: Instruction): boolean {
  return first.byKind !== null && second.byKind !== null && first.order === second.order;
}
