import { namesOf, onceEach } from '../wording.ts';
import { BOTH, example, READING, type WrgRule } from './shared.ts';

export const blindConformity: WrgRule = {
  id: 'blind-conformity',
  kind: 'suicidal',
  rulebooks: BOTH,
  summary: "An order to copy a general's or a unit's every move.",
  ...READING,
  effect: 'When he recoils, routs or pursues, they must all go with him.',
  advice: 'Write "follow" or "keep level with", or except recoil, rout and pursuit.',
  examples: {
    wrong: example('Companions: attack the enemy left.\nPhalanx: attack, copying every move of the Companions.'),
    right: example('Companions: attack the enemy left.\nPhalanx: attack, keeping level with the Companions.'),
  },
  check: (army) =>
    onceEach(
      army.instructions.filter(
        ({ deed, mood, manner }) => deed === 'conform' && mood === 'must' && !manner.includes('excepted'),
      ),
      ({ order }) => order,
    ).map((instruction) => ({
      span: instruction,
      problem: `${namesOf(instruction.units)} must copy every move of another, with no exception.`,
    })),
};
