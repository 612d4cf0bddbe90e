/** A sheet's passages, with what this game needs to know of each word: its marker, its turns, how it was typed. */
import { MARKER_WORDS } from '../../../grammar/medieval.ts';
import type { Term } from '../../../grammar/vocabulary.ts';
import type { Marker } from '../../rulebooks/medieval/markers.ts';
import type { Passage, Word } from '../../syntax/ast.ts';
import { phrasesOf } from '../../syntax/lexicon.ts';
import { type Span, spanOf } from '../../syntax/span.ts';
import { makeWord } from '../../syntax/words.ts';
import type { General, Unit } from './model.ts';

export interface Token extends Word {
  marker: Marker | keyof typeof MARKER_WORDS | null;
  term: Term | null;
  /** "T2", "turns 1, 2 and 4", "Bound III". */
  turnNumbers: number[] | null;
  isCapitalised: boolean;
  /** A footnote's star or dagger follows it. */
  isStarred: boolean;
  /** A line of the file begins with it, in the middle of a passage. */
  opensLine: boolean;
  /** The parser begins a clause with it. */
  opensClause: boolean;
  /** Another line of the sheet has it too, as it would a general's name. */
  recurs: boolean;
  general: General | null;
  /** The roster entry that this word stands in for. */
  entry: { units: Unit[]; words: Token[] } | null;
}

export interface Line {
  passage: Passage;
  words: Token[];
}

const MARKER_OF = new Map(
  Object.entries(MARKER_WORDS).flatMap(([marker, list]) =>
    phrasesOf(list).map((lemma) => [lemma, marker as Token['marker']] as const),
  ),
);

/** Every token is made here, field by field: a spread is several times slower, and gives tokens many shapes. */
function blankToken(word: Word): Token {
  const { key, start, end, lexeme, unknown, mark, hyphenated, possessive, quoted, named, entries, paces, turns } = word;
  // biome-ignore format: one field a line would fill a page
  return {
    key, start, end, lexeme, unknown, mark, hyphenated, possessive, quoted, named, entries, paces, turns,
    tag: word.tag, tokenTypeIdx: word.tokenTypeIdx, marker: null, term: lexeme.term ?? null, turnNumbers: null,
    isCapitalised: false, isStarred: false, opensLine: false, opensClause: false, recurs: false, general: null, entry: null,
  };
}

export function tokenOf(text: string, word: Word, before: Word | undefined): Token {
  const { start, end, key, lexeme, turns } = word;
  const token = blankToken(word);
  if ((lexeme.verb === 'marker' || key === 'dummies') && !turns)
    token.marker = MARKER_OF.get(lexeme.lemma ?? '') ?? 'dummy';
  token.isCapitalised = end > start && /\p{Lu}/u.test(text.charAt(start));
  token.isStarred = /^(?:\*(?!\*)|†)/.test(text.slice(end, end + 2)) && text[start - 1] !== '*';
  token.opensLine = before !== undefined && /[\r\n]/.test(text.slice(before.end, start));
  return token;
}

/** A word that the sheet implies but does not write, placed at `span`. */
export function impliedToken(key: string, { start, end }: Span, fields: Partial<Token> = {}): Token {
  return Object.assign(blankToken(makeWord(key, start, end)), fields);
}

/** The same word, said again somewhere else. */
export function placedAt(word: Token, { start, end }: Span): Token {
  return { ...word, start, end };
}

const LINKS = { ':': 'colon', '|': 'cell', ';': 'semicolon', ',': 'comma' } as const;

export function markToken(key: keyof typeof LINKS, at: number): Token {
  return impliedToken(key, { start: at, end: at }, { mark: true, lexeme: { link: LINKS[key] } });
}

/** Cuts words into runs at each separator, which is dropped. */
export function splitAt(words: Token[], isSeparator: (word: Token, at: number) => boolean): Token[][] {
  const runs: Token[][] = [[]];
  for (const [at, word] of words.entries()) {
    if (isSeparator(word, at)) runs.push([]);
    else runs.at(-1)?.push(word);
  }
  return runs;
}

export function sentencesOf(words: Token[]): Token[][] {
  // The stop in "4 in. further" ends nothing.
  const isShortForm = (at: number): boolean =>
    words[at - 1]?.key === 'in' && countOf(words[at - 2]) !== null && !words[at + 1]?.isCapitalised;
  return splitAt(words, ({ key }, at) => key === '.' && !isShortForm(at)).filter((sentence) => sentence.length > 0);
}

export function spanOfAll(words: readonly Span[]): Span {
  return spanOf(words[0] ?? { start: 0, end: 0 }, words.at(-1));
}

export function hasTerm(words: readonly Token[], ...terms: Term[]): boolean {
  return words.some(({ term }) => term !== null && terms.includes(term));
}

export function hasKey(words: readonly Word[], ...keys: string[]): boolean {
  return words.some(({ key }) => keys.includes(key));
}

/** Up to `count` words that come just before word `at`. */
export function wordsBefore(words: Token[], at: number, count: number): Token[] {
  return words.slice(Math.max(0, at - count), Math.max(0, at));
}

/** A plain whole number: no ordinal, distance or turn. */
export function countOf(word: Token | undefined): number | null {
  const number = word?.lexeme.number;
  return number !== undefined && !word?.lexeme.ordinal && Number.isInteger(number) ? number : null;
}

/** Whether "no" or "not" comes shortly before word `at`, in the same clause. */
export function isNegated(words: Token[], at: number): boolean {
  for (let back = at - 1; back >= Math.max(0, at - 4); back--) {
    const { mark, key, lexeme } = words[back] as Token;
    if (mark || lexeme.link === 'but' || lexeme.link === 'and' || key === 'so') return false;
    if (lexeme.auxiliary === 'not') return true;
  }
  return false;
}

/** The sheet's own words, without Markdown's emphasis. */
export function written(text: string, { start, end }: Span): string {
  return text.slice(start, end).replace(/[*_`]/g, '').replace(/\s+/g, ' ');
}

/** "Your" is the opponent's, since a sheet may be addressed to him. */
export function isOfEnemy({ lexeme, key }: Token): boolean {
  return lexeme.noun === 'enemy' || key === 'your';
}
