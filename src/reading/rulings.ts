/** Rulings for a named unit of a sheet, before and after each signal that it obeys. */
import type { EventRules } from '../options.ts';
import type { Reading } from '../read.ts';
import { capitalised, type Ruling, RulingError, type RulingLine, reading } from '../rulebooks/ruling.ts';
import type { Action } from '../rulebooks/troops.ts';
import type { ChargeTarget } from '../rulebooks/wrg/actions.ts';
import { type ActionQuestion, actionRuling, chargeRuling } from '../rulebooks/wrg/rulings.ts';
import type { UnitConduct, UnitReading, WrgReading } from './types.ts';
import { inCommas, listOf, someOf } from './words.ts';

/** With a `target`, the question is whether the unit may charge it. */
export interface UnitQuestion extends Pick<ActionQuestion, 'by' | 'ground' | 'reaction'> {
  target?: ChargeTarget;
}

/** The answer of `actionRuling` or `chargeRuling`, with when it holds. What is not known is null or left out. */
export interface UnitAnswer extends Partial<Pick<UnitConduct, 'whenCharged' | 'followUp' | 'pursuit'>> {
  /** The signal that has been given, if any. */
  signal: string | null;
  action: Action | null;
  mayCharge?: boolean | null;
}

export interface Stage {
  when: string;
  signal: string | null;
  action: Action | null;
  conduct: UnitConduct;
}

type Ruled = Omit<Ruling<Omit<UnitAnswer, 'signal' | 'action'>>, 'title'>;

const MOST_OFFERED = 30;

/** The first ruling is for the first move. Throws a `RulingError` if the name fits no unit, or several. */
export function unitRulings(
  sheet: Reading,
  name: string,
  question: UnitQuestion = {},
  event: EventRules = {},
): { unit: string; rulings: Ruling<UnitAnswer>[] } {
  if (sheet.rulebook !== 'origins' && sheet.rulebook !== 'wrg5')
    throw new RulingError('Rulings for a unit of a sheet are for the origins and wrg5 rulebooks.');
  if (sheet.rulebook === 'wrg5' && (question.reaction || (question.ground ?? 'open') !== 'open'))
    throw new RulingError('Under wrg5 a unit answers from its own orders, so ground and reaction scores do not apply.');
  const unit = findUnit(sheet.units, name);
  const type = unit.troopType ? `${unit.troopType}${unit.isAssumed ? ', assumed' : ''}` : 'type not known';
  const doubt = { label: 'Take care', text: 'some of its orders were not understood: read the sheet' };
  const rulings = stagesOf(unit).map((stage) => {
    const { when, signal, action } = stage;
    const { answer, lines, working } = rule(unit, stage, sheet.rulebook, question, event);
    return {
      title: `${unit.name} (${type})${action ? ` on ${capitalised(action)}` : ''}, ${when}`,
      answer: { signal, action, ...answer },
      lines: unit.isInDoubt ? [doubt, ...lines] : lines,
      working,
    };
  });
  return { unit: unit.name, rulings };
}

/** Each state that a unit's orders can put it in, the first move first. */
export function stagesOf({ name, action, conduct, laterActions, afterSignals }: UnitReading): Stage[] {
  if (!conduct) throw new RulingError(`${name} has no orders of its own to rule on.`);
  return [
    { when: 'at the start', signal: null, action, conduct },
    ...laterActions.map((later) => ({ when: 'later in its orders', signal: null, ...later })),
    ...afterSignals.map((after) => ({ when: `after ${after.signal}`, ...after })),
  ];
}

function findUnit(units: UnitReading[], typed: string): UnitReading {
  const plain = (text: string): string =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}|^\s*(the|unit)\s/gu, '')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  const wanted = plain(typed);
  const tests: ((unit: UnitReading) => boolean)[] = [
    ({ name }) => plain(name) === wanted,
    ({ label }) => label !== null && plain(label) === wanted,
    ({ name }) => wanted !== '' && ` ${plain(name)}`.includes(` ${wanted}`),
  ];
  const found = tests.map((test) => units.filter(test)).find(({ length }) => length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0];
  const names = (found.length > 0 ? found : units).map(({ name, label }) => (label ? `${name} (${label})` : name));
  const trouble =
    found.length > 0 ? `More than one unit is called "${typed}":` : `No unit is called "${typed}". There are`;
  throw new RulingError(`${trouble} ${someOf(names, MOST_OFFERED)}.`);
}

function rule(
  { troopType }: UnitReading,
  { action, conduct }: Stage,
  rulebook: WrgReading['rulebook'],
  { target, ...charged }: UnitQuestion,
  event: EventRules,
): Ruled {
  const tabled = rulebook === 'origins' ? action : null;
  const working = [reading('the sheet', rulebook === 'wrg5' ? OWN_ORDERS : UNTABLED)];
  const limits: RulingLine[] =
    conduct.chargeLimits.length > 0 ? [{ label: 'Its own limits', text: inCommas(conduct.chargeLimits) }] : [];

  if (target && conduct.neverCharges.includes(target.type)) {
    const lines = [{ label: 'May charge', text: `no: its own orders rule out ${target.type}` }, ...limits];
    return { answer: { mayCharge: false }, lines, working: [reading('the sheet', "A unit's prohibitions add up.")] };
  }
  if (target && tabled) {
    const ruling = chargeRuling({ action: tabled, target });
    return { ...ruling, lines: [...ruling.lines, ...limits] };
  }
  if (target) {
    const text = rulebook === 'wrg5' ? `its orders do not rule out every charge on ${target.type}` : 'not known';
    return { answer: { mayCharge: null }, lines: [{ label: 'May charge', text }, ...limits], working };
  }
  if (tabled && troopType) {
    const ruling = actionRuling({ unit: troopType, action: tabled, ...charged }, event);
    return { ...ruling, lines: [...ruling.lines, ...limits] };
  }
  const { whenCharged, followUp, pursuit, lines } = conduct;
  if (!charged.by) return { answer: { whenCharged, followUp, pursuit }, lines, working };
  const responses = whenCharged[charged.by] ?? [];
  return {
    answer: { whenCharged: { [charged.by]: responses }, followUp, pursuit },
    lines: [{ label: `Against ${charged.by}`, text: listOf(responses, 'or') || 'not settled' }, ...lines],
    working,
  };
}

const OWN_ORDERS =
  'A unit is bound by every order that covers it. Of two answers to one charge, the one that the sheet ranks higher, or else the narrower, wins.';
const UNTABLED = 'Paragraph 4 answers only for a unit with a troop type and one of the three actions.';
