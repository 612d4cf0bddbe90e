import { placeOf } from '../intake/landmarks.ts';
import type { Finding } from '../result.ts';
import type { Run } from './run.ts';

/** JSON that parses to the same value, but holds nothing that a terminal or a CI runner would obey if it is printed. */
export function toJson(value: unknown): string {
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(vso|teamcity)?\[)/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}

export function json({ sheets, unreadable }: Run): string {
  return toJson({
    sheets: sheets.map(({ source, result }) => {
      const placed = (finding: Finding): object => ({ ...finding, place: placeOf(source, finding.line) });
      return { ...result, findings: result.findings.map(placed), waived: result.waived.map(placed) };
    }),
    unreadable: unreadable.map(({ name, cause }) => ({ file: name, cause })),
  });
}
