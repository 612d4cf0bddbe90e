import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/run.ts';

const WAIVER = { sheet: 'secret-entrant.txt', rule: 'vague-order', passage: 'if the omens allow', reason: 'Agreed' };

test("the page holds the event's rules, but no waiver", () => {
  const config = { rulebook: 'wrg5', troopNames: { argyraspids: 'HI' }, waivers: [WAIVER] };
  const { run, path } = folderWith({ 'toothcomb.config.json': JSON.stringify(config) });
  const { status, stdout } = run(['page', '--out', 'site/checker.html', '--title', "$& Cup $'"]);
  const page = readFileSync(path('site/checker.html'), 'utf8');
  const settings = JSON.parse(/<script id="settings"[^>]*>(.*?)<\/script>/.exec(page)[1]);
  expect(status).toBe(0);
  expect(stdout).toContain('waivers were left out');
  expect(settings).toEqual({ rulebook: 'wrg5', troopNames: { argyraspids: 'HI' }, title: "$& Cup $'" });
  expect(page.includes(WAIVER.sheet)).toBe(false);
});

test('it replaces an earlier page, and no other file', () => {
  const { run, path } = folderWith({ 'index.html': '<h1>Our club</h1>' });
  expect([1, 2].map(() => run(['page', '--out', 'checker.html']).status)).toEqual([0, 0]);
  expect(run(['page', '--out', 'index.html'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not replaced'),
  });
  expect(readFileSync(path('index.html'), 'utf8')).toBe('<h1>Our club</h1>');
});

test('it asks for a name that a browser will open', () => {
  expect(folderWith().run(['page', '--out', 'checker'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.html'),
  });
});
