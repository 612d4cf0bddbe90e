/** What a word can be, before its position has decided. */
import type { VerbSense } from '../../grammar/vocabulary.ts';
import type { Word } from './ast.ts';

const ACTIONS = new Set<VerbSense | undefined>(['attack', 'hold', 'skirmish']);
const BANNED = new Set<VerbSense | undefined>(['charge', 'countercharge', 'stand', 'evade']);

export function isActionWord(word: Word | undefined): boolean {
  return ACTIONS.has(word?.lexeme.verb);
}

export function isBannedWord(word: Word | undefined): boolean {
  return BANNED.has(word?.lexeme.verb);
}

export function canBeNoun(word: Word | undefined): boolean {
  if (!word || word.mark || word.paces !== null) return false;
  if (word.unknown || word.named || word.turns) return true;
  const { noun, kind, assumed, bearer, state, code, number, facing, weapon, deed, profile } = word.lexeme;
  return (
    (noun ??
      kind ??
      assumed ??
      bearer ??
      state ??
      code ??
      number ??
      facing ??
      weapon ??
      deed ??
      (profile === 'grade' ? profile : undefined)) !== undefined
  );
}

/** A noun that is more often a verb: move, turn, order, signal, round. */
export function isWeakNoun({ lexeme, named, turns }: Word): boolean {
  return (
    !named && !turns && !lexeme.kind && (lexeme.noun === 'time' || lexeme.noun === 'thing' || lexeme.deed !== undefined)
  );
}

export function startsNoun(word: Word | undefined): boolean {
  if (!word) return false;
  const { determiner, pronoun, verb } = word.lexeme;
  if (determiner ?? pronoun) return true;
  return canBeNoun(word) && !(verb && isWeakNoun(word));
}

/** Can only be a verb or lead one. */
export function isSurelyVerbal(word: Word | undefined): boolean {
  if (!word) return false;
  const { verb, auxiliary, preposition, adverb, determiner } = word.lexeme;
  if (auxiliary) return !preposition && !determiner;
  return verb !== undefined && !preposition && !adverb && (!canBeNoun(word) || isWeakNoun(word));
}

/** Ends a clause, or stands at the end of the passage. */
export function isBreak(word: Word | undefined): boolean {
  return !word || word.mark;
}

/** A word for troops, by name, label or kind. */
export function isUnitWord(word: Word | undefined): boolean {
  if (!word) return false;
  const { kind, assumed, bearer, code, noun } = word.lexeme;
  return (
    word.named !== null || (kind ?? assumed ?? bearer ?? code) !== undefined || noun === 'unit' || noun === 'troops'
  );
}
