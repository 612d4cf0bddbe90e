/** Enters instructions in the army's record: strings them into orders, and works out what each must wait for. */
import { SheetError } from '../../sheet-error.ts';
import type { Clause } from '../../syntax/ast.ts';
import { spanOf } from '../../syntax/span.ts';
import { aimOf, isFallback } from './aim.ts';
import { ALWAYS, allOf, mentions, UNKNOWN } from './cases.ts';
import type { Condition } from './condition-bounds.ts';
import { ownKinds, readCondition } from './conditions.ts';
import { type Deed, deedOf } from './deeds.ts';
import { hasObjective, mannerOf } from './manner.ts';
import type { Instruction, Order, Place, Signal, Trigger } from './model.ts';
import { moodOf } from './mood.ts';
import type { Party } from './party.ts';
import { isLinked, isVerbless } from './phrases.ts';
import { guidesOf, headingOf, placesOf } from './places.ts';
import type { Scene } from './scene.ts';
import { isSameSignal } from './signals.ts';
import type { Step } from './steps.ts';
import { isAction } from './timing.ts';
import { triggersWithin } from './triggers.ts';

/** Each mention of a signal is compared with those before it. A real sheet has a few dozen. */
const MOST_SIGNALS = 5000;

export class OrderBook {
  /** The order being written, and whom it is to. */
  order: Order | null = null;
  party: Party | null = null;
  /** Instructions to "the rest", whose units are known only when the whole sheet has been read. */
  readonly rests = new Set<Instruction>();
  private step = 0;
  private readonly conditions = new Map<Condition, Trigger>();

  enter(step: Step, deed: Deed, party: Party, scene: Scene): Instruction {
    const { clause } = step;
    const order = this.orderFor(party, scene);
    const previous = order.instructions.at(-1);
    const joined = scene.made.at(-1) === previous ? previous : undefined;
    const isThen = scene.isThen || isSequel(step);
    scene.isThen = false;
    const isNextItem =
      previous !== undefined &&
      !scene.context.standing &&
      clause.subjects.length === 0 &&
      scene.context.marker !== null &&
      previous.start < scene.context.start;
    if (isThen || isNextItem) this.step++;

    const { units, conditions } = ownKinds(step, party.units);
    const all = this.triggersOf(clause, conditions, party, scene);
    const until = all.find(isEnd) ?? null;
    const triggers = all.filter((trigger) => !isEnd(trigger));
    const mood = moodOf(clause, joined, scene);
    const { antecedents } = scene.references;
    const aim = aimOf(step, deed, triggers, mood, antecedents);
    const instruction: Instruction = {
      start: clause.start,
      end: Math.max(clause.end, step.qualifiers.at(-1)?.end ?? 0),
      target: aim.target,
      byKind: aim.byKind,
      isExclusive: aim.isExclusive,
      response: aim.response,
      places: placesOf(clause, antecedents.ground).concat(endsIn(conditions)),
      heading: headingOf(clause),
      hasObjective: hasObjective(clause),
      manner: mannerOf(clause),
      cases: until ? allOf(aim.cases, UNKNOWN) : aim.cases,
      deed:
        mood === 'never' && deed.deed === 'move' && clause.phrases[0]?.preposition.key === 'after'
          ? 'pursue'
          : deed.deed,
      verb: deed.word && { start: deed.word.start, end: deed.word.end, lemma: deed.word.lexeme.lemma ?? deed.word.key },
      mood,
      units,
      reach: party.reach,
      standing: scene.context.standing ?? (joined?.standing?.isLoose ? joined.standing : null),
      sentence: scene.sentence,
      order,
      step: this.step,
      isSequel: isThen,
      triggers,
      until,
      gates: previous ? gatesAfter(previous, clause, isThen, joined !== undefined) : [],
      rank:
        isFallback(step) ||
        triggers.some(({ key }) => /\b(?:else|rest|other)\b/.test(key)) ||
        (party.isRest && scene.context.standing !== null)
          ? 'yields'
          : null,
      guides: guidesOf(clause, scene.references),
    };
    // "Countercharge foot, and stand against anything else": both halves are about being charged.
    if (
      deed.deed === 'stand' &&
      (scene.made.at(-1)?.response ||
        (instruction.standing && triggers.every(({ kind, cases }) => kind === 'enemy' && !mentions(cases, 'within'))))
    )
      instruction.response ??= 'halt';
    // "If charged, fall back and hold there": only the first of these meets the charge.
    if (
      joined?.response &&
      isLinked(clause, 'and', 'then', 'comma') &&
      ['hold', 'stay', 'move'].includes(deed.deed) &&
      joined.triggers[0] === triggers[0]
    )
      instruction.response = null;
    if (joined && clause.links.length === 0) joinReceiving(joined, instruction);
    if (joined) joinAlternatives(joined, instruction);
    if (!instruction.standing && isBlanket(instruction, party, step)) markStanding(instruction, scene);
    if (party.isRest && !scene.context.standing) this.rests.add(instruction);
    return this.record(instruction, scene);
  }

  /** "Ditto": gives another order's instructions to `party` as well. */
  copy(model: Instruction[], party: Party, scene: Scene): void {
    const order = this.orderFor(party, scene);
    for (const instruction of model)
      this.record({ ...instruction, units: party.units, reach: party.reach, order }, scene);
  }

  /** Reads a condition once, however many steps it governs. */
  triggerFor(condition: Condition, party: Party | null, scene: Scene): Trigger {
    const trigger =
      this.conditions.get(condition) ?? noted(readCondition(condition, party?.units ?? [], scene.references), scene);
    this.conditions.set(condition, trigger);
    return trigger;
  }

  private orderFor(party: Party, { sentence }: Scene): Order {
    if (this.order && this.party === party) return this.order;
    this.order = { start: sentence.start, end: sentence.end, isNamed: party.isNamed, instructions: [] };
    this.party = party;
    this.step = 0;
    return this.order;
  }

  private record(instruction: Instruction, { army, made, sentence }: Scene): Instruction {
    instruction.order.instructions.push(instruction);
    instruction.order.end = sentence.end;
    made.push(instruction);
    army.instructions.push(instruction);
    return instruction;
  }

  private triggersOf(clause: Clause, conditions: Condition[], party: Party, scene: Scene): Trigger[] {
    const hasOwnLead = conditions.some(({ clauses }) => (clauses[0] as Clause).start < clause.start);
    // In a run-on sentence, a signal met halfway through belongs to the units then in hand.
    const isPassed =
      (scene.triggers[0]?.start ?? 0) > (scene.made[0]?.start ?? Infinity) &&
      scene.made.at(-1)?.units !== party.units &&
      isLinked(clause, 'comma');
    if (scene.made.length > 0 && (hasOwnLead || isPassed || isLinked(clause, 'semicolon', 'cell', 'otherwise')))
      scene.triggers = [];
    // "Until then they hold" steps out from under the signal.
    if (scene.made.length === 0 && isLinked(clause, 'otherwise') && scene.context.triggers[0]?.signal)
      scene.context.triggers = [];
    const within = deedOf(clause) ? triggersWithin(clause).map((trigger) => noted(trigger, scene)) : [];
    const fronted = within.filter(({ start }) => start < (clause.verb?.start ?? 0));
    if (fronted.length > 0) scene.triggers = fronted;
    const own = conditions.map((condition) => this.triggerFor(condition, party, scene));
    return [...new Set([...scene.context.triggers, ...scene.triggers, ...within, ...own])];
  }
}

export function noted(trigger: Trigger, scene: Scene): Trigger {
  if (trigger.signal) noteSignal(trigger.signal, scene);
  return trigger;
}

export function noteSignal(signal: Signal, { army: { signals } }: Scene): void {
  if (signals.length === MOST_SIGNALS)
    throw new SheetError(`it speaks of signals more than ${MOST_SIGNALS.toLocaleString('en-GB')} times`);
  const same = signals.find((other) => isSameSignal(other, signal));
  signal.same = same?.same ?? same ?? null;
  signals.push(signal);
}

/** "Stand to receive cavalry", "meet infantry by countercharging": two verbs, and one way of meeting a charge. */
function joinReceiving(first: Instruction, second: Instruction): void {
  const [receiving, other] = first.deed === 'receive' ? [first, second] : [second, first];
  if (receiving.deed !== 'receive' || !['stand', 'stay', 'hold', 'countercharge', 'evade'].includes(other.deed)) return;
  other.response ??= 'halt';
  other.cases = allOf(other.cases, receiving.cases);
  other.rank ??= receiving.rank;
  other.byKind ??= receiving.byKind;
  receiving.response = null;
}

/** "Attack light troops, skirmish against everything else": the kind of enemy is no mere objective, and picks the action. */
function joinAlternatives(first: Instruction, second: Instruction): void {
  const areAlternatives =
    isAction(first) && isAction(second) && first.deed !== second.deed && first.step === second.step;
  if (areAlternatives && first.byKind && (second.byKind || second.rank === 'yields')) first.byKind = 'limit';
}

/** Where an order ends: "until they are off the table", "until the river". */
function endsIn(conditions: Condition[]): Place[] {
  const ends = conditions.find(({ opener }) => opener === 'until')?.clauses ?? [];
  return ends.flatMap((clause) =>
    placesOf(clause).flatMap((place) =>
      place.way === 'off' ? place : isVerbless(clause) && place.isKnown ? { ...place, way: 'to' } : [],
    ),
  );
}

function isEnd({ opener }: Trigger): boolean {
  return opener === 'until' || opener === 'before';
}

function isSequel({ clause, conditions }: Step): boolean {
  const isThere = (clause.words[0]?.key === 'there' || clause.opener === 'when') && clause.verb !== null;
  return (
    isThere || isLinked(clause, 'then') || conditions.some(({ clauses: [first] }) => first && isLinked(first, 'then'))
  );
}

/** What a step must wait for because the steps before it do. A table's next cell waits for nothing. */
function gatesAfter(previous: Instruction, clause: Clause, isThen: boolean, isJoined: boolean): Trigger[] {
  const endsWait = isJoined && isLinked(clause, 'and') && previous.deed === 'stay' && previous.until !== null;
  // "Advance when the horn sounds, and attack"
  const followsWait =
    isJoined &&
    isLinked(clause, 'and') &&
    clause.subjects.length === 0 &&
    previous.deed === 'move' &&
    previous.triggers.some(({ opener }) => opener === 'when');
  if (!isThen && !endsWait && !followsWait) return isJoined && !isLinked(clause, 'cell') ? previous.gates : [];
  const waits = previous.triggers.filter(({ opener }) => opener === 'when' || isJoined);
  const { instructions } = previous.order;
  const lastStep = instructions.slice(instructions.findLastIndex(({ step }) => step !== previous.step) + 1);
  // "Do not wait for that" ends no wait.
  const ends = lastStep.flatMap(({ until, mood, deed }) =>
    until && !(mood === 'never' && deed === 'stay') ? until : [],
  );
  return [...new Set([...previous.gates, ...waits, ...ends])];
}

/** A blanket instruction on how a class of units reacts whenever something happens. */
function isBlanket(
  { triggers, manner, deed, response, mood, target }: Instruction,
  party: Party,
  { conditions }: Step,
): boolean {
  if (!party.isBlanket || (deed === 'shoot' && !conditions.some(({ opener }) => opener === 'whenever'))) return false;
  if (triggers.some(({ kind }) => kind === 'signal' || kind === 'turn' || kind === 'arrival')) return false;
  const isReaction = triggers.some(({ opener, kind }) => opener !== 'when' || kind !== 'friend');
  const isArmyHabit = party.reach === 'army' && (deed === 'conform' || (mood === 'never' && target !== ALWAYS));
  return isReaction || isArmyHabit || manner.includes('always') || response !== null;
}

/** Blanket instructions that follow one another in a list are one section, under whatever heading. */
function markStanding(instruction: Instruction, { army, context }: Scene): void {
  const before = army.instructions.at(-1);
  if (before?.standing?.isLoose && (before.sentence === instruction.sentence || context.isListed)) {
    instruction.standing = before.standing;
    return;
  }
  instruction.standing = { ...spanOf(instruction.sentence), precedence: null, isLoose: true, hasContent: true };
  army.standing.push(instruction.standing);
}
