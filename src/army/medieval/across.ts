/** A roster may have a unit in each column: names along the top, then a row of codes, one of weapons, one of generals. */
import type { Entry } from '../../syntax/ast.ts';
import { type Line, markToken, spanOfAll, splitAt, type Token } from './lines.ts';

const FEWEST_COLUMNS = 3;

/** Gives each unit a line of its own. The row of names stays, to head any turns below it. */
export function withRosterUpright(text: string, lines: Line[]): Line[] {
  const at = lines.findIndex((line) => codeCount(rowsOf(text, line)[0]) >= FEWEST_COLUMNS);
  const [header, coded] = [lines[at - 1], lines[at]];
  if (!header || !coded) return lines;
  const width = codeCount(rowsOf(text, coded)[0]);
  const names = rowsOf(text, header).at(-1) ?? [];
  if (names.length < width) return lines;
  let end = at + 1;
  while (describesColumns(text, lines[end], width)) end++;
  const rows = [names, ...lines.slice(at, end).flatMap((line) => rowsOf(text, line))].map((cells) =>
    cells.slice(-width),
  );
  const units = Array.from({ length: width }, (_, column) => ({
    passage: { ...header.passage, row: 'body' as const },
    words: rows.flatMap((cells) => cellWithBar(cells[column] ?? [])),
  }));
  return [...lines.slice(0, at - 1), ...units, header, ...lines.slice(end)];
}

/** The roster pass takes a whole row of codes for one unit. */
export function isRowOfCodes({ nameWords, profile }: Entry): boolean {
  return nameWords.concat(profile).filter(({ lexeme }) => lexeme.code).length >= FEWEST_COLUMNS;
}

function cellWithBar(cell: Token[]): Token[] {
  return [...cell.map((word) => ({ ...word, opensLine: false })), markToken('|', spanOfAll(cell).end)];
}

/** How many cells hold a code and nothing else, if all but the first do. */
function codeCount(cells: Token[][] = []): number {
  const count = cells.filter((cell) => cell.length === 1 && cell[0]?.lexeme.code).length;
  return count >= cells.length - 1 ? count : 0;
}

function describesColumns(text: string, line: Line | undefined, width: number): boolean {
  if (!line || line.passage.afterBlank || line.words.some(({ marker, turnNumbers }) => marker ?? turnNumbers))
    return false;
  return rowsOf(text, line).every((cells) => cells.length >= width);
}

/** The filled cells of each line of the file that the passage takes in. */
function rowsOf(text: string, { words }: Line): Token[][][] {
  const rows: Token[][][] = [];
  let end: number | null = null;
  for (const [at, cell] of splitAt(words, ({ key, lexeme }) => key === '|' || lexeme.link === 'cell').entries()) {
    for (const [place, word] of cell.entries()) {
      const gap = end === null ? '\n' : text.slice(end, word.start);
      if (/[\r\n]/.test(gap)) rows.push([[]]);
      else if ((at > 0 && place === 0) || gap.includes('  ')) rows.at(-1)?.push([]);
      if (text.slice(word.start, word.end).trim() === '') continue;
      rows.at(-1)?.at(-1)?.push(word);
      end = word.end;
    }
  }
  return rows.map((cells) => cells.filter((cell) => cell.length > 0));
}
