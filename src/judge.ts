/** Turns what the rules report into a sheet's findings and verdict, under the event's rules. */
import { excuse, isForSheet } from './config/waivers.ts';
import type { CheckOptions } from './options.ts';
import { clip, Lines } from './report/lines.ts';
import type { Finding, Kind, Severity, SheetResult, Verdict } from './result.ts';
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

export function judge(text: string, reports: { rule: RuleInfo; faults: Fault[] }[], options: CheckOptions): Judgement {
  const lines = new Lines(text);
  const found = reports
    .flatMap(({ rule, faults }) => {
      const severity = options.severities?.[rule.id] ?? SEVERITY_OF[rule.kind];
      if (severity === 'off') return [];
      return faults.map((fault) => ({ rule: rule.id, span: fault.span, finding: word(fault, rule, severity, lines) }));
    })
    .sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);

  const waivers = (options.waivers ?? []).filter((waiver) => isForSheet(waiver, options.file ?? ''));
  const excused = excuse(found, text, waivers);
  const findings: Finding[] = [];
  const waived: Judgement['waived'] = [];
  for (const fault of found) {
    const waiver = excused.get(fault);
    if (waiver) waived.push({ ...fault.finding, reason: waiver.reason });
    else findings.push(fault.finding);
  }
  return { verdict: verdictOn(findings), suicidal: findings.some(({ kind }) => kind === 'suicidal'), findings, waived };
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
