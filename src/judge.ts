/** Turns what the rules report into a sheet's findings and verdict, under the event's rules. */
import { excuse, isForSheet } from './config/waivers.ts';
import type { CheckOptions } from './options.ts';
import { clip, Lines } from './report/lines.ts';
import type { Finding, Kind, Location, Severity, SheetResult, Verdict } from './result.ts';
import type { Fault, RuleInfo } from './rules/rule.ts';

export type Judgement = Pick<SheetResult, 'verdict' | 'suicidal' | 'findings' | 'waived'>;

export const SEVERITY_OF: Record<Kind, Severity> = {
  illegal: 'error',
  doubtful: 'warning',
  suicidal: 'warning',
  note: 'info',
};

const KIND_OF: Record<Severity, Kind> = { error: 'illegal', warning: 'doubtful', info: 'note' };

/** Rules quote the sheet in their messages, and a sheet's sentence can be of any length. */
const LONGEST_SENTENCE = 1000;
const MOST_RELATED = 20;
/** Of one rule in one sheet. */
const MOST_FINDINGS = 1000;

export function judge(text: string, reports: { rule: RuleInfo; faults: Fault[] }[], options: CheckOptions): Judgement {
  const lines = new Lines(text);
  const waivers = (options.waivers ?? []).filter((waiver) => isForSheet(waiver, options.file ?? ''));
  const findings: Finding[] = [];
  const waived: Judgement['waived'] = [];

  for (const { rule, faults } of reports) {
    const severity = options.severities?.[rule.id] ?? SEVERITY_OF[rule.kind];
    if (severity === 'off') continue;
    const inOrder = faults.toSorted((a, b) => a.span.start - b.span.start);
    const ofRule = waivers.filter((waiver) => waiver.rule === rule.id);
    const excused = excuse(inOrder, text, ofRule);
    for (const [fault, { reason }] of excused) waived.push({ ...word(fault, rule, severity, lines), reason });
    const standing = inOrder.filter((fault) => !excused.has(fault));
    for (const fault of curtail(standing)) findings.push(word(fault, rule, severity, lines));
  }

  return {
    verdict: verdictOn(findings),
    suicidal: findings.some(({ kind }) => kind === 'suicidal'),
    findings: findings.sort(byPlace),
    waived: waived.sort(byPlace),
  };
}

/** Past the limit, one finding stands for all the rest, so that the report stays small whatever the sheet. */
function curtail(faults: Fault[]): Fault[] {
  const next = faults[MOST_FINDINGS];
  if (!next || faults.length === MOST_FINDINGS + 1) return faults;
  const problem = `${faults.length - MOST_FINDINGS} more faults of this kind, from here on, are not listed`;
  return [...faults.slice(0, MOST_FINDINGS), { span: next.span, problem }];
}

function byPlace(a: Location, b: Location): number {
  return a.line - b.line || a.column - b.column;
}

function word(fault: Fault, rule: RuleInfo, severity: Severity, lines: Lines): Finding {
  const location = lines.locate(fault.span);
  const explanation = {
    problem: sentence(fault.problem),
    source: sentence(fault.source ?? rule.source),
    effect: sentence(fault.effect ?? rule.effect),
    advice: sentence(fault.advice ?? rule.advice),
  };
  return {
    rule: rule.id,
    // A suicidal order that the event also bans is still suicidal.
    kind: rule.kind === 'suicidal' && severity !== 'info' ? 'suicidal' : KIND_OF[severity],
    severity,
    message: Object.values(explanation).filter(Boolean).join(' '),
    ...location,
    explanation,
    related: (fault.related ?? [])
      .slice(0, MOST_RELATED)
      .map(({ span, label }) => ({ ...lines.locate(span), label: clip(label, LONGEST_SENTENCE) })),
    ...(fault.fix !== undefined && { fix: { ...location, replacement: fault.fix } }),
    suggestions: (fault.suggestions ?? []).map((replacement) => ({ ...location, replacement })),
  };
}

/** On one line and with a full stop, so that the parts of an explanation can be joined. */
function sentence(text: string): string {
  const line = clip(text, LONGEST_SENTENCE).replace(/\s+/g, ' ').trim();
  return line === '' || /[.!?…]["'”’)]?$/.test(line) ? line : `${line}.`;
}

function verdictOn(findings: readonly Finding[]): Verdict {
  if (findings.some(({ severity }) => severity === 'error')) return 'illegal';
  return findings.some(({ kind }) => kind === 'doubtful') ? 'marginal' : 'legal';
}
