/** Turns one passage's tokens into words: set phrases joined, quantities read, punctuation made uniform. */
import type { IToken } from 'chevrotain';
import { ABBREVIATIONS } from '../../grammar/function-words.ts';
import { ROSTER_ABBREVIATIONS } from '../../grammar/troops.ts';
import type { Lexeme } from '../../grammar/vocabulary.ts';
import type { Word } from './ast.ts';
import { Digits, keyOf, Letters } from './lexer.ts';
import { blankLexeme, type Lexicon, phrasesOf } from './lexicon.ts';
import { joinQuantity, joinTurns } from './quantities.ts';

export const NOTHING: Lexeme = blankLexeme();
const SHORT_FORMS = new Set([...phrasesOf(ABBREVIATIONS), ...phrasesOf(ROSTER_ABBREVIATIONS)]);
const CONTRACTION = /^(?:(.+)('(?:ll|d|re|ve|m))|(it|that|he|who|there|what|here|whoever|everyone)('s))$/;
// biome-ignore format: a table
const MARKS: Record<string, string> = {
  '!': '.', '?': '.', '[': '(', '{': '(', ']': ')', '}': ')', '“': '"', '”': '"', '″': '"', "''": '"', '\t': '|',
  '│': '|', '║': '|', '·': ';', '•': ';', '=>': '=',
};
const PLAIN_MARKS = ',;:.()|&+/=<>@"×';
const CELL = lexemeWith({ link: 'cell' });
const COLON = lexemeWith({ link: 'colon' });
/** Shared between sheets, since a lexeme is large and a roster is full of numbers. */
const SMALL_NUMBERS = new Map<string, Lexeme>();
/** How far from "6 Cm" a morale class may stand. */
const PROFILE_REACH = 5;

export function lexemeWith(senses: Lexeme): Lexeme {
  return Object.assign(blankLexeme(), senses);
}

export function makeWord(key: string, start: number, end: number, lexeme: Lexeme = NOTHING): Word {
  // biome-ignore format: one field a line would fill a page
  return {
    key, start, end, lexeme, unknown: false, mark: false, hyphenated: false, possessive: false, quoted: false,
    named: null, entries: null, paces: null, turns: null, tag: 'Noun', tokenTypeIdx: 0,
  };
}

/** The same word somewhere else. Made by `makeWord`, as a spread would give it another shape and slow every reader. */
export function copyWord(word: Word, start: number, end: number): Word {
  const copy = Object.assign(makeWord('', start, end), word);
  copy.start = start;
  copy.end = end;
  return copy;
}

/** A mark that the sheet implies without writing it. It has no width. */
export function impliedMark(key: '|' | ':', at: number): Word {
  const word = makeWord(key, at, at, key === '|' ? CELL : COLON);
  word.mark = true;
  return word;
}

/** One word for each token that carries meaning, not yet looked up. */
export function bareWords(tokens: IToken[]): Word[] {
  const words: Word[] = [];
  let hyphenated = false;
  let quoted = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as IToken;
    const { image, startOffset: start } = token;
    const end = start + image.length;
    if (token.tokenType === Letters || token.tokenType === Digits) {
      const word = token.tokenType === Digits ? numberWord(image, start) : makeWord(keyOf(image), start, end);
      if (
        word.key === 'do' &&
        tokens[at - 1]?.image === '-' &&
        tokens[at + 1]?.startOffset === end &&
        tokens[at + 1]?.image === '-'
      )
        word.key = 'ditto';
      word.hyphenated = hyphenated;
      word.quoted = quoted;
      hyphenated = false;
      if (word.key.includes("'")) words.push(...splitApostrophe(word));
      else words.push(word);
      continue;
    }
    const before = words.at(-1);
    switch (senseOfMark(tokens, at, before, quoted)) {
      case 'hyphen':
        hyphenated = true;
        break;
      case 'quote':
        quoted = !quoted;
        break;
      case 'numero':
        words.pop();
        break;
      case 'ditto':
        words.push(makeWord('ditto', start, end));
        break;
      case 'mark':
        // A dash or gap says nothing that the mark after it does not.
        if (before?.mark && before.key === '-' && markKey(image) !== '(') words.pop();
        words.push(markWord(image, start));
    }
  }
  return words;
}

function senseOfMark(
  tokens: IToken[],
  at: number,
  before: Word | undefined,
  quoted: boolean,
): 'hyphen' | 'quote' | 'ditto' | 'numero' | 'mark' | 'nothing' {
  const { image, startOffset: start } = tokens[at] as IToken;
  const after = tokens[at + 1];
  const isAttached = before?.end === start && !before.mark;
  const isInside =
    isAttached &&
    after?.startOffset === start + image.length &&
    (after.tokenType === Letters || after.tokenType === Digits);
  const isRange = isInside && (after.tokenType === Digits || (after.image.length === 1 && before.key.length === 1));
  if ((isInside && image === '-') || (isRange && (image === '–' || image === '-#'))) return 'hyphen';
  if (image === '.' && before?.key === 'no' && after?.tokenType === Digits)
    // In "Signal No. 3" the "no" would read as a denial.
    return tokens[at - 2]?.image.toLowerCase() === 'signal' ? 'numero' : 'nothing';
  if (image === '.')
    return before && (SHORT_FORMS.has(before.key) || (isInside && before.key.length < 3)) ? 'nothing' : 'mark';
  if (isGap(image)) return !before || before.mark ? 'nothing' : 'mark';
  if (markKey(image) !== '"') return 'mark';
  if (quoted) return 'quote';
  if ((!before || before.mark) && (!after || isGap(after.image) || markKey(after.image) === '|')) return 'ditto';
  // After a number it means inches.
  return isAttached && before.lexeme.number !== undefined ? 'mark' : 'quote';
}

function isGap(image: string): boolean {
  return image[0] === ' ' || image[0] === '\u00A0';
}

function markKey(image: string): string {
  return image.length === 1 && PLAIN_MARKS.includes(image) ? image : (MARKS[image] ?? '-');
}

function markWord(image: string, start: number): Word {
  const word = makeWord(markKey(image), start, start + image.length, image.length > 2 && isGap(image) ? CELL : NOTHING);
  word.mark = word.key !== '"' && word.key !== '×';
  return word;
}

function numberWord(image: string, start: number): Word {
  let lexeme = SMALL_NUMBERS.get(image);
  if (!lexeme) {
    lexeme = blankLexeme();
    lexeme.number = Number.parseFloat(image.replaceAll(',', ''));
    lexeme.ordinal = /\D\D$/.test(image);
    if (image.length <= 3) SMALL_NUMBERS.set(image, lexeme);
  }
  return makeWord(image[0] === '0' ? String(lexeme.number) : image.toLowerCase(), start, start + image.length, lexeme);
}

function splitApostrophe(word: Word): Word[] {
  const [stem, ending] = CONTRACTION.exec(word.key)?.slice(1).filter(Boolean) ?? [];
  if (stem && ending) {
    const cut = Math.max(word.start, word.end - ending.length);
    const contraction = makeWord(ending, cut, word.end);
    word.key = stem;
    word.end = cut;
    return [word, contraction];
  }
  word.possessive = word.key.endsWith("'s");
  if (word.possessive) word.key = word.key.slice(0, -2);
  return [word];
}

/** Looks each word up, the longest phrase winning, and reads distances and turns. */
export function lookUpWords(bare: Word[], lexicon: Lexicon): Word[] {
  const words: Word[] = [];
  let before: Word | undefined;
  let hasTime = false;
  for (let at = 0; at < bare.length; at++) {
    const word = bare[at] as Word;
    at = lookUpPhrase(bare, at, lexicon);
    word.unknown = word.lexeme === NOTHING && !word.mark;
    hasTime ||= word.lexeme.noun === 'time';
    // "6 Cm, Irr C" are camels, not centimetres.
    const isTroops =
      word.lexeme.length !== undefined && word.lexeme.code !== undefined && isNearClass(bare, at, lexicon);
    if (before && !isTroops && joinQuantity(before, word)) continue;
    words.push(word);
    before = word;
  }
  return hasTime ? joinTurns(words) : words;
}

/** Makes word `first` the longest phrase that starts with it, and answers where that ends. */
function lookUpPhrase(bare: Word[], first: number, lexicon: Lexicon): number {
  const word = bare[first] as Word;
  let branch = word.lexeme === CELL ? undefined : lexicon.get(word.key);
  let last = first;
  if (branch?.lexeme) word.lexeme = branch.lexeme;
  for (let at = first + 1; branch?.next && at < bare.length; at++) {
    branch = branch.next.get((bare[at] as Word).key);
    if (!branch?.lexeme || cutsShort(bare, first, at, lexicon)) continue;
    word.lexeme = branch.lexeme;
    last = at;
  }
  for (let at = first + 1; at <= last; at++) absorb(word, bare[at] as Word);
  return last;
}

function isNearClass(bare: Word[], at: number, lexicon: Lexicon): boolean {
  return bare.slice(Math.max(0, at - PROFILE_REACH), at + PROFILE_REACH).some(({ key }) => {
    const profile = lexicon.get(key)?.lexeme?.profile;
    return profile === 'training' || profile === 'grade';
  });
}

function absorb(phrase: Word, { key, end, possessive }: Word): void {
  phrase.key += ` ${key}`;
  phrase.end = end;
  phrase.possessive = possessive;
  phrase.mark = false;
}

/** A phrase gives way to one that starts inside it and reaches well past it: "go on | the left" but "keep | on top of". */
function cutsShort(bare: Word[], first: number, last: number, lexicon: Lexicon): boolean {
  const [opening, second] = [bare[first] as Word, bare[first + 1] as Word];
  // "2IC" is a second in command, and "2 IC" are two irregulars.
  if (second.start > opening.end && lexicon.get(second.key)?.lexeme?.profile === 'grade' && /^\d/.test(opening.key))
    return true;
  if (bare[last + 1]?.hyphenated && !bare[last]?.hyphenated) return true;
  for (let start = first + 1; start <= last; start++) {
    let branch = lexicon.get((bare[start] as Word).key);
    for (let at = start; branch; branch = bare[++at] && branch.next?.get((bare[at] as Word).key)) {
      if (branch.lexeme && at > last && at - start > last - first && !branch.lexeme.preposition) return true;
    }
  }
  return false;
}
