/** A game's way with words: its vocabulary, and the looking-up that depends on it. */
import type { Lexeme, Table } from '../../grammar/vocabulary.ts';
import type { Word } from './ast.ts';
import { buildLexicon, type Lexicon, lookUp } from './lexicon.ts';
import { remembering } from './remembering.ts';
import { correct } from './spelling.ts';
import type { HeadingTest } from './tables.ts';

const NEVER_HIDDEN = new Set<string | undefined>(['charge', 'evade', 'stand']);
const SEPARABLE = new Set(['support', 'fight', 'assault', 'followUp', 'avoid']);

export class Dialect {
  readonly lexicon: Lexicon;
  readonly isTellingHeading: HeadingTest;
  private readonly corrected = remembering((key) => (this.lexicon.has(key) ? key : (correct(key) ?? key)));

  constructor(vocabulary: Table[], isTellingHeading: HeadingTest) {
    this.lexicon = buildLexicon(vocabulary);
    this.isTellingHeading = isTellingHeading;
  }

  correctSpelling(words: Word[]): void {
    this.joinSplitWords(words);
    for (const word of words) {
      if (word.key.length > 3 && word.lexeme.number === undefined) word.key = this.corrected(word.key);
    }
  }

  /** Hyphens and spaces hide nothing: "e-vade" and "c h a r g e" are the words that they spell. */
  private joinSplitWords(words: Word[]): void {
    let kept = 0;
    for (let at = 0; at < words.length; ) {
      const end = splitWordEnd(words, at);
      if (end > at + 1 && this.joins(words.slice(at, end))) {
        words[kept++] = words[at] as Word;
        at = end;
      } else while (at < end) words[kept++] = words[at++] as Word;
    }
    words.length = kept;
  }

  /** Makes the first part the whole word, if the parts spell one that matters. */
  private joins(parts: Word[]): boolean {
    const key = parts.map((part) => part.key).join('');
    if (!NEVER_HIDDEN.has(this.lexicon.get(key)?.lexeme?.verb)) return false;
    Object.assign(parts[0] as Word, { key, end: parts.at(-1)?.end });
    return true;
  }

  /** Rejoins a verb with the particle that it left until after its object: "back them up", "drive the enemy off". */
  joinParticles(words: Word[]): void {
    for (let at = 2; at < words.length; at++) {
      const [particle, after] = [words[at] as Word, words[at + 1]];
      if (
        !particle.lexeme.particle ||
        (after && (after.lexeme.determiner ?? after.lexeme.noun ?? after.paces) && particle.lexeme.preposition)
      )
        continue;
      for (let back = at - 1; back >= Math.max(0, at - 5); back--) {
        const verb = words[back] as Word;
        if (verb.mark || verb.lexeme.link) break;
        const joined: Lexeme | null = back < at - 1 ? lookUp(this.lexicon, `${verb.key} ${particle.key}`) : null;
        if (!joined?.verb || !SEPARABLE.has(joined.verb)) continue;
        verb.lexeme = joined;
        verb.unknown = false;
        words.splice(at, 1);
        break;
      }
    }
  }
}

function splitWordEnd(words: Word[], first: number): number {
  let end = first + 1;
  while (end < words.length && words[end]?.hyphenated) end++;
  // In "a c h a r g e" the first letter is a word.
  if (end > first + 1 || words[first]?.key === 'a' || !isLetter(words[first])) return end;
  while (isLetter(words[end])) end++;
  return end;
}

function isLetter(word: Word | undefined): boolean {
  return word?.key.length === 1 && !word.mark;
}
