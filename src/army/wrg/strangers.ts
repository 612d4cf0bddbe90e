/** Tells a noun that names troops whom the roster lacks from one that names a general, a place or a thing. */
import type { Noun, Word } from '../../syntax/ast.ts';
import { english } from '../../syntax/english.ts';
import { looksPlural, stemsIn } from '../../syntax/names.ts';
import { wordsOf } from '../directory.ts';
import { isGroupWord } from './groups.ts';
import type { Other } from './party.ts';
import { isNoun } from './phrases.ts';
import type { References } from './references.ts';

export const UNIVERSAL = new Set<Noun['determiner']>(['all', 'any', 'every', 'no', 'a']);

/** `class` is a kind of troops of which the army has none. `isTroops` is the directory's opinion of the noun. */
export function unlistedKind(
  noun: Noun,
  isTroops: boolean,
  { hasRoster, directory }: References,
): Other | 'army' | 'class' | 'unit' {
  const words = wordsOf(noun);
  const head = noun.words.at(-1);
  if (!head || (noun.of && head.unknown && !looksPlural(head) && english(head.key))) return 'thing';
  if (isNoun(head, 'baggage') || (!isTroops && words.some((word) => isNoun(word, 'general', 'person'))))
    return 'person';

  if (!hasRoster && isBodyOfMen(noun)) return 'unit';

  const isName = couldNameUnit(head, hasRoster);
  // The army's own name: "the Romans" are all of it, and bare "Pyrrhus" is its general.
  const isFamiliar = stemsIn(words).every((stem) => directory.familiar.has(stem));
  if (isName && isFamiliar && hasRoster && noun.determiner === 'the' && looksPlural(head)) return 'army';
  const isGeneralsName = isFamiliar && hasRoster && noun.determiner === null && head.unknown;
  const isLoneName = noun.determiner === null && hasRoster && words.length === 1;
  if (isTroops ? isGeneralsName && !isName : !isName || isFamiliar || isLoneName)
    return isGroupWord(head) ? 'unknown group' : head.unknown ? 'person' : 'thing';
  if (isGeneralsName) return 'person';
  if (words.some((word) => isNoun(word, 'army'))) return 'army';

  const isBareKind =
    noun.determiner === null &&
    hasRoster &&
    words.every(({ lexeme }) => lexeme.code ?? (lexeme.kind && !lexeme.plural));
  return isBareKind || UNIVERSAL.has(noun.determiner) ? 'class' : 'unit';
}

/** "The White Horde", "the Thousand of Simon". */
function isBodyOfMen({ words, determiner, of }: Noun): boolean {
  const [first, head] = [words[0], words.at(-1)];
  if (determiner !== 'the' || !first || !head) return false;
  if ((head.lexeme.number ?? 0) >= 100) return of !== null || first !== head;
  return first !== head && head.key !== 'army' && isNoun(head, 'army') && (first.unknown || isNoun(first, 'colour'));
}

function couldNameUnit(word: Word, hasRoster: boolean): boolean {
  if (word.unknown) return !english(word.key) || (!hasRoster && looksPlural(word));
  return (isNoun(word, 'unit', 'bodyguard') && word.key !== 'one') || word.key.startsWith('guard');
}

/** As a landmark, a lone name that the roster lacks is more likely a general's or a place's than a unit's. */
export function couldBeTroops({ words, determiner }: Noun): boolean {
  const isKindOnly = words.every(({ lexeme }) => lexeme.kind);
  const isMount = words.every(({ key }) => key === 'chariot' || key === 'elephant' || key === 'horse');
  return (
    !(isKindOnly && (determiner === null || isMount)) &&
    words.some((word) => !word.unknown || looksPlural(word) || word.key.endsWith('en'))
  );
}
