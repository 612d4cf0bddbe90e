/** Which signal an instruction obeys, and what an umpire calls it. */
import type { Army, Instruction, Signal, Trigger } from '../army/wrg/model.ts';
import { firstMention } from '../army/wrg/signals.ts';
import { groupBy } from '../group-by.ts';
import { clip } from '../report/lines.ts';
import { capitalised } from '../rulebooks/ruling.ts';
import type { Quoter } from './quoter.ts';
import type { SignalReading } from './types.ts';

/** The word that ties a signal to its order is no part of its name. */
const LEAD_IN = /^(when|whenever|until|till|once|if|on|upon|at|after|as soon as) /i;
const LONGEST_NAME = 60;

export type NamedSignal = Omit<SignalReading, 'effects'>;

/** The signal that sets an instruction going: its own, or else the last that an earlier step waits for. */
export function signalOf({ triggers, gates }: Instruction): Signal | null {
  const startsIt = ({ signal, opener }: Trigger): boolean => signal !== null && opener !== 'unless';
  const signal = (triggers.find(startsIt) ?? gates.findLast(startsIt))?.signal;
  return signal ? firstMention(signal) : null;
}

/** The signal that ends an instruction. */
export function endingSignalOf({ until }: Instruction): Signal | null {
  return until?.signal ? firstMention(until.signal) : null;
}

/** Every signal by its first mention, quoted where it is best described. */
export function nameSignals({ signals }: Army, quoter: Quoter): Map<Signal, NamedSignal> {
  const named = new Map<Signal, NamedSignal>();
  for (const [first, mentions] of groupBy(signals, firstMention)) {
    const described = mentions.filter(({ isDescribed }) => isDescribed);
    const quotation = quoter.span(described.find(({ isDefinition }) => isDefinition) ?? described[0] ?? first);
    const id = mentions.find((mention) => mention.id !== null)?.id;
    named.set(first, {
      name: id
        ? `Signal ${id.length <= 2 ? id.toUpperCase() : capitalised(id)}`
        : `"${clip(quotation.text.replace(LEAD_IN, ''), LONGEST_NAME)}"`,
      ...quotation,
      isDescribed: described.length > 0,
      hasSender: mentions.some(({ hasSender }) => hasSender),
    });
  }
  return named;
}
