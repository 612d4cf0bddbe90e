/** How one name is matched with another, through plurals, short forms and slips of the pen. */
import { distance } from 'fastest-levenshtein';
import type { Word } from './ast.ts';
import { english } from './english.ts';
import { remembering } from './remembering.ts';

const ROMAN = [
  'i',
  'ii',
  'iii',
  'iv',
  'v',
  'vi',
  'vii',
  'viii',
  'ix',
  'x',
  'xi',
  'xii',
  'xiii',
  'xiv',
  'xv',
  'xvi',
  'xvii',
  'xviii',
  'xix',
  'xx',
];
const ROMAN_VALUES = new Map(ROMAN.map((numeral, index) => [numeral, String(index + 1)]));
const FILLERS = new Set(['of', 'the', 'and', 'with', 'de', 'al', 'no']);
const LABEL = /^(?:\d{1,3}(?:\.\d{1,2})?|\d[a-h]|[a-z]\d{0,2}|[ivx]{2,5})$/;
/** Endings by which a people's name differs from its adjective: Danes, Danish. */
const DEMONYM = /(?:ian|an|ish|iard|ing|ic|ese|ae|oi|ii|i|e|ar[yi]e?|ite|man)$/;

const PEOPLES: Record<string, string> = {
  gaul: 'gallic',
  briton: 'british',
  jew: 'jewish',
  pole: 'polish',
  scot: 'scottish',
};

/** The words of a name or noun in the form in which they are compared. "First", "1st" and "1" are one. */
export function stemsOf({ key, lexeme: { number }, mark }: Word): readonly string[] {
  if (number !== undefined) return [key.includes('.') ? key : String(number)];
  return mark ? [] : stemsOfKey(key);
}

const stemsOfKey = remembering((key): readonly string[] =>
  key
    .split(' ')
    .filter((part) => !FILLERS.has(part))
    .map(stemOf),
);

export function stemsIn(words: Word[]): string[] {
  const stems: string[] = [];
  for (const word of words) for (const stem of stemsOf(word)) stems.push(stem);
  return stems;
}

function stemOf(key: string): string {
  if (key.length < 4) return key;
  if (key.endsWith('men')) return `${key.slice(0, -3)}man`;
  if (!key.endsWith('s') || key.endsWith('ss')) return key;
  if (key.endsWith('ies')) return `${key.slice(0, -3)}y`;
  return /(?:x|ch|sh|ss)es$/.test(key) ? key.slice(0, -2) : key.slice(0, -1);
}

export function arabic(stem: string): string {
  return ROMAN_VALUES.get(stem) ?? stem;
}

export function looksLikeLabel(word: Word): boolean {
  return word.paces === null && word.turns === null && LABEL.test(word.key);
}

/** "Gauls", "Iceni", "Bastarnae", but not "Brennus". */
export function looksPlural(word: Word | undefined): boolean {
  return word !== undefined && (word.lexeme.plural === true || /(?:[^sui]s|[^a]i|ai|ae|men)$/.test(word.key));
}

/** Whether `stem`, as an order writes it, is a short form or small misspelling of `listed`. */
export function resembles(stem: string, listed: string): boolean {
  if (stem.length < 3 || listed.length < 3) return false;
  if (PEOPLES[stem] === listed || PEOPLES[listed] === stem) return true;
  if (stem[0] !== listed[0]) return stem.length > 5 && stem.slice(1) === listed.slice(1);
  if (
    listed.startsWith(stem) ||
    (listed.length > 3 &&
      stem.startsWith(listed) &&
      (stem.length - listed.length < 2 || !english(listed) || !english(stem)))
  )
    return true;
  const [root, listedRoot] = [stem.replace(DEMONYM, ''), listed.replace(DEMONYM, '')];
  if (root.length > 2 && root === listedRoot) return true;
  const shorter = Math.min(stem.length, listed.length);
  if (
    (shorter < 5 && stem.slice(0, 3) !== listed.slice(0, 3)) ||
    shorter < 4 ||
    Math.abs(stem.length - listed.length) > 2
  )
    return false;
  const edits = distance(stem, listed);
  return edits === 1 || (edits === 2 && (shorter > 8 || [...stem].sort().join() === [...listed].sort().join()));
}

/** The units between two labels: "1-4", "A to C", "2.1-2.3". */
export function labelsBetween(from: string, to: string): string[] {
  const [, prefix = '', first] = /^(.*?)(\d+)$/.exec(from) ?? [];
  const last = /\d+$/.exec(to)?.[0];
  const span = (low: number, high: number): number[] =>
    Array.from({ length: Math.min(high - low + 1, 99) }, (_, n) => low + n);
  if (first && last) return span(Number(first), Number(last)).map((n) => prefix + n);
  if (from.length + to.length > 2 || (from === 'i' && to === 'v'))
    return ROMAN.slice(ROMAN.indexOf(from), ROMAN.indexOf(to) + 1);
  return span(from.charCodeAt(0), to.charCodeAt(0)).map((code) => String.fromCharCode(code));
}
