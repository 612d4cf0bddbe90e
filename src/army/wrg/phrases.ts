/** Small questions about clauses and nouns that several readers ask. */
import type { Link } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { makeWord } from '../../syntax/words.ts';
import { wordsOf } from '../directory.ts';

/** The links that follow a name which heads its orders. */
export const LEAD_IN_LINKS = new Set<Link | undefined>(['colon', 'dash', 'cell', 'open']);

export function isEnemy(noun: Noun): boolean {
  return wordsOf(noun).some(({ lexeme, named }) => lexeme.noun === 'enemy' && !named);
}

export function nounsOf({ subjects, objects, phrases }: Clause): Noun[] {
  return [...subjects, ...objects, ...phrases.flatMap(({ nouns }) => nouns)];
}

/** The words of several clauses in a row, with a word for each link between them. */
export function wordsIn(clauses: Clause[]): Word[] {
  return clauses.flatMap((clause, at) => (at > 0 && clause.links[0] ? [linkWord(clause), ...clause.words] : clause.words));
}

function linkWord({ links, start }: Clause): Word {
  const link = links.includes('or') ? 'or' : links.includes('and') ? 'and' : links[0];
  return { ...makeWord(',', start, start, { link }), tag: 'Link', mark: true };
}
