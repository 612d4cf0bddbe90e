/** Walks a sheet's passages, giving each sentence the context that its headings and neighbours make. */
import type { Clause, Passage, Sentence } from '../../syntax/ast.ts';
import type { Span } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { Audience } from './audience.ts';
import { findGroup, type Group, groupsOf } from './groups.ts';
import type { Army, Instruction, StandingOrders, Trigger, Unit } from './model.ts';
import { OrderBook } from './order-book.ts';
import { actionHeading, asksWhatUnitsDo, type Outline } from './outline.ts';
import type { Party } from './party.ts';
import { isNoun, isVerb, isVerbless } from './phrases.ts';
import type { References } from './references.ts';
import type { Context, SectionKind } from './scene.ts';
import { endsSection, isAboutUnits, isApart, isDisclaimer, isNewTitle, type Section } from './sections.ts';
import { readSentence } from './sentence.ts';
import { isAction, isFirstMove } from './timing.ts';
import { noteWording } from './wording.ts';

const LONGEST_TITLE = 24;

/** Fills in `army`. Answers the instructions to "the rest", whose units cannot be settled until all is read. */
export function readPassages(
  outlines: Outline[],
  listed: Unit[],
  army: Army,
  references: References,
): Set<Instruction> {
  const reader = new Reader(army, references, groupsOf(outlines, listed));
  for (const [at, outline] of outlines.entries()) {
    if (at > 0 || !isTitle(outline, references.hasRoster)) reader.read(outline, outlines[at - 1]);
  }
  return reader.book.rests;
}

/** A title may share words with a unit's name ("Mithridatic Pontic"), and addresses nobody. */
function isTitle({ words, entries, announces, hasOrders, headsOrders, passage }: Outline, hasRoster: boolean): boolean {
  // "Gauls: guard the camp", or "Gauls" over its orders, is no title.
  if ((headsOrders && !hasRoster) || (hasOrders && passage.words.some(({ key }) => key === ':'))) return false;
  const isOrder = words.some(
    (word) =>
      word.tag === 'Verb' &&
      (isActionWord(word) || isVerb(word, 'move', 'charge', 'evade') || word.lexeme.auxiliary === 'must'),
  );
  const isPlain =
    !isOrder && entries.length === 0 && announces.every((kind) => kind === null) && words.length < LONGEST_TITLE;
  return isPlain && words.some((word) => (word.unknown && !word.named) || isNoun(word, 'thing'));
}

class Reader {
  readonly book = new OrderBook();
  private section: Section | null = null;
  /** Conditions that head the passages below them: "On Signal A:". */
  private headed: { triggers: Trigger[]; by: Passage } | null = null;
  private headedAction: Clause | null = null;
  /** "All signals are given by the general" names the sender of every signal after it. */
  private isSenderNamed = false;
  private readonly audience: Audience;
  private readonly army: Army;
  private readonly references: References;
  private readonly groups: Map<Outline, Group>;

  constructor(army: Army, references: References, groups: Map<Outline, Group>) {
    this.army = army;
    this.references = references;
    this.groups = groups;
    this.audience = new Audience(references);
    for (const group of groups.values()) references.groups.push(group);
  }

  read(outline: Outline, above: Outline | undefined): void {
    const { passage } = outline;
    const action =
      (passage.afterBlank || passage.headingLevel) && !this.audience.isExpecting ? actionHeading(outline) : null;
    if (passage.row === 'header') {
      const [kind] = outline.announces;
      if (kind === 'signal' || (kind === 'standing' && this.section?.kind !== kind))
        this.open(kind, passage, passage, null).isInline = false;
    } else if (action) {
      this.headedAction = action;
      this.section = null;
      this.audience.forget();
    } else {
      this.leaveBehind(outline, above);
      this.readBody(outline);
    }
  }

  /** Ends the section, scope, group and headed conditions that this passage is no longer under. */
  private leaveBehind(outline: Outline, above: Outline | undefined): void {
    const { passage, words, isHeading } = outline;
    const { section, headed, references } = this;
    const isTitled = isNewTitle(outline);
    if (section && endsSection(section, outline, above)) this.section = null;
    this.audience.leaveScope(passage, isTitled || section !== this.section);
    if (isHeading && passage.afterBlank) this.headedAction = null;

    const group = this.groups.get(outline);
    if (isTitled && !(words.length < 3 && isNoun(words[0], 'orders'))) references.group = null;
    if (group)
      references.group =
        group.units.length > 0 ? group : (findGroup(words, references.groups, references.group) ?? group);

    if (!headed) return;
    // A signal that is merely described heads only what is set out beneath it.
    const isBeneath =
      headed.by.words.at(-1)?.key === ':' || passage.indent > headed.by.indent || passage.isItem !== headed.by.isItem;
    // "Second round" at the top of a sheet is the competition's, and the roster below it ends it.
    const isRoster = outline.entries.length > 0;
    const isPast =
      isRoster || (isHeading && !isAboutUnits(outline)) || (isApart(passage) && above?.isHeading === false);
    if (isPast || (headed.triggers[0]?.signal?.isDefinition && !isBeneath)) this.headed = null;
  }

  private readBody(outline: Outline): void {
    const { army, references, book, audience } = this;
    const { passage } = outline;
    const context = this.contextOf(outline);
    const inherited = context.party;
    const [instructions, unread, signals] = [army.instructions.length, army.unread.length, army.signals.length];
    if (inherited) references.topic = inherited;
    if (inherited === null || inherited !== audience.previous) book.order = null;
    references.antecedents.startPassage();

    const ordering = new Set<Sentence>();
    for (const [at, sentence] of passage.sentences.entries()) {
      const kind = outline.announces[at] ?? null;
      if (kind) this.announce(kind, sentence, passage, context);
      if (!asksWhatUnitsDo(sentence.clauses) && readSentence(sentence, kind, context)) ordering.add(sentence);
      // A unit's own "Targets:" or "Signal:" ends with its sentence.
      context.section = this.section?.kind ?? null;
    }
    this.applyHeadedAction(passage, context, inherited);

    const gaveOrders = army.instructions.length > instructions || army.unread.length > unread;
    const isOpening = this.section?.opening === passage;
    if (this.section && isOpening) this.section.isInline = gaveOrders || army.signals.length > signals;
    else if (this.section && passage.isItem) this.section.hasItems = true;
    if (context.standing && gaveOrders) context.standing.hasContent = true;
    if (context.triggers[0] !== this.headed?.triggers[0])
      this.headed = !gaveOrders && context.triggers.length > 0 ? { triggers: context.triggers, by: passage } : null;
    this.noteSenders(outline, signals);
    noteWording(passage, ordering, army.instructions.slice(instructions), army);
    audience.remember(outline, context, inherited, gaveOrders, this.groups.get(outline) ?? isOpening);
  }

  private contextOf(outline: Outline): Context {
    const { army, references, book, section } = this;
    const { start, isItem, afterBlank, marker } = outline.passage;
    const { party, isAddressed } = this.audience.of(outline, section?.kind ?? null);
    // biome-ignore format: one field a line would hide the few that matter
    return {
      army, references, book, start, party, isAddressed,
      section: section?.kind ?? null,
      standing: section?.standing ?? null,
      headsOrders: outline.headsOrders,
      hasNamed: outline.words.some(({ named }) => named),
      hasOrders: outline.hasOrders,
      isListed: isItem || !afterBlank,
      triggers: this.headed?.triggers ?? [],
      marker: marker?.key ?? null,
    };
  }

  /** Enters the section that a sentence announces, unless it is only a field of one unit's order. */
  private announce(kind: SectionKind, sentence: Sentence, passage: Passage, context: Context): void {
    const first = sentence.clauses[0] as Clause;
    const isFirst = sentence === passage.sentences[0];
    const isInOrder = context.party !== null && context.party.reach !== 'army' && !passage.headingLevel;
    const isField = isInOrder && (!isFirst || (context.isAddressed && !passage.afterBlank));
    if (
      kind === 'standing' ? isDisclaimer(passage) || (context.standing && !isVerbless(first)) : kind === context.section
    )
      return;
    const isPlain = kind === 'orders' || kind === 'roster' || kind === 'notes';
    const isHeading = isVerbless(first) || asksWhatUnitsDo(sentence.clauses);
    if (isPlain && (isField || !isHeading || first.words.length > 6)) return;
    context.section = kind;
    if (isField && kind !== 'standing') return;

    const continued =
      kind === 'standing' && context.standing?.hasContent && !passage.headingLevel ? context.standing : null;
    context.standing = this.open(kind, passage, first, continued).standing;
    context.triggers = [];
    this.headed = null;
    if (isField || (kind === 'orders' && !passage.afterBlank && context.party)) return;
    context.party =
      kind === 'standing' || kind === 'target' ? this.references.army : kind === 'orders' ? this.audience.group : null;
    context.isAddressed = false;
    this.audience.forget();
  }

  private open(kind: SectionKind, opening: Passage, { start, end }: Span, continued: StandingOrders | null): Section {
    const standing =
      kind === 'standing' ? (continued ?? { start, end, precedence: null, isLoose: false, hasContent: false }) : null;
    if (standing && !continued) this.army.standing.push(standing);
    this.section = { kind, standing, opening, isInline: true, hasItems: false };
    return this.section;
  }

  private applyHeadedAction(
    { sentences: [sentence], marker }: Passage,
    context: Context,
    inherited: Party | null,
  ): void {
    const { headedAction, book } = this;
    const isNamed = context.party !== null && (context.party !== inherited || marker !== null);
    if (!headedAction || !sentence || !isNamed || context.section === 'signal') return;
    if (book.party === context.party && book.order?.instructions.some((each) => isAction(each) && isFirstMove(each)))
      return;
    readSentence(
      { ...sentence, clauses: [{ ...headedAction, start: sentence.start, end: sentence.end }] },
      null,
      context,
    );
  }

  private noteSenders({ words }: Outline, from: number): void {
    const signals = this.army.signals.slice(from);
    if (this.section?.kind === 'signal' && signals.length === 0) {
      this.isSenderNamed ||= words.some(
        (word) => word.unknown || word.named !== null || isNoun(word, 'general', 'person'),
      );
    }
    for (const signal of signals) signal.hasSender ||= this.isSenderNamed;
  }
}
