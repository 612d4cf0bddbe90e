/** Finds where a roster entry starts and ends around its profile. An entry is not parsed, so it must hold no order. */
import type { Word } from './ast.ts';
import { looksLikeLabel } from './names.ts';
import {
  describesTroops,
  isCount,
  isNameWord,
  isOrderVerb,
  isPartWord,
  isSeparator,
  isStop,
  isTimes,
  isTitleWord,
  namesTroops,
  type Run,
} from './profiles.ts';

export const LONGEST_HEAD = 18;
const LONGEST_REMARK = 40;
const LONGEST_NAME = 6;
/** A number this small, beside a name, is more likely "Warband 2" than two figures. */
export const HIGHEST_NUMERAL = 5;
const SHARING = new Set(['each', 'ea', 'both', 'apiece']);
const REMARKING = new Set<string | undefined>(['with', 'by', 'of', 'as']);
const GROUND = new Set<string | undefined>([
  'side',
  'place',
  'cover',
  'wood',
  'marsh',
  'open',
  'edge',
  'table',
  'enemy',
]);

/** A word that shows a stretch to be prose, not the head of a roster line. */
export function isProse({ lexeme, key }: Word, at: number, words: Word[]): boolean {
  const [before, next] = [words[at - 1], words[at + 1]];
  if (key === 'i') return Boolean(next?.lexeme.auxiliary ?? next?.lexeme.verb);
  if (key === 'as for') return true;
  if (key.length === 1 || key === 'as' || lexeme.noun || lexeme.kind) return false;
  // "Next the Retainers", as against "Men of the Hills" and "Charles the Bold".
  if (lexeme.determiner) return before !== undefined && isLeadWord(before);
  const isTelling = (lexeme.verb === 'remark' && lexeme.form !== 'ed') || lexeme.lemma === 'bring';
  return Boolean(lexeme.pronoun ?? lexeme.auxiliary ?? lexeme.opener) || isTelling;
}

function isLeadWord(word: Word): boolean {
  const { verb, adverb, noun, link, preposition } = word.lexeme;
  if (word.mark || word.key.length === 1) return false;
  return preposition
    ? !REMARKING.has(preposition) && preposition !== 'into'
    : Boolean(verb ?? adverb ?? (noun === 'nearest' || link === 'then' || null));
}

/** "Each" or "both" in or beside a run: it describes several units. */
export function isShared(words: Word[], from: number, to: number): boolean {
  return words.slice(Math.max(0, from - 2), to + 2).some(({ key }) => SHARING.has(key));
}

/** A run that opens with a unit's number, or its label, leaves that to the head: "Warband *1* (32, Irr C...". */
export function profileStart(words: Word[], { from, to }: Run): number {
  const [before, first] = [words[from - 1], words[from]];
  if (!first || !isCount(first) || (isTimes(words[from + 1]) && isCount(words[from + 2]))) return from;
  const end = numeralsEnd(words, from);
  const rest = words.slice(end, to);
  const described = rest.findIndex(({ lexeme }) => lexeme.code ?? lexeme.weapon);
  const hasOwnCount = rest.some(
    (word, at) => isCount(word) && (described < 0 || at < described || rest[at + 1]?.lexeme.profile === 'figures'),
  );
  const isNumeral = (first.lexeme.number ?? 0) <= HIGHEST_NUMERAL && isSeparator(rest[0]) && !isTimes(before);
  const isNumbered = before !== undefined && !before.mark && (before.key === 'unit' || isNumeral || end > from + 1);
  const isRowLabel = from < 2 && (!before || before.mark) && rest[0]?.key === '|';
  return hasOwnCount || isNumbered || isRowLabel ? end : from;
}

/** The end of "1", "1-3" or "1, 2 and 3". */
function numeralsEnd(words: Word[], from: number): number {
  if (words[from + 1]?.hyphenated && isCount(words[from + 1])) return from + 2;
  for (let at = from; words[at + 2]?.lexeme.number === (words[at]?.lexeme.number ?? 0) + 1; at += 2) {
    if (words[at + 1]?.lexeme.link === 'and') return at + 3;
    if (words[at + 1]?.key !== ',' || at - from > LONGEST_HEAD) break;
  }
  return from + 1;
}

/** An entry alone in its sentence owns all that precedes its profile; one in prose, only the name just before it. */
export function entryStart(words: Word[], floor: number, run: Run, next: Run | undefined): number {
  const from = Math.max(floor, profileStart(words, run));
  // "Cataphracts. 6 Reg B EHC": a full stop may part a name from its profile.
  const isParted = from > floor && (words[from - 1]?.key === '.' || (words[from - 1]?.key === ';' && floor === 0));
  const isCutOff = isParted && (run.strength === 'like' || !isNameWord(words[run.to]) || (floor === 0 && !next));
  let opening = isCutOff ? from - 1 : from;
  while (opening > floor && from - opening < LONGEST_HEAD && !isStop(words[opening - 1] as Word)) opening--;
  opening = afterGroupName(words, opening, from, next !== undefined);
  const lead = words.slice(opening, from);
  // In "Cretans - skirmish to the wood - 12 LI", only the first column need read like a name.
  const name = isColumnEnd(lead.at(-1))
    ? lead.slice(
        0,
        lead.findIndex((word, at) => at > 0 && isColumnEnd(word)),
      )
    : lead;
  const isList = !name.some((word, at) => isProse(word, at, name) || word.lexeme.noun === 'roster');
  if (isCutOff)
    return isList &&
      !lead.some((word, at) => startsOrder(lead, at, false) || (at === lead.length - 2 && isTitleWord(word)))
      ? opening
      : from;
  const isFirst = opening === 0 || isStop(words[opening - 1] as Word) || words[opening - 1]?.key === ':';
  const isAlone = !next || words.slice(run.to, next.from).some(isStop);
  if (isList && isFirst && isAlone) return opening;
  // "I have twelve Companions": the name is still to come.
  const isCounting = !run.hasCode && !run.hasClass && words[from - 1]?.key !== '(' && isNameWord(words[run.to]);
  return isCounting ? from : nameStart(words, opening, from, isShared(words, from, run.to));
}

/** "Right wing: Gauls 24 MI; Huns 12 LC": a name after the colon shows that what came before it is not one. */
function afterGroupName(words: Word[], opening: number, from: number, isOneOfSeveral: boolean): number {
  const lead = words.slice(opening, from);
  const colon = lead.findIndex(({ key }) => key === ':');
  const before = lead[colon - 1];
  if (!before || !lead.slice(colon + 1).some(isNameWord) || lead.slice(0, colon).some(namesTroops)) return opening;
  const isGroup = isTitleWord(before) || before.lexeme.noun === 'side';
  const isPerson = before.lexeme.noun === 'general' || looksLikeLabel(before);
  return isGroup || (isOneOfSeveral && !isPerson) ? opening + colon + 1 : opening;
}

function isColumnEnd(word: Word | undefined): boolean {
  return word?.key === '-' || word?.key === '|';
}

/** Where the name begins that ends before word `end`, in running prose. */
function nameStart(words: Word[], floor: number, end: number, sharesProfile: boolean): number {
  let start = lastNameWord(words, floor, end);
  if (start < floor || !canBeInName(words, start) || isWholeArmy(words[start] as Word)) return end;
  for (let at = start - 1; at >= floor; at--) {
    const word = words[at] as Word;
    const [before, earlier] = [words[at - 1], words[at - 2]];
    const { determiner, auxiliary, link } = word.lexeme;
    const isLabel = word.key === 'a' && before?.key === 'unit';
    if (isLabel || canBeInName(words, at)) start = at;
    // "Men of the Hills", "Unit A is the Lancers", "the Red Horse and the Blue Horse (each..."
    else if (determiner) {
      const isJoined = (before?.key === 'of' && ownsOf(earlier)) || (sharesProfile && before?.lexeme.link === 'and');
      if (!isJoined && before?.lexeme.auxiliary !== 'be' && !before?.mark) break;
    } else if (word.key === 'of') {
      if (!ownsOf(before)) break;
    } else if (auxiliary === 'be') {
      if (!before || !looksLikeLabel(before)) break;
    } else if (!(sharesProfile && link === 'and') && !isApposed(words, at, end)) break;
  }
  return start;
}

function isWholeArmy({ lexeme, key }: Word): boolean {
  return lexeme.noun === 'army' || lexeme.noun === 'roster' || key === 'force' || key === 'forces';
}

/** The word before `end`, passing over brackets, marks and "are". */
function lastNameWord(words: Word[], floor: number, end: number): number {
  const open = words.slice(floor, end).findLastIndex(({ key }) => key === '(' || key === ')');
  // In "the Elephants (4 beasts, Irr C El)" the name is outside the bracket.
  let at = open > 0 && words[floor + open]?.key === '(' ? floor + open - 1 : end - 1;
  for (let isInside = false; at >= floor; at--) {
    const word = words[at] as Word;
    isInside = word.key === ')' || (isInside && words[at + 1]?.key !== '(');
    const isGlue = isSeparator(word) || word.lexeme.profile === 'filler' || word.lexeme.auxiliary === 'be';
    if (!isInside && !isGlue && !SHARING.has(word.key)) break;
  }
  return at;
}

function canBeInName(words: Word[], at: number): boolean {
  const word = words[at] as Word;
  const { link, determiner, preposition, noun } = word.lexeme;
  if (word.key.length === 1 && !word.mark && !isNameWord(words[at + 1])) return !isProse(word, at, words);
  return !(word.mark || link || determiner || (preposition && !noun) || isProse(word, at, words));
}

/** Whether "of" after this word is inside a name, unlike in "composed of" or "an army of". */
function ownsOf(word: Word | undefined): boolean {
  if (!word || word.mark || word.key === 'force' || word.key.endsWith('ed') || word.key.endsWith('ing')) return false;
  return (
    word.unknown ||
    namesTroops(word) ||
    isCount(word) ||
    ['unit', 'person', 'bodyguard', 'orders'].includes(word.lexeme.noun ?? '')
  );
}

/** The comma of "Harold, general" or "Huns, 3 units". */
function isApposed(words: Word[], at: number, end: number): boolean {
  const isRank = (word: Word): boolean =>
    describesTroops(word) || word.lexeme.noun === 'general' || word.key === 'units';
  return isSeparator(words[at]) && words[at]?.key !== ';' && words.slice(at + 1, end).every(isRank);
}

/** "12 Reg A HC *Companions*": the end of a name that follows its profile, or `from` if none does. */
export function nameAfterEnd(words: Word[], from: number): number {
  let at = from;
  while (at < from + 3 && words[at]?.key !== ';' && (isSeparator(words[at]) || words[at]?.lexeme.determiner === 'the'))
    at++;
  let end = from;
  for (const limit = Math.min(words.length, at + LONGEST_NAME); at < limit; at++) {
    const word = words[at] as Word;
    if (startsOrder(words, at, false) && !(end === from && isNameWord(words[at + 1]) && !words[at + 1]?.lexeme.kind))
      break;
    if (isNameWord(word) || (end === at && end > from && (word.lexeme.noun || word.lexeme.weapon) && !word.lexeme.verb))
      end = at + 1;
    else if (!canBeInName(words, at) && !(end > from && (word.key === 'of' || word.key === 'the'))) break;
  }
  return end;
}

/** Whether an order, or part of one, begins at `at`. With `isPlaceAnOrder`, so does "left flank" or "on the hill". */
export function startsOrder(words: Word[], at: number, isPlaceAnOrder: boolean): boolean {
  const [before, word, next] = [words[at - 1], words[at] as Word, words[at + 1]];
  const { verb, form, auxiliary, opener, manner, deed, preposition, adverb, noun, weapon } = word.lexeme;
  if (word.mark) return false;
  if (word.key === 'stand' && isCount(before) && (!next || next.mark)) return false;
  if (isOrderVerb(word)) return !(at === 0 && isNameWord(next));
  if (auxiliary === 'must' || auxiliary === 'may' || manner === 'vague' || deed || word.paces !== null || word.turns)
    return true;
  const takesObject =
    next !== undefined && next.key.length > 1 && Boolean(next.lexeme.determiner ?? next.lexeme.noun === 'enemy');
  const isVerb = verb !== undefined && verb !== 'remark' && form !== 'ed';
  if (!before || (isVerb && takesObject)) return isVerb && takesObject;
  if (word.unknown) return takesObject && before.mark;
  if (!before.mark || (describesTroops(word) && word.key !== 'at')) return auxiliary === 'be' && next?.key === 'to';
  if (opener === 'if' || opener === 'when' || opener === 'until' || noun === 'target' || noun === 'signal') return true;
  if (isVerb && !weapon && !namesTroops(word) && noun !== 'bodyguard' && noun !== 'group' && !GROUND.has(noun))
    return true;
  const isWay = (preposition && !REMARKING.has(preposition)) || adverb === 'forward' || adverb === 'back';
  return isWay
    ? isPlaceAnOrder || before.key === '|' || before.key === '-'
    : isPlaceAnOrder && GROUND.has(noun) && !isPartWord(word);
}

/** Where an entry ends: past its profile, through any remarks, and short of its orders or of `ceiling`. */
export function entryEnd(
  words: Word[],
  start: number,
  profileEnd: number,
  ceiling: number,
  hasOrders: boolean,
): number {
  let depth = 0;
  for (let at = start; at < profileEnd; at++) depth += nesting(words[at] as Word);
  const isBracketed = depth > 0;
  const isInProse = ceiling < words.length || start > 0;
  for (let at = profileEnd; at < ceiling; at++) {
    const word = words[at] as Word;
    depth += nesting(word);
    if (isBracketed && depth <= 0) return at + 1;
    const isTelling =
      depth <= 0 && (word.lexeme.auxiliary ?? word.lexeme.pronoun) && !describesTroops(word) && !isPartWord(word);
    // After a whole profile, "as C" speaks of C's orders.
    const isCopied =
      depth <= 0 &&
      at > profileEnd &&
      words[at - 1]?.mark &&
      (word.lexeme.preposition === 'as' || word.lexeme.profile === 'same');
    if (isTelling || isCopied || at - profileEnd > LONGEST_REMARK || startsOrder(words, at, hasOrders && depth <= 0))
      return descriptionEnd(words, profileEnd, at);
    const isNextOfList = isInProse && ceiling < words.length && (word.key === ',' || word.key === 'and');
    if (depth <= 0 && (isStop(word) || word.key === ':' || isNextOfList)) return at;
  }
  return ceiling;
}

/** How far short of an order at `limit` the words only go on describing the troops. */
function descriptionEnd(words: Word[], from: number, limit: number): number {
  let end = from;
  let depth = 0;
  for (let at = from; at < limit; at++) {
    const word = words[at] as Word;
    depth += nesting(word);
    const isAttached = at === end && (namesTroops(word) || word.unknown || word.key === 'only');
    if (depth > 0) continue;
    if (word.key === ')' || isAttached || (word.lexeme.weapon && words[at + 1]?.lexeme.noun !== 'side')) end = at + 1;
    else if (!describesTroops(word) && !isPartWord(word)) break;
  }
  return end;
}

function nesting({ key }: Word): number {
  return key === '(' ? 1 : key === ')' ? -1 : 0;
}
