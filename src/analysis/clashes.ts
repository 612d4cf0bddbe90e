/** Compares the instructions that tell a unit what to do about an enemy: which disagree, and which are hidden. */
import { mentions } from '../army/wrg/cases.ts';
import type { Instruction, Unit } from '../army/wrg/model.ts';
import { beats, isNarrower, isRanked, outranks, reaches } from './precedence.ts';
import { fewestCovering, type Situation, type Situations } from './situations.ts';

export interface Clash {
  first: Instruction;
  second: Instruction;
  units: Unit[];
  witness: Situation;
}

/** An instruction that never takes effect: `hiddenBy` is empty if its own condition is impossible. */
export interface DeadInstruction {
  instruction: Instruction;
  hiddenBy: Instruction[];
}

/** What an instruction has a unit do about an enemy who charges it or comes near. */
interface Choice {
  instruction: Instruction;
  topic: 'charged' | 'near';
  answer: string;
  /** Its place among the sheet's choices. */
  at: number;
}

const ANSWERS: Partial<Record<Instruction['deed'], string>> = {
  attack: 'attack',
  charge: 'attack',
  hold: 'halt',
  stay: 'halt',
  stand: 'halt',
  skirmish: 'retire',
  withdraw: 'retire',
};

/** It applies only on a signal or a turn, which no situation tells apart. */
export function isTimed({ triggers }: Instruction): boolean {
  return triggers.some(({ kind }) => kind === 'signal' || kind === 'turn');
}

function choiceOf(instruction: Instruction, at: number): Choice | [] {
  const { response, deed, mood, triggers, cases, isExclusive } = instruction;
  if (mood !== 'must' || isTimed(instruction)) return [];
  if (response) return { instruction, at, topic: 'charged', answer: response };
  const answer = ANSWERS[deed];
  const isNear = triggers.some(({ kind }) => kind === 'enemy') || mentions(cases, 'within');
  return answer && isNear && !isExclusive ? { instruction, at, topic: 'near', answer } : [];
}

export class Choices {
  private readonly all: Choice[];
  private readonly byUnit = new Map<Unit, Choice[]>();
  private readonly winners = new Map<Choice, Set<Instruction>>();
  private readonly situations: Situations;

  constructor(instructions: Instruction[], situations: Situations) {
    this.situations = situations;
    this.all = instructions.flatMap(choiceOf);
    for (const choice of this.all) {
      for (const unit of choice.instruction.units) {
        const own = this.byUnit.get(unit);
        if (own) own.push(choice);
        else this.byUnit.set(unit, [choice]);
      }
    }
  }

  /** Each choice that disagrees with an earlier one, in some situation where nothing decides between them. */
  clashes(): Clash[] {
    return this.all.flatMap((second) => {
      for (const first of this.sharingUnits(second)) {
        if (first === second) break;
        const clash = first.topic === second.topic && first.answer !== second.answer && this.clashOf(first, second);
        if (clash) return clash;
      }
      return [];
    });
  }

  /** The choices that, for every unit and situation, give way to others by the sheet's own priorities. */
  hidden(): DeadInstruction[] {
    return this.all.flatMap(({ instruction, topic }) => {
      if (instruction.rank === 'yields' || instruction.units.length === 0) return [];
      const hiddenBy = new Set<Instruction>();
      for (const unit of instruction.units) {
        const above = (this.byUnit.get(unit) ?? [])
          .filter((other) => other.topic === topic && outranks(other.instruction, instruction))
          .map((other) => other.instruction);
        const cover = fewestCovering(
          above,
          (each) => this.situations.surely(each),
          this.situations.possibly(instruction),
        );
        if (!cover) return [];
        for (const each of cover) hiddenBy.add(each);
      }
      return { instruction, hiddenBy: [...hiddenBy] };
    });
  }

  /** The choices that reach any of this one's units, itself among them, in the sheet's order. */
  private sharingUnits({ instruction }: Choice): Choice[] {
    const sharing = new Set<Choice>();
    for (const unit of instruction.units) {
      for (const choice of this.byUnit.get(unit) ?? []) sharing.add(choice);
      if (sharing.size === this.all.length) return this.all;
    }
    return [...sharing].sort((a, b) => a.at - b.at);
  }

  private clashOf(earlier: Choice, later: Choice): Clash | null {
    const { situations } = this;
    const [first, second] = [earlier.instruction, later.instruction];
    if (isRanked(first, second)) return null;
    let overlap = situations.surely(first) & situations.surely(second);
    if (overlap === 0n || isNarrower(first, second, situations) || isNarrower(second, first, situations)) return null;
    const units = first.units.filter((unit) => reaches(second, unit));
    // A third instruction that beats both settles the matter wherever it applies.
    for (const third of this.beating(earlier)) {
      if (!this.beating(later).has(third) || !units.every((unit) => reaches(third, unit))) continue;
      overlap &= ~situations.possibly(third);
      if (overlap === 0n) return null;
    }
    return { first, second, units, witness: situations.witness(overlap) };
  }

  private beating(loser: Choice): Set<Instruction> {
    let winners = this.winners.get(loser);
    if (!winners) {
      const rivals = this.sharingUnits(loser).map(({ instruction }) => instruction);
      winners = new Set(rivals.filter((rival) => beats(rival, loser.instruction, this.situations)));
      this.winners.set(loser, winners);
    }
    return winners;
  }
}
