/** One evaluation of each unit's orders over every situation: whom it may charge, and how it meets a charge. */
import { ALWAYS, mentions, not } from '../army/wrg/cases.ts';
import type { Army, Cases, Instruction, Unit } from '../army/wrg/model.ts';
import { isCloseCombat } from '../army/wrg/units.ts';
import { TROOP_TYPES, type TroopType } from '../rulebooks/troops.ts';
import { Choices, type Clash, type DeadInstruction, isTimed } from './clashes.ts';
import { unitsToCompare } from './limits.ts';
import { fewestCovering, Situations } from './situations.ts';

/** Close-combat units that may charge nobody, with the fewest prohibitions that prove it. */
interface LockOut {
  units: Unit[];
  causes: Instruction[];
}

/** Kinds of enemy whose charge these units have no answer to. */
interface Gap {
  units: Unit[];
  answers: Instruction[];
  types: TroopType[];
}

export interface Conduct {
  situations: Situations;
  lockedOut: LockOut[];
  clashes: Clash[];
  gaps: Gap[];
  dead: DeadInstruction[];
}

/** Every type that can charge or is worth charging. */
export const CHARGERS = TROOP_TYPES.filter((type) => type !== 'Art');
const CHARGING = new Set(['charge', 'assault', 'attack']);
const evaluated = new WeakMap<Army, Conduct>();

/** Throws a `SheetError` if the army's orders are past a limit. */
export function conductOf(army: Army): Conduct {
  let conduct = evaluated.get(army);
  if (!conduct) {
    conduct = evaluate(army);
    evaluated.set(army, conduct);
  }
  return conduct;
}

/** The situations in which an instruction forbids declaring a charge. */
export function banOf(instruction: Instruction): Cases | null {
  const { deed, mood, response, isExclusive, cases } = instruction;
  if (response || isTimed(instruction)) return null;
  if (deed === 'avoid' && mood !== 'never' && mentions(cases, 'type')) return cases;
  if (!CHARGING.has(deed)) return null;
  if (mood === 'never') return cases;
  return isExclusive ? not(cases) : null;
}

/** The prohibitions that leave some unit nobody to charge. That is the graver fault, so other rules pass them by. */
export function lockingOut(army: Army): Set<Instruction> {
  return new Set(conductOf(army).lockedOut.flatMap(({ causes }) => causes));
}

function evaluate(army: Army): Conduct {
  // Refuses too long a sheet before the work begins.
  unitsToCompare(army);
  const { instructions, units } = army;
  const situations = new Situations(instructions.map(({ cases }) => cases));
  const troops = units.filter(({ role }) => role === 'troops');
  const impossible = new Set(instructions.filter((each) => isImpossible(each, situations)));
  const choices = new Choices(
    instructions.filter((each) => !impossible.has(each)),
    situations,
  );
  return {
    situations,
    lockedOut: lockOutsOf(troops, instructions, situations),
    clashes: choices.clashes(),
    gaps: gapsOf(troops, situations),
    dead: [...[...impossible].map((instruction) => ({ instruction, hiddenBy: [] })), ...choices.hidden()],
  };
}

function isImpossible(instruction: Instruction, situations: Situations): boolean {
  const isConditional = instruction.triggers.length > 0 || mentions(instruction.cases, 'within');
  return isConditional && instruction.mood !== 'never' && situations.possibly(instruction) === 0n;
}

function lockOutsOf(troops: Unit[], instructions: Instruction[], situations: Situations): LockOut[] {
  const bans = new Map(instructions.map((instruction, at) => [instruction, { cases: banOf(instruction), at }]));
  const banned = (instruction: Instruction): bigint =>
    situations.extentOf(bans.get(instruction)?.cases as Cases).surely;
  const everyEnemy = situations.ofTypes(CHARGERS);
  const byCauses = new Map<string, LockOut>();
  for (const unit of troops.filter(isCloseCombat)) {
    const causes = fewestCovering(
      unit.instructions.filter((each) => bans.get(each)?.cases),
      banned,
      everyEnemy,
    );
    if (!causes || isMeantToStay(unit, causes)) continue;
    const key = causes.map((cause) => bans.get(cause)?.at).join();
    const same = byCauses.get(key);
    if (same) same.units.push(unit);
    else byCauses.set(key, { units: [unit], causes });
  }
  return [...byCauses.values()];
}

/** A unit that is plainly told to stay put and not charge is doing as its player meant. */
function isMeantToStay({ action }: Unit, causes: Instruction[]): boolean {
  return causes.length === 1 && causes[0]?.cases === ALWAYS && action !== 'attack';
}

/** Units share a gap if they share an answer, or lack one to the same enemies. */
function gapsOf(troops: Unit[], situations: Situations): Gap[] {
  const gaps: Gap[] = [];
  for (const unit of troops) {
    const answers = unit.instructions.filter(({ response, mood }) => response && mood !== 'never');
    const types = unanswered(answers, situations);
    if (types.length === 0) continue;
    const own = new Set(answers);
    const same = gaps.find((gap) => gap.types.join() === types.join() || gap.answers.some((each) => own.has(each)));
    if (same) same.units.push(unit);
    else gaps.push({ units: [unit], answers, types });
  }
  return gaps;
}

/** The enemies left out by answers that set out to go kind by kind. */
function unanswered(answers: Instruction[], situations: Situations): TroopType[] {
  const goByKind = answers.some(({ standing, cases }) => (standing || answers.length > 1) && mentions(cases, 'type'));
  const hasCatchAll = answers.some(({ rank, cases }) => rank === 'yields' && !mentions(cases, 'type'));
  if (!goByKind || hasCatchAll) return [];
  const covered = answers.reduce((set, answer) => set | situations.possibly(answer), 0n);
  return CHARGERS.filter((type) => (covered & situations.ofTypes([type])) === 0n);
}
