/** Makes units of the roster's entries, and leaves one word in each entry's place. */

import { isMounted } from '../../rulebooks/medieval/troops.ts';
import type { Entry } from '../../syntax/ast.ts';
import { looksLikeLabel, stemsOf } from '../../syntax/names.ts';
import { countOf, impliedToken, isOfEnemy, type Line, spanOfAll, type Token, wordsBefore, written } from './lines.ts';
import { describedTo, type Listing, listingsOf, takeNameFrom } from './listings.ts';
import type { Unit } from './model.ts';
import type { Register } from './register.ts';
import { armourIn, codeOf, missilesIn, mountedBy, saysCloseOrder } from './troops.ts';

type StandIns = Map<Token, { end: number; units: Unit[] }>;

export function musterUnits(text: string, lines: Line[], entries: Entry[], register: Register): void {
  const muster = new Muster(text, entries, register);
  let next = 0;
  for (const [index, line] of lines.entries()) {
    const first = next;
    while ((entries[next]?.start ?? Number.POSITIVE_INFINITY) < line.passage.end) next++;
    const isForm = takeNameFrom(lines[index - 1], line);
    muster.read(line, listingsOf(line, isForm ? [] : entries.slice(first, next), register.generals));
  }
}

class Muster {
  private readonly text: string;
  private readonly entries: Entry[];
  private readonly register: Register;
  private readonly byEntry = new Map<Entry | undefined, Unit>();
  private isEnemyList = false;
  private hasOrdersBegun = false;
  /** Several units have been listed apart from any orders. */
  private hasRoster = false;

  constructor(text: string, entries: Entry[], register: Register) {
    this.text = text;
    this.entries = entries;
    this.register = register;
  }

  read(line: Line, listings: Listing[]): void {
    const { words, passage } = line;
    const continuesList = this.isEnemyList && listings.length > 0 && !passage.afterBlank;
    this.isEnemyList = continuesList || words.slice(0, 4).some(isOfEnemy);
    const standIns: StandIns = new Map();
    for (const [at, listing] of this.isEnemyList ? [] : listings.entries()) {
      const next = listings.slice(at + 1, at + 30).find(({ from }) => from > listing.from);
      const end = describedTo(words, listing, next);
      const unit = this.isMention(listing, words.slice(end, end + 4))
        ? null
        : this.enlist(listing, words.slice(listing.from, end));
      const first = words[listing.from] as Token;
      if (unit) standIns.set(first, { end, units: [...(standIns.get(first)?.units ?? []), unit] });
    }
    if (standIns.size === 0) this.hasOrdersBegun ||= givesOrders(line, this.register);
    else {
      this.hasRoster ||= this.register.units.length > 2 && !passage.row && !words.some(({ marker }) => marker);
      line.words = withStandIns(words, standIns);
    }
  }

  /** Among the orders, a description only says again what the roster said, or shows up a stranger. */
  private isMention({ name }: Listing, after: Token[]): boolean {
    const isOrdered = Boolean(after.find(({ marker, turnNumbers }) => marker ?? turnNumbers)?.marker);
    return (isOrdered && this.hasRoster) || (this.hasOrdersBegun && this.register.knows(name));
  }

  private enlist(listing: Listing, words: Token[]): Unit | null {
    const { name, label, entry } = listing;
    const isNamed =
      label !== null ||
      name.some(({ isCapitalised, unknown, lexeme }) => isCapitalised || unknown || (lexeme.kind ?? lexeme.assumed));
    const model = isNamed ? this.byEntry.get(this.entries[entry?.like ?? -1]) : undefined;
    const unit = unitOf(this.text, listing, words, model);
    if (!unit.code && !model && (this.hasOrdersBegun || !describesTroops(words, listing))) return null;
    if (entry) this.byEntry.set(entry, unit);
    this.register.add(unit);
    return unit;
  }
}

function givesOrders({ words }: Line, register: Register): boolean {
  return words.some(
    ({ marker }, at) =>
      marker && marker !== 'dummy' && wordsBefore(words, at, 3).some((word) => register.isUnitWord(word)),
  );
}

function describesTroops(words: Token[], { name }: Listing): boolean {
  return (
    name.length > 0 &&
    words.some(({ lexeme }) => lexeme.kind ?? lexeme.assumed ?? lexeme.weapon ?? lexeme.profile === 'grade')
  );
}

export function unitOf(text: string, { name, label, entry }: Listing, words: Token[], model?: Unit): Unit {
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

function withStandIns(words: Token[], standIns: StandIns): Token[] {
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
