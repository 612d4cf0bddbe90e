/** The one owner of "who is meant": names, pronouns, groups, "the rest", and units that the roster lacks. */
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { english } from '../../syntax/english.ts';
import { looksPlural, stemsOf } from '../../syntax/names.ts';
import type { Span } from '../../syntax/span.ts';
import { Directory, wordsOf } from '../directory.ts';
import { ALWAYS, casesOf, UNKNOWN } from './cases.ts';
import { findGroup, type Group, isGroupWord } from './groups.ts';
import type { Cases, Instruction, Unit } from './model.ts';
import { isEnemy, isNamed, nounsOf, wordsIn } from './phrases.ts';
import { makeUnit, type TroopNames, unitsOfKind } from './units.ts';

/** The units that an order addresses. */
export interface Party {
  units: Unit[];
  reach: Instruction['reach'];
  /** "Any unit", "all cavalry": a class of troops, as a standing order would put it. */
  isBlanket: boolean;
  /** "The rest": those of `units` that nothing else orders. */
  isRest: boolean;
  /** "Nobody", "no unit": the order is a prohibition. */
  isNobody: boolean;
  /** Named outright, as against merely mentioned before a pronoun. */
  isNamed: boolean;
}

/** Who a clause is about, when it is not about the army's units. */
export type Other = 'writer' | 'enemy' | 'person' | 'thing' | 'unknown group';

export function partyOf(units: Unit[], reach: Party['reach'] = 'unit'): Party {
  return { units, reach, isBlanket: false, isRest: false, isNobody: false, isNamed: true };
}

const UNIVERSAL = new Set(['all', 'any', 'every', 'no', 'a']);

/** "Legionaries" are any heavy infantry, but "Hastati" or "Companions" are only those so named. */
function isProperName({ lexeme: { assumed, kind, bearer }, key }: Word): boolean {
  return assumed !== undefined && !kind && !bearer && !/^(?:legion|warband|knight|auxilia|swordsm|axem|tribesm)/.test(key);
}

export class References {
  readonly directory = new Directory<Unit>((word, units) => (isProperName(word) ? [] : unitsOfKind(word, units)));
  readonly groups: Group[] = [];
  readonly strangers: Span[] = [];
  readonly hasRoster: boolean;
  /** The group whose heading the reader is under. */
  group: Group | null = null;
  /** Who "they" are. */
  topic: Party | null = null;
  /** What "it" is in "go through it". */
  ground: Noun | null = null;
  /** Who "them" are in "never charge them". */
  enemy: Cases = UNKNOWN;
  /** The nouns of this passage so far, for "no other unit". */
  private mentioned: Noun[] = [];
  private pair: Unit[] = [];
  private readonly listed: Unit[];
  private readonly text: string;
  private readonly troopNames: TroopNames;

  /** `listed` are the units of the sheet's own entries, in their order. */
  constructor(text: string, listed: Unit[], others: Unit[], troopNames: TroopNames) {
    this.text = text;
    this.listed = listed;
    this.troopNames = troopNames;
    for (const unit of [...others, ...listed]) this.directory.add(unit);
    this.hasRoster = this.directory.units.filter(({ role }) => role === 'troops').length > 1 || others.length > 0;
  }

  get army(): Party {
    return {
      ...partyOf(
        this.directory.units.filter(({ role }) => role === 'troops'),
        'army',
      ),
      isBlanket: true,
    };
  }

  remember(party: Party): void {
    this.topic = party;
    if (party.units.length === 2) this.pair = party.units;
  }

  notePlaces(clause: Clause): void {
    const nouns = nounsOf(clause);
    this.mentioned.push(...nouns);
    const isGround = ({ lexeme, named }: Word): boolean => !named && ['wood', 'marsh', 'cover', 'place'].includes(lexeme.noun ?? '');
    for (let noun of nouns) {
      while (noun.of && !noun.words.some(isGround)) noun = noun.of;
      const isUnknown = clause.subjects.includes(noun) === false && noun.determiner === 'the' && noun.words.at(-1)?.unknown === true && !isNamed(noun);
      if ((isUnknown || noun.words.some(isGround)) && noun.start >= (this.ground?.start ?? 0)) this.ground = noun;
    }
  }

  noteEnemy(clauses: Clause[]): void {
    const [first] = clauses;
    const isDescribed = first?.auxiliaries[0] === 'be' && !first.auxiliaries.includes('to') && first.subjects[0]?.determiner === null;
    const noun = clauses.flatMap(nounsOf).find(isEnemy) ?? (isDescribed ? first.subjects[0] : undefined);
    if (!noun) return;
    const words = wordsIn(clauses).filter(({ start }) => start >= noun.start);
    const end = words.findIndex(({ tag }, at) => tag === 'Verb' || (tag === 'Auxiliary' && !words.slice(0, at).some(({ lexeme }) => lexeme.opener)));
    const cases = casesOf(end < 0 ? words : words.slice(0, end));
    if (cases !== ALWAYS) this.enemy = cases;
  }

  /** The last friends that the passage has mentioned, other than `own`. */
  lastOther(own: Unit[]): Unit[] {
    return this.friendsIn(this.mentioned.filter(isNamed).slice(-1), false).filter((unit) => !own.includes(unit));
  }

  startPassage(): void {
    this.enemy = UNKNOWN;
    this.mentioned = [];
  }

  /** Who the nouns are. With `isOrdered`, a unit that the army lacks is reported or, with no roster, introduced. */
  resolve(nouns: Noun[], isOrdered: boolean): Party | Other {
    const matches = this.directory.findAll(nouns);
    const found = nouns.map((noun, at) => {
      const match = matches[at];
      const special = this.resolveSpecial(noun, match?.units ?? [], isOrdered, nouns.length === 1);
      if (special || !match) return special ?? 'thing';
      const words = wordsOf(noun);
      if (match.units.length === 0) return this.resolveUnlisted(noun, match.isStranger, isOrdered);
      const isRest = noun.determiner === 'other' || words[0]?.lexeme.pronoun === 'rest';
      const isBlanket =
        UNIVERSAL.has(noun.determiner ?? '') ||
        (noun.determiner === null &&
          match.isCollective &&
          words.every(({ lexeme }) => lexeme.kind ?? lexeme.code ?? lexeme.noun));
      return {
        units: match.units,
        reach: match.isCollective ? 'group' : 'unit',
        isBlanket,
        isRest,
        isNobody: noun.determiner === 'no', isNamed: true } satisfies Party;
    });
    const parties = found.filter((each) => typeof each !== 'string');
    const [first] = parties;
    if (!first) return (found[0] as Other | undefined) ?? 'thing';
    if (parties.length === 1) return first;
    const reach = parties.every((party) => party.reach === 'unit') ? 'unit' : 'group';
    return { ...first, units: [...new Set(parties.flatMap(({ units }) => units))], reach };
  }

  /** The army's own units among nouns that might as well be places or enemies. */
  friendsIn(nouns: Noun[], isOrdered: boolean): Unit[] {
    const candidates = nouns
      .map((noun) => innermostTroops(noun))
      .filter(
        (noun) =>
          !isEnemy(noun) &&
          noun.determiner !== 'his' &&
          noun.determiner !== 'their' &&
          noun.determiner !== 'any' &&
          !noun.words[0]?.lexeme.pronoun,
      );
    const party = candidates.length > 0 ? this.resolve(candidates, isOrdered && this.hasRoster && candidates.every(couldBeTroops)) : 'thing';
    return typeof party === 'string' || party.reach === 'army' ? [] : party.units;
  }

  private resolveSpecial(noun: Noun, named: Unit[], isOrdered: boolean, isAlone: boolean): Party | Other | null {
    const words = wordsOf(noun);
    const entries = words.flatMap((word) => word.entries ?? []);
    if (entries.length > 0) return partyOf(entries.flatMap((at) => this.listed[at] ?? []));
    if (isEnemy(noun)) return 'enemy';
    const pronoun = noun.words[0]?.tag === 'Pronoun' ? noun.words[0].lexeme.pronoun : undefined;
    const isNobody = pronoun === 'nobody' || noun.determiner === 'no' || noun.words[0]?.key === 'neither';
    if (noun.determiner === 'noOther' || /^(?:nobody|no one) else$/.test(noun.words[0]?.key ?? '')) {
      const spared = this.friendsIn(this.mentioned.filter(({ determiner }) => determiner !== 'noOther'), false);
      return { ...this.army, units: (named.length > 0 ? named : this.army.units).filter((unit) => !spared.includes(unit)), isNobody: true };
    }
    if (named.length > 0) return null;
    if (pronoun === 'anyone' && !/^(?:anyone|anybody|whoever|everything)/.test(noun.words[0]?.key ?? '')) return 'thing';
    if (pronoun === 'you' && isOrdered && this.topic && isAlone) return { ...this.topic, isNamed: false };
    if (pronoun === 'i' || pronoun === 'you') return 'writer';
    if (pronoun === 'he') return 'person';
    if (pronoun === 'they' && !noun.of && /^th(?:is|at)$/.test(noun.words[0]?.key ?? '')) return 'thing';
    if (pronoun === 'we') return 'writer';
    if (pronoun === 'former' || pronoun === 'latter')
      return this.pair.length === 2 ? partyOf([this.pair[pronoun === 'former' ? 0 : 1] as Unit]) : 'thing';

    const content = words.filter(({ tag }) => tag !== 'Pronoun');
    const isGeneric =
      content.every(
        ({ lexeme }) =>
          ['unit', 'army', 'friend', 'orders', 'thing'].includes(lexeme.noun ?? '') || lexeme.verb === 'charge' || lexeme.number !== undefined,
      ) &&
      (content.every(({ lexeme }) => lexeme.number !== undefined) || content.some(({ lexeme }) => lexeme.noun === 'unit' || lexeme.noun === 'army'));
    const group =
      content.some((word) => isGroupWord(word) || word.possessive) || this.groups.some(({ stems }) => stems.join() === content.flatMap(stemsOf).join()) ? findGroup(content, this.groups, this.group) : null;
    if (pronoun === 'rest' || (noun.determiner === 'other' && isGeneric)) {
      return { ...(group ? partyOf(group.units, 'group') : this.army), isRest: true, isBlanket: false };
    }
    if (group) return { ...partyOf(group.units, 'group'), isNobody };
    if (
      !isGeneric ||
      (content.some(({ lexeme }) => lexeme.number !== undefined) &&
        content.at(-1)?.lexeme.number !== undefined &&
        noun.determiner !== 'all' &&
        !(noun.determiner === 'the' && content[0]?.lexeme.ordinal))
    )
      return null;
    if (content[0]?.lexeme.ordinal && this.pair.length === 2)
      return partyOf([this.pair[content[0].lexeme.number === 1 ? 0 : 1] as Unit]);
    const isArmy =
      content.some(({ lexeme }) => lexeme.noun === 'army') ||
      pronoun === 'everyone' ||
      pronoun === 'anyone' ||
      pronoun === 'nobody';
    const isPointing =
      !isArmy &&
      (pronoun === 'they' ||
        ['the', 'this', 'both'].includes(noun.determiner ?? '') ||
        content.some(({ lexeme }) => lexeme.number !== undefined));
    if (isPointing && this.topic && !(noun.words[0]?.key === 'all' && !noun.of && this.topic.units.length < 2))
      return { ...this.topic, isNobody, isNamed: false };
    return isPointing && noun.words[0]?.key !== 'all' && content.length === 0 ? 'thing' : { ...this.army, isNobody };
  }

  private resolveUnlisted(noun: Noun, isTroops: boolean, isOrdered: boolean): Party | Other {
    const words = wordsOf(noun);
    const last = noun.words.at(-1);
    if (words.some(({ lexeme }) => lexeme.noun === 'general' || lexeme.noun === 'person') && !isTroops) return 'person';
    if (last?.lexeme.noun === 'baggage') return 'person';
    if (noun.of && last?.unknown && !looksPlural(last) && english(last.key)) return 'thing';
    const isName =
      last !== undefined &&
      ((last.unknown && (!english(last.key) || (!this.hasRoster && looksPlural(last)))) || (last.lexeme.noun === 'unit' && last.key !== 'one') || last.lexeme.noun === 'bodyguard' || last.key.startsWith('guard'));
    const isFamiliar = words.every((word) => stemsOf(word).every((stem) => this.directory.familiar.has(stem)));
    if (isName && isFamiliar && noun.determiner === 'the' && looksPlural(last) && this.hasRoster) return this.army;
    const isUnit =
      (isTroops && !(isFamiliar && noun.determiner === null && last?.unknown && this.hasRoster)) ||
      (isName && (noun.determiner !== null || !this.hasRoster || words.length > 1) && !isFamiliar);
    if (!isUnit)
      return last?.lexeme.noun === 'group' || last?.lexeme.noun === 'side'
        ? 'unknown group'
        : last?.unknown
          ? 'person'
          : 'thing';
    if (!isOrdered || words.some(({ lexeme }) => lexeme.noun === 'army')) return words.some(({ lexeme }) => lexeme.noun === 'army') && isOrdered ? this.army : 'thing';
    if (noun.determiner === 'both' && this.topic?.units.length === 2) return this.topic;
    const isClass =
      UNIVERSAL.has(noun.determiner ?? '') ||
      (noun.determiner === null && words.every(({ lexeme }) => lexeme.code ?? (lexeme.kind && !lexeme.plural)));
    if (isClass && (this.hasRoster || noun.determiner !== null))
      return { ...partyOf([], 'group'), isBlanket: true, isNobody: noun.determiner === 'no' };
    if (this.hasRoster) {
      this.strangers.push({ start: words[0]?.start ?? noun.start, end: noun.end });
      return partyOf([]);
    }
    return partyOf([this.introduce(noun, words)]);
  }

  /** With no roster, the orders introduce the units. */
  private introduce(noun: Noun, nameWords: Word[]): Unit {
    const span = { start: nameWords[0]?.start ?? noun.start, end: noun.end };
    const name = this.text.slice(span.start, span.end).replace(/[*_`]/g, '').replace(/\s+/g, ' ');
    const unit = makeUnit(
      { ...span, name, nameWords, label: null, profile: [], figures: null, like: null },
      this.troopNames,
    );
    this.directory.add(unit);
    return unit;
  }
}

/** One name on its own, that the roster lacks, is more likely a general's or a place's than a unit's. */
function couldBeTroops({ words, determiner }: Noun): boolean {
  const isKindOnly = words.every(({ lexeme }) => lexeme.kind);
  if (isKindOnly && (determiner === null || words.every(({ key }) => key === 'chariot' || key === 'elephant' || key === 'horse'))) return false;
  return words.some((word) => !word.unknown || looksPlural(word) || word.key.endsWith('en'));
}

/** In "the left of the Gauls" it is the Gauls that may be friends. */
function innermostTroops(noun: Noun): Noun {
  const isPosition = noun.words.every(
    ({ lexeme, named }) => !named && ['side', 'edge', 'place'].includes(lexeme.noun ?? ''),
  );
  return isPosition && noun.of ? innermostTroops(noun.of) : noun;
}
