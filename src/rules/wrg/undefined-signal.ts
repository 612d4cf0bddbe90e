import type { Army, Signal, Unit } from '../../army/wrg/model.ts';
import { firstMention } from '../../army/wrg/signals.ts';
import { onceEach, quote } from '../wording.ts';
import { BOTH, example, type WrgRule } from './shared.ts';

function isKnown(signal: Signal, units: Unit[], { signals }: Army): boolean {
  if (signals.some((other) => other.isDescribed && firstMention(other) === firstMention(signal))) return true;
  if (signal.id !== null) return false;
  if (signals.some(({ isDescribed, id, stems }) => isDescribed && id === null && stems.includes('signal'))) return true;
  // "On the signal" is clear enough if a described signal is this unit's, or is the only one there is.
  const own = units.flatMap(({ instructions }) =>
    instructions.flatMap(({ triggers, until }) => [...triggers, until].map((trigger) => trigger?.signal)),
  );
  const defined = signals.filter(({ isDescribed, isDefinition }) => isDescribed && isDefinition);
  return own.some((other) => other?.isDescribed) || (defined.length === 1 && defined[0]?.id === null);
}

export const undefinedSignal: WrgRule = {
  id: 'undefined-signal',
  kind: 'illegal',
  rulebooks: BOTH,
  summary: 'Waiting on a signal that the sheet never describes.',
  source: 'Paragraph 1 of the amendments has signals defined in the battlefield orders.',
  effect: 'The signal could never be given, so the unit would wait all game.',
  advice: 'Say what the signal is and who gives it, as in "Signal A: the general raises a red flag".',
  examples: {
    wrong: example('Companions: hold behind the hill. On the signal, attack the enemy left.'),
    right: example("Companions: hold behind the hill. On three blasts of the general's horn, attack the enemy left."),
  },
  check(army) {
    const awaited = army.instructions.flatMap(({ triggers, until, units }) =>
      [...triggers, until].flatMap((trigger) => (trigger?.signal ? { signal: trigger.signal, units } : [])),
    );
    const unknown = awaited.filter(({ signal, units }) => !isKnown(signal, units, army));
    return onceEach(unknown, ({ signal }) => signal.id).map(({ signal }) => ({
      span: signal,
      problem: `${quote(army, signal)} waits on a signal that the sheet never describes.`,
    }));
  },
};
