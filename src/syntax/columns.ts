/**
 * Rules a bar between the cells of tables that were pasted as CSV or lined up with spaces, so that later steps know one
 * kind of table. Bars only replace delimiters and spaces, so every other character keeps its offset.
 */
import { areHeadings, fieldOf, isFieldWord } from './field-names.ts';
import { BLANK } from './markup.ts';

/** Rules one line of a table, or answers null if the line is no row of it. */
type Ruler = (line: string) => string | null;

const LINE = /[^\r\n]+/g;
const LONGEST_HEADER = 300;
const FIRST_WORD = /[a-z]+\d?/i;
const CELL_OR_DELIMITER = { ',': /(?<=^|,) ?"(?:[^"]|"")*"(?=,|$)|,/g, ';': /(?<=^|;) ?"(?:[^"]|"")*"(?=;|$)|;/g };
/** Words with single spaces between them. */
const PHRASE = /\S+(?: \S+)*/g;
/** A header that starts further in has left its first column without a heading. */
const WIDEST_INDENT = 8;
const MOST_DRIFT = 3;
const LEAD_IN = /^[^:]{1,20}:(?: |$)/;
/** A table outlasts a group's heading or a ruled line, but not a stretch of prose. */
const MOST_LINES_BETWEEN_ROWS = 3;

export function withBars(text: string): string {
  let ruler: Ruler | null = null;
  let linesSinceRow = 0;
  return text.replace(LINE, (line) => {
    if (line.includes('|')) return line;
    ruler = rulerUnder(line) ?? ruler;
    const row = ruler?.(line) ?? null;
    linesSinceRow = row === null ? linesSinceRow + 1 : 0;
    if (linesSinceRow > MOST_LINES_BETWEEN_ROWS) ruler = null;
    return row ?? loneRow(line) ?? line;
  });
}

/** If a line is a table's header, the ruler for that table. */
function rulerUnder(line: string): Ruler | null {
  const first = line.length <= LONGEST_HEADER ? FIRST_WORD.exec(line)?.[0].toLowerCase() : undefined;
  if (!first || !(isFieldWord(first) || first === 't1') || line.includes(':')) return null;
  if (line.trim().includes('\t')) return isHeader(line.split('\t')) ? tabRuler(line) : null;
  if (isHeader(line.split(/ {2,}/))) return spaceRuler(line);
  const delimiter = ([';', ',', ' / '] as const).find((each) => isHeader(line.split(each)));
  return delimiter ? delimiterRuler(line, delimiter) : null;
}

function isHeader(cells: string[]): boolean {
  return areHeadings(cells.filter((cell) => /\w/.test(cell)).map((cell) => fieldOf(cell.toLowerCase())));
}

/** A spreadsheet puts one tab between cells; a typist, as many as line them up. */
function tabRuler(header: string): Ruler {
  const tabs = header.trim().includes('\t\t') ? /\t+/g : /\t/g;
  return (line) => (line.includes('\t') ? line.replace(tabs, (run) => '|'.padEnd(run.length)) : null);
}

function delimiterRuler(header: string, delimiter: ',' | ';' | ' / '): Ruler {
  const columns = header.split(delimiter).length;
  // After "Unit, Type, Orders", a row is told from a sentence only by its number of commas.
  const isSpaced = header.includes(', ') || header.includes('; ');
  return (line) => {
    const row = delimiter === ' / ' ? line.replaceAll(delimiter, ' | ') : ruleCsv(line, delimiter);
    const cells = row.split('|').length;
    const isRow = isSpaced
      ? cells <= columns && cells >= (line.endsWith('.') ? columns : Math.max(3, columns - 2))
      : cells > 1 && (delimiter === ' / ' || /\|(?! )/.test(row));
    return isRow ? row : null;
  };
}

function ruleCsv(line: string, delimiter: ',' | ';'): string {
  return line.replace(CELL_OR_DELIMITER[delimiter], (match) =>
    match === delimiter ? '|' : match.replace(/^ ?"|"$|"(?=".)/g, (quote) => BLANK.repeat(quote.length)),
  );
}

/** Without a header, a line is CSV only if nobody would type it so: many delimiters, and no space after any. */
function loneRow(line: string): string | null {
  const delimiter = /;[^\s;]*;|\w;\w/.test(line) ? ';' : /,,|,\w{3}/.test(line) ? ',' : null;
  if (!delimiter) return null;
  const row = ruleCsv(line, delimiter);
  if (row.includes('| ')) return null;
  const cells = row.split('|');
  if (delimiter === ';') return cells.length > 2 ? row : null;
  return row.includes('||') || (cells.length > 4 && !row.includes(':') && /[a-z]{3}/i.test(cells[0] + (cells[1] ?? '')))
    ? row
    : null;
}

/** Each phrase of a row falls in the column whose heading it stands under. */
function spaceRuler(header: string): Ruler {
  const headings = [...header.matchAll(PHRASE)];
  const starts = headings.map(({ index }) => index);
  // A full cell may leave only one space before the next. Orders and remarks may simply run on.
  const tight = starts.filter((_, at) => at > 0 && fieldOf(headings[at - 1]?.[0].toLowerCase() ?? '') !== 'other');
  if ((starts[0] ?? 0) > WIDEST_INDENT) starts.unshift(0);
  return (line) => {
    if (line.length > LONGEST_HEADER * 2 || LEAD_IN.test(line.slice(0, starts[1]))) return null;
    const cells = cellsUnder(starts, line);
    if (!cells) return null;
    for (const offset of tight) {
      const column = starts.indexOf(offset);
      if (!cells.has(column) && /^\S \S$/.test(line.slice(offset - 2, offset + 1))) cells.set(column, offset);
    }
    return ruleBefore(cells, line);
  };
}

/** Where each column's cell starts. Null if the line does not keep to the columns. */
function cellsUnder(starts: number[], line: string): Map<number, number> | null {
  const phrases = [...line.matchAll(PHRASE)];
  if (phrases.length === starts.length) return new Map(phrases.map(({ index }, column) => [column, index]));
  const cells = new Map<number, number>();
  let isAligned = false;
  for (const { 0: phrase, index } of phrases) {
    // A number may be set right, and so start a little before its heading.
    const column = columnAt(starts, index + Math.min(phrase.length - 1, 2));
    isAligned ||= column > 0 && Math.abs(index - (starts[column] ?? 0)) <= MOST_DRIFT;
    if (!cells.has(column)) cells.set(column, index);
  }
  return isAligned ? cells : null;
}

/** One bar for each column that is passed, in the spaces before a cell. */
function ruleBefore(cells: Map<number, number>, line: string): string {
  const characters = line.split('');
  let last = 0;
  for (const [column, offset] of [...cells].sort(([a], [b]) => a - b)) {
    for (let at = offset - 1; last < column && characters[at] === ' '; at--, last++) characters[at] = '|';
  }
  return characters.join('');
}

function columnAt(starts: number[], offset: number): number {
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= offset),
  );
}
