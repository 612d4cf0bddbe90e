import { lockingOut } from '../../analysis/conduct.ts';
import type { Instruction } from '../../army/wrg/model.ts';
import { isAction } from '../../army/wrg/timing.ts';
import { canShoot } from '../../army/wrg/units.ts';
import { namesOf, onceEach } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

function dependsOnKind(instruction: Instruction): boolean {
  const { byKind, deed, mood, order, units, verb } = instruction;
  if (deed === 'shoot')
    return byKind === 'limit' && !verb && units.some((unit) => !canShoot(unit) || unit.action === 'attack');
  if (byKind === 'objective') {
    return (
      isAction(instruction) &&
      order.instructions.some(
        (other) => isAction(other) && other.deed !== deed && other.byKind !== null && other.step === instruction.step,
      )
    );
  }
  return byKind === 'limit' && (isAction(instruction) || deed === 'assault' || (deed === 'avoid' && mood !== 'never'));
}

export const actionByEnemyType: WrgRule = {
  id: 'action-by-enemy-type',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'An action that differs by, is limited to, excludes or is triggered by a kind of enemy.',
  source: 'Paragraph 3 of the amendments makes one action apply against every type of enemy.',
  effect: 'The unit would have the same action whoever it met, which is not what you planned.',
  advice: 'Choose one action, and name an objective or a place instead of a kind of enemy.',
  examples: {
    wrong: example('Companions: advance to the ridge. Attack foot, but skirmish against cavalry.'),
    right: example('Companions: advance to the ridge and attack the cavalry opposite.'),
  },
  check(army) {
    const graver = lockingOut(army);
    const faulty = army.instructions.filter((each) => !each.standing && dependsOnKind(each) && !graver.has(each));
    return onceEach(faulty, ({ order }) => order).map((instruction) => ({
      span: {
        start: Math.min(
          instruction.start,
          ...instruction.triggers.filter(({ kind }) => kind !== 'signal').map(({ start }) => start),
        ),
        end: instruction.end,
      },
      problem: `The action of ${namesOf(instruction.units)} depends on the kind of enemy.`,
    }));
  },
};
