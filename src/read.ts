/** How a sheet was understood: a receipt that a player or an umpire can hold against it. */
import type { Army } from './army/medieval/model.ts';
import { readMedieval } from './army/medieval/reading.ts';
import { medieval } from './games/medieval.ts';
import { wrg } from './games/wrg.ts';
import type { CheckOptions } from './options.ts';
import { applyRules, understand } from './pipeline.ts';
import { Quoter } from './reading/quoter.ts';
import type { GridReading, WrgReading } from './reading/types.ts';
import { readWrg } from './reading/wrg.ts';
import type { SheetResult } from './result.ts';

/** `rulebook` tells which kind a reading is. */
export type Reading = WrgReading | GridReading;

/** Reads one sheet. Throws a `SheetError` where `check` would. */
export function read(text: string, options: CheckOptions = {}): Reading {
  return study(text, options).read();
}

/** What `check` and `read` would each answer, from one parse. */
export function checkAndRead(text: string, options: CheckOptions = {}): { result: SheetResult; reading: Reading } {
  const sheet = study(text, options);
  return { result: sheet.check(), reading: sheet.read() };
}

/** Understands a sheet once, and works out its result or its reading when asked. */
export function study(text: string, options: CheckOptions): { check(): SheetResult; read(): Reading } {
  const { rulebook = 'origins', file = '' } = options;
  if (rulebook === 'medieval') {
    const sheet = understand(medieval, text, options);
    return { check: () => applyRules(sheet, options), read: () => readGrid(text, sheet.model, file) };
  }
  const sheet = understand(wrg, text, options);
  return { check: () => applyRules(sheet, options), read: () => readWrg(sheet, rulebook, file) };
}

function readGrid(text: string, army: Army, file: string): GridReading {
  const quoter = new Quoter(text);
  const unread = army.unread.map((span) => ({ ...quoter.span(span), units: [] }));
  return { file, rulebook: 'medieval', ...readMedieval(army), unread };
}
