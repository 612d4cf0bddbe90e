/** The army's generals and units, and which units a name means. */
import { looksLikeLabel, resembles, stemsOf } from '../../syntax/names.ts';
import { Directory } from '../directory.ts';
import { NAME_JOINTS } from './general-names.ts';
import { file } from './ledger.ts';
import { initialsOf, isFormOf, isMisspelling, ofKind } from './likeness.ts';
import { spanOfAll, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';

export class Register {
  readonly generals: General[];
  private readonly directory = new Directory<Unit>(ofKind);
  private readonly byStem = new Map<string, Unit[]>();
  private readonly byInitials = new Map<string, Unit[]>();
  private readonly looseBearers = new Map<string, Set<Unit>>();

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
    for (const stem of unit.stems) file(this.byStem, stem, unit);
    for (const initials of initialsOf(unit)) file(this.byInitials, initials, unit);
  }

  isLabel(key: string): boolean {
    return this.directory.labelled(key).length > 0;
  }

  /** The units that have all these words in their names. */
  bearing(...words: Token[]): Unit[] {
    const stems = words.map(stemsOf);
    if (stems.some((each) => each.length === 0)) return [];
    const all = stems.flat();
    return (this.byStem.get(all[0] ?? '') ?? []).filter((unit) => all.every((stem) => unit.stems.includes(stem)));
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
    const isShortForm = stemsOf(word).some((stem) => this.bearersOf(stem, false).size > 0);
    return word.unknown ? isShortForm || this.find([word]).length > 0 : isShortForm && word.lexeme.weapon !== undefined;
  }

  continuesName(before: Token, word: Token): boolean {
    return this.bearing(before, word).length > 0;
  }

  find(name: Token[]): Unit[] {
    const roleOf = (word: Token): Token['named'] =>
      this.isLabel(word.key) ? 'label' : this.isUnitWord(word) ? 'part' : null;
    const words = name
      .filter(({ key }) => !NAME_JOINTS.has(key))
      .map((word): Token => ({ ...word, tag: 'Noun', named: roleOf(word) }));
    const [match] = this.directory.findAll([{ determiner: null, words, of: null, ...spanOfAll(name) }]);
    if (!match || match.units.length === 0) return this.findLoosely(name);
    return name.some((word) => this.isForeign(word, match.units)) ? [] : match.units;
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
    const key = `${stem} ${mayBeMisspelt}`;
    const bearers = this.looseBearers.get(key) ?? new Set<Unit>();
    if (this.looseBearers.has(key)) return bearers;
    for (const [listed, units] of this.byStem)
      if (isFormOf(stem, listed) || (mayBeMisspelt && isMisspelling(stem, listed)))
        for (const unit of units) bearers.add(unit);
    this.looseBearers.set(key, bearers);
    return bearers;
  }
}
