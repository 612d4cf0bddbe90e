/** Bytes to text and back. Node 20's own TextDecoder garbles Windows-1252, so the work is left to a library. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';

const ENCODERS = {
  'utf-8': (text: string): Uint8Array => utf8fromString(text),
  'utf-16le': (text: string): Uint8Array => utf16fromString(text, 'uint8-le'),
  'utf-16be': (text: string): Uint8Array => utf16fromString(text, 'uint8-be'),
  'windows-1252': (text: string): Uint8Array => windows1252fromString(text),
};

/** A byte order mark names the encoding. Without one, whatever is not valid UTF-8 is Windows-1252. */
function encodingOf(bytes: Uint8Array): keyof typeof ENCODERS {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  try {
    utf8toString(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** The text without its byte order mark. Line ends stay as they are. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/**
 * An edited text as bytes, with the encoding and byte order mark of the file that it came from.
 * Undefined if anything would be lost: the file has damaged bytes, or its encoding lacks a character of the text.
 */
export function encodeLike(original: Uint8Array, text: string): Uint8Array | undefined {
  const encode = ENCODERS[encodingOf(original)];
  const mark = getBOMEncoding(original) ? '\uFEFF' : '';
  try {
    const unedited = encode(mark + decode(original));
    const survives = unedited.length === original.length && unedited.every((byte, at) => byte === original[at]);
    return survives ? encode(mark + text) : undefined;
  } catch {
    return undefined;
  }
}
