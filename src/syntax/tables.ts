/** Gives each cell of a table what its column's heading says, so that a row reads like a sentence. */
import type { Word } from './ast.ts';
import { looksLikeLabel } from './names.ts';
import type { Draft } from './passages.ts';
import { makeWord } from './words.ts';

const MOST_HEADING_WORDS = 12;
const ACTION_VERBS = ['attack', 'hold', 'skirmish', 'marker'];

/** The part that a heading plays: said before each cell under it ("If charged: stand"), or nothing. */
export type HeadingTest = (heading: Word[]) => boolean;

/** Headings that set a condition, a turn, a deed or a target. "Unit" and "Orders" add nothing to their cells. */
export function isTellingHeading(heading: Word[]): boolean {
  return heading.some(
    ({ lexeme, turns }) =>
      turns !== null ||
      (['if', 'when', 'whenever', 'until'].includes(lexeme.opener ?? '') && heading.length > 1) ||
      ['target', 'signal', 'standing'].includes(lexeme.noun ?? '') ||
      ['pursue', 'followUp', 'shoot', 'charge'].includes(lexeme.verb ?? lexeme.deed ?? '') ||
      lexeme.preposition === 'against' ||
      lexeme.link === 'then',
  );
}

export function spreadHeadings(drafts: Draft[], isTelling: HeadingTest): void {
  let headings: Word[][] | null = null;
  let above: Word[][] = [];
  for (const [index, draft] of drafts.entries()) {
    const { placement } = draft;
    if (!placement.row) {
      headings = null;
      above = [];
      continue;
    }
    const cells = cellsOf(draft.words).map((cell, column) => withoutDitto(cell, above[column]));
    const isFirst = !drafts[index - 1]?.placement.row || placement.afterBlank || cells.length > (headings?.length ?? 99) + 1;
    if ((isFirst || !headings) && drafts[index + 1]?.placement.row && isHeader(cells)) {
      placement.row = 'header';
      headings = cells.map((cell) => (cell.length <= MOST_HEADING_WORDS && isTelling(cell) ? cell : []));
      above = [];
    } else {
      draft.words = cells.flatMap((cell, column) => withHeading(cell, headings?.[column] ?? [], placement.start)).slice(0, -1);
      above = cells;
    }
  }
}

/** A ditto says again, in its own place, what the cell above it says. */
function withoutDitto(cell: Word[], above: Word[] | undefined): Word[] {
  const [only] = cell;
  const isDitto = only?.lexeme.profile === 'same' && cell.every((word) => word === only || word.key === '.');
  return isDitto && above?.length ? above.map((word) => ({ ...word, start: only.start, end: only.end })) : cell;
}

function cellsOf(words: Word[]): Word[][] {
  const cells: Word[][] = [[]];
  for (const word of words) {
    if (word.key === '|') cells.push([]);
    else cells.at(-1)?.push(word);
  }
  return cells;
}

/** A header names its columns: its first cell is no unit, and no cell describes troops or gives an action. */
function isHeader(cells: Word[][]): boolean {
  const filled = cells.filter((cell) => cell.length > 0);
  const isDatum = (cell: Word[]): boolean =>
    !cell[0]?.lexeme.opener &&
    cell.some(({ lexeme }) => lexeme.code ?? (ACTION_VERBS.includes(lexeme.verb ?? '') || lexeme.noun === 'device'));
  return filled.length > 1 && !filled.some(isDatum) && !filled[0]?.some(looksLikeLabel);
}

/** The heading's words take the cell's place in the text, with no width, so that no finding points at the header. */
function withHeading(cell: Word[], heading: Word[], rowStart: number): Word[] {
  const at = cell[0]?.start ?? rowStart;
  const bar = { ...makeWord('|', cell.at(-1)?.end ?? at, cell.at(-1)?.end ?? at, BAR), mark: true };
  const isBlank = cell.every(({ mark }) => mark);
  if (heading.length === 0 || isBlank) return [...(isBlank ? [] : cell), bar];
  const colon = { ...makeWord(':', at, at, COLON), mark: true };
  return [
    ...heading.filter(({ key }) => key !== '.').map((word) => ({ ...word, start: at, end: at })),
    colon,
    ...cell,
    bar,
  ];
}

const BAR = { link: 'cell' } as const;
const COLON = { link: 'colon' } as const;
