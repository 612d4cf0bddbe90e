/** What the commands need to know of the terminal, and how they write to it. */
import picocolors from 'picocolors';
import { type Style, safe } from '../report/text.ts';

const WIDEST = 100;

/** Colour on a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. Logs and files are wrapped at 80 columns. */
export function terminalStyle(stream: NodeJS.WriteStream = process.stdout): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const coloured = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
  return { width: Math.min(stream.columns || 80, WIDEST), colours: picocolors.createColors(coloured && !NO_COLOR) };
}

/** Says something beside the report, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${safe(message)}\n`);
}

const QUIET_MS = 500;
const REDRAW_MS = 100;

/** Counts items off on a terminal, once the run has proved long. */
export class Progress {
  private due = Date.now() + QUIET_MS;
  private shown = false;

  constructor(
    private readonly doing: string,
    private readonly total: number,
  ) {}

  show(done: number): void {
    if (Date.now() < this.due || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
    process.stderr.write(`\r${this.doing} ${done + 1} of ${this.total}…\x1b[K`);
    this.due = Date.now() + REDRAW_MS;
    this.shown = true;
  }

  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
  }
}

/** Yields the items, showing progress. */
export function* withProgress<T>(items: readonly T[], doing: string): Generator<T> {
  const progress = new Progress(doing, items.length);
  try {
    for (const [done, item] of items.entries()) {
      progress.show(done);
      yield item;
    }
  } finally {
    progress.clear();
  }
}
