/** Capitals mark out names and markers. On a sheet typed all in one case, the words themselves have to. */
import { english } from '../../syntax/english.ts';
import { looksLikeLabel } from '../../syntax/names.ts';
import type { Line, Token } from './lines.ts';

/** A stray word in the other case does not make a sheet mixed. */
const STRAY_SHARE = 0.04;
const MOVES = new Set(['advance', 'move', 'retire', 'retreat']);

export function supplyCapitals(text: string, lines: Line[]): void {
  const spelt = lines.flatMap(({ words }) => words).filter(({ key, lexeme }) => /^[a-z]{3}/.test(key) && !lexeme.code);
  const capitalised = spelt.filter(({ isCapitalised }) => isCapitalised).length;
  const shouted = spelt.filter(({ start, end }) => !/\p{Ll}/u.test(text.slice(start, end))).length;
  if (Math.min(capitalised, spelt.length - shouted) > spelt.length * STRAY_SHARE) return;
  for (const { words } of lines) {
    const ratesGeneral = words.some(({ lexeme }) => lexeme.rating);
    for (const [at, word] of words.entries())
      word.isCapitalised = deservesCapital(words, at) || ((ratesGeneral || word.recurs) && mayBeName(words, at));
  }
}

/** An unknown word, unless it is a verb in a verb's place. */
function mayBeName(words: Token[], at: number): boolean {
  const [{ unknown, key }, before] = [words[at] as Token, words[at - 1]];
  return unknown && (english(key) !== 'verb' || !before || before.mark || before.key === 'the');
}

function deservesCapital(words: Token[], at: number): boolean {
  const [word, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
  const { noun, assumed, bearer, code, rating, verb, determiner, pronoun } = word.lexeme;
  if (word.mark) return false;
  if (word.marker) return isMarkerName(word, before);
  if (looksLikeLabel(word)) return !(determiner ?? pronoun) || !next || next.mark || next.marker !== null;
  if (word.named ?? assumed ?? bearer ?? code ?? rating) return true;
  if (word.unknown) return !english(word.key) || followsSubject(before) || Boolean(next?.marker) || next?.key === ':';
  return verb ? followsSubject(before) && !word.term : noun === 'person' || noun === 'troops';
}

/** "Knights advance" places a marker. "Defend and advance 3 inches" and "the charge" only use its word. */
function isMarkerName({ marker, lexeme }: Token, before: Token | undefined): boolean {
  if (lexeme.form === 'ing' || lexeme.form === 'ed' || lexeme.number !== undefined) return false;
  if (before?.key === 'the' || before?.lexeme.number !== undefined) return before.named !== null;
  return !(MOVES.has(marker ?? '') && (before?.lexeme.link === 'and' || before?.lexeme.pronoun));
}

function followsSubject(before: Token | undefined): boolean {
  return (
    before !== undefined &&
    (before.named !== null || before.key === ':' || before.key === '|' || before.term === 'give')
  );
}
