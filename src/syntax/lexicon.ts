/** Builds the vocabulary tables into a tree of phrases, with every inflection. */
import { LENGTHS, NUMBER_WORDS, ORDINALS, OTHER_NUMBERS, TENS } from '../../grammar/function-words.ts';
import { IRREGULAR } from '../../grammar/verbs.ts';
import type { Lexeme, Table, VerbForm } from '../../grammar/vocabulary.ts';
import { remembering } from './remembering.ts';

/** One word of a phrase: what the phrase means if it ends here, and the words that may follow. */
export interface Branch {
  lexeme: Lexeme | null;
  next: Lexicon | null;
}
export type Lexicon = Map<string, Branch>;

const VERB_PREFIX = /^(?:counter|ctr|re|co|by|c|flank|about)(?: \/)? /;

/** Every lexeme has every field, in one order, which keeps reading them fast. */
export function blankLexeme(): Lexeme {
  const u = undefined;
  // biome-ignore format: one field a line would fill a page
  return {
    verb: u, form: u, lemma: u, deed: u, noun: u, plural: u, link: u, opener: u, auxiliary: u, determiner: u, pronoun: u,
    preposition: u, bound: u, adverb: u, manner: u, particle: u, state: u, facing: u, code: u, kind: u, assumed: u,
    bearer: u, weapon: u, profile: u, number: u, ordinal: u, length: u, term: u, armour: u, rating: u, weather: u,
  };
}

export function phrasesOf(list: string): string[] {
  return list === ',' ? [list] : list.split(/,\s+/);
}

export function buildLexicon(tables: Table[]): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const { field, senses, inflect } of tables) {
    for (const [sense, list] of Object.entries(senses)) {
      for (const phrase of phrasesOf(list)) {
        if (inflect === 'verb') addVerb(lexicon, phrase, sense as Lexeme['verb']);
        else (lexemeFor(lexicon, phrase)[field] as string) ??= sense;
        if (inflect !== 'noun' || phrase.length < 3) continue;
        const plural = lexemeFor(lexicon, withS(phrase));
        (plural[field] as string) ??= sense;
        plural.plural = true;
      }
    }
  }
  addQuantities(lexicon);
  return lexicon;
}

export function lookUp(lexicon: Lexicon, phrase: string): Lexeme | null {
  let branch: Branch | undefined = { lexeme: null, next: lexicon };
  for (const key of phrase.split(' ')) branch = branch?.next?.get(key);
  return branch?.lexeme ?? null;
}

function lexemeFor(lexicon: Lexicon, phrase: string): Lexeme {
  let level = lexicon;
  let start = 0;
  // This runs ten thousand times at start-up, where `split` is slow.
  for (let space = phrase.indexOf(' '); space >= 0; space = phrase.indexOf(' ', start)) {
    const branch = branchFor(level, phrase.slice(start, space));
    level = branch.next ??= new Map();
    start = space + 1;
  }
  const last = branchFor(level, phrase.slice(start));
  last.lexeme ??= blankLexeme();
  return last.lexeme;
}

function branchFor(level: Lexicon, key: string): Branch {
  let branch = level.get(key);
  if (!branch) {
    branch = { lexeme: null, next: null };
    level.set(key, branch);
  }
  return branch;
}

function addVerb(lexicon: Lexicon, lemma: string, sense: Lexeme['verb']): void {
  // "counter charge" and "c / charge" inflect their last word; "fall back" its first.
  const start = VERB_PREFIX.exec(lemma)?.[0].length ?? 0;
  const space = lemma.indexOf(' ', start);
  const end = space < 0 ? lemma.length : space;
  for (const { 0: word, 1: form } of inflections(lemma.slice(start, end))) {
    const lexeme = lexemeFor(lexicon, lemma.slice(0, start) + word + lemma.slice(end));
    if (lexeme.verb) continue;
    lexeme.verb = sense;
    lexeme.form = form;
    lexeme.lemma = lemma;
  }
}

type Inflection = readonly [word: string, form: VerbForm];

/** Remembered, since dozens of phrases begin with "go" or "keep". */
export const inflections = remembering((verb): readonly Inflection[] => {
  const forms: Inflection[] = [[verb, 'plain']];
  if (verb.length < 2) return forms;
  const doubles =
    /^(?:[^aeiou]*[aeiou][^aeiouwxy]|.*[^aeiou][eo]l|.*mit|begin|prefer|forget|forbid|occur|refer|equip)$/.test(verb);
  const stem = doubles ? verb + verb.slice(-1) : /[^e]e$/.test(verb) ? verb.slice(0, -1) : verb;
  forms.push([withS(verb), 's'], [`${verb.endsWith('ie') ? `${verb.slice(0, -2)}y` : stem}ing`, 'ing']);
  if (doubles && verb.endsWith('l')) forms.push([`${verb}ing`, 'ing'], [`${verb}ed`, 'ed']);
  forms.push([`${stem.replace(/([^aeiou])y$/, '$1i').replace(/e$/, '')}ed`, 'ed']);
  for (const word of IRREGULAR[verb]?.split(' ') ?? []) forms.push([word, 'ed']);
  return forms;
});

function withS(word: string): string {
  if (/(?:s|x|z|ch|sh|go|do)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

function addQuantities(lexicon: Lexicon): void {
  const units = phrasesOf(NUMBER_WORDS);
  for (const [number, word] of units.entries()) lexemeFor(lexicon, word).number = number;
  for (const [index, tens] of phrasesOf(TENS).entries()) {
    for (let unit = 0; unit < 10; unit++) {
      lexemeFor(lexicon, unit ? `${tens} ${units[unit]}` : tens).number = 20 + 10 * index + unit;
    }
  }
  for (const [number, word] of phrasesOf(ORDINALS).entries())
    Object.assign(lexemeFor(lexicon, word), { number, ordinal: true });
  for (const [field, table] of [
    ['number', OTHER_NUMBERS],
    ['length', LENGTHS],
  ] as const) {
    for (const [value, list] of Object.entries(table)) {
      for (const phrase of phrasesOf(list)) lexemeFor(lexicon, phrase)[field] = Number(value);
    }
  }
}
