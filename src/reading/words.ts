/** Puts lists of things, and sets of troop types, into an umpire's words. */
import {
  CAMELS,
  CAVALRY,
  CHARIOTS,
  CLOSE_ORDER,
  INFANTRY,
  MOUNTED,
  TROOP_TYPES,
  type TroopType,
} from '../rulebooks/troops.ts';

export const NOT_STATED = 'not stated';

/** Artillery does not charge, and is left out of whom a unit may charge. */
export const FIGHTING_TYPES = TROOP_TYPES.filter((type) => type !== 'Art');

/** The wider families come first, so that they take their members. */
const FAMILIES: [string, readonly TroopType[]][] = [
  ['any enemy', FIGHTING_TYPES],
  ['mounted', MOUNTED],
  ['foot', INFANTRY],
  ['cavalry', CAVALRY],
  ['chariots', CHARIOTS],
  ['camels', CAMELS],
  ['elephants', ['El']],
  ['close-order foot', CLOSE_ORDER],
];

/** "A, B or C". */
export function listOf(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : (items[0] ?? '');
}

/** "A, B and 7 more". */
export function someOf(items: readonly string[], most: number, word: 'and' | 'or' = 'and'): string {
  return listOf(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items, word);
}

/** The player's words, set off within a line of the umpire's. */
export function inCommas(quotations: readonly string[]): string {
  return quotations.map((text) => `"${text}"`).join('; ');
}

/** "LC, chariots or foot", or "anyone but elephants" where that is shorter. */
export function describeTypes(types: readonly TroopType[]): string {
  const named = namesOf(types);
  const others = namesOf(FIGHTING_TYPES.filter((type) => !types.includes(type)));
  return others.length > 0 && others.length < named.length - 1
    ? `anyone but ${listOf(others, 'or')}`
    : listOf(named, 'or');
}

function namesOf(types: readonly TroopType[]): string[] {
  const names = new Map<TroopType, string>();
  for (const [name, members] of FAMILIES) {
    if (members.every((type) => types.includes(type) && !names.has(type)))
      for (const type of members) names.set(type, name);
  }
  return [...new Set(types.map((type) => names.get(type) ?? type))];
}
