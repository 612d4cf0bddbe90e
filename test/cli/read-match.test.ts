import { expect, test } from 'vitest';
import { folderWith, ILLEGAL, LEGAL } from './run.ts';

const PIKES = 'Phalanx (Reg C MI, P): hold the hill. On three horn blasts attack the enemy centre.\n';
const SHEETS = { 'a.txt': LEGAL, 'b.txt': PIKES, 'c.txt': ILLEGAL, 'empty.txt': '' };

test('read shows the sheets that it can, and names the one that it cannot', () => {
  const { status, stdout, stderr } = folderWith(SHEETS).run(['read', 'empty.txt', 'b.txt']);
  expect(stdout).toMatch(/Phalanx: MI, P, on Hold\n {2}First move +"hold the hill"/);
  expect(stdout).toContain('After "three horn blasts", on Attack:');
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/empty.txt[^$]*is empty/) });
});

test("read's JSON has the army and the tree, without the parser's own fields", () => {
  const { stdout } = folderWith(SHEETS).run(['read', 'a.txt', '--format', 'json']);
  const [sheet] = JSON.parse(stdout).sheets;
  expect(sheet).toMatchObject({
    file: 'a.txt',
    army: { units: [{ action: 'attack' }] },
    ast: { entries: [{ name: 'Companions' }] },
  });
  expect(stdout).not.toContain('tokenType');
});

test('match briefs on both sides', () => {
  const { status, stdout } = folderWith(SHEETS).run(['match', 'a.txt', 'b.txt']);
  expect(status).toBe(0);
  expect(stdout).toContain('Companions (HC) must countercharge Phalanx (MI).');
  expect(stdout).toContain('Army B: Signals that the enemy could imitate');
});

test('ruling unit answers before and after the signal', () => {
  const { stdout } = folderWith(SHEETS).run(['ruling', 'unit', 'b.txt', 'the', 'phalanx', '--by', 'hi', '-f', 'json']);
  expect(JSON.parse(stdout)).toMatchObject({
    unit: 'Phalanx',
    rulings: [{ whenCharged: { HI: ['halt', 'countercharge'] } }, { whenCharged: { HI: ['countercharge'] } }],
  });
});

test.each([
  ['match a.txt b.txt --rulebook medieval', /no briefing for Medieval Warfare/],
  ['match a.txt missing.txt', /missing.txt.*no such file/],
  ['match a.txt empty.txt', /empty.txt.*empty/],
  ['match a.txt .', /holds \d sheets/],
  ['match - -', /only one/],
  ['ruling unit a.txt Phalanx', /No unit is called "Phalanx"/],
  ['ruling unit b.txt Phalanx --rulebook wrg5 --ground difficult', /do not apply/],
  ['ruling general --roll 13', /^[^:]*from 2 to 12/],
])('%s is refused', (line, message) => {
  const result = folderWith(SHEETS).run(line.split(' '));
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each(['read x.txt', 'match x.txt b.txt', 'ruling unit x.txt Companions'])(
  '%s prints no escape from a sheet',
  (line) => {
    const sheet = 'Companions (Reg A HC, L): hold the ford. On the red flag\x1bc blast attack the enemy centre.\n';
    const { stdout } = folderWith({ ...SHEETS, 'x.txt': sheet }).run(line.split(' '));
    expect(stdout).toContain('\ufffd');
    expect(stdout).not.toContain('\x1b');
  },
);

test('read gives a Medieval Warfare sheet as a grid', () => {
  const sheet = 'Duke René, CiC, Stalwart\nKnights: AC, lance\n\nTurn 1\nKnights: Advance\n\nTurn 2\nKnights: Charge\n';
  const { stdout } = folderWith({ 'm.txt': sheet }).run(['read', 'm.txt', '--rulebook', 'medieval']);
  expect(stdout).toMatch(/1 of 3 +1 of 3\nKnights \(AC\) +Advance +Charge\n/);
});
