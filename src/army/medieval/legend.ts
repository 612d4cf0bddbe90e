/** A sheet's own shorthand: "Key: A = Advance, X = dummy, * = out of range". */
import { lineStart } from './furniture.ts';
import { hasKey, hasTerm, type Line, type Token } from './lines.ts';
import type { Register } from './register.ts';

type Meaning = Pick<Token, 'marker' | 'term'>;

const LONGEST_SHORTHAND = 4;
/** What a grid's letters mean when no key is given. D and R could each be two markers. */
const USUAL: [string, Meaning][] = [
  ['a', { marker: 'advance', term: null }],
  ['c', { marker: 'charge', term: null }],
];
const DOUBLED = new Map<Token['term'], Token['term']>([
  ['low', 'outOfMissiles'],
  ['disorder', 'fragmented'],
]);

/** Gives each use of the shorthand its meaning, and empties the lines that define it. */
export function applyLegend(text: string, lines: Line[], isLabel: (key: string) => boolean): void {
  const meanings = new Map(USUAL.filter(([key]) => !isLabel(key)));
  const defined = new Set<string>();
  let starMeansDistant = false;
  let isUnderKey = false;
  for (const line of lines) {
    const { words, passage } = line;
    const isKey: boolean =
      hasTerm(words.slice(0, 3), 'legend') ||
      spellsOutMarkers(words) ||
      (isUnderKey && !passage.afterBlank && (words.length < 8 || !words.some(({ named }) => named)));
    const pairs: [string, Meaning][] = definitionsIn(words, isKey).filter(([key]) => isKey || !isLabel(key));
    const isLegend: boolean = pairs.length > (isKey ? 0 : 1) && !words.some(({ turnNumbers }) => turnNumbers);
    const isFootnote = hasTerm(words, 'distant', 'range') && definesStar(text, line);
    isUnderKey = isKey && (isLegend || words.length < 4);
    starMeansDistant ||= isFootnote;
    if (isLegend) {
      for (const [key, meaning] of pairs) meanings.set(key, meaning);
      for (const [key] of pairs) defined.add(key);
    }
    if (isLegend || (isFootnote && !words.some(({ marker }) => marker))) line.words = [];
  }
  for (const line of lines) {
    for (const [at, word] of line.words.entries()) {
      const meaning = meanings.get(word.key);
      if (meaning && isInMarkerPlace(line.words, at, defined.has(word.key)))
        Object.assign(word, meaning, { isCapitalised: true });
      word.isStarred &&= starMeansDistant;
    }
  }
}

/** "Low, Low" and "LL" are Out of Missiles, unless LL is a unit. "Disordered, Disordered" is Fragmented. */
export function withDoublesJoined(words: Token[], register: Register): Token[] {
  const joined: Token[] = [];
  for (const word of words) {
    const back = hasKey(joined.slice(-1), ',', '+', '/', '&', 'and') ? -2 : -1;
    const [first, term] = [joined.at(back), DOUBLED.get(word.term)];
    if (term && first?.term === word.term) joined.splice(back, 2, { ...first, term, end: word.end });
    else if (word.key === 'll' && word.isCapitalised && register.find([word]).length === 0)
      joined.push({ ...word, term: 'outOfMissiles' });
    else joined.push(word);
  }
  return joined;
}

/** "Ad Advance, Ch Charge, Df Defend" is a key, though nothing says so. */
function spellsOutMarkers(words: Token[]): boolean {
  const isShortFor = (word: Token, next: Token | undefined): boolean =>
    Boolean(next?.marker) && !word.named && word.key.length <= LONGEST_SHORTHAND && word.key[0] === next?.key[0];
  return words.filter((word, at) => isShortFor(word, words[at + 1])).length > 2;
}

function definitionsIn(words: Token[], isKey: boolean): [string, Meaning][] {
  return words.flatMap((word, at): [string, Meaning][] => {
    const isJoined =
      words[at + 1]?.key === '=' || (isKey && words[at + 1]?.lexeme.link !== undefined && words[at + 1]?.key !== ',');
    const meaning = words[at + (isJoined ? 2 : 1)];
    const isShort =
      !word.mark &&
      word.key.length <= LONGEST_SHORTHAND &&
      word.term !== 'legend' &&
      (word.isCapitalised || word.key.length < 3);
    if (!meaning || !isShort || !(isJoined || isKey)) return [];
    const isMeaningful =
      meaning.marker !== null || hasTerm([meaning], 'distant', 'none', 'low', 'fragmented', 'disorder');
    return isMeaningful ? [[word.key, { marker: meaning.marker, term: meaning.term }]] : [];
  });
}

function definesStar(text: string, { passage }: Line): boolean {
  const start = lineStart(text, passage.start);
  return /^\s*\(?(?:\*(?![*\w])\s*(?:=|[a-z])|†)|[\s(][*†] ?(?:=|means|marks)|\b(?:asterisk|star)/.test(
    text.slice(start, passage.end),
  );
}

/** In a roster, A is a grade of armour and D a dart. */
function isInMarkerPlace(words: Token[], at: number, isDefined: boolean): boolean {
  const [before, next] = [words[at - 1], words[at + 1]];
  const isAfterTurn = Boolean(before?.turnNumbers ?? (before?.mark && words[at - 2]?.turnNumbers));
  const isAlone = !next || next.mark;
  if (!isAlone && !words[at]?.isCapitalised) return false;
  if (isAfterTurn && isAlone) return true;
  if (at === 0 || (before?.key === '.' && !isAlone)) return false;
  const isGridCell = before?.key === ':' && before.start === before.end && isAlone && words[0]?.turnNumbers !== null;
  return isGridCell || (isDefined && !words.some(({ lexeme }) => lexeme.code ?? lexeme.rating));
}
