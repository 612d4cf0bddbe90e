/** Apart from config.ts, so that a run with no config never loads the validator. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const CONFIG_FILE = 'toothcomb.config.json';
export const SCHEMA_FILE = 'toothcomb.schema.json';

/** Looks upward from the working folder, never from a sheet: an entry cannot bring its own rules. */
export function findConfig(folder: string = process.cwd()): string | undefined {
  const path = join(folder, CONFIG_FILE);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findConfig(dirname(folder));
}
