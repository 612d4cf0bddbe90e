import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { rulingCommand } from '../../src/cli/commands/ruling.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function ruling(line, ...more) {
  vi.stubEnv('NO_COLOR', '1');
  let printed = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    printed += text;
    return true;
  });
  const command = rulingCommand();
  for (const each of [command, ...command.commands]) each.exitOverride().configureOutput({ writeErr: () => {} });
  await command.parseAsync([...line.split(' '), ...more], { from: 'user' });
  return printed;
}

const json = async (line) => JSON.parse(await ruling(`${line} --format json`));

it('prints the JSON that scripts rely on, whatever the letter case', async () => {
  const { whenCharged, ...rest } = await json('--unit hc --action SKIRMISH');
  expect(Object.keys(whenCharged).join(' ')).toBe('SHC EHC HC MC LC HCh LCh Cm El SHI EHI HI MI LHI LMI LI');
  expect(whenCharged).toMatchObject({ LC: ['evade', 'countercharge'], HI: ['evade'] });
  expect(rest).toEqual({ followUp: 'compulsory', pursuit: 'compulsory' });
});

it.each([
  ['--unit LI --action skirmish --by mcm --ground Difficult', { whenCharged: { Cm: ['evade', 'halt'] } }],
  ['--unit LC --action skirmish --class c --score 14', { reaction: 'published' }],
  ['--action hold --target MI --blocking', { mayCharge: true }],
  ['shooting --target pac --range close --foot-moved --in-combat', { needed: 11 }],
  ['fire-and-flee --unit sc --target HC --to-pass 2 --escaped', { outcome: 'pursuer-disordered' }],
  ['fire-and-flee --unit HC --no-missiles', { allowed: false }],
  ['morale --grade poor --weapon LongSpear --modifier -1', { needed: 4 }],
  ['combat --needed 12 --weather muddy', { chance: 0.1, chargeBonusDie: false }],
  ['general --roll 7 --cic', { rating: 'mighty' }],
  ['dummies --rating Mighty', { dummies: 4 }],
  ['codes --term pmc', { terms: [{ current: 'HC' }] }],
  ['weather --roll 11 --working', { weather: 'muddy', working: [{ basis: 'published' }] }],
])('answers %s', async (line, answer) => {
  expect(await json(line)).toMatchObject(answer);
});

it.each([
  ['--unit knights --action hold', 'Use one of SHC, EHC'],
  ['--unit HC', 'Give --unit and --action'],
  ['--unit LC --action skirmish --score 14', 'both --class and --score'],
  ['--unit LC --action skirmish --disordered', 'give --target'],
  ['shoting --target SI', 'no ruling called "shoting"'],
  ['general --roll seven', 'Give a number'],
  ['general --roll 13', 'from 2 to 12'],
])('refuses %s', async (line, message) => {
  await expect(ruling(line)).rejects.toThrow(message);
});

it("heeds the event's config, and shows its notes as text", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'toothcomb-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = join(folder, 'event.json');
  writeFileSync(config, JSON.stringify({ reactions: [{ allow: ['evade'], note: 'shaken\x1b[2J' }] }));
  const text = await ruling('--unit HI --action hold --by HC --class B --score 3 --config', config);
  expect(text).toContain('by HC: halt, or may evade');
  expect(text).toContain('shaken\ufffd[2J');
});

it('prints what the manual shows', async () => {
  const manual = readFileSync(new URL('../../docs/rulings.md', import.meta.url), 'utf8');
  const [, line, shown] = /\$ toothcomb ruling (.+)\n([^`]+)```/.exec(manual);
  expect(await ruling(line)).toBe(shown);
});
