import type { Fault } from '../rule.ts';
import { quote } from '../wording.ts';
import { example, ORIGINS, type WrgRule } from './shared.ts';

const INSTEAD: Record<string, { action: string; why: string }> = {
  charge: { action: 'attack', why: 'Attack lets the unit charge anyone you choose' },
  countercharge: { action: 'attack', why: 'a unit on Attack countercharges without being told' },
  stand: { action: 'hold', why: 'a unit on Hold receives a charge at the halt without being told' },
  evade: { action: 'skirmish', why: 'a unit on Skirmish evades without being told' },
};

export const forbiddenWord: WrgRule = {
  id: 'forbidden-word',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'Charge, countercharge, stand or evade in its battle sense, in any form or spelling.',
  source: 'Paragraph 3 of the amendments bans charge, countercharge, stand and evade.',
  effect: 'The umpire would strike it out, and the unit would do only what its action allows.',
  advice: 'Write Attack, Hold or Skirmish, and let the action decide how the unit fights.',
  examples: {
    wrong: example('Companions: advance to the ridge and charge the enemy left.'),
    right: example('Companions: advance to the stand of trees and attack the enemy left.'),
  },
  check: (army) =>
    army.bannedWords.map((word): Fault => {
      const instead = INSTEAD[word.lemma];
      const fault = { span: word, problem: `${quote(army, word)} is a banned word.` };
      if (!instead) return { ...fault, source: "The event's own rules ban it." };
      if (!word.isOrdered)
        return {
          ...fault,
          advice: `Leave it out, with its condition or prohibition: the unit's action decides what happens in a charge.`,
        };
      return { ...fault, advice: `Write "${instead.action}": ${instead.why}.`, suggestions: [instead.action] };
    }),
};
