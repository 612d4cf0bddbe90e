import { Lines } from './report/lines.ts';
import type { Finding } from './result.ts';

/**
 * Applies the findings' safe fixes, never their suggestions. Of two fixes that overlap, only the first is made:
 * checking the new text offers the other again if it is still wanted.
 */
export function applyFixes(text: string, findings: readonly Finding[]): { text: string; applied: number } {
  const lines = new Lines(text);
  const edits = findings
    .flatMap(({ fix }) => (fix ? [{ ...lines.spanAt(fix), replacement: fix.replacement }] : []))
    .sort((a, b) => a.start - b.start);

  let fixed = '';
  let done = 0;
  let applied = 0;
  for (const { start, end, replacement } of edits) {
    if (start < done || text.slice(start, end) === replacement) continue;
    fixed += text.slice(done, start) + replacement;
    done = end;
    applied++;
  }
  return { text: fixed + text.slice(done), applied };
}
