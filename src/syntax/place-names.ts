/**
 * Learns the names that a sheet gives to places, so that Ambush Wood and King's Stand order nothing. A name is learnt
 * only where no verb could stand, and so cannot hide an order.
 */
import type { Word } from './ast.ts';
import { blankLexeme } from './lexicon.ts';
import { isBannedWord } from './word-classes.ts';

const PART_OF_NAME = Object.assign(blankLexeme(), { noun: 'thing' } as const);
const END_OF_NAME = Object.assign(blankLexeme(), { noun: 'place' } as const);
const GROUNDS = new Set(['place', 'cover', 'wood', 'marsh']);
const FIGHTING = new Set(['fight', 'assault', 'support', 'hold', 'attack', 'skirmish']);
const LONGEST_NAME = 4;

export function markPlaceNames(passages: Word[][], text: string): void {
  const names = new Set<string>();
  const suspects: { word: Word; name: Word[] }[] = [];
  for (const words of passages) {
    for (let at = 0; at < words.length; at++) {
      const word = words[at] as Word;
      const name =
        word.lexeme.verb && (isBannedWord(word) || FIGHTING.has(word.lexeme.verb)) ? nameAround(words, at, text) : null;
      if (!name) continue;
      suspects.push({ word, name: name.words });
      if (name.isSure) names.add(keyOf(name.words));
    }
  }
  for (const { word, name } of suspects) {
    if (names.has(keyOf(name))) word.lexeme = word === name.at(-1) ? END_OF_NAME : PART_OF_NAME;
  }
}

function keyOf(words: Word[]): string {
  return words.map(({ key }) => key).join(' ');
}

/** The name that word `at` may be part of. `isSure` if what stands before it rules out a verb. */
function nameAround(words: Word[], at: number, text: string): { words: Word[]; isSure: boolean } | null {
  const isCapitalised = (word: Word | undefined): boolean =>
    word !== undefined && /^\p{Lu}\p{Ll}/u.test(text.slice(word.start, word.start + 2));
  const isGround = (word: Word | undefined): boolean => GROUNDS.has(word?.lexeme.noun ?? '') && !word?.lexeme.plural;
  const isTitled = isCapitalised(words[at]);
  let [first, last] = [at, at];
  if (isTitled) {
    while (at - first < LONGEST_NAME && isCapitalised(words[first - 1]) && isAdjective(words[first - 1])) first--;
    while (last - at < LONGEST_NAME && isCapitalised(words[last + 1]) && !words[last + 1]?.lexeme.preposition) last++;
  } else if (isGround(words[at + 1]) && words[at]?.lexeme.form === 'plain') last++;
  const before = words[first - 1];
  // "To" may lead a verb, so after it only capitals make a name: "to Screen Copse", but not "to screen copse".
  const isGoverned =
    before?.lexeme.preposition !== undefined && !before.lexeme.adverb && (isTitled || !before.lexeme.auxiliary);
  const isPlace = isGround(words[last]) || (last === at && first < at && isGoverned);
  if (first === last || !isPlace) return null;
  return {
    words: words.slice(first, last + 1),
    isSure:
      isGoverned ||
      first < at ||
      before?.lexeme.verb === 'enter' ||
      (isTitled && before?.lexeme.preposition !== undefined),
  };
}

function isAdjective(word: Word | undefined): boolean {
  return (
    word !== undefined &&
    !word.mark &&
    (word.unknown || word.possessive || ['thing', 'person', 'colour'].includes(word.lexeme.noun ?? '')) &&
    !word.named
  );
}
