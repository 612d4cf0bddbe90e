/** The competition table, and what the organiser has to chase. */
import { type ComponentChildren, h } from 'preact';
import type { Competition, Standing } from '../../competition/index.ts';
import { verdictOf } from '../../report/run.ts';
import { count } from '../../report/text.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { button } from '../dom.ts';
import { sign, tallyOf, toneOf } from '../labels.ts';

type TurnTo = (path: string) => void;

function row({ name, slug, entry }: Standing, turnTo: TurnTo): ComponentChildren {
  const tone = entry ? toneOf(entry.result) : 'waiting';
  const verdict = entry ? capitalised(verdictOf(entry.result)) : 'No orders';
  const isPartial = entry && entry.result.skipped.length + entry.leftOut.length > 0;
  const paper = (label: string, folder: string): ComponentChildren =>
    button([label, h('span', { class: 'unseen' }, ` for ${name}`)], () => turnTo(`${folder}/${slug}.html`), 'link');
  return h(
    'tr',
    null,
    h('th', { scope: 'row' }, name),
    h('td', { class: `standing ${tone}` }, sign(tone), verdict),
    h('td', null, entry && tallyOf(entry.result), isPartial && '; some checks could not run'),
    h('td', null, entry && paper('Notes', 'umpire'), ' ', paper('Slip', 'slips')),
  );
}

function chase(heading: string, items: ComponentChildren[]): ComponentChildren {
  const list = items.map((item) => h('li', null, item));
  return items.length > 0 && h('section', { class: 'alert' }, h('h3', null, heading), h('ul', null, list));
}

export function competitionTable({ standings, queries, unreadable }: Competition, turnTo: TurnTo): ComponentChildren {
  const verdicts = ['legal', 'marginal', 'illegal'].map(
    (verdict) => `${standings.filter(({ entry }) => entry?.result.verdict === verdict).length}\u00a0${verdict}`,
  );
  const headings = ['Entrant', 'Verdict', 'Found', 'Papers'].map((text) => h('th', { scope: 'col' }, text));
  const rows = standings.map((standing) => row(standing, turnTo));
  const failures = unreadable.map(({ name, cause }) => [h('b', null, name), `: ${cause}.`]);
  const questions = queries.map(({ text }) => text);
  return [
    h('h2', null, `${count(standings.length, 'entrant')}: ${verdicts.join(', ')}`),
    chase('Could not be checked', failures),
    chase('To settle', questions),
    rows.length > 0 &&
      h('table', { class: 'card standings' }, h('thead', null, h('tr', null, headings)), h('tbody', null, rows)),
  ];
}
