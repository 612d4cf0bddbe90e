/** How a sheet was understood: a receipt that a player or an umpire can hold against it. */
import { understand } from './check.ts';
import { wrg } from './games/wrg.ts';
import type { CheckOptions } from './options.ts';
import type { GridReading, WrgReading } from './reading/types.ts';
import { readWrg } from './reading/wrg.ts';
import { SheetError } from './sheet-error.ts';

/** `rulebook` tells which kind a reading is. */
export type Reading = WrgReading | GridReading;

/** Reads one sheet. Throws a `SheetError` where `check` would. */
export function read(text: string, options: CheckOptions = {}): Reading {
  const { rulebook = 'origins', file = '' } = options;
  if (rulebook === 'medieval') throw new SheetError('Medieval Warfare sheets cannot be read back');
  return readWrg(understand(wrg, text, options), rulebook, file);
}
