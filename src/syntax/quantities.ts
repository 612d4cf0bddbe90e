/** Reads the quantities that take several words: "two hundred", "200 paces", "turns 1 to 3". */
import type { Word } from './ast.ts';
import { blankLexeme } from './lexicon.ts';

const DISTANCE = blankLexeme();
const LAST_TURN = 40;
/** No unit has this many figures. */
const SHORTEST_MARCH = 50;
const RANGE_WORDS = new Set(['to', 'and', '&', '-']);

/** Folds `word` into the number before it, if the two make one number or a distance. */
export function joinQuantity(before: Word, word: Word): boolean {
  const number = before.lexeme.number;
  if (number === undefined || before.lexeme.ordinal) return false;
  const { length, weapon } = word.lexeme;
  if (word.key === 'hundred') before.lexeme = Object.assign(blankLexeme(), { number: number * 100 });
  else if (!length) return false;
  // In a roster, "32 P" are pikes.
  else if (weapon && word.start > before.end && number < SHORTEST_MARCH) return false;
  else {
    before.paces = number * length;
    before.lexeme = DISTANCE;
  }
  before.end = word.end;
  return true;
}

/** Makes one word of "turn 3", "turns 1-2" or "second move". */
export function joinTurns(words: Word[]): Word[] {
  const joined: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word, next] = [words[at] as Word, words[at + 1]];
    joined.push(word);
    if (word.lexeme.ordinal && next?.lexeme.noun === 'time') {
      const turn = word.lexeme.number ?? 1;
      Object.assign(word, { key: next.key, lexeme: next.lexeme, end: next.end, turns: { from: turn, to: turn } });
      at++;
    } else if (word.lexeme.noun === 'time' && isTurnNumber(next) && !next.lexeme.ordinal && !isCounted(words[at + 2])) {
      at = rangeEnd(words, at);
      const last = words[at] as Word;
      word.end = last.end;
      word.turns = { from: next.lexeme.number ?? 1, to: last.lexeme.number ?? 1 };
    }
  }
  return joined;
}

/** Where the last number is in the "turn 3" or "turns 1 to 3" that starts at `at`. */
function rangeEnd(words: Word[], at: number): number {
  const third = words[at + 2];
  if (words[at]?.lexeme.plural && RANGE_WORDS.has(third?.key ?? '') && isTurnNumber(words[at + 3])) return at + 3;
  return third?.hyphenated && isTurnNumber(third) ? at + 2 : at + 1;
}

function isTurnNumber(word: Word | undefined): word is Word {
  const number = word?.lexeme.number;
  return number !== undefined && Number.isInteger(number) && number <= LAST_TURN;
}

/** In "move 2 units up" the number counts the noun after it. */
function isCounted(word: Word | undefined): boolean {
  return word?.lexeme.plural === true && (word.lexeme.noun === 'unit' || word.lexeme.noun === 'time');
}
