import { wrg } from '../../src/games/wrg.ts';
import { check } from '../../src/index.ts';
import { understand } from '../../src/pipeline.ts';

export const unitsIn = (text) => understand(wrg, text, {}).model.units;

/** Each unit as "label) Name TYPE action", with a star after a general or baggage. */
export function rosterOf(text) {
  return unitsIn(text).map(({ label, name, role, type, action }) =>
    [label && `${label})`, name + (role === 'troops' ? '' : '*'), type, action].filter(Boolean).join(' '),
  );
}

export const faultsIn = (text) =>
  check(text)
    .findings.filter(({ kind }) => kind !== 'note')
    .map(({ rule, text }) => `${rule}: ${text}`);

export const lines = (...each) => each.join('\n');
