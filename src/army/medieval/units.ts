/** Makes units of the roster's entries, and leaves one word in each entry's place. */
import { currentCode, isMounted, OLD_ARMOURS, type TroopCode } from '../../rulebooks/medieval/troops.ts';
import type { Entry } from '../../syntax/ast.ts';
import { looksLikeLabel, stemsOf } from '../../syntax/names.ts';
import { contains, type Span } from '../../syntax/span.ts';
import { findByName } from './generals.ts';
import { countOf, impliedToken, isNegated, type Line, spanOfAll, splitAt, type Token, written } from './lines.ts';
import type { General, Unit } from './model.ts';
import type { Register } from './register.ts';

export const MISSILES = new Set(['B', 'LB', 'CB', 'JLS', 'S', 'SS', 'D']);
const MOUNTED = new Set(['cavalry', 'mounted', 'camels', 'SHC', 'EHC', 'HC', 'MC', 'LC']);
const FOOT = new Set([
  'foot',
  'infantry',
  'closeOrder',
  'looseOrder',
  'SHI',
  'EHI',
  'HI',
  'MI',
  'LHI',
  'LMI',
  'LI',
  'Art',
]);

/** An entry's place among its line's words. */
interface Listing {
  name: Token[];
  label: string | null;
  from: number;
  entry: Entry | null;
}

export function musterUnits(text: string, lines: Line[], entries: Entry[], register: Register): void {
  const byEntry = new Map<Entry, Unit>();
  let next = 0;
  let isEnemyList = false;
  let hasOrdersBegun = false;
  let hasPlainEntries = false;
  for (const line of lines) {
    const own: Entry[] = [];
    while (entries[next] && (entries[next] as Entry).start < line.passage.end) own.push(entries[next++] as Entry);
    const listings = listingsOf(line, own, register.generals);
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

function listingsOf({ words, passage }: Line, entries: Entry[], generals: General[]): Listing[] {
  const listings: Listing[] = [];
  for (const entry of entries) {
    const first = words.findIndex((word) => word.end > entry.start);
    const extent = words.slice(first, first + 60).filter((word) => contains(entry, word));
    const given = extent.filter((word) =>
      entry.nameWords.some((each) => each.start === word.start && each.end === word.end),
    );
    const suffix = entry.nameWords
      .filter(({ start, end }) => start === end)
      .map(({ key }) => impliedToken(key, { start: entry.start, end: entry.start }));
    const isGeneral = isGeneralName(given, generals);
    const found =
      isGeneral || isHeading(given, extent)
        ? nameBeforeProfile(
            extent.filter((word) => isGeneral || !given.includes(word)),
            generals,
          )
        : [];
    const name = isGeneral || found.length > 0 ? found : trimmed(given);
    const from = name[0] && (isGeneral || name[0] !== given[0]) && !suffix.length ? words.indexOf(name[0]) : first;
    if (first < 0 || (isGeneral && name.length === 0) || isTarget(words, from)) continue;
    listings.push({ name: [...name, ...suffix], label: entry.label, from, entry });
  }
  if (listings.length > 0 || words.some(({ marker, lexeme }) => (marker && !passage.row) || lexeme.rating))
    return listings;
  // The roster pass knows troops by their codes. Here a code may also be spelt out.
  const name = codeOf(words) && words.length < 40 && !isProse(words) ? nameBeforeProfile(words, generals) : [];
  return name[0] ? [{ name, label: passage.marker?.key ?? null, from: words.indexOf(name[0]), entry: null }] : [];
}

/** "Saladin's troops", "Left wing" and "Cavalry" head a list when a colon and another name follow them. */
function isHeading(name: Token[], extent: Token[]): boolean {
  const { noun, kind } = name.at(-1)?.lexeme ?? {};
  const isCollective =
    ['unit', 'group', 'side', 'army', 'roster'].includes(noun ?? '') ||
    ['cavalry', 'foot', 'infantry', 'mounted'].includes(kind ?? '');
  const [colon, next] = extent.slice(extent.indexOf(name.at(-1) as Token) + 1);
  return (
    (isCollective || name[0]?.lexeme.preposition !== undefined) &&
    (colon?.key === ':' || colon?.key === '-') &&
    next !== undefined &&
    !next.lexeme.code &&
    !next.lexeme.profile &&
    !next.lexeme.armour &&
    (next.isCapitalised || next.unknown)
  );
}

function isProse(words: Token[]): boolean {
  const profile = words.findIndex(opensProfile);
  return (
    profile > 8 ||
    words
      .slice(0, profile)
      .some(
        ({ lexeme, turnNumbers, key }) =>
          key.length > 1 && (turnNumbers ?? lexeme.auxiliary ?? lexeme.pronoun ?? lexeme.opener),
      )
  );
}

function opensProfile(word: Token, at: number, words: Token[]): boolean {
  const { code, armour, profile } = word.lexeme;
  const isApart = at > 0 && (words[at - 1]?.mark || countOf(word) !== null);
  return (
    code !== undefined ||
    (isApart &&
      (armour !== undefined || profile === 'grade' || countOf(word) !== null || word.lexeme.kind !== undefined))
  );
}

function isGeneralName(name: Token[], generals: General[]): boolean {
  if (name.length === 0 || name.some(({ possessive, lexeme }) => possessive || lexeme.kind || lexeme.assumed))
    return false;
  const isTitle = name.every(
    ({ lexeme, turnNumbers, key }) => lexeme.noun === 'general' || lexeme.rating || turnNumbers || key === 'under',
  );
  const general = findByName(
    generals,
    name.filter(({ lexeme }) => lexeme.noun !== 'general' && !lexeme.preposition),
  );
  return (
    isTitle ||
    (general !== null && name.flatMap(stemsOf).filter((stem) => general.stems.includes(stem)).length * 2 > name.length)
  );
}

/** The first piece before an entry's profile that is no general's name, rating or label. */
function nameBeforeProfile(words: Token[], generals: General[]): Token[] {
  const code = words.findIndex(({ lexeme }) => lexeme.code);
  const head = words.slice(0, code < 0 ? Math.max(0, words.findIndex(opensProfile)) : code);
  const isName = (piece: Token[]): boolean =>
    piece.some(({ start, end, key }) => end > start && key.length > 2) &&
    !isGeneralName(piece, generals) &&
    !piece.some(
      ({ lexeme, term }) => lexeme.rating ?? (term === 'roll' || lexeme.noun === 'orders' || lexeme.noun === 'general'),
    ) &&
    !piece.every(({ lexeme }) => lexeme.profile ?? lexeme.noun === 'group');
  return (
    splitAt(head, (word) => word.mark || countOf(word) !== null)
      .map(trimmed)
      .find(isName) ?? []
  );
}

/** "He leads the Halqa" names only the Halqa. */
function trimmed(name: Token[]): Token[] {
  const article = name.findLastIndex(
    ({ key }, at) => key === 'the' && at > 0 && name[at - 1]?.key !== 'of' && !name[at - 1]?.isCapitalised,
  );
  const verb = name.findLastIndex(({ key }) => ['leads', 'commands', 'has'].includes(key));
  return name.slice(Math.max(article, verb) + 1);
}

/** Troops named right after a marker are the enemy: "Charge the Hungarian archers (SI)". */
function isTarget(words: Token[], from: number): boolean {
  for (let at = from + 2; at >= Math.max(0, from - 12); at--) {
    const word = words[at];
    const isGoverned = words
      .slice(Math.max(0, from - 3), from + 1)
      .some(({ lexeme }) => lexeme.preposition && lexeme.preposition !== 'with');
    if (at < from && word && ([';', '.', '|'].includes(word.key) || (word.key === ',' && !isGoverned))) return false;
    if (word && at <= from && (word.marker || word.lexeme.noun === 'enemy' || word.lexeme.noun === 'target'))
      return word.named !== 'whole' || at < from;
  }
  return false;
}

/** An entry's description runs to the next entry, its first order, or the end of its sentence. */
function describedTo(words: Token[], { from, name, entry }: Listing, next: Listing | undefined): number {
  const limit = next?.from ?? words.length;
  const nameEnd = Math.max(from, ...name.map((word) => words.indexOf(word))) + 1;
  for (let at = nameEnd; at < limit; at++) {
    const word = words[at] as Token;
    const isPastEntry = !entry || word.start >= entry.end;
    const ownsLine = from < 2 && !next && words.length < 40;
    const endsProse = isPastEntry && ((word.key === '.' && !ownsLine) || (next !== undefined && word.key === ';'));
    if (word.marker || word.turnNumbers || endsProse) return at;
  }
  return limit;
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

export function mountedBy(words: Token[]): boolean | null {
  const kinds = words.flatMap(({ lexeme }) => lexeme.kind ?? []);
  if (kinds.includes('foot')) return false;
  const types = [...kinds, ...words.flatMap(({ lexeme }) => lexeme.assumed ?? [])];
  return types.some((type) => MOUNTED.has(type)) ? true : types.some((type) => FOOT.has(type)) ? false : null;
}

/** The code as written, or as spelt out: "fully mailed cavalry", "skirmish infantry". */
export function codeOf(words: Token[]): TroopCode | null {
  const coded = words.find(({ lexeme }) => lexeme.code)?.lexeme.code;
  if (coded) return currentCode(coded);
  const kinds = words.flatMap(({ lexeme }) => lexeme.kind ?? []);
  const mounted = kinds.some((kind) => MOUNTED.has(kind));
  if (!mounted && !kinds.some((kind) => FOOT.has(kind))) return null;
  const armour = words.find(({ lexeme }) => lexeme.armour && lexeme.armour !== 'some')?.lexeme.armour;
  const isHeavy = kinds.includes('HC') || kinds.includes('HI');
  const grade = words.some(({ key }) => key.includes('skirmish')) ? 'S' : (armour ?? (isHeavy ? 'H' : null));
  const current =
    grade && Object.hasOwn(OLD_ARMOURS, grade) ? OLD_ARMOURS[grade as keyof typeof OLD_ARMOURS].now : grade;
  return current ? currentCode(current + (mounted ? 'C' : 'I')) : null;
}

function missilesIn(description: Token[], name: Token[]): boolean | null {
  const weapons = description.filter(({ lexeme }) => lexeme.weapon ?? lexeme.bearer);
  const isMissile = ({ lexeme }: Token): boolean => MISSILES.has(lexeme.weapon ?? lexeme.bearer ?? '');
  if (weapons.some((word) => isMissile(word) && !isNegated(description, description.indexOf(word)))) return true;
  if (name.some((word) => word.key.length > 2 && isMissile(word))) return true;
  const deniesMissiles = description.some(({ term }, at) => term === 'missiles' && isNegated(description, at));
  return weapons.length > 0 || deniesMissiles || name.some(({ lexeme }) => lexeme.bearer) ? false : null;
}

export function saysCloseOrder(words: Token[]): boolean {
  const isAlone = (at: number): boolean => (words[at - 1]?.mark ?? true) && (words[at + 1]?.mark ?? true);
  return words.some(
    ({ lexeme, key }, at) =>
      (lexeme.kind === 'closeOrder' || ((key === 'close' || key === 'co') && isAlone(at))) && !isNegated(words, at),
  );
}

function armourIn(description: Token[]): Span | null {
  const isGrade = ({ key, isCapitalised }: Token, at: number): boolean =>
    (key === 'h' || key === 'heavy' || (key === 'a' && isCapitalised)) && (description[at + 1]?.mark ?? true);
  const isDenied = (at: number): boolean =>
    isNegated(description, at) || description.slice(at + 1, at + 3).some(({ key }) => key === 'none' || key === 'nil');
  const codes = description.filter(({ lexeme }) => lexeme.code);
  const isArmour = (word: Token, at: number): boolean =>
    (word.lexeme.armour !== undefined && word.lexeme.armour !== 'U' && word.end > word.start) ||
    (codes.length > 0 && isGrade(word, at));
  return description.find((word, at) => isArmour(word, at) && !isDenied(at)) ?? null;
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
