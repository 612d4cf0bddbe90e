/** What each of a unit's movements waits for another unit to do. */
import type { Instruction, Trigger, Unit } from '../army/wrg/model.ts';
import type { Span } from '../syntax/span.ts';

export interface Wait {
  instruction: Instruction;
  cause: Span;
  unit: Unit;
  on: Unit;
  /** The other unit's instructions, any one of which would end the wait. */
  endedBy: Instruction[];
}

const FIGHTING = new Set(['attack', 'charge', 'assault', 'fight']);
const MOVING = new Set([...FIGHTING, 'move', 'enter', 'withdraw', 'follow', 'conform', 'skirmish', 'support']);

export function waitsOf(unit: Unit): Wait[] {
  const own = unit.instructions.filter(({ standing }) => !standing);
  const lead = leadOf(own);
  const setOff = own.find(isGoing);
  const waiting = own.filter(({ until, triggers }) => [until, ...triggers].some(awaitsFriend));
  const waits: Wait[] = [];
  /** "Do not move before...", "wait until...": these hold back all that comes after them. */
  const holds: Trigger[] = [];
  let isHeld = false;
  let isLed = false;
  for (const instruction of own) {
    const { triggers, gates, until, deed } = instruction;
    if (waiting[0] === instruction) waiting.shift();
    isLed ||= instruction === lead;
    if (isGoing(instruction)) {
      const afterthoughts = waiting.flatMap((later) => reachingBack(later, instruction, isHeld));
      for (const cause of new Set([...triggers, ...gates, ...holds, ...afterthoughts])) {
        for (const wait of waitsAt(cause, instruction, unit)) waits.push(wait);
      }
      if (lead && isLed) for (const wait of waitsBehind(lead, instruction, unit)) waits.push(wait);
    }
    const starts = instruction === setOff ? triggers.filter(({ opener }) => opener === 'when') : [];
    holds.push(...(until ? [until] : starts).filter(awaitsFriend));
    isHeld ||= deed === 'hold' || deed === 'stay';
  }
  return waits;
}

function awaitsFriend(trigger: Trigger | null): boolean {
  return (trigger?.awaited?.units.length ?? 0) > 0;
}

/** The conditions of a later instruction that also hold back a move written before it. */
function reachingBack(later: Instruction, move: Instruction, isHeld: boolean): Trigger[] {
  const isSameStep = later.sentence === move.sentence && later.step === move.step;
  // "Attack, but wait until the Gauls have moved"
  if (later.mood === 'never' || (isSameStep && later.deed === 'stay' && move.deed === 'attack')) {
    return later.until ? [later.until] : [];
  }
  // "Hold. Advance and attack once the Gauls have crossed": the advance waits too.
  return isHeld && isSameStep ? later.triggers : [];
}

function waitsAt(cause: Trigger, instruction: Instruction, unit: Unit): Wait[] {
  const { awaited, opener } = cause;
  if (!awaited || opener === 'unless' || (opener === 'if' && !instruction.isExclusive)) return [];
  return awaited.units
    .filter((on) => on !== unit && on.role === 'troops' && on.instructions.length > 0)
    .map((on) => ({ instruction, cause, unit, on, endedBy: fulfilling(awaited, on) }));
}

/** The instructions by which a unit would do what is awaited of it. */
function fulfilling({ deed, places }: NonNullable<Trigger['awaited']>, unit: Unit): Instruction[] {
  const isThere = (each: Instruction): boolean => each.places.some(({ key }) => places.includes(key));
  if (unit.instructions.some((each) => barsForGood(each) && isThere(each))) return [];
  const hasMarch = unit.instructions.some((each) => each.deed === 'move' && each.mood !== 'never');
  const doing = movesOf(unit).filter((each) =>
    deed === 'move' ? !(hasMarch && isBareAction(each)) : FIGHTING.has(each.deed),
  );
  const there = doing.filter(isThere);
  return there.length > 0 ? there : doing;
}

function barsForGood({ mood, until, deed }: Instruction): boolean {
  return mood === 'never' && !until && (deed === 'enter' || deed === 'move');
}

/** "They are on Attack" sends a unit nowhere, if other words of its order say when and where it goes. */
function isBareAction({ deed, hasObjective, heading }: Instruction): boolean {
  return (deed === 'attack' || deed === 'skirmish') && !hasObjective && !heading;
}

/** The instruction that has a unit follow or keep level with others, unless it has a way of its own to go. */
function leadOf(own: Instruction[]): Instruction | null {
  const lead = own.find(
    ({ guides, triggers }) =>
      (guides?.how === 'behind' || guides?.how === 'level') &&
      guides.units.length > 0 &&
      triggers.every(({ opener }) => opener === 'whenever'),
  );
  if (!lead) return null;
  const hasOwnWay = own.some((each) => !each.guides && each.triggers.length === 0 && saysWhere(each));
  if (lead.guides?.how === 'level') return hasOwnWay || saysWhere(lead) ? null : lead;
  return hasOwnWay && lead.order.instructions[0] !== lead ? null : lead;
}

function saysWhere({ places, heading }: Instruction): boolean {
  return places.length > 0 || heading === 'forward';
}

/** To follow a unit that never moves is to stay with it, which is no wait. */
function waitsBehind(lead: Instruction, instruction: Instruction, unit: Unit): Wait[] {
  return (lead.guides?.units ?? [])
    .map((on) => ({ instruction, cause: lead, unit, on, endedBy: movesOf(on) }))
    .filter(({ on, endedBy }) => on !== unit && endedBy.length > 0);
}

function movesOf({ instructions }: Unit): Instruction[] {
  return instructions.filter((each) => !each.standing && isGoing(each));
}

function isGoing({ deed, mood, places, guides, heading, verb }: Instruction): boolean {
  if (mood === 'never') return false;
  // "On the hill", with no verb, is where the unit already is.
  if (!verb) {
    return deed === 'move' && (heading === 'forward' || guides !== null || places.some(({ way }) => way !== 'into'));
  }
  const isStationed = deed === 'stay' || deed === 'hold' || deed === 'deploy';
  return MOVING.has(deed) || (isStationed && guides?.how === 'behind' && guides.units.length > 0);
}
