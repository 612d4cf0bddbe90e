/** From all that an entrant sent to the one version that counts. */
import type { SheetText, Unreadable } from '../intake/types.ts';
import { ordersLeftOut } from '../left-out.ts';
import type { EventRules } from '../options.ts';
import { type Reading, study } from '../read.ts';
import { causeOfFailure } from '../sheet-error.ts';
import type { Claim } from './claims.ts';
import { fingerprint } from './fingerprint.ts';
import type { Entry, Query, Version } from './types.ts';
import { changesBetween, successionOf } from './versions.ts';

export interface Settled {
  entry?: Entry;
  /** Sheets that were read, and could not be checked. */
  refused: Unreadable[];
  queries: Query[];
}

/** Only the version that counts is read back. */
type Checked = Version & { read(): Reading };

type Ask = (kind: Query['kind'], text: string) => void;

export function settle(claim: Claim, event: EventRules): Settled {
  const { name, files } = claim.entrant;
  const queries: Query[] = [];
  const ask: Ask = (kind, text) => queries.push({ kind, names: [name], text: `${name}: ${text}` });

  const list = listOf(claim, ask);
  const { checked, refused } = checkAll(claim.sheets, list, event);
  const { compare, isGuess } = successionOf(
    checked.map(({ source }) => source),
    files,
  );
  const earlier = checked.sort((a, b) => compare(a.source, b.source));
  const latest = earlier.pop();
  const failed = [...claim.unreadable, ...refused].map((file) => file.name).join(', ');
  if (!latest) {
    ask('missing', failed ? `no orders, since ${failed} could not be checked.` : 'no orders have come.');
    return { refused, queries };
  }

  const { source, result } = latest;
  const copies = earlier.filter((version) => version.fingerprint === latest.fingerprint);
  const others = earlier.filter((version) => version.fingerprint !== latest.fingerprint);
  const rivals = others.filter((version) => isGuess(version.source, source));
  if (copies.length > 0) ask('duplicate', `the same orders came more than once, as ${filesOf([...copies, latest])}.`);
  if (rivals.length > 0) {
    const advice = 'If that is wrong, name the files in the entrants file, oldest first.';
    ask('version', `${source.name} is taken to replace ${filesOf(rivals)}, going by their names alone. ${advice}`);
  }
  if (failed) ask('version', `${source.name} counts, but ${failed} could not be checked and may be newer.`);

  const since = others.at(-1);
  const entry: Entry = {
    source,
    result,
    fingerprint: latest.fingerprint,
    list,
    reading: readBack(latest),
    leftOut: ordersLeftOut(source, event),
    replaces: earlier.map((version) => version.source.name),
    changes: since && changesBetween(since, latest),
  };
  return { entry, refused, queries };
}

function filesOf(versions: Version[]): string {
  return versions.map(({ source }) => source.name).join(', ');
}

function listOf({ entrant, lists }: Claim, ask: Ask): SheetText | undefined {
  const { compare, isGuess } = successionOf(lists, entrant.lists);
  const [list, previous] = lists.toSorted(compare).reverse();
  if (!list && entrant.lists.length > 0) {
    ask('list', `the army list ${entrant.lists.join(', ')} is not among the files that were read.`);
  }
  if (list && previous && isGuess(list, previous)) {
    ask('version', `the army list ${list.name} is taken to replace ${previous.name}, going by their names alone.`);
  }
  return list;
}

function checkAll(
  sheets: SheetText[],
  list: SheetText | undefined,
  event: EventRules,
): { checked: Checked[]; refused: Unreadable[] } {
  const checked: Checked[] = [];
  const refused: Unreadable[] = [];
  for (const source of sheets) {
    try {
      const { check, read } = study(source.text, { ...event, file: source.name, roster: list?.text });
      checked.push({ source, result: check(), read, fingerprint: fingerprint(source.text, list?.text ?? '') });
    } catch (error) {
      refused.push({ name: source.name, cause: causeOfFailure(error) });
    }
  }
  return { checked, refused };
}

function readBack({ read }: Checked): Entry['reading'] {
  try {
    return read();
  } catch (error) {
    return causeOfFailure(error);
  }
}
