import { conductOf, lockingOut } from '../../analysis/conduct.ts';
import { type Conflict, conflictsIn } from '../../analysis/conflicts.ts';
import { describeSituation } from '../../analysis/situations.ts';
import type { Army, Instruction } from '../../army/wrg/model.ts';
import type { Fault } from '../rule.ts';
import { namesOf, onceEach, quote } from '../wording.ts';
import { BOTH, example, type WrgRule } from './shared.ts';

const PROBLEMS: Record<Conflict['over'], string> = {
  action: 'two actions at once',
  movement: 'two movements that exclude each other',
  route: 'a move that another order forbids',
  signal: 'two meanings for one signal',
};

function halves(army: Army, first: Instruction, second: Instruction, problem: string): Fault & { second: Instruction } {
  return {
    second,
    span: second,
    problem: `${problem}: ${quote(army, first)} and ${quote(army, second)}.`,
    related: [{ span: first, label: 'the other half' }],
  };
}

export const contradictoryOrders: WrgRule = {
  id: 'contradictory-orders',
  kind: 'illegal',
  rulebooks: BOTH,
  summary: 'Two actions, or two movements that exclude each other, for one unit at one time or in one case.',
  source: "Orders that cannot be obeyed are illegal; this is toothcomb's reading.",
  effect: 'The umpire would have to choose between them, and your opponent would argue for the worse.',
  advice: 'Keep one, put them in sequence with "then", or say which has priority.',
  examples: {
    wrong: example('Phalanx: hold the ford.\nCompanions: attack the left.\nPhalanx: attack the enemy centre.'),
    right: example('Phalanx: hold the ford until turn 3, then attack the enemy centre.'),
  },
  check(army) {
    const { clashes } = conductOf(army);
    const graver = lockingOut(army);
    const faults = [
      ...clashes.map(({ first, second, units, witness }) =>
        halves(
          army,
          first,
          second,
          `With ${namesOf(units)} ${first.response ? 'charged by' : 'facing'} ${describeSituation(witness)}, two orders apply and disagree`,
        ),
      ),
      ...conflictsIn(army).map(({ first, second, unit, over }) =>
        halves(army, first, second, `The sheet gives ${unit.name} ${PROBLEMS[over]}`),
      ),
    ];
    return onceEach(faults, ({ second }) => second.sentence).filter(({ second }) => !graver.has(second));
  },
};
