/** What the words beside a unit or its order say of its missiles, its order and formation, and its distance from its general. */
import { OUT_OF_MISSILES } from '../../rulebooks/medieval/markers.ts';
import { phrasesOf } from '../../syntax/lexicon.ts';
import type { Span } from '../../syntax/span.ts';
import { hasKey, hasTerm, isNegated, spanOfAll, type Token, wordsBefore } from './lines.ts';

export interface Fact {
  /** For `schiltron` and `distant` the value is 1 or 0. */
  of: 'low' | 'disorder' | 'schiltron' | 'distant';
  value: number;
  /** The value adds to what the unit has. */
  isGain: boolean;
  /** The words show it to be a result ("picks up", "its second"), or to hold already ("still"). */
  timing: 'result' | 'already' | null;
  span: Span;
}

const BEYOND = new Set(['out of', 'outside', 'beyond', 'out', 'outwith', 'over']);
const OUT_OF = new Set(
  phrasesOf(
    'out of, out, from, leave, leaves, leaving, left, break, breaks, breaking, broke, drop, drops, unform, dissolve',
  ),
);
const GAINING = new Set(
  phrasesOf('take, takes, took, get, gets, got, receive, receives, received, more, again, goes, go, went'),
);

export function speaksOfState(words: Token[]): boolean {
  return factsIn(words, false).length > 0;
}

/** With `isOfLow`, a bare number counts Low markers, as in "the Archers have two Low markers, the Welsh one". */
export function factsIn(words: Token[], isOfLow: boolean): Fact[] {
  const facts: Fact[] = [];
  const isResult = hasTerm(words, 'gain');
  const isAlready = holdsAlready(words);
  const add = (of: Fact['of'], value: number, more: Partial<Fact> = {}): void => {
    facts.push({
      of,
      value,
      isGain: false,
      timing: isAlready ? 'already' : isResult ? 'result' : null,
      span: spanOfAll(words),
      ...more,
    });
  };
  for (const [at, word] of words.entries()) {
    const isDenied = isNegated(words, at) || hasTerm(words.slice(Math.max(0, at - 3), at + 4), 'removed');
    if (word.term === 'low' && !isGround(words[at + 1])) {
      if (isDenied) add('low', 0, { timing: 'result' });
      else add('low', ...lowCount(words, at));
    } else if (word.term === 'outOfMissiles') add('low', isDenied ? 0 : OUT_OF_MISSILES);
    else if (hasNoAmmunition(words, at)) add('low', OUT_OF_MISSILES);
    else if (word.term === 'resupplied' && !isNegated(words, at)) add('low', 0);
    else if (word.term === 'fragmented') add('disorder', isDenied ? 1 : 2);
    else if (word.term === 'disorder') add('disorder', isDenied ? 0 : disorderSteps(words, at));
    else if (word.term === 'steady' && !isDenied) add('disorder', 0);
    else if (word.term === 'unformed' && !isDenied) add('schiltron', 0);
    else if (word.term === 'schiltron' && isOwnFormation(words, at))
      add('schiltron', isDenied || leaves(words, at) ? 0 : 1);
    else if (word.term === 'distant') add('distant', isNegated(words, at) ? 0 : 1);
    else if (word.term === 'range') {
      const isDistant = distanceAt(words, at);
      if (isDistant !== null) add('distant', isDistant ? 1 : 0);
    }
  }
  const bare = words.findIndex(({ lexeme, key }) => lexeme.number !== undefined || key === 'another');
  const isElliptic =
    isOfLow &&
    facts.length === 0 &&
    bare >= 0 &&
    words.length < 8 &&
    (!words[bare + 1]?.lexeme.noun || words[bare + 1]?.term === 'marker');
  if (isElliptic) add('low', ...lowCount(words, bare + 1));
  return facts;
}

function holdsAlready(words: Token[]): boolean {
  const isByNow = words.some(({ key }, at) => key === 'by' && words[at + 1]?.key === 'now');
  return isByNow || hasKey(words, 'still', 'already', 'start', 'starts', 'begin', 'begins', 'despite');
}

/** "No arrows", but not "no arrows loosed". In a roster, "no missiles" means no such weapon. */
function hasNoAmmunition(words: Token[], at: number): boolean {
  const isLast = words.slice(at + 2).every(({ key }) => key === 'left' || key === 'remaining');
  return (
    words[at]?.key === 'no' && hasKey(words.slice(at + 1, at + 2), 'ammo', 'ammunition', 'arrows', 'bolts') && isLast
  );
}

function isGround(word: Token | undefined): boolean {
  return ['place', 'cover', 'wood'].includes(word?.lexeme.noun ?? '') && word?.term !== 'marker';
}

function lowCount(words: Token[], at: number): [number, Partial<Fact>] {
  const isFigure = ({ lexeme, key }: Token): boolean => (lexeme.number ?? 9) <= 3 || key === 'both';
  const figure = wordsBefore(words, at, 2).findLast(isFigure) ?? words.slice(at + 1, at + 5).find(isFigure);
  const count = figure?.lexeme.number ?? (figure ? 2 : null);
  const isGain = hasTerm(words, 'gain') || words.some(({ key }) => GAINING.has(key));
  const isHeld = hasKey(words, 'still', 'already', 'has', 'have', 'carrying', 'with');
  if (figure?.lexeme.ordinal) return [count ?? 1, isHeld ? {} : { timing: 'result' }];
  if (count !== null && count !== 1) return [count, isGain ? { timing: 'result' } : {}];
  const isTotal = words.some(({ key }) => key === 'end' || key === 'ends' || key === 'leaving');
  return isGain && !isTotal
    ? [1, { isGain: true, timing: 'result' }]
    : [1, count === null && !isHeld ? { isGain: true } : {}];
}

/** "Disordered twice" is Fragmented. */
function disorderSteps(words: Token[], at: number): number {
  const near = words.slice(Math.max(0, at - 3), at + 3);
  return near.some(({ lexeme }) => lexeme.number === 2) ? 2 : 1;
}

/** "Charge the Scots schiltron" speaks of the enemy's. */
function isOwnFormation(words: Token[], at: number): boolean {
  return !wordsBefore(words, at, 3).some(
    ({ lexeme, key }) => lexeme.noun === 'enemy' || key === 'your' || (key === 'the' && !leaves(words, at)),
  );
}

function leaves(words: Token[], at: number): boolean {
  return (
    wordsBefore(words, at, 3).some(({ key }) => OUT_OF.has(key) || key.endsWith(' out')) ||
    ['broken', 'dissolved'].includes(words[at + 1]?.key ?? '')
  );
}

/** Null where the range is a weapon's: "at close range", "out of range of the bows". */
function distanceAt(words: Token[], at: number): boolean | null {
  const before = wordsBefore(words, at, 3);
  const isOfWeapon = before.some(
    ({ lexeme, key }) => lexeme.weapon ?? ['close', 'long', 'effective', 'charge', 'missile', 'their'].includes(key),
  );
  const isOfOther =
    words[at + 1]?.key === 'of' &&
    !words.slice(at + 2, at + 4).some(({ general, lexeme }) => general ?? lexeme.noun === 'general');
  if (isOfWeapon || (isOfOther && words[at]?.key === 'range')) return null;
  const isPaidFor = before.at(-1)?.key === 'for' && hasKey(before, 'extra', '1');
  const isOut = isPaidFor || before.some(({ key }) => BEYOND.has(key) || key.endsWith(' out'));
  const isIn = before.some(({ key }) => ['in', 'within', 'inside', 'into'].includes(key) || key.endsWith(' within'));
  return isOut || isIn ? isOut !== isNegated(words, at) : null;
}
