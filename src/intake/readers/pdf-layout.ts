/** A PDF page's scattered pieces of text, put back into lines and table rows. */
import { rowText, withPlainBullet } from '../blocks.ts';

/** What a tagged PDF says of a piece. The pieces of one table row share its `row`. */
export interface Tag {
  heading?: number;
  row?: { width: number };
  column?: number;
  paragraph?: object;
}

/** In points, with `y` the baseline, growing down the page. */
export interface Piece extends Tag {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

/** The lines of one cell, top to bottom. An ordinary line of text is a row of one cell. */
type Cell = [Piece, ...Piece[]];
type Row = [Cell, ...Cell[]];

/** Distances, in units of the type size. */
const WORD_GAP = 0.12;
const COLUMN_GAP = 0.9;
const SAME_LINE = 0.6;
const NEXT_LINE = 1.45;
const BLANK_LINE = 1.9;
const MARKER = /^(\W|\(?\w{1,3}[.)])$/;
const MAX_INDENT = 16;

function lastOf<Item>(items: [Item, ...Item[]]): Item {
  return items.at(-1) ?? items[0];
}

/** Joins pieces that read on along one line. A bullet or number stays with its item. */
function phrasesOf(pieces: Piece[]): Piece[] {
  const phrases: Piece[] = [];
  for (const piece of pieces) {
    const last = phrases.at(-1);
    const gap = last ? (piece.left - last.right) / Math.max(last.size, piece.size) : 0;
    const isLevel = last && Math.abs(piece.y - last.y) < SAME_LINE * Math.max(last.size, piece.size);
    const isNear = gap < COLUMN_GAP || (gap < 3 && MARKER.test(last?.text ?? ''));
    if (last && isLevel && gap > -1 && isNear && last.row === piece.row && last.column === piece.column) {
      // A raised footnote mark must not become part of the word before it.
      last.text += (gap > WORD_GAP || last.y - piece.y > piece.size / 4 ? ' ' : '') + piece.text;
      last.right = piece.right;
    } else {
      phrases.push({ ...piece });
    }
  }
  return phrases;
}

function liesUnder(piece: Piece, above: Piece): boolean {
  const drop = (piece.y - above.y) / above.size;
  return drop > SAME_LINE && drop < NEXT_LINE && piece.left < above.right && piece.right > above.left;
}

/** Word processors write a table cell by cell, so text that moves right, and level or up, starts the next cell. */
function rowsOf(phrases: Piece[]): Row[] {
  const rows: Row[] = [];
  for (const phrase of phrases) {
    const row = rows.at(-1);
    const last = row && lastOf(lastOf(row));
    if (!row || !last || last.row !== phrase.row) rows.push([[phrase]]);
    else if (phrase.row) row.push([phrase]);
    else if (phrase.left > last.right && startsCell(phrase, rows)) lastOf(rows as [Row]).push([phrase]);
    else if (wraps(phrase, row)) lastOf(row).push(phrase);
    else rows.push([[phrase]]);
  }
  return rows;
}

function wraps(phrase: Piece, row: Row): boolean {
  const before = row.at(-2);
  return before !== undefined && liesUnder(phrase, lastOf(lastOf(row))) && phrase.left > before[0].right;
}

/** A first cell that wraps looks like lines of text until the second cell starts back at its top: gather them then. */
function startsCell(phrase: Piece, rows: Row[]): boolean {
  const reach = SAME_LINE * phrase.size;
  const row = rows.at(-1);
  if (!row || phrase.y > Math.max(...row.map((cell) => lastOf(cell).y)) + reach) return false;
  if (row.length > 1) return phrase.y > Math.min(...row.map(([top]) => top.y)) - 4 * phrase.size;
  let first = rows.length - 1;
  for (let top = row[0][0]; top.y > phrase.y + reach; first--) {
    const above = rows[first - 1];
    // Any wider gap means that these are columns of a page, not cells.
    if (above?.length !== 1 || !liesUnder(top, lastOf(above[0])) || rows.length - first > 3) return false;
    top = above[0][0];
  }
  rows.push([rows.splice(first).flat(2) as Cell]);
  return true;
}

function cellText(cell: Piece[]): string {
  return cell
    .map(({ text, paragraph }, at) => {
      const before = cell[at - 1];
      if (!before) return text;
      return (before.paragraph !== paragraph ? '\n' : /\w-$/.test(before.text) ? '' : ' ') + text;
    })
    .join('');
}

function textOf(row: Row, margin: number): string {
  const [[first]] = row;
  if (first.row) {
    const pieces = row.flat();
    const column = (at: number): string => cellText(pieces.filter((piece) => piece.column === at));
    return rowText(Array.from({ length: first.row.width }, (_, at) => column(at)));
  }
  const text = withPlainBullet(row.map((cell) => cellText(cell).replaceAll('\n', ' ')).join('    '));
  if (first.heading) return `${'#'.repeat(first.heading)} ${text}`;
  return ' '.repeat(Math.min(MAX_INDENT, Math.round((first.left - margin) / first.size / 0.6))) + text;
}

/** The page's lines, with an empty one wherever the page leaves room for it. */
export function layOut(pieces: Piece[]): string[] {
  const margin = pieces.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY);
  const lines: string[] = [];
  let above: Row | undefined;
  for (const row of rowsOf(phrasesOf(pieces))) {
    const [[first]] = row;
    if (above) {
      const drop = (first.y - above.flat().reduce((lowest, { y }) => Math.max(lowest, y), 0)) / first.size;
      const inTable = (first.row && above[0][0].row) || (row.length > 1 && above.length > 1 && drop < 2 * NEXT_LINE);
      if (!inTable && (drop > BLANK_LINE || drop < 0)) lines.push('');
    }
    lines.push(textOf(row, margin));
    above = row;
  }
  return lines;
}
