/** Rosters, or lines of one, that give a name and nothing else: "Cretan archers", "8. Wagons", "3. Decebalus (general)". */
import type { Word } from '../ast.ts';
import { looksLikeLabel, looksPlural } from '../names.ts';
import type { Draft } from '../passages.ts';
import { emptyRun, isCount, isTitleWord, namesTroops, type Run } from '../profiles.ts';
import { isOtherTopic, isProse, startsOrder } from './signs.ts';

const LONGEST_NAME = 8;
const LONGEST_HEADING = 6;
const FEWEST_POINTS = 20;
const FEWEST_IN_LINE = 3;
const NOT_UNITS = new Set<string | undefined>(['orders', 'group', 'thing', 'side', 'roster', 'army']);

/** `plain` is a heading that can only head a roster ("My units"); `title` may do ("Army of Macedon"). */
export function rosterHeading(words: Word[]): 'plain' | 'title' | null {
  const isRosterWord = (word: Word): boolean =>
    isTitleWord(word) && ['roster', 'army', 'unit'].includes(word.lexeme.noun ?? '');
  if (words.length > LONGEST_HEADING || !words.some(isRosterWord)) return null;
  if (words.some((word, at) => startsOrder(words, at) || word.lexeme.noun === 'orders')) return null;
  const isPlain = words.every(
    (word) => isRosterWord(word) || word.mark || word.lexeme.determiner || word.lexeme.noun === 'friend',
  );
  return isPlain ? 'plain' : 'title';
}

/** With `isExpected`, any name will do. Otherwise it must be one that troops would have. */
export function isBareName(words: Word[], isExpected: boolean): boolean {
  if (words.length > LONGEST_NAME || words.at(-1)?.key === ':') return false;
  if (words.some((word, at) => startsOrder(words, at) || isProse(word, at, words) || isOtherTopic(word))) return false;
  const isTroops = (word: Word): boolean => namesTroops(word) || word.lexeme.noun === 'baggage';
  const last = words.findLast(({ mark }) => !mark);
  if (!last || (!isTroops(last) && words.some(({ lexeme }) => NOT_UNITS.has(lexeme.noun)))) return false;
  return words.some(
    (word) => isTroops(word) || (word.unknown && word.key.length > 2 && (isExpected || looksPlural(word))),
  );
}

/** A general with a number of his own, by which orders may speak of him. */
export function isNumberedGeneral({ placement, words }: Draft): boolean {
  const [first, second] = words;
  const isLabelled = first !== undefined && looksLikeLabel(first) && second?.lexeme.link === 'cell';
  if (!(placement.marker || isLabelled) || words.length > LONGEST_NAME) return false;
  const isDice = (word: Word): boolean => word !== first && isCount(word) && (word.lexeme.number ?? 0) < FEWEST_POINTS;
  const saysMore = (word: Word, at: number): boolean =>
    isDice(word) ||
    isTitleWord(word) ||
    word.lexeme.rating !== undefined ||
    isProse(word, at, words) ||
    startsOrder(words, at);
  return (
    words.some(({ lexeme }) => lexeme.noun === 'general' && !lexeme.plural) &&
    words.some(({ unknown, lexeme }) => unknown || lexeme.noun === 'person') &&
    !words.some(saysMore)
  );
}

/** "Units: Companions, Phalanx and Cretans": an empty run at the end of each name. */
export function namesInLine({ words, fields }: Draft): Run[] {
  const colon = words.slice(0, LONGEST_HEADING).findIndex(({ key }) => key === ':');
  const isField = fields?.length === 1 && (fields[0] === 'unit' || fields[0] === 'description');
  if (!isField && (colon < 0 || rosterHeading(words.slice(0, colon)) !== 'plain')) return [];
  const runs: Run[] = [];
  let start = colon + 1;
  for (let at = start; at <= words.length; at++) {
    const word = words[at];
    if (word && !['comma', 'semicolon', 'and'].includes(word.lexeme.link ?? '') && word.key !== '.') continue;
    if (at > start && !isBareName(words.slice(start, at), true)) return [];
    if (at > start) runs.push(emptyRun(at, at, 'slight'));
    if (word?.key === '.') break;
    start = at + 1;
  }
  return runs.length >= FEWEST_IN_LINE ? runs : [];
}
