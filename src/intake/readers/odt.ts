/** OpenDocument text. Deleted tracked changes are kept apart from the body, so leaving them out is enough. */
import { type Aside, appendix, type Block, type Content, spanned, typeOut } from '../blocks.ts';
import { childOf, type Element, elementsOf, findAll, indexBy, textOf } from '../markup.ts';
import { LIST_LEVELS, ListCounter, type ListLevel } from '../numbering.ts';
import { Refusal } from '../refusal.ts';
import type { Package } from './package.ts';

const UNSEEN = new Set(['tracked-changes', 'title', 'desc', 'binary-data', 'number']);
const ASIDES = new Map([
  ['note', 'a footnote'],
  ['annotation', 'a comment'],
  ['text-box', 'a text box'],
]);
const MAX_SPACES = 80;

interface List {
  levels: ListLevel[];
  counter: ListCounter;
  depth: number;
}

function levelsOf(style: Element | undefined): ListLevel[] {
  const levels: ListLevel[] = [];
  for (const { name, attributes } of elementsOf(style)) {
    const level = Math.min(Number(attributes.level), LIST_LEVELS);
    const shown = Math.min(Number(attributes['display-levels'] ?? 1), level);
    const numbers = Array.from({ length: shown }, (_, at) => `%${level - shown + at + 1}`).join('.');
    levels[level - 1] = {
      format: /bullet|image/.test(name) ? '-' : (attributes['num-format'] ?? ''),
      template: `${attributes['num-prefix'] ?? ''}${numbers}${attributes['num-suffix'] ?? ''}`,
      start: Number(attributes['start-value'] ?? 1),
    };
  }
  return levels;
}

function startOf({ attributes }: Element): number | undefined {
  return attributes['start-value'] === undefined ? undefined : Number(attributes['start-value']);
}

class OdtReader {
  private readonly listStyles: Map<string | undefined, Element>;
  private readonly outline: List;
  /** Each list's counter, by its id and by its style: a later list may continue it by either. */
  private readonly counters = new Map<string, ListCounter>();

  constructor(styles: Element, content: Element) {
    this.listStyles = indexBy([...findAll(styles, 'list-style'), ...findAll(content, 'list-style')], 'name');
    this.outline = { levels: levelsOf(findAll(styles, 'outline-style')[0]), counter: new ListCounter(), depth: 0 };
  }

  blocks(parent: Element, list?: List): Block[] {
    return elementsOf(parent).flatMap((element): Block[] => {
      if (UNSEEN.has(element.name)) return [];
      if (element.name === 'p' || element.name === 'h') return this.paragraph(element, list);
      if (element.name === 'list') return this.list(element, list);
      if (element.name !== 'table') return this.blocks(element, list);
      const cellsOf = (row: Element): Block[][] =>
        elementsOf(row).flatMap((cell) => spanned(this.blocks(cell), cell.attributes['number-columns-repeated']));
      return [{ kind: 'table', rows: findAll(element, 'table-row').map(cellsOf) }];
    });
  }

  private list(element: Element, outer?: List): Block[] {
    const { id, 'style-name': style, 'continue-list': continued, 'continue-numbering': resumes } = element.attributes;
    const earlier = this.counters.get(resumes === 'true' ? `style ${style}` : `id ${continued}`);
    const counter = outer?.counter ?? earlier ?? new ListCounter();
    if (id) this.counters.set(`id ${id}`, counter);
    if (style) this.counters.set(`style ${style}`, counter);
    const levels = outer && !style ? outer.levels : levelsOf(this.listStyles.get(style));
    const list = { levels, counter, depth: outer ? outer.depth + 1 : 0 };
    return elementsOf(element).flatMap((item) => {
      const isNumbered = item.name === 'list-item' && /^[ph]$/.test(elementsOf(item)[0]?.name ?? '');
      const marker = isNumbered ? counter.next(levels, list.depth, startOf(item)) : undefined;
      const blocks = this.blocks(item, list);
      if (isNumbered && blocks[0]) Object.assign(blocks[0], { marker, depth: list.depth });
      return blocks;
    });
  }

  private paragraph(element: Element, list?: List): Block[] {
    const asides: Aside[] = [];
    const text = element.children.map((child) => this.inline(child, asides)).join('');
    const isTitle = element.attributes['style-name'] === 'Title';
    if (element.name === 'p') return [{ kind: 'paragraph', text, heading: isTitle ? 1 : undefined }, ...asides];
    const heading = Number(element.attributes['outline-level'] ?? 1);
    const marker = list ? undefined : this.outline.counter.next(this.outline.levels, heading - 1, startOf(element));
    return [{ kind: 'paragraph', text, heading, marker }, ...asides];
  }

  private inline(node: Element | string, asides: Aside[]): string {
    if (typeof node === 'string') return node.replace(/[ \t\r\n]+/g, ' ');
    if (UNSEEN.has(node.name) && node.name !== 'title') return '';
    if (node.name === 's') return ' '.repeat(Math.min(Number(node.attributes.c ?? 1), MAX_SPACES));
    if (node.name === 'tab') return '\t';
    if (node.name === 'line-break') return '\n';
    if (node.name === 'hidden-text') return node.attributes['string-value'] ?? textOf(node);
    // Frames and shapes, which alone have an anchor, hold paragraphs of their own.
    const name = ASIDES.get(node.attributes['anchor-type'] ? 'text-box' : node.name);
    if (!name) return node.children.map((child) => this.inline(child, asides)).join('');
    asides.push({ kind: 'aside', name, blocks: this.blocks(node) });
    return '';
  }
}

export async function readOdt(file: Package): Promise<Content> {
  if (findAll(await file.part('META-INF/manifest.xml'), 'encryption-data').length > 0) throw Refusal.locked();
  const content = await file.part('content.xml');
  const body = childOf(content, 'document-content', 'body', 'text');
  if (!body) throw new Refusal('it is an OpenDocument file other than text; save it as .odt or .xlsx');
  const styles = await file.part('styles.xml');
  const reader = new OdtReader(styles, content);
  const blocks = reader.blocks(body);
  const margins = findAll(styles, 'master-page').flatMap((page) => elementsOf(page));
  for (const margin of new Map(margins.map((each) => [textOf(each), each])).values()) {
    blocks.push(appendix(margin.name.startsWith('header') ? 'header' : 'footer', reader.blocks(margin)));
  }
  return typeOut(blocks);
}
