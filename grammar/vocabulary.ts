/** The vocabulary as one typed whole: what a word can be, and the tables that say so. */
import {
  ADVERBS,
  AUXILIARIES,
  DETERMINERS,
  JUDGING,
  LINKS,
  OPENERS,
  PREPOSITIONS,
  PRONOUNS,
  VAGUE,
} from './function-words.ts';
import {
  ARMOUR_WORDS,
  GIVEN_NAMES,
  MARKER_WORDS,
  MEDIEVAL_BEARERS,
  MEDIEVAL_CODES,
  MEDIEVAL_KINDS,
  MEDIEVAL_PROFILE,
  MEDIEVAL_WEAPONS,
  RATING_WORDS,
  TERMS,
  WEATHER_WORDS,
} from './medieval.ts';
import { FACINGS, NOUNS, STATES } from './nouns.ts';
import { BEARERS, CODES, KINDS, NAMES, PROFILE, WEAPONS } from './troops.ts';
import { DEEDS, IDIOMS, PARTICLES, VERBS } from './verbs.ts';

export type VerbSense = keyof typeof VERBS | 'marker';
export type VerbForm = 'plain' | 's' | 'ed' | 'ing';
export type NounSense = keyof typeof NOUNS;
export type Link = keyof typeof LINKS;
export type Opener = keyof typeof OPENERS;
export type Relation = keyof typeof PREPOSITIONS;
export type AdverbSense = keyof typeof ADVERBS;
export type AuxiliarySense = keyof typeof AUXILIARIES;
export type Weapon = keyof typeof WEAPONS;
export type Term = keyof typeof TERMS;

/** Every reading that the vocabulary allows a word or phrase. */
export interface Lexeme {
  verb?: VerbSense;
  form?: VerbForm;
  /** A verb's plain form. */
  lemma?: string;
  deed?: VerbSense;
  noun?: NounSense;
  plural?: boolean;
  link?: Link;
  opener?: Opener;
  auxiliary?: AuxiliarySense;
  determiner?: keyof typeof DETERMINERS;
  pronoun?: keyof typeof PRONOUNS;
  preposition?: Relation;
  /** Before a distance: which side of it is meant. */
  bound?: 'nearer' | 'farther';
  adverb?: AdverbSense;
  manner?: 'vague' | 'judging' | 'idiom';
  particle?: 'particle';
  state?: keyof typeof STATES;
  facing?: keyof typeof FACINGS;
  /** A troop code, as its game writes it. */
  code?: string;
  kind?: keyof typeof KINDS;
  assumed?: keyof typeof NAMES;
  bearer?: keyof typeof BEARERS;
  weapon?: Weapon;
  profile?: keyof typeof PROFILE;
  number?: number;
  ordinal?: boolean;
  /** Paces in one of this unit of length. */
  length?: number;

  // Medieval Warfare's own.
  term?: Term;
  armour?: keyof typeof ARMOUR_WORDS;
  rating?: keyof typeof RATING_WORDS;
  weather?: keyof typeof WEATHER_WORDS;
}

/** Gives each phrase of `senses` a value for one field of its lexeme. */
export interface Table {
  field: keyof Lexeme;
  senses: Record<string, string>;
  inflect?: 'noun' | 'verb';
}

/** The English of orders, whatever the game. */
export const ENGLISH: Table[] = [
  { field: 'link', senses: LINKS },
  { field: 'opener', senses: OPENERS },
  { field: 'auxiliary', senses: AUXILIARIES },
  { field: 'determiner', senses: DETERMINERS },
  { field: 'pronoun', senses: PRONOUNS },
  { field: 'preposition', senses: PREPOSITIONS },
  { field: 'bound', senses: { nearer: PREPOSITIONS.nearer, farther: PREPOSITIONS.farther } },
  { field: 'adverb', senses: ADVERBS },
  { field: 'manner', senses: { judging: JUDGING, vague: VAGUE, idiom: IDIOMS } },
  { field: 'particle', senses: { particle: PARTICLES } },
  { field: 'verb', senses: VERBS, inflect: 'verb' },
  { field: 'deed', senses: DEEDS },
  { field: 'noun', senses: NOUNS, inflect: 'noun' },
  { field: 'state', senses: STATES },
  { field: 'facing', senses: FACINGS },
  { field: 'kind', senses: KINDS, inflect: 'noun' },
  { field: 'assumed', senses: NAMES, inflect: 'noun' },
  { field: 'bearer', senses: BEARERS, inflect: 'noun' },
  { field: 'weapon', senses: WEAPONS, inflect: 'noun' },
  { field: 'profile', senses: PROFILE },
];

/** Where two tables give a phrase the same field, the earlier wins, so a game's own tables come first. */
export const WRG_VOCABULARY: Table[] = [{ field: 'code', senses: CODES }, ...ENGLISH];

/** English phrases that would swallow a turn or a marker: "in turn 3", "Move back". */
const IN_THE_WAY =
  /(?<=^|,)\s*(?:in turn|move [a-z ]+|(?:the|my) (?:order|command)|(?:at|from) the (?:start|beginning))(?=,|$),?/g;

function withoutClashes(table: Table): Table {
  const senses = Object.entries(table.senses).map(([sense, list]) => [
    sense,
    list.replace(IN_THE_WAY, '').replace(/,$/, '').trim() || list,
  ]);
  return { ...table, senses: Object.fromEntries(senses) };
}

export const medievalVocabulary = (): Table[] => [
  { field: 'verb', senses: { marker: Object.values(MARKER_WORDS).join(', ') }, inflect: 'verb' },
  { field: 'code', senses: MEDIEVAL_CODES },
  { field: 'term', senses: TERMS },
  { field: 'noun', senses: { general: TERMS.cic, person: GIVEN_NAMES } },
  { field: 'armour', senses: ARMOUR_WORDS },
  { field: 'rating', senses: RATING_WORDS },
  { field: 'weather', senses: WEATHER_WORDS },
  { field: 'kind', senses: MEDIEVAL_KINDS, inflect: 'noun' },
  { field: 'bearer', senses: MEDIEVAL_BEARERS, inflect: 'noun' },
  { field: 'weapon', senses: MEDIEVAL_WEAPONS, inflect: 'noun' },
  { field: 'profile', senses: MEDIEVAL_PROFILE },
  ...ENGLISH.map(withoutClashes),
];
