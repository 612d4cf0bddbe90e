/** How entrants and files are named, compared and put in order. */

export const inNameOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Letter case, accents and punctuation do not make a name another one. */
export function keyOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  return (plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ');
}

export function partsOf(path: string): string[] {
  return path.split(/[\\/]/);
}

export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^\\/])\.[a-z]\w{1,3}$/i, '');
}

/** Tests whether a path is, or lies in, the file, folder, archive or e-mail that the organiser named. */
export function pathTest(pattern: string): (path: string) => boolean {
  const tidy = (path: string): string => partsOf(path.normalize()).join('/');
  const literal = tidy(pattern)
    .replace(/^\.?\/|\/$/g, '')
    .replace(/[\\^$.+?()[\]{}|]/g, '\\$&');
  const expression = new RegExp(`(^|/)${literal.replace(/\*+/g, '[^/]*')}(\\.[a-z]\\w{1,3})?(/|$)`, 'i');
  return (path) => expression.test(tidy(path));
}

/** For each path, its file's name, lengthened only as far as it takes to tell it from the others and from `taken`. */
export function namesFor(paths: readonly string[], taken: readonly string[] = []): string[] {
  const choices = paths.map((path) => {
    const parts = partsOf(path);
    const ends = parts.map((_, at) => parts.slice(-at - 1).join('/'));
    return ends.flatMap((end) => [withoutExtension(end), end]);
  });
  const uses = new Map(taken.map((name) => [keyOf(name), 1]));
  for (const key of choices.flatMap((each) => [...new Set(each.map(keyOf))])) uses.set(key, (uses.get(key) ?? 0) + 1);
  return paths.map((path, at) => choices[at]?.find((name) => uses.get(keyOf(name)) === 1) ?? path);
}

const LONGEST_SLUG = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Makes file names that any system accepts, and never the same one twice. */
export function slugMaker(): (name: string) => string {
  const used = new Set<string>();
  return (name) => {
    const base = [...keyOf(name).replaceAll(' ', '-')].slice(0, LONGEST_SLUG).join('') || 'entrant';
    let slug = base;
    for (let copy = 2; used.has(slug) || WINDOWS_DEVICE.test(slug); copy++) slug = `${base}-${copy}`;
    used.add(slug);
    return slug;
  };
}
