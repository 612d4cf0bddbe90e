/** How much of a sheet is parsed. A real one has a hundred lines and a thousand words; these keep a freak within time and memory. */
import { SheetError } from '../sheet-error.ts';
import type { Sentence } from './ast.ts';

const MOST = {
  lines: 100_000,
  'words and marks': 500_000,
  'words in one sentence': 10_000,
  'clauses in one sentence': 1000,
} as const;

export function refuseTooMany(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what])
    throw new SheetError(`it has more than the limit of ${MOST[what].toLocaleString('en-GB')} ${what}`);
}

/** Each clause is later read beside the others of its sentence. */
export function refuseEndless({ clauses }: Sentence): void {
  refuseTooMany('clauses in one sentence', clauses.length);
  refuseTooMany(
    'words in one sentence',
    clauses.reduce((sum, { words }) => sum + words.length, 0),
  );
}

/** Counts words as dittos and column headings are spelt out, which can make many of a few. */
export class WordCount {
  private count = 0;

  add(words: number): void {
    this.count += words;
    refuseTooMany('words and marks', this.count);
  }
}
