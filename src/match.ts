/** The table umpire's briefing on two armies that are to meet. */
import { briefingOn, type Contender } from './briefing/briefing.ts';
import type { Briefing, Entrant } from './briefing/types.ts';
import type { EventRules } from './options.ts';
import { checkAndRead } from './read.ts';
import type { WrgReading } from './reading/types.ts';
import { RulingError } from './rulebooks/ruling.ts';
import { SheetError } from './sheet-error.ts';

/** Throws a `SheetError` that names the side whose sheet cannot be read, and a `RulingError` under `medieval`. */
export function match(a: Entrant, b: Entrant, event: EventRules = {}): Briefing {
  if (event.rulebook === 'medieval')
    throw new RulingError(
      'There is no briefing for Medieval Warfare: its markers are placed afresh each turn, so no order binds a unit for an opponent to exploit. Check each sheet, or read it for its grid of turns.',
    );
  return briefingOn(contender(a, event), contender(b, event));
}

function contender({ name, text, file = name, roster }: Entrant, event: EventRules): Contender {
  try {
    const { result, reading } = checkAndRead(text, { ...event, file, roster });
    return { name, result, reading: reading as WrgReading };
  } catch (error) {
    throw error instanceof SheetError ? new SheetError(`${name}: ${error.message}`) : error;
  }
}
