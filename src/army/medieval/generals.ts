/** Finds the generals, with what the sheet says of each: his rank, roll, rating and orders. */

import { type Budgets, ordersFor, RATINGS, ratingFromRoll } from '../../rulebooks/medieval/generals.ts';
import { stemsOf } from '../../syntax/names.ts';
import { totalsOf } from './dice.ts';
import { beforeTroops, ordersIn, partsOf, rollIn, withoutIdleRatings } from './general-facts.ts';
import { withListsZipped } from './general-lists.ts';
import {
  FIELD_WORDS,
  findByName,
  isApposed,
  isConfirmed,
  isKindOfTroops,
  postsIn,
  properNameIn,
  shortFormOf,
  titleIn,
} from './general-names.ts';
import {
  countOf,
  hasKey,
  hasTerm,
  isOfEnemy,
  type Line,
  sentencesOf,
  spanOfAll,
  type Token,
  wordsBefore,
  written,
} from './lines.ts';
import type { General } from './model.ts';

/** How many lines may part a general's name from the facts about him. */
const REACH = 4;

/** `sources` are the separate army list, which may be empty, and then the sheet. */
export function findGenerals(sources: { text: string; lines: Line[] }[], budgets: Budgets = {}): General[] {
  const finder = new GeneralFinder();
  for (const { text, lines } of sources) {
    for (const general of finder.generals) general.isBorrowed = true;
    finder.text = text;
    for (const line of withListsZipped(lines)) finder.read(line);
  }
  const { generals } = finder;
  if (generals[0] && generals.length === 1)
    generals[0].isCiC ||= !finder.subordinates.has(generals[0]) && !generals[0].totals;
  const leader = generals.find(({ isCiC }) => isCiC) ?? generals[0];
  for (const general of generals) settle(general, finder.rolls.get(general), budgets, general === leader);
  return generals;
}

class GeneralFinder {
  readonly generals: General[] = [];
  readonly rolls = new Map<General, Token[]>();
  readonly subordinates = new Set<General>();
  /** The last general spoken of, or a name that stood alone and may prove to be one. */
  private latest: { who: General | Token[]; line: number } | null = null;
  /** The post that heads the line in hand: "The Vaward". */
  private postsAbove: string[] = [];
  private lineNumber = 0;
  private isInTurns = false;
  text = '';

  read({ words }: Line): void {
    this.lineNumber++;
    const hasMarker = words.some(({ marker }) => marker);
    this.isInTurns ||= hasMarker && this.generals.length > 0;
    if (this.isInTurns && hasMarker && !words.some(({ lexeme, term }) => lexeme.rating ?? term === 'roll')) return;
    const known = this.generals.length;
    for (const sentence of sentencesOf(words))
      for (const part of partsOf(beforeTroops(withoutIdleRatings(sentence)))) this.readPart(part, words);
    const isHeading = words.length < 5 && this.generals.length === known;
    this.postsAbove = isHeading ? postsIn(words).filter(({ length }) => length > 2) : [];
  }

  private readPart(part: Token[], line: Token[]): void {
    // A rating that a grid's heading repeats over each cell has been read in the heading.
    if (part.some(({ lexeme, start, end }) => lexeme.rating && start === end)) return;
    const isRated = part.some(({ lexeme }) => lexeme.rating);
    if (part.some(isOfEnemy) || (hasTerm(part, 'weather') && !isRated)) {
      this.latest = null;
      return;
    }
    const name = this.subjectOf(part, line);
    const known = name && this.known(name, part);
    const isTitled = part.some(({ lexeme }) => lexeme.noun === 'general' && !lexeme.plural);
    const isRolled = hasTerm(part, 'roll') && part.some((word) => countOf(word) !== null);
    const isCounted = !this.isInTurns && !line.some(({ turnNumbers }) => turnNumbers) && ordersIn(part) !== null;
    const givesOrders = (): boolean => line.some(({ marker }) => marker && marker !== 'dummy');
    if (!isRated && (!(isRolled || isTitled || isCounted) || givesOrders())) {
      this.remember(known ?? name, part);
      return;
    }
    const isNewcomer = isRated || (!this.isInTurns && name !== null && introduces(part, name, isRolled || isCounted));
    const general = name
      ? (known ?? (isNewcomer ? this.add(name) : null))
      : (this.carriedOn(part, isRated) ?? this.byTitle(part, isRated));
    if (!general) return;
    this.latest = { who: general, line: this.lineNumber };
    const short = name && !this.isInTurns ? shortFormOf(name, part) : null;
    if (short) general.shortForm ??= short;
    this.note(general, part, isCounted || isRated);
  }

  /** Words that give no facts may still name the general whose facts come next. */
  private remember(who: General | Token[] | null, part: Token[]): void {
    const isShort = part.length < 10;
    const isNoise = Array.isArray(who) && (who.some(isKindOfTroops) || (!isConfirmed(who) && this.awaitsRating()));
    if (who && (isShort || !Array.isArray(who)) && !isNoise) this.latest = { who, line: this.lineNumber };
    if (who && !Array.isArray(who) && isShort && !this.isInTurns) who.posts.push(...postsIn(part));
  }

  /** A second rating under a name that only partly fits is another general's: Grand Master, Grand Marshal. */
  private known(name: Token[], part: Token[]): General | null {
    const general = findByName(this.generals, name);
    const isRatedAgain = general?.statedRating && !this.isInTurns && part.some(({ lexeme }) => lexeme.rating);
    return isRatedAgain && !name.flatMap(stemsOf).every((stem) => general.stems.includes(stem)) ? null : general;
  }

  /** In "That makes him Stalwart: Nobles, Kerns" the names after the facts are his units. */
  private subjectOf(part: Token[], line: Token[]): Token[] | null {
    const name = properNameIn(part, line);
    const fact = part.findIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
    const isAfterFacts = name !== null && fact >= 0 && fact < part.indexOf(name[0] as Token);
    const isAwaited =
      this.latest !== null &&
      this.lineNumber - this.latest.line < 2 &&
      (Array.isArray(this.latest.who) || !this.latest.who.statedRating);
    const isNoise = name !== null && !isConfirmed(name) && !isApposed(part, name) && this.awaitsRating();
    return (isAfterFacts && isAwaited) || isNoise ? null : name;
  }

  /** This line has named someone who is surely a general, and his rating is still to come. */
  private awaitsRating(): boolean {
    if (!this.latest || this.latest.line !== this.lineNumber) return false;
    const { who } = this.latest;
    return Array.isArray(who) ? isConfirmed(who) : !who.statedRating;
  }

  /** Facts with no name belong to the general just spoken of. */
  private carriedOn(part: Token[], isRated: boolean): General | null {
    const { latest, lineNumber } = this;
    if (!latest || lineNumber - latest.line > REACH) return null;
    const isField = FIELD_WORDS.has(part[0]?.key ?? '') || hasKey(part.slice(2, 3), 'true', 'yes', 'false', 'no');
    const hasOwnTitle = !isField && titleIn(part).length > 0 && latest.line !== lineNumber;
    const isFact = isRated || hasTerm(part, 'roll', 'cic') || part.length < 5;
    if (hasOwnTitle || !isFact) return null;
    if (Array.isArray(latest.who)) {
      const isDoubtful = this.isInTurns || (!isConfirmed(latest.who) && lineNumber - latest.line > 1);
      return isDoubtful && !isRated ? null : this.add(latest.who);
    }
    return isRated && latest.who.statedRating ? null : latest.who;
  }

  /** A general may be known only by his title, or be the writer himself. */
  private byTitle(part: Token[], isRated: boolean): General | null {
    const cic = hasTerm(part, 'cic') ? this.generals.find(({ isCiC }) => isCiC) : undefined;
    if (cic) return cic;
    const isWriter =
      this.generals.length === 0 && part.some(({ lexeme }) => lexeme.pronoun === 'i' || lexeme.pronoun === 'we');
    if (isRated && isWriter) return this.add(part.filter(({ lexeme }) => lexeme.rating).slice(0, 1), 'The general');
    const title = titleIn(part);
    const isRolled = hasTerm(part, 'roll') && part.some((word) => countOf(word));
    return title.length > 0 && (isRated || isRolled) ? this.add(title) : null;
  }

  private add(name: Token[], title?: string): General {
    const span = spanOfAll(name);
    const stems = title ? [] : name.flatMap(stemsOf);
    const general: General = {
      name: title ?? written(this.text, span).replace(/['’]s$/i, ''),
      span,
      stems,
      posts: [...this.postsAbove],
      shortForm: null,
      isCiC: false,
      isBorrowed: false,
      totals: null,
      statedRating: null,
      statedOrders: null,
      rating: null,
      budget: null,
    };
    this.generals.push(general);
    return general;
  }

  private note(general: General, part: Token[], mayCountOrders: boolean): void {
    const cic = part.findIndex(({ term, possessive }) => term === 'cic' && !possessive);
    const isDenied = wordsBefore(part, cic, 3).some(({ key, lexeme }) => lexeme.auxiliary === 'not' || key === 'under');
    const isUnticked = part[cic + 1]?.key === ':' && hasKey(part.slice(cic + 2), 'false', 'no', 'n');
    if (cic >= 0 && !isDenied && !isUnticked && !this.generals.some(({ isCiC }) => isCiC)) general.isCiC = true;
    if (part.some(({ key }) => key.startsWith('sub') || key.startsWith('ally') || key.startsWith('allied')))
      this.subordinates.add(general);
    general.posts.push(...postsIn(part));
    const rated = part.find(({ lexeme }) => lexeme.rating);
    if (rated?.lexeme.rating) general.statedRating ??= { value: rated.lexeme.rating, span: rated };
    const orders = mayCountOrders ? ordersIn(part) : null;
    if (orders) general.statedOrders ??= { value: countOf(orders) ?? 0, span: orders };
    const roll = rollIn(part, orders);
    if (totalsOf(roll, false).length > 0 && !this.rolls.has(general)) this.rolls.set(general, roll);
  }
}

/** Without a rating, a name is a new general's if it has figures or a title beside it. */
function introduces(part: Token[], name: Token[], hasFigures: boolean): boolean {
  if (isApposed(part, name)) return true;
  if (isConfirmed(name)) return hasFigures || (part.length < 12 && hasTerm(part, 'cic'));
  return hasFigures && name.some(({ isCapitalised }) => isCapitalised);
}

function settle(general: General, roll: Token[] | undefined, budgets: Budgets, mayLead: boolean): void {
  const totals = roll ? totalsOf(roll, general.isCiC) : [];
  // Where the sheet names no CiC, its first general may be he, and have counted the bonus.
  if (roll && mayLead && !general.isCiC) totals.push(...totalsOf(roll, true));
  if (roll && totals.length > 0) general.totals = { value: totals, span: spanOfAll(roll) };
  const [stated, count] = [general.statedRating?.value, general.statedOrders?.value];
  const rolled = totals.map((total) => ratingFromRoll(total));
  const counted = RATINGS.find((rating) => ordersFor(rating, budgets) === count);
  general.rating = rolled.find((rating) => rating === (stated ?? counted)) ?? rolled[0] ?? stated ?? counted ?? null;
  general.budget = general.rating ? ordersFor(general.rating, budgets) : (count ?? null);
}
