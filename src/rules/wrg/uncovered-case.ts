import { conductOf } from '../../analysis/conduct.ts';
import { namesOf } from '../wording.ts';
import { example, WRG5_READING, type WrgRule } from './shared.ts';

export const uncoveredCase: WrgRule = {
  id: 'uncovered-case',
  kind: 'doubtful',
  rulebooks: ['wrg5'],
  summary: 'Standing orders that meet a charge from some kinds of enemy and not from others.',
  source: WRG5_READING,
  effect: 'Charged by one of those, the unit would have no answer, and your opponent would pick that moment.',
  advice: 'End with a catch-all, such as "otherwise stand".',
  examples: {
    wrong: example('Companions: attack the enemy left.\n\nStanding orders\n1. Companions countercharge cavalry.'),
    right: example(
      'Companions: attack the enemy left.\n\nStanding orders\n1. Companions countercharge cavalry, and evade anything else.',
    ),
  },
  check: (army) =>
    conductOf(army).gaps.flatMap(({ units, types, answers: [first, ...others] }) =>
      first
        ? {
            span: first,
            problem: `Nothing tells ${namesOf(units)} how to meet a charge by ${types.join(', ')}.`,
            related: others.map((span) => ({ span, label: 'does not cover them either' })),
          }
        : [],
    ),
};
