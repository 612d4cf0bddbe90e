/** The table umpire's notes on one army. */
import type { Entry, Query } from '../../competition/types.ts';
import { clip } from '../lines.ts';
import { count } from '../text.ts';
import { conductSections } from './conduct.ts';
import { byGravity, changeList, faultList, isUnread, numbered } from './faults.ts';
import { bullets, type Content, type Html, html, section } from './html.ts';
import { paper, RULEBOOK_NAMES, verdictSign } from './page.ts';
import { markedSheet } from './sheet.ts';
import { turnsSection } from './turns.ts';

const LONGEST_LEFT_OUT = 2000;

export interface Army {
  name: string;
  entry: Entry;
  queries: Query[];
}

export function umpireNotes({ name, entry, queries }: Army, event: string | undefined): Html {
  const { result, source, list, leftOut, reading, changes, fingerprint } = entry;
  const unread = result.findings.filter(isUnread);
  const others = byGravity(result.findings.filter((finding) => !isUnread(finding)));
  const all = numbered([...unread, ...others, ...result.waived]);
  const waivedFrom = result.findings.length;

  const head = {
    event,
    kind: 'Umpire’s notes',
    title: name,
    detail: [`${RULEBOOK_NAMES[result.rulebook]} · ${count(result.units.length, 'unit')}`, html`<br>`, origin(entry)],
    fingerprints: [fingerprint],
    stamp: verdictSign(result),
  };
  const reasons = { source: 'Why', effect: 'In play' };
  return paper(head, [
    section('Read these yourself', [
      faultList(all.slice(0, unread.length), entry, { reasons: {}, quotes: true }),
      bullets([
        ...leftOut.map(
          ({ place, text }) =>
            html`The ${place} seems to hold orders, and was not checked: <span class="quote">${clip(text, LONGEST_LEFT_OUT)}</span>`,
        ),
        ...result.skipped.map((cause) => `Not checked: ${cause}.`),
        ...queries.map(({ text }) => text),
        typeof reading === 'string' && `What each unit must and may do is not given: ${reading}.`,
      ]),
    ]),
    section('The orders', markedSheet(source, all)),
    section('The army list', list && markedSheet(list, [])),
    section('Findings', faultList(all.slice(unread.length, waivedFrom), entry, { reasons, quotes: false })),
    section('Waived by the organiser', faultList(all.slice(waivedFrom), entry, { reasons: {}, quotes: false })),
    section(
      'Since the last version',
      changeList(changes, () => true),
    ),
    typeof reading !== 'string' && (reading.rulebook === 'medieval' ? turnsSection(reading) : conductSections(reading)),
  ]);
}

function origin({ source, list }: Entry): Content {
  const sent = source.sent && `sent ${source.sent.slice(0, 16).replace('T', ' ')} UTC`;
  return [source.name, sent, list && `army list ${list.name}`].filter(Boolean).join(' · ');
}
