/** SARIF 2.1.0, for code-scanning tools. */
import type * as Sarif from 'sarif';
import type { SheetText } from '../intake/types.ts';
import type { Finding, Location, Severity } from '../result.ts';
import type { RuleInfo } from '../rules/rule.ts';
import { ITEMS, toJson, toJsonWith } from './json.ts';
import { type CheckedSheet, type Reporter, type ReportOptions, type Totals, whereIn } from './run.ts';

const LEVELS: Record<Severity, Sarif.Result.level> = { error: 'error', warning: 'warning', info: 'note' };

interface Part {
  /** Each as JSON. */
  results: string[];
  notices: Sarif.Notification[];
}

export const sarif: Reporter<Part> = {
  part: (sheet) => ({
    results: results(sheet).map(toJson),
    notices: sheet.result.skipped.map((why) => notice('note', sheet.result.file, `Not checked: ${why}`)),
  }),
  whole: log,
};

function log(parts: Part[], { sheets, unreadable }: Totals, { version, rules }: ReportOptions): Iterable<string> {
  const played = new Set(sheets.map(({ rulebook }) => rulebook));
  const inForce = rules.filter((rule) => rule.rulebooks.some((rulebook) => played.has(rulebook)));
  const notices = [
    ...unreadable.map(({ name, cause }) => notice('error', name, `Could not be checked: ${cause}`)),
    ...parts.flatMap((part) => part.notices),
  ];
  const document: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'toothcomb', version, rules: inForce.map(describe) } },
        columnKind: 'utf16CodeUnits',
        newlineSequences: ['\r\n', '\n', '\r'],
        invocations: [{ executionSuccessful: unreadable.length === 0, toolExecutionNotifications: notices }],
        artifacts: sheets.map(({ file, rulebook, verdict, suicidal }) => ({
          location: artifact(file),
          properties: { rulebook, verdict, suicidal },
        })),
        results: [ITEMS as unknown as Sarif.Result],
      },
    ],
  };
  return toJsonWith(
    document,
    parts.flatMap((part) => part.results),
  );
}

function describe({ id, summary, source, effect, advice }: RuleInfo): Sarif.ReportingDescriptor {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: `${source} ${effect}` },
    help: { text: advice },
  };
}

function notice(level: Sarif.Notification.level, file: string, text: string): Sarif.Notification {
  return { level, message: message(text), locations: [{ physicalLocation: { artifactLocation: artifact(file) } }] };
}

function results({ source, result }: CheckedSheet): Sarif.Result[] {
  return [
    ...result.findings.map((finding) => toResult(finding, source)),
    ...result.waived.map((finding) => ({
      ...toResult(finding, source),
      suppressions: [{ kind: 'external' as const, justification: finding.reason }],
    })),
  ];
}

function toResult(finding: Finding, source: SheetText): Sarif.Result {
  const { rule, severity, kind, related, fix } = finding;
  const result: Sarif.Result = {
    ruleId: rule,
    level: LEVELS[severity],
    message: message(source.isPlainText ? finding.message : `${whereIn(source, finding)}: ${finding.message}`),
    locations: [location(finding, source)],
    relatedLocations: related.map((other, id) => ({ id, ...location(other, source), message: message(other.label) })),
    properties: { kind },
  };
  if (!fix || !source.isPlainText) return result;
  const replacements = [{ deletedRegion: region(fix), insertedContent: { text: fix.replacement } }];
  return { ...result, fixes: [{ artifactChanges: [{ artifactLocation: artifact(source.name), replacements }] }] };
}

/** A document has no lines of its own, and GitHub wants a region, so its findings stand at its start. */
function location(at: Location, { name, isPlainText }: SheetText): Sarif.Location {
  return {
    physicalLocation: { artifactLocation: artifact(name), region: isPlainText ? region(at) : { startLine: 1 } },
  };
}

function region({ line, column, endLine, endColumn }: Location): Sarif.Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function artifact(file: string): Sarif.ArtifactLocation {
  const path = file.replaceAll('\\', '/').replace(/\p{Surrogate}/gu, '\ufffd');
  const [, root, rest = ''] = /^(\/|[a-z]:\/)?(?:\.\/)?(.*)$/is.exec(path) ?? [];
  const encoded = rest.split('/').map(encodeURIComponent).join('/');
  return { uri: root ? `file:///${root.replace(/^\//, '')}${encoded}` : encoded };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function message(text: string): Sarif.Message {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}
