/** Checks a list of files, on several threads if it is long. The answer is in the order of the list either way. */
import type { Checked, Checker } from './checker.ts';
import { type Gathered, STDIN } from './gather.ts';
import { withProgress } from './terminal.ts';

/** Below this, a second thread costs more to warm up than it saves. */
const FILES_FOR_THREADS = 1000;

export async function checkBatch({ files, unreadable }: Gathered, checker: Checker): Promise<Checked> {
  const isShared = files.length >= FILES_FOR_THREADS && !files.includes(STDIN);
  const all = isShared ? await (await import('./threads.ts')).checkShared(files, checker) : [];
  for (const [at, file] of withProgress([...files.entries()], 'Checking file')) all[at] ??= await checker.check(file);
  return {
    sheets: all.flatMap((each) => each.sheets),
    parts: all.flatMap((each) => each.parts),
    unreadable: [...unreadable, ...all.flatMap((each) => each.unreadable)],
  };
}
