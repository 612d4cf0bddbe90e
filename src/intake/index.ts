/** A file, archive or e-mail becomes named text. */
import { formatOf } from './format.ts';
import { tooLarge } from './limits.ts';
import { plainSheet } from './plain.ts';
import { causeOf, Refusal } from './refusal.ts';
import type { Intake } from './types.ts';

export { encodeLike } from './encoding.ts';
export { isJunk, NOTES_MANIFEST, withoutJunk } from './junk.ts';
export { placeOf } from './landmarks.ts';

/** Every sheet in a file, and whatever in it could not be read. Never throws. */
export async function open(name: string, bytes: Uint8Array): Promise<Intake> {
  try {
    const excess = tooLarge(bytes.length);
    if (excess) throw new Refusal(excess);
    if (formatOf(name, bytes) === 'text') return { sheets: [plainSheet(name, bytes)], unreadable: [] };
    return await (await import('./documents.ts')).readDocument(name, bytes);
  } catch (error) {
    return { sheets: [], unreadable: [{ name, cause: causeOf(error) }] };
  }
}
