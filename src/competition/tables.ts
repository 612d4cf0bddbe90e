/** The organiser's two spreadsheets: the entrants and the draw. */
import { readCsv } from '../intake/csv.ts';
import { Refusal } from '../intake/refusal.ts';
import { keyOf } from './names.ts';
import type { Entrant, Pairing } from './types.ts';

interface Row<Column extends string> {
  /** As the spreadsheet numbers it. */
  number: number;
  /** The cells under every heading of one kind, empty ones too. */
  under(column: Column): string[];
}

/** The rows below the header. A title may stand above it, and columns that mean nothing here are passed over. */
function rowsOf<Column extends string>(
  bytes: Uint8Array,
  headings: Record<Column, RegExp>,
  isHeader: (count: (column: Column) => number) => boolean,
  wanted: string,
): Row<Column>[] {
  const rows = readCsv(bytes);
  const counts = (cells: string[], column: Column): number =>
    cells.filter((cell) => headings[column].test(keyOf(cell))).length;
  // A title such as "Entrants" looks like a header of one column, so the row with the most headings is taken.
  const scores = rows.map((cells) =>
    isHeader((column) => counts(cells, column))
      ? (Object.keys(headings) as Column[]).filter((column) => counts(cells, column) > 0).length
      : 0,
  );
  const top = scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 1));
  const header = rows[top]?.map(keyOf);
  if (!header) throw new Refusal(`it needs a row of headings, such as ${wanted}`);

  const body = rows.flatMap((cells, at): Row<Column>[] => {
    if (at <= top || cells.every((cell, column) => cell === '' || keyOf(cell) === header[column])) return [];
    if (cells.slice(header.length).some(Boolean)) {
      throw new Refusal(`row ${at + 1} has more cells than there are headings; save it again from a spreadsheet`);
    }
    const under = (column: Column): string[] =>
      header.flatMap((heading, index) => (headings[column].test(heading) ? [cells[index] ?? ''] : []));
    return [{ number: at + 1, under }];
  });
  if (body.length === 0) throw new Refusal('there is nothing below its headings');
  return body;
}

const ENTRANT_HEADINGS = {
  name: /^((players?|entrants?)( ?name)?|((full|first|last) ?|sur|fore)?names?)$/,
  files: /^(orders?|(orders? ?)?(files?|sheets?)( ?names?)?|entry|path)( ?\d+)?$/,
  senders: /^(senders?|from|(sender )?e? ?mail( ?address)?)( ?\d+)?$/,
  lists: /^(army ?)?(list|roster)s?( ?file)?$/,
};

/** Rows with the same name are one entrant. Throws a `Refusal` that says what to correct. */
export function readEntrants(bytes: Uint8Array): Entrant[] {
  const entrants = new Map<string, Entrant>();
  for (const row of rowsOf(bytes, ENTRANT_HEADINGS, (count) => count('name') > 0, 'Name, File, Sender, Army list')) {
    const name = row.under('name').join(' ').trim();
    if (keyOf(name) === '') throw new Refusal(`row ${row.number} has no name`);
    const entrant = entrants.get(keyOf(name)) ?? { name, files: [], senders: [], lists: [] };
    entrant.files.push(...several(row.under('files')));
    // A sheet that holds its own list needs no other.
    entrant.lists.push(...several(row.under('lists')).filter((list) => !entrant.files.includes(list)));
    for (const cell of several(row.under('senders'))) {
      const addresses = cell.split(/[\s<>,:]+/).filter((word) => word.includes('@'));
      if (addresses.length === 0) throw new Refusal(`"${cell}" in row ${row.number} is not an e-mail address`);
      entrant.senders.push(...addresses.map((address) => address.toLowerCase()));
    }
    entrants.set(keyOf(name), entrant);
  }
  return [...entrants.values()];
}

/** A lone dash is how people leave a cell empty. */
function several(cells: string[]): string[] {
  const values = cells.flatMap((cell) => cell.split(/[;\n]/)).map((value) => value.trim());
  return values.filter((value) => !/^[-–—]?$/.test(value));
}

const DRAW_HEADINGS = {
  round: /^(round|game)( (no|number))?$/,
  table: /^table( (no|number))?$/,
  side: /^(((first|second) )?(player|entrant|name|side) ?([12ab]|one|two)?|[ab]|opponent|home|away)$/,
};

/** A row with a bye is left out. Throws a `Refusal` that says what to correct. */
export function readDraw(bytes: Uint8Array): Pairing[] {
  const isHeader = (count: (column: keyof typeof DRAW_HEADINGS) => number): boolean =>
    count('table') > 0 && count('side') === 2;
  let round = '1';
  return rowsOf(bytes, DRAW_HEADINGS, isHeader, 'Round, Table, Player 1, Player 2').flatMap((row): Pairing[] => {
    // A spreadsheet often names a round only in its first row.
    round = row.under('round')[0]?.replace(/^round\s*/i, '') || round;
    const table = row.under('table')[0]?.replace(/^table\s*/i, '');
    const [first = '', second = ''] = row.under('side');
    if (first + second === '' || [first, second, table ?? ''].some((cell) => keyOf(cell) === 'bye')) return [];
    if (!first || !second) throw new Refusal(`row ${row.number} has only one player; for a bye, write "bye"`);
    if (!table) throw new Refusal(`row ${row.number} has no table`);
    return [{ round, table, names: [first, second] }];
  });
}
