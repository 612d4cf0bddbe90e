/**
 * Reads sheets that are laid out as forms ("Unit: ...", "Troops: ...", "Move: ..."). The fields that describe a unit become
 * the cells of one row, and those that order it the cells of the next, just as if they had stood in a table.
 */
import type { Word } from './ast.ts';
import { asMovement, type Cell, fieldNamed, joinCells, valueOfCell } from './cells.ts';
import { type Field, isFieldWord } from './field-names.ts';
import { WordCount } from './limits.ts';
import { looksLikeLabel } from './names.ts';
import type { Draft } from './passages.ts';
import { describesTroops, findRuns, isNameWord, isOrderVerb, isTitleWord } from './profiles.ts';
import { isActionWord } from './word-classes.ts';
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
  const count = new WordCount();
  for (const draft of drafts) {
    if (!draft.fields && draft.placement.row !== 'header') cutIntoFields(draft, values, count);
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
function cutIntoFields(draft: Draft, values: Map<Field, Cell>, count: WordCount): void {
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
    count.add(value.length);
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
  // "Count:" may be a general.
  if (first.lexeme.noun === 'person' && !first.lexeme.plural) return null;
  if (!isFieldWord(first.key) && !(first.key.includes(' ') && fieldNamed([first]))) return null;
  for (let end = at + 1; end <= at + LONGEST_FIELD_NAME && end < words.length; end++) {
    const { key, turns } = words[end] as Word;
    if (turns) return null;
    const isPair = key === '|' && at === 0 && words.findLastIndex((word) => word.key === '|') === end;
    const isQuestion = key === '.' && at === 0 && QUESTIONS.has(first.key);
    if (!NAME_ENDS.has(key) && !isPair && !isQuestion) continue;
    const name = words.slice(at, end);
    const field = name.some(isFightingWord) ? null : fieldNamed(name);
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

/** A hint in a field's name may offer the three actions or ways to move. Any other order in it must be read. */
function isFightingWord(word: Word): boolean {
  return (
    isOrderVerb(word) && !isActionWord(word) && !['move', 'withdraw', 'stay', 'marker'].includes(word.lexeme.verb ?? '')
  );
}

/** Whether a passage goes on with the unit that the one above names, or with the orders that it gives. */
function isOneRow(above: Draft, draft: Draft): boolean {
  const { placement, fields } = draft;
  const field = fields?.[0];
  const isTableRow = placement.row !== null && fields?.length !== 1;
  if (isTableRow || above.placement.row === 'header' || above.words.length > LONGEST_ROW) return false;
  if (ORDERING.has(field) && isNameAlone(above)) return true;
  if (ORDERING.has(field)) return ORDERING.has(above.fields?.at(-1)) && !has(above, field);
  if (above.words.length === 0 || has(above, 'movement', 'action')) return false;
  if (!field) return goesOnDescribing(above, draft);
  if (field === 'label') return false;
  if (field === 'name' || field === 'unit') return !placement.afterBlank && isLabelLine(above.words);
  return has(above, 'name', 'unit') || (!placement.afterBlank && (above.fields !== null || isNameLine(above.words)));
}

function has({ fields }: Draft, ...wanted: (Field | null | undefined)[]): boolean {
  return fields?.some((field) => wanted.includes(field)) ?? false;
}

/** For a line with no field name: "12 Reg A HC" under "Companions", and "lance, shield" under that. */
function goesOnDescribing(above: Draft, { words, placement }: Draft): boolean {
  const [first] = words;
  const isCodedAbove = above.words.some(({ lexeme }) => lexeme.code);
  if (!first || (isCodedAbove && words.some(({ lexeme }) => lexeme.code))) return false;
  const isUnder = placement.indent > above.placement.indent;
  if (isUnder && has(above, 'description') && (isKindAlone(words) || words.every(describesTroops))) return true;
  const isAwaited = has(above, 'name', 'unit') && !has(above, 'description') && !placement.afterBlank;
  // The form has a field whose name is not known.
  if (isAwaited && words.some(({ key }) => key === ':')) return findRuns(words)[0]?.hasClass === true;
  if (!isDescriptionOnly(words) || (placement.marker && !isUnder)) return false;
  if (isCodedAbove) return !placement.afterBlank && words.every(describesTroops);
  const isProfile = isUnder || findRuns(words).some(({ hasCode, hasClass }) => hasCode || hasClass);
  // "Spears 24 Reg C MI" has a name.
  return isProfile && !first.lexeme.weapon && (isAwaited || isNameLine(above.words));
}

/** A unit's name with nothing else said of it, as on a sheet with no roster. */
function isNameAlone(draft: Draft): boolean {
  const { words, placement } = draft;
  const isName = (word: Word): boolean => isNameWord(word) || word.key === ':' || word.lexeme.determiner === 'the';
  return (
    !placement.headingLevel &&
    !has(draft, 'movement', 'action') &&
    words.every(isName) &&
    words.some(isNameWord) &&
    isNameLine(words)
  );
}

function isLabelLine(words: Word[]): boolean {
  return words.length < 3 && words.every((word) => word.key === 'unit' || looksLikeLabel(word));
}

/** Could be a unit's name alone: short, with no order in it, and no heading. */
function isNameLine(words: Word[]): boolean {
  if (words.length > LONGEST_NAME) return false;
  const isOrder = words.some((word, at) => at > 0 && isOrderVerb(word) && !isNameWord(words[at + 1]));
  const isTitle = words.some((word, at) => isTitleWord(word) && !isNameWord(words[at + 1]));
  return words[0]?.key === 'unit' ? !words.slice(-1).some(isOrderVerb) : !isOrder && !isTitle;
}

/** "Heavy cavalry" describes a unit, where "Light chariots" would name one. */
function isKindAlone([word, ...more]: Word[]): boolean {
  return more.length === 0 && word?.lexeme.kind !== undefined && word.key.includes(' ') && !word.lexeme.plural;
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
  for (const field of draft.fields ?? ['description' as const]) above.fields.push(field);
  above.words.push(impliedMark('|', above.placement.end));
  for (const word of draft.words) above.words.push(word);
  above.placement.end = draft.placement.end;
}
