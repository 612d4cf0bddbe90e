/** Turns a table that has a unit in each column into one that has a unit in each row. */
import { cellsOf, fieldNamed, joinCells } from './cells.ts';
import type { Draft } from './passages.ts';
import { spanOf } from './span.ts';
import { lexemeWith, makeWord } from './words.ts';

const UNIT = lexemeWith({ noun: 'unit' });
const MOST_FIELDS = 16;
const MOST_UNITS = 1000;

export function upright(drafts: Draft[]): Draft[] {
  const turned: Draft[] = [];
  for (let at = 0; at < drafts.length; ) {
    let end = at + 1;
    while (drafts[at]?.placement.row && drafts[end]?.placement.row && !drafts[end]?.placement.afterBlank) end++;
    const table = drafts.slice(at, end);
    for (const draft of (table.length > 2 && table.length <= MOST_FIELDS && transpose(table)) || table)
      turned.push(draft);
    at = end;
  }
  return turned;
}

/** Null unless the first column is all headings, one of them for a move or an action. */
function transpose(table: Draft[]): Draft[] | null {
  const rows = table.map(({ words }) =>
    cellsOf(words[0]?.key === '|' && words.at(-1)?.key === '|' ? words.slice(1, -1) : words),
  );
  const fields = rows.slice(1).map(([heading = []]) => fieldNamed(heading));
  const width = Math.max(...rows.map(({ length }) => length));
  if (
    width < 3 ||
    width > MOST_UNITS ||
    fields.includes(null) ||
    !(fields.includes('movement') || fields.includes('action'))
  )
    return null;
  const { placement } = table[0] as Draft;
  return Array.from({ length: width }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? []);
    if (column === 0 && cells[0]?.length === 0) cells[0] = [makeWord('unit', placement.start, placement.start, UNIT)];
    const words = cells.flat();
    const span = spanOf(words[0] ?? placement, words.at(-1));
    return {
      placement: { ...placement, ...span, row: 'body', afterBlank: column === 0 },
      words: joinCells(cells, span.start),
      fields: null,
    };
  });
}
