import { readMedieval } from '../../src/army/medieval/reading.ts';
import { check } from '../../src/check.ts';
import { medieval } from '../../src/games/medieval.ts';
import type { CheckOptions } from '../../src/options.ts';
import { understand } from '../../src/pipeline.ts';

export const ROSTER = `King Edward (CiC), rolled 7, Mighty, 4 orders
1. Household Knights, 3 FPC Veteran, lance
2. Welsh Archers, 4 UI Warrior, longbow
3. Billmen, 4 HI Warrior, halberd, close order
Earl of Warwick, rolled 5, Stalwart, 3 orders
4. Hobilars, 2 SC Warrior, javelins
5. Kerns, 3 SI Poor, javelins
6. Levy Spears, 6 UI Poor, long spear, close order

`;

export function read(text: string, options: CheckOptions = {}) {
  return readMedieval(understand(medieval, text, options).model);
}

/** Each unit that has orders, by the last word of its name, with its markers turn by turn. */
export function grid(orders: string) {
  const rows = read(ROSTER + orders).units.map(
    ({ name, turns }) => [name.split(' ').at(-1), turns.map((turn) => turn.orders.join('+') || '-')] as const,
  );
  return Object.fromEntries(
    rows.filter(([, cells]) => cells.some((cell) => cell !== '-')).map(([name, cells]) => [name, cells.join(' ')]),
  );
}

export function findings(text: string, options: CheckOptions = {}) {
  return check(text, { ...options, rulebook: 'medieval' }).findings;
}

/** The rules that fire, notes aside. */
export function faults(text: string, options: CheckOptions = {}) {
  return findings(text, options)
    .filter(({ kind }) => kind !== 'note')
    .map(({ rule }) => rule);
}
