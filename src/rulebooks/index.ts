/** The rulings, with the types and lists of values that asking for one needs. */

export * from './medieval/choices.ts';
export { type CombatAnswer, type CombatQuestion, combatRuling } from './medieval/combat.ts';
export { type FireAndFleeAnswer, type FireAndFleeQuestion, fireAndFleeRuling } from './medieval/fire-and-flee.ts';
export { type Budgets, RATINGS, type Rating } from './medieval/generals.ts';
export { MARKERS, type Marker } from './medieval/markers.ts';
export { type MoraleAnswer, type MoraleQuestion, moraleRuling } from './medieval/morale.ts';
export { dummiesRuling, generalRuling, type MedievalEvent, weatherRuling } from './medieval/setup.ts';
export { type Shot, type ShotAnswer, shootingRuling } from './medieval/shooting.ts';
export { codeRuling, type Term } from './medieval/terms.ts';
export { TROOP_CODES, type TroopCode } from './medieval/troops.ts';
export { WEATHERS, type Weather } from './medieval/weather.ts';
export { type Ruling, RulingError, type RulingLine, type RulingStep } from './ruling.ts';
export {
  ACTIONS,
  type Action,
  GROUNDS,
  type Ground,
  RESPONSES,
  type Response,
  TROOP_TYPES,
  type TroopType,
} from './troops.ts';
export { type ChargeTarget, followUp, mayCharge, pursuit, responsesTo } from './wrg/actions.ts';
export { MORALE_CLASSES, type MoraleClass, type ReactionRow, type ReactionTest } from './wrg/reaction.ts';
export { type ActionAnswer, type ActionQuestion, actionRuling, chargeRuling } from './wrg/rulings.ts';
