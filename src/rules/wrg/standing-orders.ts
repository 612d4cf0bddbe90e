import { example, ORIGINS, type WrgRule } from './shared.ts';

export const standingOrders: WrgRule = {
  id: 'standing-orders',
  kind: 'illegal',
  rulebooks: ORIGINS,
  summary: 'Standing orders under any heading, or a blanket instruction on how units react.',
  source: 'Paragraph 1 of the amendments allows no standing orders.',
  effect: 'The umpire would set them aside, and each unit would react only as its action says.',
  advice: "Take them out. Signals and target priorities belong in the units' battlefield orders.",
  examples: {
    wrong: example('Phalanx: hold the ford.\n\nAny unit that is shot at will retire 100 paces.'),
    right: example('Phalanx: hold the ford.\n\nStanding orders: none.'),
  },
  check: ({ standing }) =>
    standing.map((orders) => ({
      span: orders,
      problem: orders.isLoose
        ? 'This tells a whole class of units how to react, so it is a standing order.'
        : 'This is a section of standing orders.',
    })),
};
