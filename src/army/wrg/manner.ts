/** Reads how an instruction is to be carried out, and whether it has anywhere to go. */
import type { Clause, Phrase } from '../../syntax/ast.ts';
import { wordsOf } from '../directory.ts';
import type { Manner } from './model.ts';
import { isNoun, pronounOf } from './phrases.ts';

const MANNERS = new Set<string | undefined>(['forever', 'repeatedly', 'always', 'together', 'atOnce', 'exactly']);

export function mannerOf({ adverbs, auxiliaries, verb, phrases, words }: Clause): Manner[] {
  const manner = adverbs.map(({ lexeme }) => lexeme.adverb).filter((sense) => MANNERS.has(sense)) as Manner[];
  if (auxiliaries.includes('keep') || verb?.lexeme.lemma === 'keep going') manner.push('repeatedly');
  const isTimed = words.some(({ lexeme }, at) => lexeme.number !== undefined && isNoun(words[at + 1], 'time'));
  if (isTimed || phrases.some(setsLimit)) manner.push('limited');
  return manner;
}

/** "No further than the stream", but not "as far as they like". */
function setsLimit({ preposition, paces, relation, nouns }: Phrase): boolean {
  return (
    paces !== null ||
    ((relation === 'farther' || /further|farther|far as|past/.test(preposition.key)) && !pronounOf(nouns[0]))
  );
}

/** It names something other than a time or a signal. */
export function hasObjective({ objects, phrases }: Clause): boolean {
  const isMoment = ({ nouns }: Phrase): boolean =>
    nouns.some((noun) => wordsOf(noun).some((word) => word.turns ?? isNoun(word, 'signal')));
  return (
    objects.length > 0 ||
    phrases.some((phrase) => phrase.nouns.length > 0 && phrase.relation !== 'during' && !isMoment(phrase))
  );
}
