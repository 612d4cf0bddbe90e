/** What every document reader makes, and how that is typed out as the text of a sheet. */
import { limitLength } from './refusal.ts';
import type { SheetText } from './types.ts';

export interface Paragraph {
  kind: 'paragraph';
  /** May hold line breaks. */
  text: string;
  /** From 1 for a top heading. */
  heading?: number;
  /** The bullet (`-`) or automatic number. */
  marker?: string;
  /** From 0 for an outermost list item. */
  depth?: number;
}

export interface Table {
  kind: 'table';
  /** Rows of cells of blocks. */
  rows: Block[][][];
}

/** Text outside the main flow: a footnote, text box, comment or header. */
export interface Aside {
  kind: 'aside';
  name: string;
  blocks: Block[];
}

export type Block = Paragraph | Table | Aside;
export type Content = Pick<SheetText, 'text' | 'landmarks'>;

export interface Line {
  text: string;
  place: string;
}

export const MAX_COLUMNS = 256;
const MAX_DEPTH = 9;
const QUOTED_HEADING = 40;

/** Word's symbol fonts put their bullets in the private use area. */
const BULLET = /^(\s*)[•·▪■◦○●‣⁃➢\uE000-\uF8FF]\s*/;

export function withPlainBullet(line: string): string {
  return line.replace(BULLET, '$1- ');
}

export function contentOf(lines: Iterable<Line>): Content {
  const texts: string[] = [];
  const landmarks: Content['landmarks'] = [];
  let length = 0;
  for (const { text, place } of lines) {
    if (text === '' && !texts.at(-1)) continue;
    length += text.length + 1;
    limitLength(length);
    texts.push(text);
    if (text !== '' && place !== landmarks.at(-1)?.place) landmarks.push({ line: texts.length, place });
  }
  return { text: `${texts.join('\n').trimEnd()}\n`, landmarks };
}

/** A cell's lines as one. A line that starts afresh after no punctuation is a new clause. */
function cellText(cell: string): string {
  const lines = cell.split(/[\r\n]/).map((line) => line.replace(/\s+/g, ' ').trim());
  const kept = lines.filter((line) => line !== '');
  const joined = kept.map((line, at) => {
    const words = withPlainBullet(line).replace(/^- /, '');
    if (at === 0) return words;
    const runsOn = /[.,;:!?]$/.test(kept[at - 1] ?? '') || /^[\p{Ll}(]/u.test(line);
    return (runsOn ? ' ' : '; ') + words;
  });
  return joined.join('').replaceAll('|', '/');
}

export function rowText(cells: string[]): string {
  return `| ${cells.map(cellText).join(' | ')} |`;
}

function linesOfParagraph({ text, heading, marker, depth = 0 }: Paragraph): string[] {
  const [first = '', ...rest] = text.split('\n').map((line) => line.replaceAll('\u00A0', ' ').trimEnd());
  if (text.trim() === '' && (!marker || marker === '-')) return [''];
  const lead = marker ? `${marker} ${first.trimStart()}`.trimEnd() : withPlainBullet(first);
  if (heading) return [`${'#'.repeat(Math.min(heading, 6))} ${lead.trim()}`, ...rest];
  if (!marker) return [lead, ...rest.map(withPlainBullet)];
  const indent = '  '.repeat(Math.max(0, Math.min(depth, MAX_DEPTH)));
  return [indent + lead, ...rest.map((line) => line && `${indent}  ${line}`)];
}

/** A table of one column, or one around another table, only arranges the page. */
function isFrame({ rows }: Table): boolean {
  return rows.every((row) => row.length < 2) || rows.flat(2).some((block) => block.kind === 'table');
}

/** Types out blocks, counting as a person would who looks for a passage. */
class Typist {
  private tables = 0;
  private paragraphs = 0;
  private under = '';
  private last = 'paragraph 1';

  *lines(blocks: Block[], within?: string): Generator<Line> {
    for (const block of blocks) {
      if (block.kind === 'aside') {
        yield* this.lines(block.blocks, /^(header|footer)/.test(block.name) ? block.name : this.anchored(block));
      } else if (block.kind === 'paragraph') {
        const place = within ?? this.placeFor(block);
        for (const text of linesOfParagraph(block)) yield { text, place };
      } else if (isFrame(block)) {
        yield* this.lines(block.rows.flat(2), within);
      } else {
        yield* this.table(block, within);
      }
    }
  }

  private anchored({ name }: Aside): string {
    return name.startsWith('a ') ? `${name} at ${this.last}` : name;
  }

  private placeFor({ text, heading }: Paragraph): string {
    if (text.trim() === '') return this.last;
    if (heading) {
      const title = `“${text.trim().replace(/\s+/g, ' ').slice(0, QUOTED_HEADING)}”`;
      this.under = ` under ${title}`;
      this.paragraphs = 0;
      this.last = `heading ${title}`;
    } else {
      this.last = `paragraph ${++this.paragraphs}${this.under}`;
    }
    return this.last;
  }

  private *table({ rows }: Table, within?: string): Generator<Line> {
    const place = within ?? `table ${++this.tables}`;
    yield { text: '', place };
    for (const [at, row] of rows.entries()) {
      const cells = row.map((cell) =>
        cell.flatMap((block) => (block.kind === 'paragraph' ? linesOfParagraph({ ...block, heading: 0 }) : [])),
      );
      if (cells.flat().join('') === '') continue;
      yield { text: rowText(cells.map((cell) => cell.join('\n'))), place: `${place}, row ${at + 1}` };
    }
    yield { text: '', place };
    this.last = place;
    yield* this.lines(rows.flat(2).filter((block) => block.kind === 'aside'));
  }
}

export function typeOut(blocks: Block[]): Content {
  return contentOf(new Typist().lines(blocks));
}

/** An aside that has no anchor, set apart so that it does not run on from the last order. */
export function appendix(name: string, blocks: Block[]): Aside {
  return { kind: 'aside', name, blocks: [{ kind: 'paragraph', text: '' }, ...blocks] };
}

/** A cell that spans columns, as itself and the empty cells that keep later ones under their headers. */
export function spanned(cell: Block[], columns: string | undefined): Block[][] {
  return [cell, ...Array.from({ length: Math.min(Number(columns ?? 1), MAX_COLUMNS) - 1 }, () => [])];
}
