/** Capitals mark out names and markers. On a sheet typed all in one case, the words themselves have to. */
import { english } from '../../syntax/english.ts';
import { looksLikeLabel } from '../../syntax/names.ts';
import { hasKey, type Line, type Token } from './lines.ts';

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
    for (const [at, word] of words.entries()) {
      const isName =
        ratesGeneral && word.recurs
          ? word.unknown && !words[at - 1]?.lexeme.auxiliary
          : (ratesGeneral || word.recurs) && mayBeName(words, at);
      word.isCapitalised = isName || deservesCapital(words, at) || (ratesGeneral && opensWithNoun(words, at));
    }
  }
}

/** A general's line begins with his name, even one that is also a word: "The Marsh rolled 6". */
function opensWithNoun(words: Token[], at: number): boolean {
  return at === (words[0]?.key === 'the' ? 1 : 0) && words[at]?.lexeme.noun !== undefined;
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
  if (word.marker) return isMarkerName(words, at);
  if (looksLikeLabel(word)) return !(determiner ?? pronoun) || endsPhrase(next) || Boolean(next?.marker);
  if (word.named ?? assumed ?? bearer ?? code ?? rating) return true;
  if (opensSubject(words, at)) return true;
  if (word.unknown) return (!english(word.key) && before?.key !== 'my') || followsSubject(before) || awaitsOrder(next);
  if (!verb) return noun === 'person' || noun === 'troops';
  return followsSubject(before) && !word.term && (verb !== 'stay' || endsPhrase(next));
}

/** "Knights advance" places a marker. "Defend and advance 3 inches" and "the French charge" only use its word. */
function isMarkerName(words: Token[], at: number): boolean {
  const [{ marker, lexeme }, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
  if (lexeme.form === 'ing' || lexeme.form === 'ed') return false;
  if (!before || before.named) return true;
  const isGoverned = words[at - 2]?.key === 'the' && words[at - 3]?.key === 'by';
  if (isGoverned || hasKey([before], 'the', 'my') || before.lexeme.number !== undefined) return false;
  return !(MOVES.has(marker ?? '') && (before.lexeme.link === 'and' || before.lexeme.pronoun) && !endsPhrase(next));
}

/** The first word of "Sword Brethren: Advance", or a short code in the first column. */
function opensSubject(words: Token[], at: number): boolean {
  const [{ key, lexeme }, next] = [words[at] as Token, words[at + 1]];
  if (words[at - 1]?.mark === false || !(lexeme.noun ?? lexeme.weapon)) return false;
  const isName = next && (next.unknown || (next.lexeme.assumed ?? next.lexeme.bearer));
  return isName ? awaitsOrder(words[at + 2]) : key.length < 4 && endsPhrase(next);
}

function awaitsOrder(next: Token | undefined): boolean {
  return Boolean(next?.marker) || next?.key === ':' || next?.key === '-';
}

function endsPhrase(next: Token | undefined): boolean {
  return !next || next.mark;
}

function followsSubject(before: Token | undefined): boolean {
  return (
    before !== undefined && (before.named !== null || hasKey([before], ':', '|', 'give', 'gives', 'gave', 'given'))
  );
}
