/** `npm run bench [GROUP...]` prints the tables of docs/performance.md. */
import { availableParallelism, cpus, loadavg } from 'node:os';
import { analysis, commands, documents, notes } from './commands.ts';
import { library } from './library.ts';
import { page } from './page.ts';
import { besidePeers } from './peers.ts';

const GROUPS = new Map<string, [heading: string, run: () => Promise<string>]>([
  ['peers', ['Beside Vale and textlint', besidePeers]],
  ['commands', ['Commands', commands]],
  ['analysis', ['Standing orders', analysis]],
  ['notes', ['Notes', notes]],
  ['formats', ['Document formats', documents]],
  ['library', ['The library', library]],
  ['page', ['The page', page]],
]);

const asked = process.argv.slice(2);
if (!asked.every((name) => GROUPS.has(name))) {
  console.error(`The groups are: ${[...GROUPS.keys()].join(', ')}.`);
  process.exit(2);
}

const load = loadavg()[0]?.toFixed(1);
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load} at the start.`,
);
for (const [name, [heading, run]] of GROUPS) {
  if (asked.length === 0 || asked.includes(name)) console.log(`\n### ${heading}\n\n${await run()}`);
}
