import { placeOf } from '../intake/landmarks.ts';
import type { Finding } from '../result.ts';
import type { Reporter } from './run.ts';

/** JSON that parses to the same value, but holds nothing that a terminal or a CI runner would obey if it is printed. */
export function toJson(value: unknown): string {
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(vso|teamcity)?\[)/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}

/** Stands in a document for the items of one list. No string can look like it, since JSON escapes quotes. */
export const ITEMS = { items: 0 };
const ITEMS_WRITTEN = /\[(\n +)\{\s+"items": 0\s+\}(\n *)\]/;

/** As `toJson`, in pieces, for a document with `[ITEMS]` in place of a long list whose items are JSON already. */
export function* toJsonWith(document: unknown, items: string[]): Generator<string> {
  const [before = '', newLine = '', lastLine = '', after = ''] = toJson(document).split(ITEMS_WRITTEN);
  yield `${before}[`;
  for (const [at, item] of items.entries()) yield `${at === 0 ? '' : ','}\n${item.trimEnd()}`.replaceAll('\n', newLine);
  yield `${items.length === 0 ? '' : lastLine}]${after}`;
}

export const json: Reporter = {
  part({ source, result }) {
    const placed = (finding: Finding): object => ({ ...finding, place: placeOf(source, finding.line) });
    return toJson({ ...result, findings: result.findings.map(placed), waived: result.waived.map(placed) });
  },
  whole: (parts, { unreadable }) =>
    toJsonWith({ sheets: [ITEMS], unreadable: unreadable.map(({ name, cause }) => ({ file: name, cause })) }, parts),
};
