/** Reads the signal that heads a sentence ("Red flag: the Gauls attack"), which then governs the rest of its passage. */
import type { Clause } from '../../syntax/ast.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { deedOf } from './deeds.ts';
import { noteSignal } from './order-book.ts';
import { isLinked, isNoun, isVerb, LEAD_IN_LINKS, nounsOf, wordsIn } from './phrases.ts';
import type { Scene } from './scene.ts';
import { readSignal, speaksOfSignal } from './signals.ts';
import { signalTrigger } from './triggers.ts';

/** Answers the clauses that are left to be read as orders. */
export function readSignalLead(scene: Scene): Clause[] {
  const { context, sentence } = scene;
  const { clauses } = sentence;
  const isInSection = context.section === 'signal';
  if (!isInSection && !speaksOfSignal(wordsIn(clauses.slice(0, 3)))) return clauses;
  // Under a signal, "B: advance" is an order to unit B.
  if (context.triggers[0]?.signal && context.start <= sentence.start && hasOwnSubject(clauses[0] as Clause, scene))
    return clauses;
  // In a list of signals, whatever stands before the colon is the signal, though it reads like an order: "Slow beat: ...".
  const colon = isInSection ? clauses.findIndex((clause) => isLinked(clause, 'colon', 'dash')) : -1;
  const isCalled =
    colon > 0 &&
    clauses.slice(0, colon).every((clause) => !isActionWord(clause.verb ?? undefined) && !hasOwnSubject(clause, scene));
  const end = clauses.findIndex(
    (clause, at) => !(isCalled && at < colon) && startsOrder(clause, at > 0 ? clauses[at + 1] : undefined, scene),
  );
  const lead = end < 0 ? clauses : clauses.slice(0, end);
  const isHeaded = scene.announces === 'signal' && !lead[0]?.words.some((word) => isNoun(word, 'device'));
  const body = isHeaded ? lead.slice(1) : lead;
  if (
    body.length === 0 ||
    (!isInSection && (hasOwnSubject(body[0] as Clause, scene) || !definesSignal(lead, clauses[end])))
  )
    return clauses;

  const words = wordsIn(body);
  const signal = readSignal(words, true, isInSection ? context.marker : null);
  const isMade = words.some(
    (word) => isNoun(word, 'device') || (isVerb(word, 'signal') && word.lexeme.lemma !== 'signal'),
  );
  if (isMade || (signal.id !== null && signal.isDescribed) || (end > 0 && (signal.id !== null || !isHeaded))) {
    // Under "Signals", a colour is a flag.
    signal.isDescribed ||= isInSection && words.some((word) => isNoun(word, 'colour'));
    noteSignal(signal, scene);
    context.triggers = [signalTrigger(signal)];
    if (isInSection && !isHeaded) context.party = null;
    scene.book.order = null;
    // "RED. The standard is dipped twice."
  } else context.marker = signal.id ?? context.marker;
  return end < 0 ? [] : clauses.slice(end);
}

function hasOwnSubject({ subjects }: Clause, { references }: Scene): boolean {
  return subjects.length > 0 && references.friendsIn(subjects, false).some(({ role }) => role === 'troops');
}

function startsOrder(clause: Clause, next: Clause | undefined, scene: Scene): boolean {
  if (clause.opener) return false;
  if (deedOf(clause))
    return !clause.subjects.some(({ words }) => speaksOfSignal(words)) || hasOwnSubject(clause, scene);
  return (
    !clause.verb &&
    next !== undefined &&
    deedOf(next) !== null &&
    !speaksOfSignal(clause.words) &&
    hasOwnSubject(clause, scene)
  );
}

/** Outside a section of signals: "Red flag = ...", "Signal A is...", "Three blasts is the signal for...". */
function definesSignal(lead: Clause[], order: Clause | undefined): boolean {
  return lead.some((clause, at) => {
    const next = lead[at + 1] ?? order;
    if (clause.opener || lead[0]?.opener) return false;
    const isSubject =
      clause.subjects.some((noun) => speaksOfSignal(wordsOf(noun))) ||
      (isVerb(clause.verb, 'signal') && clause.objects.some(({ words }) => speaksOfSignal(words)));
    const isCalledSignal = nounsOf(clause).some(({ words }) => words.some((word) => isNoun(word, 'signal')));
    const isCopular = clause.auxiliaries.includes('be') && !clause.auxiliaries.includes('not');
    const isExplained =
      next?.links.some((link) => LEAD_IN_LINKS.has(link)) === true && (at === 0 || isLinked(next, 'colon'));
    return (isSubject && isExplained) || (isCopular && isCalledSignal && (isSubject || !order));
  });
}
