import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import draft4 from 'ajv/lib/refs/json-schema-draft-04.json';
import { parseDocument } from 'htmlparser2';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { FORMATS, isReport } from '../../src/report/formats.ts';
import { printed, runOf, sheet } from './sample.ts';

const print = async (format, run) => printed(await FORMATS[format](), run);

const waivers = [{ sheet: 'waived.txt', rule: 'forbidden-word', passage: 'charge', reason: 'Agreed' }];
const related = [{ span: { start: 0, end: 5 }, label: 'the unit' }];
const MIXED = {
  sheets: [
    sheet('Horse:\n charge', { name: 'round 1/é, 50%.txt', fault: { fix: 'attack', related } }),
    sheet('Horse: hold', { name: '/entries/clean.txt' }),
    sheet('Horse: charge', { name: 'C:\\entries\\waived.txt', event: { waivers } }),
    sheet('charge', { name: 'b.pdf', source: { isPlainText: false, landmarks: [{ line: 1, place: 'page 2' }] } }),
  ],
  unreadable: [{ name: 'photo.jpg', cause: 'it is a picture' }],
};

const NASTY = '=1+1 <b>&"\x1b[2J\x07\x9b\u202e\n::add-mask::x\r ::add-mask::y ##[error]z ##vso[task.complete]';
const HOSTILE = {
  sheets: [sheet(NASTY, { name: NASTY, pattern: /.+/gs })],
  unreadable: [{ name: '::add-mask::x', cause: NASTY }],
};

describe.each(Object.keys(FORMATS))('%s', (format) => {
  test('names every sheet and every unreadable file, and is known again as a report', async () => {
    const report = await print(format, MIXED);
    for (const name of ['clean.txt', 'waived.txt', 'b.pdf', 'photo.jpg', 'picture']) expect(report).toContain(name);
    expect(isReport(report)).toBe(true);
  });

  test('holds nothing that a terminal or a CI runner would obey', async () => {
    const report = await print(format, HOSTILE);
    for (const danger of ['\x1b', '\x07', '\x9b', '\u202e', '##[', '##vso[']) expect(report).not.toContain(danger);
    expect(report).not.toMatch(/^\s*::add-mask/m);
    expect(report).toContain('add-mask');
  });
});

test('verdicts shows rule names and nothing from a sheet', async () => {
  const secret = sheet('Zanzibar charge', { pattern: /.+/g });
  secret.result.skipped.push('Zanzibar has no type');
  const report = await print('verdicts', runOf(secret));
  expect(report).toContain('1 × forbidden-word');
  expect(report).toContain('1 check could not run');
  expect(report).not.toMatch(/Zanzibar|charge|Horse/);
});

test('json keeps the exact text, and adds places and unreadable files', async () => {
  expect(JSON.parse(await print('json', HOSTILE)).sheets[0].findings[0].text).toBe(NASTY);
  const { sheets, unreadable } = JSON.parse(await print('json', MIXED));
  expect(sheets[3].findings[0].place).toBe('page 2');
  expect(unreadable).toEqual([{ file: 'photo.jpg', cause: 'it is a picture' }]);
});

describe('sarif', () => {
  const validate = new Ajv({ schemaId: 'id', meta: draft4, format: 'full', logger: false }).compile(sarifSchema);

  test.each([MIXED, HOSTILE, runOf()])('is valid against the 2.1.0 schema (%#)', async (run) => {
    validate(JSON.parse(await print('sarif', run)));
    expect(validate.errors).toBeNull();
  });

  test('would not be with a line numbered from 0', async () => {
    expect(validate(JSON.parse((await print('sarif', MIXED)).replace('"startLine": 2', '"startLine": 0')))).toBe(false);
  });

  test('has locations, fixes, waivers and failures', async () => {
    const [{ results, invocations }] = JSON.parse(await print('sarif', MIXED)).runs;
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'round%201/%C3%A9%2C%2050%25.txt' },
      region: { startLine: 2, startColumn: 2, endLine: 2, endColumn: 8 },
    });
    expect(results[0].fixes[0].artifactChanges[0].replacements[0].insertedContent.text).toBe('attack');
    expect(results[1].locations[0].physicalLocation.artifactLocation.uri).toBe('file:///C:/entries/waived.txt');
    expect(results[1].suppressions).toEqual([{ kind: 'external', justification: 'Agreed' }]);
    expect(invocations[0].executionSuccessful).toBe(false);
  });
});

test('github annotates lines of text files and places in documents', async () => {
  const report = await print('github', MIXED);
  expect(report).toContain(
    '::error file=round 1/é%2C 50%25.txt,title=forbidden-word,line=2,endLine=2,col=2,endColumn=8::',
  );
  expect(report).toContain('::error file=b.pdf,title=forbidden-word::page 2: "charge"');
});

test('junit counts failures and errors, and keeps markup as text', async () => {
  expect(await print('junit', MIXED)).toContain('tests="5" failures="2" errors="1"');
  const tags = (node) => [...(node.type === 'tag' ? [node.name] : []), ...(node.children ?? []).flatMap(tags)];
  const document = parseDocument(await print('junit', HOSTILE), { xmlMode: true });
  expect(tags(document)).toEqual(['testsuites', 'testsuite', 'testcase', 'failure', 'testcase', 'error']);
});

test('csv has a row for each finding, clean sheet and unreadable file, and no formula', async () => {
  const rows = async (run) => Papa.parse(await print('csv', run), { header: true, skipEmptyLines: true }).data;
  expect((await rows(MIXED)).map(({ verdict, place, waived }) => [verdict, place, waived])).toEqual([
    ['illegal', 'line 2', ''],
    ['legal', '', ''],
    ['legal', 'line 1', 'Agreed'],
    ['illegal', 'page 2', ''],
    ['unreadable', '', ''],
  ]);
  const [{ file, text }] = await rows(HOSTILE);
  expect([file.slice(0, 5), text.slice(0, 5)]).toEqual(["'=1+1", "'=1+1"]);
});
