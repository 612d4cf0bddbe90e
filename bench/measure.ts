/** Times whole processes, from spawning to exit. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const TIME_OUT_S = Number(process.env.BENCH_TIME_OUT ?? 60);
/** A case is repeated until it has had this long, or this many runs. */
const ENOUGH_MS = 2_000;
const MOST_RUNS = 15;

/** The commands run here, where no config can be found. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'toothcomb-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));
process.on('SIGINT', () => process.exit(130));

const [OUTPUT, USAGE] = [join(SCRATCH, 'output'), join(SCRATCH, 'usage')];
/** GNU time gives any program's peak memory. Without it, there are times only. */
const HAS_GNU_TIME = spawnSync('time', ['--version']).status === 0;
// Node reads this file of certificates as it starts, which takes longer than checking a sheet.
const { NODE_EXTRA_CA_CERTS: _, ...ENVIRONMENT } = process.env;

export interface Case {
  command: string[];
  /** What the output must hold, so that a run that did no work cannot count as a fast one. */
  expect: RegExp;
}

export interface Timing {
  /** The median. */
  ms: number;
  /** The highest of any run. */
  megabytes: number;
}

/** Figures, or why there are none. */
export type Outcome = Timing | string;

export function toothcomb(expect: RegExp, ...args: string[]): Case {
  return { command: [process.execPath, resolve('dist/cli.js'), ...args], expect };
}

/** Writes a file in the scratch folder, and gives its name back. */
export function save(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(SCRATCH, name)), { recursive: true });
  writeFileSync(join(SCRATCH, name), content);
  return name;
}

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The cases take turns, so that a change in the machine's load falls on all alike. */
export async function measure(cases: Case[], leastRuns = 3): Promise<Outcome[]> {
  const trials = cases.map((each) => ({ ...each, runs: [] as Timing[], failure: '' }));
  const spent = (): number => Math.max(...trials.map(({ runs }) => runs.reduce((sum, { ms }) => sum + ms, 0)));
  for (let round = 0; round < leastRuns || (round < MOST_RUNS && spent() < ENOUGH_MS); round++) {
    for (const trial of trials.filter(({ failure }) => !failure)) {
      const outcome = await runOnce(trial);
      if (typeof outcome === 'string') trial.failure = outcome;
      else trial.runs.push(outcome);
    }
  }
  return trials.map(
    ({ runs, failure }) =>
      failure || {
        ms: median(runs.map(({ ms }) => ms)),
        megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
      },
  );
}

export async function runOnce({ command, expect }: Case): Promise<Outcome> {
  const [program = '', ...args] = HAS_GNU_TIME ? ['time', '-qf', '%M', '-o', USAGE, ...command] : command;
  const output = openSync(OUTPUT, 'w');
  const started = performance.now();
  // In a group of its own, so that a time-out ends the command and not only `time`.
  const child = spawn(program, args, {
    cwd: SCRATCH,
    env: ENVIRONMENT,
    stdio: ['ignore', output, output],
    detached: true,
  });
  const stop = (): void => void (child.pid && process.kill(HAS_GNU_TIME ? -child.pid : child.pid, 'SIGKILL'));
  const timer = setTimeout(stop, TIME_OUT_S * 1000);
  process.on('exit', stop);
  const [status] = await once(child, 'exit').finally(() => {
    clearTimeout(timer);
    process.off('exit', stop);
  });
  const ms = performance.now() - started;
  closeSync(output);

  if (ms >= TIME_OUT_S * 1000) return `over ${TIME_OUT_S} s`;
  if (status === null || status > 1 || !expect.test(lastOutput())) {
    process.exitCode = 1;
    console.error(`${command.slice(0, 5).join(' ')} failed:\n${lastOutput().slice(-1000)}`);
    return 'failed';
  }
  return { ms, megabytes: HAS_GNU_TIME ? Number(readFileSync(USAGE, 'utf8')) / 1024 : Number.NaN };
}

/** What the latest run printed. */
export function lastOutput(): string {
  return readFileSync(OUTPUT, 'utf8');
}
