/** An .eml file. Its attachments are the entries; if it has none that can be read, its body is. */
import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { limitLength, Refusal } from '../refusal.ts';
import type { Intake, SheetText } from '../types.ts';
import { readHtml } from './html.ts';
import { splitQuoted } from './quotes.ts';
import type { Member } from './zip.ts';

const NEVER_AN_ENTRY = /^(application\/(x-)?(pkcs7-signature|pgp-signature|pgp-keys)|text\/(x-)?vcard)$/;
const EXTENSIONS: Record<string, string> = { 'message/rfc822': '.eml', 'text/html': '.html', 'text/csv': '.csv' };
/** A picture set in the body is taken for a logo up to this size, and above it for a photograph. */
const LOGO_BYTES = 30_000;
/** Beside an attachment that cannot be read, a body of fewer words is only its covering note. */
const NOTE_WORDS = 40;

/** The parser decodes with Node 20's TextDecoder, which leaves Windows-1252's quotes and dashes as control codes. */
function mended(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (codes) => windows1252toString(isomorphicEncode(codes)));
}

function membersOf(attachments: Attachment[]): Member[] {
  return attachments.flatMap(({ content, filename, mimeType, related }, at) => {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
    const isLogo = related && mimeType.startsWith('image/') && bytes.length <= LOGO_BYTES;
    if (isLogo || NEVER_AN_ENTRY.test(mimeType)) return [];
    const path = filename ? mended(filename) : `attachment ${at + 1}${EXTENSIONS[mimeType] ?? ''}`;
    return { path, size: bytes.length, unpack: async () => bytes };
  });
}

function originOf({ from, date }: Email): Pick<SheetText, 'sender' | 'sent'> {
  const sent = new Date(date ?? '');
  return { sender: from?.address || undefined, sent: Number.isNaN(sent.getTime()) ? undefined : sent.toISOString() };
}

/** The HTML body is preferred: it is what the organiser sees, and it keeps tables and long lines whole. */
function bodyOf({ html, text = '', subject = '' }: Email): { entry: string; leftOut: SheetText['leftOut'] } {
  const whole = mended((html && readHtml(html).text.trim()) || text).replace(/\r\n?/g, '\n');
  limitLength(whole.length);
  const { own, quoted } = splitQuoted(whole);
  const isForwarded = /^\s*fwd?:/i.test(subject) && quoted !== '';
  const rest = isForwarded ? { place: 'covering note', text: own } : { place: 'quoted reply', text: quoted };
  return { entry: isForwarded ? quoted : own, leftOut: rest.text ? [rest] : [] };
}

export async function readEmail(
  name: string,
  bytes: Uint8Array,
  openMembers: (members: Member[]) => Promise<Intake>,
): Promise<Intake> {
  const email = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  if (!email.headers.some(({ key }) => /^(from|to|subject|date|content-type)$/.test(key))) {
    throw new Refusal('it has no e-mail headers; if it is plain text, rename it to .txt');
  }
  const { entry, leftOut } = bodyOf(email);
  const { sheets, unreadable } = await openMembers(membersOf(email.attachments));
  const [first] = sheets;
  if (first) {
    if (entry) first.leftOut.push({ place: 'covering note', text: entry });
    first.leftOut.push(...leftOut);
  } else if (unreadable.length === 0 || entry.split(/\s+/).length >= NOTE_WORDS) {
    if (entry === '') throw new Refusal('it has no attachment, and no text of its own outside quoted replies');
    const landmarks = [{ line: 1, place: 'body of the e-mail' }];
    sheets.push({ name, text: `${entry}\n`, isPlainText: false, landmarks, leftOut });
  }
  // An attached e-mail keeps its own sender and date.
  return { sheets: sheets.map((sheet) => ({ ...originOf(email), ...sheet })), unreadable };
}
