/** A Medieval Warfare sheet for a terminal: units by turns, with each general's spending against his budget. */
import type { GridReading } from '../reading/types.ts';
import { capitalised } from '../rulebooks/ruling.ts';
import { rowsOf, type Style, safe, widthOf, wrap } from './text.ts';

interface Cell {
  lines: string[];
  paint?: (text: string) => string;
}

interface Row {
  head: Cell;
  cells: Cell[];
}

const WIDEST_HEAD = 28;
const WIDEST_CELL = 16;
const GAP = 2;

export function gridBlocks({ turns, units, generals, dummies, weather }: GridReading, style: Style): string[] {
  const { colours, width } = style;
  const spending = (name: string, spent: number[], allowed: number | null): Row => ({
    head: { lines: [name], paint: colours.bold },
    cells: spent.map((number) =>
      allowed !== null && number > allowed
        ? { lines: [`${number} of ${allowed} OVER`], paint: colours.red }
        : { lines: [`${number} of ${allowed ?? '?'}`], paint: colours.bold },
    ),
  });
  const unitRow = ({ name, code, turns: cells }: GridReading['units'][number]): Row => ({
    head: { lines: [code ? `${name} (${code})` : name] },
    cells: cells.map(({ orders, state }) => ({
      lines: [orders.join(' + ') || '-', ...(state.length > 0 ? [`(${state.join(', ')})`] : [])],
    })),
  });
  const names = new Set(generals.map(({ name }) => name));
  const commands = [
    ...generals.map(({ name, isCiC, rating, budget, turns: spent }) => [
      spending(`${name} (${isCiC ? 'CiC, ' : ''}${rating ? capitalised(rating) : 'not rated'})`, spent, budget),
      ...units.filter(({ general }) => general === name).map(unitRow),
    ]),
    units.filter(({ general }) => general === null || !names.has(general)).map(unitRow),
    [spending('Dummies', dummies.turns, dummies.allowed)],
  ];
  const header: Row = {
    head: { lines: [] },
    cells: turns.map((turn) => ({ lines: [`Turn ${turn}`], paint: colours.dim })),
  };
  const roll = weather?.roll ? ` (rolled ${weather.roll})` : '';
  return [
    ...(weather ? [`Weather: ${weather.weather}${roll}`] : []),
    ...tables(header, commands, width),
    colours.dim(
      wrap(
        turns.length > 0
          ? "A general's row gives the orders that he spends, of those that he has. Brackets give a unit's state as the turn opens."
          : 'No turn was found.',
        width,
      ),
    ),
  ];
}

/** As many turns side by side as fit, then a new table for the next. */
function tables(header: Row, groups: Row[][], width: number): string[] {
  const rows = [header, ...groups.flat()];
  const widest = (cells: (Cell | undefined)[], limit: number): number =>
    Math.min(
      limit,
      cells.flatMap((cell) => cell?.lines ?? []).reduce((most, line) => Math.max(most, widthOf(line)), 1),
    );
  const headWidth = widest(
    rows.map(({ head }) => head),
    WIDEST_HEAD,
  );
  const pages: { at: number; width: number }[][] = [[]];
  let used = headWidth;
  for (const at of header.cells.keys()) {
    const own = widest(
      rows.map(({ cells }) => cells[at]),
      WIDEST_CELL,
    );
    if (used + GAP + own > width && used > headWidth) {
      pages.push([]);
      used = headWidth;
    }
    pages.at(-1)?.push({ at, width: own });
    used += GAP + own;
  }
  return pages.map((columns) => {
    const draw = ({ head, cells }: Row): string =>
      sideBySide([fit(head, headWidth), ...columns.map((column) => fit(cells[column.at], column.width))]);
    const drawn = groups.filter(({ length }) => length > 0).map((group) => group.map(draw).join('\n'));
    return `${draw(header)}\n${drawn.join('\n\n')}`;
  });
}

/** A cell's rows, wrapped, padded and painted. */
function fit(cell: Cell | undefined, width: number): { rows: string[]; blank: string } {
  const paint = cell?.paint ?? String;
  const rows = (cell?.lines ?? [])
    .map(safe)
    .flatMap((line) => rowsOf(line, width).map(({ start, end }) => line.slice(start, end)))
    .map((row) => paint(row) + ' '.repeat(Math.max(0, width - widthOf(row))));
  return { rows, blank: ' '.repeat(width) };
}

function sideBySide(cells: ReturnType<typeof fit>[]): string {
  const height = Math.max(...cells.map(({ rows }) => rows.length));
  return Array.from({ length: height }, (_, at) =>
    cells
      .map(({ rows, blank }) => rows[at] ?? blank)
      .join(' '.repeat(GAP))
      .trimEnd(),
  ).join('\n');
}
