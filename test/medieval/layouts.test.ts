import { expect, test } from 'vitest';
import { faults, grid, ROSTER, read } from './sheet.ts';

test.each([
  ['by turn', 'Turn 1\nKnights: Advance\nArchers: Deploy\nTurn 2\nKnights: Charge\nArchers: Defend'],
  [
    'by general',
    'Turn One\nEdward: Knights Advance, Archers Deploy.\nTurn Two\nEdward: Knights Charge, Archers Defend.',
  ],
  ['by unit', 'Knights: T1 Advance, T2 Charge\nArchers: T1 Deploy, T2 Defend'],
  ['under a unit', 'Knights\n  Turn I: Advance\n  Turn II: Charge\nArchers\n  Turn I: Deploy\n  Turn II: Defend'],
  ['by marker', 'Turn 1\nAdvance: Knights\nDeploy: Archers\nTurn 2\nCharge:\n- Knights\nDefend:\n- Archers'],
  ['by label', 'Turn 1: 1 Advance, 2 Deploy\nTurn 2: 1 Charge, 2 Defend'],
  ['by numbered line', '1: Knights advance, Archers deploy.\n2: Knights charge, Archers defend.'],
  ['in sequence', 'Turns 1-2\nKnights: Advance, Charge\nArchers: Deploy / Defend'],
  ['with turns across', 'Unit | T1 | T2\nKnights | Adv | Chg\nArchers | Dep | Def'],
  ['with turns down', 'Turn | Knights | Archers\n1 | Adv | Dep\n2 | Chg | Def'],
  ['aligned with spaces', '          Turn 1    Turn 2\nKnights   Advance   Charge\nArchers   Deploy    Defend'],
  ['with commas', 'Turn,Unit,Order\n1,Knights,Advance\n1,Archers,Deploy\n2,Knights,Charge\n2,Archers,Defend'],
  [
    'with a key',
    'Key: A = Advance, C = Charge, D = Defend, P = Deploy\n\nUnit | 1 | 2\nKnights | A | C\nArchers | P | D',
  ],
  ['with turns last', 'The Knights Advance in turn 1, then Charge in turn 2.\nArchers: Deploy (T1), Defend (T2).'],
  [
    'in prose',
    'On the first turn Edward gives Advance to the Knights and tells the Archers to Deploy. Next turn the Knights Charge while the Archers Defend.',
  ],
])('orders laid out %s come to the same grid', (_, orders) => {
  expect(grid(orders)).toEqual({ Knights: 'Advance Charge', Archers: 'Deploy Defend' });
  expect(faults(ROSTER + orders)).toEqual([]);
});

test.each([
  ['Turn 1: units 4 to 6 Advance.', { Hobilars: 'Advance', Kerns: 'Advance', Spears: 'Advance' }],
  ['Turn 1\nWarwick: Kerns Retreat, the rest Defend.', { Hobilars: 'Defend', Kerns: 'Retreat', Spears: 'Defend' }],
  ['Turn 1\nWarwick: all except the Levy Advance.', { Hobilars: 'Advance', Kerns: 'Advance' }],
  [
    'Turn 1: Knights Charge, as do the Billmen. Kerns likewise.',
    { Knights: 'Charge', Billmen: 'Charge', Kerns: 'Charge' },
  ],
  ['Dummies: T1 Kerns; T2 Billmen', { Kerns: 'Dummy -', Billmen: '- Dummy' }],
  [
    'Turn 1\nWarwick: all Advance.\nTurn 2: as turn 1.',
    { Hobilars: 'Advance Advance', Kerns: 'Advance Advance', Spears: 'Advance Advance' },
  ],
  ['Turn 1: Knights Advance.\nTurn 2: as turn 1.', { Knights: 'Advance Advance' }],
  ['Turn 1: Knights Advance.\nCorrection: Knights Defend instead.', { Knights: 'Defend' }],
  ['Turn 1: Archers Defend (no Charge this turn). Nothing for the Kerns.', { Archers: 'Defend' }],
  ['Turn 1: Hobilars Advance; if charged, Retreat.', { Hobilars: 'Advance' }],
  ['Turns 1-3\nArchers: Deploy / - / Defend', { Archers: 'Deploy - Defend' }],
])('%s', (orders, expected) => {
  expect(grid(orders)).toEqual(expected);
});

test.each([
  'Turn 1: Knights Advance. Kerns do a sort of wiggle.',
  'Turn 1: Knights Advance. Warwick ordered the Hobilars forward.',
])('what may be an order and yields none is reported: %s', (orders) => {
  expect(faults(ROSTER + orders)).toEqual(['unread-text']);
});

test('the reading gives spending, dummies, state and weather', () => {
  const reading = read(`${ROSTER}Weather: 5 + 6 = 11, muddy.
Turn 1: Hobilars Advance (out of command range). Kerns Advance. Dummies on the Knights and the Billmen.
Turn 2: Archers (one Low marker) Defend.`);
  expect(reading.generals.map(({ name, budget, turns }) => [name, budget, turns])).toEqual([
    ['King Edward', 4, [0, 1]],
    ['Earl of Warwick', 3, [3, 0]],
  ]);
  expect(reading.dummies).toEqual({ allowed: 4, turns: [2, 0] });
  expect(reading.units[1]?.turns[1]).toEqual({ orders: ['Defend'], state: ['1 Low'] });
  expect(reading.weather).toEqual({ roll: 11, weather: 'muddy' });
});
