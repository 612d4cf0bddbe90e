import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, ILLEGAL, LEGAL, MARGINAL } from './run.ts';

const SHEETS = { 'legal.txt': LEGAL, 'illegal.txt': ILLEGAL, 'marginal.txt': MARGINAL };

test.each([
  [['legal.txt'], 0],
  [['illegal.txt'], 1],
  [['marginal.txt'], 0],
  [['marginal.txt', '--max-warnings', '1'], 0],
  [['marginal.txt', '--max-warnings', '0', '--quiet'], 1],
  [['legal.txt', '--rulebook', 'WRG5'], 0],
  [['legal.txt', '--rulebook', 'dba'], 2],
  [['legal.txt', '--max-warnings', 'few'], 2],
  [['legal.txt', '--config', 'none.json'], 2],
  [['legal.txt', '--output', 'legal.txt/report'], 2],
  [['legal.txt', '--frmat'], 2],
  [[], 2],
  [['--help'], 0],
])('check %j exits %i, with no stack trace', (args, status) => {
  const result = folderWith(SHEETS).run(['check', ...args]);
  expect(result.status).toBe(status);
  expect(result.stderr).not.toMatch(/^\s+at |had to stop/m);
});

test('the report has verdicts and a count, and --quiet leaves out warnings', () => {
  const { run } = folderWith(SHEETS);
  const [full, quiet] = [run(['check', '.']).stdout, run(['check', '.', '--quiet']).stdout];
  expect(full).toContain('[vague-order]');
  expect(quiet).not.toContain('[vague-order]');
  expect(quiet).toContain('[forbidden-word]');
  expect(quiet).toContain('Checked 3 sheets with 3 units: 1 legal, 1 marginal, 1 illegal.');
});

test.each([
  [{}, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('colour in a pipe with %j: %s', (env, coloured) => {
  expect(folderWith(SHEETS).run(['check', 'illegal.txt'], { env }).stdout.includes('\x1b[')).toBe(coloured);
});

describe('--output', () => {
  test.each(['text', 'json', 'csv'])('replaces an earlier %s report without checking it', (format) => {
    const { run, path } = folderWith({ 'in/a.txt': LEGAL });
    const args = ['check', 'in', '--format', format, '--output', 'in/report'];
    expect([run(args).status, run(args).status]).toEqual([0, 0]);
    expect(readFileSync(path('in/report'), 'utf8')).toContain('in/a.txt');
  });

  test('never replaces a sheet', () => {
    const { run, path } = folderWith(SHEETS);
    expect(run(['check', '--output', 'illegal.txt', 'legal.txt']).status).toBe(2);
    expect(readFileSync(path('illegal.txt'), 'utf8')).toBe(ILLEGAL);
  });
});

describe('the config', () => {
  const WRG5 = '{ "rulebook": "wrg5" }';

  test('is found above the working folder, and gives way to the flag', () => {
    const { check } = folderWith({ 'toothcomb.config.json': `\uFEFF${WRG5}`, 'in/a.txt': LEGAL });
    expect(check(['a.txt'], { cwd: 'in' }).sheets[0].rulebook).toBe('wrg5');
    expect(check(['in', '--rulebook', 'origins']).sheets[0].rulebook).toBe('origins');
  });

  test('is never taken from an entry', () => {
    const { check } = folderWith({ 'in/toothcomb.config.json': WRG5, 'in/a.txt': ILLEGAL });
    expect(check(['in'])).toMatchObject({ status: 1, sheets: [{ rulebook: 'origins' }] });
  });

  test('stops the run when it names a rule that does not exist', () => {
    const { run } = folderWith({ ...SHEETS, 'event.json': '{ "severities": { "vague": "error" } }' });
    const result = run(['check', 'legal.txt', '--config', 'event.json']);
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('severities.vague') });
  });

  test('waives a finding, and says when a waiver is idle', () => {
    const waiver = { rule: 'forbidden-word', passage: 'to the ford and charge', reason: 'Agreed' };
    const waivers = ['illegal.txt', 'legal.txt'].map((sheet) => ({ sheet, ...waiver }));
    const result = folderWith({ ...SHEETS, 'toothcomb.config.json': JSON.stringify({ waivers }) }).run(['check', '.']);
    expect(result.status).toBe(0);
    expect(result.stdout).toMatch(/Waived: forbidden-word.*Agreed/);
    expect(result.stderr).toMatch(/^waivers\[1\] excuses nothing/);
  });

  test.each(['wrg5', 'medieval'])('that init writes for %s is valid, and is never replaced', (rulebook) => {
    const { run, path } = folderWith(SHEETS);
    expect([run(['init', '--rulebook', rulebook]).status, run(['init']).status]).toEqual([0, 2]);
    expect(JSON.parse(readFileSync(path('toothcomb.config.json'), 'utf8')).rulebook).toBe(rulebook);
    expect(run(['check', 'legal.txt', '--rulebook', 'origins']).status).toBe(0);
  });
});

test('rules lists, explains and refuses', () => {
  const { run } = folderWith();
  expect(run(['rules']).stdout).toContain('vague-order');
  expect(run(['rules', '--rulebook', 'wrg5']).stdout).not.toContain('support-order');
  expect(run(['rules', 'forbidden-word']).stdout).toContain('This is reported:');
  expect(run(['rules', 'nonsense'])).toMatchObject({ status: 2, stderr: expect.stringContaining('nonsense') });
});

test('a mistake in any command exits 2', () => {
  const { run } = folderWith();
  expect([run([]).status, run(['chek']).status, run(['ruling', 'shooting', '--oops']).status]).toEqual([2, 2, 2]);
});
