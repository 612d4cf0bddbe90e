/** What a description says of troops: their code, mounts, missiles, formation and armour. */

import { currentCode, OLD_ARMOURS, type TroopCode } from '../../rulebooks/medieval/troops.ts';
import type { Span } from '../../syntax/span.ts';
import { isNegated, type Token } from './lines.ts';

export const MISSILES = new Set(['B', 'LB', 'CB', 'JLS', 'S', 'SS', 'D']);

const MOUNTED = new Set(['cavalry', 'mounted', 'camels', 'SHC', 'EHC', 'HC', 'MC', 'LC']);
const FOOT = new Set([
  'foot',
  'infantry',
  'closeOrder',
  'looseOrder',
  'SHI',
  'EHI',
  'HI',
  'MI',
  'LHI',
  'LMI',
  'LI',
  'Art',
]);

export function mountedBy(words: Token[]): boolean | null {
  const kinds = words.flatMap(({ lexeme }) => lexeme.kind ?? []);
  if (kinds.includes('foot')) return false;
  const types = [...kinds, ...words.flatMap(({ lexeme }) => lexeme.assumed ?? [])];
  return types.some((type) => MOUNTED.has(type)) ? true : types.some((type) => FOOT.has(type)) ? false : null;
}

/** The code as written, or as spelt out: "fully mailed cavalry", "skirmish infantry". */
export function codeOf(words: Token[]): TroopCode | null {
  const coded = words.find(({ lexeme }) => lexeme.code)?.lexeme.code;
  if (coded) return currentCode(coded);
  const kinds = words.flatMap(({ lexeme }) => lexeme.kind ?? []);
  const mounted = kinds.some((kind) => MOUNTED.has(kind));
  if (!mounted && !kinds.some((kind) => FOOT.has(kind))) return null;
  const armour = words.find(({ lexeme }) => lexeme.armour && lexeme.armour !== 'some')?.lexeme.armour;
  const isHeavy = kinds.includes('HC') || kinds.includes('HI');
  const grade = words.some(({ key }) => key.includes('skirmish')) ? 'S' : (armour ?? (isHeavy ? 'H' : null));
  const current =
    grade && Object.hasOwn(OLD_ARMOURS, grade) ? OLD_ARMOURS[grade as keyof typeof OLD_ARMOURS].now : grade;
  return current ? currentCode(current + (mounted ? 'C' : 'I')) : null;
}

export function missilesIn(description: Token[], name: Token[]): boolean | null {
  const weapons = description.filter(({ lexeme }) => lexeme.weapon ?? lexeme.bearer);
  const isMissile = ({ lexeme }: Token): boolean => MISSILES.has(lexeme.weapon ?? lexeme.bearer ?? '');
  if (weapons.some((word) => isMissile(word) && !isNegated(description, description.indexOf(word)))) return true;
  if (name.some((word) => word.key.length > 2 && isMissile(word))) return true;
  const deniesMissiles = description.some(({ term }, at) => term === 'missiles' && isNegated(description, at));
  return weapons.length > 0 || deniesMissiles || name.some(({ lexeme }) => lexeme.bearer) ? false : null;
}

export function saysCloseOrder(words: Token[]): boolean {
  const isAlone = (at: number): boolean => (words[at - 1]?.mark ?? true) && (words[at + 1]?.mark ?? true);
  return words.some(
    ({ lexeme, key }, at) =>
      (lexeme.kind === 'closeOrder' || ((key === 'close' || key === 'co') && isAlone(at))) && !isNegated(words, at),
  );
}

export function armourIn(description: Token[]): Span | null {
  const isGrade = ({ key, isCapitalised }: Token, at: number): boolean =>
    (key === 'h' || key === 'heavy' || (key === 'a' && isCapitalised)) && (description[at + 1]?.mark ?? true);
  const isDenied = (at: number): boolean =>
    isNegated(description, at) || description.slice(at + 1, at + 3).some(({ key }) => key === 'none' || key === 'nil');
  const codes = description.filter(({ lexeme }) => lexeme.code);
  const isArmour = (word: Token, at: number): boolean =>
    (word.lexeme.armour !== undefined && word.lexeme.armour !== 'U' && word.end > word.start) ||
    (codes.length > 0 && isGrade(word, at));
  return description.find((word, at) => isArmour(word, at) && !isDenied(at)) ?? null;
}
