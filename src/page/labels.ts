/** How verdicts and findings are shown. Each kind has a word and a shape as well as a colour. */
import { type ComponentChildren, h } from 'preact';
import { count } from '../report/text.ts';
import type { Finding, Kind, SheetResult } from '../result.ts';

export type Tone = Kind | 'legal' | 'unread' | 'waiting';

/** Drawn rather than typed, since no symbol is in every computer's fonts. */
const SIGNS: Record<Tone, string> = {
  legal: 'M4 13l5 5L20 6',
  illegal: 'M6 6l12 12M18 6L6 18',
  doubtful: 'M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.3.7-2 1.3-2 2.5M12 20.5v.01',
  suicidal: 'M12 4v10M12 20v.01',
  unread: 'M4 12v.01M12 12v.01M20 12v.01',
  note: 'M12 10v10M12 4v.01',
  waiting: 'M5 6h14M5 12h14M5 18h8',
};

export function sign(tone: Tone): ComponentChildren {
  return h('svg', { class: 'sign', viewBox: '-7 -7 38 38', 'aria-hidden': true }, h('path', { d: SIGNS[tone] }));
}

export function toneOf({ verdict, suicidal }: SheetResult): Tone {
  if (verdict === 'illegal') return 'illegal';
  if (suicidal) return 'suicidal';
  return verdict === 'marginal' ? 'doubtful' : 'legal';
}

const TALLIES: [tone: Tone, one: string, many?: string][] = [
  ['illegal', 'fault'],
  ['doubtful', 'doubtful point'],
  ['suicidal', 'suicidal order'],
  ['unread', 'passage not understood', 'passages not understood'],
  ['note', 'note'],
];

export function toneOfFinding({ rule, kind }: Finding): Tone {
  return rule === 'unread-text' ? 'unread' : kind;
}

/** "2 faults, 1 doubtful point". */
export function tallyOf(result: SheetResult): string {
  const tones = result.findings.map(toneOfFinding);
  const tally = TALLIES.flatMap(([tone, one, many]) => {
    const number = tones.filter((each) => each === tone).length;
    return number > 0 ? count(number, one, many) : [];
  });
  return tally.join(', ') || 'No faults';
}
