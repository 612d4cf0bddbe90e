import type { Instruction, Unit } from '../../army/wrg/model.ts';
import { isAction } from '../../army/wrg/timing.ts';
import { CLOSE_ORDER, isAmong } from '../../rulebooks/troops.ts';
import type { Fault } from '../rule.ts';
import { onceEach } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

/** Light infantry last only in cover, or behind an obstacle or friends. */
function isExposed(holding: Instruction): boolean {
  const { instructions } = holding.order;
  const earlier = instructions.filter(
    (each) => each.mood !== 'never' && each.deed !== 'shoot' && each.triggers[0] === holding.triggers[0],
  );
  const isSheltered = ({ places, guides }: Instruction): boolean =>
    places.some(({ ground, way }) => ['wood', 'marsh', 'cover'].includes(ground) && way !== 'from') ||
    guides?.how === 'behind';
  const isOpen = earlier.some(({ places }) => places.some(({ ground }) => ground === 'open'));
  const isPlaced = earlier.some(
    ({ places, heading, guides }) =>
      places.some(({ isKnown }) => isKnown) || heading === 'forward' || guides?.how === 'ahead',
  );
  return isOpen ? !earlier.some(({ guides }) => guides?.how === 'behind') : isPlaced && !earlier.some(isSheltered);
}

function perilOf(instruction: Instruction, { type, name }: Unit): Omit<Fault, 'span'> | null {
  const { deed } = instruction;
  if (deed === 'skirmish' && (isAmong(type, CLOSE_ORDER) || type === 'SHC' || type === 'El' || type === 'Art')) {
    return {
      problem: `${name} (${type}) is too slow to skirmish.`,
      effect: 'It must evade when charged, and will be caught in the rear.',
      advice: 'Order it to Hold or Attack.',
    };
  }
  if (deed === 'attack' && type === 'Art') {
    return {
      problem: `${name} is artillery, and is told to attack.`,
      effect: 'The crews must countercharge any foot that charge them.',
      advice: 'Order it to Hold; it can still shoot.',
    };
  }
  if (deed === 'hold' && type === 'LI' && isExposed(instruction)) {
    return {
      problem: `${name} (LI) is told to hold in the open.`,
      effect: 'It may not evade, and will be ridden down by the first charge.',
      advice: 'Order it to Skirmish, or to hold woods, buildings or rough ground.',
    };
  }
  return null;
}

export const suicidalAction: WrgRule = {
  id: 'suicidal-action',
  kind: 'suicidal',
  rulebooks: ORIGINS,
  summary: 'Skirmish for troops too slow to get away, Attack for artillery, or Hold for LI in the open.',
  source: 'Paragraph 4 of the amendments fixes how each action meets a charge.',
  effect: 'The unit must meet a charge in the one way that destroys it.',
  advice: 'Choose an action that suits the troops.',
  examples: {
    wrong: example('Phalanx: skirmish towards the enemy centre.'),
    right: example('Cretans: hold the wood.'),
  },
  check(army) {
    const perils = army.units.flatMap((unit) =>
      unit.instructions.flatMap((instruction) => {
        // A group's action does not reach a unit that has its own.
        const isOverridden =
          instruction.reach !== 'unit' &&
          instruction.triggers.length === 0 &&
          instruction.order !== unit.opening?.order;
        const peril =
          isAction(instruction) &&
          instruction.mood !== 'never' &&
          !isOverridden &&
          unit.role === 'troops' &&
          perilOf(instruction, unit);
        return peril ? { ...peril, span: instruction, unit } : [];
      }),
    );
    return onceEach(
      onceEach(perils, ({ unit }) => unit),
      ({ span }) => span,
    );
  },
};
