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

/** The little that is kept of a sheet once its part of the report is made. */
export interface Tally extends Pick<SheetResult, 'file' | 'rulebook' | 'verdict' | 'suicidal'> {
  units: number;
  warnings: number;
  fails: boolean;
  hasUnreadText: boolean;
  waived: { rule: string; reason: string }[];
}

export interface Totals {
  sheets: Tally[];
  unreadable: Unreadable[];
}

/** A report is made a sheet at a time, so that any thread can make a part and a big batch need not keep its findings. */
export interface Reporter<Part = string> {
  part(sheet: CheckedSheet, options: ReportOptions): Part;
  /** The report, in pieces to be written one after another. */
  whole(parts: Part[], totals: Totals, options: ReportOptions): Iterable<string>;
}

/** Text that nobody has read may hide anything, so it fails a sheet as an error does. */
export function isFailure({ rule, severity }: Finding): boolean {
  return severity === 'error' || (rule === 'unread-text' && severity === 'warning');
}

export function tallyOf({ file, rulebook, verdict, suicidal, units, findings, waived }: SheetResult): Tally {
  const failures = findings.filter(isFailure);
  return {
    file,
    rulebook,
    verdict,
    suicidal,
    units: units.length,
    warnings: findings.filter(({ severity }) => severity === 'warning').length,
    fails: failures.length > 0,
    hasUnreadText: failures.some(({ rule }) => rule === 'unread-text'),
    waived: waived.map(({ rule, reason }) => ({ rule, reason })),
  };
}

export function totalsOf({ sheets, unreadable }: Run): Totals {
  return { sheets: sheets.map(({ result }) => tallyOf(result)), unreadable };
}

export function countWarnings({ sheets }: Totals): number {
  return sheets.reduce((sum, { warnings }) => sum + warnings, 0);
}

export function exitStatus(totals: Totals, maxWarnings = Infinity): 0 | 1 | 2 {
  if (totals.unreadable.length > 0) return 2;
  return totals.sheets.some(({ fails }) => fails) || countWarnings(totals) > maxWarnings ? 1 : 0;
}

/** The same verdict, with only the findings that fail the sheet. */
export function onlyFailures({ source, result }: CheckedSheet): CheckedSheet {
  return { source, result: { ...result, findings: result.findings.filter(isFailure), waived: [] } };
}

/** Where a person finds a passage: a line of a text file, or a page, paragraph or row of a document. */
export function whereIn(source: SheetText, { line }: Location): string {
  return placeOf(source, line) ?? `line ${line}`;
}

export function verdictOf({ verdict, suicidal }: Pick<SheetResult, 'verdict' | 'suicidal'>): string {
  if (!suicidal) return verdict;
  return `${verdict} ${verdict === 'legal' ? 'but' : 'and'} suicidal`;
}
