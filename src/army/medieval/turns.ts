/** Finds the ways in which a sheet numbers its turns, and makes one word of each. */
import { arabic } from '../../syntax/names.ts';
import { spanOf } from '../../syntax/span.ts';
import { countOf, impliedToken, type Line, type Token } from './lines.ts';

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

/** Where no line of orders names a turn, numbered lines that each place several markers are the turns. */
export function withNumberedTurns(lines: Line[]): Line[] {
  const markersIn = ({ words }: Line): number => words.filter(({ marker }) => marker).length;
  const numberOf = ({ words, passage }: Line): number | null =>
    words[1]?.mark && !words[2]?.marker && countOf(words[0]) ? countOf(words[0]) : Number(passage.marker?.key) || null;
  const numbered = lines.filter(
    (line) => numberOf(line) && markersIn(line) > 0 && !line.words.some(({ lexeme }) => lexeme.rating),
  );
  const namesTurns = lines.some(
    (line) =>
      line.words.some(({ turnNumbers }) => turnNumbers?.length === 1) &&
      (line.words[0]?.turnNumbers ?? numbered.includes(line)),
  );
  const isOneUnitALine = numbered.every(
    ({ words }) => words.filter(({ marker }, at) => marker && words[at - 1]?.named).length < 2,
  );
  if (namesTurns || isOneUnitALine) return lines;
  for (const line of numbered) {
    const isWritten = line.passage.marker === null;
    const span = line.passage.marker ?? (line.words[0] as Token);
    line.words = [
      impliedToken('turn', span, { turnNumbers: [numberOf(line) ?? 1] }),
      ...line.words.slice(isWritten ? 1 : 0),
    ];
  }
  return lines;
}

export function joinTurns(text: string, words: Token[], isLabel: (key: string) => boolean): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Token;
    const first = isLabel(word.key) && countOf(word) === null ? null : turnAt(text, words, at);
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
    return { numbers: isPair ? [from, to] : turnsBetween(from, to), next: at + 1 };
  }
  // "In the 2. turn", as much of Europe writes an ordinal.
  const isDotted = words[at + 1]?.key === '.' && words[at + 2]?.key === 'turn' && !words[at + 2]?.turns;
  if (isDotted && turnNumber(word)) return { numbers: [turnNumber(word) ?? 1], next: at + 3 };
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
    // A heading's "Turn 1/4" is the first of four.
    if (joint.key === '/' && !isNamedTurn && !head.lexeme.plural && later === words.at(-1))
      return { numbers, next: words.length };
    if (isRange) numbers.push(...turnsBetween(last + 1, number));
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

export function turnsBetween(from: number, to: number): number[] {
  return Array.from({ length: Math.min(Math.max(1, to - from + 1), LAST_TURN) }, (_, step) => from + step);
}
