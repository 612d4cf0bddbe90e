/** "How the umpire reads this", for Medieval Warfare: units by turns, and what each general spends. */
import { type ComponentChildren, h } from 'preact';
import type { CellReading, MedievalReading } from '../../army/medieval/reading.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { sign } from '../labels.ts';

function heading(name: string, ...details: (string | null | false)[]): ComponentChildren {
  return h('th', { scope: 'row' }, name, h('small', null, details.filter(Boolean).join(', ')));
}

function orderCell({ orders, state }: CellReading): ComponentChildren {
  return h('td', null, orders.join(' and ') || '–', state.length > 0 && h('small', null, state.join(', ')));
}

function spending(turns: number[], budget: number | null): ComponentChildren {
  return turns.map((spent) => {
    if (budget === null) return h('td', null, spent);
    if (spent <= budget) return h('td', null, `${spent} of ${budget}`);
    return h(
      'td',
      { class: 'standing illegal' },
      `${spent} of ${budget}`,
      h('small', null, sign('illegal'), 'too many'),
    );
  });
}

export function turnGrid({ turns, units, generals, dummies, weather }: MedievalReading): ComponentChildren {
  const grid = (title: string, rows: ComponentChildren[]): ComponentChildren => {
    const headings = [title, ...turns.map((turn) => `Turn ${turn}`)].map((text) => h('th', { scope: 'col' }, text));
    const body = rows.map((cells) => h('tr', null, cells));
    const table = h('table', null, h('thead', null, h('tr', null, headings)), h('tbody', null, body));
    return h('div', { class: 'card turns', tabindex: 0, role: 'group', 'aria-label': title }, table);
  };
  const markers = units.map((unit) => [heading(unit.name, unit.code, unit.general), unit.turns.map(orderCell)]);
  const orders = generals.map(({ name, isCiC, rating, budget, turns }) => [
    heading(name, isCiC && 'CiC', rating ? capitalised(rating) : 'rating not known'),
    spending(turns, budget),
  ]);
  return [
    grid('Markers', markers),
    grid('Orders spent', [...orders, [heading('Dummies'), spending(dummies.turns, dummies.allowed)]]),
    weather && h('p', { class: 'aside' }, `Weather: ${weather.weather}.`),
  ];
}
