import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { folderWith } from '../cli/run.ts';

export const PHONE = { width: 375, height: 667 };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/**
 * Writes a page with the built command and opens it from disk. The test fails if the page throws, breaks its own
 * policy or asks for anything but itself.
 */
export async function openPage({ config = {}, args = [], viewport, allowRefusals = false } = {}) {
  const { run, path } = folderWith({ 'toothcomb.config.json': JSON.stringify(config) });
  expect(run(['page', '--out', 'page.html', ...args]).status).toBe(0);
  const url = pathToFileURL(path('page.html')).href;
  const page = await browser.newPage({ viewport });
  const trouble = [];
  page.on('request', (request) => request.url().startsWith(url) || trouble.push(`asked for ${request.url()}`));
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => message.type() === 'error' && !allowRefusals && trouble.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export function editorOf(page) {
  return page.getByRole('textbox', { name: 'Your orders' });
}

/** What a part of the page says, waited for. */
export function textOf(page, selector) {
  return expect.poll(() =>
    page
      .locator(selector)
      .allTextContents()
      .then((texts) => texts.join('|')),
  );
}

export function fixture(name) {
  return readFileSync(`test/intake/fixtures/saved/${name}`);
}

/** Drops files, given by name, as a file manager would. */
export async function drop(page, selector, files) {
  const list = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, list);
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

export async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export function overflows(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
