/** Times the built page in Chromium: its load, and the recheck that follows a keystroke. */
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.ts';
import { pageFor } from '../src/page/settings.ts';

export { findChromium } from '../scripts/chromium.ts';

/** In milliseconds. */
export interface Timing {
  median: number;
  slowest: number;
}

export interface PageTimings {
  browser: string;
  bytes: number;
  /** From the start of navigation, in a new browser context each time. */
  firstPaint: Timing;
  /** Until the editor takes typing. */
  ready: Timing;
  /** Check, read and redraw, to the end of the frame's style, layout and paint on the main thread. */
  rechecks: (Timing & { bytes: number; units: number })[];
}

const LOADS = 7;
const KEYSTROKES = 21;
const SIZES = [3_000, 30_000];

const PEOPLES = 'Thracian Cretan Rhodian Galatian Median Lydian Carian Mysian Cilician Arachosian Bactrian Illyrian';
const TROOPS = [
  ['Lancers', 'Reg B HC, L', 'ride round the left of the wood and attack, but do not pursue'],
  ['Spearmen', 'Reg C HI, LTS, Sh', 'advance to the ridge, then hold. On two trumpet blasts, advance to the ford'],
  ['Archers', 'Irr C LI, B', 'advance to the stream and skirmish, shooting at the nearest enemy'],
  ['Swordsmen', 'Irr B LMI, JLS, Sh', 'advance 200 paces towards the enemy camp and charge'],
  ['Scouts', 'Irr C LC, JLS', 'move to the right of the village and skirmish'],
  ['Guards', 'Reg A HI, HTW, Sh', 'hold the bridge. If the enemy cross the stream, advance to the road and attack'],
];

/** An army of about this many bytes, with a fault in one unit in three. */
function sheetOf(bytes: number): string {
  const peoples = PEOPLES.split(' ');
  let roster = 'Army\n';
  let orders = '\nOrders\n';
  for (let unit = 0; roster.length + orders.length < bytes; unit++) {
    const [kind, profile, order] = TROOPS[unit % TROOPS.length] ?? [];
    const group = Math.floor(unit / TROOPS.length);
    const colour = ['Red', 'Blue', 'Green', 'Black'][Math.floor(group / peoples.length)];
    const name = `${colour} ${peoples[group % peoples.length]} ${kind}`;
    roster += `${name}: 12 x ${profile}\n`;
    orders += `${name}: ${order}.\n`;
  }
  return roster + orders;
}

function timing(times: number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1] ?? Number.NaN, slowest: sorted.at(-1) ?? Number.NaN };
}

/** The page marks the start of a recheck, inside a frame. A message posted then arrives once that frame is drawn. */
const NEXT_RECHECK = `window.recheck = new Promise((resolve) => {
  performance.mark = () => {
    const start = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - start);
    port2.postMessage(null);
  };
}); undefined`;

const LOAD_TIMES = `new Promise((resolve) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  if (paint) resolve([paint.startTime, performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd]);
}).observe({ type: 'paint', buffered: true }))`;

async function visit<Result>(browser: Browser, url: string, measure: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(url);
  const result = await measure(page);
  await page.close();
  return result;
}

/** Types and deletes a letter in turn, in the last unit's orders. */
async function timeRechecks(page: Page, text: string): Promise<PageTimings['rechecks'][number]> {
  await page.setInputFiles('#open', { name: 'orders.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  const verdict = await page.locator('#verdict .illegal').innerText();
  await page.locator('.cm-content').press('ControlOrMeta+End');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  const times: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.evaluate(NEXT_RECHECK);
    await page.keyboard.press(stroke % 2 === 0 ? 'q' : 'Backspace');
    times.push(await page.evaluate<number>('window.recheck'));
  }
  return { bytes: text.length, units: Number(/(\d+) units/.exec(verdict)?.[1]), ...timing(times) };
}

/** Needs `npm run build` first. Throws if there is no Chromium: ask `findChromium`. */
export async function measurePage(): Promise<PageTimings> {
  const template = readFileSync(new URL('../dist/page.html', import.meta.url), 'utf8');
  const browser = await launchChromium();
  const folder = mkdtempSync(join(tmpdir(), 'toothcomb-'));
  try {
    const file = join(folder, 'page.html');
    const url = pathToFileURL(file).href;
    writeFileSync(file, pageFor(template, { rulebook: 'origins' }));
    const loads: [number, number][] = [];
    while (loads.length < LOADS) loads.push(await visit(browser, url, (page) => page.evaluate(LOAD_TIMES)));
    const rechecks: PageTimings['rechecks'] = [];
    for (const size of SIZES) rechecks.push(await visit(browser, url, (page) => timeRechecks(page, sheetOf(size))));
    return {
      browser: `Chromium ${browser.version()}`,
      bytes: statSync(file).size,
      firstPaint: timing(loads.map(([paint]) => paint)),
      ready: timing(loads.map(([, ready]) => ready)),
      rechecks,
    };
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
