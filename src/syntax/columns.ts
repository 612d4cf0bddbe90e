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
  const tight = headings.filter((_, at) => at > 0 && fieldOf(headings[at - 1]?.[0].toLowerCase() ?? '') !== 'other');
  const margin = starts[0] ?? 0;
  // A grid may leave its first column without a heading.
  if (margin > 8) starts.unshift(0);
  return (line) => {
    if (line.length > LONGEST_HEADER * 2 || /^[^:]{1,20}:(?: |$)/.test(line.slice(0, starts[1]))) return null;
    const phrases = [...line.matchAll(PHRASE)];
    const columns = phrases.map(({ 0: phrase, index }, at) =>
      phrases.length === starts.length ? at : columnAt(starts, index + Math.min(phrase.length - 1, 2)),
    );
    const isAligned = phrases.some(({ index }, at) => columns[at] && Math.abs(index - (starts[columns[at]] ?? 0)) < 4);
    if (!isAligned && (phrases.length < 2 || phrases.length !== starts.length)) return null;
    const characters = line.split('');
    for (const [at, { index }] of phrases.entries()) {
      const bars = (columns[at] ?? 0) - (columns[at - 1] ?? 0);
      for (let back = 1; back <= bars && characters[index - back] === ' '; back++) characters[index - back] = '|';
    }
    if (phrases.length < starts.length) {
      for (const { index } of tight) {
        if (/^\S \S$/.test(line.slice(index - 2, index + 1)) && !columns.includes(starts.indexOf(index))) {
          characters[index - 1] = '|';
          const later = characters.indexOf('|', index);
          if (later > 0) characters[later] = ' ';
        }
      }
    }
    return characters.join('');
  };
}

function columnAt(starts: number[], offset: number): number {
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= offset),
  );
}
