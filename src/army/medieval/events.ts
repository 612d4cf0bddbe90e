/** Dates each fact about a unit's state: in which turn it holds, and whether before that turn's order or after it. */
import { markerOf, type Placing } from './book.ts';
import { file } from './ledger.ts';
import { hasKey, hasTerm, spanOfAll, type Token, wordsBefore } from './lines.ts';
import { turnsOf, unitsOf } from './log.ts';
import type { Unit } from './model.ts';
import { type Fact, factsIn } from './remarks.ts';
import type { Mention } from './statements.ts';

/** `beside` an order a fact may be a cause or a result, which only the state can settle. */
type Place = 'before' | 'beside' | 'after';

export interface Event extends Fact {
  turn: number;
  place: Place;
}

/** A unit's placings, by turn. */
export type Diary = Map<number, Placing[]>;

/** How many characters after a count of Low markers a bare number is another. */
const LOW_REACH = 40;

export function eventsByUnit(
  mentions: Mention[],
  diaries: Map<Unit, Diary>,
  army: Unit[],
  turns: number[],
): Map<Unit, Event[]> {
  const events = new Map<Unit, Event[]>();
  let lowUntil = -1;
  for (const mention of mentions) {
    for (const words of mention.remarks) {
      for (const fact of factsIn(words, mention.span.start < lowUntil)) {
        if (fact.of === 'low') lowUntil = spanOfAll(words).end + LOW_REACH;
        for (const unit of unitsOf(mention, army))
          for (const event of dated(fact, words, mention, diaries.get(unit), turns)) file(events, unit, event);
      }
    }
  }
  for (const [unit, diary] of diaries)
    for (const placings of diary.values())
      for (const placing of placings) for (const event of eventsBeside(placing)) file(events, unit, event);
  return events;
}

function eventOf({ of, value, isGain, timing, span }: Fact, turn: number, place: Place): Event {
  return { of, value, isGain, timing, span, turn, place };
}

/** A fact holds in the turn that its own words give, or else in the turn under which it stands. */
function dated(fact: Fact, words: Token[], mention: Mention, diary: Diary | undefined, turns: number[]): Event[] {
  const at = words.findIndex(({ turnNumbers }) => turnNumbers);
  const [own, scope] = [words[at]?.turnNumbers, turnsOf(mention.when, turns)];
  const cue = wordsBefore(words, at, 3);
  const isLasting = hasKey(cue, 'from', 'since') || hasTerm(words, 'onwards', 'everyTurn');
  if (fact.of === 'distant') {
    const given = own ?? scope;
    const held = isLasting || given.length === 0 ? turns.filter((turn) => turn >= (given[0] ?? 0)) : given;
    return held.map((turn) => eventOf(fact, turn, 'before'));
  }
  if (own && (fact.isGain || !leadsUpTo(own, scope))) return inOwnTurns(fact, own, cue, isLasting);
  // What a footnote says that a unit came by, in no turn, is not its state before the first.
  if (scope.length === 0 && fact.timing === 'result' && isBelowOrders(fact, diary)) return [];
  const turn = scope[0] ?? 0;
  return [underHeading(fact, turn, mention, diary?.get(turn) ?? [])];
}

function isBelowOrders({ span }: Fact, diary: Diary | undefined): boolean {
  const [[first] = []] = diary?.values() ?? [];
  return first !== undefined && first.verb.start < span.start;
}

/** Under turn 3, "Low from turns 1 and 2" says how things stand now. */
function leadsUpTo(own: number[], [now]: number[]): boolean {
  return now !== undefined && (own[0] ?? 0) < now && (own.at(-1) ?? 0) >= now - 1;
}

/** `cue` is the words before the turns: "until", "by", "at the start of". */
function inOwnTurns(fact: Fact, turns: number[], cue: Token[], isLasting: boolean): Event[] {
  if (hasKey(cue, 'until'))
    return [eventOf(fact, 0, 'before'), eventOf({ ...fact, value: 0 }, turns[0] ?? 0, 'before')];
  const isAtStart = hasKey(cue, 'by', 'before') || cue.some(({ key }) => /start|beginning/.test(key));
  const place = isAtStart || (isLasting && !fact.isGain) || fact.of === 'schiltron' ? 'before' : 'after';
  const isInEach = fact.isGain || (fact.of === 'low' && fact.value === 1);
  const held = isInEach ? turns : place === 'before' ? turns.slice(0, 1) : turns.slice(-1);
  return held.map((turn) => eventOf(fact, turn, place));
}

/** What is said of a unit below its order for the turn is what came of that order. */
function underHeading(fact: Fact, turn: number, mention: Mention, placings: Placing[]): Event {
  const above = placings.filter(({ verb }) => verb.start < fact.span.start);
  const isBelowOrder = above.some((placing) => placing.mention !== mention) && fact.timing !== 'already';
  if (mention.isOutcome || isBelowOrder) return eventOf(fact, turn, 'after');
  const event = eventOf(fact, turn, above.some((placing) => placing.mention === mention) ? 'beside' : 'before');
  event.isGain &&= fact.timing === 'result';
  return event;
}

/** The facts among the words of an order. */
function eventsBeside(placing: Placing): Event[] {
  const events: Event[] = [];
  const seen = new Set<Fact['of']>();
  for (const words of placing.remarks) {
    for (const fact of factsIn(words, false)) {
      const place = placeBeside(fact, words, placing, seen.has(fact.of));
      if (place) events.push(eventOf(fact, placing.turn, place));
      seen.add(fact.of);
    }
  }
  return events;
}

/** Null for words that only describe the order: "Retreat out of range", "Recover a Low marker". */
function placeBeside(fact: Fact, words: Token[], { verb, remarks }: Placing, isSecond: boolean): Place | null {
  const marker = markerOf(verb);
  if (fact.of === 'distant')
    return marker === 'retreat' && words === remarks[0] && words[0]?.key === 'out of' ? null : 'before';
  if (marker === 'recover' && fact.isGain) return null;
  if (fact.timing === 'already') return 'before';
  if (fact.of === 'schiltron' && marker === 'charge') return 'beside';
  const isNow = hasKey(words, 'now', 'to', 'back to');
  const isRecovered = marker === 'recover' && (fact.value === 0 || isNow);
  const isRestated = (isSecond && fact.of !== 'schiltron') || (isNow && fact.of === 'low');
  return fact.timing === 'result' || isRecovered || isRestated ? 'after' : 'beside';
}
