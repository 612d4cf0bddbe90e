import { conductOf } from '../../analysis/conduct.ts';
import { namesOf, quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const canNeverCharge: WrgRule = {
  id: 'can-never-charge',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: 'A close-combat unit whose prohibitions, taken together, leave no enemy that it may charge.',
  ...READING,
  effect: 'It would walk up to the enemy and stop, to be shot at or charged at leisure.',
  advice: 'Drop or narrow one of these prohibitions.',
  examples: {
    wrong: example(
      'Phalanx: attack the enemy centre. Never go into contact with mounted troops. Never go into contact with foot.',
    ),
    right: example('Phalanx: attack the enemy centre. Never go into contact with disordered troops.'),
  },
  check: (army) =>
    conductOf(army).lockedOut.flatMap(({ units, causes }) => {
      const [first, ...others] = causes;
      if (!first) return [];
      return {
        span: first,
        problem: `${namesOf(units)} can never charge anyone: every enemy is ruled out by ${causes.map((cause) => quote(army, cause)).join(' or ')}.`,
        related: others.map((span) => ({ span, label: 'rules out the others' })),
      };
    }),
};
