/** The rules for written orders, in the order of the reference page. */
import { forbiddenWord } from './forbidden-word.ts';
import { supportOrder } from './support-order.ts';
import { illegalAction } from './illegal-action.ts';
import { standingOrders } from './standing-orders.ts';
import { actionByEnemyType } from './action-by-enemy-type.ts';
import { overridesAction } from './overrides-action.ts';
import { missingAction } from './missing-action.ts';
import { noOrders } from './no-orders.ts';
import { contradictoryOrders } from './contradictory-orders.ts';
import { undefinedSignal } from './undefined-signal.ts';
import { unknownUnit } from './unknown-unit.ts';
import { missingMovement } from './missing-movement.ts';
import { vagueOrder } from './vague-order.ts';
import { unreachableOrder } from './unreachable-order.ts';
import { uncoveredCase } from './uncovered-case.ts';
import { noMissileWeapon } from './no-missile-weapon.ts';
import { canNeverCharge } from './can-never-charge.ts';
import { blindConformity } from './blind-conformity.ts';
import { suicidalAction } from './suicidal-action.ts';
import { badTerrain } from './bad-terrain.ts';
import { leavesTable } from './leaves-table.ts';
import { deadlock } from './deadlock.ts';
import { unreadText } from '../unread-text.ts';
import { assumedTroopType, imitableSignal, pointsTotal, unusedSignal } from './notes.ts';
import type { WrgRule } from './shared.ts';

export const WRG_RULES: WrgRule[] = [
  forbiddenWord,
  supportOrder,
  illegalAction,
  standingOrders,
  actionByEnemyType,
  overridesAction,
  missingAction,
  noOrders,
  contradictoryOrders,
  undefinedSignal,
  unknownUnit,
  missingMovement,
  vagueOrder,
  unreachableOrder,
  uncoveredCase,
  noMissileWeapon,
  unreadText,
  canNeverCharge,
  blindConformity,
  suicidalAction,
  badTerrain,
  leavesTable,
  deadlock,
  assumedTroopType,
  unusedSignal,
  imitableSignal,
  pointsTotal,
];
