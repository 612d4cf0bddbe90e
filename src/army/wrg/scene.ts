/** What the reader knows as it works through a sentence. */
import type { Sentence } from '../../syntax/ast.ts';
import type { Army, Instruction, StandingOrders, Trigger } from './model.ts';
import type { OrderBook } from './order-book.ts';
import type { Other, Party } from './party.ts';
import type { References } from './references.ts';

export type SectionKind = 'standing' | 'signal' | 'target' | 'orders' | 'roster' | 'notes';

/** What a sentence takes from its passage and the headings above it, and hands on to the next. */
export interface Context {
  army: Army;
  references: References;
  book: OrderBook;
  /** Where the passage begins. */
  start: number;
  section: SectionKind | null;
  standing: StandingOrders | null;
  /** Whom an order with no subject addresses. */
  party: Party | null;
  /** `party` was named at the head of this passage or above it, so whatever follows is likely an order. */
  isAddressed: boolean;
  /** The passage is a short line, and orders with no subject follow it. */
  headsOrders: boolean;
  /** The passage names one of the army's units. */
  hasNamed: boolean;
  /** The passage has a verb that gives an order. */
  hasOrders: boolean;
  /** The passage is one of a run of lines or items, so its blanket instructions belong with those above. */
  isListed: boolean;
  /** Conditions set by a heading, or by the signal that the passage defines. */
  triggers: Trigger[];
  /** The passage's number or letter, which may name the signal that it defines. */
  marker: string | null;
}

export interface Scene {
  army: Army;
  references: References;
  book: OrderBook;
  context: Context;
  sentence: Sentence;
  /** The section that the sentence announces. */
  announces: SectionKind | null;
  /** The instructions that the sentence has given so far. */
  made: Instruction[];
  /** Conditions at the head of the sentence, which hold for its later steps too. */
  triggers: Trigger[];
  /** Set while the sentence is about someone other than the army's units. */
  other: Other | null;
  /** The subject has been named and its verb is still to come. */
  isAwaitingVerb: boolean;
  /** The subject was "nobody" or "no unit". */
  isNobody: boolean;
  /** A "then" has been met that no instruction has taken yet: "then have them attack". */
  isThen: boolean;
  /** The sentence has turned to listing targets. */
  isTargets: boolean;
}
