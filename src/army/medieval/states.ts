/** Carries each unit's state from turn to turn: Low markers, disorder, schiltron and command range. */
import { OUT_OF_MISSILES } from '../../rulebooks/medieval/markers.ts';
import { markerOf, type Placing, shoots } from './book.ts';
import { type Diary, type Event, eventsByUnit } from './events.ts';
import { file } from './ledger.ts';
import { hasTerm, type Token } from './lines.ts';
import type { Log } from './log.ts';
import type { Army, State, Unit } from './model.ts';
import type { Mention } from './statements.ts';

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
  for (const placing of placings.concat(unmarked)) if (placing.unit) file(byUnit, placing.unit, placing);
  const diaries = new Map<Unit, Diary>(army.map((unit) => [unit, byTurn(byUnit.get(unit) ?? [])]));
  const events = eventsByUnit(mentions, diaries, army, turns);
  return new Map(army.map((unit) => [unit, statesOf(unit)]));

  function statesOf(unit: Unit): Map<number, State> {
    const states = new Map<number, State>();
    const state = { ...FRESH, schiltron: unit.stems.includes('schiltron') ? unit.span : null };
    const eventsIn = byTurn(events.get(unit) ?? []);
    for (const turn of [...new Set([...eventsIn.keys(), ...turns])].sort((a, b) => a - b)) {
      const orders = diaries.get(unit)?.get(turn) ?? [];
      const stumble = unit.isCloseOrder ? orders.find(crossesLight) : undefined;
      const results = openTurn(state, eventsIn.get(turn) ?? [], orders, stumble);
      states.set(turn, { ...state });
      closeTurn(state, results, orders, stumble);
    }
    return states;
  }
}

/** Applies what holds as a turn opens, and answers what comes of it. `stumble` is an order that disorders the unit. */
function openTurn(state: State, events: Event[], orders: Placing[], stumble: Placing | undefined): Event[] {
  state.isDistant = false;
  for (const event of events) if (event.place === 'before') apply(state, event);
  const isCaused = ({ of, value, isGain }: Event): boolean =>
    (of === 'low' && (isGain || (value === state.low + 1 && orders.some(shoots)))) ||
    (of === 'disorder' && stumble !== undefined && value === state.disorder + 1);
  const results = events.filter((event) => event.place === 'after' || (event.place === 'beside' && isCaused(event)));
  for (const event of events) if (event.place === 'beside' && !results.includes(event)) apply(state, event);
  return results;
}

function closeTurn(state: State, results: Event[], orders: Placing[], stumble: Placing | undefined): void {
  if (stumble) Object.assign(state, { disorder: Math.min(FRAGMENTED, state.disorder + 1), disorderSpan: stumble.span });
  for (const { verb, remarks } of orders) if (markerOf(verb) === 'recover') recover(state, remarks.flat());
  for (const event of results) apply(state, event);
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
