import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { jsonSchemaText } from '../../src/config/json-schema.ts';
import { parseConfig } from '../../src/config/parse.ts';

const IDS = ['forbidden-word', 'vague-order', 'bad-terrain'];
const validate = new Ajv().compile(JSON.parse(jsonSchemaText(IDS)));

test("the manual's example satisfies the validator and the JSON Schema", () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/config.md', 'utf8'));
  const { $schema: _, ...rules } = JSON.parse(example);
  expect(parseConfig(example, IDS)).toEqual({ rules });
  expect(validate(JSON.parse(example))).toBe(true);
});

test('comments and trailing commas are allowed', () => {
  expect(parseConfig('{ // ours\n "rulebook": "wrg5", }')).toEqual({ rules: { rulebook: 'wrg5' } });
});

test.each([
  [{ rulebok: 'wrg5' }, 'rulebok: there is no such setting'],
  [{ rulebook: 'dba' }, 'rulebook: must be one of "origins", "wrg5", "medieval", not "dba"'],
  [{ severities: { vague: 'off' } }, 'severities.vague: there is no such rule'],
  [{ severities: { 'vague-order': 2 } }, 'severities.vague-order: must be one of "error"'],
  [{ words: { banned: 'ambush' } }, 'words.banned: must be a list'],
  [{ words: { banned: ['a', ' '] } }, 'words.banned[1]: must not be blank'],
  [{ troopNames: { Guard: 'XX' } }, 'troopNames.Guard: must be one of "SHC"'],
  [{ optionalRules: { weather: 'no' } }, 'optionalRules.weather: must be true or false'],
  [{ budgets: { mighty: 2.5 } }, 'budgets.mighty: must be a whole number'],
  [{ waivers: [{ sheet: 'a', rule: 'vague-order', passage: 'b' }] }, 'waivers[0].reason: this is missing'],
  [[], 'between { and }'],
])('%j is refused by both, naming the key', (config, mistake) => {
  expect(parseConfig(JSON.stringify(config), IDS)).toEqual({ mistakes: [expect.stringContaining(mistake)] });
  expect(validate(config)).toBe(false);
});

test.each([
  ['{\n "rulebook": "wrg5"\n "words": {} }', 'line 3, column 2: this is not valid JSON (comma expected)'],
  ['{ “rulebook”: “wrg5” }', 'straight quotes'],
  ['', 'line 1, column 1'],
  ['{ "reactions": [{ "from": 9, "to": 2 }] }', 'reactions[0]: "from" must not be above "to"'],
])('%j is refused with its cause', (text, mistake) => {
  expect(parseConfig(text)).toEqual({ mistakes: [expect.stringContaining(mistake)] });
});
