/** Walks a sheet's passages, keeping track of sections and of who is being addressed. */
import type { Clause, Passage, Sentence } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { deedOf } from './deeds.ts';
import { OrderBook } from './order-book.ts';
import type { Context, SectionKind } from './scene.ts';
import type { Army, Instruction, Signal, StandingOrders, Trigger, Unit } from './model.ts';
import { type Group, isGroupWord, type Party, partyOf, type References } from './references.ts';
import { isAction, isFirstMove } from './timing.ts';
import { actionHeading, groupsOf, isHeading, sectionOf, wordsOfPassage } from './sections.ts';
import { readSentence } from './sentence.ts';
import { speaksOfSignal } from './signals.ts';
import { noteWording } from './wording.ts';


interface Section {
  kind: SectionKind;
  standing: StandingOrders | null;
  /** The passage that opened it. A section that shares a line with its first order ends sooner than one under a heading. */
  opening: Passage;
  isInline: boolean;
  hasItems: boolean;
}

export function readPassages(
  passages: Passage[],
  listed: Unit[],
  army: Army,
  references: References,
): Set<Instruction> {
  const reader = new PassageReader(army, references, groupsOf(passages, listed));
  for (const [at, passage] of passages.entries()) reader.read(passage, passages[at - 1]);
  return reader.book.rests;
}

class PassageReader {
  private section: Section | null = null;
  /** The units named by the heading or list item that the reader is under. */
  private scope: { party: Party; passage: Passage } | null = null;
  /** The units that the last passage spoke of. */
  private last: { party: Party; passage: Passage; isBare: boolean; isOneOfMany: boolean } | null = null;
  private headed: Trigger[] = [];
  /** The action that heads the list which the reader is in: "HOLD", then the units that do. */
  private headedAction: Clause | null = null;
  private isSenderNamed = false;
  readonly book = new OrderBook();
  private readonly army: Army;
  private readonly references: References;
  private readonly groups: Map<Passage, Group>;

  constructor(army: Army, references: References, groups: Map<Passage, Group>) {
    this.army = army;
    this.references = references;
    this.groups = groups;
    references.groups.push(...groups.values());
  }

  read(passage: Passage, above: Passage | undefined): void {
    if (passage.row === 'header') {
      const kind = passage.sentences[0] && sectionOf(passage.sentences[0]);
      if (kind === 'signal' || (kind === 'standing' && this.section?.kind !== kind))
        this.open(kind, passage, passage, false);
      return;
    }
    const action = actionHeading(passage);
    if (action && (passage.afterBlank || passage.headingLevel) && !this.last?.isBare) {
      this.headedAction = action;
      this.last = this.scope = this.section = null;
      return;
    }
    const heading = isHeading(passage);
    if (heading && passage.afterBlank) this.headedAction = null;
    this.close(passage, above, heading);
    const group = this.groups.get(passage);
    if (group) this.references.group = group.units.length > 0 ? group : (this.references.findGroup(wordsOfPassage(passage)) ?? group);

    const context = this.contextOf(passage);
    const isTitle = !above && !context.hasOrders && !wordsOfPassage(passage).some(({ entries }) => entries) && !passage.sentences.some(sectionOf);
    if (isTitle && wordsOfPassage(passage).some(({ unknown, named, lexeme }) => (unknown && !named) || lexeme.noun === 'thing') && passage.words.length < 24) return;
    const before = {
      instructions: this.army.instructions.length,
      unread: this.army.unread.length,
      signals: this.army.signals.length,
    };
    const inherited = context.party;
    const ordering = new Set<Sentence>();
    this.references.startPassage();
    
    if (inherited === null || inherited !== this.last?.party) this.book.order = null;
    for (const [at, sentence] of passage.sentences.entries()) {
      const kind = this.announce(sentence, passage, context, at);
      if (readSentence({ army: this.army, references: this.references, book: this.book, context, sentence })) ordering.add(sentence);
      // A unit's own "Targets:" or "Signal:" ends with its sentence.
      if (kind && kind !== this.section?.kind) context.section = this.section?.kind ?? null;
    }

    this.applyHeadedAction(passage, context, inherited);
    const instructions = this.army.instructions.slice(before.instructions);
    const isOrders = instructions.length > 0 || this.army.unread.length > before.unread;
    if (this.section?.opening === passage)
      this.section.isInline = isOrders || this.army.signals.length > before.signals;
    else if (this.section && passage.isItem) this.section.hasItems = true;
    if (context.standing && isOrders) context.standing.hasContent = true;
    this.noteSenders(passage, this.army.signals.slice(before.signals));
    noteWording(passage, ordering, instructions, this.army);
    this.remember(passage, context, inherited, heading, isOrders);
  }

  private applyHeadedAction(passage: Passage, context: Context, inherited: Party | null): void {
    const { headedAction, army, references, book } = this;
    const [sentence] = passage.sentences;
    if (!headedAction?.verb || !sentence || !context.party || (context.party === inherited && !passage.marker) || context.section === 'signal') return;
    const first = book.party === context.party ? book.order?.instructions[0] : undefined;
    if (first?.order.instructions.some((each) => isAction(each) && isFirstMove(each))) return;
    const clause = { ...headedAction, start: sentence.start, end: sentence.end };
    readSentence({ army, references, book, context, sentence: { ...sentence, clauses: [clause] } });
  }

  /** Ends the section, scope and headed conditions that this passage is no longer under. */
  private close(passage: Passage, above: Passage | undefined, heading: boolean): void {
    const { section, scope } = this;
    const words = wordsOfPassage(passage);
    const isApart = passage.afterBlank && !passage.isItem && !passage.row;
    const isAboutUnits = words.some(({ named, lexeme, tag }) => named ?? lexeme.kind ?? lexeme.code ?? (tag === 'Opener' || tag === 'Pronoun' || lexeme.noun === 'unit'));
    const isNewTitle = heading && (passage.headingLevel !== null || passage.afterBlank) && !speaksOfSignal(words);
    if (section) {
      const hasLeftList = isApart && (section.isInline || (section.hasItems && !heading));
      const isSibling =
        section.opening.isItem &&
        passage.isItem &&
        passage.indent <= section.opening.indent &&
        isLikeMarker(passage, section.opening);
      const isBesideInline =
        section.isInline && !passage.isItem && passage.indent <= section.opening.indent && section.kind !== 'signal';
      const isOutranked = passage.headingLevel !== null && passage.headingLevel <= (section.opening.headingLevel ?? 0);
      const [lead] = passage.sentences;
      const isPlainOrder = (isApart || (!passage.isItem && above !== undefined && isHeading(above))) && section.kind === 'standing' && section.opening !== above && lead?.clauses.some(({ verb }) => isActionWord(verb ?? undefined)) && !lead.clauses.some(({ opener }) => opener);
      const hasEntries = words.some(({ entries }) => entries) && section.kind !== 'roster';
      if (
        hasLeftList ||
        isSibling ||
        isBesideInline ||
        isOutranked || hasEntries || isPlainOrder ||
        (isNewTitle && !(isAboutUnits && section.kind !== 'signal' && section.kind !== 'notes'))
      )
        this.section = null;
    }
    const isOutdented =
      scope?.passage.isItem === true &&
      passage.isItem &&
      passage.indent <= scope.passage.indent &&
      isLikeMarker(passage, scope.passage);
    if (isNewTitle || isOutdented || (section && !this.section)) this.scope = null;
    if (isNewTitle && !(words.length < 3 && words[0]?.lexeme.noun === 'orders')) this.references.group = null;
    if ((heading && !isAboutUnits) || (isApart && above && !isHeading(above))) this.headed = [];
  }

  private contextOf(passage: Passage): Context {
    const { section, scope, last, references } = this;
    const kind = section?.kind ?? null;
    const isListing = kind === 'standing' || kind === 'signal' || kind === 'target';
    const labelled = passage.marker ? references.directory.labelled(passage.marker.key) : [];
    const isUnder =
      last !== null &&
      (passage.indent > last.passage.indent ||
        (passage.isItem && !last.passage.isItem && last.isBare && !last.isOneOfMany));
    const lead = passage.sentences[0]?.clauses[0];
    const isPredicate = lead?.auxiliaries[0] === 'must' && lead.subjects.length === 0;
    const group = references.group?.units.length ? partyOf(references.group.units, 'group') : null;
    const follows =
      last !== null &&
      (last.isBare
        ? !(last.isOneOfMany && (group || passage.afterBlank))
        : !passage.afterBlank && !(isListing && passage.isItem));

    let party: Party | null;
    if (
      labelled.length > 0 &&
      !(isUnder && !isPredicate) &&
      (!isListing || isPredicate) &&
      !(scope && scope.party.reach === 'unit')
    )
      party = partyOf(labelled);
    else if (last && (isUnder || follows)) party = last.party;
    else party = scope?.party ?? (kind === 'standing' || kind === 'target' ? references.army : group);
    if (party) references.topic = party;
    const isAddressed =
      party !== null && party !== group && (party !== last?.party || isUnder || (last.isBare && !last.isOneOfMany && (!passage.afterBlank || wordsOfPassage(last.passage).length < 8)));
    return {
      section: kind,
      standing: section?.standing ?? null,
      party,
      start: passage.start, isAddressed, isListed: passage.isItem || !passage.afterBlank, hasOrders: passage.sentences.some(({ clauses }) => clauses.some(deedOf)), triggers: [...this.headed],
      marker: passage.marker?.key ?? null,
    };
  }

  /** Enters the section that a sentence announces. */
  private announce(sentence: Sentence, passage: Passage, context: Context, at: number): SectionKind | null {
    const kind = sectionOf(sentence);
    if (!kind || (kind === context.section && kind !== 'standing')) return null;
    const [first] = sentence.clauses;
    const answer = passage.words.at(passage.words.at(-1)?.mark ? -2 : -1)?.lexeme;
    if (kind === 'standing' && passage.words.length < 12 && (answer?.pronoun === 'nobody' || answer?.adverb === 'denied')) return null;
    const isField =
      context.party !== null &&
      context.party.reach !== 'army' &&
      (at > 0 || context.isAddressed) &&
      !passage.headingLevel &&
      !(passage.afterBlank && at === 0);
    const isTitled = !first?.verb && first?.auxiliaries.length === 0;
    if (kind === 'standing' && context.standing && !isTitled) return null;
    if (
      kind !== 'standing' &&
      kind !== 'signal' &&
      kind !== 'target' &&
      (!isTitled || isField || (first?.words.length ?? 0) > 6)
    )
      return null;
    context.section = kind;
    if (isField && kind !== 'standing') return kind;
    const continues =
      kind === 'standing' && context.standing !== null && !passage.headingLevel && context.standing.hasContent;
    const section = this.open(kind, passage, first ?? sentence, true, continues ? context.standing : null);
    context.standing = section.standing;
    context.triggers = this.headed = [];
    const keepsParty = (isField && kind === 'standing') || (kind === 'orders' && !passage.afterBlank && context.party);
    if (keepsParty) return kind;
    const group =
      this.references.group?.units.length && kind === 'orders' ? partyOf(this.references.group.units, 'group') : null;
    context.party = kind === 'standing' || kind === 'target' ? this.references.army : group;
    context.isAddressed = false;
    this.last = this.scope = null;
    return kind;
  }

  private open(
    kind: SectionKind,
    opening: Passage,
    { start, end }: { start: number; end: number },
    isInline: boolean,
    continued: StandingOrders | null = null,
  ): Section {
    const standing =
      kind === 'standing' ? (continued ?? { start, end, precedence: null, isLoose: false, hasContent: false }) : null;
    if (standing && !continued) this.army.standing.push(standing);
    this.section = { kind, standing, opening, isInline, hasItems: false };
    return this.section;
  }

  /** "All signals are given by the general" names the sender of every signal. */
  private noteSenders(passage: Passage, signals: Signal[]): void {
    if (this.section?.kind === 'signal' && signals.length === 0) {
      this.isSenderNamed ||= wordsOfPassage(passage).some(
        ({ lexeme, unknown, named }) => unknown || named || lexeme.noun === 'general' || lexeme.noun === 'person',
      );
    }
    for (const signal of signals) signal.hasSender ||= this.isSenderNamed;
  }

  private remember(
    passage: Passage,
    context: Context,
    inherited: Party | null,
    heading: boolean,
    isOrders: boolean,
  ): void {
    const words = wordsOfPassage(passage);
    const { party } = context;
    const isNamed = party !== null && (party !== inherited || words.some(({ entries }) => entries) || (passage.marker !== null && context.isAddressed && party !== this.last?.party && party !== this.scope?.party));
    const hasEntry = words.some(({ entries }) => entries);
    const isWhole = context.triggers[0]?.signal?.isDefinition === true && passage.words.at(-1)?.key === '.';
    if (!isOrders && !isWhole && context.triggers.length > 0 && context.triggers !== this.headed) this.headed = context.triggers;
    else if (context.triggers[0] !== this.headed[0]) this.headed = [];
    if (isNamed && !isOrders && !hasEntry && (heading || this.section?.opening === passage)) {
      this.scope = { party, passage };
      this.nameGroup(passage, party);
    }
    if (party && (isNamed || (isOrders && party !== this.last?.party))) {
      this.last = {
        party,
        passage,
        isBare: !isOrders,
        isOneOfMany: hasEntry && (party.units.length > 2 || words.filter(({ entries }) => entries).length > 1 || (!passage.afterBlank && this.last?.isBare === true)),
      };
    } else if (this.last && isOrders) this.last.isBare = false;
    else if (!isOrders && (passage.afterBlank || this.groups.has(passage))) this.last = null;
  }

  /** "Right wing (A, B, C)" and "Centre: the legions" make a group of the units that they name. */
  private nameGroup(passage: Passage, party: Party): void {
    const lead = passage.sentences[0]?.clauses[0]?.subjects[0]?.words ?? [];
    if (!lead.some(isGroupWord) || lead.some(({ named }) => named === 'whole') || party.reach === 'army') return;
    const group = this.groups.get(passage) ?? { stems: lead.flatMap(stemsOf), units: [] };
    if (group.units.length === 0) group.units.push(...party.units);
    if (!this.references.groups.includes(group)) this.references.groups.push(group);
    this.references.group = group;
    party.reach = 'group';
  }
}

function isLikeMarker(a: Passage, b: Passage): boolean {
  const shape = ({ marker }: Passage): string => marker?.key.replace(/\.0$/, '').replace(/\d+/g, '1').replace(/[a-z]+/g, 'a') ?? '';
  return shape(a) === shape(b);
}
