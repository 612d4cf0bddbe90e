import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const LEGAL = 'Companions (Reg A HC, L): advance to the ford and attack.\n';
export const ILLEGAL = 'Companions (Reg A HC, L): advance to the ford and charge.\n';
export const MARGINAL = 'Companions (Reg A HC, L): advance to the ford and attack as appropriate.\n';

/** A new folder holding these files, and ways to run the built command in it. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'toothcomb-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name) => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }

  function run(args, { cwd = '.', env = {}, input = '', stdout = 'pipe' } = {}) {
    const options = {
      cwd: path(cwd),
      env: { PATH: process.env.PATH, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    };
    return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { ...options, stdio: ['pipe', stdout] });
  }

  function check(args, options) {
    const { status, stdout, stderr } = run(['check', '--format', 'json', ...args], options);
    const report = JSON.parse(stdout);
    return { status, stderr, ...report, files: report.sheets.map(({ file }) => file) };
  }

  return { path, run, check };
}
