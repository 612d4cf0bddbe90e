/** Whether two of a unit's instructions are in force at the same time. */
import type { Instruction, Trigger } from '../army/wrg/model.ts';
import { firstMention } from '../army/wrg/signals.ts';
import { isAction, isFirstMove } from '../army/wrg/timing.ts';
import { goesSomewhere } from './movement.ts';

/** `first` is the earlier in the sheet. */
export function atOneTime(first: Instruction, second: Instruction): boolean {
  if (!sharesOccasions(first, second) || !sharesOccasions(second, first)) return false;
  const isOneOrder = first.order === second.order;
  if (first.triggers.some(isOccasion)) {
    return isOneOrder ? areJoined(first, second) || areRestated(first, second) : bothLead(first, second);
  }
  if ((first.standing === null) !== (second.standing === null)) return false;
  return isOneOrder ? areJoined(first, second) || areOneStep(first, second) : bothOpen(first, second);
}

/** Something to wait for. An arrival only ends a march, and turn 1 is no wait. */
function isOccasion({ kind, turns }: Trigger): boolean {
  return kind !== 'arrival' && !(kind === 'turn' && turns?.from === 1);
}

/** All that the one waits for, the other waits for too. */
function sharesOccasions(one: Instruction, other: Instruction): boolean {
  return one.triggers.every(
    (trigger) => !isOccasion(trigger) || other.triggers.some((each) => isOccasion(each) && isSameEvent(trigger, each)),
  );
}

function isSameEvent(a: Trigger, b: Trigger): boolean {
  if (a.signal && b.signal) return firstMention(a.signal) === firstMention(b.signal);
  if (a.turns && b.turns) return a.turns.from <= b.turns.to && b.turns.from <= a.turns.to;
  return a.kind === b.kind && a.key === b.key && a.key !== '' && a.opener !== 'unless' && b.opener !== 'unless';
}

/** "Hold the ford and at the same time attack". */
function areJoined(first: Instruction, second: Instruction): boolean {
  return (
    second.manner.includes('together') || (first.manner.includes('together') && first.sentence === second.sentence)
  );
}

/** One order names the same occasion in two sentences. */
function areRestated(first: Instruction, second: Instruction): boolean {
  return first.triggers[0] !== second.triggers[0] && first.sentence !== second.sentence;
}

/** Within one order, nothing ends the first before the second begins. */
function areOneStep(first: Instruction, second: Instruction): boolean {
  if (first.step !== second.step || first.until || second.triggers.length > 0) return false;
  if (first.manner.includes('forever') || second.manner.includes('atOnce')) return true;
  const { places, hasObjective, heading, deed, order } = first;
  const hasNoEnd = deed === 'hold' || (places.length === 0 && !hasObjective && !heading);
  return (
    hasNoEnd &&
    isAction(first) &&
    isAction(second) &&
    order.instructions[order.instructions.indexOf(first) + 1] === second
  );
}

/** Two orders of equal standing each say what the unit does on the first move. */
function bothOpen(first: Instruction, second: Instruction): boolean {
  const areEquals =
    first.reach === second.reach && (first.reach === 'unit' || first.units.length === second.units.length);
  return (
    second.order.isNamed &&
    areEquals &&
    isFirstMove(first) &&
    isFirstMove(second) &&
    isOpeningStep(first) &&
    isOpeningStep(second) &&
    bothLead(first, second)
  );
}

/** An order's opening step is what it does before any "then" or arrival; a march and the action that ends it are one. */
function isOpeningStep(instruction: Instruction): boolean {
  const { order, step, triggers } = instruction;
  const isFirstTo = (test: (each: Instruction) => boolean): boolean =>
    order.instructions.find((each) => each === instruction || test(each)) === instruction;
  if (isAction(instruction)) {
    return !order.instructions[0]?.isSequel && isFirstTo((each) => isAction(each) && each.mood !== 'never');
  }
  return step === 0 && triggers.every(({ kind }) => kind !== 'arrival') && isFirstTo(goesSomewhere);
}

/** Of two orders with one trigger, only the first steps after it coincide. */
function bothLead(first: Instruction, second: Instruction): boolean {
  const leads = ({ step, order, triggers }: Instruction): boolean =>
    step === order.instructions.find((each) => each.triggers[0] === triggers[0])?.step;
  return first.triggers.length === 0 || (leads(first) && leads(second));
}
