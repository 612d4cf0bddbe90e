/** From files to sheets and their results. A file that fails is named, and never stops the others. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { check, SheetError } from '../index.ts';
import { open } from '../intake/index.ts';
import { LIMITS, tooLarge } from '../intake/limits.ts';
import type { Intake, SheetText } from '../intake/types.ts';
import type { CheckOptions } from '../options.ts';
import { clip } from '../report/lines.ts';
import type { CheckedSheet, Run } from '../report/run.ts';
import { causeOf, UserError } from './errors.ts';
import { type Gathered, gather, STDIN } from './gather.ts';
import { tell, withProgress } from './terminal.ts';

/** The whole way from a command line's paths to results. */
export async function checkPaths(paths: readonly string[], options: CheckOptions): Promise<Run> {
  return checkSheets(await readSheets(await gather(paths)), options);
}

export async function readSheets({ files, unreadable }: Gathered): Promise<Intake> {
  const intakes: Intake[] = [{ sheets: [], unreadable }];
  for (const file of withProgress(files, 'Reading file')) {
    try {
      const intake = await open(file, await bytesOf(file));
      if (intake.sheets.length + intake.unreadable.length === 0) throw new UserError('there is no order sheet in it');
      intakes.push(intake);
    } catch (error) {
      intakes.push({ sheets: [], unreadable: [{ name: file, cause: causeOf(error) }] });
    }
  }
  return { sheets: intakes.flatMap((each) => each.sheets), unreadable: intakes.flatMap((each) => each.unreadable) };
}

export function checkSheets({ sheets, unreadable }: Intake, options: CheckOptions): Run {
  const run: Run = { sheets: [], unreadable: [...unreadable] };
  for (const source of withProgress(sheets, 'Checking sheet')) {
    try {
      run.sheets.push(checkSheet(source, options));
    } catch (error) {
      const cause = error instanceof SheetError ? error.message : `a fault in toothcomb stopped it (${causeOf(error)})`;
      run.unreadable.push({ name: source.name, cause });
    }
  }
  return run;
}

/** Checks one sheet, and names beside its verdict whatever was left out of the check. Throws as `check` does. */
export function checkSheet(source: SheetText, options: CheckOptions): CheckedSheet {
  const result = check(source.text, { ...options, file: source.name });
  const leftOut = source.leftOut
    .filter(({ text }) => holdsOrders(text, options))
    .map(({ place, text }) => `what look like orders in ${place}: "${clip(text.trim(), 200).replace(/\s+/g, ' ')}"`);
  return { source, result: { ...result, skipped: [...result.skipped, ...leftOut] } };
}

function holdsOrders(text: string, options: CheckOptions): boolean {
  try {
    return check(text, { ...options, roster: undefined }).units.length > 0;
  } catch (error) {
    if (error instanceof SheetError) return text.length > LIMITS.characters;
    throw error;
  }
}

async function bytesOf(file: string): Promise<Uint8Array> {
  if (file === STDIN) {
    if (process.stdin.isTTY) tell('Type or paste the orders, then press Ctrl+D (on Windows, Ctrl+Z and Enter).');
    return drain(process.stdin);
  }
  const stats = statSync(file);
  refuseIfLarge(stats.size);
  return stats.isFile() ? readFileSync(file) : drain(createReadStream(file));
}

/** A pipe has no size to ask for, so it is measured as it comes. */
async function drain(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    refuseIfLarge(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function refuseIfLarge(bytes: number): void {
  const cause = tooLarge(bytes);
  if (cause) throw new UserError(cause);
}
