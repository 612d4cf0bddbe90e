/** The rules for written orders, in the order of the reference page. */

import { unreadText } from '../unread-text.ts';
import { actionByEnemyType } from './action-by-enemy-type.ts';
import { badTerrain } from './bad-terrain.ts';
import { blindConformity } from './blind-conformity.ts';
import { canNeverCharge } from './can-never-charge.ts';
import { contradictoryOrders } from './contradictory-orders.ts';
import { deadlock } from './deadlock.ts';
import { forbiddenWord } from './forbidden-word.ts';
import { illegalAction } from './illegal-action.ts';
import { leavesTable } from './leaves-table.ts';
import { missingAction } from './missing-action.ts';
import { missingMovement } from './missing-movement.ts';
import { noMissileWeapon } from './no-missile-weapon.ts';
import { noOrders } from './no-orders.ts';
import { assumedTroopType, imitableSignal, pointsTotal, unusedSignal } from './notes.ts';
import { overridesAction } from './overrides-action.ts';
import { citingRulebook, type WrgRule } from './shared.ts';
import { standingOrders } from './standing-orders.ts';
import { suicidalAction } from './suicidal-action.ts';
import { supportOrder } from './support-order.ts';
import { uncoveredCase } from './uncovered-case.ts';
import { undefinedSignal } from './undefined-signal.ts';
import { unknownUnit } from './unknown-unit.ts';
import { unreachableOrder } from './unreachable-order.ts';
import { vagueOrder } from './vague-order.ts';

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
].map(citingRulebook);
