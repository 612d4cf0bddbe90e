/** XML and HTML as a plain tree. Names lose their namespace prefix, which a file is free to choose. */
import { Parser } from 'htmlparser2';
import { decode } from './encoding.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

const MAX_NESTING = 500;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function limitMarkup(size: number): void {
  if (size > LIMITS.markupBytes) {
    throw new Refusal(`it holds more than the limit of ${inMegabytes(LIMITS.markupBytes)} of markup`);
  }
}

export function parseMarkup(source: string, language: 'xml' | 'html'): Element {
  limitMarkup(source.length);
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [root];
  const parser = new Parser(
    {
      onopentag(name, given): void {
        if (open.length > MAX_NESTING) throw new Refusal(`its markup is nested more than ${MAX_NESTING} deep`);
        const element: Element = { name: language === 'xml' ? localName(name) : name, attributes: {}, children: [] };
        for (const key in given) element.attributes[localName(key)] = given[key];
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag: () => open.pop(),
    },
    { xmlMode: language === 'xml' },
  );
  parser.end(source);
  return root;
}

export function parseXml(bytes: Uint8Array): Element {
  return parseMarkup(decode(bytes), 'xml');
}

export function elementsOf(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (node): node is Element => typeof node !== 'string' && (name === undefined || node.name === name),
  );
}

/** The element at the end of a path of names. */
export function childOf(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => elementsOf(element, name)[0], parent);
}

/** The outermost elements with one of these names, at any depth. */
export function findAll(parent: Element | undefined, ...names: string[]): Element[] {
  return elementsOf(parent).flatMap((element) => (names.includes(element.name) ? element : findAll(element, ...names)));
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');
}

export function indexBy(elements: Element[], attribute: string): Map<string | undefined, Element> {
  return new Map(elements.map((element) => [element.attributes[attribute] ?? '', element]));
}
