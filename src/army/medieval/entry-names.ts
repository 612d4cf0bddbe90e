/** Finds a unit's name among the words of its entry, past any heading, numbering or general. */
import { stemsOf } from '../../syntax/names.ts';
import { findByName } from './general-names.ts';
import { countOf, hasKey, splitAt, type Token, wordsBefore } from './lines.ts';
import type { General } from './model.ts';

/** The first piece before an entry's profile that is no general's name, rating or label. */
export function nameBeforeProfile(words: Token[], generals: General[]): Token[] {
  const code = words.findIndex(({ lexeme }) => lexeme.code);
  const upToProfile = words.slice(0, code < 0 ? Math.max(0, words.findIndex(opensProfile)) : code);
  // What stands before a general's rating is his.
  const head = upToProfile.slice(upToProfile.findLastIndex(({ lexeme }) => lexeme.rating) + 1);
  const isName = (piece: Token[]): boolean =>
    piece.some(({ start, end, key }) => end > start && key.length > 2) &&
    !isGeneralName(piece, generals) &&
    !piece.some(
      ({ lexeme, term }) => lexeme.rating ?? (term === 'roll' || lexeme.noun === 'orders' || lexeme.noun === 'general'),
    ) &&
    !piece.every(({ lexeme }) => lexeme.profile ?? lexeme.preposition ?? lexeme.noun === 'group');
  const names = splitAt(head, (word) => word.mark || countOf(word) !== null)
    .map(trimmed)
    .filter(isName);
  // "Card 4" and "Item 2" only number the entry.
  const isNumbering = (name: Token[]): boolean =>
    name.length === 1 && countOf(head[head.indexOf(name[0] as Token) + 1]) !== null;
  return names.find((name) => !isNumbering(name)) ?? names[0] ?? [];
}

/** The words before word `at`, back to the nearest mark, article or verb. */
export function nameEndingAt(words: Token[], at: number): Token[] {
  const before = wordsBefore(words, at, 5);
  const isOutside = ({ mark, term, lexeme }: Token): boolean =>
    mark || Boolean(term ?? lexeme.determiner ?? lexeme.auxiliary ?? lexeme.link ?? lexeme.pronoun ?? lexeme.code);
  return trimmed(before.slice(before.findLastIndex(isOutside) + 1));
}

/** The name before ", who are" in "the Bretons, who are HC with javelins". */
export function antecedent(words: Token[], first: number): Token[] {
  if (words[first - 1]?.lexeme.auxiliary !== 'be' || words[first - 2]?.lexeme.opener !== 'relative') return [];
  const before = words.slice(Math.max(0, first - 7), words[first - 3]?.mark ? first - 3 : first - 2);
  return before.slice(before.findLastIndex(({ mark, lexeme }) => mark || (lexeme.determiner ?? lexeme.auxiliary)) + 1);
}

/** "He leads the Halqa" names only the Halqa. */
export function trimmed(name: Token[]): Token[] {
  const article = name.findLastIndex(
    ({ key }, at) => key === 'the' && at > 0 && name[at - 1]?.key !== 'of' && !name[at - 1]?.isCapitalised,
  );
  const verb = name.findLastIndex(({ key }) => ['leads', 'commands', 'has'].includes(key));
  return name.slice(Math.max(article, verb, name[0]?.key === 'with' ? 0 : -1) + 1);
}

export function isGeneralName(name: Token[], generals: General[]): boolean {
  if (name.length === 0 || name.some(({ possessive, lexeme }) => possessive || lexeme.kind || lexeme.assumed))
    return false;
  const isTitle = name.every(
    ({ lexeme, turnNumbers, key }) =>
      (lexeme.noun === 'general' && !(lexeme.plural && key !== 'generals')) ||
      lexeme.rating ||
      turnNumbers ||
      key === 'under',
  );
  const general = findByName(
    generals,
    name.filter(({ lexeme }) => lexeme.noun !== 'general' && !lexeme.preposition && !lexeme.rating),
  );
  return (
    isTitle ||
    (general !== null &&
      name.flatMap(stemsOf).filter((stem) => general.stems.includes(stem)).length * 2 >
        name.filter(({ lexeme }) => !lexeme.rating).length)
  );
}

/** "Saladin's troops", "Left wing" and "Cavalry" head a list when a colon and another name follow them. */
export function isHeading(name: Token[], extent: Token[], isOneOfSeveral: boolean): boolean {
  const { noun, kind } = name.at(-1)?.lexeme ?? {};
  const isCollective =
    ['unit', 'group', 'side', 'army', 'roster'].includes(noun ?? '') ||
    ['cavalry', 'foot', 'infantry', 'mounted'].includes(kind ?? '');
  const [colon, next] = extent.slice(extent.indexOf(name.at(-1) as Token) + 1);
  const isLeadIn =
    isOneOfSeveral && extent.some(({ key }, at) => key === '(' && at > extent.indexOf(colon as Token) + 1);
  return (
    (isCollective || isLeadIn || name[0]?.lexeme.preposition !== undefined) &&
    [':', '-', '='].includes(colon?.key ?? '') &&
    next !== undefined &&
    !next.lexeme.code &&
    !next.lexeme.profile &&
    !next.lexeme.armour &&
    (next.isCapitalised || next.unknown)
  );
}

export function isProse(words: Token[]): boolean {
  const profile = words.findIndex(opensProfile);
  return (
    profile > 8 ||
    words
      .slice(0, profile)
      .some(
        ({ lexeme, turnNumbers, key }) =>
          key.length > 1 && (turnNumbers ?? lexeme.auxiliary ?? lexeme.pronoun ?? lexeme.opener),
      )
  );
}

function opensProfile(word: Token, at: number, words: Token[]): boolean {
  const { code, armour, profile } = word.lexeme;
  if (countOf(word) !== null && hasKey(words.slice(at + 1, at + 2), '.', ':', ')')) return false;
  const isApart = at > 0 && (words[at - 1]?.mark || countOf(word) !== null);
  return (
    code !== undefined ||
    (isApart &&
      (armour !== undefined || profile === 'grade' || countOf(word) !== null || word.lexeme.kind !== undefined))
  );
}
