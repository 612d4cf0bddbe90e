import { spawnSync } from 'node:child_process';
import { cpSync, truncateSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { folderWith, ILLEGAL, LEGAL } from './run.ts';

const NAMES = Array.from({ length: 1200 }, (_, at) => `entries/${`${at}`.padStart(4, '0')}.txt`);
const ENTRIES = Object.fromEntries(NAMES.map((name, at) => [name, [LEGAL, ILLEGAL, ''][at % 3]]));

test('a batch long enough for two threads gives the report of its halves, in order', () => {
  const { check } = folderWith(ENTRIES);
  const whole = check(['entries', '--quiet']);
  const halves = [NAMES.slice(0, 600), NAMES.slice(600)].map((names) => check([...names, '--quiet']));
  expect(whole.status).toBe(2);
  expect(whole.stderr).not.toContain('thread');
  expect(whole.files).toEqual(NAMES.filter((_, at) => at % 3 < 2));
  expect(whole.sheets).toEqual(halves.flatMap(({ sheets }) => sheets));
  expect(whole.unreadable).toEqual(halves.flatMap(({ unreadable }) => unreadable));
});

test.skipIf(availableParallelism() < 2)('files that a failing thread took are still checked', () => {
  const { path } = folderWith(ENTRIES);
  cpSync('dist', path('dist'), { recursive: true });
  const takeAndFail = `Atomics.add(require('node:worker_threads').workerData.taken, 0, 50); throw new Error('broken');`;
  writeFileSync(path('dist/worker.js'), takeAndFail);
  const args = [path('dist/cli.js'), 'check', path('entries'), '--format', 'verdicts'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toContain('broken');
  expect(stdout).toContain('Checked 800 sheets with 800 units: 400 legal, 0 marginal, 400 illegal.');
});

test.each([
  [200, 'the limit for one file is 50 MB'],
  [49, 'longer than the limit of 2,000,000 characters'],
])('a file of %i MB is refused under a 400 MB heap', (megabytes, cause) => {
  const { path, check } = folderWith({ 'huge.txt': Buffer.alloc(49 * 2 ** 20, LEGAL), 'legal.txt': LEGAL });
  truncateSync(path('huge.txt'), megabytes * 2 ** 20);
  const { status, files, unreadable } = check(['.'], { env: { NODE_OPTIONS: '--max-old-space-size=400' } });
  expect({ status, files }).toEqual({ status: 2, files: ['legal.txt'] });
  expect(unreadable[0].cause).toContain(cause);
});

test('the page, saved among the entries, is passed over aloud and is no pass by itself', () => {
  const { run, check } = folderWith({ 'a.html': `<!doctype html><p>${LEGAL}` });
  run(['page', '--out', 'checker.html']);
  const { status, files, stderr } = check(['.']);
  expect({ status, files }).toEqual({ status: 0, files: ['a.html'] });
  expect(stderr).toContain('Passed over checker.html');
  expect(check(['checker.html']).status).toBe(2);
});
