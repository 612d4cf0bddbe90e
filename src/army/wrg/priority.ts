/** Statements of priority: "in order of priority", "this overrides the above", "unless 2 says otherwise". */
import type { Clause, Word } from '../../syntax/ast.ts';
import type { Instruction, StandingOrders } from './model.ts';
import { hasAdverb, isVerb, wordsIn } from './phrases.ts';
import type { Scene } from './scene.ts';

/** Words that point to other orders on the sheet. */
const REFERRING =
  /^(?:otherwise|below|above|aforesaid|foregoing|elsewhere|provided|allowed|stated|specified|paragraphs?|para|says?|applies|apply|covered)$/;
const POSITION = /^(?:earlier|earliest|first|higher|highest|lower|lowest|top|later|latest|last)$/;
const PREVAILING = /^(?:wins?|obeyed|applies|apply|beats?|counts?)$/;

export function readPriority({ sentence: { clauses }, made, book, context: { standing } }: Scene): void {
  const words = wordsIn(clauses);
  const isOverriding = overrides(clauses, words);
  // "This overrides the above" ranks the order that it follows.
  const isOfLastOrder = made.length === 0 && isOverriding && has(words, /^(?:this|it)$/);
  const ranked = isOfLastOrder ? (book.order?.instructions ?? []) : made;
  if (ranked.length > 0) {
    const rank = rankOf(clauses, words, isOverriding);
    if (rank) for (const instruction of ranked) instruction.rank = rank;
  } else if (standing) standing.precedence = precedenceOf(clauses, words, isOverriding) ?? standing.precedence;
}

function has(words: Word[], pattern: RegExp): boolean {
  return words.some(({ key }) => pattern.test(key));
}

function isSubjectTo({ lexeme }: Word): boolean {
  return lexeme.lemma === 'subject to';
}

function overrides(clauses: Clause[], words: Word[]): boolean {
  const isInstead = (clause: Clause): boolean =>
    hasAdverb(clause, 'instead') || (clause.opener === 'regardless' && has(words, REFERRING));
  return (words.some((word) => isVerb(word, 'override')) || clauses.some(isInstead)) && !words.some(isSubjectTo);
}

/** How the sentence's own instructions rank against the others. */
function rankOf(clauses: Clause[], words: Word[], isOverriding: boolean): Instruction['rank'] {
  const [first] = words;
  if (first?.key === 'default' || words.some((word) => isSubjectTo(word) || word.key === 'by default')) return 'yields';
  if (has(words, /^exceptions?$/) && has(words, /^(?:following|below|these)$/)) return 'yields';
  if (isOverriding) return 'overrides';
  const leavesRoom = ({ lexeme }: Word): boolean =>
    lexeme.opener === 'unless' || lexeme.preposition === 'except' || lexeme.auxiliary === 'not';
  if (words.some(leavesRoom) && has(words, REFERRING)) return 'yields';
  const isException =
    first?.lexeme.preposition === 'except' || clauses[0]?.links[0] === 'but' || has(words, /^however$/);
  return isException ? 'overrides' : null;
}

/** Which end of a list of standing orders prevails, if the sentence says. */
function precedenceOf(clauses: Clause[], words: Word[], isOverriding: boolean): StandingOrders['precedence'] {
  const winner = words.find(({ key }) => POSITION.test(key));
  const isRanking =
    clauses.some((clause) => hasAdverb(clause, 'ranked') || hasAdverb(clause, 'first')) ||
    has(words, /^(?:priority|precedence)$/) ||
    (winner !== undefined && (isOverriding || has(words, PREVAILING)));
  if (!isRanking) return null;
  return winner?.key.startsWith('la') ? 'later' : 'earlier';
}
