/** The competition at a glance, as a page and as a spreadsheet. */

import type { Competition, Standing } from '../../competition/types.ts';
import type { Finding, Kind, SheetResult } from '../../result.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import type { RuleInfo } from '../../rules/rule.ts';
import { toCsv } from '../csv.ts';
import { count } from '../text.ts';
import { bullets, type Content, grid, type Html, html, section } from './html.ts';
import { paper, RULEBOOK_NAMES, verdictSign } from './page.ts';

const FAULTS_CHARTED = 8;

const COUNTS = {
  illegal: (finding: Finding): boolean => finding.kind === 'illegal',
  doubtful: (finding: Finding): boolean => finding.kind === 'doubtful' && finding.rule !== 'unread-text',
  suicidal: (finding: Finding): boolean => finding.kind === 'suicidal',
  unread: (finding: Finding): boolean => finding.rule === 'unread-text',
};

export function overview(competition: Competition, event: string | undefined, rules: readonly RuleInfo[]): Html {
  const { standings, queries, unreadable, rulebook, fingerprint } = competition;
  const results = standings.flatMap(({ entry }) => entry?.result ?? []);
  const head = {
    event: undefined,
    kind: 'The competition at a glance',
    title: event ?? 'The entries',
    detail: RULEBOOK_NAMES[rulebook],
    fingerprints: [fingerprint],
  };
  const headings = ['Entrant', 'Verdict', ...Object.keys(COUNTS).map(capitalised), 'Version'];
  return paper(head, [
    tally(competition, results),
    section(
      'Files that could not be checked',
      bullets(unreadable.map(({ name, cause }) => html`<b>${name}</b>: ${cause}.`)),
    ),
    section('To settle', bullets(queries.map(({ text }) => text))),
    section(
      'The commonest faults',
      chart(
        results,
        rules.filter(({ rulebooks }) => rulebooks.includes(rulebook)),
      ),
    ),
    section('Entrants', grid('entrants', headings, standings.map(row))),
  ]);
}

function tally({ standings }: Competition, results: SheetResult[]): Html {
  const having = (verdict: string): number => results.filter((result) => result.verdict === verdict).length;
  const missing = standings.length - results.length;
  const figures = {
    [standings.length === 1 ? 'entrant' : 'entrants']: standings.length,
    legal: having('legal'),
    marginal: having('marginal'),
    illegal: having('illegal'),
    ...(missing > 0 && { 'with no orders': missing }),
    'suicidal, whatever the verdict': results.filter(({ suicidal }) => suicidal).length,
  };
  return html`<ul class="tally">${Object.entries(figures).map(([label, n]) => html`<li><b>${n}</b> ${label}</li>`)}</ul>`;
}

/** Counted by entrant, so that one sheet with forty banned words does not speak for the whole field. */
function chart(results: SheetResult[], rules: readonly RuleInfo[]): Content {
  const isFault = (kind: Kind): boolean => kind !== 'note';
  const bars = rules
    .map((rule) => ({
      rule,
      sheets: results.filter(({ findings }) => findings.some((each) => each.rule === rule.id && isFault(each.kind)))
        .length,
    }))
    .filter(({ sheets }) => sheets > 0)
    .sort((a, b) => b.sheets - a.sheets)
    .slice(0, FAULTS_CHARTED);
  const most = bars[0]?.sheets ?? 1;
  const rows = bars.map(({ rule, sheets }) => [
    html`<b>${capitalised(rule.id.replaceAll('-', ' '))}</b><small>${rule.summary}</small>`,
    html`<svg width="${Math.ceil((85 * sheets) / most)}%" aria-hidden="true"><rect width="100%" height="100%" fill="#444"/></svg>${sheets}`,
  ]);
  return grid('chart', ['Fault', `Entrants who have it, of ${results.length}`], rows);
}

function row({ name, slug, entry }: Standing): Content[] {
  if (!entry) return [name, verdictSign(undefined), ...Object.keys(COUNTS).map(() => ''), ''];
  const { result, changes, leftOut, fingerprint } = entry;
  const unchecked = result.skipped.length + leftOut.length;
  const remarks = [
    changes && `resubmitted: ${changes.fixed.length} fixed, ${changes.added.length} new`,
    result.waived.length > 0 && `${result.waived.length} waived`,
    unchecked > 0 && `${count(unchecked, 'check')} could not run`,
  ].filter(Boolean);
  return [
    html`<a href="umpire/${slug}.html">${name}</a>${remarks.length > 0 && html`<small>${remarks.join('; ')}</small>`}`,
    verdictSign(result),
    ...Object.values(COUNTS).map((test) => result.findings.filter(test).length || '–'),
    html`<code>${fingerprint}</code>`,
  ];
}

const COLUMNS = [
  ...['entrant', 'verdict', 'suicidal', 'units', ...Object.keys(COUNTS).map((kind) => `${kind} findings`), 'waived'],
  ...['rules', 'fixed', 'new', 'version', 'file', 'army list', 'replaces', 'sender', 'sent', 'slip', 'remarks'],
];

/** A row for each entrant, then one for each file that could not be checked. */
export function overviewCsv({ standings, queries, unreadable }: Competition): string {
  const rows = standings.map(({ name, slug, entry }) => {
    const remarks = queries.filter(({ names }) => names.includes(name)).map(({ text }) => text);
    const known = { entrant: name, slip: `slips/${slug}.html` };
    if (!entry) return { ...known, verdict: 'missing', remarks: remarks.join(' ') };
    const { result, source, changes, leftOut } = entry;
    const faults = result.findings.filter(({ kind }) => kind !== 'note');
    const unchecked = [...result.skipped, ...leftOut.map(({ place }) => `what look like orders in the ${place}`)];
    return {
      ...known,
      verdict: result.verdict,
      suicidal: result.suicidal ? 'yes' : 'no',
      units: result.units.length,
      ...Object.fromEntries(
        Object.entries(COUNTS).map(([kind, test]) => [`${kind} findings`, result.findings.filter(test).length]),
      ),
      waived: result.waived.length,
      rules: [...new Set(faults.map(({ rule }) => rule))].join(' '),
      ...(changes && { fixed: changes.fixed.length, new: changes.added.length }),
      version: entry.fingerprint,
      file: source.name,
      'army list': entry.list?.name ?? '',
      replaces: entry.replaces.join('; '),
      sender: source.sender ?? '',
      sent: source.sent ?? '',
      remarks: [...remarks, ...unchecked.map((cause) => `Not checked: ${cause}.`)].join(' '),
    };
  });
  const files = unreadable.map(({ name, cause }) => ({ verdict: 'unreadable', file: name, remarks: cause }));
  return toCsv(COLUMNS, [...rows, ...files]);
}
