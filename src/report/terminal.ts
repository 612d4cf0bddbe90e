/** The report for a person: each sheet's verdict, then each fault with its passage and what to do about it. */
import type { Finding, Location } from '../result.ts';
import { capitalised } from '../rulebooks/ruling.ts';
import { frame } from './frame.ts';
import { clip, Lines } from './lines.ts';
import { type CheckedSheet, type Reporter, whereIn } from './run.ts';
import { closingCount, colourOf, unreadableLines, verdictLine } from './summary.ts';
import { type Style, safe, wrap } from './text.ts';

export const terminal: Reporter = {
  part: sheetReport,
  whole: (parts, totals, style) => [
    ...[...parts, ...unreadableLines(totals, style)].flatMap((block) => [block, '\n\n']),
    `${closingCount(totals, style)}\n`,
  ],
};

function sheetReport(sheet: CheckedSheet, style: Style): string {
  const { source, result } = sheet;
  const { width, colours } = style;
  const heading = [
    verdictLine(result, style),
    ...result.skipped.map((cause) => wrap(cause, width, '  Not checked: ')),
    ...result.waived.map((finding) => {
      const what = `${finding.rule}, ${whereIn(source, finding)}, "${clip(finding.text, 60)}": ${finding.reason}`;
      return wrap(what, width, colours.dim('  Waived: '));
    }),
  ];
  const lines = new Lines(source.text);
  const said = new Set<string>();
  const findings = result.findings.map((finding) =>
    [...passages(finding, sheet, lines, style), ...reasons(finding, said, style)].join('\n'),
  );
  return [heading.join('\n'), ...findings].join('\n\n');
}

function passages(finding: Finding, { source }: CheckedSheet, lines: Lines, style: Style): string[] {
  const { width, colours } = style;
  const paint = colourOf(finding.kind, colours);
  const quote = (at: Location): string => frame(lines, at, { ...style, paint, numbered: source.isPlainText });
  const kind = colours.bold(paint(capitalised(finding.kind)));
  return [
    `  ${kind}, ${safe(whereIn(source, finding))} ${colours.dim(`[${finding.rule}]`)}`,
    wrap(finding.explanation.problem, width, '  '),
    quote(finding),
    ...finding.related.flatMap((other) => [
      wrap(`${capitalised(other.label.replace(/[.:]$/, ''))} (${whereIn(source, other)}):`, width, '  '),
      quote(other),
    ]),
  ];
}

/** A reason is given once a sheet: ten banned words do not need the same paragraph ten times. */
function reasons({ explanation, fix, suggestions }: Finding, said: Set<string>, { width, colours }: Style): string[] {
  const once = (text: string): string => (said.size === said.add(text).size ? '' : text);
  const wording = (replacement: string): string => (replacement ? `"${replacement}"` : 'leaving it out');
  const rows = {
    Why: once(explanation.source),
    'In play': once(explanation.effect),
    Advice: once(explanation.advice),
    Try: suggestions.map(({ replacement }) => wording(replacement)).join(' or '),
    'Safe fix': fix ? `${wording(fix.replacement)} (--fix makes it in a text file)` : '',
  };
  return Object.entries(rows)
    .filter(([, text]) => text !== '')
    .map(([label, text]) => wrap(text, width, colours.dim(`    ${`${label}:`.padEnd(10)}`)));
}
