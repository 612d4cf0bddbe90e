/** Turns one passage's tokens into words: set phrases joined, quantities read, punctuation made uniform. */
import type { IToken } from 'chevrotain';
import { ABBREVIATIONS } from '../../grammar/function-words.ts';
import type { Lexeme } from '../../grammar/vocabulary.ts';
import type { Word } from './ast.ts';
import { Digits, keyOf, Letters } from './lexer.ts';
import { blankLexeme, type Lexicon, phrasesOf } from './lexicon.ts';

export const NOTHING: Lexeme = blankLexeme();
const SHORT_FORMS = new Set(phrasesOf(ABBREVIATIONS));
const CONTRACTION = /^(?:(.+)('(?:ll|d|re|ve|m))|(it|that|he|who|there|what|here|whoever|everyone)('s))$/;
// biome-ignore format: a table
const MARKS: Record<string, string> = {
  '!': '.', '?': '.', '[': '(', '{': '(', ']': ')', '}': ')', '“': '"', '”': '"', '″': '"', "''": '"', '\t': '|',
  '·': ';', '•': ';',
};
const COLUMN_GAP: Lexeme = { ...NOTHING, link: 'cell' };
const LAST_TURN = 40;

export function makeWord(key: string, start: number, end: number, lexeme: Lexeme = NOTHING): Word {
  // biome-ignore format: one field a line would fill a page
  return {
    key, start, end, lexeme, unknown: false, mark: false, hyphenated: false, possessive: false, quoted: false,
    named: null, entries: null, paces: null, turns: null, tag: 'Noun', tokenTypeIdx: 0,
  };
}

/** One word for each token that carries meaning, not yet looked up. `delimiter` parts a table row's cells. */
export function bareWords(tokens: IToken[], delimiter: string | null): Word[] {
  const words: Word[] = [];
  let hyphenated = false;
  let quoted = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as IToken;
    const { image, startOffset: start } = token;
    const end = start + image.length;
    const before = words.at(-1);
    if (token.tokenType === Letters || token.tokenType === Digits) {
      const word = token.tokenType === Digits ? numberWord(image, start) : makeWord(keyOf(image), start, end);
      word.hyphenated = hyphenated;
      word.quoted = quoted;
      hyphenated = false;
      if (word.key.includes("'")) words.push(...splitApostrophe(word));
      else words.push(word);
      continue;
    }
    const after = tokens[index + 1];
    const isTight = before?.end === start && !before.mark && after?.startOffset === end;
    const isInside = isTight && (after.tokenType === Letters || after.tokenType === Digits);
    const key = image === delimiter && !(quoted && image === ',') ? '|' : markKey(image);
    if (key === '-' && isInside && (image === '-' || (image === '–' && after.tokenType === Digits))) hyphenated = true;
    else if (key === '"' && delimiter && (!before || before.key === '|') && (!after || after.image === delimiter)) words.push(makeWord('ditto', start, end));
    else if (key === '"' && !(before?.end === start && before.lexeme.number !== undefined && !quoted)) quoted = !quoted;
    else if (image === '.' && before && (SHORT_FORMS.has(before.key) || (isInside && before.key.length < 3))) continue;
    else if (!(image.trim() === '' && key === '-' && (!before || before.mark))) {
      if (before?.mark && before.key === '-' && key !== '(') words.pop();
      const isColumnGap = image.length > 2 && image.trim() === '';
      words.push({ ...makeWord(key, start, end, isColumnGap ? COLUMN_GAP : NOTHING), mark: key !== '"' && key !== '×' });
    }
  }
  return words;
}

function markKey(image: string): string {
  if (image.length === 1 && ',;:.()|&+/=<>@"×'.includes(image)) return image;
  return MARKS[image] ?? (image === '=>' ? '=' : '-');
}

function numberWord(image: string, start: number): Word {
  const lexeme = blankLexeme();
  lexeme.number = Number.parseFloat(image.replaceAll(',', ''));
  lexeme.ordinal = /\D\D$/.test(image);
  return makeWord(image.toLowerCase(), start, start + image.length, lexeme);
}

function splitApostrophe(word: Word): Word[] {
  const [stem, ending] = CONTRACTION.exec(word.key)?.slice(1).filter(Boolean) ?? [];
  if (stem && ending) {
    const cut = word.end - ending.length;
    return [{ ...word, key: stem, end: cut }, makeWord(ending, cut, word.end)];
  }
  return [word.key.endsWith("'s") ? { ...word, key: word.key.slice(0, -2), possessive: true } : word];
}

/** Looks each word up, the longest phrase winning, and reads distances and turns. */
export function lookUpWords(bare: Word[], lexicon: Lexicon): Word[] {
  const words: Word[] = [];
  for (let index = 0; index < bare.length; index++) {
    let word = bare[index] as Word;
    let lexeme: Lexeme | null = null;
    let last = index;
    let branch = lexicon.get(word.key);
    for (let at = index; branch; branch = bare[++at] && branch.next?.get((bare[at] as Word).key)) {
      if (branch.lexeme && (at === index || !cutsShort(bare, index, at, lexicon))) [lexeme, last] = [branch.lexeme, at];
    }
    if (last > index) {
      const parts = bare.slice(index, last + 1);
      const { end, possessive } = bare[last] as Word;
      word = { ...word, key: parts.map(({ key }) => key).join(' '), end, possessive, mark: false };
      index = last;
    }
    if (lexeme && word.lexeme !== COLUMN_GAP) word.lexeme = lexeme;
    word.unknown = word.lexeme === NOTHING && !word.mark;
    if (!joinQuantity(words, word)) words.push(word);
  }
  return words.some(({ lexeme }) => lexeme.noun === 'time') ? joinTurns(words) : words;
}

/** A phrase gives way to one that starts inside it and reaches well past it: "go on | the left" but "keep | on top of". */
function cutsShort(bare: Word[], first: number, last: number, lexicon: Lexicon): boolean {
  if (bare[last + 1]?.hyphenated && !bare[last]?.hyphenated) return true;
  for (let start = first + 1; start <= last; start++) {
    let branch = lexicon.get((bare[start] as Word).key);
    for (let at = start; branch; branch = bare[++at] && branch.next?.get((bare[at] as Word).key)) {
      if (branch.lexeme && at > last && at - start > last - first && !branch.lexeme.preposition) return true;
    }
  }
  return false;
}

/** Folds "two hundred" into a number, and a number with its unit of length into a distance. */
function joinQuantity(words: Word[], word: Word): boolean {
  const before = words.at(-1);
  const number = before?.lexeme.number;
  if (!before || number === undefined || before.paces !== null || before.lexeme.ordinal) return false;
  const { length } = word.lexeme;
  if (word.key === 'hundred') before.lexeme = { ...before.lexeme, number: number * 100 };
  // In a roster, P after a number of figures is a pike.
  else if (length && (word.key !== 'p' || word.start === before.end || number >= 50)) {
    before.paces = number * length;
    before.lexeme = NOTHING;
  } else return false;
  before.end = word.end;
  return true;
}

function joinTurns(words: Word[]): Word[] {
  const joined: Word[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    const [next, third, fourth] = [words[index + 1], words[index + 2], words[index + 3]];
    const isNumbered = word.lexeme.noun === 'time' && isTurnNumber(next) && !next.lexeme.ordinal && !isCounted(third);
    const isOrdinal = word.lexeme.ordinal && next?.lexeme.noun === 'time';
    if (!next || !(isNumbered || isOrdinal)) {
      joined.push(word);
      continue;
    }
    const isRange = isNumbered && word.lexeme.plural && ['to', 'and', '&', '-'].includes(third?.key ?? '');
    const until = isRange ? fourth : isNumbered && third?.hyphenated ? third : undefined;
    const last = isTurnNumber(until) ? until : next;
    const from = (isNumbered ? next : word).lexeme.number ?? 1;
    const unit = isNumbered ? word : next;
    joined.push({
      ...makeWord(unit.key, word.start, last.end, unit.lexeme),
      turns: { from, to: last.lexeme.number ?? from },
    });
    index = words.indexOf(last, index);
  }
  return joined;
}

function isTurnNumber(word: Word | undefined): word is Word {
  const number = word?.lexeme.number;
  return number !== undefined && Number.isInteger(number) && number <= LAST_TURN;
}

/** In "move 2 units up" the number counts the noun after it. */
function isCounted(word: Word | undefined): boolean {
  return word?.lexeme.plural === true && (word.lexeme.noun === 'unit' || word.lexeme.noun === 'time');
}
