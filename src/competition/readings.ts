/** What the umpire is told beyond the findings. A failure here is given in words, and never stops the other papers. */
import type { Briefing } from '../briefing/types.ts';
import { match } from '../match.ts';
import type { EventRules } from '../options.ts';
import { type Reading, read } from '../read.ts';
import { causeOfFailure } from './entry.ts';
import type { Entry, Table } from './types.ts';

export function readingOf({ source, list }: Entry, event: EventRules): Reading | string {
  return orCause(() => read(source.text, { ...event, file: source.name, roster: list?.text }));
}

export function briefingFor({ sides }: Table, event: EventRules): Briefing | string {
  const [first, second] = sides.map(
    ({ name, entry }) => entry && { name, text: entry.source.text, file: entry.source.name, roster: entry.list?.text },
  );
  return first && second ? orCause(() => match(first, second, event)) : 'both sides’ orders are needed';
}

function orCause<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    return causeOfFailure(error);
  }
}
