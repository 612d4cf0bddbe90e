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

/** Yields the items, counting them off on a terminal once the run has proved long. */
export function* withProgress<T>(items: readonly T[], doing: string): Generator<T> {
  let due = Date.now() + QUIET_MS;
  let shown = false;
  try {
    for (const [done, item] of items.entries()) {
      if (Date.now() >= due && process.stderr.isTTY && process.env.TERM !== 'dumb') {
        process.stderr.write(`\r${doing} ${done + 1} of ${items.length}…`);
        due = Date.now() + REDRAW_MS;
        shown = true;
      }
      yield item;
    }
  } finally {
    if (shown) process.stderr.write('\r\x1b[K');
  }
}
