/** What every report is made from, and what follows from it whatever the format. */
import { placeOf } from '../intake/landmarks.ts';
import type { SheetText, Unreadable } from '../intake/types.ts';
import type { Finding, Location, SheetResult } from '../result.ts';
import type { RuleInfo } from '../rules/rule.ts';
import type { Style } from './text.ts';

export interface CheckedSheet {
  source: SheetText;
  result: SheetResult;
}

export interface Run {
  sheets: CheckedSheet[];
  unreadable: Unreadable[];
}

export interface ReportOptions extends Style {
  version: string;
  rules: readonly RuleInfo[];
}

export type Reporter = (run: Run, options: ReportOptions) => string;

/** Text that nobody has read may hide anything, so it fails a sheet as an error does. */
export function isFailure({ rule, severity }: Finding): boolean {
  return severity === 'error' || (rule === 'unread-text' && severity === 'warning');
}

export function countWarnings({ sheets }: Run): number {
  return sheets.flatMap(({ result }) => result.findings).filter(({ severity }) => severity === 'warning').length;
}

export function exitStatus(run: Run, maxWarnings = Infinity): 0 | 1 | 2 {
  if (run.unreadable.length > 0) return 2;
  return run.sheets.some(({ result }) => result.findings.some(isFailure)) || countWarnings(run) > maxWarnings ? 1 : 0;
}

/** The same verdicts, with only the findings that fail a sheet. */
export function onlyFailures(run: Run): Run {
  const sheets = run.sheets.map(({ source, result }) => ({
    source,
    result: { ...result, findings: result.findings.filter(isFailure), waived: [] },
  }));
  return { ...run, sheets };
}

/** Where a person finds a passage: a line of a text file, or a page, paragraph or row of a document. */
export function whereIn(source: SheetText, { line }: Location): string {
  return placeOf(source, line) ?? `line ${line}`;
}

export function verdictOf({ verdict, suicidal }: Pick<SheetResult, 'verdict' | 'suicidal'>): string {
  if (!suicidal) return verdict;
  return `${verdict} ${verdict === 'legal' ? 'but' : 'and'} suicidal`;
}
