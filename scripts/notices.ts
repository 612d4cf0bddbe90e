import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Code that a package has bundled in its turn, and that its own licence file does not mention. */
const INSIDE: Record<string, string> = {
  unpdf: 'Includes PDF.js, copyright Mozilla Foundation, under the Apache License 2.0, which this file gives in full.',
};

/** The licence of every package that has code in the bundles, and of the word list. */
export function notices(bundles: Metafile[]): string {
  const inputs = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const folders = new Set(inputs.flatMap((path) => /^(?!\().*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const entries = [...folders].sort().map(notice);
  const wordList = readFileSync('docs/scowl-licence.txt', 'utf8').trim();
  return `${['toothcomb includes code from these packages, and words from SCOWL.', ...entries, wordList].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function notice(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version}${credit}${license ? ` (${license})` : ''}`, ...texts, INSIDE[name] ?? []]
    .flat()
    .join('\n\n');
}
