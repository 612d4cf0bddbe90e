/** How much of a sheet is parsed. A real one has a hundred lines and a thousand words; these keep a freak within memory. */
import { SheetError } from '../sheet-error.ts';

const MOST = { lines: 100_000, 'words and marks': 500_000 } as const;

export function refuseTooMany(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what])
    throw new SheetError(`it has more than the limit of ${MOST[what].toLocaleString('en-GB')} ${what}`);
}

/** Counts words as dittos and column headings are spelt out, which can make many of a few. */
export class WordCount {
  private count = 0;

  add(words: number): void {
    this.count += words;
    refuseTooMany('words and marks', this.count);
  }
}
