import { quote } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const vagueOrder: WrgRule = {
  id: 'vague-order',
  kind: 'doubtful',
  rulebooks: BOTH,
  summary: 'A condition or instruction that no umpire can measure.',
  ...READING,
  effect: 'You and your opponent would each read it your own way, and the umpire could not settle it.',
  advice: 'Name a distance, a turn, an event or a signal.',
  examples: {
    wrong: example('Companions: hold behind the hill, and attack the enemy left when the time is right.'),
    right: example('Companions: hold behind the hill, and attack the enemy left on turn 4.'),
  },
  check: (army) => army.vague.map((span) => ({ span, problem: `No umpire can measure ${quote(army, span)}.` })),
};
