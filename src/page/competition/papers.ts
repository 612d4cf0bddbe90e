/** Shows one paper at a time, as it will print. A frame keeps its style apart, and its own policy runs no script. */
import { type ComponentChildren, h } from 'preact';
import type { Paper } from '../../competition/index.ts';
import { button, byId, download } from '../dom.ts';

function titleOf({ content }: Paper): string {
  const title = /<title>.*?<\/title>/s.exec(content)?.[0] ?? '';
  return new DOMParser().parseFromString(title, 'text/html').title;
}

export function paperViewer(papers: Paper[], path: string, show: (path: string) => void): ComponentChildren {
  const pages = papers.filter((paper) => paper.path.endsWith('.html'));
  const frame = (): HTMLIFrameElement => byId('paper-frame');

  /** The papers link to one another as files in a folder. */
  function followLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    const wanted = decodeURIComponent(new URL(href, `file:///${path}`).pathname.slice(1));
    const paper = papers.find((each) => each.path === wanted);
    if (paper && pages.includes(paper)) show(wanted);
    else if (paper) download(wanted, paper.content);
  }

  const options = pages.map((page) => h('option', { value: page.path, selected: page.path === path }, titleOf(page)));
  const onChange = ({ target }: Event): void => show((target as HTMLSelectElement).value);
  return [
    h('h2', null, 'Printable papers'),
    h(
      'div',
      { class: 'card desk' },
      h(
        'div',
        { class: 'toolbar' },
        h('select', { id: 'paper-choice', 'aria-label': 'Paper', onChange }, options),
        button('Print this', () => frame().contentWindow?.print(), 'primary'),
      ),
      h('iframe', {
        // A new frame for each paper keeps them out of the browser's history.
        key: path,
        id: 'paper-frame',
        title: 'The paper',
        srcdoc: pages.find((page) => page.path === path)?.content,
        onLoad: () => frame().contentDocument?.addEventListener('click', followLink),
      }),
    ),
  ];
}
