import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';

/** A code such as `3F9A-12C4-07BE`, for telling at a glance whether two papers speak of the same texts. */
export function fingerprint(...texts: string[]): string {
  const digest = bytesToHex(sha256(utf8ToBytes(JSON.stringify(texts.map(tidy))))).toUpperCase();
  return [0, 4, 8].map((at) => digest.slice(at, at + 4)).join('-');
}

/** Saving a file again can change its line ends and trailing spaces, and that makes no new version. */
function tidy(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  return lines.join('\n').trimEnd().normalize();
}
