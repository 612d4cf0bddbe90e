import { expect, test } from 'vitest';
import { check, rules } from '../../src/index.ts';

const underWrg5 = rules.filter(({ id, rulebooks }) => rulebooks.includes('wrg5') && id !== 'other-rulebook');

test.each(underWrg5)('under wrg5, $id does not cite the amendments', ({ id, examples }) => {
  const own = check(examples.wrong, { rulebook: 'wrg5' }).findings.filter(({ rule }) => rule === id);
  expect(own).not.toEqual([]);
  for (const { message } of own) expect(message).not.toContain('amendments');
});

test('under origins, a rule of both rulebooks cites the amendments', () => {
  const { findings } = check('Phalanx: 32 Reg C MI, P\n\nPhalanx: hold the ford. On the signal, attack the left.\n');
  expect(findings.find(({ rule }) => rule === 'undefined-signal').explanation.source).toContain('amendments');
});
