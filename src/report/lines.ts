import type { Location } from '../result.ts';
import type { Span } from '../syntax/span.ts';

/** A location quotes no more than this, so that a sheet of one endless sentence cannot swell the output. */
const LONGEST_QUOTE = 2000;

/** Shortens a text to `limit` code units without splitting a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Converts between offsets and lines and columns. LF, CRLF and CR each end a line. */
export class Lines {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
    for (const end of text.matchAll(/\r\n?|\n/g)) this.#starts.push(end.index + end[0].length);
  }

  locate({ start, end }: Span): Location {
    const line = this.#lineAt(start);
    const endLine = this.#lineAt(end);
    return {
      line,
      column: start - this.#startOf(line) + 1,
      endLine,
      endColumn: end - this.#startOf(endLine) + 1,
      text: clip(this.#text.slice(start, end), LONGEST_QUOTE),
    };
  }

  spanAt({ line, column, endLine, endColumn }: Location): Span {
    return { start: this.#startOf(line) + column - 1, end: this.#startOf(endLine) + endColumn - 1 };
  }

  /** One line's text, without its line end. */
  line(line: number): string {
    const start = this.#startOf(line);
    let end = this.#startOf(line + 1);
    while (end > start && '\r\n'.includes(this.#text.charAt(end - 1))) end--;
    return this.#text.slice(start, end);
  }

  #startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#text.length;
  }

  #lineAt(offset: number): number {
    let low = 1;
    let high = this.#starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
