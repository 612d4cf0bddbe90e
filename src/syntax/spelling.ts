/** Corrects misspellings of the words that matter to an order, by edit distance and by sound. */
import { distance } from 'fastest-levenshtein';
import { CORRECTABLE } from '../../grammar/correctable.ts';
import { english } from './english.ts';
import { inflections, phrasesOf } from './lexicon.ts';

interface Target {
  word: string;
  sound: string;
}

let targetsByInitial: Map<string, Target[]> | undefined;

/** The word that `key` misspells, if any. A real English word is never corrected. */
export function correct(key: string): string | null {
  const word = nearestTarget(key);
  return word && (key.endsWith('eing') || !english(key)) ? word : null;
}

export function nearestTarget(key: string): string | null {
  if (key.length < 4 || key.length > 18) return null;
  targetsByInitial ??= gatherTargets();
  const sound = soundOf(key);
  let best: string | null = null;
  for (const target of targetsByInitial.get(key.charAt(0)) ?? []) {
    if (Math.abs(target.word.length - key.length) > 2) continue;
    const edits = distance(key, target.word);
    if (isSwap(key, target.word) || (edits === 1 && (target.word.length > 4 || sound === target.sound)))
      return target.word;
    if (edits === 2 && target.word.length > 4 && (sound === target.sound || target.word.length > 9))
      best ??= target.word;
  }
  return best;
}

function gatherTargets(): Map<string, Target[]> {
  const verbs = phrasesOf(CORRECTABLE.verbs).flatMap((verb) => inflections(verb).map(([form]) => form));
  const targets = new Map<string, Target[]>();
  for (const word of [...verbs, ...phrasesOf(CORRECTABLE.others)]) {
    const sameInitial = targets.get(word.charAt(0)) ?? [];
    targets.set(word.charAt(0), sameInitial);
    sameInitial.push({ word, sound: soundOf(word) });
  }
  return targets;
}

/** A word's consonants, with those that sound alike made one. */
function soundOf(word: string): string {
  return word
    .replace(/c(?!h)/g, 'k')
    .replaceAll('j', 'g')
    .replace(/(?!^)[aeiouy]|(.)(?=\1)/g, '');
}

function isSwap(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
