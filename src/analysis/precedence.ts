/** Which of two instructions wins where both apply. */
import type { Instruction, Unit } from '../army/wrg/model.ts';
import { isWithin, type Situations } from './situations.ts';

const reached = new WeakMap<Unit[], Set<Unit>>();

export function reaches({ units }: Instruction, unit: Unit): boolean {
  if (!reached.has(units)) reached.set(units, new Set(units));
  return (reached.get(units) as Set<Unit>).has(unit);
}

/** A stated priority decides; failing that, the narrower instruction wins. */
export function beats(winner: Instruction, loser: Instruction, situations: Situations): boolean {
  return outranks(winner, loser) || (!outranks(loser, winner) && isNarrower(winner, loser, situations));
}

/** Its units and its enemies both lie within the other's, and the two are not the same. */
export function isNarrower(inner: Instruction, outer: Instruction, situations: Situations): boolean {
  if (inner.units !== outer.units && !inner.units.every((unit) => reaches(outer, unit))) return false;
  const [own, other] = [situations.possibly(inner), situations.possibly(outer)];
  const isSame = own === other && inner.units.length === outer.units.length && inner.reach === outer.reach;
  return !isSame && isWithin(own, other);
}

/** Whether the sheet itself says that `winner` goes before `loser`. */
export function outranks(winner: Instruction, loser: Instruction): boolean {
  if (winner === loser || winner.sentence === loser.sentence)
    return loser.rank === 'yields' && winner.rank !== 'yields';
  if (winner.rank !== loser.rank)
    return winner.rank === 'overrides' || (loser.rank === 'yields' && winner.rank === null);
  const precedence = winner.standing === loser.standing ? winner.standing?.precedence : null;
  return precedence === 'earlier' ? winner.start < loser.start : precedence === 'later' && winner.start > loser.start;
}

/** The sheet has put the two in an order, of priority or of time. */
export function isRanked(a: Instruction, b: Instruction): boolean {
  return outranks(a, b) || outranks(b, a) || (a.order === b.order && a.step !== b.step);
}
