/** The frame that every paper shares. */

import type { RulebookId, SheetResult, Verdict } from '../../result.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { verdictOf } from '../run.ts';
import { type Content, Html, html } from './html.ts';
import { STYLE } from './style.ts';

export const RULEBOOK_NAMES: Record<RulebookId, string> = {
  origins: 'WRG Ancients, 5th edition, with the Origins amendments',
  wrg5: 'WRG Ancients, 5th edition',
  medieval: 'Medieval Warfare',
};

/** A page that asks for nothing and can run nothing. `onScreen` stands above the papers and is not printed. */
export function page(title: string, papers: Content, onScreen?: Content): string {
  return html`<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(STYLE)}</style></head>
<body>${onScreen && html`<nav>${onScreen}</nav>`}
${papers}</body></html>
`.markup;
}

export interface Head {
  event: string | undefined;
  /** What sort of paper it is. */
  kind: string;
  title: string;
  detail: Content;
  fingerprints: string[];
  stamp?: Content;
}

/** One paper, starting on a new page. Browsers repeat a table's head on every page, so the fingerprint goes there. */
export function paper({ event, kind, title, detail, fingerprints, stamp }: Head, body: Content): Html {
  const prints = fingerprints.map((code, at) => html`${at === 0 ? 'Version' : ' and'} <code>${code}</code>`);
  return html`<table class="paper" role="presentation">
<thead><tr><td><div class="running"><span>${title} · ${kind}</span><span>${prints}</span></div></td></tr></thead>
<tbody><tr><td>
<header><div><p class="kicker">${event && `${event} · `}${kind}</p><h1>${title}</h1><p class="aside">${detail}</p></div>
${stamp}</header>
${body}</td></tr></tbody></table>
`;
}

/** Drawn, so that they need no font: the more ink, the graver. */
const SIGNS: Record<Verdict | 'missing', Html> = {
  legal: html`<circle cx="5" cy="5" r="4.4" fill="none" stroke="#000"/>`,
  marginal: html`<circle cx="5" cy="5" r="4.4" fill="none" stroke="#000"/><path d="M5 .6a4.4 4.4 0 0 0 0 8.8z"/>`,
  illegal: html`<circle cx="5" cy="5" r="4.9"/>`,
  missing: html`<path d="M1 1l8 8M9 1l-8 8" stroke="#000" stroke-width="1.4"/>`,
};

export function verdictSign(result: SheetResult | undefined): Html {
  const verdict = result?.verdict ?? 'missing';
  const sign = html`<svg viewBox="0 0 10 10" aria-hidden="true">${SIGNS[verdict]}</svg>`;
  return html`<span class="verdict ${verdict}">${sign}${result ? capitalised(verdictOf(result)) : 'No orders'}</span>`;
}
