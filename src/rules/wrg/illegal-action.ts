import { onceEach, quote } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

const HOLDING = /defend|guard|protect|cover|block|resist|repel|repulse|deny|garrison|hold|withstand/;
const SKIRMISHING = /harass|harry|screen|delay|annoy|pester|lure|disrupt|probe|distract|feint/;

export const illegalAction: WrgRule = {
  id: 'illegal-action',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'Any verb but Attack, Hold or Skirmish that says how to fight.',
  source: 'Paragraph 3 of the amendments allows only Attack, Hold and Skirmish.',
  effect: 'Nobody could say whether the unit countercharges, halts or evades when it is charged.',
  advice: 'Write Attack, Hold or Skirmish.',
  examples: {
    wrong: example('Phalanx: advance to the ford and defend it.'),
    right: example('Phalanx: occupy the ford and hold it.'),
  },
  check: (army) =>
    onceEach(
      army.instructions.filter(({ deed, mood }) => (deed === 'fight' || deed === 'assault') && mood !== 'never'),
      ({ verb }) => verb?.start,
    ).flatMap(({ verb }) => {
      if (!verb) return [];
      const nearest = HOLDING.test(verb.lemma) ? 'hold' : SKIRMISHING.test(verb.lemma) ? 'skirmish' : 'attack';
      return {
        span: verb,
        problem: `${quote(army, verb)} says how to fight, and is not one of the three actions.`,
        advice: `Write Attack, Hold or Skirmish; "${nearest}" is probably nearest to what you mean.`,
        suggestions: [nearest],
      };
    }),
};
