/**
 * The grammar. It is flat on purpose: a passage is sentences, a sentence is clauses, and a clause is phrases in any
 * order. Every sequence of words parses; `roles.ts` then gives each phrase its part.
 */
import { createToken, EmbeddedActionsParser, type IToken, type TokenType } from 'chevrotain';
import { type Clause, type Noun, type Phrase, type Sentence, TAGS, type Tag, type Word } from './ast.ts';
import { continuesList, continuesNoun, startsClause } from './boundaries.ts';
import { assignRoles, makeNoun, makePhrase, type Part } from './roles.ts';
import { spanOfAll } from './span.ts';

const T = Object.fromEntries(TAGS.map((name) => [name, createToken({ name })])) as Record<Tag, TokenType>;

export class OrdersParser extends EmbeddedActionsParser {
  private words: Word[] = [];

  constructor({ validate = false } = {}) {
    super(Object.values(T), { skipValidations: !validate, maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  /** The numbers by which chevrotain knows each tag, in the order of `TAGS`. */
  readonly typeIndexes: number[] = TAGS.map((tag) => T[tag].tokenTypeIdx ?? 0);

  parsePassage(words: Word[]): Sentence[] {
    this.words = words;
    this.input = words as unknown as IToken[];
    return this.passage();
  }

  private readonly passage = this.RULE('passage', (): Sentence[] => {
    const sentences: Sentence[] = [];
    this.MANY(() => {
      this.OR([
        { ALT: () => void this.CONSUME(T.Stop) },
        { ALT: () => void sentences.push(this.SUBRULE(this.sentence)) },
      ]);
    });
    return sentences.filter(({ clauses }) => clauses?.length > 0);
  });

  private readonly sentence = this.RULE('sentence', (): Sentence => {
    const clauses: Clause[] = [];
    this.AT_LEAST_ONE(() => clauses.push(this.SUBRULE(this.clause)));
    return this.ACTION(() => {
      const kept = clauses.filter(({ words }) => words.length > 0);
      const { start, end } = spanOfAll(kept);
      return { clauses: kept, start, end };
    });
  });

  private readonly clause = this.RULE('clause', (): Clause => {
    const first = this.at;
    const parts: Part[] = [];
    this.AT_LEAST_ONE({
      GATE: () => this.at === first || !startsClause(this.words, first, this.at),
      DEF: () => {
        this.OR([
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Link))) },
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Opener))) },
          { ALT: () => void parts.push(this.SUBRULE(this.nouns)) },
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Auxiliary))) },
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Verb))) },
          { ALT: () => void parts.push(this.SUBRULE(this.phrase)) },
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Adverb))) },
          { ALT: () => void parts.push(this.take(this.CONSUME(T.Distance))) },
        ]);
      },
    });
    return this.ACTION(() => assignRoles(parts, this.words.slice(first, this.at)));
  });

  private readonly phrase = this.RULE('phrase', (): Phrase => {
    const preposition = this.take(this.CONSUME(T.Preposition));
    const distance = this.OPTION(() => this.take(this.CONSUME(T.Distance)));
    const nouns = this.OPTION2({ GATE: () => distance === undefined, DEF: () => this.SUBRULE(this.nouns) });
    return this.ACTION(() => makePhrase(preposition, distance, nouns ?? []));
  });

  private readonly nouns = this.RULE('nouns', (): Noun[] => {
    const first = this.at;
    const nouns = [this.SUBRULE(this.noun)];
    this.MANY({
      GATE: () => continuesList(this.words, first, this.at),
      DEF: () => {
        this.AT_LEAST_ONE(() => this.CONSUME(T.Link));
        nouns.push(this.SUBRULE2(this.noun));
      },
    });
    return nouns;
  });

  private readonly noun = this.RULE('noun', (): Noun => {
    const chain = [this.SUBRULE(this.nounWords)];
    this.MANY({
      GATE: () => this.words[this.at]?.key === 'of' && isNounTag(this.words[this.at + 1]),
      DEF: () => {
        this.CONSUME(T.Preposition);
        chain.push(this.SUBRULE2(this.nounWords));
      },
    });
    return this.ACTION(() => makeNoun(chain));
  });

  private readonly nounWords = this.RULE('nounWords', (): Word[] => {
    const first = this.at;
    this.AT_LEAST_ONE({
      GATE: () => this.at === first || continuesNoun(this.words, this.at),
      DEF: () => {
        this.OR([
          { ALT: () => this.CONSUME(T.Determiner) },
          { ALT: () => this.CONSUME(T.Noun) },
          { ALT: () => this.CONSUME(T.Pronoun) },
        ]);
      },
    });
    return this.words.slice(first, this.at);
  });

  /** The index of the next word. */
  private get at(): number {
    return (this as unknown as { currIdx: number }).currIdx + 1;
  }

  private take(token: IToken): Word {
    return token as unknown as Word;
  }
}

function isNounTag(word: Word | undefined): boolean {
  return word?.tag === 'Noun' || word?.tag === 'Determiner' || word?.tag === 'Pronoun';
}
