/** Tells an English word that the vocabulary lacks from a name, a misspelling or another language. */
import { ENGLISH_STEMS } from '../../grammar/english.ts';
import { remembering } from './remembering.ts';

export type English = 'verb' | 'word' | null;

export const english: (key: string) => English = remembering(classify);

function classify(key: string): English {
  let found: English = null;
  for (const stem of [key, ...stemCandidates(key)]) {
    const entry = find(stem);
    if (entry === 'verb') return entry;
    if (stem === key || key.endsWith('s')) found ??= entry;
  }
  return found;
}

/** The stems that a word would have if it were inflected. */
export function stemCandidates(word: string): string[] {
  const [, stem, ending] = /^(.{2,}?)(ies|ied|es|ed|ing|s)$/.exec(word) ?? [];
  if (!stem) return [];
  if (ending === 'ies' || ending === 'ied') return [`${stem}y`, `${stem}ie`];
  return ending === 's' ? [stem] : [stem, `${stem}e`, stem.slice(0, -1)];
}

/** A binary search of the list as it stands, which spares splitting it at start-up. */
function find(stem: string): English {
  let [low, high] = [0, ENGLISH_STEMS.length - 1];
  while (low < high) {
    const start = ENGLISH_STEMS.lastIndexOf(' ', (low + high) >> 1);
    const end = ENGLISH_STEMS.indexOf(' ', start + 1);
    const isVerb = ENGLISH_STEMS[end - 1] === '!';
    const listed = ENGLISH_STEMS.slice(start + 1, isVerb ? end - 1 : end);
    if (listed === stem) return isVerb ? 'verb' : 'word';
    if (listed < stem) low = end;
    else high = start;
  }
  return null;
}
