/** Reads the words around a troop profile for the entry's name, label and number of figures. */
import type { Word } from './ast.ts';
import { labelsBetween, looksLikeLabel } from './names.ts';
import { isCount, isOrderVerb, isSeparator, namesTroops } from './profiles.ts';

export interface Head {
  label: string | null;
  /** One name, or several that share a profile: "the Wessex Fyrd and the Kentish Fyrd (each...)". */
  names: Word[][];
  /** What tells apart the units of an entry such as "Horse archers 1-3" or "3 bands of Huns". */
  members: string[];
  figures: number | null;
  /** Words that describe rather than name: "general", "light cavalry". */
  rest: Word[];
}

const MOST_MEMBERS = 20;

/** A word that shows a stretch to be prose, not the head of a roster line. */
export function isProse({ lexeme, key }: Word, at: number, words: Word[]): boolean {
  if (key.length === 1 && key !== 'i') return false;
  if (key === 'i')
    return words[at + 1] !== undefined && Boolean(words[at + 1]?.lexeme.auxiliary ?? words[at + 1]?.lexeme.verb);
  if (lexeme.noun || lexeme.kind || lexeme.determiner) return false;
  const isTelling = (lexeme.verb === 'remark' && lexeme.form !== 'ed') || lexeme.lemma === 'bring';
  return Boolean(lexeme.pronoun ?? lexeme.auxiliary ?? lexeme.opener) || isTelling;
}

/** Where the name begins that ends before word `end`, in running prose. */
export function nameStart(words: Word[], floor: number, end: number, sharesProfile: boolean): number {
  // In "the Elephants (4 beasts, Irr C El)" the name is outside the bracket.
  const bracket = words.findLastIndex(({ key }, at) => at < end && at >= Math.max(floor, end - 6) && (key === '(' || key === ')'));
  if (words[bracket]?.key === '(' && bracket > floor) end = bracket;
  let start = end;
  let hasName = false;
  for (let at = end - 1; at >= floor && end - at < 16; at--) {
    const word = words[at] as Word;
    const { determiner, preposition, link, auxiliary } = word.lexeme;
    const before = words[at - 1];
    if (word.key === 'of' ? hasName && at > floor && before && !isProse(before, at - 1, words) && !before.mark : false)
      continue;
    if (determiner && before?.key === 'of') continue;
    if (word.key === ')' && !hasName) {
      at = Math.max(
        floor,
        words.findLastIndex(({ key }, open) => open < at && key === '('),
      );
      continue;
    }
    if (!hasName && (isSeparator(word) || word.lexeme.profile === 'filler' || auxiliary === 'be')) continue;
    // "the Sultan's Askari", "Unit A is the Chauhan Lancers", "Harold, general"
    const isCopula = auxiliary === 'be' && before !== undefined && looksLikeLabel(before);
    const isShared = sharesProfile && link === 'and';
    const isApposed = isSeparator(word) && word.key !== ';' && words.slice(at + 1, end).every(isNotName);
    if (
      determiner === 'the' ||
      determiner === 'my' ||
      isCopula ||
      isShared ||
      isApposed ||
      (word.key === 'a' && before?.key === 'unit')
    )
      continue;
    if (word.mark || link || determiner || (preposition && !word.lexeme.noun) || isProse(word, at, words)) break;
    hasName = true;
    start = at;
  }
  return start;
}

function isNotName(word: Word): boolean {
  return word.mark || word.lexeme.noun === 'general' || word.lexeme.profile !== undefined || isCount(word);
}

export function readHead(words: Word[], sharesProfile: boolean): Head {
  const head: Head = { label: null, names: [], members: [], figures: null, rest: [] };
  let at = 0;
  const word = (offset = 0): Word | undefined => words[at + offset];
  const skipMarks = (): void => {
    while (word() && (isSeparator(word() as Word) || word()?.lexeme.auxiliary === 'be')) at++;
  };

  skipMarks();
  const isPrefixed = ['unit', 'no', 'number', 'u'].includes(word()?.key ?? '');
  if (isPrefixed && word(1)?.key === ':') at++;
  const candidate = word(isPrefixed ? 1 : 0);
  if (
    candidate &&
    (looksLikeLabel(candidate) || (isPrefixed && isCount(candidate))) &&
    (isPrefixed || isLabel(words, at))
  ) {
    head.label = isCount(candidate) && !looksLikeLabel(candidate) ? String(candidate.lexeme.number) : candidate.key;
    at += isPrefixed ? 2 : 1;
  }

  const pieces = splitPieces(words.slice(at), head, sharesProfile);
  const isDescription = (piece: Word[]): boolean =>
    piece.every(({ lexeme, key }) => lexeme.noun === 'general' || key === 'unit' || key === 'name');
  const named = pieces.filter((piece) => !isDescription(piece));
  head.names = sharesProfile && named.length > 1 && head.members.length === 0 ? named : named.slice(0, 1);
  if (head.names.length === 0) head.names = pieces.filter((piece) => piece[0]?.lexeme.noun === 'general').slice(0, 1);
  const others = pieces.filter((piece) => !head.names.includes(piece));
  if (head.members.length > 0 && others.length === head.members.length)
    head.members = others.map((piece) => piece[0]?.key ?? '');
  else head.rest = others.flat();
  return head;
}

/** A leading letter is a label; a leading number is one unless it counts the name right after it. */
function isLabel(words: Word[], at: number): boolean {
  const [word, next] = [words[at] as Word, words[at + 1]];
  if (!isCount(word) || word.key.includes('.')) return true;
  return next === undefined || isSeparator(next) || isCount(next);
}

/** Cuts a head at its separators and counts, noting the counts in `head`. */
function splitPieces(words: Word[], head: Head, sharesProfile: boolean): Word[][] {
  const pieces: Word[][] = [[]];
  for (let at = 0; at < words.length; at++) {
    const [word, next] = [words[at] as Word, words[at + 1]];
    const piece = pieces.at(-1) as Word[];
    const { number = 0, profile, determiner, auxiliary, link } = word.lexeme;
    const isTimes = (candidate: Word | undefined): boolean => candidate?.key === 'x' || candidate?.key === '×';
    const counted = isTimes(next) ? words[at + 2] : next;
    if (
      isCount(word) &&
      counted?.lexeme.noun === 'unit' &&
      counted.lexeme.plural &&
      !counted.lexeme.profile &&
      number <= MOST_MEMBERS
    ) {
      head.members = labelsBetween('1', String(number));
      at = words.indexOf(counted, at) + (words[words.indexOf(counted, at) + 1]?.key === 'of' ? 1 : 0);
    } else if (piece.length > 0 && looksLikeLabel(word) && next?.hyphenated && looksLikeLabel(next)) {
      head.members = labelsBetween(word.key, next.key).slice(0, MOST_MEMBERS);
      at++;
    } else if (isCount(word) && (piece.length === 0 || isTimes(next)) && (next !== undefined || pieces.length > 1)) {
      head.figures ??= number;
      if (isTimes(next) || next?.lexeme.profile === 'figures') at++;
    } else if (isSeparator(word) || word.key === '.' || auxiliary === 'be' || (link === 'and' && sharesProfile)) {
      if (piece.length > 0) pieces.push([]);
    } else if (
      !(
        (piece.length === 0 && (determiner || link || word.key === 'of') && word.key.length > 1) ||
        (isTimes(word) && next && isCount(next)) ||
        (profile === 'filler' && !next)
      )
    ) {
      piece.push(word);
    }
  }
  return pieces.filter((piece) => piece.length > 0);
}

/** Where an entry ends: past its profile, through any remarks, and short of its orders or the next entry. */
export function entryEnd(words: Word[], start: number, profileEnd: number, ceiling: number): number {
  let depth = 0;
  for (let at = start; at < profileEnd; at++) depth += nesting(words[at] as Word);
  const isBracketed = depth > 0;
  const isListed = ceiling < words.length;
  let end = profileEnd;
  for (let at = profileEnd; at < ceiling; at++) {
    const word = words[at] as Word;
    depth += nesting(word);
    if (isBracketed && depth <= 0) return at + 1;
    if (isOrderVerb(word) || word.lexeme.auxiliary === 'must' || word.lexeme.auxiliary === 'be')
      return isBracketed ? at : end;
    if (depth > 0) continue;
    if (
      word.key === '.' ||
      word.key === ':' ||
      word.key === ';' ||
      (isListed && (word.key === ',' || word.key === 'and'))
    )
      return at;
    if (word.key === '|' || word.key === '-') {
      const isPlace = words[at + 1]?.lexeme.preposition !== undefined && words[at + 1]?.lexeme.preposition !== 'with';
      if (!isPlace && !words.slice(at, ceiling).some(isOrderVerb)) continue;
      return at;
    }
    if (
      word.lexeme.weapon &&
      (word.key.length > 1 || words[at - 1]?.lexeme.determiner === undefined) &&
      !words[at - 1]?.lexeme.preposition
    )
      end = at + 1;
    else if (at === end && (namesTroops(word) || word.unknown || word.key === ')')) end = at + 1;
  }
  return ceiling;
}

function nesting({ key }: Word): number {
  return key === '(' ? 1 : key === ')' ? -1 : 0;
}
