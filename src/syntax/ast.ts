/** The syntax tree of a sheet. Every node keeps the span of text that it came from. */
import type { AuxiliarySense, Lexeme, Link, Opener, Relation } from '../../grammar/vocabulary.ts';
import type { Span } from './span.ts';

/** The part that a word plays where it stands. Each is a token type of the parser. */
export const TAGS = [
  'Noun',
  'Pronoun',
  'Determiner',
  'Verb',
  'Auxiliary',
  'Preposition',
  'Adverb',
  'Distance',
  'Link',
  'Opener',
  'Stop',
] as const;
export type Tag = (typeof TAGS)[number];

/** A word, a set phrase ("fall back"), a quantity ("200 paces") or a punctuation mark. */
export interface Word extends Span {
  /** Lower case, spelling corrected, without accents or invisible characters. */
  key: string;
  lexeme: Lexeme;
  /** Neither in the vocabulary nor a number. */
  unknown: boolean;
  mark: boolean;
  /** Joined to the word before by a hyphen. */
  hyphenated: boolean;
  possessive: boolean;
  quoted: boolean;
  /** Part of a name in the roster, the whole of a name of several words, or a unit's label. */
  named: 'part' | 'whole' | 'label' | null;
  /** The roster entries that this word stands in for, as indexes into `Sheet.entries`. */
  entries: number[] | null;
  paces: number | null;
  /** "Turn 3", "turns 1-2", "the second move". */
  turns: { from: number; to: number } | null;
  tag: Tag;
  /** `tag` as chevrotain reads it. */
  tokenTypeIdx: number;
}

export interface Noun extends Span {
  determiner: Lexeme['determiner'] | null;
  /** The noun's own words, or its pronoun. */
  words: Word[];
  /** "the edge *of the wood*" */
  of: Noun | null;
}

/** A preposition and what it governs: "through the wood", "within 100 paces of B". */
export interface Phrase extends Span {
  relation: Relation;
  preposition: Word;
  paces: number | null;
  nouns: Noun[];
}

export interface Clause extends Span {
  /** What joins it to the clause before. */
  links: Link[];
  opener: Opener | null;
  /** Bare nouns before the verb, or all of them where there is no verb. */
  subjects: Noun[];
  auxiliaries: AuxiliarySense[];
  verb: Word | null;
  objects: Noun[];
  phrases: Phrase[];
  adverbs: Word[];
  /** All its words in order, without the links that lead it. */
  words: Word[];
}

export interface Sentence extends Span {
  clauses: Clause[];
}

/** What the page's layout says of a passage. */
export interface Placement extends Span {
  /** A list item's number or letter. It may be a unit's label. */
  marker: (Span & { key: string }) | null;
  isItem: boolean;
  /** Set off as a heading by its punctuation; 1 is the topmost. Most headings are known only by their words. */
  headingLevel: number | null;
  indent: number;
  afterBlank: boolean;
  row: 'header' | 'body' | null;
}

/** A heading, list item, table row or paragraph, with its wrapped lines joined. */
export interface Passage extends Placement {
  /** All its words and marks as written, before roster entries were taken out. */
  words: Word[];
  sentences: Sentence[];
}

/** A unit or general as the roster declares it. */
export interface Entry extends Span {
  name: string;
  nameWords: Word[];
  label: string | null;
  /** The words that describe it: class, code, weapons, rank. */
  profile: Word[];
  figures: number | null;
  /** For "ditto" and "as Unit B": the index of the entry that it is like. */
  like: number | null;
}

export interface Sheet {
  passages: Passage[];
  entries: Entry[];
}
