import type { Instruction, Unit } from './model.ts';

/** The units that an order addresses. */
export interface Party {
  units: Unit[];
  reach: Instruction['reach'];
  /** "Any unit", "all cavalry": a class of troops, as a standing order would put it. */
  isBlanket: boolean;
  /** "The rest": those of `units` that nothing else orders. */
  isRest: boolean;
  /** "Nobody", "no unit": the order is a prohibition. */
  isNobody: boolean;
  /** Named outright, as against merely mentioned before a pronoun. */
  isNamed: boolean;
}

/** Who a clause is about, when it is not about the army's units. */
export type Other = 'writer' | 'enemy' | 'person' | 'thing' | 'unknown group';

export function partyOf(units: Unit[], reach: Party['reach'] = 'unit'): Party {
  return { units, reach, isBlanket: reach === 'army', isRest: false, isNobody: false, isNamed: true };
}

/** A party like another but for `changes`. */
export function alter(party: Party, changes: Partial<Party>): Party {
  return Object.assign(partyOf(party.units, party.reach), party, changes);
}
