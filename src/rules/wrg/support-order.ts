import { namesOf, onceEach, quote } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

export const supportOrder: WrgRule = {
  id: 'support-order',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'An order to support, assist or reinforce another unit.',
  source: 'Paragraph 3 of the amendments does not recognise orders to support.',
  effect: 'The unit could neither charge nor countercharge to help its friends.',
  advice: 'Give it a position and an action of its own, such as "follow 100 paces behind them and attack".',
  examples: {
    wrong: example('Phalanx: attack the centre.\nCompanions: advance and support the Phalanx.'),
    right: example('Phalanx: attack the centre.\nCompanions: follow 100 paces behind the Phalanx and attack.'),
  },
  check: (army) =>
    onceEach(
      army.instructions.filter(({ deed, mood, verb }) => deed === 'support' && verb && mood !== 'never'),
      ({ verb }) => verb?.start,
    ).map(({ verb, units, ...clause }) => ({
      span: verb ?? clause,
      problem: `${quote(army, verb ?? clause)} gives ${namesOf(units)} an order to support.`,
    })),
};
