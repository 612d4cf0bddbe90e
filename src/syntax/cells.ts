/** What the cells of a table and the fields of a form have in common. */
import type { Word } from './ast.ts';
import { type Field, fieldOf } from './field-names.ts';
import { isNameWord, isOrderVerb } from './profiles.ts';
import { copyWord, impliedMark, lexemeWith, makeWord } from './words.ts';

export type Cell = Word[];

const AT = lexemeWith({ preposition: 'at' });

export function cellsOf(words: Word[]): Cell[] {
  const cells: Cell[] = [[]];
  for (const word of words) {
    if (word.key === '|') cells.push([]);
    else cells.at(-1)?.push(word);
  }
  return cells;
}

/** Cells with a bar between each and the next. `start` places the bars of any empty cells at the front. */
export function joinCells(cells: Cell[], start: number): Word[] {
  const words: Word[] = [];
  for (const [column, cell] of cells.entries()) {
    if (column > 0) words.push(impliedMark('|', words.at(-1)?.end ?? start));
    for (const word of cell) words.push(word);
  }
  return words;
}

export function isBlank(cell: Cell): boolean {
  return cell.every(({ mark }) => mark);
}

export function fieldNamed(heading: Word[]): Field | null {
  return fieldOf(heading.map(({ key }) => key).join(' '));
}

/** What a cell says: without the leaders round it or a last full stop, and with a ditto spelt out from the cell above. */
export function valueOfCell(cell: Cell, above: Cell | undefined): Cell {
  const isFiller = ({ mark, key }: Word): boolean => mark && (key === '-' || key === '.' || key === ':');
  const first = cell.findIndex((word) => !isFiller(word));
  if (isBlank(cell)) return [];
  const value = cell.slice(first, cell.findLastIndex((word) => !isFiller(word)) + 1);
  const [only] = value;
  const isDitto = value.length === 1 && (only?.lexeme.profile === 'same' || only?.key === 'do');
  return isDitto && above?.length ? above.map((word) => copyWord(word, only.start, only.end)) : value;
}

/** Under "Move", "the hill" means "at the hill". */
export function asMovement(cell: Cell): Cell {
  const [first] = cell;
  if (!first) return cell;
  const { determiner, noun, preposition, verb, pronoun, adverb, auxiliary } = first.lexeme;
  const isNoun =
    noun !== undefined && noun !== 'side' && (cell[1]?.key === 'of' ? !preposition : !(preposition ?? verb ?? adverb));
  const isPlace = isNoun || (determiner && !pronoun && !auxiliary) || (first.unknown && !startsComplement(cell[1]));
  return isPlace && !hasOwnSubject(cell) ? [makeWord('at', first.start, first.start, AT), ...cell] : cell;
}

/** "The Iceni go forward" is a sentence already. */
function hasOwnSubject(cell: Cell): boolean {
  const at = cell.findIndex((word) => word.mark || word.lexeme.link || word.lexeme.opener || isOrderVerb(word));
  const verb = cell[at];
  return verb !== undefined && isOrderVerb(verb) && verb.lexeme.form !== 'ing' && isNameWord(cell[at - 1]);
}

/** An unknown word with one of these after it is a verb. */
function startsComplement(word: Word | undefined): boolean {
  return word !== undefined && word.key !== 'of' && Boolean(word.lexeme.determiner ?? word.lexeme.preposition);
}
