/** From a mailbox of entries to the papers for the day. Pure, so the command and the page share it. */
import type { Intake } from '../intake/types.ts';
import type { EventRules } from '../options.ts';
import { papersFor } from '../report/notes/papers.ts';
import { competitionOf } from './competition.ts';
import type { Notes, NotesOptions } from './types.ts';

export { readDraw, readEntrants } from './tables.ts';
export type * from './types.ts';

/** Checks every entry, and gives the competition table and its papers. A bad entry is listed, and never throws. */
export function prepareNotes(intake: Intake, event: EventRules, options: NotesOptions = {}): Notes {
  const competition = competitionOf(intake, event, options);
  return { competition, papers: papersFor(competition, options) };
}
