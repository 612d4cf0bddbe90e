import Papa from 'papaparse';
import { type CheckedSheet, type Run, whereIn } from './run.ts';
import { safe } from './text.ts';

type Row = Record<string, string | number>;

/** A table for a spreadsheet. No cell is taken for a formula, and the byte order mark tells Excel that it is UTF-8. */
export function toCsv(columns: readonly string[], rows: Row[]): string {
  const data = rows.map((row) => columns.map((column) => safe(`${row[column] ?? ''}`).trim()));
  // A spreadsheet set to split at semicolons would start a new cell in the middle of an unquoted order.
  const quotes = (cell: string): boolean => cell.includes(';');
  return `\uFEFF${Papa.unparse([[...columns], ...data], { escapeFormulae: true, quotes })}\r\n`;
}

const COLUMNS = 'file,rulebook,verdict,suicidal,rule,kind,severity,place,line,column,text,message,waived'.split(',');

/** A row for each finding, and one for each sheet that has none. */
export function csv({ sheets, unreadable }: Run): string {
  const unread = unreadable.map(({ name, cause }) => ({ file: name, verdict: 'unreadable', message: cause }));
  return toCsv(COLUMNS, [...sheets.flatMap(sheetRows), ...unread]);
}

function sheetRows({ source, result }: CheckedSheet): Row[] {
  const { file, rulebook, verdict, suicidal, findings, waived, skipped } = result;
  const rows: Row[] = [
    ...[...findings.map((finding) => ({ ...finding, reason: '' })), ...waived].map((finding) => {
      const { rule, kind, severity, line, column, text, message, reason } = finding;
      return { rule, kind, severity, place: whereIn(source, finding), line, column, text, message, waived: reason };
    }),
    ...skipped.map((cause) => ({ message: `Not checked: ${cause}` })),
  ];
  const sheet = { file, rulebook, verdict, suicidal: suicidal ? 'yes' : 'no' };
  return rows.length > 0 ? rows.map((row) => ({ ...sheet, ...row })) : [sheet];
}
