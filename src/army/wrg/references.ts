/** The one owner of "who is meant": names, pronouns, groups, "the rest", and units that the roster lacks. */
import type { Noun, Word } from '../../syntax/ast.ts';
import { stemsIn } from '../../syntax/names.ts';
import type { Span } from '../../syntax/span.ts';
import { Directory, type Match, wordsOf } from '../directory.ts';
import { Antecedents } from './antecedents.ts';
import type { Group } from './groups.ts';
import type { Unit } from './model.ts';
import { alter, type Other, type Party, partyOf } from './party.ts';
import { isEnemy, isNamed, isNoun, pronounOf } from './phrases.ts';
import { pointedAt } from './pronouns.ts';
import { couldBeTroops, UNIVERSAL, unlistedKind } from './strangers.ts';
import { makeUnit, type TroopNames, unitsOfKind } from './units.ts';

export class References {
  readonly directory = new Directory<Unit>((word, units) => (isProperName(word) ? [] : unitsOfKind(word, units)));
  readonly antecedents = new Antecedents();
  readonly groups: Group[] = [];
  readonly strangers: Span[] = [];
  readonly hasRoster: boolean;
  /** The group whose heading the reader is under. */
  group: Group | null = null;
  /** Who "they" are. */
  topic: Party | null = null;
  /** The last two units that were spoken of together, for "the former" and "the latter". */
  private pair: Unit[] = [];
  private troops: Unit[];
  private readonly listed: Unit[];
  private readonly text: string;
  private readonly troopNames: TroopNames;

  /** `listed` are the units of the sheet's own entries, in their order; `others` come from a separate army list. */
  constructor(text: string, listed: Unit[], others: Unit[], troopNames: TroopNames) {
    this.text = text;
    this.listed = listed;
    this.troopNames = troopNames;
    for (const unit of others.concat(listed)) this.directory.add(unit);
    this.troops = this.directory.units.filter(({ role }) => role === 'troops');
    this.hasRoster = this.troops.length > 1 || others.length > 0;
  }

  get army(): Party {
    if (!this.hasRoster) this.troops = this.directory.units.filter(({ role }) => role === 'troops');
    return partyOf(this.troops, 'army');
  }

  remember(party: Party): void {
    this.topic = party;
    if (party.units.length === 2) this.pair = party.units;
  }

  oneOfPair(isFirst: boolean): Party | null {
    const unit = this.pair[isFirst ? 0 : 1];
    return unit ? partyOf([unit]) : null;
  }

  /** The last friends that the passage has mentioned, other than `own`. */
  lastOther(own: Unit[]): Unit[] {
    return this.friendsIn(this.antecedents.nouns.filter(isNamed).slice(-1), false).filter(
      (unit) => !own.includes(unit),
    );
  }

  /** Who the nouns are. With `isOrdered`, a unit that the army lacks is reported or, with no roster, introduced. */
  resolve(nouns: Noun[], isOrdered: boolean): Party | Other {
    const found = this.directory
      .findAll(nouns)
      .map((match, at) => this.resolveOne(nouns[at] as Noun, match, isOrdered, nouns.length === 1));
    const parties = found.filter((each) => typeof each !== 'string');
    const [first] = parties;
    if (!first || parties.length === 1) return first ?? found[0] ?? 'thing';
    const reach = parties.every((party) => party.reach === 'unit') ? 'unit' : 'group';
    return alter(first, { units: [...new Set(parties.flatMap(({ units }) => units))], reach });
  }

  /** The army's own units among nouns that might as well be places or enemies. */
  friendsIn(nouns: Noun[], isOrdered: boolean): Unit[] {
    const candidates = nouns.map(innermostTroops).filter(mayBeFriend);
    if (candidates.length === 0) return [];
    const party = this.resolve(candidates, isOrdered && this.hasRoster && candidates.every(couldBeTroops));
    return typeof party === 'string' || party.reach === 'army' ? [] : party.units;
  }

  private resolveOne(noun: Noun, match: Match<Unit>, isOrdered: boolean, isAlone: boolean): Party | Other {
    const entries = wordsOf(noun).find((word) => word.entries)?.entries;
    if (entries) return partyOf(entries.map((at) => this.listed[at] as Unit));
    if (isEnemy(noun)) return 'enemy';
    if (noun.determiner === 'noOther' || (pronounOf(noun) === 'nobody' && noun.words[0]?.key.endsWith(' else')))
      return this.noOther(match.units);
    if (!this.hasRoster && isOrdered && isNewcomer(noun, match)) return this.resolveUnlisted(noun, true, true);
    if (match.units.length > 0) return matchedParty(noun, match);
    return pointedAt(noun, this, isOrdered && isAlone) ?? this.resolveUnlisted(noun, match.isStranger, isOrdered);
  }

  /** "...are left to the elephants. No other unit may charge them." */
  private noOther(kind: Unit[]): Party {
    const spared = this.friendsIn(
      this.antecedents.nouns.filter(isNamed).filter(({ determiner }) => determiner !== 'noOther'),
      false,
    );
    const { army } = this;
    return alter(army, {
      units: (kind.length > 0 ? kind : army.units).filter((unit) => !spared.includes(unit)),
      isNobody: true,
    });
  }

  private resolveUnlisted(noun: Noun, isTroops: boolean, isOrdered: boolean): Party | Other {
    const kind = unlistedKind(noun, isTroops, this);
    if (kind !== 'army' && kind !== 'class' && kind !== 'unit') return kind;
    if (!isOrdered) return 'thing';
    if (kind === 'army') return this.army;
    if (noun.determiner === 'both' && this.topic?.units.length === 2) return this.topic;
    if (kind === 'class') return alter(partyOf([], 'group'), { isBlanket: true, isNobody: noun.determiner === 'no' });
    const nameWords = wordsOf(noun);
    const span = { start: nameWords[0]?.start ?? noun.start, end: noun.end };
    if (!this.hasRoster) return partyOf([this.introduce(span, nameWords)]);
    this.strangers.push(span);
    return partyOf([]);
  }

  /** With no roster, the orders introduce the units. */
  private introduce({ start, end }: Span, nameWords: Word[]): Unit {
    const name = this.text.slice(start, end).replace(/[*_`]/g, '').replace(/\s+/g, ' ');
    const unit = makeUnit(
      { start, end, name, nameWords, label: null, profile: [], figures: null, like: null },
      this.troopNames,
    );
    this.directory.add(unit);
    return unit;
  }
}

/** With no roster, "the noble cavalry" are not the light horse who were met before, though those are cavalry too. */
function isNewcomer({ words, determiner }: Noun, { units }: Match<Unit>): boolean {
  const [first, second] = words;
  if (!first || !second || units.length === 0 || (determiner !== 'the' && determiner !== 'my')) return false;
  const isTelling = first.lexeme.number === undefined && !first.lexeme.kind && !isNoun(first, 'thing', 'unit', 'side');
  const stems = stemsIn(words);
  return isTelling && !units.some((unit) => unit.stems.some((stem) => stems.includes(stem)));
}

function matchedParty(noun: Noun, { units, isCollective }: Match<Unit>): Party {
  const party = partyOf(units, isCollective ? 'group' : 'unit');
  const isBareKind =
    noun.determiner === null &&
    isCollective &&
    wordsOf(noun).every(({ lexeme }) => lexeme.kind ?? lexeme.code ?? lexeme.noun);
  party.isBlanket = isBareKind || UNIVERSAL.has(noun.determiner);
  party.isRest = noun.determiner === 'other' || pronounOf(noun) === 'rest';
  party.isNobody = noun.determiner === 'no' || noun.determiner === 'neither';
  return party;
}

/** "Legionaries" are any heavy infantry, but "Hastati" or "Companions" are only those so named. */
function isProperName({ lexeme: { assumed, kind, bearer }, key }: Word): boolean {
  return (
    assumed !== undefined &&
    !kind &&
    !bearer &&
    !/^(?:legion|cohort|warband|knight|auxilia|swordsm|axem|tribesm)/.test(key)
  );
}

function mayBeFriend(noun: Noun): boolean {
  const { determiner } = noun;
  return (
    determiner !== 'his' &&
    determiner !== 'their' &&
    determiner !== 'any' &&
    !noun.words[0]?.lexeme.pronoun &&
    !isEnemy(noun)
  );
}

/** In "the left of the Gauls" it is the Gauls that may be friends. */
function innermostTroops(noun: Noun): Noun {
  const isPosition =
    noun.of !== null &&
    noun.words.every(
      (word) => !word.named && (isNoun(word, 'side', 'edge', 'place') || word.key.startsWith('movement')),
    );
  return isPosition && noun.of ? innermostTroops(noun.of) : noun;
}
