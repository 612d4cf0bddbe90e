import type { Instruction, Place } from '../../army/wrg/model.ts';
import { namesOf, onceEach } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

/** These may drive the enemy off the table, not the unit itself. */
const DRIVING = new Set(['attack', 'assault', 'fight', 'charge', 'pursue']);

function goesOff({ places, verb }: Instruction): boolean {
  const isExit = ['exit', 'exeunt', 'quit', 'depart'].includes(verb?.lemma ?? '');
  const isOver = ({ key, qualifiers, way }: Place): boolean => /edge|base/.test([key, ...qualifiers].join()) && (way === 'through' || way === 'beyond' || verb?.lemma === 'go home') && !/^(?:come|enter|arrive|flank)/.test(verb?.lemma ?? '');
  if (places.some((place) => place.ground === 'table' && isOver(place))) return true;
  return places.some(
    ({ ground, way, key }) =>
      (ground === 'table' || key === 'edge' || key === 'field') && (way === 'off' || isExit),
  );
}

function neverStops(instruction: Instruction): boolean {
  const { heading, manner, places, until, order, triggers } = instruction;
    const isNeverToStop = order.instructions.some((each) => each.sentence === instruction.sentence && (each.deed === 'stay' ? each.mood === 'never' && each.verb?.lemma !== 'wait' : each.deed === 'move' && each.start > instruction.start && !each.hasObjective && each.manner.some((how) => how === 'forever' || how === 'repeatedly')));
  const isEndless = isNeverToStop || manner.includes('forever') ||
    (manner.includes('repeatedly') && triggers.every(({ kind }) => kind !== 'enemy' && kind !== 'charged'));
  const stopsLater = order.instructions.some(
    (later) =>
      later.start > instruction.start && later.mood !== 'never' && (later.deed === 'stay' || later.deed === 'hold'),
  );
  return (
    heading === 'back' && instruction.verb !== null &&
    isEndless &&
    !until &&
    !stopsLater &&
    !places.some(({ way }) => way === 'to' || way === 'into')
  );
}

export const leavesTable: WrgRule = {
  id: 'leaves-table',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: 'A unit sent off the table, or told to keep withdrawing with no end.',
  source: READING,
  effect: 'It would be out of the battle for good.',
  advice: 'Name a place on the table at which it stops.',
  examples: {
    wrong: example('Cretans: skirmish to the stream, then keep falling back every move.'),
    right: example('Cretans: skirmish to the stream, then fall back to the wood.'),
  },
  check: (army) =>
    onceEach(
      army.instructions.filter(
        (each) => !DRIVING.has(each.deed) && each.mood !== 'never' && (goesOff(each) || neverStops(each)),
      ),
      ({ order }) => order,
    ).map((instruction) => ({
      span: instruction,
      problem: goesOff(instruction)
        ? `This sends ${namesOf(instruction.units)} off the table.`
        : `This has ${namesOf(instruction.units)} withdraw with nowhere to stop.`,
    })),
};
