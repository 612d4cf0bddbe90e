/** Counts the dummies that lie on no unit. */
import type { Chunk } from './chunks.ts';
import { isGroundNoun } from './ground.ts';
import { countOf, hasKey, type Token } from './lines.ts';
import type { Piece } from './sentence.ts';
import type { Deed } from './statements.ts';

export const MOST_DUMMIES = 30;

/** How many dummies an item of their list puts on the ground: "open ground", "two more in the wood", "and on the hill". */
export function dummiesOnGround({ chunk, verb, subject }: Piece, deed: Deed): number {
  const { words, link, isAside } = chunk;
  const isClause = verb !== null || words.some(({ lexeme }) => lexeme.auxiliary && lexeme.auxiliary !== 'to');
  if (deed.verb.marker !== 'dummy' || isAside || isClause || words.some(({ named }) => named && named !== 'label'))
    return 0;
  const count = leadingCount(words);
  if (count === null) return deed.leadsList && (!subject || subject.kind === 'stranger') && isBarePlace(chunk) ? 1 : 0;
  // In "1, 2 and 3 in the wood" the figure is a label like those before it.
  const isInFigures = subject?.kind === 'named' && /^\d/.test(words[0]?.key ?? '');
  const isLabel = isInFigures && (link === 'start' || deed.mentions.some(({ span }) => span.end - span.start < 3));
  const isElsewhere =
    words.some((word) => isGroundNoun(word) || word.lexeme.noun === 'side') || hasKey(words, 'more', 'own', 'alone');
  return isElsewhere && !isLabel ? Math.min(MOST_DUMMIES, count) : 0;
}

/** "Two", "another two", "a spare", "a fifth" */
function leadingCount([first, second]: Token[]): number | null {
  if (first?.key === 'another') return countOf(second) ?? 1;
  const isOneMore = second?.lexeme.ordinal || second?.key === 'spare' || second?.key === 'extra';
  return first?.lexeme.determiner === 'a' && isOneMore ? 1 : countOf(first);
}

/** After a comma, "in the wood" says where the last unit is. On a line of its own, only open ground is surely an item. */
function isBarePlace({ words, link }: Chunk): boolean {
  const isListed = link === 'comma' || link === 'and';
  if (!words.some((word) => (isListed ? isGroundNoun(word) : word.lexeme.noun === 'open'))) return false;
  return words[0]?.lexeme.preposition ? link === 'and' : !words.some(({ lexeme }) => lexeme.preposition);
}

/** "Three dummies", "Dummies: 3", "a dummy in the wood" */
export function dummiesStated({ verb, head, remarks, mentions }: Deed): number {
  const words = [...head, ...remarks.flat()];
  if (
    words.some(
      ({ term, lexeme, key }) =>
        term === 'none' ||
        lexeme.adverb === 'repeatedly' ||
        ['allowed', 'max', 'maximum', 'limit', 'up to', 'may', 'available'].includes(key),
    )
  )
    return 0;
  const count = [...head.slice(-2), ...remarks.flat().slice(0, 3)].map(countOf).find((each) => each !== null);
  return count ?? (mentions.length === 0 && verb.key !== 'dummies' && remarks.flat().length > 0 ? 1 : 0);
}
