/** Looser ways in which a word can pick out a unit: a contraction, a misspelling, a kind of troops. */

import type { Word } from '../../syntax/ast.ts';
import { english } from '../../syntax/english.ts';
import { resembles, stemsOf } from '../../syntax/names.ts';
import type { Unit } from './model.ts';

/** Beside a word that fits exactly, one that starts alike is enough: "Prague Militia" for "Prague Milisha". */
export function isMisspelling(stem: string, listed: string): boolean {
  return resembles(stem, listed) || (stem.length > 4 && stem.slice(0, 4) === listed.slice(0, 4));
}

/** The same word, its plural, either end of it or a contraction: "Wolves", "zerkers", "Xbows", "Hhld". */
export function isFormOf(stem: string, listed: string): boolean {
  const spelt = stem.replace(/^x(?=bow)/, 'cross').replace(/ve$/, 'f');
  const isTail = stem.length > 4 && listed.length > stem.length && listed.endsWith(stem.slice(1)) && !english(stem);
  const isClipped = stem.length > 2 && listed.startsWith(stem) && !english(stem);
  return (
    stem === listed ||
    isClipped ||
    (spelt !== stem && listed.startsWith(spelt)) ||
    isTail ||
    isContraction(stem, listed)
  );
}

/** "HK" for Household Knights, and "MAA" for the Prince's Men-at-Arms. */
export function initialsOf({ stems, name }: Unit): Set<string> {
  const ofStems = stems.map((stem) => stem[0]).join('');
  const ofWords = name
    .toLowerCase()
    .split(/[\s-]+/)
    .map((word) => word[0])
    .join('');
  const tails = [ofWords, ofWords.slice(-3)].filter(({ length }) => length > 2);
  return new Set(stems.length > 1 ? [ofStems, ...tails] : tails);
}

/** A word with its vowels and more left out. */
function isContraction(short: string, full: string): boolean {
  const letters = short.replace(/s$/, '');
  if (letters.length < (/^[aeiou]/.test(letters) ? 4 : 2) || letters[0] !== full[0] || /[aeiou]/.test(letters.slice(1)))
    return false;
  let at = 0;
  return [...letters].every((letter) => {
    at = full.indexOf(letter, at) + 1;
    return at > 0;
  });
}

export function ofKind(word: Word, units: readonly Unit[]): Unit[] | null {
  const { code, kind, bearer, assumed } = word.lexeme;
  if (code) return units.filter((unit) => unit.code === code);
  if (kind === 'cavalry' || kind === 'mounted') return units.filter(({ isMounted }) => isMounted);
  if (kind === 'foot' || kind === 'infantry') return units.filter(({ isMounted }) => isMounted === false);
  if (kind === 'light') return units.filter((unit) => unit.code === 'SI' || unit.code === 'SC');
  if (bearer) {
    const armed = units.filter(({ weapons }) => weapons.includes(bearer) || (bearer === 'B' && weapons.includes('LB')));
    const called = armed.filter(({ stems }) => stems.some((stem) => stemsOf(word).some((own) => isFormOf(own, stem))));
    return called.length > 0 ? called : armed;
  }
  return (kind ?? assumed) ? [] : null;
}
