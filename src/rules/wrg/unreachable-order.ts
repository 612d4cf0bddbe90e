import { conductOf } from '../../analysis/conduct.ts';
import type { Instruction } from '../../army/wrg/model.ts';
import type { Fault } from '../rule.ts';
import { BOTH, example, onceEach, quote, READING, type WrgRule } from './shared.ts';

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
    return hidden.concat(
      onceEach(late, ({ endless }) => endless.sentence).map(({ instruction, endless }) => ({
        span: instruction,
        problem: `This comes after ${quote(army, endless)}, which never ends.`,
        related: [{ span: endless, label: 'never ends' }],
      })),
    );
  },
};
