/** Finds where a roster entry starts: at the head of its line in a list, or at its name in prose. */
import type { Word } from '../ast.ts';
import { looksLikeLabel, looksPlural } from '../names.ts';
import {
  describesTroops,
  isCount,
  isNameWord,
  isSeparator,
  isStop,
  isTimes,
  isTitleWord,
  namesTroops,
  type Run,
} from '../profiles.ts';
import { holdsOrder, isColumnEnd, isCopula, isProse } from './signs.ts';

export const LONGEST_HEAD = 18;
/** A number this small, beside a name, is more likely "Warband 2" than two figures. */
export const HIGHEST_NUMERAL = 5;
const PAIR_REACH = 7;
const SHARING = new Set(['each', 'ea', 'both', 'apiece']);
const COMMANDING = new Set(['under', 'led', 'led by', 'commanded', 'commanded by']);
const OWNING_OF = new Set<string | undefined>(['unit', 'person', 'bodyguard', 'orders']);

/** Whether a run describes several units: "each" or "both" says so, or it follows "the Cornuti and the Batavi" uncounted. */
export function isShared(words: Word[], from: number, to: number): boolean {
  if (words.slice(Math.max(0, from - 2), to + 2).some(({ key }) => SHARING.has(key))) return true;
  if (words[from - 1]?.key !== '(' || words[from]?.lexeme.profile !== 'training' || words.slice(from, to).some(isCount))
    return false;
  const lead = words.slice(Math.max(0, from - PAIR_REACH), from - 1);
  const and = lead.findLastIndex(({ key, mark }) => key === 'and' || mark);
  const first = lead[and - 1];
  return lead[and]?.key === 'and' && lead[and + 1]?.key === 'the' && isNameWord(first) && looksPlural(first);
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
  if (isCutOff(words, floor, from, run, next)) {
    const opening = sentenceStart(words, floor, from - 1);
    const name = words.slice(opening, from - 1);
    return readsAsList(name) && !holdsOrder(name) && !name.slice(-1).some(isTitleWord) ? opening : from;
  }
  const opening = afterGroupName(words, sentenceStart(words, floor, from), from, next !== undefined);
  const isFirst = opening === 0 || isStop(words[opening - 1] as Word) || words[opening - 1]?.key === ':';
  const isAlone = !next || words.slice(run.to, next.from).some(isStop);
  if (isFirst && isAlone && readsAsList(words.slice(opening, from))) return opening;
  // "I have twelve Companions": the name is still to come.
  const isCounting = !run.hasCode && !run.hasClass && words[from - 1]?.key !== '(' && isNameWord(words[run.to]);
  return isCounting ? from : nameStart(words, opening, from, isShared(words, from, run.to));
}

/** "Cataphracts. 6 Reg B EHC": a stop may part a name from its profile, unless the profile has a name of its own. */
function isCutOff(words: Word[], floor: number, from: number, run: Run, next: Run | undefined): boolean {
  const mark = from > floor ? words[from - 1]?.key : undefined;
  if (mark !== '.' && !(mark === ';' && floor === 0)) return false;
  return run.strength === 'like' || !isNameWord(words[run.to]) || (floor === 0 && !next);
}

function sentenceStart(words: Word[], floor: number, end: number): number {
  let start = end;
  for (let isBracketed = false; start > floor && end - start < LONGEST_HEAD; start--) {
    const word = words[start - 1] as Word;
    if (word.key === '.' || (word.key === ';' && !isBracketed)) break;
    isBracketed = word.key === ')' || (isBracketed && word.key !== '(');
  }
  return start;
}

/** In "Cretans - skirmish to the wood - 12 LI", only the first column need read like a name. */
function readsAsList(lead: Word[]): boolean {
  const column = isColumnEnd(lead.at(-1)) ? lead.findIndex((word, at) => at > 0 && isColumnEnd(word)) : lead.length;
  const aside = lead.some(({ key }) => key === ')') ? lead.findIndex(({ key }) => key === '(') : -1;
  const name = lead.slice(0, aside > 0 && lead.at(-1)?.key !== '(' && lead.at(-2)?.key === ')' ? aside : column);
  return !name.some((word, at) => isProse(word, at, name) || word.lexeme.noun === 'roster');
}

/** "Right wing: Gauls 24 MI; Huns 12 LC": a name after the colon shows that what came before it is not one. */
function afterGroupName(words: Word[], opening: number, from: number, isOneOfSeveral: boolean): number {
  const lead = words.slice(opening, from);
  const commander = afterCommand(lead);
  if (commander > 0) return opening + commander;
  const colon = lead.findIndex(({ key }) => key === ':');
  const before = lead[colon - 1];
  if (!before || !lead.slice(colon + 1).some(isNameWord) || lead.slice(0, colon).some(namesTroops)) return opening;
  const isGroup = isTitleWord(before) || before.lexeme.noun === 'side';
  const isPerson = before.lexeme.noun === 'general' || looksLikeLabel(before);
  return isGroup || (isOneOfSeveral && !isPerson) ? opening + colon + 1 : opening;
}

/** "Right wing, under Alexander (general, HC)" lists Alexander. Answers where his name starts, or 0. */
function afterCommand(lead: Word[]): number {
  const under = lead.findIndex(({ key }) => COMMANDING.has(key));
  const command = lead.slice(0, Math.max(0, under));
  const isCommand = command.some(({ lexeme }) => lexeme.noun === 'group' || lexeme.noun === 'side');
  if (!isCommand || command.some(namesTroops)) return 0;
  return lead[under + 1]?.key === 'by' ? under + 2 : under + 1;
}

/** Where the name begins that comes before word `profile`, in running prose. */
function nameStart(words: Word[], floor: number, profile: number, sharesProfile: boolean): number {
  const end = beforeAside(words, floor, profile);
  let start = lastNameWord(words, floor, end);
  if (start < floor || !canBeInName(words, start) || isWholeArmy(words[start] as Word)) return profile;
  for (let at = start - 1; at >= floor; at--) {
    if (canBeInName(words, at) || (words[at]?.key === 'a' && words[at - 1]?.key === 'unit')) start = at;
    else if (!joinsName(words, at, sharesProfile) && !isApposed(words, at, end)) break;
  }
  return start;
}

/** The comma of "the Elephants, of which I have four (Irr B El)", or `end` if there is no such aside. */
function beforeAside(words: Word[], floor: number, end: number): number {
  const lead = words.slice(floor, end);
  const isRelative = (word: Word | undefined): boolean => word?.lexeme.opener === 'relative';
  const comma = lead.findLastIndex(
    ({ key }, at) => key === ',' && (isRelative(lead[at + 1]) || isRelative(lead[at + 2])),
  );
  const isNameless = !lead
    .slice(comma)
    .some(
      (word, at, aside) =>
        (isNameWord(word) && (looksPlural(word) || namesTroops(word) || aside[at - 1]?.key === 'the')) ||
        word.lexeme.noun === 'general',
    );
  return comma > 0 && isNameless ? floor + comma : end;
}

/** The small words of "Men of the Hills", "Unit A is the Lancers" and "the Red Horse and the Blue Horse (each...". */
function joinsName(words: Word[], at: number, sharesProfile: boolean): boolean {
  const [before, word] = [words[at - 1], words[at] as Word];
  if (!before) return false;
  if (word.lexeme.determiner)
    return before.mark || (!before.lexeme.determiner && joinsName(words, at - 1, sharesProfile));
  if (word.key === 'of') return ownsOf(before);
  if (word.lexeme.auxiliary === 'be') return looksLikeLabel(before);
  // "Spartiates, Tegeans and Corinthians are all..."
  const isListing = word.key === ',' && isNameWord(before) && looksPlural(before) && isListAhead(words, at);
  return sharesProfile && (word.lexeme.link === 'and' || isListing);
}

function isListAhead(words: Word[], comma: number): boolean {
  const ahead = words.slice(comma, comma + LONGEST_HEAD);
  return ahead.find((word) => word.key !== ',' && word.key !== 'the' && !isNameWord(word))?.lexeme.link === 'and';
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
    const isGlue = isSeparator(word) || word.lexeme.profile === 'filler' || isCopula(word);
    if (!isInside && !isGlue && !SHARING.has(word.key)) break;
  }
  return at;
}

export function canBeInName(words: Word[], at: number): boolean {
  const word = words[at] as Word;
  const { link, determiner, preposition, noun } = word.lexeme;
  if (word.key.length === 1 && !word.mark && !isNameWord(words[at + 1])) return !isProse(word, at, words);
  return !(word.mark || link || determiner || (preposition && !noun) || isProse(word, at, words));
}

/** Whether "of" after this word is inside a name, unlike in "composed of" or "an army of". */
function ownsOf(word: Word): boolean {
  if (word.mark || word.key === 'force' || word.key.endsWith('ed') || word.key.endsWith('ing')) return false;
  return word.unknown || namesTroops(word) || isCount(word) || OWNING_OF.has(word.lexeme.noun);
}

/** The comma of "Harold, general" or "Huns, 3 units". */
function isApposed(words: Word[], at: number, end: number): boolean {
  const isRank = (word: Word): boolean =>
    describesTroops(word) || word.lexeme.noun === 'general' || word.key === 'units';
  return isSeparator(words[at]) && words[at]?.key !== ';' && words.slice(at + 1, end).every(isRank);
}
