/** The competition table: every entrant with the version that counts, and what the organiser has to settle. */

import { groupBy } from '../group-by.ts';
import type { Intake } from '../intake/types.ts';
import type { EventRules } from '../options.ts';
import { listOf } from '../reading/words.ts';
import { claimFiles } from './claims.ts';
import { seat } from './draw.ts';
import { settle } from './entry.ts';
import { fingerprint } from './fingerprint.ts';
import { inNameOrder, slugMaker } from './names.ts';
import type { Competition, NotesOptions, Query, Standing } from './types.ts';

export function competitionOf(intake: Intake, event: EventRules, options: NotesOptions = {}): Competition {
  const { entrants, draw = [], progress = (items) => items } = options;
  const queries: Query[] = [];
  const unreadable = [...intake.unreadable];
  const standings: Standing[] = [];
  const slugOf = slugMaker();

  for (const claim of progress(claimFiles(intake, entrants, queries))) {
    const { name } = claim.entrant;
    const { entry, refused, queries: asked } = settle(claim, event);
    unreadable.push(...refused);
    // A stray file with no orders in it is no entrant.
    if (!entry && !entrants?.includes(claim.entrant)) continue;
    queries.push(...asked);
    standings.push({ name, slug: slugOf(name), entry, unreadable: [...claim.unreadable, ...refused] });
  }
  standings.sort((a, b) => inNameOrder(a.name, b.name));
  queries.push(...sharedOrders(standings));
  const tables = seat(draw, standings, queries);

  return {
    rulebook: event.rulebook ?? 'origins',
    fingerprint: fingerprint(...standings.flatMap(({ name, entry }) => [name, entry?.fingerprint ?? ''])),
    standings,
    tables,
    queries,
    unreadable,
  };
}

function sharedOrders(standings: readonly Standing[]): Query[] {
  const entered = standings.filter(({ entry }) => entry);
  return [...groupBy(entered, ({ entry }) => entry?.fingerprint).values()]
    .map((group) => group.map(({ name }) => name))
    .filter((names) => names.length > 1)
    .map((names) => ({ kind: 'duplicate', names, text: `${listOf(names)} have the same orders, word for word.` }));
}
