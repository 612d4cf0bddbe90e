/** How a general is named: by a name, a title or a post. */

import { GENERALS_FIELDS, NAME_PARTICLES } from '../../../grammar/medieval.ts';
import { phrasesOf } from '../../syntax/lexicon.ts';
import { resembles, stemsOf } from '../../syntax/names.ts';
import { hasKey, type Token } from './lines.ts';
import type { General } from './model.ts';

export const NAME_JOINTS = new Set(phrasesOf(NAME_PARTICLES));
const NOT_NAMES = new Set(['general', 'orders', 'group', 'side', 'unit', 'roster', 'notes', 'time', 'army', 'enemy']);
export const FIELD_WORDS = new Set(phrasesOf(GENERALS_FIELDS));

/** A title makes a general only of the name right beside it: "CiC: Edward", "Edward is my CiC". */
export function isApposed(part: Token[], name: Token[] | null): boolean {
  const title = part.findIndex(({ lexeme }) => lexeme.noun === 'general');
  if (title < 0) return false;
  const [first, last] = [part.indexOf(name?.[0] as Token), part.indexOf(name?.at(-1) as Token)];
  const between = title < first ? part.slice(title + 1, first) : part.slice(last + 1, title);
  return (
    between.length < 6 &&
    between.every(
      ({ mark, lexeme, key }) =>
        mark ||
        key === 'as' ||
        key === 'who' ||
        lexeme.auxiliary === 'be' ||
        (lexeme.determiner ?? lexeme.number ?? NOT_NAMES.has(lexeme.noun ?? '')),
    )
  );
}

export function isNameWord(word: Token, needsCapital: boolean): boolean {
  const { noun, rating, code, number, weather, profile } = word.lexeme;
  if (word.mark || word.turnNumbers || word.marker || word.start === word.end || FIELD_WORDS.has(word.key))
    return false;
  if (word.term ?? rating ?? code ?? number ?? weather ?? profile) return false;
  if (!needsCapital) return word.unknown || noun === 'person';
  return word.isCapitalised && !NOT_NAMES.has(noun ?? '') && word.tag !== 'Adverb' && !isFunctionWord(word);
}

function isFunctionWord({ lexeme }: Token): boolean {
  return Boolean(
    lexeme.determiner ??
      lexeme.pronoun ??
      lexeme.preposition ??
      lexeme.auxiliary ??
      lexeme.opener ??
      lexeme.link ??
      lexeme.adverb,
  );
}

/** The first run of words that reads as a person's name. On a line typed without capitals, any unknown word may. */
export function nameIn(part: Token[], line: Token[]): Token[] | null {
  const needsCapital = line.some(
    ({ isCapitalised, unknown, lexeme, term }) =>
      isCapitalised && (unknown || lexeme.noun === 'person' || (lexeme.rating && !term)),
  );
  const isPart = (word: Token | undefined): boolean =>
    word !== undefined && isNameWord(word, needsCapital || !word.unknown);
  const opens = (word: Token, at: number): boolean =>
    (isPart(word) || (isNameWord(word, false) && word.lexeme.noun === 'person')) &&
    word.key.length > 1 &&
    (word.unknown
      ? !isLabelLike(word)
      : word.lexeme.noun === 'person' || isPart(part[at + 1]) || !(word.lexeme.verb ?? word.lexeme.noun === 'thing'));
  const first = part.findIndex(opens);
  if (first < 0) return null;
  let end = first + 1;
  for (let at = end; at < part.length && !part[at - 1]?.possessive; at++) {
    const word = part[at] as Token;
    const isCompound = word.hyphenated && word.lexeme.noun === 'general' && word.term === null;
    if (isPart(word) || isCompound || (word.isCapitalised && /^[ivx]+$/.test(word.key))) end = at + 1;
    else if (!NAME_JOINTS.has(word.key)) break;
  }
  return part.slice(first, end);
}

/** A title, or a name that the sheet uses again, is likelier to be a general's than any other capitalised word. */
export function isConfirmed(name: Token[]): boolean {
  return name.some((word) => word.lexeme.noun === 'person' || (word.recurs && !NAME_JOINTS.has(word.key)));
}

export function isKindOfTroops({ lexeme: { kind, assumed, bearer, weapon, noun } }: Token): boolean {
  return Boolean(kind ?? assumed ?? bearer ?? weapon) || noun === 'troops';
}

/** The first confirmed name before the facts, or else the first of all. */
function likeliestNameIn(part: Token[], line: Token[]): Token[] | null {
  const first = nameIn(part, line);
  const fact = part.findIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
  let rest = fact > 0 ? part.slice(0, fact) : part;
  for (let name = nameIn(rest, line); name; name = nameIn(rest, line)) {
    const isRival = name.some(({ key }) => key.length > 3) && !name.some(isKindOfTroops);
    if (isConfirmed(name) && (isRival || name[0] === first?.[0])) return name;
    rest = rest.slice(rest.indexOf(name.at(-1) as Token) + 1);
  }
  return first;
}

/** In "Captain: the Bruce, Mighty" the name is the one after the title. */
export function properNameIn(part: Token[], line: Token[]): Token[] | null {
  const first = likeliestNameIn(part, line);
  const last = first?.at(-1);
  if (last?.lexeme.noun !== 'person') return first;
  const fact = part.findIndex(({ lexeme, term }) => lexeme.rating ?? term === 'roll');
  const after = part.slice(part.indexOf(last) + 1, Math.max(0, fact));
  return (hasKey(after, ':', '-', '=') && nameIn(after, line)) || first;
}

function isLabelLike({ key }: Token): boolean {
  return /^[a-z]{1,2}\d$/.test(key);
}

/** The short form in "Captain-General (CG)" or "K is the King". */
export function shortFormOf(name: Token[], part: Token[]): string | null {
  const [first, last] = [part.indexOf(name[0] as Token), part.indexOf(name.at(-1) as Token)];
  const isBracketed = part[last + 1]?.key === '(' && [')', ','].includes(part[last + 3]?.key ?? '');
  const short = isBracketed ? part[last + 2] : first > 0 && first < 4 ? part[0] : undefined;
  const isInitial = name.some(({ key }) => key[0] === short?.key[0]);
  return short && isInitial && short.key.length < 4 && !short.term && short.key !== 'the' && !short.lexeme.pronoun
    ? short.key
    : null;
}

/** "Sub-general 2", "Left wing" */
export function titleIn(part: Token[]): Token[] {
  const isTitle = ({ lexeme }: Token): boolean =>
    ['general', 'group', 'side'].includes(lexeme.noun ?? '') && !lexeme.plural;
  const first = part.findIndex((word) => isTitle(word) || word.lexeme.ordinal || isLabelLike(word));
  if (first < 0 || first > 2) return [];
  const end = part.findIndex(
    (word, at) =>
      at > first && !isTitle(word) && !(isTitle(part[at - 1] as Token) && word.key.length === 1 && !word.mark),
  );
  return part.slice(first, end < 0 ? undefined : end);
}

/** The words for a part of the army: "left", "vanguard", and the G2 of "G2 Sir John". */
export function postsIn(words: Token[]): string[] {
  const numbers = words.flatMap(({ key }, at) =>
    key === 'general' && /^\d$/.test(words[at + 1]?.key ?? '') ? [`g${words[at + 1]?.key}`] : [],
  );
  const isPost = ({ lexeme, key }: Token): boolean =>
    (lexeme.noun === 'side' && key.length > 1) ||
    ['van', 'vanguard', 'rearguard', 'reserve', 'main', 'vaward', 'mainward', 'rearward'].includes(key);
  return words
    .filter((word) => isPost(word) || (isLabelLike(word) && word.key !== 'd6'))
    .map(({ key }) => (key === 'center' ? 'centre' : key))
    .concat(numbers);
}

/** The general whom these words name best, if any does and no other does as well. */
export function findByName(generals: General[], name: Token[]): General | null {
  const all = name.flatMap(stemsOf);
  const proper = name.filter(({ lexeme, key }) => lexeme.noun !== 'person' && !NAME_JOINTS.has(key)).flatMap(stemsOf);
  const sought = proper.length > 0 ? proper : all;
  const fits: ((stems: string[]) => boolean)[] = [
    (stems) => all.every((stem) => stems.includes(stem)),
    (stems) => sought.every((stem) => stems.includes(stem)),
    (stems) => stems.length > 0 && stems.every((stem) => all.includes(stem)),
    (stems) => sought.every((stem) => stems.some((listed) => stem === listed || resembles(stem, listed))),
  ];
  for (const fit of sought.length > 0 ? fits : []) {
    const [general, rival] = generals.filter(({ stems }) => fit(stems));
    if (general) return rival ? null : general;
  }
  return null;
}
