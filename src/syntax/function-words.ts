/** Tags the small words, many of which can be several things: to, that, as, should, no, but, all, up. */
import type { Lexeme } from '../../grammar/vocabulary.ts';
import type { Tag, Word } from './ast.ts';
import {
  canBeNoun,
  isActionWord,
  isBannedWord,
  isBreak,
  isSurelyVerbal,
  isUnitWord,
  isWeakNoun,
  startsNoun,
} from './word-classes.ts';

/** Where the tagger is, and what it has seen of the clause so far. */
export interface Position {
  words: Word[];
  index: number;
  /** The word before, passing over adverbs that change nothing. */
  before: Word | undefined;
  next: Word | undefined;
  hasVerb: boolean;
  hasSubject: boolean;
  /** After a preposition, and before any verb. */
  inPhrase: boolean;
  /** Of the noun that is being read. */
  determiner: Lexeme['determiner'];
}

const LOOK_AHEAD = 10;

/** Null leaves the word to be a noun or a verb. */
export function tagFunctionWord(word: Word, at: Position): Tag | null {
  const { lexeme } = word;
  const { before, next } = at;
  const isNumbered =
    (before?.lexeme.noun === 'signal' || before?.key === 'unit') &&
    before.tag === 'Noun' &&
    word.key.length === 1 &&
    !word.mark;
  if (isNumbered || (word.named === 'label' && isLabel(word, at))) return 'Noun';
  if (word.key === 'i') return 'Pronoun';
  if (lexeme.manner === 'idiom' || (lexeme.manner !== undefined && !lexeme.verb && before?.tag !== 'Determiner'))
    return 'Adverb';
  const isAfterDeterminer = before?.tag === 'Determiner';
  if (isAfterDeterminer && !word.mark && (canBeNoun(word) || lexeme.verb || (lexeme.adverb && canBeNoun(next))))
    return 'Noun';
  if (word.key === 'next' && (!before || before.tag === 'Stop') && (next?.key === ',' || isSurelyVerbal(next)))
    return 'Link';
  if (word.key === 'nor' && next?.lexeme.auxiliary) return 'Auxiliary';
  if (lexeme.opener && isOpener(word, at)) return 'Opener';
  if (
    lexeme.link &&
    word.key !== 'next' &&
    !(lexeme.preposition === 'except' && isExcepting(at)) &&
    !(word.key === '>' && next?.paces)
  ) {
    const isMidClause = !word.mark && lexeme.link !== 'and' && lexeme.link !== 'or' && lexeme.link !== 'colon';
    return isMidClause &&
      !at.hasVerb &&
      (before?.tag === 'Auxiliary' || (at.hasSubject && isSurelyVerbal(next) && lexeme.link !== 'but'))
      ? 'Adverb'
      : 'Link';
  }
  if (lexeme.auxiliary && isAuxiliary(word, at)) return 'Auxiliary';
  if (lexeme.determiner ?? lexeme.pronoun) {
    const tag = tagDeterminer(word, at);
    if (tag) return tag;
  }
  if (lexeme.adverb === 'likewise' && canBeNoun(next) && !next?.named) return 'Determiner';
  if (
    lexeme.verb &&
    (before?.tag === 'Auxiliary' || !at.hasVerb) &&
    (lexeme.preposition ?? lexeme.adverb) &&
    (before?.tag === 'Auxiliary' || before?.tag === 'Pronoun')
  )
    return null;
  if (
    lexeme.preposition &&
    (startsNoun(next) || next?.paces || next?.lexeme.form === 'ing' || !(lexeme.adverb ?? lexeme.verb ?? lexeme.noun))
  ) {
    return before?.tag === 'Preposition' && lexeme.noun && canBeNoun(next) ? 'Noun' : 'Preposition';
  }
  if (
    lexeme.adverb &&
    !(lexeme.noun && (before?.tag === 'Preposition' || before?.lexeme.noun === 'enemy')) &&
    !(lexeme.verb && !at.hasVerb && startsNoun(next))
  )
    return 'Adverb';
  return lexeme.verb || lexeme.deed || canBeNoun(word) || word.mark ? null : 'Adverb';
}

/** "A" and "I" are labels unless they are plainly the article and the pronoun. */
function isLabel({ key }: Word, { before, next, words, index }: Position): boolean {
  if (before?.lexeme.noun === 'unit' || isBreak(next) || next?.hyphenated) return true;
  if (key === 'i') {
    const isOrdered = isActionWord(next?.key === 'will' || next?.key === 'to' ? words[index + 2] : next);
    return (
      before?.tag === 'Preposition' ||
      (before?.tag === 'Noun' && before.named !== null) ||
      next?.lexeme.link === 'and' ||
      next?.lexeme.form === 's' ||
      isOrdered
    );
  }
  if (key !== 'a') return true;
  if (before?.tag === 'Verb' || before?.tag === 'Preposition' || before?.tag === 'Auxiliary')
    return !canBeNoun(next) && next?.lexeme.form !== 'plain';
  return !canBeNoun(next) || isSurelyVerbal(next);
}

function isOpener({ key, lexeme }: Word, at: Position): boolean {
  const { before, next } = at;
  const opensClause = !before || before.tag === 'Link' || before.tag === 'Stop';
  switch (key) {
    case 'should':
      return (opensClause || at.hasVerb) && startsNoun(next) && !next?.lexeme.verb;
    case 'that':
      return before?.tag === 'Verb'
        ? before.lexeme.verb === 'remark'
        : (before?.tag === 'Noun' || before?.tag === 'Pronoun') && !isBreak(next);
    case 'as':
    case 'like':
      return !(key === 'like' && before?.tag === 'Auxiliary') && hasVerbAhead(at);
    case 'for':
      return before?.key === ',' && next?.lexeme.pronoun !== undefined;
    case 'before':
    case 'after':
      return hasVerbAhead(at) || hasMomentAhead(at);
    case 'the moment':
      return before?.tag !== 'Opener' && before?.tag !== 'Preposition';
    case 'once':
      return !isBreak(next) && !(before?.tag === 'Verb' && before.lexeme.verb === 'signal');
    default:
      // "Until the end" is for ever, unless it is the end of a turn.
      return lexeme.adverb !== 'forever' || next?.key === 'of';
  }
}

/** Whether a verb comes before the next break, which tells "before they cross" from "before the line". */
function hasVerbAhead({ words, index }: Position): boolean {
  for (let at = index + 1; at < index + LOOK_AHEAD; at++) {
    const word = words[at];
    if (!word || word.mark || word.lexeme.link || word.lexeme.preposition) return false;
    if (
      (isSurelyVerbal(word) || (word.lexeme.verb && words[at - 1]?.named && startsNoun(words[at + 1]))) &&
      !words[at - 1]?.lexeme.determiner
    )
      return true;
  }
  return false;
}

function hasMomentAhead({ words, index }: Position): boolean {
  return words
    .slice(index + 1, index + 4)
    .some(({ lexeme }) => ['time', 'signal', 'device'].includes(lexeme.noun ?? '') || lexeme.deed);
}

/** "anything but elephants", "but not elephants" */
function isExcepting({ before, next, words, index }: Position): boolean {
  if (before?.tag === 'Pronoun' && before.lexeme.pronoun !== 'they') return true;
  const isOpenEnded = words
    .slice(Math.max(0, index - 3), index)
    .some(({ lexeme }) => ['any', 'all', 'no', 'every'].includes(lexeme.determiner ?? ''));
  return isOpenEnded && isUnitWord(next);
}

function isAuxiliary(word: Word, at: Position): boolean {
  const { before, words } = at;
  let ahead = at.index + 1;
  while (
    ahead < at.index + 4 &&
    (words[ahead]?.lexeme.adverb || words[ahead]?.lexeme.link === 'then') &&
    !words[ahead]?.lexeme.verb
  )
    ahead++;
  const next = words[ahead];
  switch (word.lexeme.auxiliary) {
    case 'to':
      if (word.key !== 'to' || before?.tag === 'Auxiliary') return true;
      if (next?.lexeme.form !== 'plain') return next?.lexeme.auxiliary !== undefined && !next.lexeme.determiner;
      return (
        !canBeNoun(next) ||
        isWeakNoun(next) ||
        (startsNoun(words[ahead + 1]) && !next.named && next.lexeme.noun !== 'side')
      );
    case 'keep':
      return next?.lexeme.form === 'ing' || (next?.key === 'to' && isSurelyVerbal(words[ahead + 1]));
    case 'do':
      return next?.lexeme.auxiliary === 'not' || (ahead === at.index + 1 && isSurelyVerbal(next));
    case 'be':
      return word.lexeme.verb === undefined || next?.lexeme.form === 'ed';
    case 'not':
      if (!word.lexeme.determiner) return true;
      return (
        next?.lexeme.deed !== undefined ||
        isBannedWord(next) ||
        isSurelyVerbal(next) ||
        ((isBreak(next) || next?.key === 'to') && word.key === 'no')
      );
    default:
      return (
        before?.tag !== 'Determiner' &&
        (word.key !== 'need' || next?.lexeme.auxiliary === 'not' || isSurelyVerbal(next))
      );
  }
}

function tagDeterminer({ lexeme }: Word, { before, next, hasVerb, words, index }: Position): Tag | null {
  if (!lexeme.pronoun) return lexeme.adverb && !canBeNoun(next) ? null : 'Determiner';
  if (!lexeme.determiner)
    return (lexeme.verb && (before?.tag === 'Auxiliary' || before?.tag === 'Noun')) ||
      (lexeme.adverb === 'only' && !isSurelyVerbal(next))
      ? null
      : 'Pronoun';
  const isBeforeNoun =
    startsNoun(next) || (next?.lexeme.adverb !== undefined && canBeNoun(words[index + 2]) && !next.lexeme.preposition);
  const isAfterSubject =
    !hasVerb && (before?.tag === 'Noun' || before?.tag === 'Pronoun' || before?.tag === 'Auxiliary');
  // "They all attack": the quantifier adds nothing to the subject.
  if (isAfterSubject && lexeme.pronoun === 'they' && (!isBeforeNoun || next?.lexeme.verb)) return 'Adverb';
  return isBeforeNoun || (before?.tag === 'Verb' && isBannedWord(next)) ? 'Determiner' : 'Pronoun';
}
