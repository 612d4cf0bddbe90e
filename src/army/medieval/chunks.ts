/** Cuts a sentence at its punctuation and conjunctions, into pieces that each say one thing. */
import type { Link } from '../../../grammar/vocabulary.ts';
import { looksLikeLabel } from '../../syntax/names.ts';
import { countOf, hasKey, hasTerm, type Token, wordsBefore } from './lines.ts';

export interface Chunk {
  /** What joins it to the chunk before. `line` is a line break and nothing else. */
  link: Link | 'start' | 'line' | 'except';
  /** How many separators came before it: more than one leaves a gap in a row of markers. */
  separators: Token[];
  isAside: boolean;
  words: Token[];
}

const STRENGTH: Chunk['link'][] = [
  'close',
  'open',
  'line',
  'dash',
  'comma',
  'colon',
  'and',
  'or',
  'but',
  'then',
  'otherwise',
  'except',
  'semicolon',
  'cell',
  'start',
];

/** So that a sentence with no end costs no more a word than a short one. */
const LONGEST_CHUNK = 60;

export function chunksOf(sentence: Token[]): Chunk[] {
  const chunks: Chunk[] = [];
  let next: Chunk = { link: 'start', separators: [], isAside: false, words: [] };
  let depth = 0;
  const cut = (link: Chunk['link']): void => {
    if (next.words.length > 0) {
      chunks.push(next);
      next = { link, separators: [], isAside: false, words: [] };
    } else if (STRENGTH.indexOf(link) > STRENGTH.indexOf(next.link)) next.link = link;
  };
  for (const [at, word] of sentence.entries()) {
    if (isRangeWord(sentence, at)) {
      (sentence[at + 1] as Token).hyphenated = true;
      continue;
    }
    // "Low: 2" says one thing.
    if (word.key === ':' && hasTerm(wordsBefore(sentence, at, 2), 'low') && isLoneNumber(sentence, at + 1)) continue;
    if (next.words.length >= LONGEST_CHUNK) cut('line');
    const link = linkOf(word, sentence[at - 1]);
    if (link) {
      depth = link === 'cell' ? 0 : Math.max(0, depth + (link === 'open' ? 1 : link === 'close' ? -1 : 0));
      cut(link);
      next.separators.push(word);
      continue;
    }
    if (sentence[at - 1]?.marker && opensAssignment(sentence, at)) cut('line');
    if (word.opensLine && word.isCapitalised && sentence[at - 1]?.marker) cut('line');
    if (opensSubclause(word, sentence[at + 1])) cut('comma');
    next.isAside = depth > 0;
    if (!word.mark) next.words.push(word);
  }
  return next.words.length > 0 ? [...chunks, next] : chunks;
}

/** In "two Low markers after turn 2", what follows the opener is only a date. */
function opensSubclause({ tag, opensClause }: Token, next: Token | undefined): boolean {
  return opensClause && tag === 'Opener' && !next?.turnNumbers;
}

function linkOf({ lexeme, term, key }: Token, before: Token | undefined): Chunk['link'] | null {
  const followsAll = before?.lexeme.determiner === 'all' || before?.lexeme.pronoun === 'everyone';
  if (lexeme.preposition === 'except' && (key !== 'but' || followsAll) && key !== 'less' && key !== 'minus')
    return 'except';
  return term === 'onwards' || term === 'outcome' ? null : (lexeme.link ?? null);
}

/** "Archers" in "Knights=Advance Archers=Defend". */
function opensAssignment(words: Token[], at: number): boolean {
  const ahead = words.slice(at, at + 5);
  const end = ahead.findIndex(({ named }) => !named);
  return end > 0 && hasKey(ahead.slice(end, end + 1), '=', ':') && Boolean(words[at + end + 1]?.marker);
}

function isLoneNumber(words: Token[], at: number): boolean {
  return countOf(words[at]) !== null && (!words[at + 1] || words[at + 1]?.key === '|');
}

/** The "to" of "units 1 to 4". */
function isRangeWord(words: Token[], at: number): boolean {
  const [before, next] = [words[at - 1], words[at + 1]];
  return (
    ['to', 'through'].includes(words[at]?.key ?? '') &&
    before?.named === 'label' &&
    next?.named === 'label' &&
    looksLikeLabel(next)
  );
}
