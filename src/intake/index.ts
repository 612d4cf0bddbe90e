/** A file, archive or e-mail becomes named text. */
import { decode } from './encoding.ts';
import { tooLarge } from './limits.ts';
import type { Intake, SheetText } from './types.ts';

export { encodeLike } from './encoding.ts';
export { isJunk, NOTES_MANIFEST, withoutJunk } from './junk.ts';

/** Every sheet in a file, and whatever in it could not be read. Never throws. */
export async function open(name: string, bytes: Uint8Array): Promise<Intake> {
  const cause = tooLarge(bytes.length);
  if (cause) return { sheets: [], unreadable: [{ name, cause }] };
  const text = decode(bytes);
  if (text.includes('\0')) return { sheets: [], unreadable: [{ name, cause: 'it is not text' }] };
  return { sheets: [{ name, text, isPlainText: true, landmarks: [], leftOut: [] }], unreadable: [] };
}

/** Where a person finds a line of a document ("page 2"). Undefined for plain text, where the line number serves. */
export function placeOf(sheet: Pick<SheetText, 'landmarks'>, line: number): string | undefined {
  return sheet.landmarks.findLast((landmark) => landmark.line <= line)?.place;
}
