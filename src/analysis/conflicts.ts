/** Finds battlefield orders that cannot both be obeyed, whatever the enemy does. */
import { isAction, isFirstMove } from '../army/wrg/timing.ts';
import { ALWAYS } from '../army/wrg/cases.ts';
import type { Army, Instruction, Place, Trigger, Unit } from '../army/wrg/model.ts';
import { firstMention } from '../army/wrg/signals.ts';

export interface Conflict {
  first: Instruction;
  second: Instruction;
  unit: Unit;
  over: 'action' | 'movement' | 'route' | 'signal';
}

const GOING = new Set(['move', 'enter', 'withdraw', 'follow', 'attack', 'skirmish']);

export function conflictsIn({ units }: Army): Conflict[] {
  const conflicts: Conflict[] = [];
  const blamed = new Set<unknown>();
  for (const unit of units) {
    const own = unit.instructions.filter(
      ({ response, byKind, deed, order }) => order.instructions.some(({ verb }) => verb) && !response && byKind !== 'limit' && deed !== 'shoot',
    );
    for (const [at, second] of own.entries()) {
      for (const first of own.slice(Math.max(0, at - 40), at)) {
        const over =
          blamed.has(second.sentence) || (first.order !== second.order && blamed.has(second.order))
            ? null
            : quarrel(first, second);
        if (!over) continue;
        blamed.add(second.sentence).add(second.order);
        conflicts.push({
          first,
          second,
          unit,
          over: first.triggers.some(({ signal }) => signal) && over !== 'route' ? 'signal' : over,
        });
      }
    }
  }
  return conflicts;
}

function quarrel(first: Instruction, second: Instruction): Conflict['over'] | null {
  if (first.mood === 'never' || second.mood === 'never') {
    const [ban, order] = first.mood === 'never' ? [first, second] : [second, first];
    return order.mood === 'must' && isForbidden(order, ban) ? 'route' : null;
  }
  if (first.deed === 'avoid' || second.deed === 'avoid')
    return isForbidden(second, first) || isForbidden(first, second) ? 'route' : null;
  if (first.mood === 'may' || second.mood === 'may' || first.rank || second.rank) return null;
  if (!atOneTime(first, second)) return null;
  if (isAction(first) && isAction(second) && first.deed !== second.deed && !isByEnemy(first, second)) return 'action';
  return excludes(first, second) || excludes(second, first) ? 'movement' : null;
}

/** "Attack foot, skirmish against horse" is another rule's business. */
function isByEnemy(first: Instruction, second: Instruction): boolean {
  return first.byKind !== null && second.byKind !== null && first.order === second.order;
}

function atOneTime(first: Instruction, second: Instruction): boolean {
  const [a, b] = [first.triggers.filter(isOccasion), second.triggers.filter(isOccasion)];
  const covers = (some: Trigger[], others: Trigger[]): boolean => some.every((trigger) => others.some((other) => isSameEvent(trigger, other)));
  const isSameOccasion = covers(a, b) && covers(b, a);
  if (!isSameOccasion || ((first.standing === null) !== (second.standing === null) && a.length === 0)) return false;
  if (first.order !== second.order) {
    if (!second.order.isNamed && a.length === 0) return false;
    if (a.length === 0 && (first.reach !== second.reach || !isFirstMove(first) || !isFirstMove(second))) return false;
    if (first.reach !== 'unit' && first.units.length !== second.units.length && a.length === 0) return false;
    return (
      (isOpeningStep(first) || a.length > 0) &&
      (isOpeningStep(second) || a.length > 0) &&
      isLastOfItsKind(first, second)
    );
  }
  if (second.manner.includes('together') || (first.manner.includes('together') && first.sentence === second.sentence))
    return true;
  if (a.length > 0) return first.triggers[0] !== second.triggers[0] && first.sentence !== second.sentence;
  if (first.step !== second.step || first.until || second.triggers.length > 0) return false;
  const isPlain = ({ places, hasObjective, heading }: Instruction): boolean =>
    places.length === 0 && !hasObjective && !heading;
  const isNext = first.order.instructions.indexOf(second) === first.order.instructions.indexOf(first) + 1;
  return (
    first.manner.includes('forever') ||
    second.manner.includes('atOnce') ||
    (isAction(first) && isAction(second) && isNext && (isPlain(first) || first.deed === 'hold'))
  );
}

/** An order's opening step is what it does before any "then" or arrival; a march and the action that ends it are one. */
function isOpeningStep(instruction: Instruction): boolean {
  const earlier = instruction.order.instructions.slice(0, instruction.order.instructions.indexOf(instruction));
  return isAction(instruction) ? !instruction.order.instructions[0]?.isSequel && !earlier.some((each) => isAction(each) && each.mood !== 'never')
    : instruction.step === 0 &&
        instruction.triggers.every(({ kind }) => kind !== 'arrival') &&
        !earlier.some((each) => GOING.has(each.deed) && isDirected(each));
}

/** Under a signal, "retire and hold" and "advance and attack" quarrel once, at their first difference. */
function isLastOfItsKind(first: Instruction, second: Instruction): boolean {
  return (
    first.triggers.length === 0 ||
    (first.step === first.order.instructions.find(({ triggers }) => triggers[0] === first.triggers[0])?.step &&
      second.step === second.order.instructions.find(({ triggers }) => triggers[0] === second.triggers[0])?.step)
  );
}

function isOccasion({ kind, turns }: Trigger): boolean {
  return kind !== 'arrival' && !(kind === 'turn' && turns?.from === 1);
}

function isSameEvent(a: Trigger, b: Trigger): boolean {
  if (a.signal && b.signal) return firstMention(a.signal) === firstMention(b.signal);
  if (a.turns && b.turns) return a.turns.from <= b.turns.to && b.turns.from <= a.turns.to;
  return a.kind === b.kind && a.key === b.key && a.key !== '' && a.opener !== 'unless' && b.opener !== 'unless';
}

function isDirected({ places, heading }: Instruction): boolean {
  return places.length > 0 || heading !== null;
}

function excludes(a: Instruction, b: Instruction): boolean {
  const isApart =
    a.order !== b.order ||
    a.triggers[0] !== b.triggers[0] ||
    a.manner.includes('together') ||
    b.manner.includes('together');
  const isStill =
    (a.deed === 'stay' || (a.deed === 'hold' && a.manner.includes('forever'))) &&
    a ===
      a.order.instructions.find(
        ({ deed, triggers }) => (GOING.has(deed) || deed === a.deed) && triggers[0] === a.triggers[0],
      );
  const goes = GOING.has(b.deed) && isDirected(b);
  if (
    isStill &&
    goes &&
    (isApart || a.manner.includes('forever')) &&
    a.start !== b.start &&
    !a.guides &&
    !a.places.some((place) => b.places.some((other) => isSamePlace(place, other)))
  )
    return a.start < b.start || isApart;
  if (!isApart) return false;
  if (a.heading === 'back' && (b.heading === 'forward' || b.deed === 'attack' || b.deed === 'charge')) return true;
  const [to, other] = [destinationOf(a), destinationOf(b)];
  return (
    to !== undefined &&
    other !== undefined &&
    !a.places.some((place) => b.places.some((each) => isSamePlace(place, each)))
  );
}

function destinationOf({ deed, places }: Instruction): Place | undefined {
  return ['move', 'enter', 'withdraw', 'hold'].includes(deed)
    ? places.findLast(({ way }) => way === 'to' || way === 'into')
    : undefined;
}

function isSamePlace(a: Place, b: Place): boolean {
  const [fewer, more] = a.qualifiers.length <= b.qualifiers.length ? [a, b] : [b, a];
  return a.key === b.key && fewer.qualifiers.every((word) => more.qualifiers.includes(word));
}

/** A route that the unit is also forbidden, or any move by a unit that is never to move. */
function isForbidden(order: Instruction, ban: Instruction): boolean {
  const isLasting =
    (!ban.until && ban.triggers.length === 0 && ban.gates.length === 0 && !ban.standing === !order.standing) ||
    (!ban.until && ban.triggers.length === 0 && ban.standing !== null);
  if (!isLasting || order.mood !== 'must' || order.deed === 'avoid' || order.rank === 'overrides') return false;
  const isKeptOut =
    ban.deed === 'avoid' ? ban.mood !== 'never' : ban.mood === 'never' && (ban.deed === 'enter' || ban.deed === 'move');
  if (isKeptOut && ban.places.length > 0) {
    if (ban.verb?.lemma === 'cross' && order.deed === 'hold') return false;
    const barred = ban.places.filter(({ way }) => way === 'into' || way === 'through' || ban.deed === 'avoid');
    const isThrough = (place: Place): boolean =>
      place.way === 'into' ||
      place.way === 'through' ||
      (place.way === 'near' && ['road', 'causeway', 'track'].includes(place.key));
    const crossesWater =
      barred.some(({ key }) => /river|stream|brook|canal/.test(key)) &&
      order.deed === 'enter' &&
      order.places.some(({ key }) => key === 'ford' || key === 'bridge');
    return (
      (order.order !== ban.order || order.step >= ban.step || ban.sentence !== order.sentence) &&
      (crossesWater ||
        barred.some((place) => order.places.some((other) => isThrough(other) && isSamePlace(place, other))))
    );
  }
  const isPinned =
    ban.mood === 'never' &&
    (ban.deed === 'leave' || (/^(?:move|advance|stir|budge|go forward)$/.test(ban.verb?.lemma ?? '') && ban.cases === ALWAYS && (ban.places.length > 0 ? ban.places.every(({ way }) => way === 'from' || way === 'off') : !ban.hasObjective) && !ban.manner.includes('limited') && (ban.heading === null || ban.verb?.lemma === 'advance')));
  const leaves =
    GOING.has(order.deed) &&
    isDirected(order) &&
    !order.places.some((place) => ban.places.some((other) => isSamePlace(place, other)));
  return (
    isPinned && leaves && (order.verb !== null || order.places.some(({ isKnown }) => isKnown)) &&
    order.triggers.length === 0 &&
    (order.start > ban.start || order.order !== ban.order) &&
    (ban.deed === 'move' || ban.places.length > 0)
  );
}
