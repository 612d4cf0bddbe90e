import type { SheetText } from './types.ts';

/** Where a person finds a line of a document ("page 2"). Undefined for plain text, where the line number serves. */
export function placeOf(sheet: Pick<SheetText, 'landmarks'>, line: number): string | undefined {
  return sheet.landmarks.findLast((landmark) => landmark.line <= line)?.place;
}
