import Papa from 'papaparse';
import { type CheckedSheet, type Reporter, whereIn } from './run.ts';
import { safe } from './text.ts';

type Row = Record<string, string | number>;

/** A table for a spreadsheet. No cell is taken for a formula, and the byte order mark tells Excel that it is UTF-8. */
export function toCsv(columns: readonly string[], rows: Row[]): string {
  return `\uFEFF${csvLines(columns, [Object.fromEntries(columns.map((column) => [column, column])), ...rows])}`;
}

function csvLines(columns: readonly string[], rows: Row[]): string {
  const data = rows.map((row) => columns.map((column) => safe(`${row[column] ?? ''}`).trim()));
  // A spreadsheet set to split at semicolons would start a new cell in the middle of an unquoted order.
  const quotes = (cell: string): boolean => cell.includes(';');
  return `${Papa.unparse(data, { escapeFormulae: true, quotes })}\r\n`;
}

const COLUMNS = 'file,rulebook,verdict,suicidal,rule,kind,severity,place,line,column,text,message,waived'.split(',');

/** A row for each finding, and one for each sheet that has none. */
export const csv: Reporter = {
  part: (sheet) => csvLines(COLUMNS, sheetRows(sheet)),
  whole: (parts, { unreadable }) => [
    toCsv(COLUMNS, []),
    ...parts,
    ...unreadable.map(({ name, cause }) => csvLines(COLUMNS, [{ file: name, verdict: 'unreadable', message: cause }])),
  ],
};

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
