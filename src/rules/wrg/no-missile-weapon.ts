import { canShoot } from '../../army/wrg/units.ts';
import { namesOf, onceEach } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const noMissileWeapon: WrgRule = {
  id: 'no-missile-weapon',
  kind: 'doubtful',
  rulebooks: BOTH,
  summary: 'An order to shoot, for a unit whose listed weapons hold no missile.',
  ...READING,
  effect: 'The unit could not shoot, and the umpire would wonder whether the list or the order is wrong.',
  advice: 'Take out the shooting order, or correct the weapons in the roster.',
  examples: {
    wrong: example('Phalanx: hold the ford and shoot at the nearest enemy.'),
    right: example('Cretans: hold the wood and shoot at the nearest enemy.'),
  },
  check(army) {
    const shooting = army.instructions.flatMap((instruction) => {
      const { deed, mood, units, reach, byKind, verb } = instruction;
      const unarmed =
        deed === 'shoot' && mood !== 'never' && byKind !== 'limit'
          ? units.filter((unit) => !canShoot(unit) && (verb || unit.action !== 'attack'))
          : [];
      // An order to a whole group is meant for those in it who can.
      return unarmed.length > 0 && (reach === 'unit' || unarmed.length === units.length)
        ? { instruction, unarmed }
        : [];
    });
    return onceEach(shooting, ({ unarmed }) => unarmed[0]).map(({ instruction, unarmed }) => ({
      span: instruction,
      problem: `${namesOf(unarmed)}: told to shoot, but listed with only ${unarmed[0]?.weapons.join(', ')}.`,
    }));
  },
};
