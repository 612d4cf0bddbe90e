/** Tells a grid's header from its rows, and a heading that says something from one that only names its column. */
import { PLAIN_HEADINGS } from '../../../grammar/medieval.ts';
import { phrasesOf } from '../../syntax/lexicon.ts';
import { arabic } from '../../syntax/names.ts';
import { spanOf } from '../../syntax/span.ts';
import { countOf, hasKey, impliedToken, type Token } from './lines.ts';
import { turnsBetween } from './turns.ts';

export type Cell = Token[];

const LONGEST_HEADING = 7;
const PLAIN = new Set(phrasesOf(PLAIN_HEADINGS));

/** Where a header `isUnexpected`, as in the middle of a grid, one heading that names its column is not enough. */
export function isHeader(cells: Cell[], isUnexpected: boolean): boolean {
  const filled = cells.filter((cell) => cell.length > 0);
  const [first = [], ...others] = filled;
  if (others.length === 0 || (others.some(isDatum) && !isTurnHeading(first))) return false;
  const markers = filled.filter(isMarkerCell).length;
  const isByMarker = markers > 2 && namesColumn(first);
  if (markers > 1 && !isByMarker) return false;
  if (filled.filter(isTurnCell).length > 1) return markers === 0;
  if (isTurnHeading(first)) return true;
  if (filled.some((cell) => cell.some(({ lexeme }) => lexeme.code))) return false;
  const named = filled.filter(namesColumn).length;
  const looksHeaded = named > 0 || cells[0]?.length === 0;
  if (looksHeaded && endsByCounting(filled)) return true;
  if (filled.some((cell) => cell.length === 1 && countOf(cell[0]) !== null)) return false;
  return isByMarker || named > 1 || (looksHeaded && !isUnexpected);
}

/** Whether turns run down the side below these cells, which then name units, even by number. */
export function headsTurns(header: Cell[], row: Cell[]): boolean {
  const [first = [], ...others] = row.filter((cell) => cell.length > 0);
  const headings = header.filter((cell) => cell.length > 0);
  const isName = (cell: Cell): boolean =>
    !(isTurnCell(cell) || isMarkerCell(cell) || isDatum(cell) || cell[0]?.lexeme.code);
  if (headings.length < 3 || !headings.every(isName) || others.some(isTurnCell)) return false;
  if (isTurnHeading(headings[0] ?? [])) return isTurnCell(asTurn(first));
  return (
    first.length === 1 &&
    isTurnCell(first) &&
    others.length > 1 &&
    others.every((cell) => cell.length < 3) &&
    Math.abs(row.length - header.length) < 2
  );
}

function isDatum(cell: Cell): boolean {
  return cell.length > LONGEST_HEADING || cell.some(({ lexeme }) => lexeme.rating ?? lexeme.weather);
}

export function isMarkerCell(cell: Cell): boolean {
  return cell.some(({ marker, key }) => marker && key !== 'dummies');
}

function namesColumn(cell: Cell): boolean {
  return isPlain(cell) || isTurnHeading(cell);
}

/** "Unit | 1 | 2 | 3" */
function endsByCounting(cells: Cell[]): boolean {
  const [first, second, third] = cells.slice(-3).map(([word]) => countOf(word));
  return typeof first === 'number' && second === first + 1 && third === first + 2;
}

export function isTurnCell(cell: Cell): boolean {
  return cell.some(({ turnNumbers }) => turnNumbers);
}

/** "Turn", over a column of numbers. */
export function isTurnHeading(cell: Cell): boolean {
  const words = cell.filter(({ mark, key }) => !mark && !PLAIN.has(key));
  return (
    words.length === 1 && !isTurnCell(words) && hasKey(words, 'turn', 'turns', 'bound', 't', 'tn', 'round', 'when')
  );
}

/** A heading that adds nothing to its cells. */
export function isPlain(cell: Cell): boolean {
  const words = cell.filter(({ mark }) => !mark);
  return words.length > 0 && words.every(({ key, term }) => PLAIN.has(key) || term === 'marker');
}

/** Reads a bare "2", "II" or "2-4" as turns, and leaves any other cell as it is. */
export function asTurn(cell: Cell): Cell {
  const [first, second] = cell;
  const from = first?.lexeme.number ?? (cell.length === 1 && Number(arabic(first?.key ?? '')));
  if (!first || !from || cell.length > 2 || (second && !second.hyphenated)) return cell;
  return [impliedToken('turn', spanOf(first, second), { turnNumbers: turnsBetween(from, countOf(second) ?? from) })];
}
