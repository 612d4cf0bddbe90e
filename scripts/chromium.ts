/** The browser that the page's tests, benchmark and screenshot use. */
import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './find-program.ts';

export function findChromium(): string | undefined {
  return findProgram('CHROMIUM', 'chromium');
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to the path of Chromium or Chrome.');
  return chromium.launch({ executablePath });
}
