/** From the paths, folders and patterns on a command line to a list of files. */
import {
  type BigIntStats,
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isJunk, isOwnPage, NOTES_MANIFEST, PAGE_HEAD_BYTES } from '../intake/junk.ts';
import type { Unreadable } from '../intake/types.ts';
import { causeOf } from './errors.ts';
import { tell } from './terminal.ts';

export const STDIN = '-';

const NOTES = "a folder of toothcomb's notes";

export interface Gathered {
  /** As they were given, each once, in order. */
  files: string[];
  unreadable: Unreadable[];
}

export async function gather(paths: readonly string[]): Promise<Gathered> {
  const found: (string | Unreadable)[][] = [];
  for (const path of new Set(paths)) found.push(await expand(path));

  const files = new Map<string, string>();
  const unreadable: Unreadable[] = [];
  for (const each of found.flat()) {
    if (typeof each !== 'string') unreadable.push(each);
    else if (isPage(each)) passOver(each, "toothcomb's own page");
    else if (!files.has(resolve(each))) files.set(resolve(each), each);
  }
  // A shell's `*` names junk too, so junk is a fault only when it is all that was asked for.
  if (files.size === 0 && unreadable.length === 0) {
    return { files: [], unreadable: paths.map((name) => ({ name, cause: 'it is not an order sheet' })) };
  }
  return { files: [...files.values()], unreadable };
}

async function expand(given: string): Promise<(string | Unreadable)[]> {
  if (given === STDIN) return [STDIN];
  const slashed = given.replaceAll('\\', '/');
  const path = [given, slashed].find((each) => existsSync(each));
  if (path === undefined) return glob(given, slashed);
  if (!statSync(path).isDirectory()) return isJunk(basename(path)) ? [] : [path];
  if (isNotes(path)) return passOver(path, NOTES);
  const inside = walk(path);
  return inside.length > 0 ? inside : [{ name: given, cause: 'there are no order sheets in this folder' }];
}

async function glob(given: string, pattern: string): Promise<(string | Unreadable)[]> {
  try {
    const { default: fastGlob } = await import('fast-glob');
    // For a path that is no pattern, the system knows best what is wrong.
    if (pattern === '' || !fastGlob.isDynamicPattern(pattern)) statSync(given);
    const options = { caseSensitiveMatch: false, onlyFiles: false, followSymbolicLinks: false };
    const matches = fastGlob
      .sync(pattern, options)
      .filter((path) => !isJunk(relative('.', path)) && !liesInNotes(path));
    const found = matches.sort().flatMap((path) => visit(path));
    return found.length > 0 ? found : [{ name: given, cause: 'no file matches this pattern' }];
  } catch (error) {
    return [{ name: given, cause: causeOf(error) }];
  }
}

function walk(folder: string): (string | Unreadable)[] {
  try {
    const parent = folder.endsWith('/') || folder.endsWith(sep) ? folder : `${folder}/`;
    const prefix = folder === '.' ? '' : parent;
    const names = readdirSync(folder).filter((name) => !isJunk(name));
    return names.sort().flatMap((name) => visit(prefix + name));
  } catch (error) {
    return [{ name: folder, cause: causeOf(error) }];
  }
}

/** A link that came with the entries could lead to any file on the machine, or to an opponent's orders. */
function visit(path: string): (string | Unreadable)[] {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats?.isDirectory()) return isNotes(path) ? passOver(path, NOTES) : walk(path);
  if (stats && isStandardOutput(stats)) return [];
  if (!stats || stats.isFile()) return [path === STDIN ? `./${path}` : path];
  const cause = stats.isSymbolicLink() ? 'it is a link; name it by itself to have it followed' : 'it is not a file';
  return [{ name: path, cause }];
}

/** With `toothcomb check . > report.txt`, the shell makes the report before the folder is read. */
function isStandardOutput({ dev, ino, size }: BigIntStats): boolean {
  if (size > 0n) return false;
  const output = fstatSync(1, { bigint: true });
  return output.isFile() && output.dev === dev && output.ino === ino;
}

function isNotes(folder: string): boolean {
  return existsSync(join(folder, NOTES_MANIFEST));
}

function liesInNotes(path: string): boolean {
  const folder = dirname(path);
  return folder !== path && (isNotes(folder) || liesInNotes(folder));
}

function isPage(path: string): boolean {
  try {
    if (!/\.html?$/i.test(path) || !statSync(path).isFile()) return false;
    const head = new Uint8Array(PAGE_HEAD_BYTES);
    const file = openSync(path, 'r');
    readSync(file, head);
    closeSync(file);
    return isOwnPage(head);
  } catch {
    // Reading it will name the cause.
    return false;
  }
}

/** Said aloud, since an entry could hide by bringing toothcomb's mark with it. */
function passOver(path: string, what: string): [] {
  tell(`Passed over ${path}, ${what}.`);
  return [];
}
