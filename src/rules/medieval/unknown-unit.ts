import { onceEach, quote } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule } from './shared.ts';

export const unknownUnit: MedievalRule = {
  id: 'unknown-unit',
  kind: 'doubtful',
  rulebooks: MEDIEVAL,
  summary: 'An order to a unit, or from a general, that the roster lacks.',
  source: "This is toothcomb's reading: the rules do not speak of it.",
  effect: 'The umpire cannot tell where the marker goes, or whose order it spends.',
  advice: 'Use the name that the roster gives, or add the unit or general to it.',
  examples: {
    wrong: example('Turn 1: Knights Advance, Templars Charge.'),
    right: example('Turn 1: Knights Advance, Sergeants Charge.'),
  },
  check: (army) =>
    onceEach(army.strangers, ({ span }) => quote(army, span).toLowerCase()).map(({ span, value }) => ({
      span,
      problem: `The roster has no ${value} called ${quote(army, span)}.`,
    })),
};
