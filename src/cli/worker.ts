/** What a worker thread does: see threads.ts. */
import { parentPort, workerData } from 'node:worker_threads';
import { Checker } from './checker.ts';
import { type Share, takeFiles } from './threads.ts';

async function work(share: Share): Promise<void> {
  for await (const answer of takeFiles(share, await Checker.for(share.job))) parentPort?.postMessage(answer);
}

void work(workerData);
