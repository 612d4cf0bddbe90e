/** Notes the words in a passage's orders that are banned or vague, wherever in a clause they stand. */
import type { Clause, Passage, Sentence, Word } from '../../syntax/ast.ts';
import { deedOf } from './deeds.ts';
import { isNoun } from './phrases.ts';
import type { Army, Instruction } from './model.ts';

const BANNED = new Set(['charge', 'countercharge', 'stand', 'evade']);

/** `ordering` are the passage's sentences that give orders, or may. */
export function noteWording(passage: Passage, ordering: Set<Sentence>, instructions: Instruction[], army: Army): void {
  for (const sentence of passage.sentences) {
    const isOrder = ordering.has(sentence);
    let wasVague = false;
    let isForOfficers = false;
    for (const clause of sentence.clauses) {
      const isAboutTroops =
        isOrder ||
        (ordering.size > 0 && !isWriters(clause)) ||
        (!isWriters(clause) &&
          clause.subjects.some(({ words }) => words.some(({ named }) => named && named !== 'label')));
      for (const [at, word] of clause.words.entries()) {
        const lemma = word.lexeme.verb ?? word.lexeme.deed ?? '';
        if (
          !BANNED.has(lemma) ||
          word.start === word.end ||
          !isAboutTroops ||
          !isBattleSense(word, at, clause, isOrder)
        )
          continue;
        const isOrdered = instructions.some(({ verb, mood }) => verb?.start === word.start && mood !== 'never');
        army.bannedWords.push({ start: word.start, end: word.end, lemma, isOrdered });
      }
      const isInstruction =
        isOrder ||
        (ordering.size > 0 && !isWriters(clause) && clause.subjects.length === 0) ||
        (clause.auxiliaries.some((each) => each === 'to' || each === 'may') && clause.subjects.some(({ words }) => isNoun(words.at(-1), 'general')));
      // "The Hoplites use their initiative"
      isForOfficers ||= isInstruction || (isAboutTroops && /^(?:use|act|exercise|react)$/.test(clause.verb?.lexeme.lemma ?? '') && clause.verb?.lexeme.form !== 'ed');
      const vague = isForOfficers && clause.opener !== 'because' && !(clause.opener === 'relative' && clause.links.length > 0)
          ? clause.words.find(
              ({ lexeme, named }) =>
                !named &&
                (lexeme.manner === 'vague' ||
                  (lexeme.manner === 'judging' &&
                    ((clause.opener ?? deedOf(clause)) !== null ||
                      (clause.links.length === 0 &&
                        clause.subjects.length === 0 &&
                        clause !== sentence.clauses[0] &&
                        clause.auxiliaries.length > 0)))),
            )
          : undefined;
      const previous = army.vague.at(-1);
      if (vague && wasVague && previous) previous.end = vague.end;
      else if (vague)
        army.vague.push({
          start: clause.opener ? clause.start : vague.start,
          end: clause.opener ? clause.end : vague.end,
        });
      wasVague =
        vague !== undefined || (wasVague && !clause.links.includes('semicolon') && !clause.links.includes('then'));
    }
  }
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
