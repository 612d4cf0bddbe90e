import { describe, expect, test } from 'vitest';
import { check, rules } from '../src/index.ts';

describe.each(rules.map((rule) => [rule.id, rule.rulebooks[0], rule]))('%s (%s)', (id, rulebook, { examples }) => {
  test('fires on its wrong example, and explains itself', () => {
    const finding = check(examples.wrong, { rulebook }).findings.find(({ rule }) => rule === id);
    expect(finding).toBeDefined();
    for (const part of Object.values(finding.explanation)) expect(part).toMatch(/\w+ \w+/);
  });

  test('leaves its right example legal', () => {
    const { findings, verdict, suicidal } = check(examples.right, { rulebook });
    expect(findings.filter(({ rule }) => rule === id)).toEqual([]);
    expect({ verdict, suicidal }).toEqual({ verdict: 'legal', suicidal: false });
  });
});
