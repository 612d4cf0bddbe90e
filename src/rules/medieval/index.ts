import { unreadText } from '../unread-text.ts';
import { armouredSkirmisher } from './armoured-skirmisher.ts';
import { contradictoryOrders } from './contradictory-orders.ts';
import { fireAndFleeIneligible } from './fire-and-flee-ineligible.ts';
import { illegalCharge } from './illegal-charge.ts';
import { marchesToRout } from './marches-to-rout.ts';
import { chargeInMud, returnFire, riskyFireAndFlee, shootingInWind, unclearCharge } from './notes.ts';
import { outOfMissiles } from './out-of-missiles.ts';
import { outdatedTerm } from './outdated-term.ts';
import type { MedievalRule } from './shared.ts';
import { tooManyDummies } from './too-many-dummies.ts';
import { tooManyOrders } from './too-many-orders.ts';
import { unknownOrder } from './unknown-order.ts';
import { unknownUnit } from './unknown-unit.ts';
import { wrongRating } from './wrong-rating.ts';
import { wrongWeather } from './wrong-weather.ts';

export const MEDIEVAL_RULES: MedievalRule[] = [
  tooManyOrders,
  tooManyDummies,
  unknownOrder,
  contradictoryOrders,
  fireAndFleeIneligible,
  outOfMissiles,
  illegalCharge,
  wrongRating,
  wrongWeather,
  armouredSkirmisher,
  unknownUnit,
  outdatedTerm,
  marchesToRout,
  unreadText,
  riskyFireAndFlee,
  returnFire,
  unclearCharge,
  chargeInMud,
  shootingInWind,
];
