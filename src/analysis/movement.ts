/** Which movements exclude each other, and which a prohibition rules out. */
import { ALWAYS } from '../army/wrg/cases.ts';
import type { Instruction, Place } from '../army/wrg/model.ts';

const GOING = new Set(['move', 'enter', 'withdraw', 'follow', 'attack', 'skirmish']);
const ENDING_SOMEWHERE = new Set(['move', 'enter', 'withdraw', 'hold']);
/** Verbs that forbid all movement when denied, as "do not cross" or "do not wheel" does not. */
const STIRRING = new Set(['move', 'advance', 'stir', 'budge', 'go forward']);
const ROADS = new Set(['road', 'causeway', 'track']);
const WATER = /river|stream|brook|canal/;

export function goesSomewhere({ deed, places, heading }: Instruction): boolean {
  return GOING.has(deed) && (places.length > 0 || heading !== null);
}

/** Whether `a` rules out `b`, given that both are in force. */
export function excludes(a: Instruction, b: Instruction): boolean {
  const isApart = areApart(a, b);
  if (goesSomewhere(b) && a.start !== b.start && (isApart || a.manner.includes('forever'))) {
    if (staysPut(a) && !sharePlace(a.places, b.places)) return a.start < b.start || isApart;
  }
  if (!isApart) return false;
  if (a.heading === 'back' && (b.heading === 'forward' || b.deed === 'attack' || b.deed === 'charge')) return true;
  return hasDestination(a) && hasDestination(b) && !sharePlace(a.places, b.places);
}

/** They cannot be read as two legs of one march. */
function areApart(a: Instruction, b: Instruction): boolean {
  return (
    a.order !== b.order ||
    a.triggers[0] !== b.triggers[0] ||
    a.manner.includes('together') ||
    b.manner.includes('together')
  );
}

/** It keeps the unit where it starts, rather than at the end of a march or beside a friend. */
function staysPut(instruction: Instruction): boolean {
  const { deed, manner, guides, order, triggers } = instruction;
  if (guides || !(deed === 'stay' || (deed === 'hold' && manner.includes('forever')))) return false;
  const opening = order.instructions.find(
    (each) => (GOING.has(each.deed) || each.deed === deed) && each.triggers[0] === triggers[0],
  );
  return opening === instruction;
}

function hasDestination({ deed, places }: Instruction): boolean {
  return ENDING_SOMEWHERE.has(deed) && places.some(({ way }) => way === 'to' || way === 'into');
}

function sharePlace(some: Place[], others: Place[]): boolean {
  return some.some((place) => others.some((other) => isSamePlace(place, other)));
}

function isSamePlace(a: Place, b: Place): boolean {
  if (a.key !== b.key) return false;
  const [fewer, more] = a.qualifiers.length <= b.qualifiers.length ? [a, b] : [b, a];
  return fewer.qualifiers.every((word) => more.qualifiers.includes(word));
}

/** A route that the unit is also forbidden, or any move by a unit that is never to move. */
export function isForbidden(move: Instruction, ban: Instruction): boolean {
  if (move.mood !== 'must' || move.deed === 'avoid' || move.rank === 'overrides' || !lasts(ban, move)) return false;
  return keepsOut(ban) ? trespasses(move, ban) : pins(ban) && breaksAway(move, ban);
}

/** Nothing starts or ends the ban, and it is no battlefield order set against a standing one. */
function lasts(ban: Instruction, move: Instruction): boolean {
  if (ban.until || ban.triggers.length > 0) return false;
  return ban.standing !== null || (ban.gates.length === 0 && !move.standing);
}

/** "Avoid the wood", "never enter the wood". */
function keepsOut({ deed, mood, places }: Instruction): boolean {
  if (places.length === 0) return false;
  return deed === 'avoid' ? mood !== 'never' : mood === 'never' && (deed === 'enter' || deed === 'move');
}

function trespasses(move: Instruction, ban: Instruction): boolean {
  if (ban.verb?.lemma === 'cross' && move.deed === 'hold') return false;
  const isOverBeforeBan = move.order === ban.order && move.sentence === ban.sentence && move.step < ban.step;
  if (isOverBeforeBan) return false;
  const barred = ban.places.filter((place) => ban.deed === 'avoid' || isEntered(place));
  const route = move.places.filter((place) => isEntered(place) || (place.way === 'near' && ROADS.has(place.key)));
  return sharePlace(barred, route) || (crossesWater(move) && barred.some(({ key }) => WATER.test(key)));
}

function isEntered({ way }: Place): boolean {
  return way === 'into' || way === 'through';
}

function crossesWater({ deed, places }: Instruction): boolean {
  return deed === 'enter' && places.some(({ key }) => key === 'ford' || key === 'bridge');
}

/** "Never leave the hill", "do not move". */
function pins({ mood, deed, verb, cases, places, hasObjective, manner, heading }: Instruction): boolean {
  if (mood !== 'never' || (deed !== 'move' && places.length === 0)) return false;
  if (deed === 'leave') return true;
  if (!verb || !STIRRING.has(verb.lemma) || cases !== ALWAYS || manner.includes('limited')) return false;
  const isEveryWay = places.length > 0 ? places.every(({ way }) => way === 'from' || way === 'off') : !hasObjective;
  return isEveryWay && (heading === null || verb.lemma === 'advance');
}

/** It takes the unit, with no condition, from where the ban pins it. */
function breaksAway(move: Instruction, ban: Instruction): boolean {
  const isClearlyMove = move.verb !== null || move.places.some(({ isKnown }) => isKnown);
  const isMarchThere = move.order === ban.order && move.start <= ban.start;
  return (
    goesSomewhere(move) &&
    isClearlyMove &&
    !isMarchThere &&
    move.triggers.length === 0 &&
    !sharePlace(move.places, ban.places)
  );
}
