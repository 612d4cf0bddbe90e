/** The army's generals and units, and which of them a run of words names. */

import { looksLikeLabel, resembles, stemsOf } from '../../syntax/names.ts';
import { Directory } from '../directory.ts';
import { findByName, isNameWord, postsIn } from './general-names.ts';
import { file } from './ledger.ts';
import { isContraction, isMisspelling, ofKind } from './likeness.ts';
import { countOf, impliedToken, spanOfAll, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';

/** Words `from` up to `to` name these units, or read as a name that no unit has. */
export interface Naming {
  from: number;
  to: number;
  units: Unit[];
}

const LONGEST_NAME = 7;
const JOINTS = new Set(['of', 'the', 'at', 'de', 'du', 'la', 'le', 'von', 'al', 'di']);

export class Register {
  readonly generals: General[];
  private readonly directory = new Directory<Unit>(ofKind);
  private readonly byStem = new Map<string, Unit[]>();
  private readonly initials = new Map<string, Unit>();

  constructor(generals: General[]) {
    this.generals = generals;
    for (const stem of generals.flatMap(({ stems }) => stems)) this.directory.familiar.add(stem);
  }

  get units(): Unit[] {
    return this.directory.units;
  }

  add(unit: Unit): void {
    this.directory.add(unit);
    for (const stem of unit.stems) file(this.byStem, stem, unit);
    if (unit.stems.length > 1) this.initials.set(unit.stems.map((stem) => stem[0]).join(''), unit);
  }

  isLabel(key: string): boolean {
    return this.directory.labelled(key).length > 0;
  }

  knows(name: Token[]): boolean {
    return (
      name.length > 0 && name.flatMap(stemsOf).every((stem) => this.byStem.has(stem)) && this.find(name).length > 0
    );
  }

  isUnitWord(word: Token): boolean {
    if (word.mark || word.turnNumbers || word.general) return false;
    const stems = stemsOf(word);
    return (
      word.entry !== null ||
      this.isLabel(word.key) ||
      (stems.length > 0 && stems.every((stem) => this.byStem.has(stem)))
    );
  }

  /** Puts one word in the place of each mention of a general. */
  markGenerals(words: Token[]): Token[] {
    const marked: Token[] = [];
    for (let at = 0; at < words.length; at++) {
      const found = this.generalAt(words, at);
      if (!found) marked.push(words[at] as Token);
      else {
        const name = words.slice(at, found.to);
        const { possessive } = name.at(-1) as Token;
        marked.push(
          impliedToken('', spanOfAll(name), {
            general: found.general,
            possessive,
            opensLine: name[0]?.opensLine ?? false,
          }),
        );
        at = found.to - 1;
      }
    }
    return marked;
  }

  private generalAt(words: Token[], at: number): { general: General; to: number } | null {
    const word = words[at] as Token;
    if (word.mark || word.entry || word.marker || word.turnNumbers || word.key === 'the' || word.key === 'of')
      return null;
    const titled = this.byTitle(words, at);
    if (titled) return titled;
    let to = at;
    const isOwn = (each: Token): boolean =>
      each.lexeme.noun === 'person' ||
      (each.isCapitalised && JOINTS.has(each.key) && each.key.length < 4 && each.key !== 'the' && each.key !== 'of') ||
      stemsOf(each).some((stem) =>
        this.generals.some(({ stems }) =>
          stems.some(
            (listed) => listed === stem || (each.unknown && !this.byStem.has(stem) && resembles(stem, listed)),
          ),
        ),
      );
    for (
      let end = at;
      end < at + LONGEST_NAME && words[end] && !words[end]?.mark && !(end > at && words[end - 1]?.possessive);
      end++
    ) {
      if (isOwn(words[end] as Token)) to = end + 1;
      else if (!JOINTS.has(words[end]?.key ?? '') || end === at) break;
    }
    const name = words.slice(at, to);
    const general =
      to > at && name.some((each) => isNameWord(each, false) || each.isCapitalised || each.lexeme.noun === 'general')
        ? findByName(this.generals, name)
        : null;
    return general && !this.isWithinUnitName(words, at, to) ? { general, to } : null;
  }

  /** "CiC", "G2", or "Left wing:" for the general who holds that post. */
  private byTitle(words: Token[], at: number): { general: General; to: number } | null {
    const word = words[at] as Token;
    const to = words[at + 1]?.lexeme.noun === 'group' ? at + 2 : at + 1;
    const [post] = postsIn([word]);
    const isLeadIn =
      (at === 0 || words[at - 1]?.mark || words[at - 1]?.turnNumbers) &&
      (words[to]?.mark ?? true) &&
      words[at - 1]?.key !== ',' &&
      words[to]?.key !== ',';
    const holders = this.generals.filter(({ posts, isCiC }) =>
      word.term === 'cic' ? isCiC : post && isLeadIn && !this.isUnitWord(word) && posts.includes(post),
    );
    return holders[0] && holders.length === 1 ? { general: holders[0], to: word.term === 'cic' ? at + 1 : to } : null;
  }

  /** "York's Men-at-Arms" and "Warwick Archers" are units, though York and Warwick be generals. */
  private isWithinUnitName(words: Token[], from: number, to: number): boolean {
    const stems = words.slice(from, to).flatMap(stemsOf);
    const isFull = ({ key }: Token): boolean => !JOINTS.has(key);
    const neighbours = [
      words.slice(to, to + 3).find(isFull),
      words.slice(Math.max(0, from - 3), from).findLast(isFull),
    ].flatMap((word) => (word && !word.mark ? stemsOf(word) : []));
    return this.units.some(
      (unit) =>
        stems.every((stem) => unit.stems.includes(stem)) && neighbours.some((stem) => unit.stems.includes(stem)),
    );
  }

  /** The troops named from word `from` on, if the words there read as a name. */
  namingAt(words: Token[], from: number, general: General | null): Naming | null {
    const entry = words[from]?.entry;
    if (entry) return { from, to: from + 1, units: entry.units };
    let to = from;
    let known = from;
    for (let at = from; at < words.length && at < from + LONGEST_NAME + 6; at++) {
      const word = words[at] as Token;
      const isJoint = at > from && (JOINTS.has(word.key) || (word.key === 'to' && words[at + 1]?.hyphenated));
      if (
        isJoint &&
        words[at + 1] &&
        (words[at + 1]?.hyphenated ||
          JOINTS.has(words[at + 1]?.key ?? '') ||
          this.continuesName(words[to - 1] as Token, words[at + 1] as Token) ||
          (word.key !== 'at' && word.key !== 'the' && this.isNamePart(words, at + 1, from)))
      )
        continue;
      if (!this.isNamePart(words, at, from)) break;
      to = at + 1;
      if (
        this.isTroopWord(word) &&
        !(known > from && word.lexeme.verb && !this.continuesName(words[at - 1] as Token, word))
      )
        known = to;
    }
    if (to === from) return null;
    // What follows the last known word is more of the name only if a marker comes next.
    const end = known === from || words[to]?.marker ? to : known;
    const name = words.slice(from, end);
    if (
      name.every(
        ({ lexeme, key }) => lexeme.noun === 'unit' && !this.byStem.has(stemsOf({ ...name[0], key } as Token)[0] ?? ''),
      )
    )
      return null;
    const units = this.find(name);
    const own = units.filter((unit) => unit.general === general);
    return { from, to: end, units: own.length > 0 && !name.some(({ hyphenated }) => hyphenated) ? own : units };
  }

  isTroopWord(word: Token): boolean {
    const { kind, assumed, bearer, code } = word.lexeme;
    if (this.isUnitWord(word) || (kind ?? assumed ?? bearer ?? code) !== undefined || word.hyphenated) return true;
    return word.unknown && this.find([word]).length > 0;
  }

  continuesName(before: Token, word: Token): boolean {
    const [first, second] = [stemsOf(before), stemsOf(word)];
    const bearers = second.length > 0 ? (this.byStem.get(first[0] ?? '') ?? []) : [];
    return bearers.some(({ stems }) => [...first, ...second].every((stem) => stems.includes(stem)));
  }

  private isNamePart(words: Token[], at: number, from: number): boolean {
    const [word, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
    if (word.mark || word.turnNumbers || word.general || word.entry || word.paces !== null) return false;
    if (at > from && word.opensLine && !this.continuesName(before as Token, word)) return false;
    const isPaired =
      (at > from && before && this.continuesName(before, word)) ||
      (next &&
        !next.mark &&
        !next.marker &&
        this.continuesName(
          word,
          JOINTS.has(next.key) ? (words.slice(at + 2, at + 4).find(({ key }) => !JOINTS.has(key)) ?? next) : next,
        ));
    const isGameWord = word.marker ?? word.term ?? word.lexeme.rating ?? word.lexeme.noun === 'orders';
    if (isGameWord) return Boolean(isPaired) && this.isUnitWord(word);
    if (word.lexeme.ordinal)
      return next !== undefined && !next.term && (this.isTroopWord(next) || (next.unknown && at === from));
    if (countOf(word) !== null || looksLikeLabel(word)) return this.isLabelHere(words, at, from);
    // "Guard" in "the Scots Guard Charge"
    const isBeforeMarker =
      word.isCapitalised && before?.unknown && words.slice(at + 1, at + 3).some(({ marker }) => marker);
    if (word.lexeme.verb && at > from) return Boolean(isPaired || isBeforeMarker);
    if (this.isTroopWord(word) || word.lexeme.noun === 'unit' || word.lexeme.noun === 'troops')
      return !word.lexeme.pronoun || word.isCapitalised;
    return (
      word.unknown || (isNameWord(word, true) && (!word.lexeme.verb || (next !== undefined && this.isTroopWord(next))))
    );
  }

  /** A number may count Low markers, and "a" may be the article. */
  private isLabelHere(words: Token[], at: number, from: number): boolean {
    const [word, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
    if (next?.term === 'low' || next?.lexeme.noun === 'orders' || next?.key === 'dummies' || next?.key === 'x')
      return false;
    if (at > from && before?.lexeme.noun === 'unit') return true;
    if (at > from)
      return (
        word.hyphenated ||
        this.continuesName(before as Token, word) ||
        (looksLikeLabel(before as Token) && this.isLabel(word.key)) ||
        this.isNumbered(before as Token)
      );
    if (!looksLikeLabel(word) && !this.isUnitWord(word)) return false;
    const isWord =
      (word.key === 'a' || word.key === 'i') &&
      next !== undefined &&
      (!next.marker || (next.marker === 'dummy' && words[at + 2] !== undefined)) &&
      !next.hyphenated &&
      next.term !== 'ditto' &&
      next.term !== 'none';
    if (isWord && !(word.isCapitalised && word.key === 'a' && next.isCapitalised && this.isLabel('a'))) return false;
    const isLike = (label: string | null): boolean =>
      label !== null && /\d/.test(label) === /\d/.test(word.key) && /[a-z]/.test(label) === /[a-z]/.test(word.key);
    return this.isUnitWord(word) || this.units.some(({ label }) => isLike(label));
  }

  private isNumbered(word: Token): boolean {
    const [stem] = stemsOf(word);
    return this.units.some(
      ({ stems }) => stems.includes(stem ?? '') && looksLikeLabel({ ...word, key: stems.at(-1) ?? '' }),
    );
  }

  private find(name: Token[]): Unit[] {
    const words = name
      .filter(({ key }) => !JOINTS.has(key) || key === 'at')
      .map((word) => ({
        ...word,
        tag: 'Noun' as const,
        named: this.isLabel(word.key) ? ('label' as const) : this.isUnitWord(word) ? ('part' as const) : null,
      }));
    const units = this.directory.findAll([{ determiner: null, words, of: null, ...spanOfAll(name) }])[0]?.units ?? [];
    if (units.length === 0) {
      const initialled = name.length === 1 ? this.initials.get(name[0]?.key ?? '') : undefined;
      return initialled ? [initialled] : this.byContraction(name);
    }
    return name.some((word) => this.isForeign(word, units)) ? [] : units;
  }

  /** "Royal Guard" is not the Varangian Guard. */
  private isForeign(word: Token, units: Unit[]): boolean {
    if (!word.unknown || word.key.length < 4 || word.possessive || looksLikeLabel(word)) return false;
    const fits = (listed: string): boolean =>
      stemsOf(word).some((stem) => stem === listed || resembles(stem, listed) || isContraction(stem, listed));
    return (
      !units.some(({ stems }) => stems.some(fits)) &&
      ![...this.directory.familiar].some(fits) &&
      units.every(({ stems }) => stems.length > 1)
    );
  }

  /** "Kts", "Hhld Knts" */
  private byContraction(name: Token[]): Unit[] {
    const stems = name.flatMap(stemsOf);
    const units = this.units.filter(
      (unit) =>
        stems.length > 0 &&
        stems.every((stem) =>
          unit.stems.some(
            (listed) =>
              listed === stem || isContraction(stem, listed) || (stems.length > 1 && isMisspelling(stem, listed)),
          ),
        ),
    );
    return units.length === 1 ? units : [];
  }
}
