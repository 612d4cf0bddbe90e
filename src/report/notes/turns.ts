/** A Medieval Warfare army: its markers turn by turn, and each general's spending against his budget. */
import type { GridReading } from '../../reading/types.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { type Content, grid, html, section, whole } from './html.ts';

const TURNS_ACROSS = 6;

export function turnsSection({ turns, units, generals, dummies, weather }: GridReading): Content {
  const names = new Set(generals.map(({ name }) => name));
  const rows = [
    ...generals.flatMap(({ name, isCiC, rating, budget, turns: spent }) => [
      [
        html`${name}<small>${isCiC ? 'CiC' : 'General'}, ${rating ? capitalised(rating) : 'not rated'}</small>`,
        ...spending(spent, budget),
      ],
      ...units.filter(({ general }) => general === name).map(unitRow),
    ]),
    ...units.filter(({ general }) => general === null || !names.has(general)).map(unitRow),
    ['Dummies', ...spending(dummies.turns, dummies.allowed)],
  ];
  const tables = Array.from({ length: Math.ceil(turns.length / TURNS_ACROSS) }, (_, at) => {
    const shown = <T>(cells: T[]): T[] => cells.slice(at * TURNS_ACROSS, (at + 1) * TURNS_ACROSS);
    const headings = ['Unit', ...shown(turns).map((turn) => `Turn ${turn}`)];
    return grid(
      'turns',
      headings,
      rows.map(([name, ...cells]) => [name, ...shown(cells)]),
    );
  });
  const key = html`<p class="aside">A general’s row gives the orders that he spends, of those that he has. Small type gives
a unit’s state as the turn opens.</p>`;
  return whole(
    section('Turn by turn', [
      weather && html`<p>Weather: ${weather.weather}${weather.roll && ` (rolled ${weather.roll})`}.</p>`,
      tables.length > 0 ? [tables, key] : html`<p>No turn was found.</p>`,
    ]),
  );
}

function spending(turns: number[], allowed: number | null): Content[] {
  return turns.map((spent) =>
    allowed !== null && spent > allowed
      ? html`<mark class="illegal">${spent} of ${allowed}: over</mark>`
      : html`<b>${spent} of ${allowed ?? '?'}</b>`,
  );
}

function unitRow({ name, code, turns }: GridReading['units'][number]): Content[] {
  return [
    html`<span class="led">${name} <span class="aside">${code}</span></span>`,
    ...turns.map(({ orders, state }) => [orders.join(' + ') || '–', state.map((each) => html`<small>${each}</small>`)]),
  ];
}
