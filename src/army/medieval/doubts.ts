/** A heading that was not read runs two turns into one. That is one passage to look at, not a fault for every unit. */
import type { Span } from '../../syntax/span.ts';
import type { Placing } from './book.ts';
import { file } from './ledger.ts';
import type { Unit } from './model.ts';
import type { Deed } from './statements.ts';

/** A player may slip once or twice in a turn. So many second markers are a misreading. */
const TOO_MANY_SECONDS = 3;

/** Sets aside each such turn from its first second marker on, and says where that is. `placings` are in the sheet's order. */
export function withoutRunOnTurns(placings: Placing[]): { placings: Placing[]; unread: Span[] } {
  const byTurn = new Map<number, Placing[]>();
  for (const placing of placings) file(byTurn, placing.turn, placing);
  const unread: Span[] = [];
  const kept = [...byTurn.values()].flatMap((turn) => {
    const seconds = secondMarkers(turn);
    const [first] = seconds.values();
    if (!first || seconds.size < TOO_MANY_SECONDS) return turn;
    unread.push(first.span);
    return turn.slice(0, turn.indexOf(first));
  });
  return { placings: kept, unread };
}

function secondMarkers(turn: Placing[]): Map<Deed, Placing> {
  const marked = new Set<Unit>();
  const seconds = new Map<Deed, Placing>();
  for (const placing of turn) {
    const { unit, deed, verb } = placing;
    if (!unit || !verb.marker || deed.isAlternative) continue;
    if (marked.has(unit) && deed.link !== 'and' && !seconds.has(deed)) seconds.set(deed, placing);
    marked.add(unit);
  }
  return seconds;
}
