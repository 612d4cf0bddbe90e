import { deadlocksIn } from '../../analysis/deadlocks.ts';
import { namesOf } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const deadlock: WrgRule = {
  id: 'deadlock',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: "Units that wait for or follow one another in a ring, or wait for what the sheet's own orders rule out.",
  ...READING,
  effect: 'The wait would never end, and they would take no part in the battle.',
  advice: 'Let one unit go first, on a turn or a signal.',
  examples: {
    wrong: example(
      'Phalanx: hold until the Companions advance, then attack the centre.\nCompanions: hold until the Phalanx advances, then attack the left.',
    ),
    right: example('Phalanx: attack the centre.\nCompanions: hold until the Phalanx advances, then attack the left.'),
  },
  check: (army) =>
    deadlocksIn(army).flatMap(({ waits: [first, ...others], units, isRing }) =>
      first
        ? {
            span: first,
            problem: isRing
              ? `${namesOf(units)} each wait for another of them to go first.`
              : `${units[0]?.name} must wait for something that ${units[1]?.name} is never ordered to do.`,
            related: others.map((span) => ({ span, label: 'waits in turn' })),
          }
        : [],
    ),
};
