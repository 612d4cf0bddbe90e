import type { Instruction, Place } from '../../army/wrg/model.ts';
import { namesOf, onceEach } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

/** These may drive the enemy off the table, not the unit itself. */
const DRIVING = new Set(['attack', 'assault', 'fight', 'charge', 'pursue']);

const EXITS = new Set(['exit', 'exeunt', 'quit', 'depart']);
const ARRIVING = /^(?:come|enter|arrive|flank)/;

function goesOff({ places, verb }: Instruction): boolean {
  const lemma = verb?.lemma ?? '';
  return places.some((place) => {
    const isBoundary = place.ground === 'table' || place.key === 'edge' || place.key === 'field';
    return (isBoundary && (place.way === 'off' || EXITS.has(lemma))) || crossesEdge(place, lemma);
  });
}

function crossesEdge({ ground, key, qualifiers, way }: Place, lemma: string): boolean {
  if (ground !== 'table' || ARRIVING.test(lemma) || !/edge|base/.test([key, ...qualifiers].join())) return false;
  return way === 'through' || way === 'beyond' || lemma === 'go home';
}

function neverStops(instruction: Instruction): boolean {
  const { heading, verb, places, until, order, start } = instruction;
  if (heading !== 'back' || !verb || until || places.some(({ way }) => way === 'to' || way === 'into')) return false;
  const isEndless = goesOn(instruction) || order.instructions.some((each) => prolongs(each, instruction));
  const halts = ({ deed, mood }: Instruction): boolean => mood !== 'never' && (deed === 'stay' || deed === 'hold');
  return isEndless && !order.instructions.some((later) => later.start > start && halts(later));
}

/** Falling back each time that the enemy comes on is not going on for ever. */
function goesOn({ manner, triggers }: Instruction): boolean {
  const isProvoked = triggers.some(({ kind }) => kind === 'enemy' || kind === 'charged');
  return manner.includes('forever') || (manner.includes('repeatedly') && !isProvoked);
}

/** "Retire and do not stop", "retire and keep going". */
function prolongs(other: Instruction, withdrawal: Instruction): boolean {
  const { sentence, deed, mood, verb, start, hasObjective, manner } = other;
  if (sentence !== withdrawal.sentence) return false;
  if (deed === 'stay') return mood === 'never' && verb?.lemma !== 'wait';
  const keepsOn = manner.includes('forever') || manner.includes('repeatedly');
  return deed === 'move' && start > withdrawal.start && !hasObjective && keepsOn;
}

export const leavesTable: WrgRule = {
  id: 'leaves-table',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: 'A unit sent off the table, or told to keep withdrawing with no end.',
  ...READING,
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
