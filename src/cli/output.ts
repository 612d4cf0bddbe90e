/** `--output`: a report goes to a file, and never over a player's sheet. */
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { isReport } from '../report/formats.ts';
import { causeOf, UserError } from './errors.ts';
import type { Gathered } from './gather.ts';

/** Leaves an earlier report out of the files to check, and refuses to write over any other file that holds something. */
export function makeWayFor(output: string, gathered: Gathered): Gathered {
  if (!existsSync(output) || !statSync(output).isFile()) return gathered;
  const text = readFileSync(output, 'utf8');
  if (text !== '' && !isReport(text)) {
    throw new UserError(`${output} is not a toothcomb report, so it was not replaced. Give --output another name.`);
  }
  const report = realpathSync(output);
  const files = gathered.files.filter((file) => !existsSync(file) || realpathSync(file) !== report);
  if (files.length + gathered.unreadable.length === 0) throw new UserError(`There is nothing to check but ${output}.`);
  return { ...gathered, files };
}

export function writeOutput(path: string, pieces: Iterable<string>): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const file = openSync(path, 'w');
    for (const block of inBlocks(pieces)) writeFileSync(file, block);
    closeSync(file);
  } catch (error) {
    throw new UserError(`Could not write ${path}: ${causeOf(error)}.`);
  }
}

/** Waits for a slow reader, so that a long report does not pile up in memory. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const block of inBlocks(pieces)) {
    const failure = await new Promise((written) => process.stdout.write(block, written));
    if (failure) return;
  }
}

const BLOCK_LENGTH = 32_000;

/** Few writes, and never the whole report as one string. */
function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  if (block) yield block;
}
