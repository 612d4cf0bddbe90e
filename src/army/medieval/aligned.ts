/** Grids lined up with spaces whose headings are names or numbers. The syntax rules only those with headings that it knows. */
import { lineStart } from './furniture.ts';
import type { Cell } from './grid-headers.ts';
import type { Line } from './lines.ts';

/** A cell, and how far into its line it starts. */
export interface Run {
  words: Cell;
  column: number;
}

const BLANK_CORNER = 6;

/** The stretches of a line that two spaces or more set apart. */
export function runsOf(text: string, { words, passage }: Line): Run[] {
  const margin = lineStart(text, passage.start);
  const runs: Run[] = [];
  let end: number | null = null;
  for (const word of words) {
    if (text.slice(word.start, word.end).trim() === '') continue;
    if (end === null || text.slice(end, word.start).includes('  '))
      runs.push({ words: [], column: word.start - margin });
    runs.at(-1)?.words.push(word);
    end = word.end;
  }
  return runs;
}

/** A header that starts well into its line has an empty first cell. */
export function withCorner(header: Run[]): Run[] {
  return (header[0]?.column ?? 0) >= BLANK_CORNER ? [{ words: [], column: 0 }, ...header] : header;
}

/** A row's cells, one for each heading. Where some are empty, each run goes under the nearest heading. */
export function cellsUnder(header: Run[], runs: Run[]): Cell[] {
  if (runs.length === header.length) return runs.map(({ words }) => words);
  const cells: Cell[] = header.map(() => []);
  for (const { words, column } of runs) {
    const offsets = header.map((heading) => Math.abs(heading.column - column));
    cells[offsets.indexOf(Math.min(...offsets))]?.push(...words);
  }
  return cells;
}
