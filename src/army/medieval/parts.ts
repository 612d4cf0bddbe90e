/** Finds in one chunk who it speaks of, in which turns, and what they are told to do. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import type { Span } from '../../syntax/span.ts';
import { countOf, hasTerm, isNegated, spanOfAll, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';
import type { Register } from './register.ts';

export interface Subject {
  /** `all` and `rest` are the units of `general`, or of the army. `they` are whoever was last spoken of. */
  kind: 'named' | 'stranger' | 'all' | 'rest' | 'they';
  span: Span;
  units: Unit[];
  general: General | null;
  /** A stranger that surely is a name, and not just unknown words. */
  isNameLike: boolean;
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

const ORDERS = new Set<VerbSense | undefined>([
  'attack',
  'hold',
  'skirmish',
  'countercharge',
  'stand',
  'evade',
  'support',
  'assault',
  'fight',
  'shoot',
  'pursue',
  'followUp',
  'move',
  'enter',
  'withdraw',
  'stay',
  'hide',
  'deploy',
  'rally',
  'follow',
  'conform',
  'receive',
  'leave',
]);
const CONDITIONS = new Set(['if', 'whenever', 'when', 'until', 'before', 'unless', 'regardless']);
/** A turn after one of these is only referred to. */
const REFERRING = new Set([
  'as',
  'since',
  'until',
  'till',
  'of',
  'than',
  'like',
  'same as',
  'the same as',
  'as for',
  'as per',
  'see',
  'before',
]);
/** After a marker's word, these show it to be a noun: "charge range". */
const NOT_PLACED = new Set([
  'bonus',
  'range',
  'reach',
  'distance',
  'die',
  'dice',
  'phase',
  'rule',
  'rules',
  'allowance',
  'limit',
  'allowed',
  'available',
]);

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
    const found = mayBeSubject(part, words, at) ? subjectAt(words, at, register, part.general ?? lead) : null;
    if (found && !(found.subject.kind === 'stranger' && part.subject)) {
      if (part.subject?.kind === 'stranger' && part.subject.isNameLike && part.head.some(isGiving))
        part.unknownGiver = part.subject.span;
      part.subject = found.subject;
      at = found.to - 1;
    } else if (word.general) part.general ??= word.general;
    else if (word.turnNumbers && !part.turn && !part.subject && !isReferredTo(words, at)) part.turn = word;
    else if (isVerb(part, words, at)) return withTail(part, word, words.slice(at + 1), register, lead);
    else {
      part.isCondition ||=
        CONDITIONS.has(word.lexeme.opener ?? '') && !words[at + 1]?.turnNumbers && part.subject === null;
      part.head.push(word);
    }
  }
  return part;
}

export function isReferredTo(words: Token[], at: number): boolean {
  const before = words[at - 1];
  const isDated =
    before?.key === 'of' && ['start', 'beginning', 'orders'].some((key) => words[at - 2]?.key.endsWith(key));
  if (isDated) return false;
  const earlier = ['in', 'on', 'for'].includes(before?.key ?? '') ? words[at - 2] : undefined;
  return (
    REFERRING.has(before?.key ?? '') ||
    REFERRING.has(earlier?.key ?? '') ||
    before?.term === 'ditto' ||
    (words[at]?.possessive ?? false)
  );
}

function isGiving({ term, lexeme, key }: Token): boolean {
  return term === 'give' || lexeme.verb === 'send' || key === 'has' || key === 'had';
}

function mayBeSubject({ subject, head }: Part, words: Token[], at: number): boolean {
  if (subject && subject.kind !== 'stranger' && subject.kind !== 'all' && subject.kind !== 'they') return false;
  if (head.some(({ lexeme, key }, index) => lexeme.noun === 'enemy' || (key === 'your' && index > 0))) return false;
  const before = words.slice(Math.max(0, at - 3), at).findLast(({ lexeme, general }) => !lexeme.determiner && !general);
  if (!before?.lexeme.preposition) {
    // Deep in a phrase ("into the front of Lancaster's men-at-arms"), troops are a subject only if a marker follows.
    const isInPhrase = head.some(
      (word) => word.lexeme.preposition && !isFiller(word) && word.term === null && word.key !== 'to',
    );
    return !isInPhrase || words.slice(at + 1, at + 6).some(({ marker, term }) => marker ?? term);
  }
  return before.key === 'of'
    ? subject?.kind === 'all' || head.some(({ term }) => term !== null)
    : (['on', 'to', 'for', 'onto', 'from', 'off'].includes(before.key) &&
        head.some((word) => word.term !== null || isGiving(word))) ||
        (at < 3 && ['for', 'to'].includes(words[0]?.key ?? ''));
}

export function subjectAt(
  words: Token[],
  at: number,
  register: Register,
  lead: General | null,
): { subject: Subject; to: number } | null {
  const kind = groupKind(words, at);
  const naming = kind ? null : register.namingAt(words, at, lead);
  if (naming) {
    const name = words.slice(naming.from, naming.to);
    const isNameLike =
      name.some((word) => word.isCapitalised || register.isTroopWord(word) || countOf(word) !== null) ||
      name.length < 3;
    const subject: Subject = {
      kind: naming.units.length > 0 ? 'named' : 'stranger',
      span: spanOfAll(name),
      units: naming.units,
      general: null,
      isNameLike,
      isStarred: name.some(({ isStarred }) => isStarred),
    };
    return { subject, to: naming.to };
  }
  if (!kind) return null;
  const general = words.slice(at, at + 5).find((word) => word.general && word.possessive)?.general ?? null;
  return {
    subject: { kind, span: words[at] as Token, units: [], general, isNameLike: false, isStarred: false },
    to: at + 1,
  };
}

function groupKind(words: Token[], at: number): 'all' | 'rest' | 'they' | null {
  const [{ lexeme, key, general, possessive, term }, next] = [words[at] as Token, words[at + 1]];
  const isWholeCommand =
    next?.lexeme.noun === 'group' ||
    next?.lexeme.noun === 'army' ||
    (next?.lexeme.noun === 'unit' && next.lexeme.plural && (words[at + 2]?.named ?? null) === null);
  if (term) return null;
  if (key === 'both' && words.slice(at + 1, at + 3).some((word) => word.general && word.possessive)) return 'all';
  if (lexeme.pronoun === 'rest' || (lexeme.determiner === 'other' && (isWholeCommand || countOf(next) !== null)))
    return 'rest';
  if (
    lexeme.pronoun === 'everyone' ||
    key === 'everything' ||
    lexeme.determiner === 'all' ||
    (key === 'every' && next?.key === 'unit')
  )
    return 'all';
  if (((general && possessive) || lexeme.determiner === 'his') && isWholeCommand) return 'all';
  return ['they', 'them', 'both', 'it', 'who', 'these', 'each'].includes(key) ? 'they' : null;
}

function isVerb(part: Part, words: Token[], at: number): boolean {
  const word = words[at] as Token;
  if (word.marker) return isPlaced(part, words, at);
  const hasLaterMarker = words
    .slice(at + 1, at + 5)
    .some(({ marker, isCapitalised }) => marker && (isCapitalised || marker === 'dummy'));
  if (word.term === 'none') return !hasTerm(words.slice(at + 1), 'low');
  if (word.term === 'ditto' || word.lexeme.adverb === 'likewise')
    return (
      !hasLaterMarker &&
      part.head.every(isFiller) &&
      words.slice(at + 1).every((each) => isFiller(each) || each.lexeme.preposition || each.isCapitalised)
    );
  const isPlainHead = part.head.every((each) => isFiller(each) || each.lexeme.auxiliary === 'not') && !part.isCondition;
  const isHelping =
    word.term !== null ||
    (hasLaterMarker && ['stay', 'deploy', 'move', 'hold'].includes(word.lexeme.verb ?? '') && !word.isCapitalised);
  const isPassive = word.lexeme.form === 'ed' && part.head.some(({ lexeme }) => lexeme.auxiliary === 'be');
  const isNoun =
    (part.head.at(-1) === words[at - 1] &&
      ['the', 'a', 'their', 'his', 'my'].includes(words[at - 1]?.lexeme.determiner ?? '')) ||
    word.lexeme.noun === 'time' ||
    word.lexeme.noun === 'group';
  return ORDERS.has(word.lexeme.verb) && isPlainHead && !isHelping && !isPassive && !isNoun && !isNegated(words, at);
}

/** Words that may stand between a unit and its order without changing it. */
export function isFiller(word: Token): boolean {
  const { auxiliary, adverb, determiner, pronoun, noun, opener } = word.lexeme;
  if (auxiliary) return auxiliary !== 'not' && auxiliary !== 'may';
  const isTerm = ['marker', 'correction', 'everyTurn', 'nextTurn', 'onwards', 'outcome'].includes(word.term ?? '');
  const isSmall =
    Boolean(adverb ?? determiner ?? pronoun ?? word.turnNumbers) ||
    countOf(word) !== null ||
    opener === 'while' ||
    opener === 'relative';
  return (
    isTerm ||
    isSmall ||
    isGiving(word) ||
    noun === 'orders' ||
    noun === 'unit' ||
    noun === 'time' ||
    ['on', 'in', 'for', 'with', 'so', 'of', 'x', '×', 'last', 'time', 'keep'].includes(word.key)
  );
}

/** Whether a marker's word places the marker, rather than speaking of it: "no Charge", "cleared by the Recover". */
function isPlaced({ head, subject, general, isCondition }: Part, words: Token[], at: number): boolean {
  const [word, before, next] = [words[at] as Token, words[at - 1], words[at + 1]];
  // "I would like them to Defend" and "they can Deploy" are polite orders.
  const isPolite = word.isCapitalised && subject !== null && head.some(({ key }) => key === 'like' || key === 'can');
  const isHedge = (lexeme: Token['lexeme'], key: string): boolean =>
    !isPolite && (lexeme.auxiliary === 'may' || key === 'would');
  if (isCondition || isNegated(words, at) || NOT_PLACED.has(next?.key ?? '')) return false;
  if (head.some(({ lexeme, key }) => lexeme.noun === 'enemy' || key === 'your' || isHedge(lexeme, key))) return false;
  if (word.lexeme.form === 'ed' && head.some(({ lexeme }) => lexeme.auxiliary === 'be')) return false;
  const governor = head.findLast(({ lexeme }) => !lexeme.determiner);
  const isGoverned =
    governor !== undefined &&
    words.indexOf(governor) >= at - 2 &&
    ['by', 'from', 'against', 'after', 'before', 'of', 'during'].includes(governor.key);
  if (isGoverned && !(governor.key === 'of' && head.some(({ lexeme }) => lexeme.noun === 'orders'))) return false;
  if (word.marker === 'dummy') return true;
  const isOfWriter = before?.lexeme.pronoun === 'i' || before?.lexeme.pronoun === 'we';
  if (isOfWriter && !word.isCapitalised && !words.slice(at + 1, at + 4).some(({ named }) => named)) return false;
  const isGiven = head.some(
    (each) => isGiving(each) || each.lexeme.auxiliary === 'have' || each.lexeme.noun === 'orders',
  );
  const isNoun =
    before !== undefined &&
    head.includes(before) &&
    before.lexeme.determiner !== undefined &&
    before.lexeme.pronoun === undefined;
  if (
    isNoun &&
    !isGiven &&
    (!word.isCapitalised || (before.key === 'the' && !subject)) &&
    next?.term !== 'marker' &&
    next?.lexeme.noun !== 'orders'
  )
    return false;
  if (word.lexeme.form === 'ing' && !subject && head.length === 0 && !word.isCapitalised) return false;
  if (head.every(isFiller)) return true;
  const hasOtherVerb = head.some((each) => each.lexeme.verb === 'remark' && !each.lexeme.noun && !isFiller(each));
  return (subject !== null || general !== null) && (word.isCapitalised || !hasOtherVerb);
}

function withTail(part: Part, verb: Token, words: Token[], register: Register, lead: General | null): Part {
  const cut = words.findIndex((_, at) => opensOrder(words, at, verb, register, lead));
  const tail = cut < 0 ? words : words.slice(0, cut);
  const first = tail.findIndex(
    (word, at) =>
      (register.isUnitWord(word) && word.key.length > 1) ||
      !(isFiller(word) || word.key === 'to' || word.key === 'behind' || word.general) ||
      subjectAt(tail, at, register, lead),
  );
  const found = first < 0 ? null : subjectAt(tail, first, register, part.general ?? lead);
  return { ...part, verb, tail, object: found?.subject ?? null, overflow: cut < 0 ? [] : words.slice(cut) };
}

/** "Knights Advance | Archers Defend", "T1 Advance | T2 Charge", "Adv | Adv | Chg" */
function opensOrder(words: Token[], at: number, verb: Token, register: Register, lead: General | null): boolean {
  const [word, before] = [words[at] as Token, words[at - 1]];
  if (word.marker)
    return (
      at === 0 &&
      word.isCapitalised === verb.isCapitalised &&
      verb.marker !== null &&
      word.lexeme.form !== 'ing' &&
      verb.marker !== 'dummy'
    );
  if (word.turnNumbers)
    return (
      !before?.lexeme.preposition && (Boolean(words[at + 1]?.marker) || (word.opensLine && words[at + 1] === undefined))
    );
  if (word.opensLine && word.general) return true;
  if (word.key === 'the' && !before?.lexeme.preposition) {
    const next = register.namingAt(words, at + 1, lead);
    return (
      next !== null &&
      next.units.length > 0 &&
      words[next.to]?.lexeme.form === 'plain' &&
      words[next.to]?.marker !== null
    );
  }
  if (
    (before && register.continuesName(before, word)) ||
    (before?.lexeme.preposition ?? before?.lexeme.determiner) ||
    !register.isUnitWord(word)
  )
    return false;
  const naming = register.namingAt(words, at, lead);
  return naming !== null && naming.units.length > 0 && (Boolean(words[naming.to]?.marker) || word.opensLine);
}
