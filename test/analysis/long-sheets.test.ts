import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';

const ROSTER = 'Phalanx: 32 Reg C MI, P, Sh\n\n';
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1)).join('\n');
const rulesIn = (sheet) => check(sheet).findings.map(({ rule }) => rule);

test('two orders contradict however many come between them', () => {
  const between = lines(60, (turn) => `Phalanx: on turn ${turn + 1} advance to the hill.`);
  const sheet = `${ROSTER}Phalanx: hold the ford. Never enter the wood.\n${between}\n`;
  expect(rulesIn(sheet)).not.toContain('contradictory-orders');
  expect(rulesIn(`${sheet}Phalanx: on turn 90 advance into the wood.\n`)).toContain('contradictory-orders');
});

test('a long chain of waiting units is a deadlock only if it has no leader', () => {
  const roster = lines(40, (label) => `${label}. Warband: 24 Irr C LMI, JLS`);
  const chain = lines(39, (label) => `Unit ${label}: hold until Unit ${label + 1} advances, then attack the left.`);
  const ending = (last) => rulesIn(`${roster}\n\n${chain}\nUnit 40: ${last}\n`).filter((rule) => rule === 'deadlock');
  expect(ending('attack the left.')).toEqual([]);
  expect(ending('hold until Unit 1 advances, then attack the left.')).toEqual(['deadlock']);
});

test('a sheet with too many orders to compare is refused', () => {
  expect(() => check(ROSTER + lines(3200, () => 'Phalanx: hold the ford.'))).toThrow('too many orders to compare');
});

test('a sheet may name 250 distances and no more', () => {
  const sheet = (count) => ROSTER + lines(count, (at) => `Phalanx: charge cavalry within ${at + 10} paces.`);
  expect(() => check(sheet(250), { rulebook: 'wrg5' })).not.toThrow();
  expect(() => check(sheet(251), { rulebook: 'wrg5' })).toThrow('more than 250 different distances');
});
