/** Finds each of the roster's entries among its line's words, with the name that orders will use. */

import type { Entry } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { contains } from '../../syntax/span.ts';
import { isRowOfCodes } from './across.ts';
import { findByName } from './general-names.ts';
import { countOf, hasKey, impliedToken, type Line, markToken, splitAt, type Token, wordsBefore } from './lines.ts';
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
  const name = isEntry ? nameBeforeProfile(words, generals) : [];
  return name[0] ? [{ name, label: passage.marker?.key ?? null, from: words.indexOf(name[0]), entry: null }] : [];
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

/** The words before word `at`, back to the nearest mark, article or verb. */
function nameEndingAt(words: Token[], at: number): Token[] {
  const before = wordsBefore(words, at, 5);
  const isOutside = ({ mark, term, lexeme }: Token): boolean =>
    mark || Boolean(term ?? lexeme.determiner ?? lexeme.auxiliary ?? lexeme.link ?? lexeme.pronoun ?? lexeme.code);
  return trimmed(before.slice(before.findLastIndex(isOutside) + 1));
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

/** The name before ", who are" in "the Bretons, who are HC with javelins". */
function antecedent(words: Token[], first: number): Token[] {
  if (words[first - 1]?.lexeme.auxiliary !== 'be' || words[first - 2]?.lexeme.opener !== 'relative') return [];
  const before = words.slice(Math.max(0, first - 7), words[first - 3]?.mark ? first - 3 : first - 2);
  return before.slice(before.findLastIndex(({ mark, lexeme }) => mark || (lexeme.determiner ?? lexeme.auxiliary)) + 1);
}

/** "Saladin's troops", "Left wing" and "Cavalry" head a list when a colon and another name follow them. */
function isHeading(name: Token[], extent: Token[], isOneOfSeveral: boolean): boolean {
  const { noun, kind } = name.at(-1)?.lexeme ?? {};
  const isCollective =
    ['unit', 'group', 'side', 'army', 'roster'].includes(noun ?? '') ||
    ['cavalry', 'foot', 'infantry', 'mounted'].includes(kind ?? '');
  const [colon, next] = extent.slice(extent.indexOf(name.at(-1) as Token) + 1);
  const isLeadIn =
    isOneOfSeveral && extent.some(({ key }, at) => key === '(' && at > extent.indexOf(colon as Token) + 1);
  return (
    (isCollective || isLeadIn || name[0]?.lexeme.preposition !== undefined) &&
    [':', '-', '='].includes(colon?.key ?? '') &&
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
  if (countOf(word) !== null && hasKey(words.slice(at + 1, at + 2), '.', ':', ')')) return false;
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
    ({ lexeme, turnNumbers, key }) =>
      (lexeme.noun === 'general' && !(lexeme.plural && key !== 'generals')) ||
      lexeme.rating ||
      turnNumbers ||
      key === 'under',
  );
  const general = findByName(
    generals,
    name.filter(({ lexeme }) => lexeme.noun !== 'general' && !lexeme.preposition && !lexeme.rating),
  );
  return (
    isTitle ||
    (general !== null &&
      name.flatMap(stemsOf).filter((stem) => general.stems.includes(stem)).length * 2 >
        name.filter(({ lexeme }) => !lexeme.rating).length)
  );
}

/** The first piece before an entry's profile that is no general's name, rating or label. */
function nameBeforeProfile(words: Token[], generals: General[]): Token[] {
  const code = words.findIndex(({ lexeme }) => lexeme.code);
  const upToProfile = words.slice(0, code < 0 ? Math.max(0, words.findIndex(opensProfile)) : code);
  // What stands before a general's rating is his.
  const head = upToProfile.slice(upToProfile.findLastIndex(({ lexeme }) => lexeme.rating) + 1);
  const isName = (piece: Token[]): boolean =>
    piece.some(({ start, end, key }) => end > start && key.length > 2) &&
    !isGeneralName(piece, generals) &&
    !piece.some(
      ({ lexeme, term }) => lexeme.rating ?? (term === 'roll' || lexeme.noun === 'orders' || lexeme.noun === 'general'),
    ) &&
    !piece.every(({ lexeme }) => lexeme.profile ?? lexeme.preposition ?? lexeme.noun === 'group');
  const names = splitAt(head, (word) => word.mark || countOf(word) !== null)
    .map(trimmed)
    .filter(isName);
  // "Card 4" and "Item 2" only number the entry.
  const isNumbering = (name: Token[]): boolean =>
    name.length === 1 && countOf(head[head.indexOf(name[0] as Token) + 1]) !== null;
  return names.find((name) => !isNumbering(name)) ?? names[0] ?? [];
}

/** "He leads the Halqa" names only the Halqa. */
function trimmed(name: Token[]): Token[] {
  const article = name.findLastIndex(
    ({ key }, at) => key === 'the' && at > 0 && name[at - 1]?.key !== 'of' && !name[at - 1]?.isCapitalised,
  );
  const verb = name.findLastIndex(({ key }) => ['leads', 'commands', 'has'].includes(key));
  return name.slice(Math.max(article, verb, name[0]?.key === 'with' ? 0 : -1) + 1);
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
