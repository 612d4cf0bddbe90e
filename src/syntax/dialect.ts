/** A game's way with words: its vocabulary, and the looking-up that depends on it. */
import type { Lexeme, Table } from '../../grammar/vocabulary.ts';
import type { Word } from './ast.ts';
import { buildLexicon, type Lexicon, lookUp } from './lexicon.ts';
import { correct } from './spelling.ts';
import type { HeadingTest } from './tables.ts';

const MOST_REMEMBERED = 20_000;

export class Dialect {
  readonly lexicon: Lexicon;
  readonly isTellingHeading: HeadingTest;
  private readonly corrections = new Map<string, string>();

  constructor(vocabulary: Table[], isTellingHeading: HeadingTest) {
    this.lexicon = buildLexicon(vocabulary);
    this.isTellingHeading = isTellingHeading;
  }

  correctSpelling(words: Word[]): void {
    this.joinSplitWords(words);
    for (const word of words) {
      if (word.key.length < 4 || word.lexeme.number !== undefined || this.lexicon.has(word.key)) continue;
      let corrected = this.corrections.get(word.key);
      if (corrected === undefined) {
        if (this.corrections.size > MOST_REMEMBERED) this.corrections.clear();
        corrected = correct(word.key) ?? word.key;
        this.corrections.set(word.key, corrected);
      }
      word.key = corrected;
    }
  }

  /** Hyphens hide nothing: "e-vade" and "c-h-a-r-g-e" are the words that they spell. */
  private joinSplitWords(words: Word[]): void {
    for (let at = 0; at < words.length; at++) {
      if (!words[at + 1]?.hyphenated) continue;
      let end = at + 1;
      while (words[end]?.hyphenated) end++;
      const parts = words.slice(at, end);
      const key = parts.map((part) => part.key).join('');
      const verb = this.lexicon.get(key)?.lexeme?.verb;
      if (verb === 'charge' || verb === 'evade' || verb === 'stand') words.splice(at, parts.length, Object.assign(parts[0] as Word, { key, end: parts.at(-1)?.end }));
      else at = end - 1;
    }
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

const SEPARABLE = new Set(['support', 'fight', 'assault', 'followUp', 'avoid']);
