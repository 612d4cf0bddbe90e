/** A sheet's passages, with what this game needs to know of each word: its marker, its turns, how it was typed. */
import { MARKER_WORDS } from '../../../grammar/medieval.ts';
import type { Term } from '../../../grammar/vocabulary.ts';
import type { Marker } from '../../rulebooks/medieval/markers.ts';
import type { Passage, Sheet, Word } from '../../syntax/ast.ts';
import { phrasesOf } from '../../syntax/lexicon.ts';
import { arabic } from '../../syntax/names.ts';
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
const TURN_NOUNS = new Set([
  'turn',
  'turns',
  'bound',
  'bounds',
  'move',
  'moves',
  'round',
  'rounds',
  'period',
  'periods',
]);
const SHORT_TURN = /^(?:t|tn|trn|gt|turn)(\d{1,2})$/;
const LAST_TURN = 99;

export function linesOf(text: string, { passages, entries }: Sheet): Line[] {
  // T1 is a turn, unless the roster also has a T-something that no turn heading could be.
  const labels = new Set(entries.flatMap(({ label, name }) => (label && !name.startsWith('Unit ') ? [label] : [])));
  const hasLongTurns = passages.some(({ words }) => words.some(({ turns }) => turns));
  return passages.map((passage) => {
    const words = passage.words.map((word, at) => tokenOf(text, word, passage.words[at - 1]));
    return { passage, words: joinTurns(text, words, (key) => hasLongTurns && labels.has(key)) };
  });
}

function tokenOf(text: string, word: Word, before: Word | undefined): Token {
  const { verb, lemma = '', term } = word.lexeme;
  const isMarker = (verb === 'marker' || word.key === 'dummies') && !word.turns;
  return {
    ...word,
    marker: isMarker ? (MARKER_OF.get(lemma) ?? 'dummy') : null,
    term: term ?? null,
    turnNumbers: null,
    isCapitalised: /\p{Lu}/u.test(text.slice(word.start, Math.min(word.end, word.start + 1))),
    isStarred: /^(?:\*(?!\*)|†)/.test(text.slice(word.end, word.end + 2)) && text[word.start - 1] !== '*',
    opensLine: before !== undefined && /[\r\n]/.test(text.slice(before.end, word.start)),
    general: null,
    entry: null,
  };
}

/** A word that the sheet implies but does not write, placed at `span`. */
export function impliedToken(key: string, { start, end }: Span, fields: Partial<Token> = {}): Token {
  return { ...tokenOf('', makeWord(key, start, end), undefined), ...fields };
}

export function markToken(key: ':' | '|', at: number): Token {
  return impliedToken(key, { start: at, end: at }, { mark: true, lexeme: { link: key === ':' ? 'colon' : 'cell' } });
}

function joinTurns(text: string, words: Token[], isLabel: (key: string) => boolean): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Token;
    const first = isLabel(word.key) ? null : turnAt(text, words, at);
    if (!first) {
      joined.push(word);
      continue;
    }
    const { numbers, next } = withLaterTurns(words, first.numbers, first.next, word);
    joined.push(
      impliedToken('turn', spanOf(word, words[next - 1]), { turnNumbers: numbers, opensLine: word.opensLine }),
    );
    at = next - 1;
  }
  return joined;
}

interface Turns {
  numbers: number[];
  /** The index of the word after them. */
  next: number;
}

function turnAt(text: string, words: Token[], at: number): Turns | null {
  const word = words[at] as Token;
  if (word.turns && TURN_NOUNS.has(word.key)) {
    const { from, to } = word.turns;
    const isPair = /\band\b|&/i.test(text.slice(word.start, word.end));
    return { numbers: isPair ? [from, to] : range(from, to), next: at + 1 };
  }
  const short = SHORT_TURN.exec(word.key)?.[1];
  if (short) return { numbers: [Number(short)], next: at + 1 };
  const skip = ['no', 'number'].includes(words[at + 1]?.key ?? '') || (words[at + 1]?.key === ':' && at === 0) ? 2 : 1;
  const number = turnNumber(words[at + skip]);
  const isTurnNoun = (TURN_NOUNS.has(word.key) && !word.marker) || (word.key === 't' && word.isCapitalised);
  return isTurnNoun && number ? { numbers: [number], next: at + skip + 1 } : null;
}

function turnNumber(word: Token | undefined): number | null {
  if (!word || word.lexeme.ordinal || (word.lexeme.number === undefined && !word.isCapitalised)) return null;
  const number = word.lexeme.number ?? Number(SHORT_TURN.exec(word.key)?.[1] ?? arabic(word.key));
  return Number.isInteger(number) && number > 0 && number <= LAST_TURN ? number : null;
}

/** Takes in the rest of "T1-3", "T1, T2", "turns 1, 2 and 4" and "turn 2 to turn 4". */
function withLaterTurns(words: Token[], first: number[], start: number, head: Token): Turns {
  const numbers = [...first];
  let next = start;
  for (;;) {
    const joint = words[next];
    const later = joint?.hyphenated ? joint : words[next + 1];
    const number = later?.turns?.to ?? turnNumber(later);
    const last = numbers.at(-1) ?? 0;
    if (!joint || !later || !number || number <= last || later.opensLine) break;
    const isNamedTurn = later.turns !== null || SHORT_TURN.test(later.key);
    const isRange = joint.hyphenated || ['to', 'through', 'thru'].includes(joint.key);
    const isList = ['and', '&', '+', '/'].includes(joint.key) || (joint.key === ',' && !isHeaderRow(words));
    if (isRange) numbers.push(...range(last + 1, number));
    else if (isList && (isNamedTurn || head.lexeme.plural || joint.key !== ',')) numbers.push(number);
    else break;
    next = words.indexOf(later, next) + 1;
  }
  return { numbers, next };
}

/** "Unit, T1, T2, T3" names three columns, not one set of turns. */
function isHeaderRow(words: Token[]): boolean {
  const last = words.at(-1);
  return words.length < 80 && words[1]?.key === ',' && !words.some(({ marker }) => marker) && last?.key !== ':';
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(1, to - from + 1) }, (_, step) => from + step);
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
  return splitAt(words, ({ key }) => key === '.').filter((sentence) => sentence.length > 0);
}

export function spanOfAll(words: readonly Span[]): Span {
  return spanOf(words[0] ?? { start: 0, end: 0 }, words.at(-1));
}

export function hasTerm(words: readonly Token[], ...terms: Term[]): boolean {
  return words.some(({ term }) => term !== null && terms.includes(term));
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
