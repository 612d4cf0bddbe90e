/** Notes the words in a passage's orders that are banned or vague, wherever in a clause they stand. */
import type { Clause, Passage, Sentence, Word } from '../../syntax/ast.ts';
import { type Span, spanOf } from '../../syntax/span.ts';
import { deedOf } from './deeds.ts';
import type { Army, Instruction } from './model.ts';
import { isLinked, isNoun } from './phrases.ts';

const BANNED = new Set(['charge', 'countercharge', 'stand', 'evade']);
const ACTING = new Set<string | undefined>(['use', 'act', 'exercise', 'react']);

/** Whether a sentence gives orders, and whether any in its passage does. */
interface Setting {
  isOrder: boolean;
  isAmongOrders: boolean;
}

/** `ordering` are the passage's sentences that give orders, or may. */
export function noteWording(passage: Passage, ordering: Set<Sentence>, instructions: Instruction[], army: Army): void {
  const ordered = new Set(instructions.map(({ verb, mood }) => (mood === 'never' ? null : verb?.start)));
  for (const sentence of passage.sentences) {
    const setting = { isOrder: ordering.has(sentence), isAmongOrders: ordering.size > 0 };
    for (const clause of sentence.clauses) noteBannedWords(clause, setting, ordered, army);
    noteVagueness(sentence, setting, army);
  }
}

/** `ordered` holds the offsets of the verbs that give orders. */
function noteBannedWords(clause: Clause, setting: Setting, ordered: Set<unknown>, { bannedWords }: Army): void {
  for (const [at, word] of clause.words.entries()) {
    const { start, end, lexeme } = word;
    const lemma = lexeme.verb ?? lexeme.deed ?? '';
    if (
      BANNED.has(lemma) &&
      start < end &&
      isAboutTroops(clause, setting) &&
      isBattleSense(word, at, clause, setting.isOrder)
    )
      bannedWords.push({ start, end, lemma, isOrdered: ordered.has(start) });
  }
}

/** Vague clauses in a row make one span. */
function noteVagueness({ clauses }: Sentence, setting: Setting, { vague }: Army): void {
  let open: Span | null = null;
  let isInstructing = false;
  for (const clause of clauses) {
    isInstructing ||= isInstruction(clause, setting);
    const word = isInstructing ? vagueWordIn(clause, clause === clauses[0]) : undefined;
    if (!word) open = isLinked(clause, 'semicolon', 'then') ? null : open;
    else if (open) open.end = word.end;
    else {
      open = spanOf(clause.opener ? clause : word);
      vague.push(open);
    }
  }
}

function isAboutTroops(clause: Clause, { isOrder, isAmongOrders }: Setting): boolean {
  if (isOrder || isWriters(clause)) return isOrder;
  return isAmongOrders || clause.subjects.some(({ words }) => words.some(({ named }) => named && named !== 'label'));
}

function isInstruction(clause: Clause, setting: Setting): boolean {
  const { subjects, auxiliaries, verb } = clause;
  if (setting.isOrder || (setting.isAmongOrders && (subjects.length === 0 || isLinked(clause, 'then')))) return true;
  // "The Hoplites use their initiative"
  if (verb && verb.lexeme.form !== 'ed' && ACTING.has(verb.lexeme.lemma) && isAboutTroops(clause, setting)) return true;
  // "Commanders may act as they see fit"
  return (
    auxiliaries.some((each) => each === 'to' || each === 'may') &&
    subjects.some(({ words }) => isNoun(words.at(-1), 'general'))
  );
}

function vagueWordIn(clause: Clause, isFirst: boolean): Word | undefined {
  const { opener, links, subjects, auxiliaries, words } = clause;
  if (opener === 'because' || (opener === 'relative' && links.length > 0)) return undefined;
  const completesOrder = !isFirst && links.length === 0 && subjects.length === 0 && auxiliaries.length > 0;
  return words.find(
    ({ lexeme: { manner }, named }) =>
      !named &&
      (manner === 'vague' || (manner === 'judging' && (completesOrder || opener !== null || deedOf(clause) !== null))),
  );
}

function isWriters({ subjects: [subject] }: Clause): boolean {
  const pronoun = subject?.words[0]?.lexeme.pronoun;
  return pronoun === 'i';
}

function isBattleSense(word: Word, at: number, clause: Clause, isOrder: boolean): boolean {
  const [before, next] = [clause.words[at - 1], clause.words[at + 1]];
  if (word.tag === 'Noun' && word.named) return false;
  if (word.quoted && !isOrder) return false;
  if (word.lexeme.verb !== 'stand') return true;
  // Troops stand, and make a stand. So do trees, chapels and figures on their bases.
  if (word.tag === 'Noun')
    return (
      next?.key !== 'of' &&
      next?.tag !== 'Noun' &&
      before?.lexeme.number === undefined &&
      (clause.verb?.lexeme.verb === 'make' || before?.key === 'last')
    );
  const isThing = clause.subjects.some(
    ({ words }) =>
      ['place', 'cover', 'wood', 'marsh', 'thing', 'orders', 'device'].includes(words.at(-1)?.lexeme.noun ?? '') &&
      !words.at(-1)?.named,
  );
  return (
    isOrder &&
    !isThing &&
    !isWriters(clause) &&
    !(clause.opener === 'relative' && clause.subjects.length === 0 && word.lexeme.form === 's')
  );
}
