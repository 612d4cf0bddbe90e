/** A spreadsheet's cells as lines: its tables as rows, and the titles and notes around them as paragraphs. */
import { type Line, rowText } from '../blocks.ts';

export interface GridRow {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** A header's cell. After an empty row it starts a new table; other empty rows are only spacing. */
const HEADER_CELL =
  /^(#|no\.?|(unit|name|troop|general|leader|commander|signal|turn|order|action|meaning)s?( name| type)?):?$/i;

function filled({ cells }: GridRow): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

function isHeader(row: GridRow): boolean {
  return filled(row).filter((cell) => HEADER_CELL.test(cell.trim())).length >= 2;
}

/** Runs of rows: tables, and lone cells that belong to none. */
function sectionsOf(rows: GridRow[]): { isTable: boolean; rows: GridRow[] }[] {
  // Lone cells end a table only if no more of its rows follow them.
  const endsTable: boolean[] = [];
  rows.reduceRight((ends, row, at) => {
    endsTable[at] = filled(row).length > 1 ? isHeader(row) : ends;
    return endsTable[at];
  }, true);

  const sections: { isTable: boolean; rows: GridRow[] }[] = [];
  for (const [at, row] of rows.entries()) {
    const isTable = filled(row).length > 1;
    const current = sections.at(-1);
    const followsGap = row.number > (rows[at - 1]?.number ?? 0) + 1;
    const startsTable = isHeader(row) && !current?.rows.some(isHeader);
    if (current?.isTable && !(followsGap && endsTable[at]) && !startsTable) current.rows.push(row);
    else sections.push({ isTable, rows: [row] });
  }
  return sections;
}

/** `sheet` goes before the row's number in each place. */
export function* gridLines(grid: GridRow[], sheet = ''): Generator<Line> {
  const used = grid.filter((row) => filled(row).length > 0);
  for (const { isTable, rows } of sectionsOf(used)) {
    const columns = new Set<number>();
    for (const { cells } of rows) for (const [at, cell] of cells.entries()) if (cell?.trim()) columns.add(at);
    const inOrder = [...columns].sort((a, b) => a - b);
    if (isTable) yield { text: '', place: sheet };
    for (const row of rows) {
      const cells = inOrder.map((at) => row.cells[at] ?? '');
      const texts = isTable ? [rowText(cells)] : cells.join('').split(/\r?\n/);
      for (const text of texts) yield { text, place: `${sheet}row ${row.number}` };
    }
    if (isTable) yield { text: '', place: sheet };
  }
}
