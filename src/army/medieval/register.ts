/** The army's generals and units, and which units a name means. */
import { arabic, looksLikeLabel, resembles, stemsOf } from '../../syntax/names.ts';
import { Directory } from '../directory.ts';
import { findByName, NAME_JOINTS } from './general-names.ts';
import { file } from './ledger.ts';
import { initialsOf, isFormOf, isMisspelling, ofKind } from './likeness.ts';
import { spanOfAll, type Token } from './lines.ts';
import { Memo } from './memo.ts';
import type { General, Unit } from './model.ts';

export class Register {
  readonly generals: General[];
  private readonly directory = new Directory<Unit>(ofKind);
  private readonly byStem = new Map<string, Unit[]>();
  private readonly byInitials = new Map<string, Unit[]>();
  private readonly labelPatterns = new Set<string>();
  private readonly found = new Memo<Unit[]>();
  private readonly looseBearers = new Memo<Set<Unit>>();
  private readonly foundGenerals = new Memo<General | null>();
  private readonly generalsWords = new Memo<boolean>();

  constructor(generals: General[]) {
    this.generals = generals;
    for (const stem of generals.flatMap(({ stems }) => stems)) this.directory.familiar.add(stem);
  }

  get units(): Unit[] {
    return this.directory.units;
  }

  add(unit: Unit): void {
    this.directory.add(unit);
    this.looseBearers.clear();
    this.found.clear();
    if (unit.label) this.labelPatterns.add(patternOf(unit.label));
    for (const stem of unit.stems) file(this.byStem, stem, unit);
    for (const initials of initialsOf(unit)) file(this.byInitials, initials, unit);
  }

  isLabel(key: string): boolean {
    return this.directory.labelled(key).length > 0;
  }

  /** Whether a word is made like one of the roster's labels. */
  isLikeLabel({ key }: Token): boolean {
    return this.labelPatterns.has(patternOf(key));
  }

  findGeneral(name: Token[]): General | null {
    return this.foundGenerals.get(keyOf(name), () => findByName(this.generals, name));
  }

  /** A word of some general's name, or a near miss of one. */
  isGeneralsWord(word: Token): boolean {
    const mayBeMisspelt = word.unknown && !this.isUnitWord(word);
    const { familiar } = this.directory;
    const fits = (stem: string): boolean =>
      familiar.has(stem) || (mayBeMisspelt && [...familiar].some((listed) => resembles(stem, listed)));
    return this.generalsWords.get(word.key, () => stemsOf(word).some(fits));
  }

  /** Whether some unit has all these words in its name. */
  isBorne(...words: Token[]): boolean {
    const stems: string[] = [];
    for (const word of words) {
      const own = stemsOf(word);
      if (own.length === 0 || !own.every((stem) => this.byStem.has(stem))) return false;
      stems.push(...own);
    }
    const [fewest = []] = stems.map((stem) => this.byStem.get(stem) ?? []).sort((a, b) => a.length - b.length);
    return fewest.some((unit) => stems.every((stem) => unit.stems.includes(stem)));
  }

  /** Whether units of this name are told apart by a number or letter: Fyrd 1, Fyrd 2. */
  isNumbered(word: Token): boolean {
    const bearers = this.byStem.get(stemsOf(word)[0] ?? '') ?? [];
    return bearers.some(({ stems }) => looksLikeLabel({ ...word, key: stems.at(-1) ?? '' }));
  }

  /** Whether a name is a listed unit's, or part of one, word for word. */
  knows(name: Token[]): boolean {
    return (
      name.length > 0 && name.flatMap(stemsOf).every((stem) => this.byStem.has(stem)) && this.find(name).length > 0
    );
  }

  /** A label, or a word of some unit's name. */
  isUnitWord(word: Token): boolean {
    if (word.mark || word.turnNumbers || word.general) return false;
    const stems = stemsOf(word);
    return (
      word.entry !== null ||
      this.isLabel(word.key) ||
      (stems.length > 0 && stems.every((stem) => this.byStem.has(stem)))
    );
  }

  /** That, or a kind of troops, or a near miss of a name. */
  isTroopWord(word: Token): boolean {
    const { kind, assumed, bearer, code } = word.lexeme;
    if (this.isUnitWord(word) || (kind ?? assumed ?? bearer ?? code) !== undefined || word.hyphenated) return true;
    if (!word.unknown && !word.lexeme.weapon) return false;
    const isShortForm = stemsOf(word).some((stem) => this.bearersOf(stem, false).size > 0);
    return isShortForm || (word.unknown && this.find([word]).length > 0);
  }

  continuesName(before: Token, word: Token): boolean {
    return this.isBorne(before, word);
  }

  find(name: Token[]): Unit[] {
    return this.found.get(keyOf(name), () => this.search(name));
  }

  private search(name: Token[]): Unit[] {
    const nth = this.findByOrdinal(name);
    if (nth) return nth;
    const roleOf = (word: Token): Token['named'] =>
      this.isLabel(word.key) ? 'label' : this.isUnitWord(word) ? 'part' : null;
    const words = name
      .filter(({ key }) => !NAME_JOINTS.has(key))
      .map((word): Token => ({ ...word, tag: 'Noun', named: roleOf(word) }));
    const [match] = this.directory.findAll([{ determiner: null, words, of: null, ...spanOfAll(name) }]);
    if (!match || match.units.length === 0) return this.findLoosely(name);
    return name.some((word) => this.isForeign(word, match.units)) ? [] : match.units;
  }

  /** Where the roster does not number its Knights, "Second Knights" are the second so called, or nobody. */
  private findByOrdinal([first, ...rest]: Token[]): Unit[] | null {
    const place = first?.lexeme.ordinal ? first.lexeme.number : undefined;
    if (!place || rest.every(({ lexeme }) => lexeme.noun === 'unit')) return null;
    const namesakes = this.find(rest);
    const isNumbered = ({ stems, label }: Unit): boolean =>
      label === String(place) || stems.some((stem) => /^\d/.test(arabic(stem)));
    return namesakes.length === 0 || namesakes.some(isNumbered) ? null : namesakes.slice(place - 1, place);
  }

  /** "Royal Guard" is not the Varangian Guard. */
  private isForeign(word: Token, units: Unit[]): boolean {
    const isName = word.unknown || (word.lexeme.noun === 'troops' && word.isCapitalised && units.length > 1);
    if (!isName || word.key.length < 4 || word.possessive || looksLikeLabel(word)) return false;
    const fits = (listed: string): boolean =>
      stemsOf(word).some((stem) => resembles(stem, listed) || isFormOf(stem, listed));
    return (
      units.every(({ stems }) => stems.length > 1 && !stems.some(fits)) && ![...this.directory.familiar].some(fits)
    );
  }

  /** "HK", "Hhld Knts", "Prague Milisha" */
  private findLoosely(name: Token[]): Unit[] {
    const stems = name.flatMap(stemsOf);
    const initialled = name.length === 1 ? this.byInitials.get(name[0]?.key ?? '') : undefined;
    if (initialled) return initialled;
    if (stems.length === 0) return [];
    const bearers = stems.map((stem) => this.bearersOf(stem, stems.length > 1));
    const units = [...(bearers[0] ?? [])].filter((unit) => bearers.every((each) => each.has(unit)));
    return units.length === 1 ? units : [];
  }

  private bearersOf(stem: string, mayBeMisspelt: boolean): Set<Unit> {
    return this.looseBearers.get(`${stem} ${mayBeMisspelt}`, () => {
      const fits = (listed: string): boolean =>
        isFormOf(stem, listed) || (mayBeMisspelt && isMisspelling(stem, listed));
      return new Set([...this.byStem.keys()].filter(fits).flatMap((listed) => this.byStem.get(listed) ?? []));
    });
  }
}

/** All of a name that bears on whom it means. */
function keyOf(name: Token[]): string {
  return name
    .map(({ key, hyphenated, possessive, isCapitalised }) => `${key}${+hyphenated}${+possessive}${+isCapitalised}`)
    .join(' ');
}

/** Digits, letters or both. */
function patternOf(label: string): string {
  return `${/\d/.test(label)} ${/[a-z]/.test(label)}`;
}
