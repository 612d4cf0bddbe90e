/** Text for a terminal or a log: made safe, measured and wrapped. */
import picocolors from 'picocolors';
import type { Span } from '../syntax/span.ts';

export type Colours = ReturnType<typeof picocolors.createColors>;

export interface Style {
  /** The columns to wrap at. */
  width: number;
  colours: Colours;
}

export const PLAIN_STYLE: Style = { width: 80, colours: picocolors.createColors(false) };

/**
 * A player's text or file name as one line that a terminal or a CI runner will show and not obey. Control characters
 * become �, and the marks that start a workflow command become look-alikes. The length never changes, so columns hold.
 */
export function safe(text: string): string {
  return (
    text
      .replace(/[\t-\r\u2028\u2029]/g, ' ')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
      .replace(/[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g, '\ufffd')
      .replaceAll('::', '∶∶')
      .replace(/##(?=(vso|teamcity)?\[)/gi, '♯♯')
  );
}

/** The columns that a text takes up: none for an accent, two for an emoji or an East Asian character. */
export function widthOf(text: string): number {
  if (!/[^ -¬®-˿‐-‧]/.test(text)) return text.length;
  const visible = text.replace(/[\p{Mn}\p{Cf}]/gu, '');
  return [...visible.replace(/[\p{Emoji_Presentation}\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu, '  ')].length;
}

/** Where the rows fall when a line is broken between words. A word longer than a row is split. */
export function rowsOf(line: string, width: number): Span[] {
  const rows: Span[] = [];
  let start = 0;
  while (line.length - start > width) {
    const space = line.slice(start, start + width + 1).lastIndexOf(' ');
    const splitsPair = /[\udc00-\udfff]/.test(line.charAt(start + width));
    const end = start + (space > 0 ? space : width + Number(splitsPair));
    rows.push({ start, end });
    start = space > 0 ? end + 1 : end;
  }
  return [...rows, { start, end: line.length }];
}

const NARROWEST = 20;

/** Makes a text safe and wraps it. `lead`, which may be coloured, opens the first row; the others hang below it. */
export function wrap(text: string, width: number, lead = ''): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes take up no room
  const indent = widthOf(lead.replace(/\x1b\[\d+m/g, ''));
  const line = safe(text);
  const rows = rowsOf(line, Math.max(NARROWEST, width - indent)).map(({ start, end }) => line.slice(start, end));
  return lead + rows.join(`\n${' '.repeat(indent)}`);
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** The pieces of a report, with a line end after each. */
export function asLines(pieces: string[]): string[] {
  return pieces.flatMap((piece) => [piece, '\n']);
}
