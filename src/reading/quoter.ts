/** Quotes instructions in the player's own words. */
import type { Instruction } from '../army/wrg/model.ts';
import { groupBy } from '../group-by.ts';
import { clip, Lines } from '../report/lines.ts';
import { contains, type Span, spanOf } from '../syntax/span.ts';
import type { Quotation } from './types.ts';
import { inCommas } from './words.ts';

const LONGEST = 600;
/** What parts two cells of a table: a bar, a tab or a run of spaces. */
const CELL_WALL = /\s*\|\s*|(?<=[^\s,;:.=-])(?:\t| {3})[ \t]*(?=\S)/g;

export class Quoter {
  readonly #text: string;
  readonly #lines: Lines;
  readonly #bySentence: Map<number, Instruction[]>;

  constructor(text: string, instructions: Instruction[] = []) {
    this.#text = text;
    this.#lines = new Lines(text);
    this.#bySentence = groupBy(instructions, ({ sentence }) => sentence.start);
  }

  span(span: Span): Quotation {
    return { text: this.#words(span), location: this.#lines.locate(span) };
  }

  /** Instructions of one sentence, with their conditions wherever those stand, and without the sentence's others. */
  instructions(quoted: [Instruction, ...Instruction[]]): Quotation {
    const { sentence } = quoted[0];
    const own = new Set(quoted);
    const others = this.#bySentence.get(sentence.start)?.filter((each) => !own.has(each)) ?? [];
    const spans = quoted
      .flatMap((each): Span[] => [each, ...each.triggers, ...(each.until ? [each.until] : [])])
      .sort((a, b) => a.start - b.start);
    const runs: Span[] = [];
    for (const span of spans) {
      const last = runs.at(-1);
      const joins =
        last &&
        (span.start <= last.end ||
          (contains(sentence, spanOf(last, span)) &&
            !others.some(({ start, end }) => end > last.end && end <= span.start && start < span.start)));
      if (joins) runs[runs.length - 1] = spanOf(last, span);
      else runs.push(spanOf(span));
    }
    return {
      text: clip(runs.map((run) => this.#words(run)).join(' … '), LONGEST),
      location: this.#lines.locate(quoted.reduce<Span>((all, each) => spanOf(all, each), quoted[0])),
    };
  }

  /** The words of each, once. */
  each(instructions: Instruction[]): string[] {
    return [...new Set(instructions.map((each) => this.instructions([each]).text))];
  }

  cite(instructions: Instruction[]): string {
    return inCommas(this.each(instructions));
  }

  #words({ start, end }: Span): string {
    return clip(this.#text.slice(start, end), LONGEST)
      .replace(/[*_`]/g, '')
      .replace(CELL_WALL, ', ')
      .replace(/\s+/g, ' ')
      .trim();
  }
}
