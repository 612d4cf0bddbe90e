import type { Order } from '../../army/medieval/model.ts';
import { onceEach, quote } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule } from './shared.ts';

export const unknownOrder: MedievalRule = {
  id: 'unknown-order',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'An order that is no marker.',
  source:
    'The markers are Advance, Charge, Defend, Deploy, Retreat and Recover (Saga 77 and 81), with Fire and Flee and Dummy from the update.',
  effect: 'There is no such marker to put beside the unit, and it still spends an order.',
  advice: 'Use one of the markers, or give the unit none.',
  examples: {
    wrong: example('Turn 1: Knights Attack.'),
    right: example('Turn 1: Knights Charge.'),
  },
  check(army, { optionalRules }) {
    const isOff = ({ marker }: Order): boolean => marker === 'fire-and-flee' && optionalRules?.fireAndFlee === false;
    const unknown = army.orders.filter((order) => order.marker === null || isOff(order));
    return onceEach(unknown, ({ word }) => word.start).map((order) => ({
      span: order.word,
      problem: isOff(order)
        ? 'This event does not use the optional Fire and Flee rule.'
        : `${quote(army, order.word)} is not a marker.`,
    }));
  },
};
