/** Gives each cell of a table what its column's heading says, so that a row reads like a sentence. */
import type { Word } from './ast.ts';
import { asMovement, type Cell, cellsOf, fieldNamed, isBlank, joinCells, valueOfCell } from './cells.ts';
import { areHeadings, type Field } from './field-names.ts';
import { WordCount } from './limits.ts';
import { looksLikeLabel, looksPlural } from './names.ts';
import type { Draft } from './passages.ts';
import { isOrderVerb, namesTroops } from './profiles.ts';
import { holdsOrder } from './roster/signs.ts';
import { upright } from './sideways.ts';
import { isActionWord } from './word-classes.ts';
import { copyWord, impliedMark, lexemeWith, makeWord, NOTHING } from './words.ts';

const MOST_HEADING_WORDS = 12;
const MOST_COLUMNS = 1000;
const CONDITIONS = new Set<string | undefined>(['if', 'when', 'whenever', 'until']);
const TOPICS = new Set<string | undefined>(['target', 'signal', 'standing']);
const DEEDS = new Set<string | undefined>(['pursue', 'followUp', 'shoot', 'charge']);
const IF = makeWord('if', 0, 0, lexemeWith({ opener: 'if' }));

/** Whether a heading is to be said before each cell under it ("If charged: stand"). */
export type HeadingTest = (heading: Word[]) => boolean;

/** Headings that set a condition, a turn, a deed or a target. "Unit" and "Orders" add nothing to their cells. */
export function isTellingHeading(heading: Word[]): boolean {
  return heading.some(
    ({ lexeme, turns }) =>
      turns !== null ||
      CONDITIONS.has(lexeme.opener) ||
      TOPICS.has(lexeme.noun) ||
      DEEDS.has(lexeme.verb ?? lexeme.deed) ||
      lexeme.preposition === 'against' ||
      lexeme.link === 'then',
  );
}

interface Column {
  field: Field | null;
  heading: Word[];
  isTelling: boolean;
}

interface Row {
  draft: Draft;
  cells: Cell[];
  columns: Column[];
}

export function readTables(drafts: Draft[], isTelling: HeadingTest): Draft[] {
  if (!drafts.some(({ placement }) => placement.row)) return drafts;
  const rows = gatherRows(upright(drafts), isTelling);
  const read: Draft[] = [];
  const count = new WordCount();
  let above: Row | undefined;
  for (const row of rows) {
    if (row.draft.placement.row === 'body') {
      const cellsAbove = above?.columns === row.columns ? above.cells : [];
      row.cells = row.cells.map((cell, column) => valueOfCell(cell, cellsAbove[column]));
      const group = groupHeading(row, cellsAbove);
      if (group) read.push(group);
      spell(row);
      count.add(row.draft.words.length + row.columns.length);
      above = row;
    }
    read.push(row.draft);
  }
  return read;
}

/** Every passage, a table's rows cut into cells under their columns, with wrapped cells made whole. */
function gatherRows(drafts: Draft[], isTelling: HeadingTest): Row[] {
  const rows: Row[] = [];
  let columns: Column[] = [];
  for (const [at, draft] of drafts.entries()) {
    const { placement } = draft;
    const cells = placement.row ? cellsOf(draft.words) : [];
    const above = rows.at(-1);
    const isFirst = !above?.draft.placement.row || placement.afterBlank;
    if (placement.row && drafts[at + 1] && isHeader(cells, placement.row === 'header', isFirst, isTelling)) {
      placement.row = 'header';
      columns = columnsUnder(cells, isTelling);
    } else if (placement.row) {
      placement.row = 'body';
      if (isFirst && cells.length !== columns.length && (above?.draft.placement.afterBlank || placement.afterBlank))
        columns = [];
      if (above && !isFirst && carriesOn(cells, above)) {
        for (const [column, cell] of cells.entries()) for (const word of cell) above.cells[column]?.push(word);
        above.draft.placement.end = placement.end;
        continue;
      }
      if (isTitle(cells)) {
        placement.row = null;
        placement.afterBlank = true;
        draft.words = cells.flat();
      }
    } else if (!above?.draft.placement.row && above?.draft.words.some(isOrderVerb)) columns = [];
    rows.push({ draft, cells, columns });
  }
  return rows;
}

/** A header names its columns. A row that might give an order is never taken for one, since a header is not read. */
function isHeader(cells: Cell[], isUnderlined: boolean, isFirst: boolean, isTelling: HeadingTest): boolean {
  if (cells.length > MOST_COLUMNS) return false;
  const filled = cells.filter((cell) => !isBlank(cell));
  if (filled.some((cell) => cell.length > MOST_HEADING_WORDS || cell.some(({ lexeme }) => lexeme.code))) return false;
  const fields = filled.map(fieldNamed);
  const others = filled.filter((_, column) => !fields[column]);
  if (others.some((cell) => isDatum(cell, isTelling))) return false;
  if (areHeadings(fields)) return true;
  if (!isFirst || filled.length < 2 || (!fields[0] && !isBlank(cells[0] ?? []) && filled[0]?.some(isUnitLike)))
    return false;
  const isCornered = fields[0] !== null || isBlank(cells[0] ?? []);
  return isUnderlined || (isCornered && filled.some(isTelling)) || (fields.some(Boolean) && filled.length > 2);
}

/** An order or a signal. "If charged" and "Shoot at" only head one. */
function isDatum(cell: Cell, isTelling: HeadingTest): boolean {
  if (cell.some(({ lexeme }) => lexeme.noun === 'device' || lexeme.verb === 'marker')) return true;
  const isHeading = isTelling(cell) && (cell.length < 4 || cell[0]?.lexeme.opener) && !cell.some(isActionWord);
  return cell.some(isOrderVerb) ? !isHeading : cell.length > 2 && !isTelling(cell) && holdsOrder(cell);
}

function isUnitLike(word: Word): boolean {
  return looksLikeLabel(word) || namesTroops(word) || (word.unknown && looksPlural(word));
}

function columnsUnder(header: Cell[], isTelling: HeadingTest): Column[] {
  const fields = header.map(fieldNamed);
  const first = header.findIndex((cell) => !isBlank(cell));
  const named = fields.findIndex((field) => field === 'unit' || field === 'name');
  return header.map((cell, at) => {
    // "#" has no words, and "No." after the name counts figures.
    const isCounting = cell[0]?.key !== 'id' && fields[at] === 'label' && named >= 0 && at > named;
    const field = at < first ? 'label' : isCounting ? 'description' : (fields[at] ?? null);
    const heading = field === 'condition' ? [IF] : cell.filter(({ key }) => key !== '.');
    return { field, heading, isTelling: (!field || field === 'other' || field === 'condition') && isTelling(heading) };
  });
}

/** A row with no unit of its own holds the ends of the cells above it, unless it is a further step with its own action. */
function carriesOn(cells: Cell[], { draft, cells: above, columns }: Row): boolean {
  if (draft.placement.row !== 'body' || !hasColumn(columns, 'name', 'unit')) return false;
  const filled = [...cells.keys()].filter((at) => cells[at]?.length);
  if (filled.some((at) => startsAfresh(cells[at] ?? [], above[at] ?? [], columns[at]))) return false;
  const under = filled.flatMap((at) => columns[at] ?? []);
  if (!hasColumn(under, 'name', 'unit')) return true;
  // The name itself is wrapped if the row has no action of its own, and a cell above breaks off.
  return (
    hasColumn(columns, 'description') && !hasColumn(under, 'action') && above.some((cell) => breaksOff(cell.at(-1)))
  );
}

function startsAfresh(cell: Cell, above: Cell, column: Column | undefined): boolean {
  if (above.length === 0 || column?.field === 'label' || (column?.isTelling && column.heading[0]?.lexeme.opener))
    return true;
  if (column?.field === 'action') return isActionWord(cell[0]) && above.length === 1;
  return column?.field === 'description' && cell.some(({ lexeme }) => lexeme.code ?? lexeme.number);
}

function hasColumn(columns: Column[], ...fields: Field[]): boolean {
  return columns.some(({ field }) => field !== null && fields.includes(field));
}

function breaksOff(last: Word | undefined): boolean {
  if (!last || last.key.length === 1 || last.lexeme.adverb) return last?.key === ',';
  return Boolean(last.lexeme.determiner ?? last.lexeme.preposition ?? last.lexeme.link);
}

/** A spreadsheet's headings are rows with only their first cell filled. */
function isTitle(cells: Cell[]): boolean {
  const filled = cells.findIndex((cell) => !isBlank(cell));
  return cells.length > 2 && filled < 2 && cells.every((cell, column) => column === filled || cell.length === 0);
}

/** Where a column of wings or commands moves on to a new one, the heading that a list would have had. */
function groupHeading({ draft, cells, columns }: Row, above: Cell[]): Draft | null {
  const column = columns.findIndex(({ field }) => field === 'group');
  const cell = cells[column];
  const [first, last] = [cell?.[0], cell?.at(-1)];
  if (!cell || !first || !last || cell.some(isOrderVerb)) return null;
  if (cell.every(({ key }, at) => key === above[column]?.[at]?.key)) return null;
  const noun = cell.some(({ lexeme }) => lexeme.noun === 'group') ? [] : (columns[column]?.heading ?? []);
  return {
    placement: { ...draft.placement, start: first.start, end: last.end, marker: null, isItem: false, row: null },
    words: [...cell.map((word) => copyWord(word, word.start, word.end)), ...placed(noun, last.end)],
    fields: null,
  };
}

/** Writes a row out again, each cell with what its heading says. */
function spell({ draft, cells, columns }: Row): void {
  const spelt = cells.map((cell, at) => {
    const column = columns[at];
    if (column?.field === 'movement') return asMovement(cell);
    return column?.isTelling ? withHeading(cell, column.heading) : cell;
  });
  // In a table of rules, the first column numbers them. In a roster, or alone beside the orders, it labels units.
  const isRules =
    columns.some(({ isTelling }) => isTelling) && hasColumn(columns, 'unit') && !hasColumn(columns, 'description');
  const numbered = isRules ? columns.findLastIndex(({ field }) => field === 'label') : -1;
  const [label, ...more] = spelt[numbered] ?? [];
  if (label && more.length === 0 && looksLikeLabel(label)) {
    draft.placement.marker = { key: label.key, start: label.start, end: label.end };
    spelt[numbered] = [];
  }
  draft.words = joinCells(spelt, draft.placement.start);
  if (columns.length > 0) draft.fields = columns.map(({ field }) => field);
}

function withHeading(cell: Cell, heading: Word[]): Cell {
  const [first] = cell;
  const { opener, preposition } = heading.at(-1)?.lexeme ?? NOTHING;
  if (!first) return cell;
  if (
    opener &&
    heading.length === 1 &&
    (first.lexeme.opener ?? first.lexeme.preposition ?? first.lexeme.adverb ?? first.turns)
  )
    return cell;
  const colon = opener || preposition ? [] : [impliedMark(':', first.start)];
  return [...placed(heading, first.start), ...colon, ...cell];
}

/** A heading's words are given no width at `at`, so that no finding points at the header. */
function placed(heading: Word[], at: number): Word[] {
  return heading.map((word) => copyWord(word, at, at));
}
