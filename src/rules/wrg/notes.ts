/** Notes: things worth the umpire's knowing, which bear on no verdict. */
import { firstMention } from '../../army/wrg/signals.ts';
import { namesOf, onceEach, quote } from '../wording.ts';
import { BOTH, example, READING, troopsOf, type WrgRule } from './shared.ts';

export const assumedTroopType: WrgRule = {
  id: 'assumed-troop-type',
  kind: 'note',
  rulebooks: BOTH,
  summary: 'A unit with no troop code, whose type was assumed from its name or is unknown.',
  ...READING,
  effect: 'The checks that turn on troop type (suicidal-action, bad-terrain) rest on that.',
  advice: 'Give each unit its code, such as HC or LMI.',
  examples: {
    wrong: 'The hoplites hold the ford.\n',
    right: example('Phalanx: hold the ford.'),
  },
  check(army) {
    const assumed = troopsOf(army).filter(({ isAssumed }) => isAssumed);
    const unknown = troopsOf(army).filter(({ type }) => type === null);
    const notes = assumed.map(({ span, name, type }) => ({
      span,
      problem: `${name}: no troop code, so taken from the name to be ${type}.`,
    }));
    if (!unknown[0]) return notes;
    const effect = 'The checks that turn on troop type (suicidal-action, bad-terrain) were skipped for them.';
    return [...notes, { span: unknown[0].span, problem: `${namesOf(unknown)}: the troop type is not known.`, effect }];
  },
};

export const unusedSignal: WrgRule = {
  id: 'unused-signal',
  kind: 'note',
  rulebooks: BOTH,
  summary: 'A signal that nobody obeys.',
  ...READING,
  effect: 'Giving it would change nothing.',
  advice: 'Say which units act on it and what they do, or take it out.',
  examples: {
    wrong: example('Phalanx: hold the ford.\n\nSignal A: the general raises a red flag.'),
    right: example(
      'Phalanx: hold the ford. On Signal A attack the centre.\n\nSignal A: the general raises a red flag.',
    ),
  },
  check(army) {
    const obeyed = new Set(
      army.instructions.flatMap(({ triggers, until }) =>
        [...triggers, until].flatMap((trigger) => (trigger?.signal ? firstMention(trigger.signal) : [])),
      ),
    );
    return army.signals
      .filter((signal) => signal.isDefinition && signal.id !== null && !obeyed.has(firstMention(signal)))
      .map((signal) => ({ span: signal, problem: `No unit acts on ${quote(army, signal)}.` }));
  },
};

export const imitableSignal: WrgRule = {
  id: 'imitable-signal',
  kind: 'note',
  rulebooks: BOTH,
  summary: 'A signal with no stated sender.',
  ...READING,
  effect: 'An enemy who made the same signal could set your units going.',
  advice: 'Say who gives it.',
  examples: {
    wrong: example('Phalanx: hold the ford. On three horn blasts attack the centre.'),
    right: example("Phalanx: hold the ford. On three blasts of the general's horn attack the centre."),
  },
  check(army) {
    const sent = new Set(army.signals.filter(({ hasSender }) => hasSender).map(firstMention));
    const open = army.signals.filter((signal) => signal.isDescribed && !sent.has(firstMention(signal)));
    return onceEach(open, firstMention).map((signal) => ({
      span: signal,
      problem: `${quote(army, signal)} does not say who gives the signal.`,
    }));
  },
};

export const pointsTotal: WrgRule = {
  id: 'points-total',
  kind: 'note',
  rulebooks: BOTH,
  summary: "A points total that is not the sum of the units' points.",
  source: 'This is arithmetic, not a rule of the game.',
  effect: 'The army may be over or under strength.',
  advice: 'Add the list up again.',
  examples: {
    wrong: 'Phalanx, 32 Reg C MI, P, 138\nCompanions, 12 Reg A HC, L, 142\nTotal 290\n\nAll units hold the ford.\n',
    right: 'Phalanx, 32 Reg C MI, P, 138\nCompanions, 12 Reg A HC, L, 142\nTotal 280\n\nAll units hold the ford.\n',
  },
  check: ({ points }) =>
    points && points.stated !== points.sum
      ? [{ span: points, problem: `The points add up to ${points.sum}, not ${points.stated}.` }]
      : [],
};
