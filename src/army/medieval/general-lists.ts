/**
 * Generals may be listed abreast: their names in one row or sentence, their rolls in the next, their ratings in a third.
 * This gives each a line of his own.
 */
import { isConfirmed, nameIn } from './general-names.ts';
import {
  countOf,
  hasKey,
  hasTerm,
  impliedToken,
  type Line,
  markToken,
  sentencesOf,
  spanOfAll,
  splitAt,
  type Token,
} from './lines.ts';

/** What one row says of each general in turn. */
interface Row {
  kind: 'names' | 'ratings' | 'figures' | 'titles';
  cells: Token[][];
}

/** How many lines from the ratings the other rows may stand. */
const REACH = 4;

export function withListsZipped(lines: Line[]): Line[] {
  const anchor = lines.findIndex(isAnchor);
  if (anchor < 0) return lines;
  const from = Math.max(0, anchor - REACH);
  const block = lines.slice(from, anchor + REACH + 1).map((line) => ({ line, rows: rowsIn(line.words) }));
  const names = block.flatMap(({ rows }) => rows).findLast(({ kind }) => kind === 'names');
  if (!names) return lines;
  const fits = ({ cells }: Row): boolean => cells.length === names.cells.length;
  const others = block.flatMap(({ rows }) => rows).filter((row) => row !== names && row.kind !== 'names' && fits(row));
  if (others.length === 0) return lines;
  const { passage } = lines[anchor] as Line;
  const zipped = names.cells.map((name, at) => ({
    passage,
    words: [name, ...others.map(({ cells }) => cells[at] ?? [])].flatMap((cell) => [
      ...cell,
      markToken(',', spanOfAll(cell).end),
    ]),
  }));
  const rest = block.filter(({ rows }) => !rows.some(fits)).map(({ line }) => line);
  return [...lines.slice(0, from), ...zipped, ...rest, ...lines.slice(anchor + REACH + 1)];
}

/** A line that lists ratings, or says that its figures follow the order of another list. */
function isAnchor({ words }: Line): boolean {
  const saysSo = words.some(
    ({ key }, at) => key === 'respectively' || (key.endsWith('same') && words[at + 1]?.key === 'order'),
  );
  return saysSo || runsOf(words, ({ lexeme }) => lexeme.rating !== undefined).length > 0;
}

function rowsIn(words: Token[]): Row[] {
  if (hasTerm(words, 'weather') || words.some(({ lexeme, marker }) => lexeme.code ?? marker)) return [];
  const names = namesIn(words);
  if (names.length < 2) return factRowsIn(words);
  return [{ kind: 'names', cells: names }, ...sentencesOf(words).slice(1).flatMap(factRowsIn)];
}

function factRowsIn(words: Token[]): Row[] {
  const rows = runsOf(words, ({ lexeme }) => lexeme.rating !== undefined).map(
    (run): Row => ({ kind: 'ratings', cells: run.map((word) => [word]) }),
  );
  for (const run of runsOf(words, (word) => countOf(word) !== null))
    rows.push({ kind: 'figures', cells: run.map((figure) => labelled(figure, words)) });
  const titles = itemsOf(words).filter((item) => item.some(({ lexeme }) => lexeme.noun === 'general'));
  return rows.length === 0 && titles.length > 1 ? [{ kind: 'titles', cells: titles }] : rows;
}

/** Each name of a list, with whatever is said beside it: "Constable (CiC) 4, Marshal 9". */
function namesIn(words: Token[]): Token[][] {
  const colon = words.findIndex(({ key }) => key === ':');
  const lead = words.slice(0, colon + 1);
  const items = itemsOf(words.slice(colon + 1)).filter((item) => isConfirmed(nameIn(item, words) ?? []));
  const isRolled = (word: Token): boolean => hasTerm(lead, 'roll') && countOf(word) !== null;
  return items.map((item) => item.flatMap((word) => (isRolled(word) ? labelled(word, lead) : [word])));
}

function itemsOf(words: Token[]): Token[][] {
  return splitAt(words, (word) => isSeparator(word) || word.key === '.');
}

function isSeparator({ lexeme: { link }, key }: Token): boolean {
  return link === 'comma' || link === 'semicolon' || link === 'cell' || link === 'and' || key === '/';
}

/** The lists of two or more such words, with nothing but separators between them. */
function runsOf(words: Token[], isItem: (word: Token) => boolean): Token[][] {
  return splitAt(words, (word) => !isItem(word) && !isSeparator(word))
    .map((run) => run.filter(isItem))
    .filter((run) => run.length > 1);
}

/** A figure is a roll if its row speaks of dice, and otherwise a count of orders. */
function labelled(figure: Token, row: Token[]): Token[] {
  const place = { start: figure.start, end: figure.start };
  if (hasTerm(row, 'roll')) return [impliedToken('roll', place, { term: 'roll' }), figure];
  return hasKey(row, 'orders') ? [figure, impliedToken('orders', place)] : [];
}
