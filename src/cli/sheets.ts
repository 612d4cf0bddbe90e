/** From files to sheets and their results. A file that fails is named, and never stops the others. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { open } from '../intake/index.ts';
import { tooLarge } from '../intake/limits.ts';
import type { Intake, SheetText, Unreadable } from '../intake/types.ts';
import type { CheckOptions } from '../options.ts';
import { applyRules, understand } from '../pipeline.ts';
import type { Run } from '../report/run.ts';
import { causeOfFailure, SheetError } from '../sheet-error.ts';
import { causeOf, UserError } from './errors.ts';
import { loadGame } from './games.ts';
import { type Gathered, gather, STDIN } from './gather.ts';
import { tell, withProgress } from './terminal.ts';

export async function readSheets({ files, unreadable }: Gathered): Promise<Intake> {
  const intakes: Intake[] = [{ sheets: [], unreadable }];
  for (const file of withProgress(files, 'Reading file')) intakes.push(await readFile(file));
  return { sheets: intakes.flatMap((each) => each.sheets), unreadable: intakes.flatMap((each) => each.unreadable) };
}

export async function readFile(file: string): Promise<Intake> {
  try {
    const intake = await open(file, await bytesOf(file));
    if (intake.sheets.length + intake.unreadable.length === 0) throw new UserError('there is no order sheet in it');
    return intake;
  } catch (error) {
    return { sheets: [], unreadable: [{ name: file, cause: causeOf(error) }] };
  }
}

/** Checks each sheet, and names beside its verdict whatever was left out of the check. */
export async function checkSheets(intake: Intake, event: CheckOptions): Promise<Run> {
  const game = await loadGame(event.rulebook);
  const mail = intake.sheets.some(({ leftOut }) => leftOut.length > 0) ? await import('./left-out.ts') : undefined;
  return eachSheet(intake, (source) => {
    const options = { ...event, file: source.name };
    const result = applyRules(understand(game, source.text, options), options);
    return { source, result: { ...result, skipped: [...result.skipped, ...(mail?.leftOutOf(source, event) ?? [])] } };
  });
}

/** Does something with every sheet. One that fails joins the unreadable. */
export function eachSheet<Result>(
  intake: Intake,
  work: (source: SheetText) => Result,
): { sheets: Result[]; unreadable: Unreadable[] } {
  const sheets: Result[] = [];
  const unreadable = [...intake.unreadable];
  for (const source of withProgress(intake.sheets, 'Checking sheet')) {
    try {
      sheets.push(work(source));
    } catch (error) {
      unreadable.push({ name: source.name, cause: causeOfFailure(error) });
    }
  }
  return { sheets, unreadable };
}

/** The sheet at a path, for a command that takes no more than one. */
export async function oneSheet(path: string): Promise<SheetText> {
  const { sheets, unreadable } = await readSheets(await gather([path]));
  const [[sheet, second], [failure]] = [sheets, unreadable];
  if (sheets.length + unreadable.length > 1) {
    const several = second ? `${sheets.length} sheets` : 'more than one file';
    throw new UserError(`${path} holds ${several}. Save the one that you mean as a file of its own, and name that.`);
  }
  if (!sheet) throw new UserError(`${path} could not be read: ${failure?.cause ?? 'there is no order sheet in it'}.`);
  return sheet;
}

/** Does something with one sheet, and names the sheet if that fails. */
export function onSheet<Result>({ name }: SheetText, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof SheetError ? new UserError(`${name} could not be read: ${error.message}.`) : error;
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
