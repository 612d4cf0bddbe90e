/** What a .docx paragraph's own properties and its style make of it: a heading, a list item or neither. */
import type { Paragraph } from '../blocks.ts';
import { childOf, type Element, elementsOf, findAll, indexBy } from '../markup.ts';
import { LIST_LEVELS, ListCounter, type ListLevel, nextInWordList, type WordList } from '../numbering.ts';

const FORMATS: Record<string, string> = {
  bullet: '-',
  none: '',
  decimalZero: '01',
  lowerLetter: 'a',
  upperLetter: 'A',
  lowerRoman: 'i',
  upperRoman: 'I',
};
const MAX_ANCESTORS = 20;
const BODY_TEXT_LEVEL = 9;

export function valueAt(parent: Element | undefined, ...path: string[]): string | undefined {
  return childOf(parent, ...path)?.attributes.val;
}

function levelOf(level: Element): ListLevel {
  return {
    format: FORMATS[valueAt(level, 'numFmt') ?? ''] ?? '1',
    template: valueAt(level, 'lvlText') ?? '',
    start: Number(valueAt(level, 'start') ?? 0),
  };
}

function listsOf(numbering: Element | undefined): Map<string | undefined, WordList> {
  const all = findAll(numbering, 'abstractNum');
  const definitions = indexBy(all, 'abstractNumId');
  const byListStyle = new Map(all.map((definition) => [valueAt(definition, 'styleLink') ?? '', definition]));
  const counters = new Map<Element | undefined, ListCounter>();
  const lists = new Map<string | undefined, WordList>();
  for (const list of findAll(numbering, 'num')) {
    const named = definitions.get(valueAt(list, 'abstractNumId'));
    const listStyle = valueAt(named, 'numStyleLink');
    const definition = listStyle ? byListStyle.get(listStyle) : named;
    const counter = counters.get(definition) ?? new ListCounter();
    counters.set(definition, counter);
    const levels: ListLevel[] = [];
    for (const level of [...elementsOf(definition, 'lvl'), ...findAll(list, 'lvl')]) {
      levels[Number(level.attributes.ilvl) % LIST_LEVELS] = levelOf(level);
    }
    const restarts = new Map<number, number>();
    for (const override of elementsOf(list, 'lvlOverride')) {
      const start = valueAt(override, 'startOverride');
      if (start) restarts.set(Number(override.attributes.ilvl), Number(start));
    }
    lists.set(list.attributes.numId ?? '', { levels, counter, restarts });
  }
  return lists;
}

export class DocxStyles {
  private readonly styles: Map<string | undefined, Element>;
  private readonly lists: Map<string | undefined, WordList>;

  constructor(styles: Element | undefined, numbering: Element | undefined) {
    this.styles = indexBy(findAll(styles, 'style'), 'styleId');
    this.lists = listsOf(numbering);
  }

  /** Call once for each paragraph, in order: it counts list items. */
  roleOf(paragraph: Element): Pick<Paragraph, 'heading' | 'marker' | 'depth'> {
    const sources = [paragraph];
    let style = this.styles.get(valueAt(paragraph, 'pPr', 'pStyle'));
    while (style && sources.length < MAX_ANCESTORS) {
      sources.push(style);
      style = this.styles.get(valueAt(style, 'basedOn'));
    }
    const inherited = (...path: string[]): string | undefined =>
      sources.map((source) => valueAt(source, 'pPr', ...path)).find((value) => value !== undefined);

    const [isHeading, named = '1'] = /^(?:title|heading (\d))$/i.exec(valueAt(sources[1], 'name') ?? '') ?? [];
    const outline = isHeading ? Number(named) - 1 : Number(inherited('outlineLvl') ?? BODY_TEXT_LEVEL);
    const depth = Number(inherited('numPr', 'ilvl') ?? 0);
    const marker = nextInWordList(this.lists.get(inherited('numPr', 'numId')), depth);
    return { heading: outline < BODY_TEXT_LEVEL ? outline + 1 : undefined, marker, depth };
  }
}
