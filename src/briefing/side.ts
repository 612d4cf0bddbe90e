/** What is wrong with one side's sheet, whoever it meets. */

import { groupBy } from '../group-by.ts';
import type { UnitReading, WrgReading } from '../reading/types.ts';
import { someOf } from '../reading/words.ts';
import type { Finding, SheetResult } from '../result.ts';
import type { FaultGroup, Side } from './types.ts';

const MOST_NAMED = 6;

export function sideOf(name: string, result: SheetResult, reading: WrgReading): Side {
  const groups = groupBy(result.findings, ({ rule }) => rule);
  const faults = [...groups.values()]
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .flatMap((findings): FaultGroup | [] => {
      const [{ rule, kind, explanation }] = findings;
      if (kind === 'note') return [];
      const locations = findings.map(({ line, column, endLine, endColumn, text }) => ({
        line,
        column,
        endLine,
        endColumn,
        text,
      }));
      return { rule, kind, problem: explanation.problem, locations };
    });
  return { name, verdict: result.verdict, suicidal: result.suicidal, faults, caveats: caveatsOf(reading) };
}

function rankOf({ rule, kind }: Finding): number {
  if (kind === 'illegal') return 0;
  return rule === 'unread-text' ? 1 : kind === 'suicidal' ? 2 : 3;
}

function caveatsOf({ units, rulebook }: WrgReading): string[] {
  const troops = units.filter(({ role }) => role === 'troops');
  const caveat = (text: string, test: (unit: UnitReading) => boolean): string[] => {
    const names = troops.filter(test).map(({ name }) => name);
    return names.length > 0 ? [`${text}: ${someOf(names, MOST_NAMED)}.`] : [];
  };
  const isSilent = ({ conduct }: UnitReading): boolean =>
    Object.values(conduct?.whenCharged ?? {}).every(({ length }) => length === 0);
  return [
    ...caveat('Left out, for want of a troop type', ({ troopType }) => troopType === null),
    ...caveat('Troop type assumed from the name', ({ isAssumed }) => isAssumed),
    ...(rulebook === 'origins'
      ? caveat('No action on the first move, so no known answer to a charge', ({ action }) => action === null)
      : caveat('No settled answer to any charge', isSilent)),
    ...caveat('Some orders were not understood, and may change all this', ({ isInDoubt }) => isInDoubt),
  ];
}
