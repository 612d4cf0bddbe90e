/** Loads labelled sheets and compares toothcomb's findings with the labels. The format is in test/sheets/README.md. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../src/index.ts';

/** These are placed by their word; other findings by their line. */
const BY_WORD = ['forbidden-word', 'support-order', 'illegal-action', 'outdated-term'];

export function labelledSheets(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => {
    const base = join(folder, name.slice(0, -'.json'.length));
    const text = readFileSync(existsSync(`${base}.txt`) ? `${base}.txt` : `${base}.md`, 'utf8');
    const labels = JSON.parse(readFileSync(`${base}.json`, 'utf8'));
    return {
      name: name.replaceAll('\\', '/').slice(0, -'.json'.length),
      text,
      must: [],
      may: [],
      reads: {},
      ...labels,
    };
  });
}

export function offsetOf(text, line, column) {
  let offset = 0;
  for (let at = 1; at < line; at++) offset = text.indexOf('\n', offset) + 1;
  return offset + column - 1;
}

function answers(finding, label, text) {
  const lineOf = (offset) => text.slice(0, offset).split('\n').length;
  const from = offsetOf(text, finding.line, finding.column);
  return (
    finding.rule === label.rule &&
    label.at.some((passage) => {
      const start = text.indexOf(passage);
      const end = start + passage.length;
      if (BY_WORD.includes(label.rule)) return from < end && start < from + Math.min(finding.text.length, 40);
      return finding.line <= lineOf(end - 1) && lineOf(start) <= Math.min(finding.endLine, finding.line + 2);
    })
  );
}

/** Where the findings and the labels part company, a line each. */
export function disagreements({ text, rulebook, must, may, reads }) {
  const { findings, units } = check(text, { rulebook });
  const spare = findings.filter(({ kind }) => kind !== 'note');
  const choices = (label) => spare.filter((finding) => answers(finding, label, text));
  const lines = [];
  for (const label of must.toSorted((a, b) => choices(a).length - choices(b).length)) {
    const [finding] = choices(label);
    if (finding) spare.splice(spare.indexOf(finding), 1);
    else lines.push(`missed ${label.rule}`);
  }
  for (const finding of spare) {
    if (!may.some((label) => answers(finding, label, text)))
      lines.push(`false alarm ${finding.rule}, line ${finding.line}`);
  }
  for (const [name, action] of Object.entries(reads)) {
    const named = units.filter((unit) => unit.name.toLowerCase().includes(name.toLowerCase()));
    if (named.length === 0 || named.some((unit) => unit.action !== action)) lines.push(`misread ${name}`);
  }
  return lines;
}
