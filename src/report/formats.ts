import type { Reporter } from './run.ts';
import { terminal } from './terminal.ts';

/** Each format is loaded only when it is asked for. */
export const FORMATS = {
  text: async () => terminal,
  verdicts: async () => (await import('./verdicts.ts')).verdicts,
  json: async () => (await import('./json.ts')).json,
  sarif: async () => (await import('./sarif.ts')).sarif,
  github: async () => (await import('./github.ts')).github,
  junit: async () => (await import('./junit.ts')).junit,
  csv: async () => (await import('./csv.ts')).csv,
} satisfies Record<string, () => Promise<Reporter<unknown>>>;

export type Format = keyof typeof FORMATS;

const SIGNS = [
  /^Checked \d+ sheets? with \d+ units?: /m,
  /^\{\s+"sheets": \[/,
  /"driver": \{\s+"name": "toothcomb"/,
  /^<testsuites name="toothcomb"/m,
  /^\uFEFF?file,rulebook,verdict,/,
];

/** Whether a text is a report in one of the formats, and so may be replaced by a newer one. */
export function isReport(text: string): boolean {
  return SIGNS.some((sign) => sign.test(text));
}
