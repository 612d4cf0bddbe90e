/** The table umpire's briefing on two armies that are to meet. */
import { exploitsOf } from './briefing/exploits.ts';
import { sideOf } from './briefing/side.ts';
import { type Briefing, type Entrant, EXPLOIT_KINDS, type Side } from './briefing/types.ts';
import { check, understand } from './check.ts';
import { wrg } from './games/wrg.ts';
import type { EventRules } from './options.ts';
import type { WrgReading } from './reading/types.ts';
import { readWrg } from './reading/wrg.ts';
import { RulingError } from './rulebooks/ruling.ts';
import { SheetError } from './sheet-error.ts';

/** Throws a `SheetError` that names the side whose sheet cannot be read, and a `RulingError` under `medieval`. */
export function match(a: Entrant, b: Entrant, event: EventRules = {}): Briefing {
  const { rulebook = 'origins' } = event;
  if (rulebook === 'medieval')
    throw new RulingError(
      'There is no briefing for Medieval Warfare: its markers are placed afresh each turn, so no order binds a unit for an opponent to exploit. Check each sheet, or read it for its grid of turns.',
    );
  const [first, second] = [study(a, rulebook, event), study(b, rulebook, event)];
  const exploits = [...exploitsOf(first.reading, second.reading, 0), ...exploitsOf(second.reading, first.reading, 1)];
  return {
    rulebook,
    sides: [first.side, second.side],
    exploits: exploits.sort((x, y) => EXPLOIT_KINDS.indexOf(x.kind) - EXPLOIT_KINDS.indexOf(y.kind)),
  };
}

function study(
  { name, text, file = name, roster }: Entrant,
  rulebook: Briefing['rulebook'],
  event: EventRules,
): { side: Side; reading: WrgReading } {
  try {
    const options = { ...event, file, roster };
    const reading = readWrg(understand(wrg, text, options), rulebook, file);
    return { side: sideOf(name, check(text, options), reading), reading };
  } catch (error) {
    throw error instanceof SheetError ? new SheetError(`${name}: ${error.message}`) : error;
  }
}
