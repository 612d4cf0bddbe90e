/** A folder that holds this file was written by `toothcomb notes`, and is passed over whole. */
export const NOTES_MANIFEST = '.toothcomb-notes.json';

const JUNK_FOLDER = /^(__MACOSX|\.git|\.github|\.Trashes|\.Spotlight-V100|\.fseventsd|\$RECYCLE\.BIN)$/i;

const JUNK_FILES = [
  /^(\.DS_Store|\.localized|\._.*|Icon\r)$/s, // macOS
  /^(Thumbs\.db|desktop\.ini|.*:Zone\.Identifier)$/i, // Windows
  /^(~\$.*|~WRL\d+\.tmp|\.~lock\..*#|\..*\.swp)$/, // an open document's lock file
  /^\.git(ignore|attributes|keep)$/,
  /^(toothcomb\.(config|schema)|\.toothcomb-notes)\.json$/i,
];

/** Whether a path, relative to the folder or archive being read, is something that no player sent. */
export function isJunk(path: string): boolean {
  const parts = path.split(/[\\/]/);
  const file = parts.at(-1) ?? '';
  return parts.some((part) => JUNK_FOLDER.test(part)) || JUNK_FILES.some((pattern) => pattern.test(file));
}

/** The paths of one listing, written with `/`, less its junk and all that lies in a folder of notes. */
export function withoutJunk(paths: string[]): string[] {
  const notesFolders = paths
    .filter((path) => `/${path}`.endsWith(`/${NOTES_MANIFEST}`))
    .map((path) => path.slice(0, -NOTES_MANIFEST.length));
  return paths.filter((path) => !isJunk(path) && !notesFolders.some((folder) => path.startsWith(folder)));
}

const PAGE_MARK = '<meta name="generator" content="toothcomb page">';
/** How much of a file `isOwnPage` needs. */
export const PAGE_HEAD_BYTES = 512;

/** Whether these are the first bytes of a file written by `toothcomb page`. */
export function isOwnPage(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, PAGE_HEAD_BYTES)).includes(PAGE_MARK);
}
