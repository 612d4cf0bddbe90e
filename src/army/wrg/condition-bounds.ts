/** Where a condition begins and ends, and which order it hangs on. */
import type { Opener } from '../../../grammar/vocabulary.ts';
import type { Clause } from '../../syntax/ast.ts';
import { bareClause } from '../../syntax/roles.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { CONDITIONS, describesEnemy, isOrderLike } from './clause-roles.ts';
import { isLinked, isNoun, isVerb, isVerbless, pronounOf, wordsIn } from './phrases.ts';
import { speaksOfSignal } from './signals.ts';

export interface Condition {
  opener: Opener;
  clauses: [Clause, ...Clause[]];
  /** It follows its order, so that "they" in it may be the order's object. */
  isTrailing: boolean;
}

/** In clauses. */
const LONGEST_CONDITION = 16;

/** A condition with no opener waits for its moment ("on the signal"), unless it names an enemy or a blow. */
export function openerOf({ opener, verb, auxiliaries, words, phrases }: Clause): Opener {
  if (opener) return CONDITIONS.has(opener) ? opener : 'if';
  const isBlow = verb?.lexeme.form === 'ed' && auxiliaries.length === 0;
  return isBlow || phrases[0]?.relation === 'against' || (!verb && words.some(describesEnemy)) ? 'if' : 'when';
}

/** "Wait for the Gauls to cross" is "wait until the Gauls cross". */
export function awaitedBy({ verb, phrases, objects }: Clause, next: Clause | undefined): Clause | null {
  const lemma = verb?.lexeme.lemma;
  if (lemma !== 'wait' && lemma !== 'await') return null;
  const subjects =
    lemma === 'await' ? objects : (phrases.findLast(({ preposition }) => preposition.key === 'for')?.nouns ?? []);
  const words = subjects.flatMap(wordsOf);
  if (!subjects[0] || speaksOfSignal(words) || words.some((word) => isNoun(word, 'time'))) return null;
  const { start } = subjects[0];
  if (next?.verb && next.links.length === 0 && next.auxiliaries[0] === 'to')
    return { ...next, start, subjects, auxiliaries: [], words: [...words, ...next.words] };
  return { ...bareClause(words, subjects[0]), opener: 'until', subjects };
}

export function continuesCondition(clause: Clause | undefined, { clauses }: Condition, isAttached: boolean): boolean {
  if (!clause || clauses.length > LONGEST_CONDITION) return false;
  const { opener, links, verb, auxiliaries, subjects } = clause;
  if (opener) return opener === 'relative' && !isOrderLike(clause);
  const isAction = isActionWord(verb ?? undefined);
  if (links.length === 0) {
    // "When the King has his horn | blown", "if they start | to cross"
    const isState =
      !verb ||
      verb.lexeme.form === 'ed' ||
      (verb.lexeme.form === 'ing' && !isAction) ||
      (isVerb(verb, 'signal') && !pronounOf(subjects[0])) ||
      (isVerb(verb, 'remark') && subjects.length === 0);
    const isComplement = auxiliaries.join() === 'to' && !isAction && !clauses.every(isVerbless);
    return (isState && !auxiliaries.includes('must')) || isComplement;
  }
  if (links[0] === 'open') return !isAction && speaksOfSignal(wordsIn(clauses));
  if (!links.every((link) => link === 'and' || link === 'or' || link === 'but' || link === 'comma')) return false;
  // "...except when he recoils, routs or pursues"
  const form = clauses[0].verb?.lexeme.form;
  if (
    isAttached &&
    verb &&
    form !== 'plain' &&
    verb.lexeme.form === form &&
    subjects.length + auxiliaries.length === 0 &&
    !isAction
  )
    return true;
  if (links.join() === 'comma')
    return (
      isVerbless(clause) && clause.words.every((word) => (describesEnemy(word) && !word.named) || word.tag === 'Link')
    );
  if (!isAttached) return !isLinked(clause, 'comma') || isLinked(clause, 'or');
  return verb ? isLinked(clause, 'or') || verb.lexeme.form === 'ed' : subjects.length === 0 || auxiliaries.length > 0;
}

/** A condition belongs to the step before it, unless it is set off from that and leads into the next. */
export function trails({ opener, clauses: [first] }: Condition, next: Clause | undefined): boolean {
  const isLoose = first.links.every((link) => ['comma', 'but', 'open', 'close', 'dash'].includes(link));
  if (!isLoose)
    return (
      !isLinked(first, 'semicolon') && (!next || (isLinked(next, 'semicolon', 'cell') && !isLinked(first, 'cell')))
    );
  if (
    !next ||
    (next.links.length === 0 &&
      next.words[0]?.lexeme.auxiliary === 'not' &&
      first.links.length === 0 &&
      next.words[0].key.includes(' ')) ||
    opener === 'until' ||
    opener === 'unless' ||
    isLinked(next, 'cell') ||
    next.words[0]?.key.startsWith('in which')
  )
    return true;
  if (first.words[0]?.key.startsWith('only') && next.links.length > 0) return true;
  const leadsInto =
    !next.opener &&
    next.verb?.lexeme.form !== 'ing' &&
    next.links.every((link) => ['comma', 'colon', 'dash', 'then'].includes(link));
  const isSetOff = first.links.length > 0 && first.links[0] !== 'open';
  return !(leadsInto && (isSetOff || (next.links.length === 0 && next.auxiliaries[0] !== 'to')));
}
