/** The judgements that reading turns on: what part a piece plays, given the sentence so far. None changes anything. */
import { looksPlural } from '../../syntax/names.ts';
import { isKindOfTroops } from './general-names.ts';
import { countOf, hasKey, hasTerm, isOfEnemy, type Token } from './lines.ts';
import { speaksOfState } from './remarks.ts';
import type { Piece, Sentence } from './sentence.ts';
import type { Deed, Mention, When } from './statements.ts';
import { isFiller, isGiving, isOpinion, isReferredTo } from './word-roles.ts';

const LIST_LINKS = new Set(['comma', 'and', 'or', 'line', 'close']);

export function continuesList({ chunk }: Piece): boolean {
  return LIST_LINKS.has(chunk.link);
}

/** Whether a verb gives an order. After a marker, most other verbs only say how it is carried out. */
export function isDeed({ verb, subject, chunk, head }: Piece, now: Sentence, hasLastSubject: boolean): boolean {
  if (!verb) return false;
  if (verb.marker) return true;
  if (subject?.kind === 'stranger')
    return (
      subject.isNameLike &&
      verb.isCapitalised &&
      verb.term === null &&
      head.every(isFiller) &&
      soundsLikeTroops(chunk.words, verb)
    );
  if (now.isTalk && !verb.isCapitalised && verb.term === null && !subject) return false;
  if (subject || now.pending.length > 0 || verb.term === 'none' || verb.term === 'ditto') return true;
  const isWrittenAsMarker = verb.isCapitalised && verb.lexeme.form === 'plain' && verb.lexeme.verb !== 'shoot';
  if (now.deed) return isWrittenAsMarker && chunk.link !== 'cell';
  return verb.isCapitalised ? hasLastSubject || chunk.words.length === 1 : now.hasSubject || now.when !== null;
}

/** With neither a listed name nor a marker, "Templars Attack" is an order and "Service Support" is not. */
function soundsLikeTroops(words: Token[], verb: Token): boolean {
  return words.some(
    (word) => word.start < verb.start && (looksPlural(word) || isKindOfTroops(word)) && word.lexeme.noun !== 'orders',
  );
}

/** Whether a marker with no unit before it is followed by its units: "Advance: Knights, Sergeants". */
export function leadsList(piece: Piece, verb: Token, now: Sentence, isUnderUnit: boolean): boolean {
  const { object, tail, next } = piece;
  const isNamed = object !== null && object.kind !== 'stranger';
  const isAfterList = now.deed?.leadsList === true;
  if (verb.term === 'ditto') return isNamed && verb.key.includes(' do');
  if (next && tail.every(isFiller) && isListAt(next, !now.hasSubject || isAfterList)) return true;
  if (verb.marker === 'dummy') return dummyLeadsList(piece, verb, now, isUnderUnit);
  if (verb.term === 'none' && verb.key.includes('dumm')) return true;
  const isAddressed = isNamed && addresses(piece);
  if (now.hasSubject) return isAddressed || (isAfterList && object !== null);
  // Under a unit's heading, troops named after Charge are the enemy.
  if (isUnderUnit && now.giver === null) return isNamed && verb.marker !== 'charge';
  const isHeading = !next && tail.length === 0 && now.giver === null;
  return isNamed || isHeading || (now.giver !== null && object !== null);
}

/** "Five dummies is my full allowance" lists no unit. */
export function isCommentOn({ object, tail }: Piece): boolean {
  if (object?.kind !== 'stranger') return false;
  const before = tail.filter(({ start }) => start < object.span.start);
  return before.some(({ lexeme }) => lexeme.auxiliary === 'be') && !hasKey(before, 'on', 'with');
}

/** "Charge for the Knights", "Defend goes to the Archers", "I put Advance on the Levy". */
function addresses({ head, tail: [first], chunk }: Piece): boolean {
  if (!first) return false;
  if (first.key === 'for' || (isGiving(first) && head.length === 0 && chunk.link !== 'and')) return true;
  return head.length > 0 && hasKey([first], 'to', 'on', 'by');
}

function isListAt({ subject, turn, verb, chunk }: Piece, isExpected: boolean): boolean {
  if (chunk.isAside) return isExpected && !verb;
  if (subject?.kind === 'they') return false;
  return (subject !== null || (turn !== null && !verb)) && (chunk.link === 'colon' || (isExpected && !verb));
}

function dummyLeadsList({ object, head, tail }: Piece, verb: Token, now: Sentence, isUnderUnit: boolean): boolean {
  if (object || verb.key === 'dummies') return true;
  const isForLastSubject = hasTerm(head, 'give') || tail[0]?.key === 'again' || (now.hasSubject && !now.deed);
  const isAlone = head.length + tail.length === 0;
  return isAlone ? !now.hasSubject && !isUnderUnit : !isForLastSubject;
}

/** Whether a verbless piece names troops. Unknown words do only where an order follows, or in a marker's list. */
export function namesTroops(
  { subject, head, chunk, next }: Piece,
  now: Sentence,
  open: 'deed' | 'remark' | null,
): boolean {
  if (!subject) return false;
  if (subject.kind === 'named') return true;
  // "Deception: dummies on the Knights" only labels its line.
  if (subject.kind === 'stranger' && next?.verb?.marker === 'dummy' && next.object) return false;
  if (subject.kind === 'they') return speaksOfState(head) && (!now.deed || chunk.words[0]?.key === 'both');
  if (subject.kind !== 'stranger') return head.every(isFiller) || speaksOfState(head);
  if (!subject.isNameLike || !head.every(isFiller)) return false;
  if (open) return open === 'deed' && subject.isProper;
  const isInMarkerPlace = now.pending.length > 0 && chunk.link !== 'comma' && chunk.link !== 'and';
  const isLeadIn = chunk.link === 'or' && next?.chunk.link === 'colon';
  const isAfterBreak = !now.deed || ['comma', 'semicolon', 'line'].includes(chunk.link) || isLeadIn;
  return !isInMarkerPlace && isAfterBreak && next !== null && (subject.isProper || next.chunk.link === 'colon');
}

/** "Knights: Caracole": a capitalised word that nobody knows, just where a marker belongs. */
export function isUnknownMarker({ subject, chunk, next }: Piece, words: Token[], now: Sentence): boolean {
  const isGridCell = now.pending.length === 0 && now.hasSubject && !now.deed && now.when !== null;
  const isInPlace = isGridCell || now.pending.some(({ kind }) => kind === 'named');
  const isWord = words.length < 4 && words[0]?.isCapitalised === true && words[0].key.length > 3 && !chunk.isAside;
  const isRosterCell = next?.chunk.link === 'cell' && now.when === null;
  return isInPlace && isWord && subject?.kind === 'stranger' && !next?.verb && !isRosterCell;
}

/** "Sir Hugh: Archers Defend", where the roster has no Sir Hugh. */
export function isUnknownLeadIn({ subject, verb, head, next }: Piece): boolean {
  if (subject?.kind !== 'stranger' || !subject.isNameLike || verb || head.length > 0) return false;
  const first = pastAsides(next);
  if (first?.subject?.kind !== 'named' || !['colon', 'dash', 'cell'].includes(first.chunk.link)) return false;
  let last: Piece | null = first;
  while (last?.subject && !last.verb) last = pastAsides(last.next);
  return Boolean(last?.verb?.marker);
}

function pastAsides(piece: Piece | null): Piece | null {
  let first = piece;
  while (first?.chunk.isAside) first = first.next;
  return first;
}

/** "Beside Henry" and "out of Henry's sight" name a general who gives no order. */
export function isGeneralInPassing({ subject, verb, head, chunk }: Piece): boolean {
  if (verb) return false;
  if (chunk.words.some(({ general, possessive }) => general && possessive)) return !subject && head.length > 2;
  const isGiver = ['under', 'from', 'by'].includes(head[0]?.key ?? '');
  return !isGiver && head.some(({ lexeme }) => lexeme.preposition && lexeme.preposition !== 'of');
}

/** "Henry" in "Knights Advance - Henry". */
export function isGeneralAfterOrder({ subject, verb, head, chunk, next }: Piece, now: Sentence): boolean {
  if (subject || verb) return false;
  const endsCell = !next || next.chunk.link === 'cell';
  return now.pending.length > 0 || (now.deed !== null && head.length < 2 && endsCell && chunk.link !== 'semicolon');
}

export function isAlternative({ chunk, next }: Piece, now: Sentence, isCarriedOn: boolean): boolean {
  const isAfterOr = chunk.link === 'otherwise' || (chunk.link === 'or' && chunk.separators[0]?.key !== '/');
  return now.hasCondition || isAfterOr || (isCarriedOn && now.deed !== null && next?.isCondition === true);
}

/** The turns of a deed once these words are said of it: "on turns 1 and 2", "throughout", "next turn". */
export function turnsWith(deed: Deed, words: Token[], isTurnGiven: boolean): When {
  const at = words.findIndex(({ turnNumbers }) => turnNumbers);
  const isOnlyTurn = words.every((word) => isFiller(word) || word.key === 'from' || word.key === 'during');
  const isFirstSaid = deed.remarks.length === 0 && !isTurnGiven && !words.some(({ marker }) => marker);
  const numbers = words[at]?.turnNumbers;
  if (numbers && !isReferredTo(words, at) && deed.verb.term !== 'ditto' && (isOnlyTurn || isFirstSaid)) {
    const hasOwnAlready = deed.remarks.flat().some(({ turnNumbers }) => turnNumbers);
    return hasOwnAlready && Array.isArray(deed.when) ? [...deed.when, ...numbers] : numbers;
  }
  if (hasTerm(words, 'everyTurn') && !isTurnGiven && (isOnlyTurn || deed.when === null)) return 'every';
  return hasTerm(words, 'nextTurn') && isOnlyTurn ? turnAfter(deed.when) : deed.when;
}

export function turnAfter(when: When): When {
  return Array.isArray(when) ? [(when.at(-1) ?? 0) + 1] : when;
}

/** Whether a sentence that came to nothing could have been an order: it has a marker in it, or tells troops something. */
export function mayBeOrder(words: Token[], spokenOf: Mention[]): boolean {
  if (words.every(({ key }) => key.length < 2)) return false;
  if (words.some((word) => isOfEnemy(word) || (word.entry ?? word.lexeme.rating ?? word.term === 'weather')))
    return false;
  const isCommand = words.some((word, at) => isGiving(word) && word.key !== 'has' && words[at - 1]?.general);
  const isNarrative = words.some(
    ({ lexeme }) =>
      lexeme.form === 'ed' || isOpinion(lexeme) || ['be', 'have', 'not', 'may'].includes(lexeme.auxiliary ?? ''),
  );
  const isToldSomething = spokenOf.some(
    ({ kind, remarks }) => kind === 'named' && (isCommand || !remarks.flat().every(isFiller)),
  );
  const hasMarker = words.some(({ marker, isCapitalised }) => marker && marker !== 'dummy' && isCapitalised);
  return (isCommand || !isNarrative) && (isToldSomething || hasMarker);
}

/** In "Over by the mill: Advance" the marker's units came before it, and were not made out. */
export function reachesNobody({ verb: { marker }, leadsList, link, mentions, when, isReported }: Deed): boolean {
  const isPlaced = marker !== null && marker !== 'dummy' && when !== null && !isReported;
  return isPlaced && leadsList && link === 'colon' && mentions.length === 0;
}

/** Words before a verb that say when it is done or what it costs. */
export function bearsOnDeed(word: Token): boolean {
  return hasTerm([word], 'everyTurn') || word.lexeme.noun === 'orders' || countOf(word) !== null;
}
