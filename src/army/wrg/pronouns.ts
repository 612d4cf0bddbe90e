/** Nouns that name nobody, and point: "they", "the latter", "both units", "the rest", "the whole army". */
import type { Noun, Word } from '../../syntax/ast.ts';
import { stemsIn } from '../../syntax/names.ts';
import { wordsOf } from '../directory.ts';
import { findGroup, type Group, isGroupWord } from './groups.ts';
import { alter, type Other, type Party, partyOf } from './party.ts';
import { isNoun, pronounOf } from './phrases.ts';
import type { References } from './references.ts';

/** Null if the noun is no such thing. With `isSpokenTo`, "you" is the unit in hand and not the organiser. */
export function pointedAt(noun: Noun, references: References, isSpokenTo: boolean): Party | Other | null {
  const pronoun = pronounOf(noun);
  const key = noun.words[0]?.key ?? '';
  if (pronoun === 'you' && isSpokenTo && references.topic) return alter(references.topic, { isNamed: false });
  if (pronoun === 'i' || pronoun === 'we' || pronoun === 'you') return 'writer';
  if (pronoun === 'he') return 'person';
  if (pronoun === 'anyone' && !/^(?:anyone|anybody|everything)/.test(key)) return 'thing';
  if (pronoun === 'they' && !noun.of && (key === 'this' || key === 'that')) return 'thing';
  if (key === 'nothing') return 'thing';
  if (pronoun === 'former' || pronoun === 'latter') return references.oneOfPair(pronoun === 'former') ?? 'thing';

  const content = wordsOf(noun).filter(({ tag }) => tag !== 'Pronoun');
  const group = groupNamedBy(content, references);
  const isGeneric = isAnyTroops(content);
  if (pronoun === 'rest' || (noun.determiner === 'other' && isGeneric)) {
    return alter(group ? partyOf(group.units, 'group') : references.army, { isRest: true, isBlanket: false });
  }
  const party = group ? partyOf(group.units, 'group') : isGeneric ? genericParty(noun, content, references) : null;
  const isNobody =
    pronoun === 'nobody' || noun.determiner === 'no' || noun.determiner === 'neither' || key === 'neither';
  return isNobody && party && party !== 'thing' ? alter(party, { isNobody }) : party;
}

function groupNamedBy(words: Word[], { groups, group }: References): Group | null {
  if (groups.length === 0 || words.length === 0) return null;
  const name = stemsIn(words).join();
  const mayName =
    words.some((word) => isGroupWord(word) || word.possessive) || groups.some(({ stems }) => stems.join() === name);
  return mayName ? findGroup(words, groups, group) : null;
}

/** "Units", "the whole army", "all four", "a charged unit", or no words at all. */
function isAnyTroops(words: Word[]): boolean {
  const isNumber = ({ lexeme }: Word): boolean => lexeme.number !== undefined;
  const isEmpty = (word: Word): boolean =>
    isNumber(word) || isNoun(word, 'unit', 'army', 'friend', 'orders', 'thing') || word.lexeme.verb === 'charge';
  return words.every(isEmpty) && (words.every(isNumber) || words.some((word) => isNoun(word, 'unit', 'army')));
}

/** The units in hand, if the noun points back to some; otherwise the whole army. */
function genericParty(noun: Noun, content: Word[], references: References): Party | 'thing' | null {
  const { determiner } = noun;
  const { topic } = references;
  const [first] = content;
  const isOrdinal = first?.lexeme.ordinal === true;
  // "Unit 9" is a label that nobody has.
  if (content.at(-1)?.lexeme.number !== undefined && determiner !== 'all' && !(determiner === 'the' && isOrdinal))
    return null;
  const oneOfPair = isOrdinal ? references.oneOfPair(first.lexeme.number === 1) : null;
  if (oneOfPair) return oneOfPair;

  const pronoun = pronounOf(noun);
  const isAll = noun.words[0]?.key === 'all';
  const isWhole = content.some((word) => isNoun(word, 'army')) || (pronoun !== undefined && pronoun !== 'they');
  const isDefinite =
    pronoun === 'they' ||
    determiner === 'the' ||
    determiner === 'this' ||
    determiner === 'both' ||
    determiner === 'neither' ||
    content.some(({ lexeme }) => lexeme.number !== undefined);
  if (isWhole || !isDefinite) return references.army;
  if (topic && !(isAll && !noun.of && topic.units.length < 2)) return alter(topic, { isNobody: false, isNamed: false });
  return isAll || content.length > 0 ? references.army : 'thing';
}
