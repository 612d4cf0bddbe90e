/** Excel's .xlsx: every worksheet, hidden or not, as one sheet of orders. A formula gives its saved value. */
import SSF from 'ssf';
import { type Content, contentOf, type Line, MAX_COLUMNS } from '../blocks.ts';
import { childOf, type Element, elementsOf, findAll, indexBy, textOf } from '../markup.ts';
import { Refusal } from '../refusal.ts';
import { type GridRow, gridLines } from './grid.ts';
import type { Package } from './package.ts';

interface Workbook {
  strings: string[];
  /** Each cell style's number format: a code, or the number of a built-in one. */
  formats: (string | number)[];
}

/** The runs of a string, less its phonetic guides, with escapes such as `_x000D_` undone. */
function stringOf(element: Element | undefined): string {
  const runs = findAll(element, 't', 'rPh').filter((run) => run.name === 't');
  const text = runs.map(textOf).join('');
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function formatsOf(styles: Element | undefined): Workbook['formats'] {
  const codes = indexBy(findAll(styles, 'numFmt'), 'numFmtId');
  return elementsOf(findAll(styles, 'cellXfs')[0]).map(
    ({ attributes: { numFmtId = '0' } }) => codes.get(numFmtId)?.attributes.formatCode ?? Number(numFmtId),
  );
}

function shownIn(cell: Element, { strings, formats }: Workbook): string {
  const { t: type = 'n', s: style = '0', r: address } = cell.attributes;
  if (type === 'inlineStr') return stringOf(cell);
  const value = textOf(childOf(cell, 'v'));
  if (value === '' && type !== 'str' && childOf(cell, 'f')) {
    throw new Refusal(`the formula in cell ${address} has no saved value; open it in a spreadsheet and save it again`);
  }
  if (value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return value;
  try {
    return SSF.format(formats[Number(style)] ?? 0, Number(value)) || value;
  } catch {
    return value; // A format that the library does not know changes only how the number looks.
  }
}

/** From 0 for the column of `A1`. */
function columnOf(address: string): number {
  return [...address.replace(/\d+$/, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function rowsOf(worksheet: Element, workbook: Workbook): GridRow[] {
  return findAll(worksheet, 'row').map((row, at) => {
    const cells: string[] = [];
    let column = -1;
    for (const cell of elementsOf(row, 'c')) {
      column = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
      const text = shownIn(cell, workbook).trim();
      if (text === '') continue;
      if (column >= MAX_COLUMNS) throw new Refusal(`it uses more than the limit of ${MAX_COLUMNS} columns`);
      cells[column] = text;
    }
    return { number: Number(row.attributes.r ?? at + 1), cells };
  });
}

/** Comments, text boxes, and the header and footer that a printout would carry. */
async function asidesOf(file: Package, path: string, worksheet: Element): Promise<Line[]> {
  const relationships = await file.relationships(path);
  const comments = (await file.related(relationships, 'comments')).flatMap((part) => findAll(part, 'comment'));
  const boxes = (await file.related(relationships, 'drawing')).flatMap((part) => findAll(part, 'p'));
  const margins = elementsOf(findAll(worksheet, 'headerFooter')[0]).map((margin) =>
    textOf(margin)
      .replace(/(Page )?&P( of &N)?|&("[^"]*"|K[\dA-F]{6}|\d+|[A-Za-z])/g, ' ')
      .trim(),
  );
  return [
    ...comments.map((comment) => ({ text: stringOf(comment), place: `comment on ${comment.attributes.ref}` })),
    ...boxes.map((box) => ({ text: stringOf(box), place: 'a text box' })),
    ...[...new Set(margins)].map((text) => ({ text, place: 'header or footer' })),
  ];
}

export async function readXlsx(file: Package, main: string, document: Element): Promise<Content> {
  const relationships = await file.relationships(main);
  const [strings] = await file.related(relationships, 'sharedStrings');
  const [styles] = await file.related(relationships, 'styles');
  const workbook = { strings: findAll(strings, 'si').map(stringOf), formats: formatsOf(styles) };
  const tabs = findAll(document, 'sheet');
  const sections: Iterable<Line>[] = [];
  for (const { attributes } of tabs) {
    const path = relationships.find(({ id }) => id === attributes.id)?.path ?? '';
    const worksheet = await file.part(path);
    const tab = tabs.length > 1 ? `sheet “${attributes.name}”, ` : '';
    const rows = rowsOf(worksheet, workbook);
    // A tab named "Standing orders" or "Turn 2" says what its rows are; "Sheet1" does not.
    const isNamed = tab && rows.some(({ cells }) => cells.length > 0) && !/^\p{L}+\d+$/u.test(attributes.name ?? '');
    const heading = { text: isNamed ? `# ${attributes.name}` : '', place: `${tab}its name` };
    const asides = (await asidesOf(file, path, worksheet)).flatMap(({ text, place }) =>
      ['', ...text.split(/\r?\n/)].map((line) => ({ text: line, place: tab + place })),
    );
    sections.push([{ text: '', place: tab }, heading], gridLines(rows, tab), asides);
  }
  return contentOf(chained(sections));
}

function* chained(sections: Iterable<Line>[]): Generator<Line> {
  for (const section of sections) yield* section;
}
