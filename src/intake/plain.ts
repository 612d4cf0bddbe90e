import { decode } from './encoding.ts';
import { limitLength, Refusal } from './refusal.ts';
import type { SheetText } from './types.ts';

/** Any bytes decode to something, so this is where a file that is not text is turned away. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (!text.includes('\0')) return text;
  if (/^\0?([^\0]\0){4}/.test(text))
    throw new Refusal('it looks like UTF-16 with no byte order mark; save it as UTF-8');
  throw new Refusal('it is not text, nor a kind of document that toothcomb reads; ask for a .txt, .docx or .pdf');
}

export function plainSheet(name: string, bytes: Uint8Array): SheetText {
  const text = decodeText(bytes);
  limitLength(text.length);
  return { name, text, isPlainText: true, landmarks: [], leftOut: [] };
}
