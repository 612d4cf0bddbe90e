/** Times the built page in Chromium: its load, and the recheck that follows a keystroke. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { findChromium, launchChromium } from '../scripts/chromium.ts';
import { table } from '../scripts/markdown.ts';
import { pageFor } from '../src/page/settings.ts';
import { duration } from './figures.ts';
import { median, SCRATCH, save, TIME_OUT_S } from './measure.ts';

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

function row(what: string, times: number[]): string[] {
  return [what, duration(median(times)), duration(Math.max(...times))];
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
async function timeRechecks(page: Page, text: string): Promise<string[]> {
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
  return row(`Recheck of ${Math.round(text.length / 1000)} KB, ${/\d+ units/.exec(verdict)?.[0]}`, times);
}

async function* rowsFor(browser: Browser, url: string): AsyncGenerator<string[]> {
  const loads: [number, number][] = [];
  while (loads.length < LOADS) loads.push(await visit(browser, url, (page) => page.evaluate(LOAD_TIMES)));
  yield row(
    'First paint',
    loads.map(([paint]) => paint),
  );
  yield row(
    'Ready for typing',
    loads.map(([, ready]) => ready),
  );
  for (const size of SIZES) yield visit(browser, url, (page) => timeRechecks(page, sheetOf(size)));
}

export async function page(): Promise<string> {
  if (!findChromium()) return 'Chromium was not found. Put it on the path, or set CHROMIUM to it.';
  const html = pageFor(readFileSync('dist/page.html', 'utf8'), { rulebook: 'origins' });
  const url = pathToFileURL(join(SCRATCH, save('page.html', html))).href;
  const browser = await launchChromium();
  const rows: string[][] = [];
  const collect = async (): Promise<void> => {
    for await (const each of rowsFor(browser, url)) rows.push(each);
  };
  try {
    const isLate = await Promise.race([collect(), setTimeout(TIME_OUT_S * 1000, true, { ref: false })]);
    if (isLate) rows.push(['The rest', `over ${TIME_OUT_S} s`, '']);
    return table(
      [`Chromium ${browser.version()}, a page of ${(html.length / 1e6).toFixed(1)} MB`, 'Median', 'Slowest'],
      rows,
    );
  } finally {
    await browser.close();
  }
}
