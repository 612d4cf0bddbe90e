/** One evaluation of each unit's orders over every situation: whom it may charge, and how it meets a charge. */
import { allOf, mentions, not } from '../army/wrg/cases.ts';
import type { Army, Cases, Instruction, Unit } from '../army/wrg/model.ts';
import { isCloseCombat } from '../army/wrg/units.ts';
import { TROOP_TYPES, type TroopType } from '../rulebooks/troops.ts';
import { beats, isNarrower, isRanked, outranks } from './precedence.ts';
import { isWithin, type Situation, Situations } from './situations.ts';

export { beats, outranks };

export interface Conduct {
  situations: Situations;
  /** Close-combat units that may charge nobody, with the fewest prohibitions that prove it. */
  lockedOut: { units: Unit[]; causes: Instruction[] }[];
  clashes: { first: Instruction; second: Instruction; units: Unit[]; witness: Situation }[];
  /** Kinds of enemy whose charge a unit has no answer to. */
  gaps: { units: Unit[]; answers: Instruction[]; types: TroopType[] }[];
  /** Instructions that never take effect: `hiddenBy` is empty if their own condition is impossible. */
  dead: { instruction: Instruction; hiddenBy: Instruction[] }[];
}

const CHARGING = new Set(['charge', 'assault', 'attack']);
const CHARGERS = TROOP_TYPES.filter((type) => type !== 'Art');
const evaluated = new WeakMap<Army, Conduct>();

export function conductOf(army: Army): Conduct {
  let conduct = evaluated.get(army);
  if (!conduct) {
    conduct = new Evaluation(army).conduct;
    evaluated.set(army, conduct);
  }
  return conduct;
}

/** The situations in which an instruction forbids declaring a charge. */
export function banOf(instruction: Instruction): Cases | null {
  const { deed, mood, response, isExclusive, cases, triggers } = instruction;
  if (response || triggers.some(({ kind }) => kind === 'signal' || kind === 'turn')) return null;
  if (deed === 'avoid' && mood !== 'never' && mentions(cases, 'type')) return cases;
  if (!CHARGING.has(deed)) return null;
  return mood === 'never' ? cases : isExclusive ? not(cases) : null;
}

/** What an instruction has a unit do about an enemy, where two could disagree. */
function choiceOf({
  response,
  deed,
  mood,
  triggers,
  cases,
  isExclusive,
}: Instruction): { topic: string; choice: string } | null {
  if (mood !== 'must' || triggers.some(({ kind }) => kind === 'signal' || kind === 'turn')) return null;
  if (response) return { topic: 'charged', choice: response };
  if (isExclusive || !(triggers.some(({ kind }) => kind === 'enemy') || mentions(cases, 'within'))) return null;
  const choice = CHOICES[deed];
  return choice ? { topic: 'near', choice } : null;
}

const CHOICES: Partial<Record<Instruction['deed'], string>> = {
  attack: 'attack',
  charge: 'attack',
  hold: 'halt',
  stay: 'halt',
  stand: 'halt',
  skirmish: 'retire',
  withdraw: 'retire',
};

class Evaluation {
  readonly conduct: Conduct;
  private readonly situations: Situations;
  private readonly bans = new Map<Instruction, Cases>();

  constructor({ instructions, units }: Army) {
    for (const instruction of instructions) {
      const ban = banOf(instruction);
      if (ban) this.bans.set(instruction, ban);
    }
    this.situations = new Situations(instructions.map(({ cases }) => cases));
    this.conduct = { situations: this.situations, lockedOut: [], clashes: [], gaps: [], dead: [] };
    const troops = units.filter(({ role }) => role === 'troops');
    for (const instruction of instructions) {
      if (this.isImpossible(instruction)) this.conduct.dead.push({ instruction, hiddenBy: [] });
    }
    for (const unit of troops) {
      this.findLockOut(unit);
      this.findGap(unit);
    }
    const choosing = instructions.filter((instruction) => choiceOf(instruction) && !this.isImpossible(instruction));
    this.findClashes(choosing);
    this.findHidden(choosing);
  }

  private surely(instruction: Instruction): bigint {
    return this.situations.extentOf(instruction.cases).surely;
  }

  private possibly(instruction: Instruction): bigint {
    return this.situations.extentOf(instruction.cases).possibly;
  }

  private isImpossible(instruction: Instruction): boolean {
    const isConditional = instruction.triggers.length > 0 || mentions(instruction.cases, 'within');
    return isConditional && instruction.mood !== 'never' && this.possibly(instruction) === 0n;
  }

  private findLockOut(unit: Unit): void {
    const bans = unit.instructions.filter((instruction) => this.bans.has(instruction));
    if (bans.length === 0 || !isCloseCombat(unit)) return;
    const banned = (instruction: Instruction): bigint =>
      this.situations.extentOf(this.bans.get(instruction) as Cases).surely;
    const causes = fewestCovering(bans, banned, this.situations.ofTypes(CHARGERS));
    // A unit that is plainly told to stay put and not charge is doing as its player meant.
    const isMeant = causes?.length === 1 && causes[0]?.cases === allOf() && unit.action !== 'attack';
    if (!causes || isMeant) return;
    const same = this.conduct.lockedOut.find(
      (other) => other.causes.some((cause) => causes.includes(cause)) && isSameList(other.causes, causes),
    );
    if (same) same.units.push(unit);
    else this.conduct.lockedOut.push({ units: [unit], causes });
  }

  private findGap(unit: Unit): void {
    const answers = unit.instructions.filter(({ response, mood }) => response && mood !== 'never');
    if (!answers.some(({ standing, cases }) => (standing || answers.length > 1) && mentions(cases, 'type'))) return;
    const covered = answers.reduce(
      (set, answer) =>
        set |
        (answer.rank === 'yields' && !mentions(answer.cases, 'type') ? this.situations.all : this.possibly(answer)),
      0n,
    );
    const types = CHARGERS.filter((type) => (covered & this.situations.ofTypes([type])) === 0n);
    if (types.length === 0) return;
    const same = this.conduct.gaps.find((other) => other.answers.some((answer) => answers.includes(answer)) || other.types.join() === types.join());
    if (same) same.units.push(unit);
    else this.conduct.gaps.push({ units: [unit], answers, types });
  }

  private findClashes(choosing: Instruction[]): void {
    const blamed = new Set<Instruction>();
    for (const [at, second] of choosing.entries()) {
      for (const first of choosing.slice(0, at)) {
        const [a, b] = [choiceOf(first), choiceOf(second)];
        if (a?.topic !== b?.topic || a?.choice === b?.choice || blamed.has(second) || isRanked(first, second)) continue;
        const units = first.units.filter((unit) => second.units.includes(unit));
        let overlap = units.length > 0 ? this.surely(first) & this.surely(second) : 0n;
        if (overlap === 0n || isNarrower(first, second, this.situations) || isNarrower(second, first, this.situations)) continue;
        for (const third of choosing) {
          if (
            third !== first &&
            third !== second &&
            units.every((unit) => third.units.includes(unit)) &&
            beats(third, first, this.situations) &&
            beats(third, second, this.situations)
          )
            overlap &= ~this.possibly(third);
        }
        if (overlap === 0n) continue;
        blamed.add(second);
        this.conduct.clashes.push({ first, second, units, witness: this.situations.witness(overlap) });
      }
    }
  }

  private findHidden(choosing: Instruction[]): void {
    for (const instruction of choosing) {
      const { units, rank } = instruction;
      const topic = choiceOf(instruction)?.topic;
      const above =
        rank === 'yields'
          ? []
          : choosing.filter((other) => choiceOf(other)?.topic === topic && outranks(other, instruction));
      if (above.length === 0 || units.length === 0) continue;
      const covers = units.map((unit) =>
        fewestCovering(
          above.filter((other) => other.units.includes(unit)),
          (other) => this.surely(other),
          this.possibly(instruction),
        ),
      );
      if (covers.every((cover) => cover !== null))
        this.conduct.dead.push({ instruction, hiddenBy: [...new Set(covers.flat())] });
    }
  }
}

/** Some of `items` whose sets cover `goal`, none of which could be left out; null if all together do not. */
function fewestCovering<Item>(items: Item[], setOf: (item: Item) => bigint, goal: bigint): Item[] | null {
  const after = items.map(() => 0n);
  for (let at = items.length - 2; at >= 0; at--) after[at] = (after[at + 1] ?? 0n) | setOf(items[at + 1] as Item);
  if (items.length === 0 || !isWithin(goal, (after[0] ?? 0n) | setOf(items[0] as Item))) return null;
  let covered = 0n;
  return items.filter((item, at) => {
    const isNeeded = !isWithin(goal, covered | (after[at] ?? 0n));
    if (isNeeded) covered |= setOf(item);
    return isNeeded;
  });
}

function isSameList(a: Instruction[], b: Instruction[]): boolean {
  return a.length === b.length && a.every((each, at) => each === b[at]);
}
