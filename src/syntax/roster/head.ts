/** Reads the words before a troop profile for the entry's label, name and number of figures. */
import type { Word } from '../ast.ts';
import { labelsBetween, looksLikeLabel, looksPlural } from '../names.ts';
import { isCount, isNameWord, isNumberInName, isSeparator, isTimes, namesTroops } from '../profiles.ts';
import { isCopula, startsOrder } from './signs.ts';
import { HIGHEST_NUMERAL } from './start.ts';

export interface Head {
  /** Several where one line lists several units: "A-C Horse archers". */
  labels: string[];
  /** One name, or several that share a profile: "the Wessex Fyrd and the Kentish Fyrd (each...)". */
  names: Word[][];
  /** What tells apart the units of an entry such as "Horse archers 1-3" or "3 bands of Huns". */
  members: string[];
  figures: number | null;
  /** Words that describe rather than name: "general", "light cavalry". */
  rest: Word[];
  /** Orders written between the name and the profile. */
  orders: Word[];
}

/** The labels of several units, and where the words that give them end. */
interface Labels {
  labels: string[];
  end: number;
}

const MOST_MEMBERS = 20;
const NOT_UNITS = new Set(['soldiers', 'lads', 'chaps', 'fellows', 'boys', 'guys', 'troops']);
const LABEL_PREFIXES = new Set(['unit', 'units', 'no', 'nos', 'nr', 'number', 'ser', 'serial', 'u']);

/** `leadingNumber` says what a number right before the name would be: "2 Gauls" is unit 2, or a name, or two figures. */
export function readHead(words: Word[], sharesProfile: boolean, leadingNumber: 'label' | 'name' | 'figures'): Head {
  const head: Head = { labels: [], names: [], members: [], figures: null, rest: [], orders: [] };
  const afterLabels = words.slice(readLabels(words, head, leadingNumber === 'label'));
  const isSeveral = sharesProfile && afterLabels.some(({ lexeme }) => lexeme.link === 'and');
  const pieces = cutIntoPieces(afterLabels, head, isSeveral);

  if (leadingNumber === 'name' && head.figures !== null && afterLabels[0]) {
    pieces[0]?.unshift(afterLabels[0]);
    head.figures = null;
  }

  // "General + 5 guard" is the general.
  const plus = afterLabels.findIndex(({ key }, at) => key === '+' && isCount(afterLabels[at + 1]));
  const isEscorted =
    plus > 0 && afterLabels[plus - 1] === pieces[0]?.at(-1) && !pieces[1]?.some(({ unknown }) => unknown);
  if (isEscorted) head.rest.push(afterLabels[plus] as Word);
  const named = isEscorted ? pieces : pieces.filter((piece) => !piece.every(isRankWord));
  head.names = isSeveral && head.members.length === 0 ? named : named.slice(0, 1);
  if (head.names.length === 0)
    head.names = pieces.filter(([first]) => first?.key !== 'unit' && first?.key !== 'name').slice(0, 1);
  const others = pieces.filter((piece) => !head.names.includes(piece));
  // "3 lots of horse archers (red, blue, black)"
  if (head.members.length > 1 && others.length === head.members.length) {
    head.members = others.map(([first]) => first?.key ?? '');
    return head;
  }
  for (const piece of others) {
    const isOrder = piece.some((word) => startsOrder(words, words.indexOf(word)));
    if (isShortForm(piece, words) && head.labels.length === 0) head.labels = piece.map(({ key }) => key);
    else (isOrder ? head.orders : head.rest).push(...piece);
  }
  return head;
}

/** "Comati East (CE)" */
function isShortForm([word, ...more]: Word[], words: Word[]): boolean {
  if (!word || more.length > 0 || word.key.length > 3 || word.lexeme.code || word.lexeme.noun === 'general')
    return false;
  const at = words.indexOf(word);
  return words[at - 1]?.key === '(' && words[at + 1]?.key === ')';
}

function isRankWord({ lexeme, key }: Word): boolean {
  return lexeme.noun === 'general' || lexeme.noun === 'bodyguard' || key === 'unit' || key === 'name';
}

/** Notes the labels that a head opens with, and answers where they end. */
function readLabels(words: Word[], head: Head, isNumbered: boolean): number {
  let at = 0;
  while (isSeparator(words[at])) at++;
  const opening = at;
  const isPrefixed = LABEL_PREFIXES.has(words[at]?.key ?? '') || isOwnPrefix(words, at);
  if (isPrefixed) at++;
  while (LABEL_PREFIXES.has(words[at]?.key ?? '') || (isPrefixed && words[at]?.mark)) at++;
  const [first, next] = [words[at], words[at + 1]];
  if (!first || !(looksLikeLabel(first) || (isPrefixed && isCount(first)))) return opening;
  const list = labelList(words, at);
  if (list) {
    head.labels = list.labels;
    return list.end;
  }
  // A leading number is a label unless it counts the name right after it.
  const counts = isCount(first) && !first.key.includes('.') && next && !isSeparator(next) && !isCount(next);
  if (counts && !isPrefixed && (!isNumbered || isTimes(next) || unitCount(words, at))) return opening;
  head.labels = [looksLikeLabel(first) ? first.key : String(first.lexeme.number)];
  return at + 1;
}

/** "Bay 1: Royal Elephants": the player's own word for "unit". */
function isOwnPrefix(words: Word[], at: number): boolean {
  const [word, label, colon] = words.slice(at, at + 3);
  if (!word || !label || colon?.key !== ':' || !looksLikeLabel(label)) return false;
  return !namesTroops(word) && !looksPlural(word) && words.slice(at + 3).some(isNameWord);
}

/** "1-3", "A to C" or "I, II and III". */
function labelList(words: Word[], from: number): Labels | null {
  const isLabel = (word: Word | undefined): word is Word => word !== undefined && looksLikeLabel(word);
  const [first, second, third] = [words[from], words[from + 1], words[from + 2]];
  if (!isLabel(first)) return null;
  const last = second?.hyphenated ? second : second?.key === 'to' ? third : undefined;
  if (isLabel(last)) {
    const labels = labelsBetween(first.key, last.key).slice(0, MOST_MEMBERS);
    return labels.length > 1 ? { labels, end: from + (last === second ? 2 : 3) } : null;
  }
  const labels = [first.key];
  for (let at = from + 1; isLabel(words[at + 1]); at += 2) {
    labels.push((words[at + 1] as Word).key);
    if (words[at]?.lexeme.link === 'and') return { labels, end: at + 2 };
    if (words[at]?.key !== ',') break;
  }
  return null;
}

/** "Two units of", "3 x bands", "x4 units". */
export function unitCount(words: Word[], at: number): Labels | null {
  const number = isCount(words[at]) ? (words[at]?.lexeme.number ?? 0) : 0;
  const noun = isTimes(words[at + 1]) ? at + 2 : at + 1;
  const { lexeme, key } = words[noun] ?? {};
  const isUnits = lexeme?.noun === 'unit' && lexeme.plural && !lexeme.profile && !NOT_UNITS.has(key ?? '');
  if (!isUnits || number < 2 || number > MOST_MEMBERS) return null;
  return { labels: numbered(number), end: words[noun + 1]?.key === 'of' ? noun + 2 : noun + 1 };
}

export function numbered(count: number): string[] {
  return labelsBetween('1', String(count));
}

/** Cuts a head at its separators and counts, noting the counts in `head`. */
function cutIntoPieces(words: Word[], head: Head, isSeveral: boolean): Word[][] {
  const pieces: Word[][] = [];
  let piece: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word, next] = [words[at] as Word, words[at + 1]];
    const { number = 0, link } = word.lexeme;
    const several = unitCount(words, at) ?? (piece.length > 0 ? labelList(words, at) : null);
    if (several) {
      head.members = several.labels;
      at = several.end - 1;
    } else if (isCount(word) && isTimes(words[at - 1]) && piece.at(-1) !== words[at - 1]) {
      if (number <= HIGHEST_NUMERAL) head.members = numbered(number);
      else head.figures ??= number;
    } else if (countsFigures(words, at, piece.length === 0)) {
      head.figures ??= number;
      if (next?.lexeme.profile === 'figures' && !isTimes(next)) at++;
    } else if (endsPiece(word, next) || (link === 'and' && isSeveral)) piece = [];
    else if (!isPadding(word, piece.at(-1), next)) {
      if (piece.length === 0) pieces.push(piece);
      piece.push(word);
    }
  }
  return pieces;
}

/** "12 Companions" or "Companions 12 figs", but not "Warband 2". */
function countsFigures(words: Word[], at: number, opensPiece: boolean): boolean {
  if (!isCount(words[at]) || isNumberInName(words, at) || words.length === 1) return false;
  const isStrength =
    at === words.length - 1 &&
    (words[at]?.lexeme.number ?? 0) > HIGHEST_NUMERAL &&
    words.slice(-2, -1).some(looksPlural);
  return opensPiece || isStrength || words[at + 1]?.lexeme.profile === 'figures';
}

function endsPiece(word: Word, next: Word | undefined): boolean {
  // "Sword & Buckler Men" is one name, and "Pyrrhus & bodyguard" a name and a remark.
  if (word.key === '&') return !next || !(next.unknown || next.lexeme.assumed);
  return isSeparator(word) || word.key === '.' || isCopula(word);
}

/** "The" or "of" before a name; "x" or "with" after it. */
function isPadding(word: Word, before: Word | undefined, next: Word | undefined): boolean {
  const { determiner, link, profile } = word.lexeme;
  if (isTimes(word)) return isCount(next) || !before || looksPlural(before);
  if (profile === 'filler' && !word.lexeme.noun && !word.hyphenated && (!next || next.mark)) return true;
  return !before && word.key.length > 1 && Boolean(determiner ?? link ?? (word.key === 'of' || word.key === 'few'));
}
