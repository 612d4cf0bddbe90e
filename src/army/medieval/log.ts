/** Turns what a sheet says into the markers that it places: groups spelt out, dittos filled in, restatements merged. */
import { type Marker, OLD_MARKERS } from '../../rulebooks/medieval/markers.ts';
import { type Span, spanOf } from '../../syntax/span.ts';
import { countOf, hasTerm, type Token } from './lines.ts';
import { isMovement, isShooting } from './manner.ts';
import type { General, Unit } from './model.ts';
import type { Deed, Mention, Statements, When } from './statements.ts';

/** One deed, for one unit in one turn. */
export interface Placing {
  deed: Deed;
  /** For a ditto, the verb that it repeats. */
  verb: Token;
  turn: number;
  unit: Unit | null;
  mention: Mention | null;
  span: Span;
  remarks: Token[][];
}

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
const MOST_DUMMIES = 30;

export function markerOf({ marker }: Token): Marker | null {
  return marker === 'move' || marker === 'retire' ? OLD_MARKERS[marker] : marker;
}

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
  const book = new Book();
  const unread: Span[] = [];
  const weak: Placing[] = [];
  for (const [at, deed] of deeds.entries()) {
    if (deed.when === null && isFirm(deed.verb, deed) && deed.mentions.some(({ kind }) => kind === 'named'))
      unread.push(deed.span);
    for (const turn of turnsOf(deed.when, turns)) {
      for (const placing of placingsOf(deed, turn, army).flatMap((each) => book.repeated(each, deeds[at - 1], army))) {
        if (
          isFirm(placing.verb, deed) &&
          (placing.mention?.kind ?? 'named') !== 'all' &&
          placing.mention?.kind !== 'rest'
        )
          book.add(placing);
        else weak.push(placing);
      }
    }
  }
  const unmarked: Placing[] = [];
  for (const placing of weak.toSorted((a, b) => Number(b.verb.marker !== null) - Number(a.verb.marker !== null))) {
    if (!book.absorb(placing)) isOrder(placing) ? book.add(placing) : unmarked.push(placing);
  }
  const placings = book.all().filter(({ verb }) => verb.term !== 'none');
  return { turns, placings, unmarked, unread };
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
  const isIdle =
    verb.lexeme.verb === 'stand' && deed.remarks.flat().some(({ key }) => key === 'idle' || key === 'still');
  const isTold = verb.lexeme.form === 'plain' || verb.lexeme.form === 's';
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
  const followed = new Set(deeds.flatMap((deed) => (isNextInRow(deed) ? [deed.follows] : [])));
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
    return mention.kind === 'stranger'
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
      (countOf(word) === 2 && ['x', '×'].includes(words[at - 1]?.key ?? '') && words.length === 2),
  );
  if (placings.length === 0 && deed.verb.term === 'ditto') return [base];
  return isTwice && deed.verb.marker && !deed.remarks.some((words) => hasTerm(words, 'range', 'distant'))
    ? [...placings, ...placings]
    : placings;
}

/** "Three dummies", "Dummies: 3", "a dummy in the wood" */
function dummiesStated({ verb, head, remarks, mentions }: Deed): number {
  const words = [...head, ...remarks.flat()];
  if (
    words.some(
      ({ term, lexeme, key }) =>
        term === 'none' ||
        lexeme.adverb === 'repeatedly' ||
        ['allowed', 'max', 'maximum', 'limit', 'up to', 'may', 'available'].includes(key),
    )
  )
    return 0;
  const count = [...head.slice(-2), ...remarks.flat().slice(0, 3)].map(countOf).find((each) => each !== null);
  return count ?? (mentions.length === 0 && verb.key !== 'dummies' && remarks.flat().length > 0 ? 1 : 0);
}

/** The markers placed so far, by turn and unit. */
class Book {
  private readonly byTurn = new Map<number, Map<Unit | null, Placing[]>>();

  all(): Placing[] {
    return [...this.byTurn.values()]
      .flatMap((units) => [...units.values()].flat())
      .sort((a, b) => a.turn - b.turn || a.span.start - b.span.start);
  }

  private on(turn: number, unit: Unit | null): Placing[] {
    const units = this.byTurn.get(turn) ?? new Map<Unit | null, Placing[]>();
    const placings = units.get(unit) ?? [];
    this.byTurn.set(turn, units.set(unit, placings));
    return placings;
  }

  add(placing: Placing): void {
    const placed = this.on(placing.turn, placing.unit);
    const { deed, verb, unit } = placing;
    const same = placed.find((other) => isRestatement(placing, other));
    if (unit && deed.isCorrection && placed.some((other) => other.deed.sentence !== deed.sentence)) placed.length = 0;
    if (unit && same && placed.includes(same)) same.remarks.push(...placing.remarks);
    else if (unit || verb.marker !== 'dummy' || placing.mention || !isTally(placing, this.byTurn.get(placing.turn)))
      placed.push(placing);
  }

  /** Adds a weak order's words to the marker that its unit already has. Answers false if the unit has none. */
  absorb(placing: Placing): boolean {
    const { unit, turn, verb, mention, deed } = placing;
    const [placed] = unit ? this.on(turn, unit) : [];
    if (!placed || (placed.verb.term === 'none' && mention?.kind === 'named' && verb.marker)) return false;
    if (mention?.kind === 'all' || mention?.kind === 'rest' || mention?.isOutcome || verb.term === 'none') return true;
    const isDescription = markerOf(verb) === markerOf(placed.verb) || (verb.lexeme.form === 'ed' && !isMovement(verb));
    placed.remarks.push(
      isDescription ? (deed.remarks[0] ?? []) : [verb, ...(deed.remarks[0] ?? [])],
      ...placing.remarks.slice(1),
    );
    return true;
  }

  /** What a ditto stands for: the order before it in its line, or else the same order as in an earlier turn. */
  repeated(placing: Placing, before: Deed | undefined, army: Unit[]): Placing[] {
    const { deed, unit, turn } = placing;
    if (deed.verb.term !== 'ditto' && deed.verb.lexeme.adverb !== 'likewise') return [placing];
    const named = deed.remarks.flat().find(({ turnNumbers }) => turnNumbers)?.turnNumbers?.[0];
    const isOfLastTurn =
      named !== undefined ||
      ['as before', 'unchanged', 'no change', 'same again'].includes(deed.verb.key) ||
      deed.verb.key.includes('last');
    const isBeside =
      !isOfLastTurn &&
      before !== undefined &&
      Array.isArray(before.when) &&
      before.when.includes(turn) &&
      before.mentions !== deed.mentions &&
      unit !== null;
    const neighbour = isBeside ? this.lastPlaced.get(before) : undefined;
    const again = (model: Placing): Placing => ({
      ...placing,
      unit: unit ?? model.unit,
      verb: model.verb,
      remarks: [
        ...model.remarks.slice(0, 1).map((words) => words.filter(({ turnNumbers }) => !turnNumbers)),
        ...placing.remarks,
      ],
    });
    const model =
      neighbour ??
      (isBeside && before.verb.term !== 'ditto'
        ? { ...placing, verb: before.verb, remarks: before.remarks }
        : undefined);
    if (model) {
      this.lastPlaced.set(deed, model);
      return [again(model)];
    }
    const earlier = (unit ? [unit] : army.filter((each) => isUnder(each, deed.giver))).flatMap((each) =>
      this.on(named ?? turn - 1, each),
    );
    const asGroup = (each: Placing): Placing =>
      unit || !each.mention ? again(each) : { ...again(each), mention: { ...each.mention, kind: 'rest', remarks: [] } };
    return earlier.map(asGroup);
  }

  private readonly lastPlaced = new Map<Deed, Placing>();
}

function isUnder(unit: Unit, general: General | null): boolean {
  return general === null || unit.general === general;
}

/** The same marker for the same unit in another sentence, and from no other general, is the same order. */
function isRestatement(placing: Placing, other: Placing): boolean {
  const [giver, otherGiver] = [placing.deed.giver, other.deed.giver];
  const isSameWord = placing.verb.marker
    ? markerOf(placing.verb) === markerOf(other.verb)
    : placing.verb.key === other.verb.key;
  return (
    isSameWord &&
    (placing.deed.sentence !== other.deed.sentence || placing.deed.isAlternative) &&
    !(giver && otherGiver && giver !== otherGiver)
  );
}

/** "Dummies used: 3" only counts those that other lines have placed. */
function isTally({ deed }: Placing, turn: Map<Unit | null, Placing[]> | undefined): boolean {
  const isBare = !deed.remarks.flat().some(({ lexeme }) => lexeme.preposition && lexeme.preposition !== 'of');
  return (
    isBare && [...(turn?.values() ?? [])].flat().some((other) => other.verb.marker === 'dummy' && other.deed !== deed)
  );
}
