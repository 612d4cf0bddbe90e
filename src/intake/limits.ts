/** How much is read of any one file. Each limit is far above a real entry, which is a few pages. */

const MB = 1024 * 1024;

export const LIMITS = {
  /** One file, as it lies on disk. */
  fileBytes: 50 * MB,
  /** All that is unpacked from one file, however deep. */
  unpackedBytes: 200 * MB,
  /** The markup of one document, such as the XML inside a .docx. Pictures do not count. */
  markupBytes: 20 * MB,
  /** The text of one sheet. */
  characters: 2_000_000,
  /** Archives and e-mails, one inside another. */
  depth: 5,
  /** The files inside one archive or e-mail, however deep. */
  members: 10_000,
  pdfPages: 200,
} as const;

/** Why a text of this length is refused, if it is. */
export function tooLong(characters: number): string | undefined {
  if (characters <= LIMITS.characters) return undefined;
  return `its text is longer than the limit of ${LIMITS.characters.toLocaleString('en-GB')} characters`;
}

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}

/** Why a file of this size is refused, if it is. Ask before reading it from disk. */
export function tooLarge(bytes: number): string | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return `it is ${inMegabytes(bytes)}, and the limit for one file is ${inMegabytes(LIMITS.fileBytes)}`;
}
