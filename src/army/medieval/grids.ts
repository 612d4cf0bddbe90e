/**
 * Says each column's heading before its cells, so that a grid's row reads like a line of a list, whichever way round it
 * is. The syntax finds the cells; what is left is that headings may be turns, units or markers.
 */
import { cellsUnder, type Run, runsOf, withCorner } from './aligned.ts';
import {
  asTurn,
  type Cell,
  headsTurns,
  isHeader,
  isMarkerCell,
  isPlain,
  isTurnCell,
  isTurnHeading,
} from './grid-headers.ts';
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

const DITTO = /^(?:["″”〃]|''|ditto|do|same)$/i;

interface Grid {
  headings: Cell[];
  /** Null where bars part the cells. */
  runs: Run[] | null;
}

/** A header row keeps only what it says of the whole grid. */
export function spreadGrids(text: string, lines: Line[]): Line[] {
  let grid: Grid | null = null;
  return lines.map((line, index) => {
    const [{ passage }, next] = [line, lines[index + 1]];
    const header = next ? headerOf(text, line, next, grid !== null) : null;
    if (header) {
      grid = header;
      return { passage, words: cornerOf(header.headings) };
    }
    if (!grid) return line;
    const cells = cellsOf(text, line, grid);
    if (isRow(cells, grid.headings, line)) return { passage, words: rowWords(text, cells, grid.headings) };
    if (!next || cellsOf(text, next, grid).length < 3 || !interrupts(line, next, grid.headings)) grid = null;
    return line;
  });
}

function headerOf(text: string, line: Line, next: Line, isUnderGrid: boolean): Grid | null {
  const { row, afterBlank } = line.passage;
  const spaced = withCorner(runsOf(text, line));
  // The syntax may have ruled it by the columns of an earlier table.
  const isMisruled =
    spaced.length > splitAtBars(line).length && !/[|\t]/.test(text.slice(line.passage.start, line.passage.end));
  const runs = row && !isMisruled ? null : spaced;
  const cells = runs ? runs.map(({ words }) => words) : splitAtBars(line);
  const isUnexpected = runs !== null || (isUnderGrid && !afterBlank && row !== 'header');
  const below = runs ? runsOf(text, next).map(({ words }) => words) : splitAtBars(next);
  const isOverTurns = headsTurns(cells, below);
  if (!isOverTurns && !isHeader(cells, isUnexpected)) return null;
  if (!isOverTurns) return { headings: cells.map(asTurn), runs };
  // A tab before the first heading is lost as an indent.
  const lacksCorner =
    !runs && below.length === cells.length + 1 && cells[0]?.length !== 0 && !isTurnHeading(cells[0] ?? []);
  return { headings: lacksCorner ? [[], ...cells] : cells, runs };
}

function splitAtBars({ words }: Line): Cell[] {
  return splitAt(words, ({ key }) => key === '|');
}

function cellsOf(text: string, line: Line, { runs }: Grid): Cell[] {
  if (!runs) return line.passage.row ? splitAtBars(line) : [];
  const own = runsOf(text, line);
  const isUnderHeading = own[0] !== undefined && runs.slice(1).some(({ column }) => column === own[0]?.column);
  return own.length > 1 || isUnderHeading ? cellsUnder(runs, own) : [];
}

/** A short line, such as a general's name, may stand between a grid's rows. */
function interrupts({ words }: Line, next: Line, headings: Cell[]): boolean {
  if (isTurnCell(words) && headings.some(isTurnCell)) return false;
  return words.length <= LONGEST_INTERRUPTION && !next.passage.afterBlank;
}

function isRow(cells: Cell[], headings: Cell[], { passage }: Line): boolean {
  const count = passage.row || cells[0]?.length === 0 ? cells.length : cells.filter((cell) => cell.length > 0).length;
  return count > 1 && (!passage.afterBlank || count >= headings.length - 1);
}

/** A header may rate its generals, and its first cell may say whose grid it is, or which turn's. */
function cornerOf([corner = [], ...others]: Cell[]): Token[] {
  const isRated = [corner, ...others].some((cell) => cell.some(({ lexeme }) => lexeme.rating));
  if (isRated) return others.flatMap((cell) => [...cell, markToken(';', spanOfAll(cell).end)]);
  const isOneTurn = corner[0]?.turnNumbers && !others.some(isTurnCell);
  return isOneTurn || corner.some(({ unknown }) => unknown) ? corner : [];
}

/** A row's turn comes first, whichever column holds it. */
function rowWords(text: string, cells: Cell[], headings: Cell[]): Token[] {
  const [turn, words]: [Token[], Token[]] = [[], []];
  const hasTurn = isTurnCell(cells[0] ?? []) && !headings.some(isMarkerCell);
  for (const [index, cell] of cells.entries()) {
    if (cell.every(({ mark }) => mark)) continue;
    const heading = headings[index] ?? [];
    const bar = markToken('|', spanOfAll(cell).end);
    if (isTurnHeading(heading) && asTurn(cell)[0]?.turnNumbers) turn.push(...asTurn(cell), bar);
    else
      words.push(
        ...withHeading(
          followsTurn(headings, index) || (hasTurn && !isPlain(heading)) ? dittoOfTurn(text, cell) : cell,
          heading,
        ),
        bar,
      );
  }
  return turn.concat(words);
}

function followsTurn(headings: Cell[], index: number): boolean {
  return isTurnCell(headings[index] ?? []) && isTurnCell(headings[index - 1] ?? []);
}

/** The syntax fills a ditto from the cell above. In a grid of units and turns, it means the turn before. */
function dittoOfTurn(text: string, cell: Cell): Cell {
  const span = spanOfAll(cell);
  return DITTO.test(text.slice(span.start, span.end)) ? [impliedToken('as before', span, { term: 'ditto' })] : cell;
}

function withHeading(cell: Cell, heading: Cell): Token[] {
  if (hasTerm(heading, 'range', 'distant')) return rangeAnswer(cell, heading);
  const [first] = heading;
  const isNumber = countOf(cell[0]) !== null;
  // A number under "Dummies" counts them, though a unit may have it for a label.
  if (first?.key === 'dummies' && isNumber && cell.length === 1) return [...cell, placedAt(first, spanOfAll(cell))];
  if (isNumber && hasTerm(heading, 'low')) return lowCount(cell, heading);
  const countsOrders = isNumber && heading.some(({ lexeme }) => lexeme.noun === 'orders');
  if (!first || isTurnHeading(heading) || (isPlain(heading) && !countsOrders)) return cell;
  const { start } = spanOfAll(cell);
  const said = heading.filter(({ key }) => key !== '.').map((word) => placedAt(word, { start, end: start }));
  return [...said, markToken(':', start), ...cell];
}

/** A 2 under "Low markers at end of turn" is "ends with 2 Low". */
function lowCount(cell: Cell, heading: Cell): Token[] {
  const span = spanOfAll(cell);
  const isAtEnd = hasTerm(heading, 'outcome', 'gain') || hasKey(heading, 'after');
  const timing = isAtEnd
    ? [impliedToken('ends', span, { term: 'gain' })]
    : heading.filter(({ key }) => key === 'start');
  return [...timing.map((word) => placedAt(word, span)), ...cell, impliedToken('low', span, { term: 'low' })];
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
