/** Finds which of an army's units a noun means: by label, by name or part of one, or by kind of troops. */
import type { Noun, Word } from '../syntax/ast.ts';
import { english } from '../syntax/english.ts';
import { arabic, labelsBetween, looksLikeLabel, looksPlural, resembles, stemsOf } from '../syntax/names.ts';

export interface Listed {
  label: string | null;
  /** The words of its name, as `stemsOf` gives them. */
  stems: string[];
}

export interface Match<Unit> {
  units: Unit[];
  /** The noun takes in a class of units ("the cavalry", "1-4") rather than naming each. */
  isCollective: boolean;
  /** The noun reads as a unit's name, and no unit has it. */
  isStranger: boolean;
}

/** The units that are of the kind that a word names, or null if it names no kind. */
export type KindTest<Unit> = (word: Word, units: readonly Unit[]) => Unit[] | null;

export function wordsOf(noun: Noun): Word[] {
  return noun.of ? [...noun.words, ...wordsOf(noun.of)] : noun.words;
}

export class Directory<Unit extends Listed> {
  readonly units: Unit[] = [];
  /** Words that may stand before a kind without making it a stranger: the army's own name, its generals'. */
  readonly familiar = new Set<string>();
  private readonly byStem = new Map<string, Unit[]>();
  private readonly byLabel = new Map<string, Unit[]>();
  private readonly byName = new Map<string, Unit[]>();
  private readonly resembling = new Map<string, Unit[]>();
  private readonly ofKind: KindTest<Unit>;

  constructor(ofKind: KindTest<Unit>) {
    this.ofKind = ofKind;
  }

  add(unit: Unit): void {
    this.units.push(unit);
    this.resembling.clear();
    if (unit.label) file(this.byLabel, unit.label.replace(/^0(?=\d)/, ''), unit);
    file(this.byName, unit.stems.join(' '), unit);
    for (const stem of new Set(unit.stems.flatMap((stem) => [stem, arabic(stem)]))) file(this.byStem, stem, unit);
  }

  labelled(label: string): Unit[] {
    return this.byLabel.get(label.replace(/^0(?=\d)/, '')) ?? [];
  }

  /** Each noun of a list may borrow from its neighbours: "Warbands 1 and 2", "the Spanish and Gallic cavalry". */
  findAll(nouns: Noun[]): Match<Unit>[] {
    let stem: Word[] = [];
    const head = nouns.at(-1)?.words.at(-1);
    return nouns.map((noun) => {
      const words = wordsOf(noun);
      const isBare = words.every(isLabelWord);
      if (!isBare) stem = words.some(isLabelWord) ? words.filter((word) => !isLabelWord(word)) : [];
      const last = words.at(-1);
      const borrowed =
        isBare && stem.length > 0
          ? [...stem, ...words]
          : head && last && !words.includes(head) && !looksPlural(last)
            ? [...words, head]
            : null;
      const shared = borrowed && this.find(borrowed, noun);
      const own = this.find(words, noun);
      return shared &&
        shared.units.length > 0 &&
        (isBare || shared.units.length < own.units.length) &&
        !this.byName.has(words.flatMap(stemsOf).join(' '))
        ? shared
        : own;
    });
  }

  private find(words: Word[], noun: Noun): Match<Unit> {
    const isEvery =
      noun.determiner === 'all' || noun.determiner === 'any' || noun.determiner === 'every' || noun.determiner === 'no';
    const telling = words.filter((word) => word.tag !== 'Pronoun' && !word.turns && (word.named || !isPadding(word)));
    const isCount = (word: Word, at: number): boolean =>
      word.lexeme.number !== undefined &&
      !word.lexeme.ordinal &&
      !word.hyphenated &&
      (at < words.length - 1
        ? looksPlural(words.at(-1) as Word) && !words.at(-1)?.hyphenated && !(/^\d/.test(word.key) && word.named)
        : noun.determiner === 'all');
    const content = telling.filter((word) => !isCount(word, words.indexOf(word)));
    const exact = this.byName.get(content.flatMap(stemsOf).join(' '));
    if (exact && content.length > 0 && !(isEvery && content.every((word) => this.ofKind(word, this.units))))
      return match(exact, exact.length > 1);

    const labels = content.filter(isLabelWord);
    const names = content.filter((word) => !isLabelWord(word));
    const described = this.described(names);
    if (labels.length === 0) return described;
    const keys = labels.flatMap((word, at) =>
      word.hyphenated && at > 0 ? labelsBetween(labelKey(labels[at - 1] as Word), labelKey(word)) : [labelKey(word)],
    );
    const byName = [...new Set(keys)].flatMap((key) =>
      described.units.filter(({ stems }) => stems.some((stem) => arabic(stem) === arabic(key))),
    );
    const byLabel = [...new Set(keys)].flatMap(
      (key) => this.byLabel.get(key) ?? (names.length === 0 ? this.numbered(key) : []),
    );
    const isMisfit = names.length > 0 && described.units.length === 0 && !words.some(({ key }) => key === 'unit') && labels.some(({ key }) => key.length > 2 && !/\d/.test(key));
    const units = byName.length > 0 && names.length > 0 ? byName : isMisfit ? [] : byLabel;
    if (units.length > 0) return match(units, keys.length > labels.length);
    const isNumberedOtherwise = described.units.some(({ stems }) => stems.some((stem) => /^\d/.test(arabic(stem))));
    if (described.units.length > 0 && !isNumberedOtherwise) return described;
    const isCalledUnit = words.some(({ key }) => key === 'unit' || key === 'units');
    return {
      units: [],
      isCollective: false,
      isStranger:
        isCalledUnit ||
        isNumberedOtherwise ||
        described.isStranger ||
        (words.length === labels.length && this.isLikeLabel(keys[0] ?? '') && !labels[0]?.lexeme.ordinal && !labels[0]?.lexeme.noun),
    };
  }

  private isLikeLabel(key: string): boolean {
    const shape = (label: string): string => label.replace(/\d+/g, '1').replace(/^[a-z]$/, 'a');
    return this.byLabel.size > 1 && [...this.byLabel.keys()].slice(-3).some((label) => shape(label) === shape(key));
  }

  /** A bare number or letter may be part of just one name: "X" for Legio X. */
  private numbered(key: string): Unit[] {
    const units = this.byStem.get(key) ?? this.byStem.get(arabic(key)) ?? [];
    return units.length === 1 ? units : [];
  }

  private described(words: Word[]): Match<Unit> {
    let units: Unit[] | null = null;
    let isByName = false;
    let isTroops = false;
    let isForeign = false;
    for (const word of words) {
      const kind = this.ofKind(word, units ?? this.units);
      const named = this.named(word, kind === null);
      isTroops ||= kind !== null || word.lexeme.noun === 'troops' || (word.unknown && looksPlural(word) && (!english(word.key) || /(?:ers|ors|men|ists)$/.test(word.key)));
      if (named.length === 0 && kind === null) {
        const isFamiliar = word.possessive || stemsOf(word).some((stem) => this.familiar.has(stem));
        isTroops ||= isForeign && word.unknown && looksPlural(word);
        isForeign ||= word.unknown && !isFamiliar && (word === words.at(-1) || !english(word.key));
        if (word === words.at(-1) && !word.unknown && !word.lexeme.state && !isTroops)
          return { units: [], isCollective: false, isStranger: false };
        continue;
      }
      isByName ||= kind === null;
      // A family of troops takes in every unit of that family; a particular name, only those who bear it.
      const fitting: Unit[] =
        named.length > 0 && !word.lexeme.kind && !word.lexeme.code ? named : [...new Set([...named, ...(kind ?? [])])];
      const narrow = (candidates: Unit[]): Unit[] =>
        units ? candidates.filter((unit) => units?.includes(unit)) : candidates;
      const narrowed = narrow(fitting);
      units = narrowed.length > 0 ? narrowed : narrow(kind ?? []);
    }
    if (
      isForeign &&
      (!isByName ||
        (words.at(-1)?.unknown === true &&
          !this.named(words.at(-1) as Word, true).length &&
          !this.familiar.has(words.at(-1)?.key ?? '') &&
          isTroops))
    )
      units = [];
    const found = units ?? [];
    return {
      units: found,
      isCollective: found.length > 1 || !(isByName || words.some(({ named }) => named)),
      isStranger: found.length === 0 && isTroops,
    };
  }

  private named(word: Word, loosely: boolean): Unit[] {
    const sets = stemsOf(word).map(
      (stem) =>
        this.byStem.get(stem) ??
        ((loosely && (word.unknown || word.lexeme.noun === 'troops' || word.lexeme.profile)) || word.lexeme.kind || word.lexeme.assumed
          ? this.resemble(stem)
          : []),
    );
    return sets.length === 1
      ? (sets[0] as Unit[])
      : (sets[0] ?? []).filter((unit) => sets.every((set) => set.includes(unit)));
  }

  private resemble(stem: string): Unit[] {
    let units = this.resembling.get(stem);
    if (!units) {
      units = [];
      for (const [listed, bearers] of this.byStem) if (resembles(stem, listed)) units.push(...bearers);
      if (units.length === 0 && stem.length < 5)
        units = this.units.filter(({ stems }) => stems.length > 1 && stems.map((each) => each[0]).join('') === stem);
      this.resembling.set(stem, units);
    }
    return units;
  }
}

function match<Unit>(units: Unit[], isCollective: boolean): Match<Unit> {
  return { units, isCollective, isStranger: false };
}

function file<Unit>(index: Map<string, Unit[]>, key: string, unit: Unit): void {
  const units = index.get(key);
  if (units) units.push(unit);
  else index.set(key, [unit]);
}

function isLabelWord(word: Word): boolean {
  return (
    word.named === 'label' ||
    word.lexeme.number !== undefined ||
    (looksLikeLabel(word) && !word.lexeme.noun && !word.lexeme.code)
  );
}

function labelKey(word: Word): string {
  return stemsOf(word)[0] ?? word.key;
}

/** Words that pick out no unit: "my own *gallant* *troops*". */
function isPadding({ lexeme }: Word): boolean {
  return (
    lexeme.noun === 'unit' ||
    lexeme.noun === 'friend' ||
    lexeme.profile === 'training' ||
    (lexeme.noun === 'thing' && lexeme.number === undefined && !lexeme.plural && !lexeme.kind) ||
    lexeme.noun === 'orders'
  );
}
