import { RULEBOOKS } from '../result.ts';
import type { Span } from '../syntax/span.ts';
import type { Rule } from './rule.ts';
import { example } from './wrg/shared.ts';

export const unreadText: Rule<{ unread: Span[] }> = {
  id: 'unread-text',
  kind: 'doubtful',
  rulebooks: RULEBOOKS,
  summary: 'A passage that may be an order and was not understood.',
  source: 'This is no rule of the game: toothcomb never passes what it has not read.',
  effect: 'It has not been checked, so the umpire must read it.',
  advice: 'If it is an order, put it in plainer words. If it is harmless, the organiser can waive it.',
  examples: {
    wrong: example('Phalanx: hold the ford, then perform the Theban shuffle.'),
    right: example('Phalanx: hold the ford.\n\nWith best wishes for the weekend.'),
  },
  check: ({ unread }) =>
    unread.map((span) => ({ span, problem: 'This may be an order, and toothcomb did not understand it.' })),
};
