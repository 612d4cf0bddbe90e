/** Gives each phrase of a parsed clause its part: subject, verb, object, place. */
import type { Clause, Noun, Phrase, Word } from './ast.ts';
import { type Span, spanOfAll } from './span.ts';

export type Part = Word | Noun[] | Phrase;

export function makeNoun(chain: Word[][]): Noun {
  let of: Noun | null = null;
  const end = chain.at(-1)?.at(-1)?.end ?? 0;
  for (let at = chain.length - 1; at >= 0; at--) {
    const all = chain[at] as Word[];
    const first = all[0] as Word;
    const words: Word[] = first.tag === 'Determiner' ? all.filter(({ tag }) => tag !== 'Determiner') : all;
    of = {
      determiner: first.tag === 'Determiner' ? (first.lexeme.determiner ?? 'the') : null,
      words,
      of,
      start: first.start,
      end: Math.max(first.end, end),
    };
  }
  return of as Noun;
}

export function makePhrase(preposition: Word, distance: Word | undefined, nouns: Noun[]): Phrase {
  const { bound, preposition: relation = 'at' } = preposition.lexeme;
  return {
    relation: distance && bound ? bound : relation,
    preposition,
    paces: distance?.paces ?? null,
    nouns,
    start: preposition.start,
    end: Math.max(preposition.end, (nouns.at(-1) ?? distance ?? preposition).end),
  };
}

/** A clause whose words have no roles yet. */
export function bareClause(words: Word[], { start, end }: Span): Clause {
  return {
    links: [],
    opener: null,
    subjects: [],
    auxiliaries: [],
    verb: null,
    objects: [],
    phrases: [],
    adverbs: [],
    words,
    start,
    end,
  };
}

export function assignRoles(parts: Part[], all: Word[]): Clause {
  const led = all.findIndex(({ tag }) => tag !== 'Link');
  const words = led < 0 ? [] : led === 0 ? all : all.slice(led);
  const clause = bareClause(words, spanOfAll(words));
  // In "it is infantry" there is no verb but "is", and what follows it is its object.
  const hasVerb = all.some(({ tag }) => tag === 'Verb');
  let isPastVerb = false;
  for (const part of parts) {
    if (Array.isArray(part)) for (const noun of part) (isPastVerb ? clause.objects : clause.subjects).push(noun);
    else if ('relation' in part) clause.phrases.push(part);
    else if (part.tag === 'Verb') [clause.verb, isPastVerb] = [part, true];
    else if (part.tag === 'Opener') clause.opener = part.lexeme.opener ?? null;
    else if (part.tag === 'Auxiliary') {
      clause.auxiliaries.push(part.lexeme.auxiliary ?? 'must');
      // "...and shall the Gauls assist": a noun between the two is the object, misplaced.
      isPastVerb ||=
        !hasVerb || (part.lexeme.auxiliary === 'must' && clause.subjects.length === 0 && clause.links.includes('and'));
    } else if (part.lexeme.link) clause.links.push(part.lexeme.link);
    else if (part.tag === 'Adverb') clause.adverbs.push(part);
  }
  return clause;
}
