import type { WrgReading } from '../reading/types.ts';
import type { SheetResult } from '../result.ts';
import { exploitsOf } from './exploits.ts';
import { sideOf } from './side.ts';
import { type Briefing, EXPLOIT_KINDS } from './types.ts';

/** An army that has been checked and read. */
export interface Contender {
  name: string;
  result: SheetResult;
  reading: WrgReading;
}

/** Each side's faults, then what the other can exploit, worst first. */
export function briefingOn(a: Contender, b: Contender): Briefing {
  const exploits = [...exploitsOf(a.reading, b.reading, 0), ...exploitsOf(b.reading, a.reading, 1)];
  return {
    rulebook: a.reading.rulebook,
    sides: [sideOf(a.name, a.result, a.reading), sideOf(b.name, b.result, b.reading)],
    exploits: exploits.sort((x, y) => EXPLOIT_KINDS.indexOf(x.kind) - EXPLOIT_KINDS.indexOf(y.kind)),
  };
}
