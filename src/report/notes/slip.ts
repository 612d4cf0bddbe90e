/**
 * A player's return slip. It is made from his own row of the table and nothing else, and leaves out whatever could
 * speak of someone else: folder names, the organiser's queries and reasons, and text that his e-mail quoted.
 */

import { partsOf } from '../../competition/names.ts';
import type { Entry, NotesOptions, Standing } from '../../competition/types.ts';
import type { Finding, SheetResult, Verdict } from '../../result.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { ACTIONS } from '../../rulebooks/troops.ts';
import { count } from '../text.ts';
import { byGravity, changeList, faultList, numbered } from './faults.ts';
import { bullets, type Content, grid, type Html, html, section, whole } from './html.ts';
import { paper, RULEBOOK_NAMES, verdictSign } from './page.ts';

const KIND = 'Return slip';

const OPENINGS: Record<Verdict, string> = {
  legal: 'Thank you for your orders. Nothing was found in them that breaks the rules.',
  marginal: 'Thank you for your orders. Parts of them are open to doubt, and are best made clearer before you play.',
  illegal: 'Thank you for your orders. They break the rules, so please correct them and send them again.',
};

const MANNER = { reasons: { advice: 'What to do', source: 'Why', effect: 'In play' }, quotes: true };

export function slip({ name, entry, unreadable }: Standing, { title: event, coach = false }: NotesOptions): Html {
  const files = section(
    'Files that could not be checked',
    bullets(unreadable.map((file) => html`<b>${fileName(file.name)}</b>: ${withoutAdvice(file.cause)}.`)),
  );
  if (!entry) {
    const opening = unreadable.length > 0 ? 'What you sent could not be checked.' : 'No orders have come from you.';
    const head = { event, kind: KIND, title: name, detail: '', fingerprints: [], stamp: verdictSign(undefined) };
    return paper(head, [html`<p class="lead">${opening} Please send the organiser your orders, typed.</p>`, files]);
  }

  const { result, source, changes, fingerprint } = entry;
  // A suicidal order that the event bans makes the sheet illegal, so the player has to be told of it.
  const isShown = ({ kind, severity }: Finding): boolean => kind !== 'suicidal' || coach || severity === 'error';
  const faults = numbered(byGravity(result.findings.filter((finding) => finding.kind !== 'note' && isShown(finding))));
  const list = (test: (finding: Finding) => boolean): Content =>
    faultList(
      faults.filter(({ finding }) => test(finding)),
      entry,
      MANNER,
    );
  const head = {
    event,
    kind: KIND,
    title: name,
    detail: `${RULEBOOK_NAMES[result.rulebook]} · ${fileName(source.name)}`,
    fingerprints: [fingerprint],
    stamp: verdictSign({ ...result, suicidal: coach && result.suicidal }),
  };
  return paper(head, [
    html`<p class="lead">${OPENINGS[result.verdict]}</p>`,
    files,
    section(
      'What must change',
      list(({ severity }) => severity === 'error'),
    ),
    section(
      'Allowed, but likely to lose you the battle',
      list(({ kind, severity }) => kind === 'suicidal' && severity !== 'error'),
    ),
    section(
      'What should be made clearer',
      list(({ kind }) => kind === 'doubtful'),
    ),
    section('Since your last version', changeList(changes, isShown)),
    section('How your orders were read', whole([receipt(result), bullets(cautions(entry))])),
    html`<p class="aside closing">Checked by toothcomb, a program that reads orders. If it has misread yours, tell the
organiser. The umpire has the last word.</p>`,
  ]);
}

/** A cause may end with what the organiser should ask the player for. */
function withoutAdvice(cause: string): string {
  return cause.replace(/; (if [^;]*, )?ask .*/, '');
}

function fileName(path: string): string {
  return partsOf(path).at(-1) ?? path;
}

/** So that a player can see a unit that was missed or misread. */
function receipt({ units, rulebook }: SheetResult): Content {
  const named = (action: string | null): string =>
    units
      .filter((unit) => unit.action === action)
      .map(({ name, troopType }) => (troopType ? `${name} (${troopType})` : name))
      .join(', ');
  if (rulebook !== 'origins') {
    return html`<p>${count(units.length, 'unit')}: ${units.map(({ name }) => name).join(', ')}.</p>`;
  }
  const rows = [...ACTIONS, null].map((action) => [capitalised(action ?? 'none given'), named(action)]);
  return grid(
    'receipt',
    ['First action', 'Units'],
    rows.filter(([, names]) => names),
  );
}

function cautions({ result, leftOut }: Entry): string[] {
  return [
    ...result.skipped.map((cause) => `Some checks could not be made: ${cause.replace(/^[a-z, -]+: /, '')}.`),
    ...leftOut.map(({ place }) => `The ${place} in the e-mail seems to hold orders. It was not checked.`),
    ...(result.waived.length > 0 ? [`The organiser has excused ${count(result.waived.length, 'passage')}.`] : []),
  ];
}
