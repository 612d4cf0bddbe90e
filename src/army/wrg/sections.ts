/** Follows a sheet's headings: which section the reader is in, and which units a passage with no subject addresses. */
import type { Clause, Passage, Sentence, Word } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { wordsOf } from '../directory.ts';
import { deedOf } from './deeds.ts';
import type { SectionKind } from './scene.ts';
import type { Unit } from './model.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { isNoun, isVerb, LEAD_IN_LINKS } from './phrases.ts';
import { type Group, isGroupWord } from './references.ts';


const KINDS: SectionKind[] = ['standing', 'target', 'signal', 'roster', 'notes', 'orders'];
const LONGEST_HEADING = 12;

export function wordsOfPassage({ sentences }: Passage): Word[] {
  return sentences.flatMap(({ clauses }) => clauses.flatMap(({ words }) => words));
}

/** The section that a sentence's first words announce: "Signals:", "My standing orders are these". */
export function sectionOf({ clauses: [first, second] }: Sentence): SectionKind | null {
  if (!first || (first.opener && first.words[0]?.key !== 'who') || first.auxiliaries.includes('not')) return null;
  const isShooting =
    first.verb?.lexeme.verb === 'shoot' &&
    first.verb.lexeme.form === 'ing' &&
    first.subjects.length === 0 &&
    first.words.length < 3;
  const isAboutShooting = !second && first.words.length < 5 && first.words.some(({ key }) => /^(?:shoots|missiles|archery|javelins|bows)$/.test(key)) && !first.words.some(({ named, lexeme }) => named ?? lexeme.kind ?? lexeme.noun === 'nearest');
  if (isShooting || isAboutShooting) return 'target';
  const only = first.words.length === 1 && (!second || LEAD_IN_LINKS.has(second.links[0])) ? first.words[0] : undefined;
  if (only?.key === 'standing' || only?.lexeme.adverb === 'always') return 'standing';
  if (only?.key === 'ground' || only?.key === 'terrain') return 'notes';
  if (isVerb(first.verb, 'perform') && first.subjects.length === 0) return null;
  if (first.verb && deedOf(first) && !first.subjects.some(({ words }) => words.at(-1)?.lexeme.noun === 'standing'))
    return null;
    // "Part D - Orders for each unit"
  if (second && !first.verb && first.words.length < 3 && /^(?:part|section|annex|appendix)$/.test(first.words[0]?.key ?? '')) return sectionOf({ ...second, clauses: [second] });
  const nouns = [...first.subjects,
    ...(first.subjects[0]?.words[0]?.tag === 'Pronoun' || first.subjects.length === 0 ? first.objects : []),
  ];
  const words = nouns.flatMap(wordsOf).filter(({ named }) => named !== 'whole');
  const isAlways =
    words.some(({ lexeme }) => lexeme.noun === 'orders' || lexeme.noun === 'thing') &&
    [first, second].some(
      (clause) =>
        clause?.words.some(({ lexeme }) => lexeme.adverb === 'always' || lexeme.noun === 'standing') && !deedOf(clause),
    );
  if (isAlways) return 'standing';
  if (nouns.some(({ determiner }) => determiner === 'no')) return null;
  return (
    KINDS.find((kind) =>
      words.some(
        ({ lexeme }, at) =>
          lexeme.noun === kind && (kind !== 'signal' || !words[at + 1] || (words[at + 1]?.key.length as number) > 6),
      ),
    ) ?? null
  );
}

/** A passage that gives no order and is short, or is set off as a heading. */
export function isHeading(passage: Passage): boolean {
  const clauses = passage.sentences.flatMap(({ clauses }) => clauses);
  const words = clauses.flatMap((clause) => clause.words);
  if (passage.row || words.length === 0 || clauses.some(givesOrder)) return false;
  return (
    passage.headingLevel !== null ||
    (words.length <= LONGEST_HEADING &&
      !clauses.some(
        ({ opener, subjects, verb, auxiliaries }) => opener ?? (subjects.length > 0 && (verb ?? auxiliaries[0])),
      ))
  );
}

/** A heading that is nothing but an action. */
export function actionHeading({ sentences, words }: Passage): Clause | null {
  const clause = sentences[0]?.clauses[0];
  const isBare = words.every((word) => word.mark || isActionWord(word) || isNoun(word, 'orders', 'unit') || word.key === 'on' || word.key === 'to');
  return clause && isBare && isActionWord(clause.verb ?? undefined) ? { ...clause, subjects: [], objects: [], phrases: [] } : null;
}

function givesOrder(clause: Clause): boolean {
  return (
    deedOf(clause) !== null &&
    clause.verb?.lexeme.verb !== 'shoot' &&
    !(clause.words.length === 1 && clause.verb?.key === 'standing')
  );
}

/** The groups that a roster makes by listing units under headings, by the passage that heads each. */
export function groupsOf(passages: Passage[], listed: Unit[]): Map<Passage, Group> {
  const groups = new Map<Passage, Group>();
  let group: Group | null = null;
  for (const passage of passages) {
    const words = wordsOfPassage(passage);
    const units = words.flatMap(({ entries }) => entries ?? []).flatMap((at) => listed[at] ?? []);
    const lead = words.slice(
      0,
      Math.max(
        0,
        words.findIndex(({ entries }) => entries),
      ),
    );
    const isLed = lead.length < 6 && lead.some(({ lexeme }) => lexeme.noun === 'group' || lexeme.noun === 'side');
    const isLone = units.every(({ role }) => role === 'general') && isHeading(passage) && (units.length === 0 || isLed);
    const kind = passage.sentences[0] && sectionOf(passage.sentences[0]);
    if (isLed || (isLone && !(kind === 'orders' && words.length < 3 && group && !passage.afterBlank))) {
      const isGroup = isLed || (!kind && passage !== passages[0]);
      group = isGroup
        ? {
            stems: [
              ...words.flatMap(stemsOf),
              ...units.flatMap(({ role, stems }) => (role === 'general' ? stems : [])),
            ],
            units: [],
          }
        : null;
      if (group) groups.set(passage, group);
    }
    group?.units.push(...units.filter(({ role }) => role === 'troops'));
  }
  // One plain heading over all the units is a title, not a group.
  const filled = [...groups].filter(([, { units }]) => units.length > 0);
  const [only] = filled;
  if (only && filled.length === 1 && !wordsOfPassage(only[0]).some(isGroupWord)) groups.delete(only[0]);
  return groups;
}
