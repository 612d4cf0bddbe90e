/** Finds which of an army's units a noun means: by label, by name or part of one, or by kind of troops. */
import type { Noun, Word } from '../syntax/ast.ts';
import { english } from '../syntax/english.ts';
import { arabic, labelsBetween, looksLikeLabel, looksPlural, stemsIn, stemsOf } from '../syntax/names.ts';
import { type Listed, NameIndex } from './name-index.ts';

export type { Listed };

export interface Match<Unit> {
  units: Unit[];
  /** The noun takes in a class of units ("the cavalry", "1-4") rather than naming each. */
  isCollective: boolean;
  /** The noun reads as a unit's name, and no unit has it. */
  isStranger: boolean;
}

/** The units that are of the kind that a word names, or null if it names no kind. */
export type KindTest<Unit> = (word: Word, units: readonly Unit[]) => Unit[] | null;

const EVERY = new Set<Noun['determiner']>(['all', 'any', 'every', 'no']);

export function wordsOf(noun: Noun): Word[] {
  return noun.of ? noun.words.concat(wordsOf(noun.of)) : noun.words;
}

export class Directory<Unit extends Listed> {
  readonly units: Unit[] = [];
  /** Words that may stand before a kind without making it a stranger: the army's own name, its generals'. */
  readonly familiar = new Set<string>();
  private readonly index = new NameIndex<Unit>();
  private readonly ofKind: KindTest<Unit>;
  /** What `described` has answered since a unit was last added: it may have to look at every unit. */
  private readonly descriptions = new Map<string, Match<Unit>>();

  constructor(ofKind: KindTest<Unit>) {
    this.ofKind = ofKind;
  }

  add(unit: Unit): void {
    this.units.push(unit);
    this.index.add(unit);
    this.descriptions.clear();
  }

  labelled(label: string): Unit[] {
    return this.index.labelled(label) ?? [];
  }

  /** Each noun of a list may borrow from its neighbours: "Warbands 1 and 2", "the Spanish and Gallic cavalry". */
  findAll(nouns: Noun[]): Match<Unit>[] {
    const head = nouns.at(-1)?.words.at(-1);
    let numberedName: Word[] = [];
    return nouns.map((noun) => {
      const words = wordsOf(noun);
      const own = this.find(words, noun);
      if (nouns.length === 1 || !head || words.length === 0) return own;
      const isBare = words.every(isLabelWord);
      if (!isBare) numberedName = words.some(isLabelWord) ? words.filter((word) => !isLabelWord(word)) : [];
      const takesName = isBare && numberedName.length > 0;
      const takesHead = !words.includes(head) && !looksPlural(words.at(-1) as Word);
      if (!(takesName || takesHead) || this.index.called(stemsIn(words))) return own;
      const shared = this.find(takesName ? [...numberedName, ...words] : [...words, head], noun);
      return shared.units.length > 0 && (isBare || shared.units.length < own.units.length) ? shared : own;
    });
  }

  private find(words: Word[], noun: Noun): Match<Unit> {
    const content = words.filter((word, at) => isTelling(word) && !isCount(word, at, words, noun));
    if (content.length === 0) return match([], false, false);
    // "The archers" is the unit of that name, if there is one; "all archers" is everyone with a bow.
    const exact = this.index.called(stemsIn(content));
    if (exact && !(EVERY.has(noun.determiner) && content.every((word) => this.ofKind(word, this.units)))) {
      return match(exact, exact.length > 1, false);
    }
    const labels = content.filter(isLabelWord);
    if (labels.length === 0) return this.described(content);
    return this.numbered(
      labels,
      content.filter((word) => !isLabelWord(word)),
      words,
    );
  }

  /** A noun with a number or letter in it: "Unit 3", "2nd Legion", "B-E". */
  private numbered(labels: Word[], names: Word[], words: Word[]): Match<Unit> {
    const keys = [...new Set(labelKeys(labels))];
    const isRange = keys.length > labels.length;
    const described = this.described(names);
    const bearers = keys.flatMap((key) => this.index.withWord(arabic(key)) ?? []);
    const bearing = among(described.units, bearers);
    if (bearing.length > 0) return match(bearing, isRange, false);

    const isCalledUnit = words.some(({ key }) => key === 'unit' || key === 'units');
    // In "two coats of varnish" the number is nobody's label.
    const isSpeltOut = labels.some(({ key }) => /^[a-z]{3,}$/.test(key));
    if (names.length === 0 || described.units.length > 0 || isCalledUnit || !isSpeltOut) {
      const units = keys.flatMap((key) => this.index.labelled(key) ?? (names.length === 0 ? this.soleBearer(key) : []));
      if (units.length > 0) return match(units, isRange, false);
    }
    const areNumbered = described.units.some(({ stems }) => stems.some((stem) => /^\d/.test(arabic(stem))));
    if (described.units.length > 0 && !areNumbered) return described;
    const [{ lexeme }] = labels as [Word];
    const isUnlistedLabel =
      words.length === labels.length && !lexeme.ordinal && !lexeme.noun && this.index.isLikeLabel(keys[0] ?? '');
    return match([], false, isCalledUnit || areNumbered || described.isStranger || isUnlistedLabel);
  }

  /** A bare number or letter may be part of just one name: "X" for Legio X. */
  private soleBearer(key: string): Unit[] {
    const units = this.index.withWord(key) ?? this.index.withWord(arabic(key)) ?? [];
    return units.length === 1 ? units : [];
  }

  /** The units that fit every word, each word fitting by name or by kind. */
  private described(words: Word[]): Match<Unit> {
    const question = JSON.stringify(
      words.map((word) => [word.key, word.lexeme, word.named, word.unknown && this.isFamiliar(word), word.unknown]),
    );
    const answer = this.descriptions.get(question) ?? this.fitting(words);
    this.descriptions.set(question, answer);
    return { ...answer };
  }

  private fitting(words: Word[]): Match<Unit> {
    let units: Unit[] | null = null;
    let isByName = false;
    let isTroops = false;
    /** The last word that is nobody's name and no English adjective: the "Thessalian" of "Thessalian cavalry". */
    let foreign: Word | null = null;
    const last = words.at(-1);
    for (const word of words) {
      const kind = this.ofKind(word, units ?? this.units);
      const named = this.named(word);
      isTroops ||= kind !== null || soundsLikeTroops(word, foreign !== null);
      if (named.length > 0 || kind !== null) {
        isByName ||= kind === null;
        units = narrow(units, word, named, kind);
      } else if (word.unknown) {
        if (!this.isFamiliar(word) && ((word === last && looksPlural(word)) || !english(word.key))) foreign = word;
      } else if (word === last && !word.lexeme.state && !isTroops) return match([], false, false);
    }
    const isOther = foreign !== null && (!isByName || (foreign === last && isTroops));
    const found = isOther ? [] : (units ?? []);
    return match(
      found,
      found.length > 1 || !(isByName || words.some(({ named }) => named)),
      found.length === 0 && isTroops,
    );
  }

  private isFamiliar(word: Word): boolean {
    return word.possessive || stemsOf(word).some((stem) => this.familiar.has(stem));
  }

  private named(word: Word): Unit[] {
    const { kind, assumed, noun, profile } = word.lexeme;
    const mayBeShortForm = word.unknown || noun === 'troops' || (kind ?? assumed ?? profile) !== undefined;
    const [first = [], ...others] = stemsOf(word).map(
      (stem) => this.index.withWord(stem) ?? (mayBeShortForm ? this.index.resembling(stem) : []),
    );
    return others.reduce(among, first);
  }
}

function match<Unit>(units: Unit[], isCollective: boolean, isStranger: boolean): Match<Unit> {
  return { units, isCollective, isStranger };
}

/** A family of troops takes in every unit of that family; a particular name, only those who bear it. */
function narrow<Unit>(units: Unit[] | null, { lexeme }: Word, named: Unit[], kind: Unit[] | null): Unit[] {
  const isParticular = kind === null || (named.length > 0 && !lexeme.kind && !lexeme.code);
  // "The Thessalian cavalry": do not list all the cavalry to find that the Thessalians are among them.
  if (!isParticular && units?.length === 1 && kind.length === 1) return units;
  const fitting = isParticular ? named : [...new Set(named.concat(kind))];
  if (!units) return fitting;
  const both = units.length < fitting.length ? among(units, fitting) : among(fitting, units);
  return both.length > 0 ? both : (kind ?? []);
}

/** Those of `units` that are also in `others`, in their own order. */
function among<Unit>(units: Unit[], others: Unit[]): Unit[] {
  if (units.length < 2) return units.filter((unit) => others.includes(unit));
  if (others.length < 2) return others.filter((unit) => units.includes(unit));
  const members = new Set(others);
  return units.filter((unit) => members.has(unit));
}

/** "Mercenaries", "Bastarnae", "reavers", and any plural after a people's name: "Lukka pirates". */
function soundsLikeTroops(word: Word, followsPeople: boolean): boolean {
  if (!word.unknown) return word.lexeme.noun === 'troops';
  return looksPlural(word) && (followsPeople || !english(word.key) || /(?:ers|ors|men|ists)$/.test(word.key));
}

function isLabelWord(word: Word): boolean {
  const { number, noun, code } = word.lexeme;
  return (
    word.named === 'label' || number !== undefined || (word.key.length < 6 && !noun && !code && looksLikeLabel(word))
  );
}

function labelKeys(labels: Word[]): string[] {
  const keys = labels.map((word) => stemsOf(word)[0] ?? word.key);
  return keys.flatMap((key, at) =>
    labels[at]?.hyphenated && at > 0 ? labelsBetween(keys[at - 1] as string, key) : key,
  );
}

/** Not every word of a noun picks out a unit: "my own *gallant* *troops*". */
function isTelling({ tag, turns, named, lexeme }: Word): boolean {
  if (tag === 'Pronoun' || turns) return false;
  const { noun, profile, number, plural, kind } = lexeme;
  const isAdjective = noun === 'thing' && number === undefined && !plural && !kind;
  return (
    named !== null ||
    !(isAdjective || noun === 'unit' || noun === 'friend' || noun === 'orders' || profile === 'training')
  );
}

/** In "the three hoplite units" and "all four", the number counts them. */
function isCount(word: Word, at: number, words: Word[], { determiner }: Noun): boolean {
  if (word.lexeme.number === undefined || word.lexeme.ordinal || word.hyphenated) return false;
  const last = words.at(-1) as Word;
  return at === words.length - 1
    ? determiner === 'all'
    : looksPlural(last) && !last.hyphenated && !(word.named && /^\d/.test(word.key));
}
