/**
 * Reads sheets that are laid out as forms ("Unit: ...", "Troops: ...", "Move: ..."). The fields that describe a unit become
 * the cells of one row, and those that order it the cells of the next, just as if they had stood in a table.
 */
import type { Word } from './ast.ts';
import { asMovement, type Cell, fieldNamed, joinCells, valueOfCell } from './cells.ts';
import { type Field, isFieldWord } from './field-names.ts';
import { looksLikeLabel } from './names.ts';
import type { Draft } from './passages.ts';
import { describesTroops, findRuns, isNameWord, isOrderVerb, isTitleWord } from './profiles.ts';
import { impliedMark } from './words.ts';

const LONGEST_FIELD_NAME = 12;
const LONGEST_ROW = 200;
const LONGEST_NAME = 9;
const NAME_ENDS = new Set([':', '-', '=']);
const QUESTIONS = new Set(['where', 'what', 'doing']);
const DESCRIBING = new Set<Field | null | undefined>(['label', 'name', 'unit', 'description', 'cost']);
const ORDERING = new Set<Field | null | undefined>(['movement', 'action']);

export function readFields(drafts: Draft[]): Draft[] {
  const read: Draft[] = [];
  /** What each field last held, for a ditto to repeat. */
  const values = new Map<Field, Cell>();
  for (const draft of drafts) {
    if (!draft.fields && draft.placement.row !== 'header') cutIntoFields(draft, values);
    const above = read.at(-1);
    if (above && isOneRow(above, draft)) append(above, draft);
    else read.push(draft);
  }
  for (const { fields, words, placement } of read) {
    if (!placement.row && ORDERING.has(fields?.[0])) {
      words.unshift(impliedMark('|', placement.start));
      fields?.unshift(null);
    }
  }
  return read;
}

/** Puts a bar in place of each field's name, which says no more than its value does. */
function cutIntoFields(draft: Draft, values: Map<Field, Cell>): void {
  const words = withoutHint(draft.words);
  draft.words = words;
  if (!words.some((_, at) => fieldAt(words, at))) return;
  const fields: (Field | null)[] = [null];
  const cells: Cell[] = [[]];
  for (let at = 0; at < words.length; at++) {
    const found = fieldAt(words, at);
    const cell = cells.at(-1) as Cell;
    if (found && cell.length === 0 && fields.at(-1) === null) fields[fields.length - 1] = found.field;
    else if (found || words[at]?.key === '|') {
      if (cell.at(-1)?.key === ',' || cell.at(-1)?.key === ';' || cell.at(-1)?.key === '/') cell.pop();
      fields.push(found?.field ?? null);
      cells.push([]);
    } else cell.push(words[at] as Word);
    if (found) at = found.end - 1;
  }
  const filled = cells.map((cell, at) => {
    const field = fields[at];
    // Several fields may describe one unit, so a ditto among them is left for the roster to read.
    const value = valueOfCell(cell, ORDERING.has(field) ? values.get(field as Field) : undefined);
    if (field) values.set(field, value);
    return field === 'movement' ? asMovement(value) : value;
  });
  draft.words = joinCells(filled, draft.placement.start);
  draft.fields = fields;
}

/** "Signals (if any):" sets no condition. */
function withoutHint(words: Word[]): Word[] {
  const open = words.findIndex(({ key }, at) => key === '(' || at > 3);
  const isHint = words[open]?.key === '(' && words[open + 1]?.key === 'if' && words[open + 2]?.key === 'any';
  return isHint && words[open + 3]?.key === ')' ? words.toSpliced(open, 4) : words;
}

/** The field whose name starts at `at`, and where its value starts. */
function fieldAt(words: Word[], at: number): { field: Field; end: number } | null {
  const before = at > 0 ? words[at - 1] : undefined;
  const first = words[at] as Word;
  if ((before && (!before.mark || before.key === ':')) || first.turns || first.key === 'total') return null;
  if (!isFieldWord(first.key) && !(first.key.includes(' ') && fieldNamed([first]))) return null;
  for (let end = at + 1; end <= at + LONGEST_FIELD_NAME && end < words.length; end++) {
    const { key, turns } = words[end] as Word;
    if (turns) return null;
    const isPair = key === '|' && at === 0 && words.findLastIndex((word) => word.key === '|') === end;
    const isQuestion = key === '.' && at === 0 && QUESTIONS.has(first.key);
    if (!NAME_ENDS.has(key) && !isPair && !isQuestion) continue;
    const field = fieldNamed(words.slice(at, end));
    // "Troops:" alone heads a list, and in "Gauls - march - attack" no field is named.
    const isHeading =
      (field === 'description' && at === 0 && end === words.length - 1) || (field === 'label' && first.key !== 'unit');
    const isVerb = key === '-' && at > 0 && first.lexeme.verb !== undefined && before?.lexeme.link !== 'cell';
    return field && (DESCRIBING.has(field) || ORDERING.has(field)) && !isHeading && !isVerb
      ? { field, end: end + 1 }
      : null;
  }
  return null;
}

/** Whether a passage goes on with the unit that the one above names, or with the orders that it gives. */
function isOneRow(above: Draft, draft: Draft): boolean {
  const { placement, fields, words } = draft;
  const field = fields?.[0];
  if (
    above.words.length > LONGEST_ROW ||
    above.placement.row === 'header' ||
    (placement.row && (fields?.length ?? 2) > 1)
  )
    return false;
  if (ORDERING.has(field)) return ORDERING.has(above.fields?.at(-1)) && !above.fields?.includes(field ?? null);
  if (above.words.length === 0 || above.fields?.some((each) => ORDERING.has(each))) return false;
  const isNamed = above.fields?.some((each) => each === 'name' || each === 'unit') ?? false;
  if (field === 'name' || field === 'unit')
    return (
      !placement.afterBlank &&
      above.words.length < 3 &&
      above.words.every((word) => word.key === 'unit' || looksLikeLabel(word))
    );
  if (field) return isNamed || (!placement.afterBlank && (above.fields !== null || isNameLine(above.words)));
  if (
    placement.indent > above.placement.indent &&
    isParticular(words) &&
    (above.fields?.includes('description') || (isNameLine(above.words) && words[0]?.lexeme.kind === undefined))
  )
    return !words.some(({ lexeme }) => lexeme.code) || !above.words.some(({ lexeme }) => lexeme.code);
  if (isNamed && !placement.afterBlank && !above.fields?.includes('description') && findRuns(words)[0]?.hasClass)
    return words.some(({ key }) => key === ':');
  if (placement.marker || !isDescriptionOnly(words)) return false;
  if (findRuns(words).some(({ hasCode, hasClass }) => hasCode || hasClass))
    return (
      !words[0]?.lexeme.weapon && isNameLine(above.words) && findRuns(above.words).every(({ hasCode }) => !hasCode)
    );
  return !placement.afterBlank && words.every(describesTroops) && above.words.some(({ lexeme }) => lexeme.code);
}

function isNameLine(words: Word[]): boolean {
  const isOrder = words.some((word, at) => at > 0 && isOrderVerb(word) && !isNameWord(words[at + 1]));
  return words.length <= LONGEST_NAME && !isOrder && !words.some(isTitleWord);
}

/** One of the points listed under a unit's name: "12 figures", "heavy cavalry", "lance". */
function isParticular(words: Word[]): boolean {
  const isKind =
    words.length === 1 && words[0]?.lexeme.kind !== undefined && words[0].key.includes(' ') && !words[0].lexeme.plural;
  return (
    isKind ||
    (words.length > 0 &&
      words.every(describesTroops) &&
      !(words[0]?.lexeme.bearer && words.some(({ lexeme }) => lexeme.code)))
  );
}

/** Starts with troops' particulars and gives them no name, though orders may follow. */
function isDescriptionOnly(words: Word[]): boolean {
  const end = words.findIndex((word) => !describesTroops(word));
  if (end < 0) return words.some(({ mark }) => !mark);
  const isLabelled = words[0]?.key.length === 1 && words[0].lexeme.number === undefined && !words[0].mark;
  return end > 1 && !isLabelled && !isNameWord(words[end]) && !isNameWord(words[end + 1]);
}

function append(above: Draft, draft: Draft): void {
  above.fields ??= [null, ...above.words.filter(({ key }) => key === '|').map(() => null)];
  above.fields.push(...(draft.fields ?? ['description' as const]));
  above.words.push(impliedMark('|', above.placement.end));
  for (const word of draft.words) above.words.push(word);
  above.placement.end = draft.placement.end;
}
