import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the one of this name on the path. */
export function findProgram(variable: string, name: string): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return process.env[variable] || onPath.find((path) => existsSync(path));
}
