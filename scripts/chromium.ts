/** The browser that the page's tests, benchmark and screenshot use. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The program that `CHROMIUM` names, or else `chromium` on the path. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to the path of Chromium or Chrome.');
  return chromium.launch({ executablePath });
}
