/** Small questions about words, nouns and clauses, which every part of the reader asks. */
import type { AdverbSense, Link, NounSense, VerbSense } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Sentence, Word } from '../../syntax/ast.ts';
import { blankLexeme } from '../../syntax/lexicon.ts';
import { makeWord } from '../../syntax/words.ts';
import { wordsOf } from '../directory.ts';

/** The links that follow a name which heads its orders. */
export const LEAD_IN_LINKS = new Set<Link | undefined>(['colon', 'dash', 'cell', 'open']);

const [AND, OR, COMMA] = (['and', 'or', 'comma'] as const).map((link) => Object.assign(blankLexeme(), { link }));

export function isNoun(word: Word | undefined, ...senses: NounSense[]): boolean {
  return word?.lexeme.noun !== undefined && senses.includes(word.lexeme.noun);
}

export function isVerb(word: Word | null | undefined, ...senses: VerbSense[]): boolean {
  return word?.lexeme.verb !== undefined && senses.includes(word.lexeme.verb);
}

/** "Confined to", "limited to", "restrict". */
export function isConfining({ key }: Word): boolean {
  return /^(?:confin|limit|restrict)/.test(key);
}

export function isLinked({ links }: Clause, ...kinds: Link[]): boolean {
  return links.some((link) => kinds.includes(link));
}

export function hasAdverb({ adverbs }: Clause, sense: AdverbSense): boolean {
  return adverbs.some(({ lexeme }) => lexeme.adverb === sense);
}

/** Has neither a verb nor an auxiliary. */
export function isVerbless({ verb, auxiliaries }: Clause): boolean {
  return verb === null && auxiliaries.length === 0;
}

export function isEnemy(noun: Noun): boolean {
  return wordsOf(noun).some(({ lexeme, named }) => lexeme.noun === 'enemy' && !named);
}

/** Holds a word of a unit's name, or its label. */
export function isNamed(noun: Noun): boolean {
  return wordsOf(noun).some(({ named }) => named);
}

/** "...and so do the Gauls" */
export function isSoDo({ verb, subjects, objects, auxiliaries }: Clause): boolean {
  return (
    (verb ? verb.lexeme.lemma === 'do' : auxiliaries[0] === 'must') && subjects.length === 0 && objects.some(isNamed)
  );
}

/** "Signal 2" */
export function isSignalName({ words }: Noun): boolean {
  return words.length === 2 && isNoun(words[0], 'signal');
}

export function pronounOf(noun: Noun | undefined): Word['lexeme']['pronoun'] {
  return noun?.words[0]?.tag === 'Pronoun' ? noun.words[0].lexeme.pronoun : undefined;
}

export function nounsOf({ subjects, objects, phrases }: Clause): Noun[] {
  const nouns = subjects.concat(objects);
  for (const phrase of phrases) for (const noun of phrase.nouns) nouns.push(noun);
  return nouns;
}

export function clauseBefore(clause: Clause, { clauses }: Sentence): Clause | undefined {
  return clauses[clauses.indexOf(clause) - 1];
}

export function lastNoun(clause: Clause): Noun | undefined {
  return nounsOf(clause).reduce<Noun | undefined>(
    (last, noun) => (last && last.end > noun.end ? last : noun),
    undefined,
  );
}

/** The words of several clauses in a row, with a word for each link between them. */
export function wordsIn(clauses: Clause[]): Word[] {
  if (clauses.length === 1) return (clauses[0] as Clause).words;
  const words: Word[] = [];
  for (const clause of clauses) {
    for (const word of words.length > 0 ? linkedWords(clause, clause.links) : clause.words) words.push(word);
  }
  return words;
}

/** A clause's words, after one that stands for `links`. */
export function linkedWords({ start, words }: Clause, links: Link[]): Word[] {
  if (links.length === 0) return words;
  const link = makeWord(',', start, start, links.includes('or') ? OR : links.includes('and') ? AND : COMMA);
  link.tag = 'Link';
  link.mark = true;
  return [link].concat(words);
}
