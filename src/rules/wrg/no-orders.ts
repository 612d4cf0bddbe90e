import { BOTH, example, isInDoubt, troopsOf, type WrgRule } from './shared.ts';

export const noOrders: WrgRule = {
  id: 'no-orders',
  kind: 'illegal',
  rulebooks: BOTH,
  summary: 'A listed unit that no order reaches.',
  source: "Every unit needs a battlefield order; this is toothcomb's reading of paragraph 2 of the amendments.",
  effect: 'It could not move, and nothing would say how it fights.',
  advice: 'Give it a movement and an action, even if only "Hold".',
  examples: {
    wrong: `Cretans: 12 Reg C LI, B\n${example('Phalanx: hold the ford.\nCompanions: attack the enemy left.')}`,
    right: `Cretans: 12 Reg C LI, B\n${example('Phalanx: hold the ford.\nCompanions: attack the enemy left.\nThe rest: skirmish forward.')}`,
  },
  check: (army) =>
    troopsOf(army)
      .filter((unit) => army.hasRoster && !isInDoubt(army, unit))
      .filter(({ instructions }) =>
        instructions.every(
          ({ standing, reach, deed, verb }) =>
            (standing && reach !== 'unit') ||
            (deed === 'shoot' && (reach !== 'unit' || !verb)) ||
            (reach === 'army' && !['attack', 'hold', 'skirmish', 'move', 'stay'].includes(deed)),
        ),
      )
      .map(({ span, name }) => ({ span, problem: `No order reaches ${name}.` })),
};
