/** `--fix` and `--diff`. */
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { structuredPatch } from 'diff';
import writeFileAtomic from 'write-file-atomic';
import { check } from '../check.ts';
import { applyFixes } from '../fix.ts';
import { decode } from '../intake/encoding.ts';
import { encodeLike } from '../intake/index.ts';
import type { CheckOptions } from '../options.ts';
import type { CheckedSheet, Run } from '../report/run.ts';
import { count, type Style, safe } from '../report/text.ts';
import { causeOf, UserError } from './errors.ts';
import { STDIN } from './gather.ts';
import { tell } from './terminal.ts';

/** One fix can uncover another, but never for long. */
const MOST_PASSES = 10;
const MOST_CHANGED_LINES = 4000;

interface Repair {
  before: CheckedSheet;
  after: CheckedSheet;
  applied: number;
}

/** Saves every safe fix, and answers with the sheets as they now stand. `failed` if a file could not be saved. */
export function fixFiles(run: Run, options: CheckOptions): { run: Run; failed: boolean } {
  const saved = new Map<CheckedSheet, CheckedSheet>();
  let failed = false;
  for (const { before, after, applied } of repairs(run, options)) {
    try {
      save(before.source.name, before.source.text, after.source.text);
      saved.set(before, after);
      tell(`Made ${count(applied, 'fix', 'fixes')} in ${before.source.name}.`);
    } catch (error) {
      failed = true;
      tell(`Could not fix ${before.source.name}: ${causeOf(error)}.`);
    }
  }
  return { run: { ...run, sheets: run.sheets.map((sheet) => saved.get(sheet) ?? sheet) }, failed };
}

/** What `fixFiles` would change, as a unified diff. */
export function previewFixes(run: Run, options: CheckOptions, style: Style): string {
  const all = repairs(run, options);
  if (all.length === 0) tell('There is nothing that --fix would change.');
  return all.map((repair) => diffOf(repair, style)).join('');
}

function repairs({ sheets }: Run, options: CheckOptions): Repair[] {
  return sheets.flatMap((before) => {
    const { name, isPlainText } = before.source;
    if (!before.result.findings.some(({ fix }) => fix)) return [];
    if (isPlainText && name !== STDIN) return repair(before, options);
    tell(`Left ${name} as it is: only plain text files are fixed.`);
    return [];
  });
}

function repair(before: CheckedSheet, options: CheckOptions): Repair {
  let after = before;
  let applied = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const fixed = applyFixes(after.source.text, after.result.findings);
    if (fixed.applied === 0) break;
    const source = { ...after.source, text: fixed.text };
    after = { source, result: check(source.text, { ...options, file: source.name }) };
    applied += fixed.applied;
  }
  return { before, after, applied };
}

function save(path: string, checked: string, fixed: string): void {
  if (!statSync(path).isFile()) throw new UserError('it is not a file');
  // The atomic write renames a new file into place, which would get round a read-only one.
  accessSync(path, constants.W_OK);
  const original = readFileSync(path);
  if (decode(original) !== checked) throw new UserError('it changed while it was being checked');
  const bytes = encodeLike(original, fixed);
  if (!bytes) throw new UserError('saving it in its own encoding would lose characters');
  writeFileAtomic.sync(path, Buffer.from(bytes));
}

function diffOf({ before, after, applied }: Repair, { colours }: Style): string {
  const name = safe(before.source.name);
  const lines = ({ source }: CheckedSheet): string => source.text.replace(/\r\n?/g, '\n');
  const limits = { context: 1, maxEditLength: MOST_CHANGED_LINES };
  const patch = structuredPatch(name, name, lines(before), lines(after), '', '', limits);
  const paints: Record<string, (line: string) => string> = { '-': colours.red, '+': colours.green };
  const paint = (line: string): string => paints[line.charAt(0)]?.(line) ?? line;
  const hunks = patch?.hunks.flatMap((hunk) => [
    colours.dim(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
    ...hunk.lines.map((line) => paint(line.split('\t').map(safe).join('\t'))),
  ]);
  const body = hunks ?? [`${applied} fixes, too many to show.`];
  return `${[colours.bold(`--- ${name}`), colours.bold(`+++ ${name}`), ...body].join('\n')}\n`;
}
