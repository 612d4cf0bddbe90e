import type { Instruction, Signal, Unit } from '../../army/wrg/model.ts';
import { firstMention } from '../../army/wrg/signals.ts';
import { onceEach, quote } from '../wording.ts';
import { BOTH, example, type WrgRule } from './shared.ts';

function awaitedBy({ triggers, until }: Instruction): Signal[] {
  return [...triggers, until].flatMap((trigger) => trigger?.signal ?? []);
}

function knowsSignal({ instructions }: Unit): boolean {
  return instructions.some((instruction) => awaitedBy(instruction).some(({ isDescribed }) => isDescribed));
}

/** "The signal" is clear enough if one is described by that name, or only one is defined and it has no name. */
function hasPlainSignal(described: Signal[]): boolean {
  const defined = described.filter(({ isDefinition }) => isDefinition);
  return (
    described.some(({ id, stems }) => id === null && stems.includes('signal')) ||
    (defined.length === 1 && defined[0]?.id === null)
  );
}

export const undefinedSignal: WrgRule = {
  id: 'undefined-signal',
  kind: 'illegal',
  rulebooks: BOTH,
  summary: 'Waiting on a signal that the sheet never describes.',
  source: 'Paragraph 1 of the amendments has signals defined in the battlefield orders.',
  wrg5Source: "An order must say what its signal is; this is toothcomb's reading of the 5th edition.",
  effect: 'The signal could never be given, so the unit would wait all game.',
  advice: 'Say what the signal is and who gives it, as in "Signal A: the general raises a red flag".',
  examples: {
    wrong: example('Companions: hold behind the hill. On the signal, attack the enemy left.'),
    right: example("Companions: hold behind the hill. On three blasts of the general's horn, attack the enemy left."),
  },
  check(army) {
    const described = army.signals.filter(({ isDescribed }) => isDescribed);
    const known = new Set(described.map(firstMention));
    const isPlainKnown = hasPlainSignal(described);
    const unknown = army.instructions.flatMap((instruction) =>
      awaitedBy(instruction).filter((signal) => {
        if (known.has(firstMention(signal))) return false;
        return signal.id !== null || !(isPlainKnown || instruction.units.some(knowsSignal));
      }),
    );
    return onceEach(unknown, ({ id }) => id).map((signal) => ({
      span: signal,
      problem: `${quote(army, signal)} waits on a signal that the sheet never describes.`,
    }));
  },
};
