/** Web pages and the bodies of e-mails. Style sheets are ignored, so hidden text is read like any other. */
import { type Block, type Content, type Paragraph, spanned, typeOut } from '../blocks.ts';
import { type Element, elementsOf, findAll, parseMarkup, textOf } from '../markup.ts';
import { formatNumber } from '../numbering.ts';

const UNSEEN = new Set(['script', 'style', 'title', 'template', 'xml', 'del']);
const BLOCK =
  /^(p|div|h[1-6]|ul|ol|li|dl|dt|dd|pre|blockquote|section|article|aside|header|footer|main|nav|address|center|figure|figcaption|caption|details|summary|form|fieldset|textarea|hr|tr|td|th)$/;
const LIST_STYLES: Record<string, string> = {
  'lower-alpha': 'a',
  'lower-latin': 'a',
  'upper-alpha': 'A',
  'upper-latin': 'A',
  'lower-roman': 'i',
  'upper-roman': 'I',
};

interface Context {
  heading?: number;
  keepsSpace?: boolean;
  list?: { format: string; count: number; depth: number };
}

/** Mail programs mark the message being answered in one of these ways. */
function isQuotedReply({ name, attributes }: Element): boolean {
  return name === 'blockquote' && (attributes.type === 'cite' || /gmail_quote/.test(attributes.class ?? ''));
}

/** A footnote's number, as LibreOffice and Word write it, would stick to the word beside it. */
function isNoteMark(element: Element): boolean {
  const isLink = /^#(sd(foot|end)note|_ftn|_edn)/.test(element.attributes.href ?? '');
  return isLink && /^\[?(\d+|[ivx]+)\]?$/.test(textOf(element));
}

function contextIn({ name, attributes }: Element, outer: Context): Context {
  const style = attributes.style ?? '';
  if (/^h\d$/.test(name)) return { ...outer, heading: Number(name[1]) };
  if (name === 'pre' || name === 'textarea' || /white-space:\s*pre/.test(style)) return { ...outer, keepsSpace: true };
  if (name !== 'ul' && name !== 'ol') return outer;
  const styled = LIST_STYLES[/(lower|upper)-\w+/.exec(style)?.[0] ?? ''];
  const format = name === 'ul' ? '-' : (styled ?? attributes.type ?? '1');
  const count = (Number(attributes.start) || 1) - 1;
  return { ...outer, list: { format, count, depth: (outer.list?.depth ?? -1) + 1 } };
}

/** Gathers the blocks of a page or of one cell. */
class Flow {
  readonly blocks: Block[] = [];
  private text = '';
  private endsInSpace = true;
  /** Waits for the first text of its list item. */
  private item: Pick<Paragraph, 'marker' | 'depth'> = {};

  static of(parent: Element): Block[] {
    const flow = new Flow();
    for (const child of parent.children) flow.add(child, {});
    flow.endParagraph({});
    return flow.blocks;
  }

  private endParagraph({ heading }: Context): void {
    if (this.text !== '') {
      this.blocks.push({ kind: 'paragraph', text: this.text.replace(/\n$/, ''), heading, ...this.item });
      this.item = {};
    }
    this.text = '';
    this.endsInSpace = true;
  }

  private write(text: string, keepsSpace = false): void {
    const spaced = keepsSpace ? text.replace(/\r\n?/g, '\n') : text.replace(/[ \t\r\n]+/g, ' ');
    const added = this.endsInSpace && !keepsSpace ? spaced.replace(/^ /, '') : spaced;
    this.text += added;
    if (added !== '') this.endsInSpace = /[ \n]$/.test(added);
  }

  private add(node: Element | string, outer: Context): void {
    if (typeof node === 'string') this.write(node, outer.keepsSpace);
    else if (node.name === 'br') this.write('\n', true);
    else if (node.name === 'table') this.addTable(node, outer);
    else if (isQuotedReply(node)) this.addQuotation(node, outer);
    else if (!UNSEEN.has(node.name) && !isNoteMark(node)) this.addElement(node, outer);
  }

  private addElement(element: Element, outer: Context): void {
    const isBlock = BLOCK.test(element.name);
    if (isBlock) this.endParagraph(outer);
    const { list } = outer;
    if (element.name === 'li' && list) {
      list.count = Number(element.attributes.value) || list.count + 1;
      const marker = list.format === '-' ? '-' : `${formatNumber(list.count, list.format)}.`;
      this.item = { marker, depth: list.depth };
    }
    const inner = contextIn(element, outer);
    for (const child of element.children) this.add(child, inner);
    if (isBlock) this.endParagraph(inner);
    if (element.name === 'li') this.item = {};
  }

  private addQuotation(quotation: Element, outer: Context): void {
    this.endParagraph(outer);
    this.blocks.push({ kind: 'paragraph', text: typeOut(Flow.of(quotation)).text.trimEnd().replace(/^/gm, '> ') });
  }

  private addTable(table: Element, outer: Context): void {
    this.addOutsideCells(table, outer);
    this.endParagraph(outer);
    /** For each column, the first row that no cell from above reaches into. */
    const freeFrom: number[] = [];
    const rows = findAll(table, 'tr').map((row, at) => {
      const cells: Block[][] = [];
      for (const cell of findAll(row, 'td', 'th')) {
        while ((freeFrom[cells.length] ?? 0) > at) cells.push([]);
        for (const blocks of spanned(Flow.of(cell), cell.attributes.colspan)) {
          freeFrom[cells.push(blocks) - 1] = at + (Number(cell.attributes.rowspan) || 1);
        }
      }
      return cells;
    });
    this.blocks.push({ kind: 'table', rows });
  }

  /** A caption or stray text, which a browser shows above the table. */
  private addOutsideCells(parent: Element, outer: Context, inRow = false): void {
    for (const node of parent.children) {
      const holdsCells = typeof node !== 'string' && (node.name === 'tr' || findAll(node, 'tr').length > 0);
      if (inRow && typeof node !== 'string' && (/^t[dh]$/.test(node.name) || elementsOf(node, 'td').length)) continue;
      if (holdsCells) this.addOutsideCells(node, outer, node.name === 'tr');
      else this.add(node, outer);
    }
  }
}

export function readHtml(source: string): Content {
  return typeOut(Flow.of(parseMarkup(source, 'html')));
}
