import { onceEach } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule, stateAt } from './shared.ts';

export const marchesToRout: MedievalRule = {
  id: 'marches-to-rout',
  kind: 'suicidal',
  rulebooks: MEDIEVAL,
  summary: 'Fragmented close-order foot told to move through light terrain.',
  source:
    'Close-order foot gain a step of disorder each turn that they move in light terrain, and the step after Fragmented is Routed (Saga 61).',
  effect: 'They rout without the enemy striking a blow.',
  advice: 'Give them Recover first, or take them round it.',
  examples: {
    wrong: example('Turn 1: Spearmen (Fragmented) Advance through the orchard (light terrain).'),
    right: example(
      'Turn 1: Spearmen (Fragmented) Recover.\nTurn 2: Spearmen Advance through the orchard (light terrain).',
    ),
  },
  check(army) {
    const routs = army.orders.filter(
      (order) => order.unit?.isCloseOrder && order.crossesLightTerrain && stateAt(army, order)?.disorder === 2,
    );
    // A unit routs only once.
    return onceEach(routs, ({ unit }) => unit).map((order) => {
      const cause = stateAt(army, order)?.disorderSpan;
      return {
        span: order.span,
        problem: `${order.unit?.name} are Fragmented close-order foot, and move through light terrain in turn ${order.turn}.`,
        related: cause ? [{ span: cause, label: 'Fragmented from here' }] : [],
      };
    });
  },
};
