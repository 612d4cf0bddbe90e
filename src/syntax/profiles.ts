/** Finds the runs of words that describe troops: "12 Reg A HC, L, Sh". Each may mark a roster entry. */
import { PARTS_OF_A_UNIT } from '../../grammar/troops.ts';
import type { Word } from './ast.ts';
import { phrasesOf } from './lexicon.ts';

/** Words `from` up to `to` of a passage, and what they say of the troops. */
export interface Run {
  from: number;
  to: number;
  /** `full` is a unit wherever it stands; `slight` only beside a name in a list; `like` refers to another entry. */
  strength: 'full' | 'slight' | 'like';
  hasCode: boolean;
  /** Training or a morale class. */
  hasClass: boolean;
  hasCount: boolean;
  hasWeapon: boolean;
  /** A word such as "figures", which makes the count one of troops. */
  hasFigures: boolean;
}

const SEPARATORS = new Set(',/&+()|-:;=<>@');
const ORDER_VERBS = new Set<string | undefined>(
  phrasesOf(`attack, hold, skirmish, charge, countercharge, evade, support, assault, fight, shoot, pursue, followUp, move,
    enter, withdraw, stay, hide, follow, conform, avoid, rally, receive, stand, marker`),
);
const TITLE_NOUNS = new Set<string | undefined>(['roster', 'army', 'group', 'orders', 'standing', 'signal', 'target']);
const PARTS = new Set(phrasesOf(PARTS_OF_A_UNIT));
const LONGEST_NAME_INSIDE = 7;

export function isCount(word: Word | undefined): boolean {
  return word?.lexeme.number !== undefined && !word.lexeme.ordinal;
}

/** The four of "Four-horse Chariots". */
export function isNumberInName(words: Word[], at: number): boolean {
  return isCount(words[at]) && words[at + 1]?.hyphenated === true && isNameWord(words[at + 1]);
}

export function isTimes(word: Word | undefined): boolean {
  return word?.key === 'x' || word?.key === '×';
}

export function isSeparator(word: Word | undefined): boolean {
  return word?.mark === true && SEPARATORS.has(word.key);
}

export function isStop({ key }: Word): boolean {
  return key === '.' || key === ';';
}

export function isClassLetter(word: Word | undefined): boolean {
  return word?.key.length === 1 && word.key >= 'a' && word.key <= 'e';
}

function isClass({ lexeme }: Word): boolean {
  return lexeme.profile === 'training' || lexeme.profile === 'grade';
}

export function namesTroops({ lexeme }: Word): boolean {
  return Boolean(lexeme.kind ?? lexeme.assumed) || lexeme.noun === 'troops';
}

/** "Half", "rear rank": some of a mixed unit. */
export function isPartWord({ key }: Word): boolean {
  return PARTS.has(key);
}

/** A word that heads a list or a section. */
export function isTitleWord({ lexeme, key }: Word): boolean {
  return TITLE_NOUNS.has(lexeme.noun) || key === 'troops' || key === 'units' || key === 'forces';
}

/** A word that is most likely part of a unit's name. */
export function isNameWord(word: Word | undefined): boolean {
  if (!word || word.mark || word.lexeme.profile || word.lexeme.weapon || word.lexeme.code) return false;
  return (word.unknown && word.key.length > 1) || namesTroops(word) || word.lexeme.noun === 'unit';
}

/** A word or mark that a profile could hold. */
export function describesTroops(word: Word): boolean {
  const { code, profile, weapon } = word.lexeme;
  return (
    word.mark || (code ?? profile ?? weapon) !== undefined || isCount(word) || isClassLetter(word) || word.key === 'w /'
  );
}

/** A word that can only be giving an order. */
export function isOrderVerb({ lexeme }: Word): boolean {
  if (!lexeme.verb) return false;
  const isAlsoNoun = (lexeme.noun !== undefined && lexeme.noun !== 'time') || (lexeme.assumed && lexeme.plural);
  return ORDER_VERBS.has(lexeme.verb) && lexeme.form !== 'ed' && !isAlsoNoun && !lexeme.weapon && !lexeme.profile;
}

/** A run that says nothing, for an entry that is known by its place alone. */
export function emptyRun(from: number, to: number, strength: Run['strength']): Run {
  return { from, to, strength, hasCode: false, hasClass: false, hasCount: false, hasWeapon: false, hasFigures: false };
}

export function findRuns(words: Word[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < words.length; at++) {
    if (!opensRun(words, at)) continue;
    const run = readRun(words, at);
    const strength = strengthOf(run, words);
    at = run.to - 1;
    if (!strength) continue;
    run.strength = strength;
    const before = runs.at(-1);
    if (before && isOneProfile(words, before, run))
      Object.assign(before, { to: run.to, strength: 'full', hasCode: true, hasClass: true });
    else runs.push(run);
  }
  return runs;
}

function opensRun(words: Word[], at: number): boolean {
  const word = words[at] as Word;
  const { code, profile, preposition, kind } = word.lexeme;
  if (code || isCount(word)) return !isNumberInName(words, at);
  // "Picts (B; 32 LMI)"
  if (isClassLetter(word) && words[at - 1]?.key === '(')
    return isSeparator(words[at + 1]) && words[at + 1]?.key !== ')' && isCount(words[at + 2]);
  if (at > 0 && (profile === 'same' || preposition === 'as')) return true;
  // "Chariots of Ra", "Ra Chariots" and "Irregular Horse" are names.
  if (profile === 'grade' && isNameWord(words[at + 1]) && word.key.length === 2) return false;
  if (isClass(word))
    return (
      words[at - 1]?.key !== 'of' && !(isNameWord(words[at + 1]) && word.key.length > 3 && !isSeparator(words[at - 1]))
    );
  return kind !== undefined && at > 1 && isSeparator(words[at - 1]) && isNameWord(words[at - 2]);
}

function readRun(words: Word[], from: number): Run {
  const run = emptyRun(from, from + 1, 'slight');
  for (let at = from; at < words.length; at++) {
    const word = words[at] as Word;
    const { code, profile, weapon } = word.lexeme;
    if (word.mark ? !bridges(run, words, at) : at > from && !belongs(run, words, at)) break;
    if (word.mark || ((profile === 'filler' || word.key === 'w /') && !words[at - 1]?.lexeme.number)) continue;
    if (profile === 'filler' && word.key.length > 1 && !words[at + 1]?.mark && words[at + 1]) continue;
    const isMorale = isClassLetter(word) && words[at - 1]?.lexeme.profile === 'training';
    run.hasWeapon ||= weapon !== undefined && !isMorale && (word.key.length > 1 || run.hasCode || run.hasClass);
    run.hasCode ||= code !== undefined;
    run.hasClass ||= isClass(word);
    run.hasCount ||=
      isCount(word) && !(at === from && words[at - 1]?.lexeme.noun === 'unit' && !words[at + 1]?.lexeme.code);
    run.hasFigures ||= profile === 'figures' && (word.key !== 'f' || isCount(words[at - 1]));
    run.to = at + 1;
  }
  return run;
}

/** Whether a run goes on past a mark. After its code, a stop or colon ends it unless what it lacks follows. */
function bridges({ hasCode, hasClass, hasCount }: Run, words: Word[], at: number): boolean {
  const { key } = words[at] as Word;
  const [next, after] = [words[at + 1], words[at + 2]];
  const isArms =
    next?.lexeme.weapon !== undefined &&
    !(next.lexeme.bearer && next.lexeme.plural) &&
    (!after || (describesTroops(after) && !isCount(after)));
  if (hasCode && next?.lexeme.profile === 'same' && '-|:'.includes(key)) return false;
  if (key === '.') return hasCode && isArms && next.key.length > 1;
  if (!hasCode || (key !== ';' && key !== ':')) return SEPARATORS.has(key);
  return (
    isArms ||
    (next !== undefined &&
      (((isClass(next) || (isClassLetter(next) && after?.key === ';')) && !hasClass) ||
        (isCount(next) && !hasCount && !after)))
  );
}

function belongs({ hasCode, hasClass }: Run, words: Word[], at: number): boolean {
  const [before, word, next] = [words[at - 1] as Word, words[at] as Word, words[at + 1]];
  const { code, profile, weapon, kind } = word.lexeme;
  // A count with a name after it starts the next entry of a list.
  if (isCount(word)) return !((hasCode || hasClass) && isNameWord(isTimes(next) ? words[at + 2] : next));
  if (code || profile || word.key === 'w /' || (word.key === 'them' && before.key === 'of')) return true;
  if (weapon && opensNextEntry(words, at)) return false;
  // "L flank" is no lance.
  if (weapon) return next?.lexeme.noun !== 'side' || next.lexeme.weapon !== undefined;
  if (isClassLetter(word))
    return !hasCode || before.lexeme.profile === 'training' || (before.mark && (next?.mark ?? true));
  return kind !== undefined && hasClass && !hasCode;
}

/** "...JLS), Falx men (18 LMI": between one bracket and the next profile, a weapon is part of a name. */
function opensNextEntry(words: Word[], at: number): boolean {
  if (!words.slice(Math.max(0, at - 3), at).some(({ key }) => key === ')')) return false;
  const ahead = words.slice(at, at + LONGEST_NAME_INSIDE);
  const open = ahead.findIndex(({ mark, key }) => mark || key === 'and');
  const first = ahead[open + 1];
  return (
    ahead[open]?.key === '(' && first !== undefined && (isCount(first) || isClass(first) || Boolean(first.lexeme.code))
  );
}

function strengthOf(run: Run, words: Word[]): Run['strength'] | null {
  const { from, to, hasCode, hasClass, hasCount, hasWeapon, hasFigures } = run;
  const first = words[from] as Word;
  // "Hi D," greets a friend.
  if (from === 0 && first.key === 'hi' && !hasClass && to < 3) return null;
  if (to === from + 1 && isCount(first)) return hasCount && isBesideName(words, run) ? 'slight' : null;
  const own = words.slice(from, to);
  const isGraded = own.some((word, at) => word.lexeme.profile === 'training' && isClassLetter(own[at + 1]));
  const isCodeCounted = own.some((word, at) => word.lexeme.code && isCount(own[at - 1]));
  if (hasCode && (hasClass || hasWeapon || (hasCount && (hasFigures || isCodeCounted)))) return 'full';
  if (isGraded && (hasCount || hasWeapon || own.some(namesTroops))) return 'full';
  if (hasClass && hasWeapon && (hasCount || own.some(({ lexeme }) => lexeme.profile === 'grade'))) return 'full';
  if (hasClass && hasCount && (hasFigures || own.some(namesTroops))) return 'full';
  if (own.some(({ lexeme }) => lexeme.profile === 'same')) return 'like';
  if (first.lexeme.preposition === 'as') return 'like';
  if (hasCode || isGraded || first.lexeme.kind || (hasClass && hasWeapon)) return 'slight';
  return hasCount && (hasWeapon || hasFigures || isBesideName(words, run)) ? 'slight' : null;
}

function isBesideName(words: Word[], { from, to }: Run): boolean {
  return isNameWord(words[to]) || isNameWord(words[from - 1]) || isSeparator(words[from - 1]);
}

/** "24 Reg B legionaries, HI, HTW" is one profile with the name in the middle of it. */
function isOneProfile(words: Word[], first: Run, second: Run): boolean {
  const complement =
    first.hasClass !== first.hasCode && first.hasClass === second.hasCode && first.hasCode === second.hasClass;
  if (!complement || second.from - first.to > LONGEST_NAME_INSIDE) return false;
  // "Li Guang's Horse, Reg B" and "El Cid" only look like codes.
  if (first.to === first.from + 1 && first.hasCode && words[first.to]?.unknown) return false;
  return !words.slice(first.to, second.from).some((word) => isStop(word) || word.key === 'and' || isOrderVerb(word));
}
