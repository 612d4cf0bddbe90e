import { expect, test } from 'vitest';
import { gridBlocks } from '../../src/report/reading-grid.ts';
import { PLAIN_STYLE } from '../../src/report/text.ts';

function gridOver(count) {
  const turns = Array.from({ length: count }, (_, at) => at + 1);
  const cell = (turn) => (turn === 2 ? { orders: [], state: ['Disordered'] } : { orders: ['Advance'], state: [] });
  const reading = {
    turns,
    units: [{ name: 'Knights', code: 'AC', general: 'René', turns: turns.map(cell) }],
    generals: [{ name: 'René', isCiC: true, rating: 'stalwart', budget: 3, turns: turns.map((turn) => turn + 2) }],
    dummies: { allowed: null, turns: turns.map(() => 0) },
    weather: { roll: 11, weather: 'muddy' },
  };
  return gridBlocks(reading, PLAIN_STYLE);
}

test('the grid sets orders and spending under each turn, and marks overspending in words', () => {
  expect(gridOver(2).slice(0, 2).join('\n').split('\n')).toEqual([
    'Weather: muddy (rolled 11)',
    '                      Turn 1   Turn 2',
    'René (CiC, Stalwart)  3 of 3   4 of 3 OVER',
    'Knights (AC)          Advance  -',
    '                               (Disordered)',
    '',
    'Dummies               0 of ?   0 of ?',
  ]);
});

test('turns that do not fit go on in another grid', () => {
  const text = gridOver(12).join('\n');
  expect(text.match(/Turn \d+/g)).toHaveLength(12);
  expect(text.split('\n').filter(({ length }) => length > 80)).toEqual([]);
});
