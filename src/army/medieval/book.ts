/** The markers placed so far, against which dittos and restatements are read. */

import { type Marker, OLD_MARKERS } from '../../rulebooks/medieval/markers.ts';
import type { Span } from '../../syntax/span.ts';
import type { Token } from './lines.ts';
import { isMovement, shotIn } from './manner.ts';
import type { General, Unit } from './model.ts';
import type { Deed, Mention } from './statements.ts';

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

export function markerOf({ marker }: Token): Marker | null {
  return marker === 'move' || marker === 'retire' ? OLD_MARKERS[marker] : marker;
}

export function shoots({ verb, remarks }: Placing): boolean {
  return verb.marker === 'fire-and-flee' || shotIn([[verb], ...remarks]) !== null;
}

/** An order to "all" or "the rest" gives way to a unit's own. */
export function isGroup(mention: Mention | null): boolean {
  return mention?.kind === 'all' || mention?.kind === 'rest';
}

/** The markers placed so far, by turn and unit. */
export class Book {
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
    if (unit && placed.some((other) => isTakenBack(other.deed, deed))) placed.length = 0;
    if (unit && same && placed.includes(same)) same.remarks.push(...placing.remarks);
    else if (unit || verb.marker !== 'dummy' || placing.mention || !isTally(placing, this.byTurn.get(placing.turn)))
      placed.push(placing);
  }

  /** Adds a weak order's words to the marker that its unit already has. Answers false if the unit has none. */
  absorb(placing: Placing): boolean {
    const { unit, turn, verb, mention, deed } = placing;
    const [placed] = unit ? this.on(turn, unit) : [];
    if (!placed || (placed.verb.term === 'none' && mention?.kind === 'named' && verb.marker)) return false;
    if (isGroup(mention) || mention?.isOutcome || verb.term === 'none') return true;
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
    if (deed.verb.term !== 'ditto') return [placing];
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

/** "Correction: Knights Defend", or "Knights Charge, no, sorry, Advance". */
function isTakenBack(earlier: Deed, { correction, sentence, verb }: Deed): boolean {
  if (!correction) return false;
  return earlier.sentence !== sentence || (earlier.verb.start < correction.start && correction.start < verb.start);
}

/** The same marker for the same unit in another sentence, and from no other general, is the same order. */
function isRestatement(placing: Placing, other: Placing): boolean {
  const [giver, otherGiver] = [placing.deed.giver, other.deed.giver];
  const isSameWord = placing.verb.marker
    ? markerOf(placing.verb) === markerOf(other.verb)
    : placing.verb.key === other.verb.key;
  return (
    isSameWord &&
    (placing.deed.sentence !== other.deed.sentence || placing.deed.isAlternative || !placing.verb.marker) &&
    !(giver && otherGiver && giver !== otherGiver)
  );
}

/** "Dummies used: 3" only counts those that other lines have placed. */
function isTally({ deed }: Placing, turn: Map<Unit | null, Placing[]> | undefined): boolean {
  const said = deed.remarks.flat();
  const isBare = !said.some(({ lexeme, key }, at) => lexeme.preposition && key !== 'of' && !said[at + 1]?.turnNumbers);
  return (
    isBare && [...(turn?.values() ?? [])].flat().some((other) => other.verb.marker === 'dummy' && other.deed !== deed)
  );
}
