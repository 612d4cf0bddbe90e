/** The report for a log that opponents can read: file names, verdicts and rule names, and no word of any sheet. */
import type { SheetResult } from '../result.ts';
import type { Reporter } from './run.ts';
import { closingCount, unreadableLines, verdictLine } from './summary.ts';
import { asLines, count } from './text.ts';

export const verdicts: Reporter = {
  part: ({ result }, style) => [verdictLine(result, style), ...ruleCounts(result)].join('\n'),
  whole: (parts, totals, style) =>
    asLines([...parts, ...unreadableLines(totals, style), '', closingCount(totals, style)]),
};

function ruleCounts({ findings, waived, skipped }: SheetResult): string[] {
  const names = [
    ...findings.map(({ rule, kind }) => `${rule} (${kind})`),
    ...waived.map(({ rule }) => `${rule} (waived)`),
  ];
  const times = new Map<string, number>();
  for (const name of names) times.set(name, (times.get(name) ?? 0) + 1);
  const rows = Array.from(times, ([name, number]) => `  ${number} × ${name}`);
  // The causes may name units, so only their number is given.
  return skipped.length > 0 ? [...rows, `  ${count(skipped.length, 'check')} could not run`] : rows;
}
