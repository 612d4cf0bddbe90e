/** Automatic numbers, worked out as a word processor shows them, since orders refer to "Unit 3". */

/** The values of HTML's `type` and OpenDocument's `num-format`, with `-` for a bullet and `01` for a leading zero. */
export type NumberFormat = string;

export interface ListLevel {
  format: NumberFormat;
  /** `%1` stands for the first level's number, `%2` for the second's: "Unit %1", "%1.%2)". */
  template: string;
  start: number;
}

export const LIST_LEVELS = 10;
const LARGEST_IN_LETTERS = 999;
const ROMAN = [
  ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'],
  ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'],
  ['', 'c', 'cc', 'ccc', 'cd', 'd', 'dc', 'dcc', 'dccc', 'cm'],
];

export function formatNumber(value: number, format: NumberFormat): string {
  if (format === '' || format === '-') return '';
  if (format === '01') return String(value).padStart(2, '0');
  if (!/^[ai]$/i.test(format) || !(value >= 1 && value <= LARGEST_IN_LETTERS)) return String(value);
  const letters = /a/i.test(format)
    ? String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26))
    : ROMAN.map((digits, power) => digits[Math.floor(value / 10 ** power) % 10])
        .reverse()
        .join('');
  return /[AI]/.test(format) ? letters.toUpperCase() : letters;
}

/** The running count of one list. */
export class ListCounter {
  private readonly counts: number[] = [];

  /** The marker of the next item at `depth`, which takes the number `restartAt` if one is given. */
  next(levels: (ListLevel | undefined)[], depth: number, restartAt?: number): string | undefined {
    const level = levels[depth];
    if (!level) return undefined;
    this.counts[depth] = restartAt ?? (this.counts[depth] ?? level.start - 1) + 1;
    this.counts.length = depth + 1;
    if (level.format === '-') return '-';
    const marker = level.template.replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return formatNumber(this.counts[at] ?? levels[at]?.start ?? 1, levels[at]?.format ?? '1');
    });
    return marker.trim() || undefined;
  }
}

/** Word's lists, in .doc and .docx alike: each shares a count with its kin, but may restart it when first used. */
export interface WordList {
  levels: (ListLevel | undefined)[];
  counter: ListCounter;
  restarts: Map<number, number>;
}

export function nextInWordList(list: WordList | undefined, depth: number): string | undefined {
  const restartAt = list?.restarts.get(depth);
  list?.restarts.delete(depth);
  return list?.counter.next(list.levels, depth, restartAt);
}
