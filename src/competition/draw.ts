/** Seats the entrants as the draw says, and queries whatever in it cannot be right. */
import { briefingOn } from '../briefing/briefing.ts';
import { keyOf, pathTest } from './names.ts';
import type { Pairing, Query, Standing, Table } from './types.ts';

export function seat(draw: readonly Pairing[], standings: readonly Standing[], queries: Query[]): Table[] {
  const taken = new Set<string>();
  const isRepeat = (...what: string[]): boolean => taken.size === taken.add(what.map(keyOf).join('\n')).size;

  return draw.flatMap(({ round, table, names }): Table[] => {
    const ask = (text: string): number =>
      queries.push({ kind: 'draw', names: [], text: `Round ${round}, table ${table}: ${text}` });
    if (isRepeat('table', round, table)) ask('the table is in the draw twice.');

    const [first, second] = names.map((name) => {
      const [found, other] = named(name, standings);
      if (!found || other)
        ask(`"${name}" names ${other ? 'several entrants' : 'no entrant'}, so there is no briefing.`);
      else if (isRepeat('entrant', round, found.slug)) ask(`${found.name} is drawn twice in this round.`);
      else if (!found.entry) ask(`${found.name} has no orders, so the briefing is incomplete.`);
      return other ? undefined : found;
    });
    if (!first || !second || first === second) return [];
    return [{ round, table, sides: [first, second], briefing: briefingFor(first, second) }];
  });
}

/** As `match` gives it, from what is already known: a sheet is not read again for every round. */
function briefingFor(...standings: [Standing, Standing]): Table['briefing'] {
  if (standings.some(({ entry }) => entry?.result.rulebook === 'medieval')) return 'this game has no briefing';
  const [first, second] = standings.map(({ name, entry }) => {
    if (!entry || typeof entry.reading === 'string' || entry.reading.rulebook === 'medieval') return undefined;
    return { name, result: entry.result, reading: entry.reading };
  });
  return first && second ? briefingOn(first, second) : 'both sides’ orders are needed';
}

/** By the entrant's name, or else by the file. */
function named(name: string, standings: readonly Standing[]): Standing[] {
  const byName = standings.filter((standing) => keyOf(standing.name) === keyOf(name));
  const isFile = pathTest(name);
  return byName.length > 0 ? byName : standings.filter(({ entry }) => entry && isFile(entry.source.name));
}
