/** Takes docs/page.png from the built page. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pageFor } from '../src/page/settings.ts';
import { launchChromium } from './chromium.ts';

const folder = mkdtempSync(join(tmpdir(), 'toothcomb-'));
const file = join(folder, 'page.html');
writeFileSync(file, pageFor(readFileSync('dist/page.html', 'utf8'), { rulebook: 'origins' }));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 1040 } });
await page.goto(pathToFileURL(file).href);
await page.selectOption('#examples', 'Romans: the usual mistakes');
await page.waitForSelector('.fault');
await page.screenshot({ path: 'docs/page.png' });
await browser.close();
rmSync(folder, { recursive: true });
