/** The few ways in which the page touches the browser. Preact draws all text, so markup in a sheet stays text. */
import { type ComponentChildren, h, render, type VNode } from 'preact';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

export function draw(id: string, content: ComponentChildren): void {
  render(content, byId(id));
}

export function button(label: ComponentChildren, onClick: () => void, style?: string): VNode {
  return h('button', { type: 'button', class: style, onClick }, label) as VNode;
}

/** Labelled lines. A run of lines with one label shows it once. */
export function facts(lines: readonly { label: string; text: ComponentChildren }[]): ComponentChildren {
  const rows = lines.map(({ label, text }, index) => [
    label !== lines[index - 1]?.label && h('dt', null, label),
    h('dd', null, text),
  ]);
  return h('dl', { class: 'facts' }, rows);
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
