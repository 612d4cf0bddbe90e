/**
 * Says each column's heading before its cells, so that a grid's row reads like a line of a list, whichever way round it
 * is. The syntax has ruled every kind of table with bars; what is left is that headings may be turns, units or markers.
 */
import { asTurn, type Cell, isHeader, isPlain, isTurnCell, isTurnHeading } from './grid-headers.ts';
import {
  countOf,
  hasKey,
  hasTerm,
  impliedToken,
  type Line,
  markToken,
  placedAt,
  spanOfAll,
  splitAt,
  type Token,
} from './lines.ts';

const LONGEST_INTERRUPTION = 15;

/** A header row keeps only what it says of the whole grid. */
export function spreadGrids(lines: Line[]): Line[] {
  let headings: Cell[] | null = null;
  return lines.map((line, index) => {
    const [{ passage }, next, cells] = [line, lines[index + 1], cellsOf(line)];
    const isWithinGrid = headings !== null && !passage.afterBlank && passage.row !== 'header';
    if (next && isHeader(cells, isWithinGrid)) {
      headings = cells.map(asTurn);
      return { passage, words: cornerOf(headings) };
    }
    if (headings && isRow(cells, headings, line)) return { passage, words: rowWords(cells, headings) };
    if (headings && !interrupts(line, next, headings)) headings = null;
    return line;
  });
}

function cellsOf({ words, passage }: Line): Cell[] {
  return passage.row ? splitAt(words, ({ key }) => key === '|') : [];
}

/** A short line, such as a general's name, may stand between a grid's rows. */
function interrupts({ words }: Line, next: Line | undefined, headings: Cell[]): boolean {
  if (!next || (isTurnCell(words) && headings.some(isTurnCell))) return false;
  return words.length <= LONGEST_INTERRUPTION && !next.passage.afterBlank && cellsOf(next).length > 2;
}

function isRow(cells: Cell[], headings: Cell[], { passage }: Line): boolean {
  return cells.length > 1 && (!passage.afterBlank || cells.length >= headings.length - 1);
}

/** A header may rate its generals, and its first cell may say whose grid it is, or which turn's. */
function cornerOf([corner = [], ...others]: Cell[]): Token[] {
  const isRated = [corner, ...others].some((cell) => cell.some(({ lexeme }) => lexeme.rating));
  if (isRated) return others.flatMap((cell) => [...cell, markToken(';', spanOfAll(cell).end)]);
  const isOneTurn = corner[0]?.turnNumbers && !others.some(isTurnCell);
  return isOneTurn || corner.some(({ unknown }) => unknown) ? corner : [];
}

/** A row's turn comes first, whichever column holds it. */
function rowWords(cells: Cell[], headings: Cell[]): Token[] {
  const [turn, words]: [Token[], Token[]] = [[], []];
  for (const [index, cell] of cells.entries()) {
    if (cell.every(({ mark }) => mark)) continue;
    const heading = headings[index] ?? [];
    const bar = markToken('|', spanOfAll(cell).end);
    if (isTurnHeading(heading) && asTurn(cell)[0]?.turnNumbers) turn.push(...asTurn(cell), bar);
    else words.push(...withHeading(cell, heading), bar);
  }
  return turn.concat(words);
}

function withHeading(cell: Cell, heading: Cell): Token[] {
  if (hasTerm(heading, 'range', 'distant')) return rangeAnswer(cell, heading);
  const [first] = heading;
  const isNumber = countOf(cell[0]) !== null;
  // A number under "Dummies" counts them, though a unit may have it for a label.
  if (first?.key === 'dummies' && isNumber && cell.length === 1) return [...cell, placedAt(first, spanOfAll(cell))];
  const countsOrders = isNumber && heading.some(({ lexeme }) => lexeme.noun === 'orders');
  if (!first || isTurnHeading(heading) || (isPlain(heading) && !countsOrders)) return cell;
  const { start } = spanOfAll(cell);
  const said = heading.filter(({ key }) => key !== '.').map((word) => placedAt(word, { start, end: start }));
  return [...said, markToken(':', start), ...cell];
}

/** "No" under "In range?", "yes" under "Out of range?" and "out" under either all put a unit beyond command range. */
function rangeAnswer(cell: Cell, heading: Cell): Token[] {
  const answer = cell.length === 1 ? cell : [];
  const asksIfDistant = hasTerm(heading, 'distant') || heading.some(({ key }) => key.startsWith('out'));
  const [isYes, isNo] = [hasKey(answer, 'yes', 'y'), hasKey(answer, 'no', 'n')];
  if (hasKey(answer, 'out', 'beyond') || (asksIfDistant ? isYes : isNo))
    return [impliedToken('', spanOfAll(cell), { term: 'distant' })];
  return isYes || isNo ? [] : cell;
}
