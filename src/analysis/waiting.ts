/** Works out which orders can ever start, where units wait for or follow one another. */
import type { Army, Instruction, Unit } from '../army/wrg/model.ts';
import type { Span } from '../syntax/span.ts';

export interface Deadlock {
  /** The words that make each unit wait, in the sheet's order. */
  waits: Span[];
  units: Unit[];
  /** Each waits for the next; otherwise they wait for something that no order brings about. */
  isRing: boolean;
}

interface Wait {
  instruction: Instruction;
  cause: Span;
  unit: Unit;
  on: Unit;
  /** The other unit's instructions, any one of which would end the wait. */
  endedBy: Instruction[];
  isFollowing: boolean;
}

const MOVING = new Set([
  'move',
  'enter',
  'withdraw',
  'follow',
  'conform',
  'attack',
  'skirmish',
  'charge',
  'assault',
  'fight',
  'support',
]);
const FIGHTING = new Set(['attack', 'charge', 'assault', 'fight']);

export function deadlocksIn({ units }: Army): Deadlock[] {
  const waits = units.flatMap(waitsOf);
  // An instruction is stuck until shown otherwise: free those whose waits can all end, again and again.
  let stuck = waits;
  for (let before = -1; stuck.length !== before; ) {
    before = stuck.length;
    const held = new Map<Unit, Set<Instruction>>();
    for (const { unit, instruction } of stuck) held.set(unit, (held.get(unit) ?? new Set()).add(instruction));
    stuck = stuck.filter(
      ({ on, endedBy, isFollowing }) =>
        (endedBy.length > 0 || !isFollowing) && endedBy.every((each) => held.get(on)?.has(each)),
    );
  }

  const deadlocks: Deadlock[] = [];
  const waitsFor = new Map(stuck.map((wait) => [wait.unit, wait]));
  const seen = new Set<Unit>();
  for (const start of waitsFor.keys()) {
    const path: Wait[] = [];
    for (let wait = waitsFor.get(start); wait && !seen.has(wait.unit); wait = waitsFor.get(wait.on)) {
      seen.add(wait.unit);
      path.push(wait);
    }
    const last = path.at(-1);
    const ringStart = path.findIndex(({ unit }) => unit === last?.on);
    const culprits = ringStart >= 0 ? path.slice(ringStart) : last?.endedBy.length === 0 ? [last] : [];
    const first = culprits.map(({ unit }) => stuck.find((wait) => wait.unit === unit)?.cause as Span);
    if (culprits.length === 0 || deadlocks.some(({ waits }) => waits.includes(first[0] as Span))) continue;
    deadlocks.push({
      waits: first.sort((a, b) => a.start - b.start),
      units: [...new Set(culprits.flatMap(({ unit, on }) => [unit, on]))],
      isRing: ringStart >= 0,
    });
  }
  return deadlocks;
}

function waitsOf(unit: Unit): Wait[] {
  const own = unit.instructions.filter(({ standing }) => !standing);
  const waits: Wait[] = [];
  for (const [at, instruction] of own.entries()) {
    if (!isGoing(instruction)) continue;
    // "Do not move before...", "wait until...": these hold back all that comes after them.
    const setOff = own.find(isGoing);
    const holds = own.slice(0, at).flatMap((each) => each.until ?? (each === setOff ? each.triggers.filter(({ opener }) => opener === 'when') : []));
    const isHeldAlready = own.slice(0, at).some(({ deed }) => deed === 'hold' || deed === 'stay');
    const later = own.slice(at + 1).flatMap(({ until, mood, deed, sentence, step, triggers }) => {
      // "Attack, but wait until the Gauls have moved"
      if (mood === 'never' || (deed === 'stay' && sentence === instruction.sentence && step === instruction.step && instruction.deed === 'attack')) return until ?? [];
      // "Hold. Advance and attack once the Gauls have crossed": the advance waits too.
      return isHeldAlready && sentence === instruction.sentence && step === instruction.step ? triggers : [];
    });
    for (const cause of new Set([...instruction.triggers, ...instruction.gates, ...holds, ...later])) {
      const { awaited, opener } = cause;
      if (!awaited || opener === 'unless' || (opener === 'if' && !instruction.isExclusive)) continue;
      for (const on of awaited.units) {
        if (on === unit || on.role !== 'troops' || on.instructions.length === 0) continue;
        const doing = on.instructions.filter(
          (each) => isGoing(each) && !each.standing && (awaited.deed === 'move' ? !isBareAction(each, on) : FIGHTING.has(each.deed)));
        const there = doing.filter(({ places }) => places.some(({ key }) => awaited.places.includes(key)));
        const isBarred = on.instructions.some(
          ({ mood, deed, places, until }) =>
            mood === 'never' &&
            !until &&
            (deed === 'enter' || deed === 'move') &&
            places.some(({ key }) => awaited.places.includes(key)),
        );
        waits.push({ instruction, cause, unit, on, endedBy: isBarred ? [] : there.length > 0 ? there : doing,
          isFollowing: false,
        });
      }
    }
    const lead = own
      .slice(0, at + 1)
      .find(
        ({ guides, triggers }) => triggers.every(({ opener }) => opener === 'whenever') &&
          guides &&
          (guides.how === 'behind' || guides.how === 'level') &&
          guides.units.length > 0,
      );
    const hasOwnWay =
      own.some(
        ({ places, heading, guides, triggers }) =>
          !guides && triggers.length === 0 && (places.length > 0 || heading === 'forward'),
      ) || (lead?.guides?.how === 'level' && (lead.places.length > 0 || lead.heading === 'forward'));
    if (!lead || (hasOwnWay && (lead.guides?.how === 'level' || lead.order.instructions[0] !== lead))) continue;
    for (const on of lead.guides?.units ?? []) {
      if (on !== unit)
        waits.push({ instruction, cause: lead, unit, on, endedBy: on.instructions.filter((each) => isGoing(each) && !each.standing),
          isFollowing: true,
        });
    }
  }
  return waits;
}

/** "They are on Attack" sends a unit nowhere, if other words of its order say when and where it goes. */
function isBareAction({ deed, hasObjective, heading }: Instruction, unit: Unit): boolean {
  return (deed === 'attack' || deed === 'skirmish') && !hasObjective && !heading && unit.instructions.some((each) => each.deed === 'move' && each.mood !== 'never');
}

function isGoing({ deed, mood, places, guides, heading, verb }: Instruction): boolean {
  if (mood === 'never') return false;
  // "On the hill", with no verb, is where the unit already is.
  if (!verb)
    return deed === 'move' && (heading === 'forward' || guides !== null || places.some(({ way }) => way !== 'into'));
  return MOVING.has(deed) || ((deed === 'stay' || deed === 'hold' || deed === 'deploy') && guides?.how === 'behind' && guides.units.length > 0);
}
