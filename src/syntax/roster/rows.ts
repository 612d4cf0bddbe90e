/** Reads the entry in a table's row or a form, where the headings say which cell is which, whatever their order. */
import type { Word } from '../ast.ts';
import { cellsOf, joinCells } from '../cells.ts';
import type { Field } from '../field-names.ts';
import { looksLikeLabel } from '../names.ts';
import type { Draft } from '../passages.ts';
import { findRuns, isCount, namesTroops } from '../profiles.ts';
import { isBareName } from './bare-names.ts';
import type { Bounds } from './entries.ts';
import { holdsOrder, startsOrder } from './signs.ts';
import { LONGEST_HEAD } from './start.ts';

export interface RosterRow {
  /** The row as a list would have put it: label, name, description, then the rest. */
  words: Word[];
  /** Null where the name's cell is not just a name, so that the row must be read like any line. */
  bounds: Bounds | null;
}

const NAMING: Field[] = ['label', 'unit', 'name'];
const DESCRIBING: Field[] = ['description', 'cost'];

export function readRow({ words, fields, placement }: Draft): RosterRow | null {
  if (!fields) return null;
  const cells = cellsOf(words);
  const under = (wanted: Field[]): Word[][] =>
    wanted.flatMap((field) => cells.filter((cell, at) => fields[at] === field && cell.length > 0));
  // A group has become a heading by now.
  const placed = new Set<Field | null | undefined>([...NAMING, ...DESCRIBING, 'group']);
  const isRest = (cell: Word[], at: number): boolean =>
    !placed.has(fields[at]) || (fields[at] === 'group' && holdsOrder(cell));
  const [names, descriptions] = [under(NAMING), under(DESCRIBING)];
  if (!fields.some((field) => field === 'unit' || field === 'name')) {
    const ungrouped = cells.filter((cell, at) => fields[at] !== 'group' || isRest(cell, at));
    return ungrouped.length < cells.length ? { words: joinCells(ungrouped, placement.start), bounds: null } : null;
  }

  const head = joinCells(names, placement.start);
  const described = joinCells([...names, ...descriptions], placement.start);
  const row = joinCells([...names, ...descriptions, ...cells.filter(isRest)], placement.start);
  const order = described.findIndex((_, at) => at > head.length && startsOrder(described, at));
  const end = order < 0 ? described.length : order;
  const isUnit = fields.includes('description') && isListed(head, described.slice(head.length, end));
  const isPlainName =
    head.length <= LONGEST_HEAD && !holdsOrder(head) && !findRuns(head).some(({ strength }) => strength === 'full');
  return { words: row, bounds: isUnit && isPlainName ? { start: 0, from: head.length, to: end, end } : null };
}

/** Not a total, nor a player's own name at the top of a form. */
function isListed(head: Word[], description: Word[]): boolean {
  if (head.length === 0 || head.some(({ key }) => key === 'total' || key === 'totals')) return false;
  if (description.some(({ lexeme }) => lexeme.code ?? lexeme.weapon ?? lexeme.profile === 'same')) return true;
  if (description.some((word) => namesTroops(word) || word.lexeme.noun === 'general')) return true;
  const name = head.filter((word) => !word.mark && !looksLikeLabel(word));
  return (
    !name.some(({ lexeme }) => lexeme.determiner === 'all') &&
    isBareName(
      name,
      description.some((word) => isCount(word) && (word.lexeme.number ?? 0) < 100),
    )
  );
}
