/** JUnit XML, with a test case for each sheet. */
import type { Unreadable } from '../intake/types.ts';
import { type CheckedSheet, isFailure, type Reporter, type Totals, verdictOf, whereIn } from './run.ts';
import { asLines, safe } from './text.ts';

export const junit: Reporter = { part: checkedCase, whole: suite };

function suite(cases: string[], { sheets, unreadable }: Totals): string[] {
  const failures = sheets.filter(({ fails }) => fails).length;
  const totals = `tests="${sheets.length + unreadable.length}" failures="${failures}" errors="${unreadable.length}"`;
  return asLines([
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="toothcomb" ${totals}>`,
    `  <testsuite name="orders" ${totals}>`,
    ...cases,
    ...unreadable.map(unreadableCase),
    '  </testsuite>',
    '</testsuites>',
  ]);
}

function checkedCase({ source, result }: CheckedSheet): string {
  const account = [
    `${verdictOf(result)} (${result.rulebook} rulebook)`,
    ...result.skipped.map((cause) => `Not checked: ${cause}`),
    ...result.findings.map((finding) => `${whereIn(source, finding)}: ${finding.message} [${finding.rule}]`),
  ]
    .map(xml)
    .join('\n');
  const body = result.findings.some(isFailure)
    ? `<failure message="${verdictOf(result)}" type="${result.verdict}">${account}</failure>`
    : `<system-out>${account}</system-out>`;
  return testCase(result.file, body);
}

function unreadableCase({ name, cause }: Unreadable): string {
  return testCase(name, `<error message="${xml(cause)}" type="unreadable"/>`);
}

function testCase(file: string, body: string): string {
  return `    <testcase classname="toothcomb" name="${xml(file)}">\n      ${body}\n    </testcase>`;
}

/** `safe` also takes out the control characters that XML cannot hold. */
function xml(text: string): string {
  return safe(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
