import { describe, expect, test } from 'vitest';
import { read, unitRulings } from '../../src/index.ts';

const ROSTER = '1. Phalanx: 32 Reg C MI, P, Sh\n2. Companions: 12 Reg A HC, L\n3. Cretans: 12 Reg C LI, B\n\n';
const ORDERS = `${ROSTER}Phalanx: advance to the ford, then hold. Do not pursue. On Signal A attack the enemy centre.
Companions: skirmish to the hill. From turn 3 attack the enemy left.
Cretans: skirmish to the wood.

Signal A: the general raises a red flag.
`;
const said = ({ lines }, label) => lines.filter((line) => line.label === label).map(({ text }) => text);

describe('under origins', () => {
  const reading = read(ORDERS);
  const [phalanx, companions] = reading.units;

  test('is plain JSON', () => {
    expect(JSON.parse(JSON.stringify(reading))).toStrictEqual(reading);
  });

  test("gives each step in the player's words", () => {
    expect(phalanx.steps.map(({ label, text }) => `${label}: ${text}`)).toEqual([
      'First move: advance to the ford',
      'Then: hold',
      'Limit: Do not pursue',
      'On Signal A: On Signal A attack the enemy centre',
    ]);
    expect(phalanx.steps[0].location).toMatchObject({ line: 5, text: 'advance to the ford' });
  });

  test('says what a unit must and may do, and what a signal or a later step changes', () => {
    expect(said(phalanx.conduct, 'When charged')).toEqual([
      'by foot: halt, or may countercharge',
      'by mounted: must halt',
    ]);
    expect(phalanx.conduct).toMatchObject({ followUp: 'optional', pursuit: 'test' });
    expect(phalanx.afterSignals).toMatchObject([
      { signal: 'Signal A', action: 'attack', conduct: { whenCharged: { HI: ['countercharge'] } } },
    ]);
    expect(companions.laterActions).toMatchObject([{ action: 'attack' }]);
    expect(reading.signals).toMatchObject([{ name: 'Signal A', hasSender: true, effects: [{ units: ['Phalanx'] }] }]);
  });

  test('lists the sentences that it took for no order', () => {
    expect(read(`${ORDERS}\nSee you on Sunday!\n`).passedOver).toMatchObject([
      { text: expect.stringMatching(/^See you/) },
    ]);
  });

  test('guesses nothing for a unit with no action', () => {
    const { conduct } = read(`${ROSTER}Phalanx: advance to the ford.`).units[0];
    expect(conduct).toMatchObject({ followUp: null, pursuit: null, lines: [{ text: 'not known: it has no action' }] });
  });

  test('places what was not understood, and puts its unit in doubt', () => {
    const { unread, units } = read(`${ROSTER}Phalanx: hold the ford. They will frobnicate the enemy.`);
    expect(unread).toMatchObject([{ text: expect.stringContaining('frobnicate'), location: { line: 5 } }]);
    expect(units.map(({ isInDoubt }) => isInDoubt)).toEqual([true, false, false]);
  });
});

describe('under wrg5', () => {
  const conductUnder = (...standing) =>
    read(`${ROSTER}Phalanx: advance to the ford.\n\nStanding orders\n${standing.join('\n')}\n`, { rulebook: 'wrg5' })
      .units[0].conduct;

  test('says "not stated" where the orders are silent', () => {
    const conduct = conductUnder('If charged by foot, all units countercharge.');
    expect(said(conduct, 'When charged')).toEqual(['by foot: must countercharge', 'by mounted: not stated']);
    expect(['May charge', 'Follow-up', 'Pursuit'].flatMap((label) => said(conduct, label))).toEqual(
      Array(3).fill('not stated'),
    );
  });

  test('lets the narrower of two answers win', () => {
    const conduct = conductUnder(
      'If charged by mounted, all units stand.',
      'If charged by elephants, all units evade.',
    );
    expect(conduct.whenCharged).toMatchObject({ El: ['evade'], HC: ['halt'], HI: [] });
  });

  test('does not choose between two that disagree', () => {
    const conduct = conductUnder(
      'If charged by mounted, all units stand.',
      'If charged by light troops, all units evade.',
    );
    expect(conduct.whenCharged).toMatchObject({ LC: [], HC: ['halt'], LI: ['evade'] });
    expect(said(conduct, 'When charged').join()).toContain('its orders disagree');
  });

  test('does not stretch an answer beyond its condition', () => {
    const conduct = conductUnder('If charged by disordered foot, all units countercharge.');
    expect(conduct.whenCharged.HI).toEqual([]);
    expect(said(conduct, 'When charged').join()).toMatch(/disordered foot.*else not stated/);
  });

  test('adds prohibitions up', () => {
    const bans = ['The Phalanx must never charge mounted troops.', 'The Phalanx must never charge foot.'];
    expect(said(conductUnder(bans[0]), 'May charge')).toEqual([expect.stringMatching(/^at most foot, subject to/)]);
    expect(said(conductUnder(...bans), 'May charge')).toEqual([expect.stringMatching(/^nobody/)]);
  });
});

describe('rulings for a unit of a sheet', () => {
  const answers = (name, question, sheet = read(ORDERS)) =>
    unitRulings(sheet, name, question).rulings.map(({ answer }) => answer);

  test.each(['Phalanx', 'the PHAL', '1', 'Unit 1'])('for %j come before and after each signal', (name) => {
    expect(answers(name, { by: 'HC' })).toMatchObject([
      { signal: null, action: 'hold', whenCharged: { HC: ['halt'] } },
      { signal: 'Signal A', action: 'attack', whenCharged: { HC: ['countercharge', 'halt'] } },
    ]);
  });

  test("heed the action and the unit's own prohibitions", () => {
    expect(answers('Phalanx', { target: { type: 'HI' } })).toMatchObject([{ mayCharge: false }, { mayCharge: true }]);
    const banned = read(`${ROSTER}Phalanx: attack the centre. Never charge elephants.`);
    expect(answers('Phalanx', { target: { type: 'El' } }, banned)).toMatchObject([{ mayCharge: false }]);
  });

  test.each([
    ['Hoplites', 'There are Phalanx (1), Companions (2) and Cretans (3)'],
    ['C', 'More than one unit'],
  ])('refuse the name %j', (name, message) => {
    expect(() => answers(name)).toThrow(message);
  });
});
