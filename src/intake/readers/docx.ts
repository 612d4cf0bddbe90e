/** Word's .docx, read as it would be with all tracked changes accepted and hidden text shown. */
import { type Aside, appendix, type Block, type Content, spanned, typeOut } from '../blocks.ts';
import { childOf, type Element, elementsOf, findAll, indexBy, textOf } from '../markup.ts';
import { Refusal } from '../refusal.ts';
import { DocxStyles, valueAt } from './docx-styles.ts';
import type { Package } from './package.ts';

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
/** `Fallback` repeats its `Choice` for older programs. */
const UNSEEN = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'Fallback']);
const NOTE_KINDS = ['footnote', 'endnote', 'comment'];

class DocxReader {
  private readonly styles: DocxStyles;
  /** By the name of the element that refers to them, then by id. */
  private readonly notes = new Map<string, Map<string | undefined, Element>>();

  constructor(styles: DocxStyles) {
    this.styles = styles;
  }

  addNotes(kind: string, part: Element | undefined): void {
    this.notes.set(`${kind}Reference`, indexBy(findAll(part, kind), 'id'));
  }

  blocks(parent: Element): Block[] {
    const blocks: Block[] = [];
    let carried = '';
    for (const element of findAll(parent, 'p', 'tbl', 'altChunk', ...UNSEEN)) {
      if (element.name === 'altChunk') {
        throw new Refusal('it wraps a document of another kind; open it in Word and save it again');
      }
      if (element.name === 'tbl') blocks.push({ kind: 'table', rows: this.rows(element) });
      if (element.name !== 'p') continue;
      const asides: Aside[] = [];
      const text = carried + this.inline(element, asides);
      // A paragraph whose end is deleted runs on into the next, and takes no number.
      const runsOn = findAll(childOf(element, 'pPr', 'rPr'), 'del', 'moveFrom').length > 0;
      carried = runsOn ? text : '';
      if (!runsOn) blocks.push({ kind: 'paragraph', text, ...this.styles.roleOf(element) });
      blocks.push(...asides);
    }
    if (carried) blocks.push({ kind: 'paragraph', text: carried });
    return blocks;
  }

  private rows(table: Element): Block[][][] {
    return findAll(table, 'tr')
      .filter((row) => !childOf(row, 'trPr', 'del'))
      .map((row) => [
        ...spanned([], `${Number(valueAt(row, 'trPr', 'gridBefore') ?? 0) + 1}`).slice(1),
        ...findAll(row, 'tc').flatMap((cell) => spanned(this.blocks(cell), valueAt(cell, 'tcPr', 'gridSpan'))),
      ]);
  }

  private inline(element: Element, asides: Aside[]): string {
    const { name, attributes } = element;
    if (UNSEEN.has(name)) return '';
    if (name === 't') return textOf(element);
    const notes = this.notes.get(name);
    const note = name === 'txbxContent' ? element : notes?.get(attributes.id);
    if (note) {
      notes?.delete(attributes.id);
      asides.push({ kind: 'aside', name: notes ? `a ${note.name}` : 'a text box', blocks: this.blocks(note) });
      return '';
    }
    const inner = elementsOf(element).map((child) => this.inline(child, asides));
    return CHARACTERS.get(name) ?? inner.join('');
  }
}

export async function readDocx(file: Package, main: string, document: Element): Promise<Content> {
  const relationships = await file.relationships(main);
  const parts = (type: string): Promise<Element[]> => file.related(relationships, type);
  const reader = new DocxReader(new DocxStyles((await parts('styles'))[0], (await parts('numbering'))[0]));
  for (const kind of NOTE_KINDS) reader.addNotes(kind, (await parts(`${kind}s`))[0]);

  const blocks = reader.blocks(document);
  for (const [type, name] of Object.entries({ header: 'header', footer: 'footer', diagramData: 'diagram' })) {
    const distinct = new Map((await parts(type)).map((part) => [textOf(part), part]));
    for (const part of distinct.values()) blocks.push(appendix(name, reader.blocks(part)));
  }
  return typeOut(blocks);
}
