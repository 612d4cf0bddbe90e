/** The part that one word plays in an order: its verb, a filler, a turn that is only referred to. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import { countOf, hasTerm, isNegated, isOfEnemy, type Token } from './lines.ts';

/** What has been found in a chunk before the word in question. */
export interface Opening {
  head: Token[];
  /** A unit or a general has been named. */
  hasActor: boolean;
  isCondition: boolean;
}

const ORDERS = new Set<VerbSense | string | undefined>(
  `attack hold skirmish countercharge stand evade support assault fight shoot pursue followUp move enter withdraw stay
  hide deploy rally follow conform receive leave`.split(/\s+/),
);
/** A turn after one of these is only referred to. */
const REFERRING = new Set(['since', 'until', 'till', 'of', 'than', 'see', 'before']);
/** After a marker's word, these show it to be a noun: "charge range". */
const NOT_PLACED = new Set(
  'bonus range reach distance die dice phase rule rules allowance limit allowed available'.split(' '),
);
const GOVERNING = new Set(['by', 'from', 'against', 'after', 'before', 'of', 'during']);
const FILLING_WORDS = new Set(['on', 'in', 'for', 'with', 'so', 'of', 'x', '×', 'last', 'time', 'keep']);
/** Before a marker, these show that it was never placed: "I nearly gave them Charge". */
const UNDONE = new Set('nearly almost wanted tempted thought considered wish wished meant never whether'.split(' '));
const OPINIONS = new Set(
  'hope think expect trust suppose believe doubt fear thank love know accept realise reckon'.split(' '),
);
const ARTICLES = new Set(['the', 'a', 'their', 'his', 'my']);

export function isReferredTo(words: Token[], at: number): boolean {
  const [before, earlier] = [words[at - 1], words[at - 2]];
  if (before?.key === 'of' && ['start', 'beginning', 'orders'].includes(earlier?.key ?? '')) return false;
  const cue = ['in', 'on', 'for'].includes(before?.key ?? '') ? earlier : before;
  return cue !== undefined && (REFERRING.has(cue.key) || cue.lexeme.preposition === 'as' || cue.term === 'ditto');
}

export function isOpinion({ lemma = '' }: Token['lexeme']): boolean {
  return OPINIONS.has(lemma);
}

export function isGiving({ term, lexeme, key }: Token): boolean {
  return term === 'give' || lexeme.verb === 'send' || key === 'has' || key === 'had';
}

/** Words that may stand between a unit and its order without changing it. */
export function isFiller(word: Token): boolean {
  const { auxiliary, adverb, determiner, pronoun, noun, opener } = word.lexeme;
  if (auxiliary) return auxiliary !== 'not' && auxiliary !== 'may';
  if (adverb ?? determiner ?? pronoun ?? word.turnNumbers) return true;
  if (hasTerm([word], 'marker', 'correction', 'everyTurn', 'nextTurn', 'onwards', 'outcome') || isGiving(word))
    return true;
  const isPlainNoun = noun === 'orders' || noun === 'unit' || noun === 'time';
  return (
    isPlainNoun || countOf(word) !== null || opener === 'while' || opener === 'relative' || FILLING_WORDS.has(word.key)
  );
}

/** "Ditto", "likewise", "as turn 2". */
export function isDitto({ head }: Opening, words: Token[], at: number): boolean {
  const { term, lexeme } = words[at] as Token;
  const rest = words.slice(at + 1);
  const isAsTurn = lexeme.preposition === 'as' && rest.slice(0, 2).some(({ turnNumbers }) => turnNumbers);
  const isWhole = rest.every(
    (word) => !word.marker && (isFiller(word) || word.lexeme.preposition || word.isCapitalised),
  );
  return (term === 'ditto' || lexeme.adverb === 'likewise' || isAsTurn) && isWhole && head.every(isFiller);
}

/** Whether a word places a marker, says that there is none, or gives an order in other terms. */
export function isVerb(opening: Opening, words: Token[], at: number): boolean {
  const { marker, term, lexeme, isCapitalised } = words[at] as Token;
  if (marker) return isPlaced(opening, words, at);
  if (term === 'none') return !hasTerm(words.slice(at + 1), 'low');
  if (term || !ORDERS.has(lexeme.verb) || opening.isCondition || !opening.head.every(isFiller)) return false;
  if (isOfWriter(words, at) || words[at + 1]?.key === 'that') return false;
  // "Stay on Defend"
  const leadsMarker =
    !isCapitalised &&
    ['stay', 'deploy', 'move', 'hold', 'follow'].includes(lexeme.verb ?? '') &&
    words.slice(at + 1, at + 5).some((word) => word.marker === 'dummy' || (word.marker && word.isCapitalised));
  // "A Skirmish marker"
  const isNamed = words[at + 1]?.term === 'marker' || words[at + 1]?.key === 'order';
  const isNoun =
    (articleBefore(opening, words, at) !== null && !isNamed) || lexeme.noun === 'time' || lexeme.noun === 'group';
  return !leadsMarker && !isNoun && !isPassive(opening, lexeme);
}

/** Whether a marker's word places the marker, rather than speaking of it: "no Charge", "cleared by the Recover". */
function isPlaced(opening: Opening, words: Token[], at: number): boolean {
  const { head, hasActor, isCondition } = opening;
  const word = words[at] as Token;
  if (isCondition || isNegated(words, at) || NOT_PLACED.has(words[at + 1]?.key ?? '') || head.some(isOfEnemy))
    return false;
  if (isHedged(opening, word) || isPassive(opening, word.lexeme) || isGoverned(opening, words, at)) return false;
  if (word.marker === 'dummy') return true;
  if (isOfWriter(words, at) || isSpokenOf(opening, words, at)) return false;
  if (head.every(isFiller)) return true;
  const hasOtherVerb = head.some((each) => each.lexeme.verb === 'remark' && !each.lexeme.noun && !isFiller(each));
  return hasActor && (word.isCapitalised || !hasOtherVerb);
}

/** "May Charge" orders nothing, but "I would like them to Defend" and "they can Deploy" are polite orders. */
function isHedged({ head, hasActor }: Opening, { isCapitalised }: Token): boolean {
  const isPolite =
    isCapitalised && hasActor && head.some(({ key }) => key === 'like' || key === 'can' || key === 'give');
  if (head.some(({ key }) => UNDONE.has(key))) return true;
  return !isPolite && head.some(({ lexeme, key }) => lexeme.auxiliary === 'may' || key === 'would');
}

function isPassive({ head }: Opening, { form }: Token['lexeme']): boolean {
  return form === 'ed' && head.some(({ lexeme }) => lexeme.auxiliary === 'be');
}

function isGoverned({ head }: Opening, words: Token[], at: number): boolean {
  // "By the French charge"
  const isQualified = words[at - 2]?.key === 'the' && !words[at]?.isCapitalised && words[at - 1]?.unknown === true;
  const governor = isQualified ? words[at - 3] : head.findLast(({ lexeme }) => !lexeme.determiner);
  if (!governor || words.indexOf(governor) < at - (isQualified ? 3 : 2) || !GOVERNING.has(governor.key)) return false;
  return !(governor.key === 'of' && head.some(({ lexeme }) => lexeme.noun === 'orders'));
}

/** "I retire next month", but not "I advance the Knights". */
function isOfWriter(words: Token[], at: number): boolean {
  const pronoun = words[at - 1]?.lexeme.pronoun;
  return (
    (pronoun === 'i' || pronoun === 'we') &&
    !words[at]?.isCapitalised &&
    !words.slice(at + 1, at + 4).some(({ named }) => named)
  );
}

/** "The charge", "hence the Recover" and "moving slowly", but not "gets a Charge" or "a charge marker". */
function isSpokenOf(opening: Opening, words: Token[], at: number): boolean {
  const { head, hasActor } = opening;
  const [{ isCapitalised, lexeme }, next] = [words[at] as Token, words[at + 1]];
  if (lexeme.form === 'ing' && !hasActor && head.length === 0 && !isCapitalised) return true;
  const article = articleBefore(opening, words, at);
  const isGiven = head.some(
    (each) =>
      isGiving(each) ||
      (hasActor && each.lexeme.verb === 'perform') ||
      each.lexeme.auxiliary === 'have' ||
      each.lexeme.noun === 'orders',
  );
  if (!article || isGiven || next?.term === 'marker' || next?.lexeme.noun === 'orders') return false;
  return !isCapitalised || (article === 'the' && !hasActor);
}

function articleBefore({ head }: Opening, words: Token[], at: number): string | null {
  const determiner = head.at(-1) === words[at - 1] ? words[at - 1]?.lexeme.determiner : undefined;
  return determiner && ARTICLES.has(determiner) ? determiner : null;
}
