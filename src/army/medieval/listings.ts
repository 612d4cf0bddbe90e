/** Finds each of the roster's entries among its line's words, with the name that orders will use. */

import type { Entry } from '../../syntax/ast.ts';
import { contains } from '../../syntax/span.ts';
import { isRowOfCodes } from './across.ts';
import {
  antecedent,
  isGeneralName,
  isHeading,
  isProse,
  nameBeforeProfile,
  nameEndingAt,
  trimmed,
} from './entry-names.ts';
import { hasKey, impliedToken, type Line, markToken, splitAt, type Token, wordsBefore } from './lines.ts';
import type { General } from './model.ts';
import { codeOf } from './troops.ts';

/** An entry's place among its line's words. */
export interface Listing {
  name: Token[];
  label: string | null;
  from: number;
  entry: Entry | null;
}

/** How many words may stand between a name and the description that was taken for one. */
const LONGEST_LEAD = 8;

/** In a form, "General: Philip" may part a unit's name from its description. Moves the name down to join it. */
export function takeNameFrom(above: Line | undefined, line: Line): boolean {
  const [field, colon] = line.words;
  const isFormLine =
    field?.lexeme.noun === 'general' &&
    colon?.key === ':' &&
    codeOf(line.words) !== null &&
    !line.words.some(({ lexeme }) => lexeme.rating);
  if (
    !above ||
    !isFormLine ||
    line.passage.afterBlank ||
    above.words.length > 5 ||
    above.words.some(({ mark, entry }) => mark || entry)
  )
    return false;
  line.words = [...above.words, markToken('|', field.start), ...line.words];
  above.words = [];
  return true;
}

export function listingsOf({ words, passage }: Line, entries: Entry[], generals: General[]): Listing[] {
  const listings = entries.flatMap((entry) => listingOf(words, entry, generals, entries.length > 1) ?? []);
  const [only] = listings;
  if (only && listings.length === 1 && only.label === null) Object.assign(only, afterShortCode(words, generals));
  if (only) return withBracketed(listings, words, generals);
  if (words.some(({ marker }) => marker && !passage.row)) return [];
  const bracketed = withBracketed([], words, generals);
  if (bracketed.length > 0 || words.some(({ lexeme }) => lexeme.rating)) return bracketed;
  // The roster pass knows troops by their codes. Here a code may also be spelt out.
  const isEntry = (codeOf(words) !== null || isProfile(words)) && words.length < 40 && !isProse(words);
  if (isEntry && words[0]?.lexeme.code) return nameAfterCode(words);
  const name = isEntry ? nameBeforeProfile(words, generals) : [];
  return name[0] ? [{ name, label: passage.marker?.key ?? null, from: words.indexOf(name[0]), entry: null }] : [];
}

/** "FMC Royal Knights (lance)" */
function nameAfterCode(words: Token[]): Listing[] {
  const [name = []] = splitAt(words.slice(1), ({ mark, lexeme }) => mark || lexeme.profile !== undefined);
  const isName = name[0]?.isCapitalised && !name[0].lexeme.code && !name.some(({ lexeme }) => lexeme.auxiliary);
  return isName ? [{ name, label: null, from: 0, entry: null }] : [];
}

/** In "GEN  Genoese  LAI" the first column is a label, whatever word it looks like. */
function afterShortCode(words: Token[], generals: General[]): Partial<Listing> {
  const [code, gap] = words;
  const isShort =
    code?.isCapitalised && code.key.length < 4 && !code.turnNumbers && !code.lexeme.code && code.term === null;
  if (!isShort || (gap?.key !== '-' && gap?.key !== '|') || generals.some(({ shortForm }) => shortForm === code.key))
    return {};
  const name = generals.some(({ stems }) => stems.includes(code.key))
    ? []
    : nameBeforeProfile(words.slice(2), generals);
  return name[0] === words[2] ? { name, label: code.key, from: 0 } : {};
}

/** Armour or a grade, together with a weapon, describes troops even with no code. */
function isProfile(words: Token[]): boolean {
  return (
    words.some(({ lexeme }) => lexeme.armour ?? lexeme.profile === 'grade') && words.some(({ lexeme }) => lexeme.weapon)
  );
}

/** Adds those of "the Pikes (LAI, pike) and the Kurds (mail, lance)" that the roster pass ran into their neighbours. */
function withBracketed(listings: Listing[], words: Token[], generals: General[]): Listing[] {
  const named = new Set(listings.flatMap(({ name }) => name));
  const all = [...listings];
  for (const [at, { key }] of words.entries()) {
    if (key !== '(') continue;
    const [inside = []] = splitAt(words.slice(at + 1, at + 20), (word) => word.key === ')');
    const name = nameEndingAt(words, at);
    const [first] = name;
    const isDescribed = isProfile(inside) || (inside[0]?.lexeme.code !== undefined && inside.length > 1);
    if (!first || !isDescribed || name.some((word) => named.has(word)) || isGeneralName(name, generals)) continue;
    if (!isTarget(words, at - name.length)) all.push({ name, label: null, from: at - name.length, entry: null });
  }
  return all.sort((a, b) => a.from - b.from);
}

function listingOf(words: Token[], entry: Entry, generals: General[], isOneOfSeveral: boolean): Listing | null {
  const first = words.findIndex((word) => word.end > entry.start);
  if (first < 0 || isRowOfCodes(entry)) return null;
  const extent = words.slice(first, first + 60).filter((word) => contains(entry, word));
  const given = extent.filter((word) =>
    entry.nameWords.some(({ start, end }) => start === word.start && end === word.end),
  );
  // A remark in an entry's description is no entry, and nor is an order.
  const isRemark = !codeOf(extent) && entry.like === null && words.slice(0, first).some(({ lexeme }) => lexeme.code);
  const isNameless =
    entry.nameWords.length === 0 && entry.label === null && hasKey(words.slice(Math.max(0, first - 1), first + 1), '(');
  if (isRemark || isNameless || given.at(-1)?.marker) return null;

  if (isMisnamed(given, entry)) return renamed(words, first, extent, entry, generals);

  const isGeneral = isGeneralName(given, generals);
  const isLedIn = isGeneral || isHeading(given, extent, isOneOfSeveral);
  const other = isLedIn
    ? nameBeforeProfile(
        extent.filter((word) => isGeneral || !given.includes(word)),
        generals,
      )
    : antecedent(words, first);
  const name = isGeneral || other.length > 0 ? other : trimmed(given);
  // What tells apart the units of "Fyrd 1-3" is not in the text.
  const suffix = entry.nameWords.filter(({ start, end }) => start === end).map((word) => impliedToken(word.key, word));
  const from = name[0] && name[0] !== given[0] && suffix.length === 0 ? words.indexOf(name[0]) : first;
  if ((isGeneral && name.length === 0) || isTarget(words, from)) return null;
  return { name: [...name, ...suffix], label: entry.label, from, entry };
}

/** The roster pass took a description or a chat's sender for the name. */
function isMisnamed(given: Token[], { nameWords }: Entry): boolean {
  const isGone = given.length === 0 && nameWords.some(({ start, end }) => end > start);
  return isGone || given[0]?.lexeme.armour !== undefined;
}

/** Looks for a name before the description. Failing one, "Armoured Knights" is a name after all. */
function renamed(words: Token[], first: number, extent: Token[], entry: Entry, generals: General[]): Listing | null {
  const before = wordsBefore(words, first, LONGEST_LEAD);
  const opening = [...before, ...extent.slice(0, 1)].findLastIndex(({ opensLine }) => opensLine);
  const lead = opening < 0 && first > LONGEST_LEAD ? [] : before.slice(Math.max(0, opening));
  const earlier = lead.some(({ lexeme }) => lexeme.code) ? [] : nameBeforeProfile([...lead, ...extent], generals);
  const name =
    earlier.length > 0 ? earlier : extent.filter(({ start }) => entry.nameWords.some((word) => word.start === start));
  const from = words.indexOf(name[0] as Token);
  return from < 0 || isTarget(words, from) ? null : { name, label: entry.label, from, entry };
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
export function describedTo(words: Token[], { from, name, entry }: Listing, next: Listing | undefined): number {
  const limit = next?.from ?? words.length;
  const nameEnd = Math.max(from, ...name.map((word) => words.indexOf(word))) + 1;
  for (let at = nameEnd; at < limit; at++) {
    const word = words[at] as Token;
    const isPastEntry = !entry || word.start >= entry.end;
    const ownsLine = from < 5 && !next && words.length < 40;
    const endsProse = isPastEntry && ((word.key === '.' && !ownsLine) || (next !== undefined && word.key === ';'));
    if (word.marker || word.turnNumbers || endsProse) return at;
  }
  return limit;
}
