import { describe, expect, test } from 'vitest';
import { check, read } from '../../src/index.ts';

const ROSTER = `1. Phalanx: 32 Reg C MI, P, Sh
2. Companions: 12 Reg A HC, L
3. Thessalians: 12 Reg B HC, JLS
4. Cretans: 12 Reg C LI, B

`;
const reading = (orders) => read(`${ROSTER}${orders}\n`);
/** Each unit's action on the first move, in the roster's order. */
const actions = (orders) =>
  reading(orders)
    .units.map(({ action }) => action ?? '-')
    .join(' ');
const phalanx = (orders) => reading(`${orders}\nUnits 2-4: attack the enemy left.`).units[0];
const found = (orders, rule) =>
  check(`${ROSTER}${orders}\n`)
    .findings.filter((finding) => finding.rule === rule)
    .map(({ text }) => text);

describe('an order goes to', () => {
  test.each([
    ['a name', 'Cretans: skirmish to the wood.', '- - - skirmish'],
    ['a misspelt name', 'Thesalians: attack the enemy left.', '- - attack -'],
    ['a label', 'Unit 2: attack the enemy left.', '- attack - -'],
    ['a range of labels', 'Units 1-3: hold the ridge.', 'hold hold hold -'],
    ['a list', 'Phalanx and Cretans: hold the wood.', 'hold - - hold'],
    ['a kind of troops', 'All cavalry attack the enemy left.', '- attack attack -'],
    ['"they"', 'The Companions advance to the hill. They then attack the enemy left.', '- attack - -'],
    ['"the latter"', 'The Phalanx and the Cretans advance to the wood. The latter hold there.', '- - - hold'],
    ['"the rest"', 'Phalanx: hold the ford.\nThe rest: attack the enemy left.', 'hold attack attack attack'],
    ['all but an exception', 'All units except the Cretans attack the enemy centre.', 'attack attack attack -'],
    [
      'a group, less a unit with its own',
      'All cavalry attack the left.\nThessalians: hold the hill.',
      '- attack hold -',
    ],
    ['"ditto"', 'Companions: attack the enemy left.\nThessalians: ditto.', '- attack attack -'],
    [
      '"as" another unit',
      'Phalanx: hold the ford.\nCretans: skirmish ahead.\nThessalians: as Phalanx.',
      'hold - hold skirmish',
    ],
    ['its subject, not its guide', 'Thessalians: follow the Companions and attack.', '- - attack -'],
  ])('%s', (_, orders, expected) => expect(actions(orders)).toBe(expected));

  test('the units listed under the heading that it names', () => {
    const sheet = `Macedonian army\n\nLeft wing\nCompanions: 12 Reg A HC, L\nCretans: 12 Reg C LI, B\n\nCentre\nPhalanx: 32 Reg C MI, P\n
Orders\nThe left wing attacks the enemy right.\nThe centre holds the ford.\n`;
    expect(read(sheet).units.map(({ action }) => action)).toEqual(['attack', 'attack', 'hold']);
  });
});

describe('the first move has', () => {
  test.each([
    ['the action that ends a march', 'Advance to the ford, then hold.', 'hold', []],
    ['the action of period 1', 'Periods 1-2: hold the ford. From period 3 attack the centre.', 'hold', ['attack']],
    ['the action that lasts until a turn', 'Hold the ford until turn 4, then attack the centre.', 'hold', ['attack']],
    ['no action that waits on an event', 'When the enemy cross the river, attack the centre.', null, ['attack']],
    ['no action that waits on a friend', 'Once the Cretans reach the wood, attack the centre.', null, ['attack']],
    [
      'the action after "otherwise"',
      'If the enemy cross the river, attack them; otherwise hold the ford.',
      'hold',
      ['attack'],
    ],
  ])('%s', (_, orders, first, later) => {
    const { action, laterActions } = phalanx(`Phalanx: ${orders}`);
    expect([action, laterActions.map((each) => each.action)]).toEqual([first, later]);
  });
});

describe('a signal', () => {
  test.each([
    ['defined apart', 'On Signal A attack the centre.\nSignal A: the general raises a red flag.', 'attack', []],
    ['described in the order', 'On three horn blasts attack the centre.', 'attack', []],
    ['that gives only a movement', 'On three horn blasts retire to the hill.', 'hold', []],
    ['never described', 'On Signal C attack the centre.', 'attack', [expect.stringContaining('Signal C')]],
  ])('%s', (_, rest, after, undefinedSignals) => {
    const orders = `Phalanx: hold the ford. ${rest}`;
    expect(phalanx(orders)).toMatchObject({ action: 'hold', afterSignals: [{ action: after }] });
    expect(found(orders, 'undefined-signal')).toEqual(undefinedSignals);
  });
});

describe('text that is not understood', () => {
  test('is reported, and leaves its unit in doubt rather than without orders', () => {
    const orders = 'Phalanx: frobnicate the wibble.\nThe rest: attack the enemy left.';
    expect(found(orders, 'unread-text')).toEqual([expect.stringContaining('frobnicate')]);
    expect(found(orders, 'no-orders')).toEqual([]);
    expect(reading(orders).units.map(({ isInDoubt }) => isInDoubt)).toEqual([true, false, false, false]);
  });

  test('is passed over if it is only a greeting', () => {
    const { unread, passedOver } = reading('All units hold the ridge.\n\nBest wishes, and see you on Saturday.');
    expect(unread).toEqual([]);
    expect(passedOver.map(({ text }) => text)).toEqual([expect.stringContaining('Best wishes')]);
  });
});
