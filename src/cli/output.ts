/** `--output`: a report goes to a file, and never over a player's sheet. */
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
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

export function writeOutput(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new UserError(`Could not write ${path}: ${causeOf(error)}.`);
  }
}
