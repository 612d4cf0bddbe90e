/** Shares a long list of files between this thread and workers. Each takes the next file that nobody has taken. */
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Checked, Checker, Job } from './checker.ts';
import { causeOf } from './errors.ts';
import { Progress, tell } from './terminal.ts';

/** Each has a heap of its own, so memory sets the limit. */
const MOST_WORKERS = 1;
const WORKER_HEAP = { maxYoungGenerationSizeMb: 24 };

export interface Share {
  job: Job;
  files: string[];
  /** How many files have been taken, in memory that all threads see. */
  taken: Int32Array;
}

export type Answer = [at: number, checked: Checked];

/** Checks files until none is left to take. */
export async function* takeFiles({ files, taken }: Share, checker: Checker): AsyncGenerator<Answer> {
  for (;;) {
    const at = Atomics.add(taken, 0, 1);
    const file = files[at];
    if (file === undefined) return;
    yield [at, await checker.check(file)];
  }
}

/** A file that a worker took and never answered for is left as a gap, for the caller to check. */
export async function checkShared(files: string[], checker: Checker): Promise<Checked[]> {
  const share: Share = { job: checker.job, files, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const all = new Array<Checked>(files.length);
  const record = ([at, checked]: Answer): void => {
    all[at] = checked;
  };
  const workers = Array.from({ length: Math.min(availableParallelism() - 1, MOST_WORKERS) }, () => work(share, record));

  const progress = new Progress('Checking file', files.length);
  for await (const answer of takeFiles(share, checker)) {
    record(answer);
    progress.show(answer[0]);
    // The workers' answers, and part of garbage collection, wait for the event loop.
    await setImmediate();
  }
  await Promise.all(workers);
  progress.clear();
  return all;
}

function work(share: Share, record: (answer: Answer) => void): Promise<void> {
  return new Promise<void>((ended, failed) => {
    // The build puts the worker beside the folder of the command's chunks.
    new Worker(createRequire(import.meta.url).resolve('../worker.js'), {
      workerData: share,
      resourceLimits: WORKER_HEAP,
    })
      .on('message', record)
      .on('error', failed)
      .on('exit', () => ended());
  }).catch((error) => tell(`A second thread stopped, so the first will check its files: ${causeOf(error)}`));
}
