/** The first pass over a sheet: finds the roster's entries, in lists or in prose, and leaves one word in place of each. */
import type { Entry, Word } from '../ast.ts';
import type { Draft } from '../passages.ts';
import { emptyRun, findRuns, isNameWord, isOrderVerb, type Run } from '../profiles.ts';
import { impliedMark, makeWord } from '../words.ts';
import { isBareName, isNumberedGeneral, namesInLine, rosterHeading } from './bare-names.ts';
import { declaringRuns } from './declarations.ts';
import { entryEnd, nameAfterEnd } from './end.ts';
import { type Bounds, headOf, makeEntries } from './entries.ts';
import type { Head } from './head.ts';
import { Register } from './register.ts';
import { readRow } from './rows.ts';
import { isOtherTopic } from './signs.ts';
import { entryStart, profileStart } from './start.ts';

/** A passage, and what a first look at it shows. */
interface Line {
  draft: Draft;
  runs: Run[];
  /** Where a table's or form's headings say that the entry is. */
  bounds: Bounds | null;
  isFull: boolean;
  hasOrders: boolean;
  /** Where the entry may start, after any group's name that opens the line. */
  groupEnd: number;
}

/** An entry's bounds, with its head already read. */
interface Declaration {
  bounds: Bounds;
  head: Head;
  isFull: boolean;
}

/** More full profiles than this make a sheet one that lists its units in full. */
const FEW_PROFILES = 2;
/** How far past an entry its own orders may begin. */
const ORDER_REACH = 24;
const LONGEST_HEADING = 6;

export function readRoster(text: string, drafts: Draft[]): Entry[] {
  const lines = drafts.map(lookOver);
  findGroupNames(lines);
  const profiles = lines.reduce((sum, { runs }) => sum + runs.filter(isFull).length, 0);
  const reader = new RosterReader(text, profiles > FEW_PROFILES);
  for (const [at, line] of lines.entries()) reader.read(line, lines[at + 1]);
  return reader.register.entries;
}

function lookOver(draft: Draft): Line {
  const row = readRow(draft);
  if (row) draft.words = row.words;
  const runs = draft.placement.row === 'header' ? [] : findRuns(draft.words);
  return {
    draft,
    runs,
    bounds: row?.bounds ?? null,
    isFull: runs.some(isFull),
    hasOrders: draft.words.some(isOrderVerb),
    groupEnd: 0,
  };
}

/** "Main: Spearmen 32 MI" above "Main: Archers 16 LI": a word that opens both lines names neither unit. */
function findGroupNames(lines: Line[]): void {
  const opening = ({ draft: { words }, isFull }: Line): string | undefined =>
    isFull && words[1]?.key === ':' && (isNameWord(words[2]) || isNameWord(words[3])) ? words[0]?.key : undefined;
  for (let at = 1; at < lines.length; at++) {
    const [above, line] = [lines[at - 1] as Line, lines[at] as Line];
    if (opening(line) && opening(line) === opening(above)) above.groupEnd = line.groupEnd = 2;
  }
}

/** The end of a name after its profile. One that has the next profile in brackets after it belongs to that. */
function ownNameEnd(words: Word[], run: Run, next: Run | undefined): number {
  const end = nameAfterEnd(words, run.to);
  const isNextName = words[run.to]?.key === ')' && words[end]?.key === '(' && next?.from === end + 1;
  return isNextName ? run.to : Math.min(end, next?.from ?? words.length);
}

function isFull({ strength }: Run): boolean {
  return strength === 'full';
}

class RosterReader {
  readonly register = new Register();
  /** The heading that the reader is under: a roster's, as `rosterHeading` tells, or another section's. */
  private heading: 'plain' | 'title' | 'other' | null = null;
  /** The passage above, if it held an entry. */
  private above: Draft | null = null;
  private readonly text: string;
  private readonly isListedInFull: boolean;

  constructor(text: string, isListedInFull: boolean) {
    this.text = text;
    this.isListedInFull = isListedInFull;
  }

  read(line: Line, next: Line | undefined): void {
    const { draft } = line;
    const { words, placement } = draft;
    if (placement.row === 'header') return;
    if (placement.afterBlank && !placement.isItem && this.above) this.above = this.heading = null;
    const declarations = line.bounds
      ? [{ bounds: line.bounds, head: this.headOf(draft, line.bounds), isFull: true }]
      : this.declarationsIn(line, this.runsIn(line, next));

    // A unit's description may head its orders, on a line of its own.
    const headsOrders = next?.hasOrders === true && !next.isFull && !this.above && declarations.length === 1;
    const kept: Word[] = [];
    let floor = 0;
    for (const declaration of declarations) {
      const { start, end } = declaration.bounds;
      const hasOrders = headsOrders || words.slice(end, end + ORDER_REACH).some(isOrderVerb);
      const standIn = this.declare(draft, declaration, hasOrders);
      while (floor < start) kept.push(words[floor++] as Word);
      kept.push(standIn);
      if (declaration.head.orders.length > 0) kept.push(impliedMark('|', standIn.end), ...declaration.head.orders);
      floor = end;
    }
    if (kept.length > 0) draft.words = kept.concat(words.slice(floor));
    this.above = kept.length > 0 ? draft : null;
    if (!this.above) this.noteHeading(line);
  }

  private noteHeading({ draft: { words, placement }, hasOrders }: Line): void {
    const isShort = words.length <= LONGEST_HEADING;
    const isSubheading = isShort && !hasOrders && !words.some(({ lexeme }) => lexeme.noun === 'orders');
    if (isShort && words.some(isOtherTopic) && !hasOrders) this.heading = 'other';
    else if (this.heading === 'other' && !placement.afterBlank) return;
    else
      this.heading =
        rosterHeading(words) ?? (isSubheading && this.heading === 'plain' && !placement.afterBlank ? 'plain' : null);
  }

  /** The runs that declare units. A name alone is given an empty one. */
  private runsIn(line: Line, next: Line | undefined): Run[] {
    const { register, isListedInFull, heading } = this;
    const { draft, hasOrders } = line;
    const isAboveEntry = next?.isFull === true && !next.draft.placement.afterBlank;
    const isUnderHeading = heading === 'plain' || (heading === 'title' && !isListedInFull);
    const isInList = this.above !== null || isUnderHeading || (isAboveEntry && !hasOrders);
    const setting = { register, isListedInFull, isInList, isInOtherSection: heading === 'other', hasOrders };
    const runs = line.runs.length > 0 ? declaringRuns(draft.words, line.runs, setting) : line.runs;
    if (runs.length > 0) return runs;
    const isName = (isInList && isNumberedGeneral(draft)) || this.isListedName(draft, next?.draft, isUnderHeading);
    if (isName && !register.knows(draft.words)) return [emptyRun(draft.words.length, draft.words.length, 'slight')];
    return isListedInFull || register.entries.length > 0 ? [] : namesInLine(draft);
  }

  private isListedName({ words, placement }: Draft, next: Draft | undefined, isUnderHeading: boolean): boolean {
    const above = this.above?.placement;
    const isNextItem = above !== undefined && placement.isItem && above.isItem && placement.indent <= above.indent + 1;
    if (placement.headingLevel || !(this.isListedInFull ? isNextItem : isUnderHeading || isNextItem)) return false;
    const below = next && !next.placement.afterBlank ? next.placement : placement;
    const isSubheading = below.indent > placement.indent + 1 || (below.isItem && !placement.isItem);
    return !isSubheading && isBareName(words, this.heading === 'plain' && !this.isListedInFull);
  }

  /** Settles each entry's bounds in turn, since a name that follows one profile is not the next one's. */
  private declarationsIn({ draft, hasOrders, groupEnd }: Line, runs: Run[]): Declaration[] {
    const { words } = draft;
    const declarations: Declaration[] = [];
    let floor = groupEnd;
    for (const [at, run] of runs.entries()) {
      if (run.from < floor) continue;
      const next = runs[at + 1];
      const start = entryStart(words, floor, run, next);
      const bounds = { start, from: profileStart(words, run), to: run.to, end: run.to };
      const head = this.headOf(draft, bounds);
      if (head.names.length === 0 && run.strength !== 'like') bounds.end = ownNameEnd(words, run, next);
      const ceiling = next ? Math.max(bounds.end, entryStart(words, bounds.end, next, runs[at + 2])) : words.length;
      bounds.end = entryEnd(words, start, bounds.end, ceiling, hasOrders);
      const [name = []] = head.names;
      if (
        bounds.end <= start ||
        (name.length < 3 &&
          name.some((word) => (isOtherTopic(word) && word.lexeme.noun !== 'enemy') || word.lexeme.noun === 'roster'))
      )
        continue;
      declarations.push({ bounds, head, isFull: isFull(run) });
      floor = bounds.end;
    }
    return declarations;
  }

  private headOf({ words, placement }: Draft, bounds: Bounds): Head {
    return headOf(words, bounds, this.register.lastLabel, placement.marker !== null);
  }

  /** Registers what a declaration declares, unless it only repeats an entry, and makes the word to stand in for it. */
  private declare({ words, placement }: Draft, { bounds, head, isFull }: Declaration, hasOrders: boolean): Word {
    const isFirst = bounds.start < 3 && words.slice(0, bounds.start).every(({ lexeme }) => lexeme.determiner);
    if (head.labels.length === 0 && isFirst && placement.marker) head.labels.push(placement.marker.key);
    const entries = makeEntries(this.text, words, bounds, head);
    const like = this.register.findLike(words.slice(bounds.from, bounds.end));
    const repeated = entries.map((entry) => this.register.findAgain(entry, hasOrders, isFull));
    const standIn = makeWord('', entries[0]?.start ?? 0, entries[0]?.end ?? 0);
    standIn.named = 'whole';
    standIn.entries = entries.map(
      (entry, at) => repeated[at] ?? this.register.add(Object.assign(entry, { like }), hasOrders),
    );
    return standIn;
  }
}
