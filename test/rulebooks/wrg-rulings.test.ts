import { describe, expect, it } from 'vitest';
import { actionRuling, chargeRuling } from '../../src/rulebooks/index.ts';

const bases = (ruling) => ruling.working.map((step) => step.basis);
const texts = (ruling) => ruling.lines.map((line) => line.text);

describe('a reaction score', () => {
  const ask = (score, event, question) =>
    actionRuling({ unit: 'LC', action: 'skirmish', reaction: { moraleClass: 'C', score }, ...question }, event);

  it('of 14 lets C class LC countercharge anything', () => {
    const { whenCharged, reaction } = ask(14).answer;
    expect(Object.values(whenCharged)).toEqual(Array(16).fill(['evade', 'countercharge']));
    expect(reaction).toBe('published');
  });

  it('of 5 lets them countercharge nothing', () => {
    expect(Object.values(ask(5).answer.whenCharged)).toEqual(Array(16).fill(['evade']));
  });

  it.each([
    [15, {}],
    [4, {}],
    [14, { unit: 'LCh' }],
    [14, { action: 'hold' }],
    [14, { reaction: { moraleClass: 'B', score: 14 } }],
  ])('of %i with %o is not known', (score, question) => {
    const ruling = ask(score, {}, question);
    expect(ruling.answer.reaction).toBe('unknown');
    expect(ruling.lines[0].text).toContain('not known: see the rule book');
  });

  it("comes from the first row of the organiser's table that covers it", () => {
    const reactions = [
      { from: 10, to: 15, allow: ['halt'], note: 'house rule' },
      { from: 12, forbid: ['evade'] },
    ];
    const against = (score) => ask(score, { reactions }, { by: 'HI' });
    expect(against(15).answer).toMatchObject({ whenCharged: { HI: ['evade', 'halt'] }, reaction: 'organiser' });
    expect(against(10).lines[0].text).toBe('may halt whoever charges; house rule');
    expect(against(14).answer.reaction).toBe('published');
    expect(against(9).answer.reaction).toBe('unknown');
    expect(texts(against(16))).toContain('by HI: not known: see the rule book');
  });
});

describe('the working', () => {
  it.each([
    ['HC', 'MC', false],
    ['LC', 'HC', false],
    ['SHC', 'SHC', false],
    ['EHC', 'HI', false],
    ['MC', 'HC', true],
    ['HC', 'EHC', true],
    ['HC', 'Cm', true],
  ])('for skirmishing %s charged by %s marks a reading: %s', (unit, by, marked) => {
    expect(bases(actionRuling({ unit, action: 'skirmish', by })).includes('reading')).toBe(marked);
  });

  it('marks the reach of the half-move limit only where the answer rests on it', () => {
    expect(bases(chargeRuling({ action: 'skirmish', target: { type: 'LI' } }))).toContain('reading');
    expect(bases(chargeRuling({ action: 'skirmish', target: { type: 'HI', exposed: true } }))).toEqual(['published']);
  });
});

it('groups enemies that get the same answer', () => {
  expect(texts(actionRuling({ unit: 'LI', action: 'hold' })).slice(0, 3)).toEqual([
    'by SHC, EHC, HC, MC, LC, HCh, LCh, Cm: must halt',
    'by El: halt, or may evade',
    'by SHI, EHI, HI, MI, LHI, LMI, LI: halt, or may countercharge',
  ]);
});
