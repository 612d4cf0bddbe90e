/** Carries each unit's state from turn to turn: Low markers, disorder, schiltron and command range. */
import { OUT_OF_MISSILES } from '../../rulebooks/medieval/markers.ts';
import { markerOf, type Placing } from './book.ts';
import { file } from './ledger.ts';
import { hasTerm, type Token } from './lines.ts';
import { type Log, turnsOf, unitsOf } from './log.ts';
import { shotIn } from './manner.ts';
import type { Army, State, Unit } from './model.ts';
import { type Fact, factsIn } from './remarks.ts';
import type { Mention } from './statements.ts';

/** A fact in its turn. `beside` an order it may be a cause or a result, which only the state can settle. */
interface Event extends Fact {
  turn: number;
  place: 'before' | 'beside' | 'after';
}

const FRAGMENTED = 2;
const FRESH: State = { low: 0, lowSpan: null, disorder: 0, disorderSpan: null, schiltron: null, isDistant: false };

/** Each unit's state as each turn opens. `crossesLight` says whether an order moves its unit in light terrain. */
export function carryStates(
  mentions: Mention[],
  { placings, unmarked, turns }: Log,
  army: Unit[],
  crossesLight: (placing: Placing) => boolean,
): Army['states'] {
  const byUnit = new Map<Unit, Placing[]>();
  for (const placing of [...placings, ...unmarked]) if (placing.unit) file(byUnit, placing.unit, placing);
  const events = eventsByUnit(mentions, byUnit, army, turns);
  return new Map(
    army.map((unit) => [unit, statesOf(unit, events.get(unit) ?? [], byUnit.get(unit) ?? [], turns, crossesLight)]),
  );
}

function eventsByUnit(
  mentions: Mention[],
  placings: Map<Unit, Placing[]>,
  army: Unit[],
  turns: number[],
): Map<Unit, Event[]> {
  const events = new Map(army.map((unit) => [unit, [] as Event[]]));
  let lowUntil = -1;
  for (const mention of mentions) {
    for (const words of mention.remarks) {
      const facts = factsIn(words, mention.span.start < lowUntil);
      if (facts.some(({ of }) => of === 'low')) lowUntil = (words.at(-1)?.end ?? 0) + 40;
      for (const unit of facts.length > 0 ? unitsOf(mention, army) : []) {
        events
          .get(unit)
          ?.push(...facts.flatMap((fact) => timed(fact, words, mention, placings.get(unit) ?? [], turns)));
      }
    }
  }
  for (const [unit, own] of placings) events.get(unit)?.push(...own.flatMap(eventsBeside));
  return events;
}

/** When a fact holds: in the turn that its own words give, or else in the turn under which it stands. */
function timed(fact: Fact, words: Token[], mention: Mention, placings: Placing[], turns: number[]): Event[] {
  const at = words.findIndex(({ turnNumbers }) => turnNumbers);
  const [own, scope] = [words[at]?.turnNumbers, turnsOf(mention.when, turns)];
  const cue = words.slice(Math.max(0, at - 3), Math.max(0, at));
  const isLookingBack =
    own &&
    scope[0] !== undefined &&
    (own[0] ?? 0) < scope[0] &&
    (own.at(-1) ?? 0) >= scope[0] - 1 &&
    !fact.isGain &&
    fact.of !== 'distant';
  const isFrom = cue.some(({ key }) => key === 'from' || key === 'since') || hasTerm(words, 'onwards', 'everyTurn');
  if (fact.of === 'distant') {
    const first = (own ?? scope)[0] ?? 0;
    return (isFrom || (!own && scope.length === 0) ? turns.filter((turn) => turn >= first) : (own ?? scope)).map(
      (turn) => ({ ...fact, turn, place: 'before' }),
    );
  }
  if (own && !isLookingBack) {
    const isBefore =
      cue.some(({ key }) => key === 'by' || key === 'before' || key.includes('start') || key.includes('beginning')) ||
      (isFrom && !fact.isGain) ||
      fact.of === 'schiltron';
    if (cue.some(({ key }) => key === 'until'))
      return [
        { ...fact, turn: 0, place: 'before' },
        { ...fact, value: 0, turn: own[0] ?? 0, place: 'before' },
      ];
    const eachTurn =
      fact.isGain || (fact.of === 'low' && own.length > 1 && fact.value === 1)
        ? own
        : isBefore
          ? own.slice(0, 1)
          : own.slice(-1);
    return eachTurn.map((turn) => ({ ...fact, turn, place: isBefore ? 'before' : 'after' }));
  }
  const turn = scope[0] ?? 0;
  const isAfterOrder = placings.some(
    (placing) => placing.turn === turn && placing.mention !== mention && placing.verb.start < fact.span.start,
  );
  const isListed = placings.some((placing) => placing.mention === mention && placing.verb.start < fact.span.start);
  const isAfter = mention.isOutcome || (isAfterOrder && fact.timing !== 'already');
  return [
    {
      ...fact,
      turn,
      isGain: fact.isGain && (isAfter || fact.timing === 'result'),
      place: isAfter ? 'after' : isListed ? 'beside' : 'before',
    },
  ];
}

function eventsBeside({ remarks, turn, verb }: Placing): Event[] {
  const isRecover = markerOf(verb) === 'recover';
  const seen = new Set<Fact['of']>();
  return remarks.flatMap((words, index) =>
    factsIn(words, false).flatMap((fact): Event[] => {
      const isSecond = seen.has(fact.of);
      seen.add(fact.of);
      // "Retreat out of range" is a move, not a cost.
      if (fact.of === 'distant')
        return index === 0 && markerOf(verb) === 'retreat' && words[0]?.key === 'out of'
          ? []
          : [{ ...fact, turn, place: 'before' }];
      const isNow = words.some(({ key }) => key === 'now' || key === 'to' || key === 'back to');
      const isOutcome =
        fact.timing === 'result' ||
        (isRecover && fact.value === 0) ||
        (isSecond && fact.of !== 'schiltron') ||
        (isNow && (isRecover || fact.of === 'low'));
      const place =
        fact.timing === 'already'
          ? 'before'
          : isOutcome && !(fact.of === 'schiltron' && markerOf(verb) === 'charge')
            ? 'after'
            : 'beside';
      return isRecover && fact.isGain ? [] : [{ ...fact, turn, place }];
    }),
  );
}

function statesOf(
  unit: Unit,
  events: Event[],
  placings: Placing[],
  turns: number[],
  crossesLight: (placing: Placing) => boolean,
): Map<number, State> {
  const states = new Map<number, State>();
  const state = { ...FRESH, schiltron: unit.stems.includes('schiltron') ? unit.span : null };
  const [eventsIn, placingsIn] = [byTurn(events), byTurn(placings)];
  for (const turn of [...new Set([...eventsIn.keys(), ...turns])].sort((a, b) => a - b)) {
    const [own, orders] = [eventsIn.get(turn) ?? [], placingsIn.get(turn) ?? []];
    state.isDistant = false;
    for (const event of own) if (event.place === 'before') apply(state, event);
    const stumbles = unit.isCloseOrder ? orders.find(crossesLight) : undefined;
    const shoots = orders.some(
      ({ verb, remarks }) => markerOf(verb) === 'fire-and-flee' || shotIn([[verb], ...remarks]),
    );
    const isResult = ({ of, value, isGain }: Event): boolean =>
      of === 'low'
        ? isGain || (shoots && value === state.low + 1)
        : of === 'disorder' && stumbles !== undefined && value === state.disorder + 1;
    const results = own.filter((event) => event.place === 'after' || (event.place === 'beside' && isResult(event)));
    for (const event of own) if (event.place === 'beside' && !results.includes(event)) apply(state, event);
    states.set(turn, { ...state });
    if (stumbles)
      Object.assign(state, { disorder: Math.min(FRAGMENTED, state.disorder + 1), disorderSpan: stumbles.span });
    for (const order of orders) if (markerOf(order.verb) === 'recover') recover(state, order.remarks.flat());
    for (const event of results) apply(state, event);
  }
  return states;
}

function byTurn<Item extends { turn: number }>(items: Item[]): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) file(groups, item.turn, item);
  return groups;
}

function apply(state: State, { of, value, isGain, span }: Event): void {
  if (of === 'low')
    Object.assign(state, { low: Math.min(OUT_OF_MISSILES, isGain ? state.low + value : value), lowSpan: span });
  else if (of === 'disorder') Object.assign(state, { disorder: value, disorderSpan: span });
  else if (of === 'schiltron') state.schiltron = value ? span : null;
  else state.isDistant = value === 1;
}

/** Recover removes one condition: the one that it names, or else Out of Missiles before disorder before one Low marker. */
function recover(state: State, words: Token[]): void {
  const named = words.find((word) =>
    hasTerm([word], 'low', 'missiles', 'outOfMissiles', 'resupplied', 'disorder', 'fragmented', 'steady', 'frenzy'),
  );
  if (named?.term === 'frenzy') return;
  const isOfDisorder = named
    ? hasTerm([named], 'disorder', 'fragmented', 'steady')
    : state.low < OUT_OF_MISSILES && state.disorder > 0;
  if (isOfDisorder) state.disorder = Math.max(0, state.disorder - 1);
  else state.low = 0;
}
