/** Makes units of the roster's entries, and leaves one word in each entry's place. */

import { isMounted } from '../../rulebooks/medieval/troops.ts';
import type { Entry } from '../../syntax/ast.ts';
import { looksLikeLabel, stemsOf } from '../../syntax/names.ts';
import { countOf, impliedToken, type Line, spanOfAll, type Token, written } from './lines.ts';
import { describedTo, type Listing, listingsOf, takeNameFrom } from './listings.ts';
import type { Unit } from './model.ts';
import type { Register } from './register.ts';
import { armourIn, codeOf, missilesIn, mountedBy, saysCloseOrder } from './troops.ts';

export function musterUnits(text: string, lines: Line[], entries: Entry[], register: Register): void {
  const byEntry = new Map<Entry, Unit>();
  let next = 0;
  let isEnemyList = false;
  let hasOrdersBegun = false;
  let hasPlainEntries = false;
  for (const [index, line] of lines.entries()) {
    const own: Entry[] = [];
    while (entries[next] && (entries[next] as Entry).start < line.passage.end) own.push(entries[next++] as Entry);
    const isForm = takeNameFrom(lines[index - 1], line);
    const listings = listingsOf(line, isForm ? [] : own, register.generals);
    const opensWithEnemy = line.words.slice(0, 4).some(({ lexeme, key }) => lexeme.noun === 'enemy' || key === 'your');
    isEnemyList = opensWithEnemy || (isEnemyList && listings.length > 0 && !line.passage.afterBlank);
    const standIns = new Map<Token, { end: number; units: Unit[] }>();
    for (const [at, listing] of isEnemyList ? [] : listings.entries()) {
      const end = describedTo(
        line.words,
        listing,
        listings.slice(at + 1, at + 30).find(({ from }) => from > listing.from),
      );
      const words = line.words.slice(listing.from, end);
      const isOrdered = line.words.slice(end, end + 4).find(({ marker, turnNumbers }) => marker ?? turnNumbers)?.marker;
      // Among the orders, a description only says again what the roster said, or shows up a stranger.
      if (
        isOrdered
          ? hasPlainEntries || (register.knows(listing.name) && hasOrdersBegun)
          : hasOrdersBegun && register.knows(listing.name)
      )
        continue;
      const isName =
        listing.name.some(
          ({ isCapitalised, unknown, lexeme }) => isCapitalised || unknown || (lexeme.kind ?? lexeme.assumed),
        ) || listing.label !== null;
      const model = isName ? byEntry.get(entries[listing.entry?.like ?? -1] as Entry) : undefined;
      const unit = unitOf(text, listing, words, model);
      if (!unit.code && (hasOrdersBegun || !describesTroops(words, listing)) && !model) continue;
      if (listing.entry) byEntry.set(listing.entry, unit);
      register.add(unit);
      hasPlainEntries ||=
        !line.words.some(({ marker }) => marker) &&
        !line.passage.row &&
        unit.code !== null &&
        register.units.length > 2;
      const first = words[0] as Token;
      standIns.set(first, { end, units: [...(standIns.get(first)?.units ?? []), unit] });
    }
    hasOrdersBegun ||= register.units.length > 0 && standIns.size === 0 && givesOrders(line, register);
    if (standIns.size > 0) line.words = withStandIns(line.words, standIns);
  }
}

function givesOrders({ words }: Line, register: Register): boolean {
  return words.some(
    ({ marker }, at) =>
      marker && marker !== 'dummy' && words.slice(Math.max(0, at - 3), at).some((word) => register.isUnitWord(word)),
  );
}

function describesTroops(words: Token[], { name }: Listing): boolean {
  return (
    name.length > 0 &&
    words.some(({ lexeme }) => lexeme.kind ?? lexeme.assumed ?? lexeme.weapon ?? lexeme.profile === 'grade')
  );
}

function unitOf(text: string, { name, label, entry }: Listing, words: Token[], model: Unit | undefined): Unit {
  const description = words.filter((word) => !name.includes(word));
  const code = codeOf(description) ?? codeOf(words) ?? model?.code ?? null;
  const isEntryName =
    entry !== null && name.length === entry.nameWords.length && name[0]?.start === entry.nameWords[0]?.start;
  return {
    name: isEntryName || name.length === 0 ? (entry?.name ?? '') : written(text, spanOfAll(name)),
    label: label ?? labelAfter(words, name),
    stems: name.flatMap(stemsOf),
    span: spanOfAll(words.filter(({ mark }) => !mark)),
    code,
    isMounted: code ? isMounted(code) : (mountedBy(description) ?? mountedBy(name)),
    hasMissiles: missilesIn(description, name) ?? model?.hasMissiles ?? null,
    weapons: words.flatMap(({ lexeme }) => lexeme.weapon ?? lexeme.bearer ?? []),
    isCloseOrder: saysCloseOrder(description) || (model?.isCloseOrder ?? false),
    armour: armourIn(description),
    general: null,
    isBorrowed: false,
  };
}

/** "Knights (K1)" */
function labelAfter(words: Token[], name: Token[]): string | null {
  const at = words.indexOf(name.at(-1) as Token) + 2;
  const word = words[at];
  const isBracketed = words[at - 1]?.key === '(' && words[at + 1]?.key === ')';
  return word &&
    isBracketed &&
    !word.lexeme.code &&
    countOf(word) === null &&
    (looksLikeLabel(word) || word.key.length < 4)
    ? word.key
    : null;
}

function withStandIns(words: Token[], standIns: Map<Token, { end: number; units: Unit[] }>): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const found = standIns.get(words[at] as Token);
    if (!found) kept.push(words[at] as Token);
    else {
      const described = words.slice(at, found.end);
      const last = described.findLastIndex(({ mark, key }) => !mark || key === ')');
      kept.push(
        impliedToken('', spanOfAll(described.slice(0, last + 1)), {
          entry: { units: found.units, words: described.slice(0, last + 1) },
        }),
      );
      at += last;
    }
  }
  return kept;
}
