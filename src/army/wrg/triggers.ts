/** Makes triggers, and finds those that stand inside a main clause as phrases: "on Signal A", "from turn 3". */
import type { Opener } from '../../../grammar/vocabulary.ts';
import type { Clause, Phrase, Word } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { contains } from '../../syntax/span.ts';
import { wordsOf } from '../directory.ts';
import { ALWAYS, UNKNOWN } from './cases.ts';
import type { Signal, Trigger } from './model.ts';
import { isNoun, isSignalName, isVerb } from './phrases.ts';
import { readSignal, speaksOfSignal } from './signals.ts';

export function makeTrigger(
  kind: Trigger['kind'],
  opener: Opener,
  words: Word[],
  cases = kind === 'arrival' ? ALWAYS : UNKNOWN,
): Trigger {
  const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
  const turns = words.find((word) => word.turns)?.turns ?? null;
  return {
    kind,
    opener,
    start,
    end,
    cases,
    turns,
    signal: null,
    awaited: null,
    key: words.map(tellingPart).filter(Boolean).join(' '),
  };
}

function tellingPart(word: Word): string {
  if (word.paces !== null) return String(word.paces);
  if (word.tag === 'Verb') return word.lexeme.lemma ?? word.key;
  if (word.tag === 'Noun' || word.lexeme.pronoun === 'rest') return stemsOf(word).join(' ');
  return word.lexeme.auxiliary === 'not' ? 'not' : '';
}

export function signalTrigger(signal: Signal, opener: Opener = 'when'): Trigger {
  return Object.assign(makeTrigger('signal', opener, []), { start: signal.start, end: signal.end, signal });
}

/** "On BLACK": a colour or unknown word alone, at the head of an order. "On completion" is no such thing. */
export function isCodeWord({ phrases: [phrase], start }: Clause): boolean {
  const [noun] = phrase?.nouns ?? [];
  const word = noun?.words.length === 1 && !noun.determiner ? noun.words[0] : undefined;
  if (!word || phrase?.preposition.key !== 'on' || phrase.start !== start) return false;
  return isNoun(word, 'colour') || (word.unknown && !noun?.of && !/(?:ion|al)$/.test(word.key));
}

export function triggersWithin(clause: Clause): Trigger[] {
  const triggers: Trigger[] = [];
  for (const phrase of clause.phrases) {
    const trigger = timeIn(phrase, clause) ?? signalIn(phrase, clause);
    if (trigger) triggers.push(trigger);
  }
  for (const subject of clause.subjects) {
    // "Turn 3 advance", "Sig 1 advance and attack"
    if (subject.words.some(({ turns }) => turns)) triggers.push(makeTrigger('turn', 'when', subject.words));
    else if (clause.verb && isSignalName(subject)) triggers.push(signalTrigger(readSignal(subject.words, false)));
  }
  const awaited = isVerb(clause.verb, 'stay') ? clause.objects[0]?.words : undefined;
  if (awaited && speaksOfSignal(awaited)) triggers.push(signalTrigger(readSignal(awaited, false), 'until'));
  return triggers;
}

function timeIn(phrase: Phrase, clause: Clause): Trigger | null {
  if (!phrase.nouns.some((noun) => wordsOf(noun).some((word) => word.turns ?? isNoun(word, 'time')))) return null;
  const words = clause.words.filter((word) => contains(phrase, word));
  if (words.some(({ turns }) => turns)) {
    return phrase.relation === 'by' ? null : makeTrigger('turn', phrase.relation === 'to' ? 'until' : 'when', words);
  }
  // "Hold for four periods"
  const isDuration = phrase.preposition.key === 'for' && words.some(({ lexeme }) => lexeme.number !== undefined);
  return isDuration && isVerb(clause.verb, 'hold', 'stay', 'hide', 'skirmish')
    ? makeTrigger('turn', 'until', words)
    : null;
}

/** "At the beacon" is a place, unless it leads the order or is counted: "at three blasts". */
function signalIn(phrase: Phrase, clause: Clause): Trigger | null {
  const { key } = phrase.preposition;
  const { verb } = clause;
  const isFronted = !verb || phrase.start < verb.start;
  const isWaitedFor = key === 'for' && isVerb(verb, 'stay');
  if (
    !(
      key === 'on' ||
      key === 'upon' ||
      key === 'at' ||
      isWaitedFor ||
      (phrase.start === clause.start && ['with', 'from', 'after'].includes(key))
    )
  )
    return null;
  const own = clause.words.filter((word) => contains(phrase, word));
  if (key === 'at' && !isFronted && !own.some((word) => isNoun(word, 'signal') || word.lexeme.number)) return null;
  if (!speaksOfSignal(own) && !(phrase === clause.phrases[0] && isCodeWord(clause))) return null;
  // A leading signal runs on to the subject or verb: "on two blasts from the king | they attack".
  const end =
    isFronted && verb
      ? Math.min(verb.start, clause.subjects.find(({ start }) => start > phrase.start)?.start ?? Infinity)
      : phrase.end;
  const words = clause.words.filter(
    (word) => word.start >= phrase.start && word.end <= Math.max(end, phrase.end) && word.tag !== 'Auxiliary',
  );
  return signalTrigger(readSignal(words, false), isWaitedFor ? 'until' : 'when');
}
