/** Whom a passage addresses before it names anyone: by its label, its heading, or the passage above it. */
import type { Passage } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { isUnitWord } from '../../syntax/word-classes.ts';
import { type Group, isGroupWord } from './groups.ts';
import type { Outline } from './outline.ts';
import { type Party, partyOf } from './party.ts';
import type { References } from './references.ts';
import type { Context, SectionKind } from './scene.ts';
import { isNextItem } from './sections.ts';

interface Mention {
  party: Party;
  outline: Outline;
  /** The passage named the units and gave them no order, so their orders are still to come. */
  isBare: boolean;
  /** It is one line of a roster, and what follows the roster is not about its last line alone. */
  isOneOfMany: boolean;
}

const LONGEST_LEAD_IN = 7;

export class Audience {
  /** The units named by the heading or list item that the reader is under. */
  private scope: { party: Party; passage: Passage } | null = null;
  private last: Mention | null = null;
  private readonly references: References;

  constructor(references: References) {
    this.references = references;
  }

  /** Some units have been named, and await their orders. */
  get isExpecting(): boolean {
    return this.last?.isBare === true;
  }

  /** The party whose order a passage with no subject would carry on. */
  get previous(): Party | null {
    return this.last?.party ?? null;
  }

  get group(): Party | null {
    const units = this.references.group?.units;
    return units?.length ? partyOf(units, 'group') : null;
  }

  forget(): void {
    this.scope = this.last = null;
  }

  leaveScope(passage: Passage, isLeft: boolean): void {
    if (isLeft || (this.scope && isNextItem(passage, this.scope.passage))) this.scope = null;
  }

  of({ passage }: Outline, section: SectionKind | null): Pick<Context, 'party' | 'isAddressed'> {
    const { scope, last, group, references } = this;
    const isListing = section === 'standing' || section === 'signal' || section === 'target';
    const isAwaited = last?.isBare === true && !last.isOneOfMany;
    const isUnder =
      last !== null &&
      (passage.indent > last.outline.passage.indent || (passage.isItem && !last.outline.passage.isItem && isAwaited));

    // "3. Hold the ford" is to unit 3, unless it is the third step of an order or the third of some list.
    const labelled = passage.marker ? references.directory.labelled(passage.marker.key) : [];
    const lead = passage.sentences[0]?.clauses[0];
    const isPredicate = lead?.auxiliaries[0] === 'must' && lead.subjects.length === 0;
    if (labelled.length > 0 && (isPredicate || !(isUnder || isListing)) && scope?.party.reach !== 'unit') {
      return { party: partyOf(labelled), isAddressed: true };
    }

    const follows = last?.isBare
      ? !(last.isOneOfMany && (group || passage.afterBlank))
      : !passage.afterBlank && !(isListing && passage.isItem);
    if (last && (isUnder || follows)) {
      return {
        party: last.party,
        isAddressed: isUnder || (isAwaited && (!passage.afterBlank || last.outline.words.length <= LONGEST_LEAD_IN)),
      };
    }
    const party = scope?.party ?? (section === 'standing' || section === 'target' ? references.army : null);
    return party ? { party, isAddressed: party !== last?.party } : { party: group, isAddressed: false };
  }

  /** Notes whom a passage turned out to be about. `inherited` is what `of` gave for it. */
  remember(
    outline: Outline,
    { party, isAddressed }: Context,
    inherited: Party | null,
    gaveOrders: boolean,
    heads: Group | boolean,
  ): void {
    const { passage, entries } = outline;
    const { last } = this;
    const isByLabel = passage.marker !== null && isAddressed && party !== last?.party && party !== this.scope?.party;
    const isNamed = party !== null && (party !== inherited || entries.length > 0 || isByLabel);
    if (isNamed && !gaveOrders && entries.length === 0 && (outline.isHeading || heads === true)) {
      this.scope = { party, passage };
      this.nameGroup(passage, party, typeof heads === 'object' ? heads : undefined);
    }
    if (party && (isNamed || (gaveOrders && party !== last?.party))) {
      const isInRoster =
        party.units.length > 2 || entries.length > party.units.length || (!passage.afterBlank && this.isExpecting);
      this.last = { party, outline, isBare: !gaveOrders, isOneOfMany: entries.length > 0 && isInRoster };
    } else if (last && gaveOrders) last.isBare = false;
    else if (!gaveOrders && (passage.afterBlank || typeof heads === 'object')) this.last = null;
  }

  /** "Right wing (A, B, C)" and "Centre: the legions" make a group of the units that they name. */
  private nameGroup(passage: Passage, party: Party, headed: Group | undefined): void {
    const lead = passage.sentences[0]?.clauses[0]?.subjects[0]?.words ?? [];
    const isGroupName =
      lead.some(isGroupWord) ||
      (lead.length > 0 &&
        lead.every((word) => !word.named && (word.quoted || !isUnitWord(word)) && word.tag === 'Noun') &&
        party.units.length > 1);
    if (!isGroupName || lead.some(({ named }) => named === 'whole') || party.reach === 'army') return;
    const group = headed ?? { stems: lead.flatMap(stemsOf), units: [] };
    if (group.units.length === 0) group.units.push(...party.units);
    if (!headed) this.references.groups.push(group);
    this.references.group = group;
    party.reach = 'group';
  }
}
