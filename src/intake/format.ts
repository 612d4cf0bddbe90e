/** What kind of file some bytes are. Content decides where it can, since files are often misnamed. */
import { isOwnPage } from './junk.ts';
import { Refusal } from './refusal.ts';

export type Format = 'text' | 'zip' | 'pdf' | 'rtf' | 'doc' | 'html' | 'csv' | 'eml';

const SIGNATURES: [string, Format][] = [
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
  ['%PDF-', 'pdf'],
  ['{\\rtf', 'rtf'],
  ['\xd0\xcf\x11\xe0', 'doc'],
];
const PICTURE = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif))/s;
const OTHER_ARCHIVES = ['Rar!\x1a', '7z\xbc\xaf', '\x1f\x8b'];
const EXTENSIONS: [RegExp, Format][] = [
  [/\.[ct]sv$/i, 'csv'],
  [/\.x?html?$/i, 'html'],
  [/\.(eml|mht|mhtml)$/i, 'eml'],
  [/\.pdf$/i, 'pdf'],
  [/\.(docx|xlsx|odt|zip)$/i, 'zip'],
];

/** Throws a `Refusal` for kinds that are known and not read. */
export function formatOf(name: string, bytes: Uint8Array): Format {
  const head = String.fromCharCode(...bytes.subarray(0, 32));
  const signed = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (signed) return signed[1];
  if (PICTURE.test(head) || /\.svg$/i.test(name))
    throw new Refusal('it is a picture; ask for the orders as typed text');
  if (OTHER_ARCHIVES.some((signature) => head.startsWith(signature))) {
    throw new Refusal('it is an archive other than .zip; unpack it first');
  }
  if (/\.mbox$/i.test(name)) throw new Refusal('it is a whole mailbox; save its messages as .eml files');
  if (/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i.test(head)) {
    if (isOwnPage(bytes)) throw new Refusal("it is toothcomb's own page, which holds nobody's orders");
    return 'html';
  }
  return EXTENSIONS.find(([pattern]) => pattern.test(name))?.[1] ?? 'text';
}
