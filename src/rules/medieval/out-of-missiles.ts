import { OUT_OF_MISSILES } from '../../rulebooks/medieval/markers.ts';
import { onceEach } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule, stateAt } from './shared.ts';

export const outOfMissiles: MedievalRule = {
  id: 'out-of-missiles',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'Fire and Flee, or an order to shoot, for a unit with two Low markers.',
  source: 'Under the Saga 68 update two Low markers mean Out of Missiles, and no stand may fire.',
  effect: 'They have nothing to shoot.',
  advice: 'Give them Recover first, which clears the Low markers.',
  examples: {
    wrong: example('Turn 1: Archers (2 Low markers) Defend and shoot.'),
    right: example('Turn 1: Archers (2 Low markers) Recover.\nTurn 2: Archers Defend and shoot.'),
  },
  check: (army) =>
    onceEach(army.shots, ({ turn, unit }) => `${turn} ${unit.name}`).flatMap((shot) => {
      const { low = 0, lowSpan } = stateAt(army, shot) ?? {};
      // Troops that never had missiles are `fire-and-flee-ineligible`.
      if (low < OUT_OF_MISSILES || shot.unit.hasMissiles === false) return [];
      return {
        span: shot.span,
        problem: `${shot.unit.name} are told to shoot in turn ${shot.turn}, when they are Out of Missiles.`,
        related: lowSpan ? [{ span: lowSpan, label: 'two Low markers' }] : [],
      };
    }),
};
