import { conductOf } from '../../analysis/conduct.ts';
import type { Instruction } from '../../army/wrg/model.ts';
import type { Fault } from '../rule.ts';
import { onceEach, quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

/** The step before this one, if that never ends. */
function endlessBefore(instruction: Instruction): Instruction | undefined {
  const { order, step, triggers, mood } = instruction;
  const isNext = (earlier: Instruction): boolean =>
    (earlier.step < step && instruction.isSequel && triggers.every(({ kind }) => kind === 'arrival')) ||
    triggers.some(({ kind }) => kind === 'arrival');
  return mood === 'never'
    ? undefined
    : order.instructions.find(
        (earlier) =>
          earlier.start < instruction.start &&
          earlier.manner.includes('forever') &&
          earlier.mood !== 'never' &&
          isNext(earlier),
      );
}

/** It waits for the unit to arrive somewhere, and the unit is told only to stay where it is. */
function isStranded({ triggers, units, start }: Instruction): boolean {
  const places = triggers.flatMap(({ kind, awaited }) => (kind === 'arrival' ? (awaited?.places ?? []) : []));
  const earlier = places.length > 0 ? (units[0]?.instructions.filter((each) => each.start < start && each.mood !== 'never' && each.deed !== 'shoot') ?? []) : [];
  return earlier.length > 0 && earlier.every((each) => (each.deed === 'hold' || each.deed === 'stay') && !each.places.some(({ key }) => places.includes(key)));
}

export const unreachableOrder: WrgRule = {
  id: 'unreachable-order',
  kind: 'doubtful',
  rulebooks: BOTH,
  summary: 'An instruction that can never take effect.',
  source: READING,
  effect: 'The unit would never carry it out.',
  advice: 'Mend the condition, give the step before it an end, or move it above what hides it.',
  examples: {
    wrong: example('Phalanx: hold the ford for the whole game, then attack the enemy centre.'),
    right: example('Phalanx: hold the ford until turn 4, then attack the enemy centre.'),
  },
  check(army) {
    const { dead, lockedOut } = conductOf(army);
    const graver = lockedOut.flatMap(({ causes }) => causes);
    const hidden = onceEach(dead, ({ instruction }) => instruction.sentence)
      .filter(({ instruction }) => !graver.includes(instruction))
      .map(
        ({ instruction, hiddenBy }): Fault => ({
          span: instruction.sentence,
          problem: hiddenBy[0]
            ? `Wherever this applies, ${quote(army, hiddenBy[0])} has priority.`
            : 'No situation meets all the conditions of this order.',
          related: hiddenBy.map((span) => ({ span, label: 'has priority' })),
        }),
      );
    const late = army.instructions.flatMap((instruction) => {
      const endless = endlessBefore(instruction);
      return endless ? { instruction, endless } : [];
    });
    const stranded = onceEach(army.instructions.filter(isStranded), ({ sentence }) => sentence).map((instruction): Fault => ({
      span: instruction.sentence,
      problem: 'This waits for the unit to reach a place that no order sends it to.',
    }));
    return hidden.concat(
      stranded.filter(({ span }) => !late.some(({ instruction }) => instruction.sentence === span)),
      onceEach(late, ({ endless }) => endless.sentence).map(({ instruction, endless }) => ({
        span: instruction,
        problem: `This comes after ${quote(army, endless)}, which never ends.`,
        related: [{ span: endless, label: 'never ends' }],
      })),
    );
  },
};
