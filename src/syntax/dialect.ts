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
