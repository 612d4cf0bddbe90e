/** What a troop code or other term means, and what replaced the old ones. */
import { capitalised, published, type Ruling, RulingError, type RulingStep, reading } from '../ruling.ts';
import { update } from './dice.ts';
import { MARKER_NAMES, OLD_MARKERS } from './markers.ts';
import {
  ARMOUR_NAMES,
  ARMOURS,
  armourOf,
  isMounted,
  isSkirmisher,
  OLD_ARMOURS,
  OLD_CODES,
  TROOP_CODES,
  type TroopCode,
} from './troops.ts';

export interface Term {
  term: string;
  /** What to write today: the term itself unless it is outdated. */
  current: string;
  meaning: string;
}

const DEFINITIONS = update('Troop Definitions');
const RENAMED = published(DEFINITIONS, 'FA became FP, PA became A and PM became H. The other grades kept their names.');
const SUFFIX = reading(DEFINITIONS, 'A code is a grade of armour, or S, then C for cavalry or I for infantry.');
const SKIRMISHERS = published(update('skirmishers'), 'SI and SC wear no armour.');
const DIE = published(update('dice'), 'Wherever the rules say d5, roll a d6.');
const FIRST_EDITION = reading('the first edition', 'Move is now called Advance, and Retire is now called Retreat.');

function codeEntry(term: string, code: TroopCode): [Term, RulingStep[]] {
  const skirmisher = isSkirmisher(code);
  const arm = isMounted(code) ? 'cavalry' : 'infantry';
  const meaning = `${ARMOUR_NAMES[armourOf(code)]} ${skirmisher ? 'skirmish ' : ''}${arm}`;
  return [{ term, current: code, meaning }, [skirmisher ? SKIRMISHERS : RENAMED, SUFFIX]];
}

function glossary(): [Term, RulingStep[]][] {
  const entry = (term: string, current: string, meaning: string, step: RulingStep): [Term, RulingStep[]] => [
    { term, current, meaning },
    [step],
  ];
  return [
    ...ARMOURS.map((armour) => entry(armour, armour, ARMOUR_NAMES[armour], RENAMED)),
    ...TROOP_CODES.map((code) => codeEntry(code, code)),
    ...Object.entries(OLD_ARMOURS).map(([old, { now }]) => entry(old, now, ARMOUR_NAMES[now], RENAMED)),
    ...Object.entries(OLD_CODES).map(([old, code]) => codeEntry(old, code)),
    entry('d5', 'd6', 'a six-sided die', DIE),
    ...Object.entries(OLD_MARKERS).map(([old, marker]) =>
      entry(capitalised(old), MARKER_NAMES[marker], 'an order marker', FIRST_EDITION),
    ),
  ];
}

/** Explains one term, in any letter case, or all of them. */
export function codeRuling({ term }: { term?: string } = {}): Ruling<{ terms: Term[] }> {
  const all = glossary();
  const entries = term === undefined ? all : all.filter(([known]) => known.term.toLowerCase() === term.toLowerCase());
  if (entries.length === 0) {
    throw new RulingError(`"${term}" is not a known code. Use one of ${all.map(([known]) => known.term).join(', ')}.`);
  }
  const terms = entries.map(([known]) => known);
  return {
    title: 'Medieval Warfare codes',
    answer: { terms },
    lines: terms.map(({ term: label, current, meaning }) => ({
      label,
      text: label === current ? meaning : `now ${current}: ${meaning}`,
    })),
    working: [...new Set(entries.flatMap(([, steps]) => steps))],
  };
}
