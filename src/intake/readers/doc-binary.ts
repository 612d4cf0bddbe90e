/** The binary structures of a Word 97-2003 file. Names in brackets are those of the specification, [MS-DOC]. */
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf16toStringLoose } from '@exodus/bytes/utf16.js';
import { ListCounter, type ListLevel, type WordList } from '../numbering.ts';
import { limitLength } from '../refusal.ts';

/** Little-endian reads that throw past the end, which is how a damaged file shows. */
export class Stream {
  readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  u8(at: number): number {
    return this.view.getUint8(at);
  }
  u16(at: number): number {
    return this.view.getUint16(at, true);
  }
  u32(at: number): number {
    return this.view.getUint32(at, true);
  }
  slice(at: number, length = this.bytes.length - at): Stream {
    if (length < 0 || at + length > this.bytes.length) throw new RangeError('Past the end of the stream');
    return new Stream(this.bytes.subarray(at, at + length));
  }
  utf16(at: number, characters: number): string {
    return utf16toStringLoose(this.slice(at, characters * 2).bytes, 'uint8-le');
  }
}

/** Values of one or two bytes, by the code of their property (Sprm). */
export type Properties = Map<number, number>;

/** Not a real code: the style's index is stored ahead of a paragraph's properties. */
export const STYLE = 0;
const TABLE_DEFINITION = 0xd608;
const STORED_ELSEWHERE = 0x6646;
const OPERAND_SIZES = [1, 1, 2, 4, 2, 2, 0, 3];
const PAGE = 512;

function propertiesOf(list: Stream, data?: Stream): Properties {
  const properties: Properties = new Map();
  for (let at = 0; at + 2 < list.bytes.length; ) {
    const code = list.u16(at);
    at += 2;
    if (code === STORED_ELSEWHERE && data) return propertiesOf(data.slice(list.u32(at) + 2, data.u16(list.u32(at))));
    const size = OPERAND_SIZES[code >> 13] || (code === TABLE_DEFINITION ? list.u16(at) : list.u8(at)) + 1;
    if (size <= 2 && at + size <= list.bytes.length) properties.set(code, size === 1 ? list.u8(at) : list.u16(at));
    at += size;
  }
  return properties;
}

/** The document's characters, and where in the main stream each lies (Clx). */
export function textOf(main: Stream, pieces: Stream): { text: string; offsets: number[] } {
  let at = 0;
  while (pieces.u8(at) === 1) at += 3 + pieces.u16(at + 1);
  const table = pieces.slice(at + 5, pieces.u32(at + 1));
  const count = (table.bytes.length - 4) / 12;
  const offsets: number[] = [];
  let text = '';
  for (let piece = 0; piece < count; piece++) {
    const length = table.u32(piece * 4 + 4) - table.u32(piece * 4);
    limitLength(text.length + length);
    const stored = table.u32((count + 1) * 4 + piece * 8 + 2);
    const isNarrow = (stored & 0x40000000) !== 0;
    const start = isNarrow ? (stored & 0x3fffffff) / 2 : stored;
    text += isNarrow ? windows1252toString(main.slice(start, length).bytes) : main.utf16(start, length);
    for (let each = 0; each < length; each++) offsets.push(start + each * (isNarrow ? 1 : 2));
  }
  return { text, offsets };
}

/** Which of `count` stretches holds an offset, given their ascending bounds. */
function stretchAt(bounds: Stream, count: number, offset: number): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (bounds.u32(middle * 4) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The page of formatting (FKP) that covers an offset, and the offset's entry in it. */
function entryAt(main: Stream, index: Stream, offset: number, entrySize: number): Stream | undefined {
  const pages = (index.bytes.length - 4) / 8;
  const page = main.slice((index.u32((pages + 1 + stretchAt(index, pages, offset)) * 4) & 0x3fffff) * PAGE, PAGE);
  const runs = page.u8(PAGE - 1);
  const start = page.u8((runs + 1) * 4 + stretchAt(page, runs, offset) * entrySize) * 2;
  return start === 0 ? undefined : page.slice(start);
}

export function characterAt(main: Stream, index: Stream, offset: number): Properties {
  const entry = entryAt(main, index, offset, 1);
  return entry ? propertiesOf(entry.slice(1, entry.u8(0))) : new Map();
}

export function paragraphAt(main: Stream, index: Stream, offset: number, data?: Stream): Properties {
  const entry = entryAt(main, index, offset, 13);
  if (!entry) return new Map();
  const list = entry.u8(0) === 0 ? entry.slice(2, entry.u8(1) * 2) : entry.slice(1, entry.u8(0) * 2 - 1);
  return propertiesOf(list.slice(2), data).set(STYLE, list.u16(0));
}

export interface Style {
  /** Which built-in style it is (sti). */
  builtIn: number;
  base: number;
  properties: Properties;
}

/** The paragraph styles, by index (STSH). */
export function stylesOf(sheet: Stream): (Style | undefined)[] {
  let at = 2 + sheet.u16(0);
  return Array.from({ length: sheet.u16(2) }, () => {
    const style = sheet.slice(at + 2, sheet.u16(at));
    at += 2 + style.bytes.length + (style.bytes.length % 2);
    if (style.bytes.length === 0 || (style.u16(2) & 0xf) !== 1) return undefined;
    const afterName = sheet.u16(4) + 4 + style.u16(sheet.u16(4)) * 2;
    const properties = propertiesOf(style.slice(afterName + 4, Math.max(0, style.u16(afterName) - 2)));
    return { builtIn: style.u16(0) & 0xfff, base: style.u16(2) >> 4, properties };
  });
}

const FORMATS: Record<number, string> = { 1: 'I', 2: 'i', 3: 'A', 4: 'a', 22: '01', 23: '-', 255: '' };

/** Reads list levels (LVL), which vary in length, one after another. */
function levelAt(stream: Stream, cursor: { at: number }): ListLevel {
  const { at } = cursor;
  const textAt = at + 28 + stream.u8(at + 24) + stream.u8(at + 25);
  const text = stream.utf16(textAt + 2, stream.u16(textAt));
  cursor.at = textAt + 2 + text.length * 2;
  const template = [...text].map((each) => (each < '\t' ? `%${each.charCodeAt(0) + 1}` : each)).join('');
  return { format: FORMATS[stream.u8(at + 4)] ?? '1', template, start: stream.u32(at) };
}

/** The lists in the order that paragraphs number them, from their definitions (PlfLst) and uses (PlfLfo). */
export function listsOf(definitions: Stream, uses: Stream): WordList[] {
  if (uses.bytes.length === 0) return [];
  const byId = new Map<number, Omit<WordList, 'restarts'>>();
  const cursor = { at: 2 + definitions.u16(0) * 28 };
  for (let list = 0; list < definitions.u16(0); list++) {
    const length = definitions.u8(2 + list * 28 + 26) & 1 ? 1 : 9;
    const levels = Array.from({ length }, () => levelAt(definitions, cursor));
    byId.set(definitions.u32(2 + list * 28), { levels, counter: new ListCounter() });
  }
  cursor.at = 4 + uses.u32(0) * 16;
  const lists: WordList[] = [];
  for (let use = 0; use < uses.u32(0); use++) {
    const defined = byId.get(uses.u32(4 + use * 16));
    const levels = [...(defined?.levels ?? [])];
    const restarts = new Map<number, number>();
    cursor.at += 4;
    for (let left = uses.u8(4 + use * 16 + 12); left > 0; left--) {
      const [start, flags] = [uses.u32(cursor.at), uses.u8(cursor.at + 4)];
      cursor.at += 8;
      const level = flags & 0x20 ? levelAt(uses, cursor) : undefined;
      if (level) levels[flags & 0xf] = level;
      if (flags & 0x10) restarts.set(flags & 0xf, level?.start ?? start);
    }
    lists.push({ levels, restarts, counter: defined?.counter ?? new ListCounter() });
  }
  return lists;
}
