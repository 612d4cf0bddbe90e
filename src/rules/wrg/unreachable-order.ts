import { conductOf, lockingOut } from '../../analysis/conduct.ts';
import type { Army, Instruction } from '../../army/wrg/model.ts';
import type { Fault } from '../rule.ts';
import { onceEach, quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

/** The step before this one, if that never ends. */
function endlessBefore({ order, step, start, triggers, mood, isSequel }: Instruction): Instruction | undefined {
  const awaitsArrival = triggers.some(({ kind }) => kind === 'arrival');
  if (mood === 'never' || !(awaitsArrival || (isSequel && triggers.length === 0))) return undefined;
  return order.instructions.find(
    (earlier) =>
      earlier.start < start &&
      (awaitsArrival || earlier.step < step) &&
      earlier.mood !== 'never' &&
      earlier.manner.includes('forever'),
  );
}

/** It waits for the unit to arrive somewhere, and the unit is told only to stay where it is. */
function isStranded({ triggers, units, start }: Instruction): boolean {
  const places = triggers.flatMap(({ kind, awaited }) => (kind === 'arrival' ? (awaited?.places ?? []) : []));
  if (places.length === 0) return false;
  const earlier = (units[0]?.instructions ?? []).filter(
    (each) => each.start < start && each.mood !== 'never' && each.deed !== 'shoot',
  );
  const staysElsewhere = (each: Instruction): boolean =>
    (each.deed === 'hold' || each.deed === 'stay') && !each.places.some(({ key }) => places.includes(key));
  return earlier.length > 0 && earlier.every(staysElsewhere);
}

/** Orders whose conditions are impossible, or that a higher priority wholly hides. */
function deadFaults(army: Army): Fault[] {
  const graver = lockingOut(army);
  return onceEach(conductOf(army).dead, ({ instruction }) => instruction.sentence)
    .filter(({ instruction }) => !graver.has(instruction))
    .map(({ instruction, hiddenBy }) => ({
      span: instruction.sentence,
      problem: hiddenBy[0]
        ? `Wherever this applies, ${quote(army, hiddenBy[0])} has priority.`
        : 'No situation meets all the conditions of this order.',
      related: hiddenBy.map((span) => ({ span, label: 'has priority' })),
    }));
}

/** Steps that the unit never comes to. */
function unreachedFaults(army: Army): Fault[] {
  const late = army.instructions.flatMap((instruction) => {
    const endless = endlessBefore(instruction);
    return endless ? { instruction, endless } : [];
  });
  const lateSentences = new Set(late.map(({ instruction }) => instruction.sentence));
  const stranded = army.instructions.filter((each) => !lateSentences.has(each.sentence) && isStranded(each));
  return [
    ...onceEach(stranded, ({ sentence }) => sentence).map(({ sentence }) => ({
      span: sentence,
      problem: 'This waits for the unit to reach a place that no order sends it to.',
    })),
    ...onceEach(late, ({ endless }) => endless.sentence).map(({ instruction, endless }) => ({
      span: instruction,
      problem: `This comes after ${quote(army, endless)}, which never ends.`,
      related: [{ span: endless, label: 'never ends' }],
    })),
  ];
}

export const unreachableOrder: WrgRule = {
  id: 'unreachable-order',
  kind: 'doubtful',
  rulebooks: BOTH,
  summary: 'An instruction that can never take effect.',
  ...READING,
  effect: 'The unit would never carry it out.',
  advice: 'Mend the condition, give the step before it an end, or move it above what hides it.',
  examples: {
    wrong: example('Phalanx: hold the ford for the whole game, then attack the enemy centre.'),
    right: example('Phalanx: hold the ford until turn 4, then attack the enemy centre.'),
  },
  check: (army) => [...deadFaults(army), ...unreachedFaults(army)],
};
