/** Finds the runs of words that describe troops: "12 Reg A HC, L, Sh". Each marks a roster entry. */
import type { Word } from './ast.ts';

/** Words `from` up to `to` of a passage. */
export interface Run {
  from: number;
  to: number;
  /** `full` is a unit wherever it stands; `bare` only beside a name in a list; `like` refers to another entry. */
  strength: 'full' | 'bare' | 'like';
}

const SEPARATORS = new Set([',', '/', '&', '+', '(', ')', '|', '-', ':', ';', '=', '>', '@']);
const ORDER_VERBS = new Set(
  `attack hold skirmish charge countercharge evade support assault fight shoot pursue followUp move enter withdraw stay hide
  follow conform avoid rally receive stand marker`.split(/\s+/),
);

export function isCount({ lexeme }: Word): boolean {
  return lexeme.number !== undefined && !lexeme.ordinal;
}

export function isSeparator(word: Word): boolean {
  return word.mark && SEPARATORS.has(word.key);
}

export function namesTroops({ lexeme }: Word): boolean {
  return Boolean(lexeme.kind ?? lexeme.assumed) || lexeme.noun === 'troops';
}

/** A word that can only be giving an order. */
export function isOrderVerb({ lexeme }: Word): boolean {
  const isAlsoNoun = lexeme.noun !== undefined && lexeme.noun !== 'time';
  return ORDER_VERBS.has(lexeme.verb ?? '') && lexeme.form !== 'ed' && !isAlsoNoun && !lexeme.weapon && !lexeme.profile;
}

export function findRuns(words: Word[]): Run[] {
  const runs: Run[] = [];
  for (let from = 0; from < words.length; from++) {
    const word = words[from] as Word;
    const { code, profile, preposition } = word.lexeme;
    const isLike = profile === 'same' || preposition === 'as';
    if (!(code || profile === 'training' || (profile === 'grade' && words[from - 1]?.key !== 'of') || isCount(word) || isLike)) continue;
    const to = runEnd(words, from);
    const strength =
      strengthOf(words.slice(from, to), words[from - 1], words[to]) ?? (isLike && from > 0 ? 'like' : null);
    if (strength) {
      const before = runs.at(-1);
      if (before && isOneProfile(words, before, { from, to, strength }))
        Object.assign(before, { to, strength: 'full' });
      else runs.push({ from, to, strength });
    }
    from = to - 1;
  }
  return runs;
}

function runEnd(words: Word[], from: number): number {
  let end = from + 1;
  let isDescribed = false;
  let hasCode = false;
  for (let at = from; at < words.length; at++) {
    const word = words[at] as Word;
    const { code, profile, weapon, kind } = word.lexeme;
    const before = words[at - 1];
    const isClass =
      /^[a-e]$/.test(word.key) && (before?.lexeme.profile === 'training' || !hasCode || before?.key === '|');
    if (isSeparator(word) || profile === 'filler' || word.key === 'w /') {
      if (hasCode && ((word.key === ';' && !words[at + 1]?.lexeme.weapon) || word.key === ':')) break;
      continue;
    }
    // A count with a name after it starts the next entry of a list.
    if (at > from && isCount(word) && isDescribed && isNameWord(words[at + 1])) break;
    const isKind = kind !== undefined && isDescribed && !hasCode;
    if (
      !(code || profile || isClass || isCount(word) || isKind || (weapon && !isNameWord(words[at + 1], true))) &&
      at > from
    )
      break;
    isDescribed ||= code !== undefined || profile === 'training' || profile === 'grade';
    hasCode ||= code !== undefined;
    end = at + 1;
  }
  return end;
}

/** With `strictly`, only a word that makes the one before it part of a name: "Sword *Brothers*", "L *flank*". */
function isNameWord(word: Word | undefined, strictly = false): boolean {
  if (!word || word.mark || word.lexeme.profile || word.lexeme.weapon || word.lexeme.code) return false;
  return strictly ? word.lexeme.noun === 'side' : word.unknown || namesTroops(word) || word.lexeme.noun === 'unit';
}

function strengthOf(run: Word[], before: Word | undefined, after: Word | undefined): Run['strength'] | null {
  const has = (test: (word: Word) => unknown): boolean => run.some(test);
  const code = has(({ lexeme }) => lexeme.code);
  const training = has(({ lexeme }) => lexeme.profile === 'training');
  const grade = has(({ lexeme }) => lexeme.profile === 'grade');
  const count = has(isCount) && before?.lexeme.noun !== 'unit';
  const weapon = has(({ lexeme, key }) => lexeme.weapon && (key.length > 1 || code || training));
  const figures = has(({ lexeme }) => lexeme.profile === 'figures');
  const isGraded = run.some(
    ({ lexeme }, at) => lexeme.profile === 'training' && /^[a-e]$/.test(run[at + 1]?.key ?? ''),
  );
  if (code ? training || grade || weapon : (isGraded || (grade && count)) && (count || weapon || has(namesTroops)))
    return 'full';
  if (code && count && (figures || run[run.findIndex(({ lexeme }) => lexeme.code) - 1]?.lexeme.number)) return 'full';
  if (training && count && weapon) return 'full';
  if (has(({ lexeme }) => lexeme.profile === 'same')) return 'like';
  const isBeforeTroops = after !== undefined && isNameWord(after);
  const isAfterName = before !== undefined && (isSeparator(before) || isNameWord(before));
  return code || isGraded || (count && (weapon || figures || isBeforeTroops || isAfterName)) ? 'bare' : null;
}

/** "24 Reg B legionaries, HI, HTW" is one profile with the name in the middle of it. */
function isOneProfile(words: Word[], first: Run, second: Run): boolean {
  const between = words.slice(first.to, second.from);
  const has = (run: Run, test: (word: Word) => unknown): boolean => words.slice(run.from, run.to).some(test);
  const isClass = ({ lexeme }: Word): boolean => lexeme.profile === 'training' || lexeme.profile === 'grade';
  const isCode = ({ lexeme }: Word): boolean => lexeme.code !== undefined;
  if (
    between.length > 7 ||
    between.some((word) => word.key === '.' || word.key === ';' || word.key === 'and' || isOrderVerb(word))
  )
    return false;
  return has(first, isClass)
    ? !has(first, isCode) && has(second, isCode) && !has(second, isClass)
    : has(first, isCode) && has(second, isClass) && !has(second, isCode);
}
