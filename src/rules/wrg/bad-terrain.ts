import type { Unit } from '../../army/wrg/model.ts';
import { CAVALRY, CHARIOTS, isAmong } from '../../rulebooks/troops.ts';
import { namesOf, onceEach, quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

const KEEPING_OUT = new Set(['avoid', 'shoot', 'leave', 'pursue', 'fight']);

function isBoggedDown({ type, weapons, role }: Unit): boolean {
  return (
    role === 'troops' &&
    ((weapons.includes('P') && type !== 'El') || isAmong(type, CHARIOTS) || (isAmong(type, CAVALRY) && type !== 'LC'))
  );
}

export const badTerrain: WrgRule = {
  id: 'bad-terrain',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: 'Pikes, chariots, or cavalry other than LC sent into or through a wood or marsh.',
  ...READING,
  effect: 'They would be disordered there, and at the mercy of any loose foot.',
  advice: 'Send them round it, or only as far as its edge.',
  examples: {
    wrong: example('Phalanx: advance through the marsh and attack the enemy left.'),
    right: example('Phalanx: advance round the marsh and attack the enemy left.'),
  },
  check(army) {
    const faults = army.instructions.flatMap(({ units, places, mood, deed, order }) => {
      const place = places.find(
        ({ ground, way }) => (ground === 'wood' || ground === 'marsh') && (way === 'into' || way === 'through'),
      );
      const victims = place && mood !== 'never' && !KEEPING_OUT.has(deed) ? units.filter(isBoggedDown) : [];
      return place && victims.length > 0
        ? { order, span: place, problem: `This sends ${namesOf(victims)} into ${quote(army, place)}.` }
        : [];
    });
    return onceEach(faults, ({ order }) => order);
  },
};
