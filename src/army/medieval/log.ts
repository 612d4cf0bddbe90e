/** Turns what a sheet says into the markers that it places: groups spelt out, dittos filled in, restatements merged. */

import { type Span, spanOf } from '../../syntax/span.ts';
import { Book, isGroup, type Placing } from './book.ts';
import { withoutRunOnTurns } from './doubts.ts';
import { dummiesStated, MOST_DUMMIES } from './dummies.ts';
import { file } from './ledger.ts';
import { countOf, hasKey, hasTerm, spanOfAll, type Token } from './lines.ts';
import { isMovement, isShooting } from './manner.ts';
import type { Unit } from './model.ts';
import type { Deed, Mention, Statements, When } from './statements.ts';

export interface Log {
  turns: number[];
  /** Markers, and words in a marker's place. */
  placings: Placing[];
  /** Shooting and the like, by units with no marker. */
  unmarked: Placing[];
  unread: Span[];
}

/** Verbs that a player may mean as an order in themselves. Others, such as "wait", say only that there is no marker. */
const HARMLESS = new Set(['stay', 'shoot', 'hide', 'receive']);

export function turnsOf(when: When, all: number[]): number[] {
  return when === 'every' ? all : (when ?? []);
}

export function unitsOf({ kind, units, general, exceptions }: Mention, army: Unit[]): Unit[] {
  if (kind !== 'all' && kind !== 'rest') return units;
  return army.filter((unit) => (general === null || unit.general === general) && !exceptions.includes(unit));
}

export function writeLog({ deeds, turns: headed }: Statements, army: Unit[]): Log {
  numberSequences(deeds, headed.size > 0 || deeds.some(({ when }) => Array.isArray(when)));
  const turns = [...new Set([...headed, ...deeds.flatMap(({ when }) => turnsOf(when, []))])].sort((a, b) => a - b);
  if (turns.length === 0 && deeds.length > 0) turns.push(1);
  const byTurn = new Map<number, Deed[]>();
  for (const deed of deeds) for (const turn of turnsOf(deed.when, turns)) file(byTurn, turn, deed);
  const book = new Book();
  const unmarked = turns.flatMap((turn) => placeTurn(book, turn, byTurn.get(turn) ?? [], army));
  const { placings, unread } = withoutRunOnTurns(book.all().filter(({ verb }) => verb.term !== 'none'));
  // One turn's heading that was not read leaves every order under it undated.
  const undated = deeds.filter(isUndated).map(({ span }) => span);
  return { turns, placings, unmarked, unread: undated.length > 0 ? [spanOfAll(undated), ...unread] : unread };
}

/** Enters one turn in the book, firm orders first. Answers the deeds that placed no marker. */
function placeTurn(book: Book, turn: number, deeds: Deed[], army: Unit[]): Placing[] {
  const weak: Placing[] = [];
  for (const [at, deed] of deeds.entries()) {
    for (const placing of placingsOf(deed, turn, army).flatMap((each) => book.repeated(each, deeds[at - 1], army))) {
      if (isFirm(placing.verb, deed) && !isGroup(placing.mention)) book.add(placing);
      else weak.push(placing);
    }
  }
  const unmarked: Placing[] = [];
  for (const placing of [...weak.filter(({ verb }) => verb.marker), ...weak.filter(({ verb }) => !verb.marker)]) {
    if (book.absorb(placing)) continue;
    if (isOrder(placing)) book.add(placing);
    else unmarked.push(placing);
  }
  return unmarked;
}

/** A marker for a listed unit, in no turn at all. */
function isUndated(deed: Deed): boolean {
  const { when, verb, mentions } = deed;
  return when === null && verb.marker !== null && isFirm(verb, deed) && mentions.some(({ kind }) => kind === 'named');
}

/** A firm order always places a marker. Any other does so only for a unit that has none. */
function isFirm(verb: Token, deed: Deed): boolean {
  const { form, verb: sense } = verb.lexeme;
  if (verb.term === 'none') return false;
  if (deed.isReported || deed.head.some(({ key }) => key === 'can') || form === 'ed' || form === 'ing') return false;
  if (!verb.marker) return verb.isCapitalised && !HARMLESS.has(sense ?? '');
  return verb.isCapitalised || !(verb.marker === 'move' || verb.marker === 'retire' || isMoveBeside(verb, deed));
}

/** In "Defend and advance 3 inches" the second word is a move, not a marker. */
function isMoveBeside(verb: Token, { follows, remarks, when }: Deed): boolean {
  const isMeasured = remarks.flat().some(({ paces }) => paces !== null);
  return follows !== null && isMovement(verb) && (isMeasured || follows.verb.isCapitalised) && follows.when === when;
}

function isOrder({ verb, deed, mention }: Placing): boolean {
  if (verb.term === 'none') return true;
  if (
    mention?.isOutcome ||
    (mention?.kind === 'stranger' && (deed.isReported || (!verb.isCapitalised && verb.lexeme.form === 'ed')))
  )
    return false;
  if (verb.marker) return !deed.isReported || verb.isCapitalised;
  const said = deed.remarks.flat();
  const isIdle =
    hasKey(said, 'no marker', 'no order', 'no orders', 'without a marker', 'without orders') ||
    (verb.lexeme.verb === 'stand' && hasKey(said, 'idle', 'still'));
  // "The rest to follow" is about the sheet.
  const isPromise = mention?.kind !== 'named' && deed.head.some(({ key }) => key === 'to');
  const isTold = (verb.lexeme.form === 'plain' || verb.lexeme.form === 's') && !isPromise;
  const isNamedAsMarker = verb.isCapitalised && verb.lexeme.verb !== 'shoot' && verb.key !== 'wait';
  return (
    !deed.isReported &&
    isTold &&
    !isIdle &&
    !isShooting(verb) &&
    (isNamedAsMarker || !HARMLESS.has(verb.lexeme.verb ?? ''))
  );
}

/** "Knights: Advance, Advance, Charge" gives a marker a turn, under "Turns 1-3" or on a sheet that numbers no turns. */
function numberSequences(deeds: Deed[], hasTurns: boolean): void {
  const starts = new Map<Deed, { when: When; place: number }>();
  const followed = new Set(
    deeds.flatMap((deed) => (isNextInRow(deed) && deed.when === deed.follows?.when ? [deed.follows] : [])),
  );
  for (const deed of deeds) {
    const before = deed.follows && starts.get(deed.follows);
    const when = before ? before.when : deed.when;
    const isRow =
      when === null ? !hasTurns || followed.has(deed) || Boolean(before) : when !== 'every' && when.length > 1;
    if (!isRow || (before ? deed.when !== before.when : !followed.has(deed) && when !== null)) continue;
    const place = before ? before.place + (isNextInRow(deed) ? 1 + deed.gaps : 0) : deed.gaps;
    const first = Array.isArray(when) ? (when[0] ?? 1) : 1;
    starts.set(deed, { when, place });
    deed.when = [first + place];
  }
}

function isNextInRow({ follows, link, isAlternative }: Deed): boolean {
  return follows !== null && link !== 'and' && !isAlternative;
}

function placingsOf(deed: Deed, turn: number, army: Unit[]): Placing[] {
  // "Advance in turns 1 and 2, and come out Fragmented" tells what comes of the last turn only.
  const isLast = !Array.isArray(deed.when) || deed.when.at(-1) === turn;
  const remarks = deed.remarks.filter((words) => isLast || !hasTerm(words, 'gain') || hasTerm(words, 'everyTurn'));
  const base = { deed, verb: deed.verb, turn, unit: null, mention: null, span: deed.span, remarks };
  const placings: Placing[] = deed.mentions.flatMap((mention): Placing[] => {
    const isNear = Math.abs(mention.span.start - deed.span.start) < 60 && deed.mentions.length > 1;
    const own = { ...base, mention, span: isNear ? spanOf(mention.span, deed.span) : deed.span, remarks: [...remarks] };
    return mention.kind === 'stranger' || mention.kind === 'ground'
      ? [own]
      : unitsOf(mention, army).map((unit) => ({ ...own, unit, remarks: [...remarks] }));
  });
  if (deed.verb.marker === 'dummy') {
    const unplaced = Math.min(MOST_DUMMIES, dummiesStated(deed) - placings.length);
    return [
      ...placings,
      ...Array.from({ length: placings.length > 0 && deed.head.length === 0 ? 0 : Math.max(0, unplaced) }, () => base),
    ];
  }
  const isTwice = deed.remarks[0]?.some(
    (word, at, words) =>
      word.key === 'twice' ||
      (deed.verb.marker === 'recover' &&
        countOf(word) === 2 &&
        ['x', '×'].includes(words[at - 1]?.key ?? '') &&
        words.length === 2),
  );
  if (placings.length === 0 && deed.verb.term === 'ditto') return [base];
  return isTwice && deed.verb.marker && !deed.remarks.some((words) => hasTerm(words, 'range', 'distant'))
    ? [...placings, ...placings]
    : placings;
}
