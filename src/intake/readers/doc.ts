/** Word 97-2003. Libraries for it give bare text, without the automatic numbers that orders refer to. */
import CFB from 'cfb';
import { appendix, type Block, type Content, type Paragraph, typeOut } from '../blocks.ts';
import { nextInWordList, type WordList } from '../numbering.ts';
import { Refusal } from '../refusal.ts';
import type { Properties, Style } from './doc-binary.ts';
import { characterAt, listsOf, paragraphAt, STYLE, Stream, stylesOf, textOf } from './doc-binary.ts';
import { Story } from './story.ts';

/** Where the file's header (FIB) keeps each thing. */
const HEADER = { version: 0x02, flags: 0x0a, storyLengths: 0x4c };
const TABLES = { styles: 0xa2, characters: 0xfa, paragraphs: 0x102, pieces: 0x1a2, lists: 0x2e2, listUses: 0x2ea };
const PROPERTY = { deleted: 0x0800, inTable: 0x2416, endsRow: 0x2417, depth: 0x260a, list: 0x460b, outline: 0x2640 };
const FLAG = { locked: 0x0100, secondTable: 0x0200 };
const WORD_97 = 0xc0;
const TITLE_STYLE = 62;
const MAX_ANCESTORS = 20;
/** The stories that follow the body, in the order stored. The third is never used. */
const STORIES = ['footnotes', 'header or footer', '', 'comments', 'endnotes', 'text boxes', 'text boxes'];
const MARK = { cell: '\x07', fieldStart: '\x13', fieldResult: '\x14', fieldEnd: '\x15' };
const CHARACTERS: Record<string, string> = { '\t': '\t', '\v': '\n', '\x0e': '\n', '\x1e': '-' };

class DocReader {
  private readonly main: Stream;
  private readonly data: Stream | undefined;
  private readonly characters: Stream;
  private readonly paragraphs: Stream;
  private readonly styles: (Style | undefined)[];
  private readonly lists: WordList[];
  private readonly stored: { text: string; offsets: number[] };

  constructor(main: Stream, tables: Stream, data: Stream | undefined) {
    const table = (at: number): Stream => tables.slice(main.u32(at + 4) && main.u32(at), main.u32(at + 4));
    this.main = main;
    this.data = data;
    this.characters = table(TABLES.characters);
    this.paragraphs = table(TABLES.paragraphs);
    this.styles = stylesOf(table(TABLES.styles));
    // The lists' levels follow their table, beyond its stated length.
    this.lists = listsOf(tables.slice(main.u32(TABLES.lists + 4) && main.u32(TABLES.lists)), table(TABLES.listUses));
    this.stored = textOf(main, table(TABLES.pieces));
  }

  blocks(start: number, end: number): Block[] {
    const story = new Story();
    /** For each field that is open, whether its code is still being read. Only its result is text. */
    const fields: boolean[] = [];
    for (let at = start; at < end; at++) {
      const [character, offset] = [this.stored.text[at], this.stored.offsets[at]];
      if (character === undefined || offset === undefined) throw new RangeError('The text is cut short');
      if (character === MARK.fieldStart) fields.push(true);
      else if (character === MARK.fieldResult) fields.splice(-1, 1, false);
      else if (character === MARK.fieldEnd) fields.pop();
      else if (character !== MARK.cell && this.isDeleted(offset)) continue;
      else if (character === MARK.cell || character === '\r' || character === '\f') this.mark(story, character, offset);
      else if (!fields.at(-1)) story.text += character < ' ' ? (CHARACTERS[character] ?? '') : character;
    }
    return story.finish();
  }

  private isDeleted(offset: number): boolean {
    return ((characterAt(this.main, this.characters, offset).get(PROPERTY.deleted) ?? 0) & 1) === 1;
  }

  private mark(story: Story, character: string, offset: number): void {
    const properties = paragraphAt(this.main, this.paragraphs, offset, this.data);
    if (properties.get(PROPERTY.endsRow)) {
      story.endRow();
      return;
    }
    const endsCell = character === MARK.cell;
    story.endParagraph(
      character === '\f' ? {} : this.roleOf(properties),
      endsCell || !!properties.get(PROPERTY.inTable),
    );
    if (endsCell) story.endCell();
  }

  private roleOf(own: Properties): Pick<Paragraph, 'heading' | 'marker' | 'depth'> {
    const sources = [own];
    const style = this.styles[own.get(STYLE) ?? 0];
    for (let each = style; each && sources.length < MAX_ANCESTORS; each = this.styles[each.base]) {
      sources.push(each.properties);
    }
    const inherited = (code: number): number | undefined => sources.find((source) => source.has(code))?.get(code);
    // Built-in styles 1 to 9 are the headings.
    const builtIn = style?.builtIn === TITLE_STYLE ? 1 : (style?.builtIn ?? 0);
    const level = builtIn >= 1 && builtIn <= 9 ? builtIn : (inherited(PROPERTY.outline) ?? 9) + 1;
    const depth = inherited(PROPERTY.depth) ?? 0;
    const marker = nextInWordList(this.lists[(inherited(PROPERTY.list) ?? 0) - 1], depth);
    return { heading: level <= 9 ? level : undefined, marker, depth };
  }
}

export function readDoc(bytes: Uint8Array): Content {
  // A copy, since the library adds its own methods to what it is given.
  const container = CFB.parse(new Uint8Array(bytes));
  const stream = (name: string): Stream | undefined => {
    const entry = CFB.find(container, `/${name}`);
    return entry?.content ? new Stream(new Uint8Array(entry.content)) : undefined;
  };
  if (stream('EncryptedPackage')) throw Refusal.locked();
  if (stream('Workbook') ?? stream('Book')) throw new Refusal('it is an old Excel file; save it as .xlsx or .csv');
  if (stream('__properties_version1.0')) throw new Refusal('it is an Outlook .msg file; save it as .eml');
  const main = stream('WordDocument');
  if (!main) throw new Refusal('it is damaged, or an Office file other than a Word document; ask for a .docx or .pdf');
  if (main.u16(HEADER.version) < WORD_97) throw new Refusal('it is from Word 95 or earlier; save it as .docx');
  if (main.u16(HEADER.flags) & FLAG.locked) throw Refusal.locked();
  const tables = stream(main.u16(HEADER.flags) & FLAG.secondTable ? '1Table' : '0Table');
  if (!tables) throw new Error('No table stream');

  const reader = new DocReader(main, tables, stream('Data'));
  let end = main.u32(HEADER.storyLengths);
  const blocks = reader.blocks(0, end);
  for (const [at, name] of STORIES.entries()) {
    const start = end;
    end += main.u32(HEADER.storyLengths + 4 + at * 4);
    blocks.push(appendix(name, reader.blocks(start, end)));
  }
  return typeOut(blocks);
}
