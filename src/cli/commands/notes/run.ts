/** `toothcomb notes`, from the paths to the folder of papers. */
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Competition, prepareNotes, readDraw, readEntrants } from '../../../competition/index.ts';
import { totalsOf } from '../../../report/run.ts';
import { closingCount, unreadableLines } from '../../../report/summary.ts';
import { count, safe, wrap } from '../../../report/text.ts';
import { causeOf, UserError } from '../../errors.ts';
import { gather } from '../../gather.ts';
import { type EventFlags, eventRules } from '../../options.ts';
import { readSheets } from '../../sheets.ts';
import { terminalStyle, withProgress } from '../../terminal.ts';
import { refuseIfAmongEntries, writeNotes } from './folder.ts';

export interface Flags extends EventFlags {
  out: string;
  entrants?: string;
  draw?: string;
  coach?: boolean;
  title?: string;
}

/** Gives the exit status. */
export async function runNotes(paths: string[], flags: Flags): Promise<number> {
  const event = await eventRules(flags);
  const entrants = load('the entrants file', flags.entrants, readEntrants);
  const draw = load('the draw', flags.draw, readDraw);
  const gathered = await gather(paths);
  // The organiser's own files often lie among the entries.
  const own = [flags.entrants, flags.draw, flags.config].flatMap((path) => (path ? realPathOf(path) : []));
  const files = gathered.files.filter((file) => !own.includes(realPathOf(file)));
  refuseIfAmongEntries(flags.out, files);

  const { competition, papers } = prepareNotes(await readSheets({ ...gathered, files }), event, {
    entrants,
    draw,
    coach: flags.coach,
    title: flags.title,
    progress: (items) => withProgress(items, 'Checking entrant'),
  });
  say(summary(competition));
  // A mistyped path must not sweep away the last run's notes.
  if (!competition.standings.some(({ entry }) => entry)) {
    throw new UserError('No entry could be checked, so nothing was written.');
  }
  writeNotes(flags.out, papers);
  say(['', ...directions(flags.out, competition)]);

  const isIncomplete = competition.queries.some(({ kind }) => kind === 'missing' || kind === 'list' || kind === 'draw');
  return isIncomplete || competition.unreadable.length > 0 ? 2 : 0;
}

function load<T>(what: string, path: string | undefined, read: (bytes: Uint8Array) => T): T | undefined {
  try {
    return path === undefined ? undefined : read(readFileSync(path));
  } catch (error) {
    throw new UserError(`Could not read ${what} ${path}: ${causeOf(error)}.`);
  }
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

function say(lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

function summary({ standings, queries, unreadable }: Competition): string[] {
  const style = terminalStyle();
  const totals = totalsOf({ sheets: standings.flatMap(({ entry }) => entry ?? []), unreadable });
  const asked = queries.map(({ text }) => wrap(text, style.width, '  - '));
  const troubles = [
    ...unreadableLines(totals, style),
    ...(asked.length > 0 ? [style.colours.bold('To settle:'), ...asked] : []),
  ];
  return [...troubles, ...(troubles.length > 0 ? [''] : []), closingCount(totals, style)];
}

function directions(out: string, { standings, tables }: Competition): string[] {
  const armies = standings.filter(({ entry }) => entry).length;
  const places = {
    'index.html': 'the competition at a glance: open this first',
    'umpire/': `notes on ${count(armies, 'army', 'armies')}`,
    ...(tables.length > 0 && { 'tables/': count(tables.length, 'briefing') }),
    'slips/': `${count(standings.length, 'slip')}, one for each player`,
    'print/': 'the same papers, gathered to print in one go',
  };
  const width = join(out, 'index.html').length;
  return Object.entries(places).map(([path, what]) => `${safe(join(out, path)).padEnd(width)}  ${what}`);
}
