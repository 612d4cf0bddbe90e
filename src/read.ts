/** How a sheet was understood: a receipt that a player or an umpire can hold against it. */
import { readMedieval } from './army/medieval/reading.ts';
import { understand } from './check.ts';
import { medieval } from './games/medieval.ts';
import { wrg } from './games/wrg.ts';
import type { CheckOptions } from './options.ts';
import { Quoter } from './reading/quoter.ts';
import type { GridReading, WrgReading } from './reading/types.ts';
import { readWrg } from './reading/wrg.ts';

/** `rulebook` tells which kind a reading is. */
export type Reading = WrgReading | GridReading;

/** Reads one sheet. Throws a `SheetError` where `check` would. */
export function read(text: string, options: CheckOptions = {}): Reading {
  const { rulebook = 'origins', file = '' } = options;
  if (rulebook !== 'medieval') return readWrg(understand(wrg, text, options), rulebook, file);
  const { model } = understand(medieval, text, options);
  const quoter = new Quoter(text);
  const unread = model.unread.map((span) => ({ ...quoter.span(span), units: [] }));
  return { file, rulebook, ...readMedieval(model), unread };
}
