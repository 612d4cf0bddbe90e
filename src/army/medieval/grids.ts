/** Says each column's heading before its cells, so that a grid's row reads like a line of a list, whichever way round it is. */
import { spanOf } from '../../syntax/span.ts';
import { countOf, hasTerm, impliedToken, type Line, markToken, spanOfAll, splitAt, type Token } from './lines.ts';

interface Cell {
  words: Token[];
  /** Where it starts in its line, for grids that are laid out with spaces. */
  column: number;
}

type Ruling = 'bars' | 'gaps' | 'commas';

interface Grid {
  ruling: Ruling;
  headings: Cell[];
}

const LONGEST_HEADING = 7;
/** Headings that add nothing to their cells. */
const PLAIN_HEADINGS = new Set(
  `unit units name no id ref general generals leader leaders commander command cmd cmdr gen by from issued order orders type
  troops troop code class morale grade quality weapon weapons arms armament armour armor stands bases size formation rating
  role post rank notes note remarks comments comment state status detail details action description figs pts points under
  kit equipment position`.split(/\s+/),
);

/** Header rows are dropped, and so are lines that only explain a grid's letters. */
export function spreadGrids(text: string, lines: Line[]): Line[] {
  const spread: Line[] = [];
  let grid: Grid | null = null;
  for (const [index, line] of lines.entries()) {
    const header = headerOf(text, line, lines[index + 1], grid);
    const cells = grid && !header ? cellsOf(text, line, grid.ruling) : [];
    if (header) {
      grid = header;
      spread.push({ ...line, words: cornerOf(header) });
    } else if (grid && isRow(cells, grid, line)) spread.push({ ...line, words: rowWords(cells, grid) });
    else {
      if (grid && !continuesGrid(text, line, lines[index + 1], grid)) grid = null;
      spread.push(line);
    }
  }
  return spread;
}

/** A short line, such as a general's name, may stand between a grid's rows. */
function continuesGrid(text: string, line: Line, next: Line | undefined, grid: Grid): boolean {
  if (!next || line.words.some(({ turnNumbers }) => turnNumbers && grid.headings.some(isTurnCell))) return false;
  return line.words.length < 16 && !next.passage.afterBlank && cellsOf(text, next, grid.ruling).length > 2;
}

function isRow(cells: Cell[], { ruling, headings }: Grid, { passage }: Line): boolean {
  if (ruling === 'commas') return cells.length >= headings.length - 1 && cells.length > 2;
  return cells.length > 1 && (!passage.afterBlank || cells.length >= headings.length - 1);
}

/** A header's first cell may say whose grid it is, or which turn's. */
function cornerOf({ headings }: Grid): Token[] {
  const isRated = headings.some(({ words }) => words.some(({ lexeme }) => lexeme.rating));
  if (isRated) return headings.slice(1).flatMap(({ words }) => [...words, markToken(';', spanOfAll(words).end)]);
  const corner = headings[0]?.words ?? [];
  const isTelling =
    corner.some(({ unknown }) => unknown) || (corner[0]?.turnNumbers && !headings.slice(1).some(isTurnCell));
  return isTelling ? corner : [];
}

function headerOf(text: string, line: Line, next: Line | undefined, current: Grid | null): Grid | null {
  if (!next) return null;
  for (const ruling of ['bars', 'gaps', 'commas'] as const) {
    const headings = cellsOf(text, line, ruling);
    if (headings.length < (ruling === 'commas' ? 3 : 2)) continue;
    const isWithinGrid = current !== null && !line.passage.afterBlank && line.passage.row !== 'header';
    return isHeader(headings, ruling, isWithinGrid) ? { ruling, headings: withTurnNumbers(headings) } : null;
  }
  return null;
}

function isHeader(cells: Cell[], ruling: Ruling, isWithinGrid: boolean): boolean {
  const filled = cells.filter(({ words }) => words.length > 0);
  const isDatum = ({ words }: Cell): boolean =>
    words.length > LONGEST_HEADING || words.some(({ lexeme }) => lexeme.rating ?? lexeme.weather);
  if (filled.length < 2 || (filled.slice(1).some(isDatum) && !isTurnHeading(filled[0]))) return false;
  const markers = filled.filter(({ words }) => words.some(({ marker, key }) => marker && key !== 'dummies')).length;
  const isByMarker = markers > 2 && (isTurnHeading(filled[0]) || isPlain(filled[0]));
  if (markers > 1 && !isByMarker) return false;
  if (filled.filter(isTurnCell).length > 1) return markers === 0;
  if (isTurnHeading(filled[0])) return true;
  if (filled.some(({ words }) => words.some(({ lexeme }) => lexeme.code))) return false;
  const plain = filled.filter((cell) => isPlain(cell) || isTurnHeading(cell)).length;
  const isNumbered = filled
    .slice(-3)
    .every(({ words }, at, last) => countOf(words[0]) === (countOf(last[0]?.words[0]) ?? NaN) + at);
  if (isNumbered && filled.length > 2 && (plain > 0 || (cells[0]?.words.length === 0 && ruling === 'bars')))
    return true;
  if (filled.some(({ words }) => words.length === 1 && countOf(words[0]) !== null)) return false;
  return isByMarker || plain > 1 || (!isWithinGrid && ruling === 'bars' && (plain > 0 || cells[0]?.words.length === 0));
}

function isTurnCell({ words }: Cell): boolean {
  return words.some(({ turnNumbers }) => turnNumbers);
}

/** "Turn", over a column of numbers. */
function isTurnHeading(cell: Cell | undefined): boolean {
  const words = cell?.words.filter(({ mark, key }) => !mark && !PLAIN_HEADINGS.has(key)) ?? [];
  return (
    words.length === 1 &&
    !words[0]?.turnNumbers &&
    ['turn', 'turns', 'bound', 't', 'tn', 'round'].includes(words[0]?.key ?? '')
  );
}

function isPlain(cell: Cell | undefined): boolean {
  const words = cell?.words.filter(({ mark }) => !mark) ?? [];
  return words.length > 0 && words.every(({ key, term }) => PLAIN_HEADINGS.has(key) || term === 'marker');
}

/** In "Unit | 1 | 2 | 3" the numbers are turns. In "Turn | 1 | 2 | 3" they are taken for turns too. */
function withTurnNumbers(headings: Cell[]): Cell[] {
  return headings.map((cell) => ({ ...cell, words: asTurn(cell.words) }));
}

function asTurn(words: Token[]): Token[] {
  const [first, second] = words;
  const from = first?.lexeme.number;
  if (!first || !from || words.length > 2 || (second && !second.hyphenated)) return words;
  const to = countOf(second) ?? from;
  const turnNumbers = Array.from({ length: Math.min(to - from + 1, 99) }, (_, step) => from + step);
  return [impliedToken('turn', spanOf(first, second), { turnNumbers })];
}

function cellsOf(text: string, { words, passage }: Line, ruling: Ruling): Cell[] {
  if ((ruling === 'bars') !== (passage.row !== null)) return [];
  if (ruling !== 'gaps') {
    const separator = ruling === 'bars' ? '|' : ',';
    return splitAt(words, ({ key, quoted }) => key === separator && !quoted).map((cell) => ({
      words: cell,
      column: 0,
    }));
  }
  const margin = text.lastIndexOf('\n', passage.start) + 1;
  const cells: Cell[] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const word of words) {
    if (text.slice(word.start, word.end).trim() === '') continue;
    if (cells.length === 0 || text.slice(end, word.start).includes('  '))
      cells.push({ words: [], column: word.start - margin });
    cells.at(-1)?.words.push(word);
    end = word.end;
  }
  return cells;
}

function rowWords(cells: Cell[], grid: Grid): Token[] {
  const words: Token[] = [];
  const turn: Token[] = [];
  for (const [index, cell] of cells.entries()) {
    if (cell.words.every(({ mark }) => mark)) continue;
    const heading = headingOver(cell, index, cells.length, grid);
    const bar = markToken('|', spanOfAll(cell.words).end);
    if (isTurnHeading(heading) && asTurn(cell.words)[0]?.turnNumbers) turn.push(...asTurn(cell.words), bar);
    else words.push(...(heading ? withHeading(cell.words, heading) : cell.words), bar);
  }
  return [...turn, ...words];
}

function headingOver(cell: Cell, index: number, count: number, { ruling, headings }: Grid): Cell | undefined {
  const offset = ({ column }: Cell): number => Math.abs(column - cell.column);
  const hasBlankCorner = ruling === 'gaps' && (headings[0]?.column ?? 0) > 5;
  if (ruling !== 'gaps' || (count === headings.length && !hasBlankCorner)) return headings[index];
  if (hasBlankCorner && index === 0) return undefined;
  return headings.reduce((nearest, heading) => (offset(heading) < offset(nearest) ? heading : nearest));
}

function withHeading(cell: Token[], heading: Cell): Token[] {
  const { start } = spanOfAll(cell);
  const answer = cell.length === 1 ? cell[0]?.key : undefined;
  if (hasTerm(heading.words, 'range', 'distant')) {
    const asksIfDistant = hasTerm(heading.words, 'distant') || heading.words.some(({ key }) => key.startsWith('out'));
    const [isYes, isNo] = [answer === 'yes' || answer === 'y', answer === 'no' || answer === 'n'];
    const isDistant = answer === 'out' || answer === 'beyond' || (asksIfDistant ? isYes : isNo);
    return isDistant ? [impliedToken('', spanOfAll(cell), { term: 'distant' })] : isYes || isNo ? [] : cell;
  }
  // A number under "Dummies" counts them, though a unit may have it for a label.
  const isTally = heading.words[0]?.key === 'dummies' && cell.length === 1 && countOf(cell[0]) !== null;
  if (isTally) return [...cell, { ...(heading.words[0] as Token), ...spanOfAll(cell) }];
  const countsOrders = heading.words.some(({ lexeme }) => lexeme.noun === 'orders') && countOf(cell[0]) !== null;
  const isSilent = isPlain(heading) || isTurnHeading(heading) || heading.words.length === 0;
  if (isSilent && !countsOrders) return cell;
  const said = heading.words.filter(({ key }) => key !== '.').map((word) => ({ ...word, start, end: start }));
  return [...said, markToken(':', start), ...cell];
}
