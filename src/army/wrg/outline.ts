/** What can be seen of a passage at a glance: whether it is a heading, and of what. */
import type { Clause, Noun, Passage, Sentence, Word } from '../../syntax/ast.ts';
import { isActionWord, isUnitWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { deedOf } from './deeds.ts';
import { isNoun, isVerb, LEAD_IN_LINKS, pronounOf } from './phrases.ts';
import type { SectionKind } from './scene.ts';

export interface Outline {
  passage: Passage;
  /** Its parsed words, in which one word stands for each roster entry. */
  words: Word[];
  /** The roster entries that it declares. */
  entries: number[];
  /** Gives no order, and is short or set off as a heading. */
  isHeading: boolean;
  /** Has a verb that gives an order. */
  hasOrders: boolean;
  /** It is a short line, and orders with no subject follow it. */
  headsOrders: boolean;
  /** The section that each of its sentences announces. */
  announces: (SectionKind | null)[];
}

const KINDS: SectionKind[] = ['standing', 'target', 'signal', 'roster', 'notes', 'orders'];
const LONGEST_HEADING = 12;

export function outlinesOf(passages: Passage[]): Outline[] {
  const outlines = passages.map(outlineOf);
  for (const [at, outline] of outlines.entries()) {
    const below = outlines[at + 1];
    const isUnaddressed =
      below?.hasOrders === true &&
      below.passage.sentences[0]?.clauses.slice(0, 2).every(({ subjects }) => !subjects.some(isNamedOrStrange)) ===
        true;
    outline.headsOrders = outline.isHeading && isUnaddressed && !below.passage.afterBlank && !below.passage.marker;
  }
  return outlines;
}

function isNamedOrStrange({ words }: Noun): boolean {
  return words.some((word) => word.unknown || isUnitWord(word));
}

function outlineOf(passage: Passage): Outline {
  const words: Word[] = [];
  const entries: number[] = [];
  let hasOrders = false;
  let isBody = passage.row !== null;
  let isStatement = false;
  for (const { clauses } of passage.sentences) {
    for (const clause of clauses) {
      for (const word of clause.words) {
        words.push(word);
        if (word.entries) entries.push(...word.entries);
      }
      const isOrder = deedOf(clause) !== null;
      hasOrders ||= isOrder;
      isBody ||= isOrder && !isVerb(clause.verb, 'shoot') && clause.words[0]?.key !== 'standing';
      isStatement ||=
        clause.opener !== null ||
        (clause.subjects.length > 0 && (clause.verb !== null || clause.auxiliaries.length > 0));
    }
  }
  const isHeading =
    !isBody &&
    words.length > 0 &&
    (passage.headingLevel !== null || (words.length <= LONGEST_HEADING && (!isStatement || words[0]?.key === 'what')));
  return {
    passage,
    words,
    entries,
    isHeading,
    hasOrders,
    headsOrders: false,
    announces: passage.sentences.map(sectionOf),
  };
}

/** A heading that is nothing but an action: "HOLD", over the units that do. */
export function actionHeading({ passage: { sentences, words } }: Outline): Clause | null {
  const clause = sentences[0]?.clauses[0];
  if (!clause || !isActionWord(clause.verb ?? undefined)) return null;
  const isBare = words.every(
    (word) =>
      word.mark || isActionWord(word) || isNoun(word, 'orders', 'unit') || word.key === 'on' || word.key === 'to',
  );
  return isBare ? { ...clause, subjects: [], objects: [], phrases: [] } : null;
}

/** The section that a sentence's first words announce: "Signals:", "My standing orders are these". */
function sectionOf({ clauses }: Sentence): SectionKind | null {
  const [lead, next] = clauses;
  // "Part D - Orders for each unit"
  const isPart =
    next !== undefined &&
    lead !== undefined &&
    lead.words.length < 3 &&
    /^(?:part|section|annex|appendix)$/.test(lead.words[0]?.key ?? '');
  const [first, second] = isPart ? clauses.slice(1, 3) : clauses;
  if (asksWhatUnitsDo(clauses)) return 'orders';
  if (!first || (first.opener && first.words[0]?.key !== 'who') || first.auxiliaries.includes('not')) return null;
  return (
    sectionInOneWord(first, second) ??
    sectionByNoun(first, second) ??
    (leadsInStandingOrders(clauses) ? 'standing' : null)
  );
}

/** "What they do" heads the orders, and its "they" is nobody in particular. */
export function asksWhatUnitsDo(clauses: Clause[]): boolean {
  if (clauses.length !== 1) return false;
  const [{ words, verb }] = clauses as [Clause];
  return words.length < 6 && words[0]?.key === 'what' && verb === words.at(-1) && verb?.lexeme.lemma === 'do';
}

/** "Laws of the host (my standing orders)", "Now for the standing orders". */
function leadsInStandingOrders(clauses: Clause[]): boolean {
  const last = clauses.at(-1)?.words.at(-1);
  if (!last?.key.startsWith('standing ') || clauses.length > 2) return false;
  return clauses.every(
    ({ words, subjects }) =>
      words.length < 7 &&
      !pronounOf(subjects[0]) &&
      !words.some(({ lexeme }) => lexeme.auxiliary === 'not' || lexeme.preposition === 'around'),
  );
}

function sectionInOneWord({ words, verb, subjects }: Clause, second: Clause | undefined): SectionKind | null {
  if (words.length > 4) return null;
  const isShooting = isVerb(verb, 'shoot') && verb?.lexeme.form === 'ing' && subjects.length === 0 && words.length < 3;
  const isOfMissiles = !second && words.some(({ key }) => /^(?:shoots|missiles|archery|javelins|bows)$/.test(key));
  if (isShooting || (isOfMissiles && !words.some((word) => word.named ?? word.lexeme.kind ?? isNoun(word, 'nearest'))))
    return 'target';
  const only = words.length === 1 && (!second || LEAD_IN_LINKS.has(second.links[0])) ? words[0] : undefined;
  if (only?.key === 'standing' || only?.lexeme.adverb === 'always') return 'standing';
  return only?.key === 'ground' || only?.key === 'terrain' ? 'notes' : null;
}

function sectionByNoun(first: Clause, second: Clause | undefined): SectionKind | null {
  const { subjects, objects, verb } = first;
  const nouns = subjects.length === 0 || pronounOf(subjects[0]) ? [...subjects, ...objects] : subjects;
  const words: Word[] = [];
  for (const noun of nouns) words.push(...wordsOf(noun).filter(({ named }) => named !== 'whole'));
  if (!words.some((word) => isNoun(word, 'thing', ...KINDS))) return null;
  const isOrder = verb !== null && (deedOf(first) !== null || (isVerb(verb, 'perform') && subjects.length === 0));
  if (isOrder && !subjects.some((noun) => isNoun(noun.words.at(-1), 'standing'))) return null;

  // "Instructions (always in force)"
  const isLasting = (clause: Clause | undefined): boolean =>
    clause?.words.some((word) => word.lexeme.adverb === 'always' || isNoun(word, 'standing')) === true &&
    !deedOf(clause);
  if (words.some((word) => isNoun(word, 'orders', 'thing')) && (isLasting(first) || isLasting(second)))
    return 'standing';
  if (nouns.some(({ determiner }) => determiner === 'no')) return null;
  // "Signals" heads a section; "Signal Red" is one signal.
  const isOneSignal = (at: number): boolean => (words[at + 1]?.key.length ?? Infinity) <= 6;
  return (
    KINDS.find((kind) => words.some((word, at) => isNoun(word, kind) && !(kind === 'signal' && isOneSignal(at)))) ??
    null
  );
}
