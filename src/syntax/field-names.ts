/** Tells what a column's heading or a form's field name asks for. */
import { FIELD_GLUE, FIELDS } from '../../grammar/fields.ts';
import { phrasesOf } from './lexicon.ts';

export type Field = keyof typeof FIELDS;

const IN_ORDER = Object.keys(FIELDS) as Field[];
const RANKS = new Map(IN_ORDER.flatMap((field, rank) => phrasesOf(FIELDS[field]).map((key) => [key, rank] as const)));
const GLUE = new Set(phrasesOf(FIELD_GLUE));
const TURN = /^t?\d{1,2}$/;

export function isFieldWord(key: string): boolean {
  return RANKS.has(key);
}

/** Null unless every word belongs in a heading. What is in brackets is only a hint to the player. */
export function fieldOf(heading: string): Field | null {
  const keys = heading.replace(/\([^()]*\)/g, '').match(/[a-z\d]+/g) ?? [];
  let best = IN_ORDER.length;
  for (const key of keys) {
    // "Move 2" is a turn, and "Unit 2" a unit.
    if (TURN.test(key)) return key.startsWith('t') || keys[0] === 'turn' || keys[0] === 'move' ? 'other' : null;
    const rank = RANKS.get(key);
    if (rank === undefined && !GLUE.has(key)) return null;
    best = Math.min(best, rank ?? best);
  }
  return IN_ORDER[best] ?? null;
}

/** Whether a row's filled cells, by their fields, are mostly headings. */
export function areHeadings(fields: (Field | null)[]): boolean {
  const known = fields.filter(Boolean).length;
  return known >= 2 && known * 2 >= fields.length;
}
