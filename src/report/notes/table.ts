/** The briefing for one table of the draw. */

import type { Briefing, Exploit, Side } from '../../briefing/types.ts';
import type { Standing, Table } from '../../competition/types.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { clip } from '../lines.ts';
import { whereIn } from '../run.ts';
import { bullets, type Content, type Html, html, section } from './html.ts';
import { paper, verdictSign } from './page.ts';
import { isInSheet } from './sheet.ts';

const PLACES_GIVEN = 4;

export function tableBriefing(table: Table, event: string | undefined): Html {
  const { briefing } = table;
  const [first, second] = table.sides;
  const head = {
    event,
    kind: `Round ${table.round}, table ${table.table}`,
    title: `${first.name} against ${second.name}`,
    detail: 'For the table umpire only: it gives away both sides’ orders.',
    fingerprints: table.sides.map(({ entry }) => entry?.fingerprint ?? 'none'),
  };
  const isBriefed = typeof briefing !== 'string';
  const sides = table.sides.map((standing, at) => side(standing, isBriefed ? briefing.sides[at] : undefined));
  return paper(head, [
    html`<div class="sides">${sides}</div>`,
    section(
      'What to watch for, worst first',
      isBriefed ? exploits(briefing) : html`<p>The armies were not compared: ${briefing}.</p>`,
    ),
  ]);
}

function side({ name, entry }: Standing, briefed: Side | undefined): Content {
  const verdict = html`<p>${verdictSign(entry?.result)}</p>`;
  if (!entry || !briefed) return section(name, [verdict, entry && html`<p>See the umpire’s notes on this army.</p>`]);
  const faults = briefed.faults.map(({ rule, kind, problem, locations }) => {
    const places = [...new Set(locations.filter(isInSheet).map((location) => whereIn(entry.source, location)))];
    const where = places.slice(0, PLACES_GIVEN).join('; ') + (places.length > PLACES_GIVEN ? ' and elsewhere' : '');
    const isUnread = rule === 'unread-text';
    const times = locations.length > 1 ? `, ${locations.length} times` : '';
    const what = isUnread ? html`<span class="quote">${clip(locations[0]?.text ?? '', 120)}</span>` : problem;
    return html`<span class="kind"><b>${isUnread ? 'Read it yourself' : capitalised(kind)}</b>${times}${where && `, ${where}`}.</span> ${what}`;
  });
  return section(name, [verdict, bullets([...faults, ...briefed.caveats])]);
}

function exploits({ exploits, sides }: Briefing): Content {
  const item = ({ title, side, cases }: Exploit, at: number): Content =>
    html`<li><div class="fault"><span class="number">${at + 1}</span><p><b>${sides[side].name}:</b> ${title}</p>
${bullets(cases.map(({ text }) => text))}</div></li>`;
  if (exploits.length === 0) return html`<p>No pairing of units was found that either side could exploit.</p>`;
  return html`<ol class="faults">${exploits.map(item)}</ol>`;
}
