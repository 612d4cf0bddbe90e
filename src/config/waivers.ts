import type { Waiver } from '../options.ts';
import { contains, type Span } from '../syntax/span.ts';

/** A waiver names its sheet by its whole path, or by the end of it from any folder on. */
export function isForSheet(waiver: Waiver, file: string): boolean {
  const tidy = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^\.?\//, '')}`;
  return tidy(file).endsWith(tidy(waiver.sheet));
}

/**
 * Pairs each of a rule's waivers with at most one of its faults: the first that lies wholly inside its passage.
 * A second fault of the same wording, or one that has grown past the passage, is new and stays unexcused.
 */
export function excuse<T extends { span: Span }>(
  faults: readonly T[],
  text: string,
  waivers: readonly Waiver[],
): Map<T, Waiver> {
  const excused = new Map<T, Waiver>();
  for (const waiver of waivers) {
    const open = faults.filter((fault) => !excused.has(fault));
    const fault = firstInside(open, occurrences(waiver.passage, text));
    if (fault) excused.set(fault, waiver);
  }
  return excused;
}

/** Both lists are in the order of the text, so one pass over each is enough. */
function firstInside<T extends { span: Span }>(faults: readonly T[], passages: readonly Span[]): T | undefined {
  let next = 0;
  return faults.find(({ span }) => {
    while ((passages[next]?.end ?? Infinity) <= span.start) next++;
    const passage = passages[next];
    return passage !== undefined && contains(passage, span);
  });
}

/** Letter case and wrapping do not make a passage another one. */
function occurrences(passage: string, text: string): Span[] {
  const words = passage.match(/\S+/g)?.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (!words) return [];
  const found = text.matchAll(new RegExp(words.join('\\s+'), 'gi'));
  return Array.from(found, (match) => ({ start: match.index, end: match.index + match[0].length }));
}
