/** Where a section of signals, standing orders or targets begins and ends. */
import type { Passage } from '../../syntax/ast.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import type { StandingOrders } from './model.ts';
import type { Outline } from './outline.ts';
import { isNoun } from './phrases.ts';
import type { SectionKind } from './scene.ts';
import { speaksOfSignal } from './signals.ts';

export interface Section {
  kind: SectionKind;
  standing: StandingOrders | null;
  opening: Passage;
  /** It shares a line with its first entry, and so ends sooner than one under a heading. */
  isInline: boolean;
  hasItems: boolean;
}

/** Stands after a gap, and is no item or row. */
export function isApart({ afterBlank, isItem, row }: Passage): boolean {
  return afterBlank && !isItem && !row;
}

/** A heading that starts something new. "Red flag" among the signals does not. */
export function isNewTitle({ isHeading, passage, words }: Outline): boolean {
  return isHeading && (passage.headingLevel !== null || passage.afterBlank) && !speaksOfSignal(words);
}

/** "Cavalry:" or "When charged:", as against "Terrain". */
export function isAboutUnits({ words }: Outline): boolean {
  return words.some(
    (word) =>
      word.named ??
      word.lexeme.kind ??
      word.lexeme.code ??
      (word.tag === 'Opener' || word.tag === 'Pronoun' || isNoun(word, 'unit')),
  );
}

/** The next item of the same list, or of one further out. */
export function isNextItem(passage: Passage, item: Passage): boolean {
  const shape = ({ marker }: Passage): string =>
    marker?.key
      .replace(/\.0$/, '')
      .replace(/\d+/g, '1')
      .replace(/[a-z]+/g, 'a') ?? '';
  return item.isItem && passage.isItem && passage.indent <= item.indent && shape(passage) === shape(item);
}

export function endsSection(section: Section, outline: Outline, above: Outline | undefined): boolean {
  const { kind, opening, isInline } = section;
  const { passage } = outline;
  if (isApart(passage) && (isInline || (section.hasItems && !outline.isHeading))) return true;
  if (isInline && !passage.isItem && passage.indent <= opening.indent && kind !== 'signal') return true;
  if (passage.headingLevel !== null && passage.headingLevel <= (opening.headingLevel ?? 0)) return true;
  if (isNextItem(passage, opening) || (outline.entries.length > 0 && kind !== 'roster')) return true;
  if (isNewTitle(outline) && (kind === 'signal' || kind === 'notes' || !isAboutUnits(outline))) return true;
  // Battlefield orders may follow standing orders with no heading between.
  const isSetOff = above?.passage !== opening && (isApart(passage) || (!passage.isItem && above?.isHeading === true));
  const clauses = passage.sentences[0]?.clauses ?? [];
  return (
    kind === 'standing' &&
    isSetOff &&
    clauses.some(({ verb }) => isActionWord(verb ?? undefined)) &&
    !clauses.some(({ opener }) => opener)
  );
}

/** "Standing orders: none". */
export function isDisclaimer({ words }: Passage): boolean {
  const answer = words.findLast(({ mark }) => !mark)?.lexeme;
  return words.length < 12 && (answer?.pronoun === 'nobody' || answer?.adverb === 'denied');
}
