/** Looser ways in which a word can pick out a unit: a contraction, a misspelling, a kind of troops. */

import { resembles } from '../../syntax/names.ts';
import type { Token } from './lines.ts';
import type { Unit } from './model.ts';

/** Beside a word that fits exactly, one that starts alike is enough: "Prague Militia" for "Prague Milisha". */
export function isMisspelling(stem: string, listed: string): boolean {
  return resembles(stem, listed) || (stem.length > 4 && stem.slice(0, 4) === listed.slice(0, 4));
}

/** A word with its vowels and more left out. */
export function isContraction(short: string, full: string): boolean {
  const letters = short.replace(/s$/, '');
  if (letters.length < 2 || letters[0] !== full[0] || /[aeiou]/.test(letters.slice(1))) return false;
  let at = 0;
  return [...letters].every((letter) => {
    at = full.indexOf(letter, at) + 1;
    return at > 0;
  });
}

export function ofKind({ lexeme }: { lexeme: Token['lexeme'] }, units: readonly Unit[]): Unit[] | null {
  const { code, kind, bearer, assumed } = lexeme;
  if (code) return units.filter((unit) => unit.code === code);
  if (kind === 'cavalry' || kind === 'mounted') return units.filter(({ isMounted }) => isMounted);
  if (kind === 'foot' || kind === 'infantry') return units.filter(({ isMounted }) => isMounted === false);
  if (kind === 'light') return units.filter((unit) => unit.code === 'SI' || unit.code === 'SC');
  if (bearer)
    return units.filter(({ weapons }) => weapons.includes(bearer) || (bearer === 'B' && weapons.includes('LB')));
  return (kind ?? assumed) ? [] : null;
}
