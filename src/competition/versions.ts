/** Which version of an entry is the latest, and what it changed. */
import type { SheetText } from '../intake/types.ts';
import type { Finding } from '../result.ts';
import { inNameOrder, keyOf, pathTest, withoutExtension } from './names.ts';
import type { Changes, Version } from './types.ts';

export interface Succession {
  /** Negative if `a` came before `b`. */
  compare(a: SheetText, b: SheetText): number;
  /** Only their names set the two apart. */
  isGuess(a: SheetText, b: SheetText): boolean;
}

/**
 * By the dates of e-mails if every version has one, then by the order in which the entrants file names them, then by
 * name. A file's own date is no guide, since copying, unzipping and downloading all change it.
 */
export function successionOf(sheets: readonly SheetText[], patterns: readonly string[]): Succession {
  const tests = patterns.map(pathTest);
  const place = ({ name }: SheetText): number => tests.findLastIndex((test) => test(name));
  const areDated = sheets.every(({ sent }) => sent);
  const areListed = sheets.every((sheet) => place(sheet) >= 0);
  const stated = (a: SheetText, b: SheetText): number =>
    (areDated ? Date.parse(a.sent ?? '') - Date.parse(b.sent ?? '') : 0) || (areListed ? place(a) - place(b) : 0);
  const stem = ({ name }: SheetText): string => keyOf(withoutExtension(name));
  return {
    compare: (a, b) => stated(a, b) || inNameOrder(stem(a), stem(b)) || inNameOrder(a.name, b.name),
    isGuess: (a, b) => stated(a, b) === 0,
  };
}

export function changesBetween(since: Version, latest: Version): Changes {
  // A fault that the organiser has excused is still there, so it is neither fixed nor new.
  const all = ({ result }: Version): Finding[] => [...result.findings, ...result.waived];
  const [gone, come] = SAMENESS.reduce(
    ([before, after], key): [Finding[], Finding[]] => [
      unmatched(before, after, key(since), key(latest)),
      unmatched(after, before, key(latest), key(since)),
    ],
    [all(since), all(latest)] as [Finding[], Finding[]],
  );
  const isFault = (finding: Finding): boolean => finding.kind !== 'note' && !('reason' in finding);
  return { since, fixed: gone.filter(isFault), added: come.filter(isFault) };
}

type Key = (finding: Finding) => string;

/**
 * Lines move between versions, so a fault is known by its rule and words. Those on an unchanged line are paired
 * first, which tells which of three "charge"s it was that went.
 */
const SAMENESS: ((version: Version) => Key)[] = [
  ({ source }) => {
    const lines = source.text.split(/\r\n?|\n/);
    return ({ rule, text, line, column }) =>
      `${rule} ${keyOf(text)}\n${keyOf(lines[line - 1]?.slice(Math.max(0, column - 200), column + 200) ?? '')}`;
  },
  () => (finding) => `${finding.rule} ${keyOf(finding.text)}`,
];

function unmatched(findings: Finding[], others: Finding[], key: Key, otherKey: Key): Finding[] {
  const spare = new Map<string, number>();
  for (const each of others.map(otherKey)) spare.set(each, (spare.get(each) ?? 0) + 1);
  return findings.filter((finding) => {
    const left = spare.get(key(finding)) ?? 0;
    spare.set(key(finding), left - 1);
    return left <= 0;
  });
}
