/** Finds in one chunk who it speaks of, in which turns, and what they are told to do. */
import type { Span } from '../../syntax/span.ts';
import { countOf, hasKey, spanOfAll, type Token, wordsBefore } from './lines.ts';
import type { General, Unit } from './model.ts';
import { namingAt } from './naming.ts';
import type { Register } from './register.ts';
import { isDitto, isFiller, isGiving, isReferredTo, isVerb } from './word-roles.ts';

export interface Subject {
  /** `all` and `rest` are the units of `general`, or of the army. `they` are whoever was last spoken of. A dummy may lie on `ground`. */
  kind: 'named' | 'stranger' | 'all' | 'rest' | 'they' | 'ground';
  span: Span;
  units: Unit[];
  general: General | null;
  /** A stranger that surely is a name, and not just unknown words. */
  isNameLike: boolean;
  /** It has a capital or a word for troops. */
  isProper: boolean;
  isStarred: boolean;
}

export interface Part {
  /** A turn that comes before the verb. */
  turn: Token | null;
  general: General | null;
  subject: Subject | null;
  /** "Sir Hugh" in "Sir Hugh orders the Archers to Advance", when the roster has no such general. */
  unknownGiver: Span | null;
  /** A marker, another order, a ditto, or "no order". */
  verb: Token | null;
  /** The units that follow a marker, as in "Dummy on the Knights". They may be the enemy. */
  object: Subject | null;
  /** The other words before the verb, or all of them where there is no verb. */
  head: Token[];
  tail: Token[];
  /** Words that begin another order, with no punctuation to show it. */
  overflow: Token[];
  isCondition: boolean;
}

const CONDITIONS = new Set(['if', 'whenever', 'when', 'until', 'before', 'unless', 'regardless']);
const ADDRESSING = new Set(['under', 'on', 'to', 'for', 'onto', 'from', 'off']);
const PRONOUNS = new Set(['they', 'them', 'both', 'it', 'who', 'these', 'each']);

/** `lead` is the general whose units a short name most likely means. */
export function readPart(words: Token[], register: Register, lead: General | null): Part {
  const part: Part = {
    turn: null,
    general: null,
    subject: null,
    unknownGiver: null,
    verb: null,
    object: null,
    head: [],
    tail: [],
    overflow: [],
    isCondition: false,
  };
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Token;
    const { subject, general, head, isCondition } = part;
    const found = mayBeSubject(part, words, at) ? subjectAt(words, at, register, general ?? lead) : null;
    const opening = { head, isCondition, hasActor: subject !== null || general !== null };
    if (found && !(found.subject.kind === 'stranger' && subject)) {
      const isAddressed = head.some(isGiving) || head[0]?.key === 'to';
      if (subject?.kind === 'stranger' && subject.isProper && isAddressed) part.unknownGiver = subject.span;
      if (head[0]?.key === 'after' && opensStatement(words, at)) part.isCondition = false;
      part.subject = found.subject;
      at = found.to - 1;
    } else if (word.general) part.general ??= word.general;
    else if (word.turnNumbers && !part.turn && !subject && !isReferredTo(words, at)) part.turn = word;
    else if (isDitto(opening, words, at))
      return withTail(part, { ...word, term: 'ditto' }, words.slice(at + 1), register, lead);
    else if (isVerb(opening, words, at)) return withTail(part, word, words.slice(at + 1), register, lead);
    else {
      part.isCondition ||= CONDITIONS.has(word.lexeme.opener ?? '') && !words[at + 1]?.turnNumbers && !subject;
      head.push(word);
    }
  }
  return part;
}

function mayBeSubject({ subject, head }: Part, words: Token[], at: number): boolean {
  if (subject?.kind === 'named' || subject?.kind === 'rest') return false;
  // What follows "I" is a verb, known or not.
  if (hasKey(words.slice(Math.max(0, at - 1), at), 'i', 'we') && words[at]?.unknown && !words[at]?.named) return false;
  if (!subject && opensStatement(words, at)) return true;
  // An umpire's "Your Archers" opens a sentence. A player's "at your archers" does not.
  if (head.some(({ lexeme, key }, index) => lexeme.noun === 'enemy' || (key === 'your' && index > 0))) return false;
  const before = wordsBefore(words, at, 3).findLast(({ lexeme, general }) => !lexeme.determiner && !general);
  if (before?.lexeme.preposition) {
    const hasTerm = head.some(({ term }) => term !== null);
    if (before.key === 'of') return hasTerm || subject?.kind === 'all';
    // "To the Knights: Advance", "Henry to the Knights: Advance"
    const isAddress =
      before === head[0] && (!subject || (subject.isProper && before.key === 'to')) && before.key !== 'from';
    return ADDRESSING.has(before.key) && (hasTerm || head.some(isGiving) || isAddress);
  }
  // Deep in a phrase ("into the front of Lancaster's men-at-arms"), troops are a subject only if a marker follows.
  const isInPhrase = head.some((word) => word.lexeme.preposition && !isFiller(word) && !word.term && word.key !== 'to');
  return !isInPhrase || words.slice(at + 1, at + 6).some(({ marker, term }) => marker ?? term);
}

/** In "after your last report the Archers have two Low markers", a listed unit begins the main clause. */
function opensStatement(words: Token[], at: number): boolean {
  const [lead, article] = [words[at - 2], words[at - 1]];
  if (!lead || lead.lexeme.preposition || article?.key !== 'the' || !words[at]?.named) return false;
  const auxiliary = words.slice(at, at + 5).find(({ named }) => !named)?.lexeme.auxiliary;
  return auxiliary === 'have' || auxiliary === 'be';
}

/** The troops named from word `at` on, and the index of the word after them. */
export function subjectAt(
  words: Token[],
  at: number,
  register: Register,
  lead: General | null,
): { subject: Subject; to: number } | null {
  const kind = groupKind(words, at);
  if (kind) {
    const general = words.slice(at, at + 5).find((word) => word.general && word.possessive)?.general ?? null;
    return { subject: nameless(kind, words[at] as Token, general), to: at + 1 };
  }
  const naming = namingAt(words, at, register, lead);
  if (!naming) return null;
  const name = words.slice(at, naming.to);
  const isProper = name.some((word) => word.isCapitalised || register.isTroopWord(word));
  const subject: Subject = {
    kind: naming.units.length > 0 ? 'named' : 'stranger',
    span: spanOfAll(name),
    units: naming.units,
    general: null,
    isNameLike: isProper || name.length < 3,
    isProper,
    isStarred: name.some(({ isStarred }) => isStarred),
  };
  return { subject, to: naming.to };
}

export function nameless(kind: Subject['kind'], span: Span, general: General | null = null): Subject {
  return { kind, span, units: [], general, isNameLike: false, isProper: false, isStarred: false };
}

function groupKind(words: Token[], at: number): 'all' | 'rest' | 'they' | null {
  const [{ lexeme, key, general, possessive, term }, next] = [words[at] as Token, words[at + 1]];
  if (term) return null;
  const isUnits = next?.lexeme.noun === 'unit' && next.lexeme.plural === true && !words[at + 2]?.named;
  const isCommand = isUnits || next?.lexeme.noun === 'group' || next?.lexeme.noun === 'army';
  if (lexeme.pronoun === 'rest' || (lexeme.determiner === 'other' && (isCommand || countOf(next) !== null)))
    return 'rest';
  const isEveryone =
    lexeme.pronoun === 'everyone' ||
    lexeme.determiner === 'all' ||
    key === 'everything' ||
    (key === 'every' && next?.key === 'unit');
  const isBothOfHis = key === 'both' && words.slice(at + 1, at + 3).some((word) => word.general && word.possessive);
  const isHisCommand = isCommand && ((general !== null && possessive) || lexeme.determiner === 'his');
  if (isEveryone || isBothOfHis || isHisCommand) return 'all';
  // "Each of the Knights and Archers" names its own units.
  const isPartitive =
    (next?.key === 'of' || next?.key === 'the') && words.slice(at + 2, at + 4).some(({ named }) => named);
  return PRONOUNS.has(key) && !isPartitive && !(key === 'both' && (next?.named || next?.term === 'schiltron'))
    ? 'they'
    : null;
}

function withTail(part: Part, verb: Token, words: Token[], register: Register, lead: General | null): Part {
  const cut = words.findIndex((_, at) => opensOrder(words, at, verb, register, lead));
  const tail = cut < 0 ? words : words.slice(0, cut);
  part.verb = verb;
  part.tail = tail;
  part.object = objectIn(verb, tail, register, part.general ?? lead);
  part.overflow = cut < 0 ? [] : words.slice(cut);
  return part;
}

/** The troops named right after a marker, past any "on", "to" or "marker for". */
function objectIn(verb: Token, tail: Token[], register: Register, lead: General | null): Subject | null {
  for (const [at, word] of tail.entries()) {
    const isMultiplier = ['x', '×'].includes(tail[at - 1]?.key ?? '');
    const found = isMultiplier ? null : subjectAt(tail, at, register, lead);
    const isDummy = verb.marker === 'dummy';
    const isAddressed = isDummy || hasKey(wordsBefore(tail, at, 1), 'to', 'for', 'on');
    if (found) return found.subject.kind !== 'they' || isAddressed ? found.subject : null;
    if (!leadsToObject(word, isDummy)) break;
  }
  return null;
}

/** A dummy may lie "behind the Knights". Any other marker so followed says where to go. */
function leadsToObject(word: Token, isDummy: boolean): boolean {
  if (hasKey([word], 'behind', 'under', 'beside', 'alongside', 'next to', 'past')) return isDummy;
  return isFiller(word) || word.general !== null || hasKey([word], 'to', 'by', 'upon');
}

/** "Knights Advance | Archers Defend", "T1 Advance | T2 Charge", "Adv | Adv | Chg" */
function opensOrder(words: Token[], at: number, verb: Token, register: Register, lead: General | null): boolean {
  const [word, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
  if (word.marker) {
    const isAfterMarker = at === 0 && verb.marker !== null && verb.marker !== 'dummy';
    return isAfterMarker && word.isCapitalised === verb.isCapitalised && word.lexeme.form !== 'ing';
  }
  if (before?.lexeme.preposition) return false;
  if (word.turnNumbers) return Boolean(next?.marker) || (word.opensLine && !next);
  if (word.general) return word.opensLine;
  const isMidName =
    before !== undefined && (before.lexeme.determiner !== undefined || register.continuesName(before, word));
  if (isMidName || !(word.key === 'the' || register.isUnitWord(word))) return false;
  const naming = namingAt(words, word.key === 'the' ? at + 1 : at, register, lead);
  if (!naming || naming.units.length === 0) return false;
  const after = words[naming.to];
  return word.key === 'the'
    ? Boolean(after?.marker) && after?.lexeme.form === 'plain'
    : Boolean(after?.marker) || word.opensLine;
}
