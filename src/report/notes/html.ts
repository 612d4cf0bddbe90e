/** HTML in which every value is text unless it was itself made here. */
import { safe } from '../text.ts';

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** Nothing is written for `false`, `null` or `undefined`, so a part can be made conditional with `&&`. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.map((string, at) => string + markupOf(values[at])).join(''));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === null || content === undefined) return '';
  // Tabs hold a typed table's columns apart.
  const text = `${content}`.split('\t').map(safe).join('\t');
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A heading and its body, or nothing if the body is empty. */
export function section(heading: string, body: Content): Content {
  return markupOf(body) !== '' && html`<section><h2>${heading}</h2>\n${body}</section>\n`;
}

/** Kept on one page, if it fits on one. */
export function whole(body: Content): Content {
  return markupOf(body) !== '' && html`<div class="whole">${body}</div>`;
}

export function bullets(items: readonly Content[]): Content {
  const shown = items.filter(Boolean);
  return shown.length > 0 && html`<ul>${shown.map((item) => html`<li>${item}</li>\n`)}</ul>`;
}

/** A ruled table. The first cell of each row is its heading. */
export function grid(className: string, headings: readonly Content[], rows: readonly Content[][]): Content {
  const body = rows.map(
    ([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  return (
    rows.length > 0 &&
    html`<table class="grid ${className}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`
  );
}
