/** A passage of a sheet, quoted with a little of what surrounds it and underlined. */
import type { Location } from '../result.ts';
import type { Span } from '../syntax/span.ts';
import { clip, type Lines } from './lines.ts';
import { rowsOf, type Style, safe, widthOf } from './text.ts';

const MOST_ROWS = 4;
const LEAST_CONTEXT = 12;

export interface FrameOptions extends Style {
  /** Off for a document, whose lines are not ones that its author would see. */
  numbered: boolean;
  paint: (text: string) => string;
}

export function frame(lines: Lines, at: Location, { width, colours, numbered, paint }: FrameOptions): string {
  const lastLine = at.endColumn === 1 ? Math.max(at.line, at.endLine - 1) : at.endLine;
  const margin = Math.max(6, `${lastLine}`.length + 2);
  const gutter = (label = ''): string => colours.dim(`${label.padStart(margin)} │ `);
  const room = Math.max(30, width - margin - 3);
  const rows: string[] = [];

  for (let line = at.line; line <= lastLine && rows.length <= MOST_ROWS; line++) {
    const whole = lines.line(line);
    const start = line === at.line ? at.column - 1 : 0;
    const end = line === at.endLine ? at.endColumn - 1 : whole.length;
    const { text, mark } = excerpt(whole, { start, end }, room);
    for (const row of rowsOf(text, room)) {
      const label = gutter(numbered && row.start === 0 ? `${line}` : '');
      const marked = text.slice(Math.max(row.start, mark.start), Math.min(row.end, mark.end));
      const before = text.slice(row.start, Math.max(row.start, mark.start) + marked.search(/\S|$/));
      const carets = '^'.repeat(widthOf(marked.trim()));
      const underline = carets && `\n${gutter()}${' '.repeat(widthOf(before))}${paint(carets)}`;
      rows.push(label + text.slice(row.start, row.end) + underline);
    }
  }
  return (rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS), `${gutter()}…`] : rows).join('\n');
}

/** The marked stretch with as many whole words around it as fit in one row. */
function excerpt(line: string, mark: Span, room: number): { text: string; mark: Span } {
  const marked = clip(line.slice(mark.start, mark.end), room * (MOST_ROWS + 1));
  const spare = Math.max(2 * LEAST_CONTEXT, room - marked.length);
  const roomAfter = Math.min(line.length - mark.end, Math.max(spare >> 1, spare - mark.start));
  const roomBefore = spare - roomAfter;

  let before = line.slice(Math.max(0, mark.start - roomBefore), mark.start);
  if (before.length < mark.start) before = `…${before.slice(1).replace(/^\S*\s/, '')}`;
  let after = line.slice(mark.end, mark.end + roomAfter);
  if (mark.end + roomAfter < line.length) after = `${after.slice(0, -1).replace(/\s\S*$/, '')}…`;
  return { text: safe(before + marked + after), mark: { start: before.length, end: before.length + marked.length } };
}
