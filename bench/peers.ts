/** `toothcomb check` beside two prose linters that look for the banned words. */
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { findProgram } from '../scripts/find-program.ts';
import { table } from '../scripts/markdown.ts';
import { cell } from './figures.ts';
import { type Case, measure, type Outcome, save, toothcomb } from './measure.ts';
import { SheetMaker } from './sheets.ts';

const COUNTS = [1, 60, 5000];
const PEERS = [
  { name: 'Vale', args: ['--config', resolve('bench/peers/vale.ini'), '--output=line'] },
  { name: 'textlint', args: ['--config', resolve('bench/peers/textlintrc.json'), '--format', 'unix'] },
];

export async function besidePeers(): Promise<string> {
  const peers = PEERS.flatMap(({ name, args }) => {
    const program = findProgram(name.toUpperCase(), name.toLowerCase());
    if (!program) console.error(`${name} was not found. Put it on the path, or set ${name.toUpperCase()} to it.`);
    return program ? [{ name: `${name} ${versionOf(program)}`, command: [program, ...args] }] : [];
  });

  const maker = new SheetMaker();
  const columns: Outcome[][] = [];
  for (const count of COUNTS) {
    const folder = `sheets-${count}`;
    // Every tool must be seen to find something, even in one sheet.
    for (const [at, text] of maker.sheets(count).entries())
      save(`${folder}/${at}.txt`, at === 0 ? `${text}On three horn blasts all units charge.\n` : text);
    const theirs = peers.map(({ command }): Case => ({ command: [...command, folder], expect: /is a banned word/ }));
    columns.push(await measure([toothcomb(new RegExp(`^Checked ${count} sheet`, 'm'), 'check', folder), ...theirs]));
  }

  const names = ['toothcomb', ...peers.map(({ name }) => name)];
  return table(
    ['', ...COUNTS.map((count) => `${count.toLocaleString('en-GB')} sheet${count > 1 ? 's' : ''}`)],
    [
      ...names.map((name, row) => [name, ...columns.map((column) => cell(column[row] ?? ''))]),
      ...(peers.length > 0 ? [['toothcomb ÷ the faster peer', ...columns.map(ratio)]] : []),
    ],
  );
}

function versionOf(program: string): string {
  return /\d+(\.\d+)+/.exec(spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout ?? '')?.[0] ?? '';
}

function ratio([own, ...peers]: Outcome[]): string {
  const times = peers.flatMap((peer) => (typeof peer === 'string' ? [] : peer.ms));
  return typeof own === 'object' && times.length > 0 ? (own.ms / Math.min(...times)).toFixed(2) : '';
}
