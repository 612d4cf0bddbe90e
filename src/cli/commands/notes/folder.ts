/** The folder of notes. Its manifest records what toothcomb wrote there, and nothing else is replaced or removed. */
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Paper } from '../../../competition/types.ts';
import { NOTES_MANIFEST } from '../../../intake/index.ts';
import { causeOf, UserError } from '../../errors.ts';

/** A path, and the hash of what was written to it. */
type Written = [path: string, hash: string];

/** At most one folder deep and never upward, so that a manifest cannot point outside the notes. */
const PAPER_PATH = /^([a-z]+\/)?[^./\\:]+\.(html|csv)$/;

/** A folder of notes is passed over when entries are gathered, so it must hold none. */
export function refuseIfAmongEntries(folder: string, files: readonly string[]): void {
  if (!existsSync(folder)) return;
  const inside = join(realpathSync(folder), sep);
  const entry = files.find((file) => existsSync(file) && realpathSync(file).startsWith(inside));
  if (entry) throw new UserError(`${folder} holds entries, such as ${entry}. Give --out a folder of its own.`);
}

/** Writes the papers and removes an earlier run's others. If any file is in the way, nothing is changed. */
export function writeNotes(folder: string, papers: readonly Paper[]): void {
  try {
    const earlier = readManifest(folder);
    const fresh = papers.map(({ path, content }): Written => [path, hashOf(content)]);
    const paths = new Set([...earlier, ...fresh].map(([path]) => path));
    refuseIfInTheWay(folder, paths, earlier);

    // Both runs are recorded until this one is done, so that one cut short can be run again.
    mkdirSync(folder, { recursive: true });
    writeManifest(folder, [...earlier, ...fresh]);
    for (const [path] of earlier) rmSync(join(folder, path), { force: true });
    for (const { path, content } of papers) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { flag: 'wx' });
    }
    writeManifest(folder, fresh);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { path = folder } = error as NodeJS.ErrnoException;
    throw new UserError(`Could not write ${path}: ${causeOf(error)}.`);
  }
}

function refuseIfInTheWay(folder: string, paths: Set<string>, earlier: Written[]): void {
  const ours = new Set(earlier.map((written) => written.join()));
  const isForeign = (path: string): boolean => {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return false;
    if (!paths.has(path)) return !stats.isDirectory();
    return !stats.isFile() || !ours.has([path, hashOf(readFileSync(join(folder, path)))].join());
  };
  const subfolders = [...new Set([...paths].map(dirname))].filter((path) => path !== '.');
  const blocked = subfolders.filter(isForeign);
  const inTheWay = blocked.length > 0 ? blocked : [...paths].filter(isForeign);
  if (inTheWay.length === 0) return;
  const lines = [
    'Nothing was written. toothcomb did not write these, or they have been changed since:',
    ...inTheWay.map((path) => `  ${join(folder, path)}`),
    'Move them, or give --out another folder.',
  ];
  throw new UserError(lines.join('\n'));
}

function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

function readManifest(folder: string): Written[] {
  const path = join(folder, NOTES_MANIFEST);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  try {
    const written: Written[] = JSON.parse(readFileSync(path, 'utf8')).written;
    if (stats.isFile() && written.every(([paper]) => PAPER_PATH.test(paper))) return written;
  } catch {
    // Whatever is wrong with it, the advice is the same.
  }
  throw new UserError(`${path} is damaged, so nothing was written. Give --out another folder.`);
}

function writeManifest(folder: string, written: Written[]): void {
  writeFileSync(join(folder, NOTES_MANIFEST), `${JSON.stringify({ written })}\n`);
}
