/** Finds the generals, with what the sheet says of each: his rank, roll, rating and orders. */
import { type Budgets, ordersFor, RATINGS, ratingFromRoll } from '../../rulebooks/medieval/generals.ts';
import { resembles, stemsOf } from '../../syntax/names.ts';
import { totalsOf } from './dice.ts';
import { countOf, hasTerm, type Line, sentencesOf, spanOfAll, splitAt, type Token, written } from './lines.ts';
import type { General } from './model.ts';

const NAME_JOINTS = new Set([
  'of',
  'the',
  'de',
  'du',
  'von',
  'van',
  'la',
  'le',
  'di',
  'da',
  'al',
  'el',
  'ibn',
  'bin',
  'mac',
  'ap',
]);
const NOT_NAMES = new Set(['general', 'orders', 'group', 'side', 'unit', 'roster', 'notes', 'time', 'army', 'enemy']);
const FIELD_WORDS = new Set([
  'rating',
  'rated',
  'bonus',
  'total',
  'name',
  'rank',
  'budget',
  'leadership',
  'effectiveness',
  'quality',
  'result',
  'commands',
  'medieval',
  'warfare',
  'mw',
  'max',
  'mod',
  'modifier',
  'role',
]);
/** How many lines may part a general's name from the facts about him. */
const REACH = 4;

/** `sources` are the separate army list, which may be empty, and then the sheet. */
export function findGenerals(sources: { text: string; lines: Line[] }[], budgets: Budgets = {}): General[] {
  const finder = new GeneralFinder();
  for (const { text, lines } of sources) {
    for (const general of finder.generals) general.isBorrowed = true;
    finder.text = text;
    for (const line of lines) finder.read(line);
  }
  const { generals } = finder;
  if (generals[0] && generals.length === 1)
    generals[0].isCiC ||= !finder.subordinates.has(generals[0]) && !generals[0].totals;
  for (const general of generals) settle(general, finder.rolls.get(general), budgets, generals.length === 1);
  return generals;
}

class GeneralFinder {
  readonly generals: General[] = [];
  readonly rolls = new Map<General, Token[]>();
  readonly subordinates = new Set<General>();
  /** The last general spoken of, or a name that stood alone and may prove to be one. */
  private latest: { who: General | Token[]; line: number } | null = null;
  private lineNumber = 0;
  private isInTurns = false;
  text = '';

  read({ words }: Line): void {
    this.lineNumber++;
    this.isInTurns ||= words.some(({ marker }) => marker) && this.generals.length > 0;
    for (const sentence of sentencesOf(words))
      for (const part of partsOf(beforeTroops(sentence))) this.readPart(part, words);
  }

  private readPart(part: Token[], line: Token[]): void {
    const isEnemy = part.some(({ lexeme, key }) => lexeme.noun === 'enemy' || key === 'your');
    if (isEnemy || (hasTerm(part, 'weather') && !part.some(({ lexeme }) => lexeme.rating))) {
      this.latest = null;
      return;
    }
    const name = this.subjectOf(part, line);
    const known = name && this.known(name, part);
    const isTitled = part.some(({ lexeme }) => lexeme.noun === 'general' && !lexeme.plural);
    const isRated = part.some(({ lexeme }) => lexeme.rating);
    const isRolled = hasTerm(part, 'roll') && part.some((word) => countOf(word) !== null);
    const isCounted = !this.isInTurns && !line.some(({ turnNumbers }) => turnNumbers) && ordersIn(part) !== null;
    const isTelling =
      isRated || ((isRolled || isTitled || isCounted) && !line.some(({ marker }) => marker && marker !== 'dummy'));
    if (!isTelling) {
      if (name && part.length < 10) this.latest = { who: known ?? name, line: this.lineNumber };
      else if (known) this.latest = { who: known, line: this.lineNumber };
      return;
    }
    const isNewcomer = isRated || (!this.isInTurns && (!isTitled || isRolled || isCounted || isApposed(part, name)));
    const general = known ?? (name ? (isNewcomer ? this.add(name) : null) : this.unnamed(part, isRated));
    if (!general) return;
    this.latest = { who: general, line: this.lineNumber };
    this.note(general, part, isCounted || isRated);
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
    return isAfterFacts && isAwaited ? null : name;
  }

  /** Facts with no name belong to the general just spoken of, or to one who is known only by his title. */
  private unnamed(part: Token[], isRated: boolean): General | null {
    const recent = this.latest && this.lineNumber - this.latest.line <= REACH ? this.latest.who : null;
    const title = titleIn(part);
    const isFresh = (who: General | Token[]): boolean => Array.isArray(who) || !(isRated && who.statedRating);
    const isCarriedOn =
      recent !== null &&
      isFresh(recent) &&
      (title.length === 0 || this.latest?.line === this.lineNumber) &&
      (isRated || hasTerm(part, 'roll', 'cic') || part.length < 5);
    if (isCarriedOn) return Array.isArray(recent) ? (this.isInTurns && !isRated ? null : this.add(recent)) : recent;
    const cic = hasTerm(part, 'cic') ? this.generals.find(({ isCiC }) => isCiC) : undefined;
    const isWriter =
      isRated &&
      this.generals.length === 0 &&
      part.some(({ lexeme }) => lexeme.pronoun === 'i' || lexeme.pronoun === 'we');
    if (isWriter) return this.add(part.filter(({ lexeme }) => lexeme.rating).slice(0, 1), 'The general');
    return (
      cic ??
      (title.length > 0 &&
      (isRated || hasTerm(part, 'roll')) &&
      part.some((word) => word.lexeme.rating ?? countOf(word))
        ? this.add(title)
        : null)
    );
  }

  private add(name: Token[], title?: string): General {
    const span = spanOfAll(name);
    const stems = title ? [] : name.flatMap(stemsOf);
    const general: General = {
      name: title ?? written(this.text, span),
      span,
      stems,
      posts: [],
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
    const isDenied = part
      .slice(Math.max(0, cic - 3), cic)
      .some(({ key, lexeme }) => lexeme.auxiliary === 'not' || key === 'under');
    if (cic >= 0 && !isDenied && !this.generals.some(({ isCiC }) => isCiC)) general.isCiC = true;
    if (part.some(({ key }) => key.startsWith('sub') || key.startsWith('all'))) this.subordinates.add(general);
    general.posts.push(...postsIn(part));
    const rated = part.find(({ lexeme }, at) => lexeme.rating && part[at - 1]?.key !== 'not');
    if (rated?.lexeme.rating) general.statedRating ??= { value: rated.lexeme.rating, span: rated };
    const orders = mayCountOrders ? ordersIn(part) : null;
    if (orders) general.statedOrders ??= { value: countOf(orders) ?? 0, span: orders };
    const roll = rollIn(part, orders);
    if (roll.some((word) => countOf(word) !== null) && !this.rolls.has(general)) this.rolls.set(general, roll);
  }
}

function settle(general: General, roll: Token[] | undefined, budgets: Budgets, isAlone: boolean): void {
  const totals = roll ? totalsOf(roll, general.isCiC) : [];
  // A lone general leads the army whether or not he says so, and may have counted the bonus.
  if (roll && isAlone && !general.isCiC) totals.push(...totalsOf(roll, true));
  if (roll && totals.length > 0) general.totals = { value: totals, span: spanOfAll(roll) };
  const [stated, count] = [general.statedRating?.value, general.statedOrders?.value];
  const rolled = totals.map((total) => ratingFromRoll(total));
  const counted = RATINGS.find((rating) => ordersFor(rating, budgets) === count);
  general.rating = rolled.find((rating) => rating === (stated ?? counted)) ?? rolled[0] ?? stated ?? counted ?? null;
  general.budget = general.rating ? ordersFor(general.rating, budgets) : (count ?? null);
}

/** A general's line may go on to list his units. A line that describes troops before it rates anyone is a unit's. */
function beforeTroops(sentence: Token[]): Token[] {
  const lastFact = sentence.findLastIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
  const code = sentence.findIndex(({ lexeme }, at) => lexeme.code && at > lastFact);
  if (code < 0) return sentence;
  if (lastFact < 0)
    return sentence.slice(
      0,
      Math.max(
        0,
        sentence.findIndex(
          ({ key, term }, at) => at < code && key === ':' && term === null && hasTerm(sentence.slice(0, at), 'cic'),
        ),
      ),
    );
  const end = sentence.findIndex(
    ({ key }, at) =>
      at > lastFact &&
      [':', ';'].includes(key) &&
      countOf(sentence[at + 1]) === null &&
      !sentence[at + 1]?.lexeme.rating,
  );
  return sentence.slice(0, end < 0 ? code : Math.min(end, code));
}

/** One part for each general of a sentence: a new one starts at the last name before a second rating or roll. */
function partsOf(sentence: Token[]): Token[][] {
  const cuts = new Set<number>();
  let lastRating = -1;
  for (const [at, word] of sentence.entries()) {
    if (!word.lexeme.rating) continue;
    if (lastRating >= 0) cuts.add(cutBetween(sentence, lastRating, at));
    lastRating = at;
  }
  const isNewName = (at: number): boolean =>
    sentence[at]?.key === ';' && nameIn(sentence.slice(at + 1, at + 3), sentence) !== null;
  return splitAt(sentence, (_, at) => cuts.has(at) || isNewName(at));
}

function cutBetween(sentence: Token[], from: number, to: number): number {
  const name = sentence.findIndex(
    (word, at) =>
      at > from &&
      at < to &&
      (isNameWord(word, true) || word.lexeme.noun === 'general') &&
      !sentence[at - 1]?.lexeme.rating,
  );
  return sentence.findLastIndex(
    ({ lexeme }, at) => at > from && at < name && lexeme.link !== undefined && lexeme.link !== 'colon',
  );
}

/** A title makes a general only of the name right beside it: "CiC: Edward", "Edward is my CiC". */
function isApposed(part: Token[], name: Token[] | null): boolean {
  const title = part.findIndex(({ lexeme }) => lexeme.noun === 'general');
  const [first, last] = [part.indexOf(name?.[0] as Token), part.indexOf(name?.at(-1) as Token)];
  const between = title < first ? part.slice(title + 1, first) : part.slice(last + 1, title);
  return (
    between.length < 6 &&
    between.every(
      ({ mark, lexeme, key }) =>
        mark ||
        key === 'as' ||
        lexeme.auxiliary === 'be' ||
        (lexeme.determiner ?? lexeme.number ?? NOT_NAMES.has(lexeme.noun ?? '')),
    )
  );
}

export function isNameWord(word: Token, needsCapital: boolean): boolean {
  const { noun, rating, code, number, weather, profile } = word.lexeme;
  if (word.mark || word.turnNumbers || word.marker || word.start === word.end || FIELD_WORDS.has(word.key))
    return false;
  if (word.term ?? rating ?? code ?? number ?? weather ?? profile) return false;
  if (!needsCapital) return word.unknown || noun === 'person';
  return word.isCapitalised && !NOT_NAMES.has(noun ?? '') && word.tag !== 'Adverb' && !isFunctionWord(word);
}

function isFunctionWord({ lexeme }: Token): boolean {
  return Boolean(
    lexeme.determiner ??
      lexeme.pronoun ??
      lexeme.preposition ??
      lexeme.auxiliary ??
      lexeme.opener ??
      lexeme.link ??
      lexeme.adverb,
  );
}

/** The first run of words that reads as a person's name. On a line typed without capitals, any unknown word may. */
function nameIn(part: Token[], line: Token[]): Token[] | null {
  const needsCapital = line.some(
    ({ isCapitalised, unknown, lexeme, term }) =>
      isCapitalised && (unknown || lexeme.noun === 'person' || (lexeme.rating && !term)),
  );
  const isPart = (word: Token | undefined): boolean =>
    word !== undefined && isNameWord(word, needsCapital || !word.unknown);
  const opens = (word: Token, at: number): boolean =>
    (isPart(word) || (isNameWord(word, false) && word.lexeme.noun === 'person')) &&
    (word.unknown
      ? word.key.length > 1 && !isLabelLike(word)
      : word.lexeme.noun === 'person' || isPart(part[at + 1]) || !(word.lexeme.verb ?? word.lexeme.noun === 'thing'));
  const first = part.findIndex(opens);
  if (first < 0) return null;
  let end = first + 1;
  for (let at = end; at < part.length && !part[at - 1]?.possessive; at++) {
    const word = part[at] as Token;
    if (isPart(word) || (word.isCapitalised && /^[ivx]+$/.test(word.key))) end = at + 1;
    else if (!NAME_JOINTS.has(word.key)) break;
  }
  return part.slice(first, end);
}

/** In "Captain: the Bruce, Mighty" the name is the one after the title. */
function properNameIn(part: Token[], line: Token[]): Token[] | null {
  const first = nameIn(part, line);
  const last = first?.at(-1);
  if (!last || last.lexeme.noun !== 'person') return first;
  const fact = part.findIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
  const after = part.slice(part.indexOf(last) + 1, Math.max(0, fact));
  return (after.some(({ key }) => key === ':' || key === '-') && nameIn(after, line)) || first;
}

function isLabelLike({ key }: Token): boolean {
  return /^[a-z]{1,2}\d$/.test(key);
}

/** "Sub-general 2", "Left wing" */
function titleIn(part: Token[]): Token[] {
  const isTitle = ({ lexeme }: Token): boolean =>
    ['general', 'group', 'side'].includes(lexeme.noun ?? '') && !lexeme.plural;
  const first = part.findIndex((word) => isTitle(word) || word.lexeme.ordinal || isLabelLike(word));
  if (first < 0 || first > 2) return [];
  const end = part.findIndex(
    (word, at) =>
      at > first && !isTitle(word) && !(isTitle(part[at - 1] as Token) && word.key.length === 1 && !word.mark),
  );
  return part.slice(first, end < 0 ? undefined : end);
}

/** The words for a part of the army: "left", "vanguard", and the G2 of "G2 Sir John". */
export function postsIn(words: Token[]): string[] {
  const isPost = ({ lexeme, key }: Token): boolean =>
    (lexeme.noun === 'side' && key.length > 1) ||
    ['van', 'vanguard', 'rearguard', 'reserve', 'main', 'vaward', 'mainward', 'rearward'].includes(key);
  return words
    .filter((word) => isPost(word) || (isLabelLike(word) && word.key !== 'd6'))
    .map(({ key }) => (key === 'center' ? 'centre' : key));
}

/** The number in "4 orders", "orders: 4" or "Mighty (4)". */
function ordersIn(part: Token[]): Token | null {
  const isCount = (word: Token | undefined): word is Token => (countOf(word) ?? 99) < 10;
  const noun = part.findIndex(({ key }) => ['orders', 'order', 'ords', 'ord', 'budget'].includes(key));
  const isFraction = ['of', '/'].includes(part[noun - 2]?.key ?? '') && isCount(part[noun - 3]);
  if (noun > 0 && isCount(part[noun - 1]) && part[noun + 1]?.key !== ':')
    return isFraction ? null : (part[noun - 1] as Token);
  const colon =
    noun < 0 ? -1 : part.findIndex(({ key }, at) => at >= noun && at < noun + 5 && (key === ':' || key === '='));
  const after = noun < 0 ? undefined : part[(colon < 0 ? noun : colon) + 1];
  if (isCount(after)) return after;
  const rating = part.findIndex(({ lexeme }) => lexeme.rating);
  const at = rating + (part[rating + 1]?.mark ? 2 : 1);
  const isBare = isCount(part[at]) && (!part[at + 1] || [')', '|', ',', ':'].includes(part[at + 1]?.key ?? ''));
  return rating >= 0 && isBare && (countOf(part[at]) ?? 0) <= 5 ? (part[at] as Token) : null;
}

/** From the word for the roll to the end of its figures. With no such word, the figures between a name and its rating. */
function rollIn(part: Token[], orders: Token | null): Token[] {
  const words = part.filter((word) => word !== orders);
  const roll = words.findIndex(({ term }) => term === 'roll');
  const rating = words.findIndex(({ lexeme }, at) => lexeme.rating && at > roll);
  // The figures may come first: "4 + 4 on the dice".
  const early =
    words[roll]?.key === 'dice'
      ? words.findIndex(
          (word, at) =>
            at < roll && at > roll - 7 && countOf(word) !== null && ['on', 'with'].includes(words[roll - 2]?.key ?? ''),
        )
      : -1;
  const from = early < 0 ? roll : early;
  const isFigureless = rating >= 0 && !words.slice(Math.max(0, from), rating).some((word) => countOf(word) !== null);
  const end = rating < 0 || (isFigureless && roll >= 0) ? words.length : rating;
  if (roll >= 0) return words.slice(words[from - 1]?.term === 'modified' ? from - 1 : from, end);
  const first = words.findIndex((word, at) => countOf(word) !== null && words[at - 1]?.mark && at > 1);
  return first < 0 || rating < 0 ? [] : words.slice(first, end);
}

/** The general whom these words name best, if any does and no other does as well. */
export function findByName(generals: General[], name: Token[]): General | null {
  const proper = name.filter(({ lexeme, key }) => lexeme.noun !== 'person' && !NAME_JOINTS.has(key)).flatMap(stemsOf);
  const stems = proper.length > 0 ? proper : name.flatMap(stemsOf);
  const bears = (general: General, test: (stem: string, listed: string) => boolean): boolean =>
    stems.length > 0 && stems.every((stem) => general.stems.some((listed) => test(stem, listed)));
  const whole = generals.filter((general) => name.flatMap(stemsOf).every((stem) => general.stems.includes(stem)));
  const exact = generals.filter((general) => bears(general, (stem, listed) => stem === listed));
  const fuller = generals.filter(
    (general) => general.stems.length > 0 && general.stems.every((stem) => name.flatMap(stemsOf).includes(stem)),
  );
  const alike = generals.filter((general) =>
    bears(general, (stem, listed) => stem === listed || resembles(stem, listed)),
  );
  const [best = []] = [whole, exact, fuller, alike].filter((found) => found.length > 0);
  return stems.length > 0 && best.length === 1 ? (best[0] as General) : null;
}
