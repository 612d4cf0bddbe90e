/** A sheet's findings as a numbered list, and what a resubmission changed. */

import type { Changes, Entry } from '../../competition/types.ts';
import { groupBy } from '../../group-by.ts';
import type { Explanation, Finding, Kind } from '../../result.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { clip, Lines } from '../lines.ts';
import { whereIn } from '../run.ts';
import { count } from '../text.ts';
import { bullets, type Content, html, whole } from './html.ts';
import { excerpt, isInSheet, type Numbered } from './sheet.ts';

const GRAVITY: Kind[] = ['illegal', 'suicidal', 'doubtful', 'note'];
/** A group of more faults than this may run over the end of a page. */
const KEPT_TOGETHER = 3;

export function isUnread({ rule }: Finding): boolean {
  return rule === 'unread-text';
}

/** Gravest first, with those of one rule together. */
export function byGravity<T extends Finding>(findings: readonly T[]): T[] {
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  return findings.toSorted(
    (a, b) => GRAVITY.indexOf(a.kind) - GRAVITY.indexOf(b.kind) || rules.indexOf(a.rule) - rules.indexOf(b.rule),
  );
}

export function numbered(findings: readonly Finding[]): Numbered[] {
  return findings.map((finding, at) => ({ finding, number: at + 1 }));
}

export interface Manner {
  /** The parts of an explanation to give, with their labels. */
  reasons: Partial<Record<keyof Explanation, string>>;
  /** Whether to quote each passage, or leave that to the marked sheet. */
  quotes: boolean;
}

/** A rule's reasons are given once, below all its faults: ten banned words do not need them ten times. */
export function faultList(faults: readonly Numbered[], { source, changes }: Entry, manner: Manner): Content {
  const lines = new Lines(source.text);
  const added = new Set(changes?.added);
  const groups = groupBy(faults, ({ finding }) => finding.rule);

  function item({ finding, number }: Numbered): Content {
    const { kind, explanation, related, reason } = finding;
    const label = html`<b>${isUnread(finding) ? 'Not understood' : capitalised(kind)}</b>${isInSheet(finding) && `, ${whereIn(source, finding)}`}`;
    const others = related.map((other) => {
      const where = html`<p class="kind">${capitalised(other.label.replace(/[.:]$/, ''))}: ${whereIn(source, other)}.</p>`;
      return [where, manner.quotes && excerpt(lines, other, finding)];
    });
    return html`<div class="fault"><span class="number">${number}</span>
<p><span class="kind">${label}${added.has(finding) && html`, <b>new</b>`}.</span> ${explanation.problem}</p>
${manner.quotes && excerpt(lines, finding, finding)}${others}${reason && html`<p><b>Waived:</b> ${reason}</p>`}</div>`;
  }

  function reasons(group: Numbered[]): Content {
    const rows = Object.entries(manner.reasons).map(([part, label]) => {
      const texts = new Set(group.map(({ finding }) => finding.explanation[part as keyof Explanation]).filter(Boolean));
      return texts.size > 0 && html`<dt>${label}</dt><dd>${[...texts].map((text) => html`<div>${text}</div>`)}</dd>`;
    });
    return rows.some(Boolean) && html`<dl class="reasons">${rows}</dl>`;
  }

  const items = [...groups.values()].map(
    (group) =>
      html`<li${group.length > KEPT_TOGETHER && html` class="long"`}>${group.map(item)}${reasons(group)}</li>\n`,
  );
  return items.length > 0 && html`<ol class="faults">${items}</ol>`;
}

/** Only the findings that pass `isShown` are counted, so that a count cannot hint at one that is held back. */
export function changeList(changes: Changes | undefined, isShown: (finding: Finding) => boolean): Content {
  if (!changes) return undefined;
  const [fixed, added] = [changes.fixed.filter(isShown), changes.added.filter(isShown)];
  const tally = `${count(fixed.length, 'fault')} fixed, ${added.length} new${added.length > 0 ? ' (marked above)' : ''}`;
  const items = fixed.map(({ text, explanation: { problem } }) => {
    const passage = !problem.includes(text) && html` <span class="quote">${clip(text, 80)}</span>`;
    return html`<span class="kind"><b>Fixed.</b></span> ${problem}${passage}`;
  });
  return whole(
    html`<p>This replaces version <code>${changes.since.fingerprint}</code>: ${tally}.</p>${bullets(items)}`,
  );
}
