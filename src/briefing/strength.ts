/** Who has the better of whom. We hold no combat factors, so this is only the plain order of the troop types. */
import type { UnitReading } from '../reading/types.ts';
import { CLOSE_ORDER, INFANTRY, isAmong, LIGHT, MOUNTED, type TroopType } from '../rulebooks/troops.ts';
import { isMatchFor } from '../rulebooks/wrg/actions.ts';

export type Troops = UnitReading & { troopType: TroopType };

export function isMounted({ troopType }: Troops): boolean {
  return isAmong(troopType, MOUNTED);
}

export function isLight({ troopType }: Troops): boolean {
  return isAmong(troopType, LIGHT);
}

export function hasLongSpears({ troopType, weapons }: Troops): boolean {
  return isAmong(troopType, CLOSE_ORDER) && (weapons.includes('P') || weapons.includes('LTS'));
}

export function isStronger(unit: Troops, other: Troops): boolean {
  if (unit.isCloseCombat !== other.isCloseCombat) return unit.isCloseCombat;
  if (isMounted(unit) && isMounted(other)) return !isMatchFor(other.troopType, unit.troopType);
  if (isMounted(unit)) return unit.troopType === 'El' ? !hasLongSpears(other) : other.troopType === 'LI';
  if (isMounted(other)) return hasLongSpears(unit) && other.troopType !== 'El';
  return classOfFoot(unit) > classOfFoot(other);
}

/** Close order, loose order, light foot, artillery. */
function classOfFoot({ troopType }: Troops): number {
  if (!isAmong(troopType, INFANTRY)) return 0;
  return isAmong(troopType, CLOSE_ORDER) ? 3 : troopType === 'LI' ? 1 : 2;
}
