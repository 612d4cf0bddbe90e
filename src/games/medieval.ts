/** Medieval Warfare, as updated in Saga 68. */
import { medievalVocabulary } from '../../grammar/vocabulary.ts';
import { muster } from '../army/medieval/army.ts';
import { cicOf } from '../army/medieval/ledger.ts';
import type { Army } from '../army/medieval/model.ts';
import { MEDIEVAL_RULES } from '../rules/medieval/index.ts';
import { Dialect } from '../syntax/dialect.ts';
import type { Game } from './game.ts';

let dialect: Dialect | undefined;

export const medieval: Game<Army> = {
  // A grid's headings are spread later, in `grids.ts`: they may be turns, units or markers, which the syntax cannot tell.
  dialect: () => (dialect ??= new Dialect(medievalVocabulary(), () => false)),
  muster,
  rules: MEDIEVAL_RULES,
  units: ({ units }) => units.map(({ name, code }) => ({ name, troopType: code, action: null })),
  skipped,
};

function skipped(army: Army): string[] {
  const { generals, units, orders, hasRoster } = army;
  const names = (list: { name: string }[]): string => [...new Set(list.map(({ name }) => name))].join(', ');
  const unrated = generals.filter(({ budget }) => budget === null);
  const unled = orders.flatMap(({ unit, general, marker }) => (unit && !general && marker !== 'dummy' ? [unit] : []));
  const untyped = units.filter(({ code }) => code === null);
  const hasDummies = orders.some(({ marker }) => marker === 'dummy');
  return [
    !hasRoster && 'unknown-unit: the sheet has no roster',
    generals.length === 0 && 'too-many-orders, wrong-rating: the sheet names no general',
    unrated.length > 0 && `too-many-orders: no rating for ${names(unrated)}`,
    generals.length > 0 && unled.length > 0 && `too-many-orders: no general for ${names(unled)}`,
    hasDummies && (cicOf(army)?.budget ?? null) === null && 'too-many-dummies: no CiC with a rating',
    untyped.length > 0 && `illegal-charge, fire-and-flee-ineligible: no troop code for ${names(untyped)}`,
  ].filter((reason) => reason !== false);
}
