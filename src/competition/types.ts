/** What an organiser gives beside the entries, and the competition table that comes back. */
import type { Briefing } from '../briefing/types.ts';
import type { SheetText, Unreadable } from '../intake/types.ts';
import type { Reading } from '../read.ts';
import type { Finding, RulebookId, SheetResult } from '../result.ts';

/** A player in the entrants file. `files` and `lists` are names or ends of paths, and may hold `*`. */
export interface Entrant {
  name: string;
  files: string[];
  senders: string[];
  lists: string[];
}

/** A row of the draw. */
export interface Pairing {
  round: string;
  table: string;
  names: [string, string];
}

export interface NotesOptions {
  /** From `readEntrants`. Without them, each sheet is an entrant named after its file. */
  entrants?: Entrant[];
  /** From `readDraw`. */
  draw?: Pairing[];
  /** Whether slips point out suicidal orders. Off by default. */
  coach?: boolean;
  /** The event's name, for the head of every page. */
  title?: string;
  /** Hands out the entrants one by one, so that a caller can count them off. */
  progress?: <T>(items: readonly T[]) => Iterable<T>;
}

/** One version of an entry, checked. */
export interface Version {
  source: SheetText;
  result: SheetResult;
  /** Of the orders and the army list together. */
  fingerprint: string;
}

/** What a resubmission changed. */
export interface Changes {
  since: Version;
  /** Findings of `since` that have gone. */
  fixed: Finding[];
  /** Findings of the version that counts that `since` did not have. */
  added: Finding[];
}

/** The version that counts. */
export interface Entry extends Version {
  list?: SheetText;
  /** How the sheet was understood, or why that cannot be told. */
  reading: Reading | string;
  /** Quoted replies and covering notes that seem to hold orders, and were not checked. */
  leftOut: SheetText['leftOut'];
  /** The files that it replaces, oldest first. */
  replaces: string[];
  changes?: Changes;
}

/** A row of the competition table. */
export interface Standing {
  name: string;
  /** The name of the entrant's papers: safe on any file system, and nobody else's. */
  slug: string;
  /** Absent if nothing of the entrant's could be checked. */
  entry?: Entry;
  /** The entrant's own files that could not be checked. */
  unreadable: Unreadable[];
}

/** Something for the organiser to settle. It may name several entrants, so it never goes on a slip. */
export interface Query {
  kind: 'missing' | 'list' | 'duplicate' | 'version' | 'unlisted' | 'draw';
  /** The entrants concerned. */
  names: string[];
  text: string;
}

export interface Table {
  round: string;
  table: string;
  sides: [Standing, Standing];
  /** Or why there is none. */
  briefing: Briefing | string;
}

export interface Competition {
  rulebook: RulebookId;
  /** Changes whenever any entrant's version does. */
  fingerprint: string;
  /** By name. */
  standings: Standing[];
  tables: Table[];
  queries: Query[];
  unreadable: Unreadable[];
}

export interface Paper {
  /** Relative, with `/`. Only what lies in `slips/` may be given to a player. */
  path: string;
  /** A self-contained HTML page, or CSV if the path ends so. */
  content: string;
}

export interface Notes {
  competition: Competition;
  papers: Paper[];
}
