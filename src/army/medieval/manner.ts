/** What the words after a marker say of how it is carried out: moving and shooting. */
import type { Span } from '../../syntax/span.ts';
import { hasKey, hasTerm, isNegated, isOfEnemy, spanOfAll, type Token } from './lines.ts';

type Senses = Set<string | undefined>;

const MOVING: Senses = new Set(['move', 'enter', 'withdraw', 'pursue', 'follow', 'leave']);
const MOVING_MARKERS = new Set(['advance', 'move', 'retire', 'retreat']);
/** The English tables file these with moving or shooting, and here they are neither. */
const NOT_MOVING: Senses = new Set(['line', 'man', 'use', 'flank', 'continue']);
const NOT_SHOOTING: Senses = new Set(['target', 'rain', 'prefer']);
const NOT_YET: Senses = new Set(['if', 'when', 'until', 'unless', 'before', 'whenever', 'because']);
const ARTICLES: Senses = new Set(['the', 'a', 'their', 'his', 'this']);

export function isMovement({ lexeme, marker, term }: Token): boolean {
  if (marker) return MOVING_MARKERS.has(marker);
  return MOVING.has(lexeme.verb) && term === null && !NOT_MOVING.has(lexeme.lemma);
}

export function isShooting({ lexeme, term }: Token): boolean {
  return lexeme.verb === 'shoot' && term === null && !lexeme.weapon && !NOT_SHOOTING.has(lexeme.lemma);
}

export function moveIn(remarks: Token[][]): Span | null {
  const words = remarks.find(
    (remark) => tellsToMove(remark) || isUnderWay(remark) || isStep(remark) || isBareDistance(remark),
  );
  return words ? spanOfAll(words) : null;
}

export function shotIn(remarks: Token[][]): Span | null {
  const words = remarks.find((remark) => verbAt(remark, isShooting) >= 0 && !looksBack(remark));
  return words ? spanOfAll(words) : null;
}

/** "Low after shooting last turn" */
function looksBack(words: Token[]): boolean {
  return hasTerm(words, 'low') || hasKey(words, 'after', 'last');
}

function tellsToMove(words: Token[]): boolean {
  const at = verbAt(words, (word) => isMovement(word) && word.lexeme.form !== 'ed');
  if (at < 0) return false;
  return (
    words.slice(0, at).every(leadsUpToVerb) || words.slice(at + 1).some((word) => isDistance(word) || isDirection(word))
  );
}

function leadsUpToVerb({ lexeme }: Token): boolean {
  const { adverb, auxiliary, pronoun, opener, number, preposition } = lexeme;
  return Boolean(adverb ?? auxiliary ?? pronoun ?? opener ?? number) || preposition === 'by' || preposition === 'with';
}

/** "On the move", "while on the march", "on the way to the bridge" */
function isUnderWay(words: Token[]): boolean {
  const at = words.findIndex(({ key }) => key === 'on' || key === 'on the way');
  if (at < 0 || isNegated(words, at) || !words.slice(0, at).every((word) => leadsUpToVerb(word) && !postpones(word)))
    return false;
  const [article, noun] = words.slice(at + 1);
  return words[at]?.key !== 'on' || (article?.key === 'the' && (noun?.key === 'move' || noun?.key === 'march'));
}

/** "A step back" */
function isStep(words: Token[]): boolean {
  return words.some(({ key }, at) => key.startsWith('step') && isDirection(words[at + 1]));
}

/** "Back 3 inches" */
function isBareDistance(words: Token[]): boolean {
  return words.length < 5 && words.some(isDistance) && words.some(isDirection);
}

function isDistance({ paces }: Token): boolean {
  return paces !== null;
}

function isDirection(word: Token | undefined): boolean {
  return word?.lexeme.adverb === 'forward' || word?.lexeme.adverb === 'back';
}

/** The index of a verb that tells the unit itself to do something now, or -1. */
function verbAt(words: Token[], isWanted: (word: Token) => boolean): number {
  const at = words.findIndex(
    (word, index) => isWanted(word) && !isNegated(words, index) && words[index + 1]?.term !== 'none',
  );
  if (at < 0 || hasTerm(words, 'nextTurn')) return -1;
  const before = words.slice(0, at);
  return before.some(isSomeoneElse) || before.some(postpones) || makesNoun(before.at(-1)) ? -1 : at;
}

function isSomeoneElse(word: Token): boolean {
  return isOfEnemy(word) || word.key === 'you' || ((word.named !== null || word.unknown) && word.isCapitalised);
}

function postpones({ lexeme, key }: Token): boolean {
  return (NOT_YET.has(lexeme.opener) && key !== 'so') || lexeme.auxiliary === 'may';
}

/** "Their fire", "under fire" */
function makesNoun(word: Token | undefined): boolean {
  return (
    word !== undefined && (ARTICLES.has(word.lexeme.determiner) || hasKey([word], 'from', 'by', 'under', 'against'))
  );
}
