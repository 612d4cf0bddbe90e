/**
 * Decides the part that each word plays. Most words can be only one thing; for the rest (guard, screen, stand, left,
 * back, and every unknown word) position in the clause decides.
 */
import { TAGS, type Tag, type Word } from './ast.ts';
import { english } from './english.ts';
import { type Position, tagFunctionWord } from './function-words.ts';
import { looksPlural } from './names.ts';
import {
  canBeNoun,
  isActionWord,
  isBannedWord,
  isBreak,
  isSurelyVerbal,
  isUnitWord,
  isWeakNoun,
  startsNoun,
} from './word-classes.ts';

const SUBJECTS = new Set(['they', 'we', 'he', 'she', 'i']);

/** `typeIndexes` are the parser's token types, in the order of `TAGS`. */
export function tagWords(words: Word[], typeIndexes: number[]): void {
  const at: Position = {
    words,
    index: 0,
    before: undefined,
    next: undefined,
    hasVerb: false,
    hasSubject: false,
    inPhrase: false,
    determiner: undefined,
  };
  for (const word of words) {
    at.next = words[at.index + 1];
    word.tag = tagOf(word, at);
    word.tokenTypeIdx = typeIndexes[TAGS.indexOf(word.tag)] ?? 0;
    advance(at, word);
  }
}

function advance(at: Position, word: Word): void {
  const { tag } = word;
  if (tag === 'Link' || tag === 'Opener' || tag === 'Stop') at.hasVerb = at.hasSubject = at.inPhrase = false;
  else if (tag === 'Verb') [at.hasVerb, at.inPhrase] = [true, false];
  else if (tag === 'Preposition') at.inPhrase = word.key !== 'of' || at.inPhrase;
  else if (tag === 'Pronoun' && SUBJECTS.has(word.key)) [at.hasVerb, at.hasSubject, at.inPhrase] = [false, true, false];
  else if (tag === 'Noun' || tag === 'Pronoun') at.hasSubject ||= !at.hasVerb && !at.inPhrase;
  if (tag !== 'Noun') at.determiner = tag === 'Determiner' ? word.lexeme.determiner : undefined;
  if (!(tag === 'Adverb' && word.lexeme.adverb === 'aside' && at.before?.tag !== 'Noun')) at.before = word;
  at.index++;
}

function tagOf(word: Word, at: Position): Tag {
  if (word.key === '.') return 'Stop';
  if (word.paces !== null) return 'Distance';
  if (word.entries || word.turns || word.possessive) return 'Noun';
  if (word.named === 'whole' && !isVerbPlace(word, at)) return 'Noun';
  if (word.unknown) return tagUnknown(word, at);
  const tag = tagFunctionWord(word, at);
  if (tag) return tag;
  if (word.lexeme.verb) return isVerb(word, at) ? 'Verb' : 'Noun';
  if (word.lexeme.deed && isDeed(word, at)) return 'Verb';
  return word.mark ? 'Link' : 'Noun';
}

/** A unit may be named "Charge Home", but after "will" or its own lead-in those words are an order. */
function isVerbPlace(word: Word, { before, words, index }: Position): boolean {
  if (!word.lexeme.verb || before?.named === 'whole') return false;
  if (before?.tag === 'Auxiliary') return true;
  let end = index;
  while (words[end]?.named === 'whole') end++;
  const isAfterLeadIn = before?.lexeme.link === 'colon' || before?.lexeme.link === 'then';
  return isAfterLeadIn && isBannedWord(word) && !isSurelyVerbal(words[end]);
}

function tagUnknown(
  word: Word,
  { before, next, hasVerb, hasSubject, inPhrase, determiner, words, index }: Position,
): Tag {
  if (word.named || word.hyphenated || next?.hyphenated) return 'Noun';
  const { key } = word;
  if (key.length < 3) return 'Noun';
  if (key.length > 5 && key.endsWith('ly') && before?.tag !== 'Determiner') return 'Adverb';
  if (before?.tag === 'Auxiliary') {
    const isLinking = before.lexeme.auxiliary === 'be' || before.lexeme.auxiliary === 'have';
    return isLinking
      ? key.endsWith('ing')
        ? 'Verb'
        : 'Noun'
      : english(key) !== 'word'
        ? 'Verb'
        : isSurelyVerbal(next)
          ? 'Adverb'
          : 'Noun';
  }
  if (hasVerb || inPhrase) return 'Noun';
  // Only an English verb, or no English word at all, can be the verb.
  const kind = english(key);
  if (kind === 'word') return before?.tag === 'Pronoun' ? 'Adverb' : 'Noun';
  if (before?.tag === 'Pronoun' && before.lexeme.pronoun !== 'anyone') return isSurelyVerbal(next) ? 'Adverb' : 'Verb';
  const isTitled = ['general', 'person'].includes(words[index + 2]?.lexeme.noun ?? '') && kind === null;
  const takesObject =
    next !== undefined &&
    Boolean(next.lexeme.determiner ?? next.lexeme.pronoun) &&
    !next.named &&
    !isTitled &&
    !(kind === null && next.key.endsWith('self'));
  const takesPlace =
    next !== undefined &&
    next.key !== 'of' &&
    (Boolean(next.lexeme.preposition ?? next.lexeme.adverb) || next.paces !== null);
  if (before?.tag === 'Noun') {
    const isAfterUnit =
      hasSubject &&
      (before.named === 'label' ||
        before.entries !== null ||
        (before.named && takesObject) ||
        (looksPlural(before) && (before.named !== null || determiner !== undefined || takesObject)));
    return isAfterUnit && !before.possessive && (takesObject || takesPlace || next?.key === '.') ? 'Verb' : 'Noun';
  }
  // After "then", or "and" with no name before it, even a word that is no English stands in the verb's place.
  const link = before?.tag === 'Link' ? before.lexeme.link : undefined;
  const earlier = words[index - 2];
  const isNextStep =
    link === 'then' ||
    link === 'semicolon' ||
    (link === 'and' && earlier?.unknown === false && !earlier.named && earlier.lexeme.noun !== 'general');
  if (
    isNextStep &&
    kind === null &&
    !looksPlural(word) &&
    (takesPlace || !next || next.key === '.' || next.key === '|')
  )
    return 'Verb';
  const opensClause = !before || before.tag === 'Link' || before.tag === 'Stop' || before.tag === 'Adverb';
  return opensClause && key.length > 2 && (takesObject || (takesPlace && kind === 'verb' && !looksPlural(word)))
    ? 'Verb'
    : 'Noun';
}

/** "No pursuit" and "pursuit is forbidden" give an order; "in pursuit" does not. */
function isDeed(word: Word, { before, hasVerb, inPhrase }: Position): boolean {
  return (
    before?.lexeme.auxiliary === 'not' ||
    (word.lexeme.deed === 'pursue' && !hasVerb && !inPhrase && before?.tag !== 'Determiner')
  );
}

function isVerb(word: Word, at: Position): boolean {
  const { before, next } = at;
  const { form, verb } = word.lexeme;
  // "on Attack orders", "an order of Hold"
  if (isActionWord(word) && next?.lexeme.noun === 'orders' && (next.lexeme.plural || word.lexeme.verb !== 'skirmish'))
    return true;
  // "Decoy party", "support group"
  if (
    form === 'plain' &&
    !at.hasSubject &&
    before?.tag !== 'Auxiliary' &&
    (['party', 'group', 'force', 'wing'].includes(next?.key ?? '') ||
      (next?.lexeme.noun === 'device' && verb !== 'signal' && verb !== 'follow'))
  )
    return false;
  if ((word.key === 'melee' || word.key === 'contact') && at.hasVerb && before?.tag !== 'Auxiliary') return false;
  if (verb === 'stand' && isOtherStand(word, at)) return false;
  if (before?.tag === 'Determiner' || before?.possessive || (word.hyphenated && before?.tag === 'Noun')) return false;
  if (before?.tag === 'Auxiliary') {
    const isLinking = before.lexeme.auxiliary === 'be' || before.lexeme.auxiliary === 'have';
    return (
      !isLinking ||
      (form !== 'plain' && form !== 's'
        ? !word.lexeme.state && !word.lexeme.kind && word.key !== 'left'
        : !canBeNoun(word))
    );
  }
  if (isActionWord(word) && next?.lexeme.determiner && form !== 'ed' && form !== 'ing') return true;
  if (form === 's' && (next?.key === 'are' || next?.key === 'were') && !at.hasVerb && before?.tag === 'Noun')
    return false;
  const isAdjective =
    (form === 'ed' || form === 'ing') &&
    canBeNoun(next) &&
    !next?.lexeme.pronoun &&
    next?.named !== 'label' &&
    !isSurelyVerbal(next);
  if (before?.tag === 'Preposition') {
    return form === 'ing'
      ? (!isAdjective ||
          before.key === 'upon' ||
          (before.key === 'on' && !at.hasVerb) ||
          (['into', 'from', 'of', 'by'].includes(before.key) && verb === 'charge' && before.key !== 'by')) &&
          !word.lexeme.state
      : form === 'plain' &&
          (before.key === 'for'
            ? verb === 'fight' && !canBeNoun(word)
            : isActionWord(word) && (at.words[at.index - 2]?.lexeme.noun ?? 'orders') === 'orders');
  }
  if (
    isAdjective &&
    (form === 'ed'
      ? !at.hasSubject || at.hasVerb
      : before?.tag === 'Verb' && isBannedWord(word) && before.lexeme.verb !== 'avoid' && before.lexeme.verb !== 'move')
  )
    return false;
  if (before?.tag === 'Pronoun' && !at.hasVerb && !isSurelyVerbal(next)) return true;
  if (canBeNoun(word) && !isWeakNoun(word)) return isNounUsedAsVerb(word, at);
  if (before?.tag !== 'Noun')
    return !(isWeakNoun(word) && (before?.tag === 'Verb' || (word.lexeme.plural && !at.hasSubject && isBreak(next))));
  return !continuesNoun(word, before, at);
}

/** "a stand of trees", "3 stands", "standing corn" */
function isOtherStand({ lexeme }: Word, { before, next }: Position): boolean {
  if (lexeme.form === 'ing') return ['place', 'cover', 'wood'].includes(next?.lexeme.noun ?? '');
  return (
    next?.key === 'of' ||
    (before?.lexeme.number !== undefined &&
      (before.named === null || isBreak(next)) &&
      (lexeme.form === 's' || (before.lexeme.number === 1 && isBreak(next))))
  );
}

/** After a noun, a verb's word may be one more noun: "the enemy advance", "a frontal attack", "two moves". */
function continuesNoun(word: Word, before: Word, { determiner, hasVerb, inPhrase, next }: Position): boolean {
  const { noun, number, ordinal, state } = before.lexeme;
  if (isWeakNoun(word) && !before.named && (number !== undefined || noun === 'thing' || noun === 'nearest'))
    return true;
  if (number !== undefined && before.named !== 'whole' && next?.key === 'of') return true;
  if (word.lexeme.noun === 'thing' && (hasVerb || inPhrase) && word.lexeme.verb === 'remark') return true;
  if (word.lexeme.form === 'ed' || word.lexeme.form === 'ing' || before.named || before.turns) return false;
  const isObject = hasVerb || inPhrase;
  if (word.lexeme.verb === 'stand' || word.lexeme.verb === 'evade' || word.lexeme.verb === 'countercharge')
    return isObject && (determiner === 'a' || determiner === 'their') && noun === 'thing';
  if (before.lexeme.plural && before.key.endsWith('s')) return false;
  if (determiner === 'a' || ordinal || noun === 'thing') return isObject || isSurelyVerbal(next);
  const isModifier = noun === 'enemy' || state !== undefined || before.lexeme.kind !== undefined;
  return (
    isObject &&
    isModifier &&
    !startsNoun(next) &&
    !(isActionWord(word) && word.lexeme.form === 'plain' && noun !== 'enemy') &&
    (word.lexeme.form === 's' ? hasVerb : true) &&
    !looksPlural(before)
  );
}

/** For a word that is a noun as readily as a verb: ford, flank, guard, cover, line. */
function isNounUsedAsVerb(word: Word, { before, next, hasVerb, hasSubject, inPhrase }: Position): boolean {
  if (hasVerb || inPhrase)
    return word.lexeme.form === 'ing'
      ? !word.lexeme.state
      : before?.tag === 'Noun' &&
          next?.lexeme.determiner === 'the' &&
          !word.lexeme.facing &&
          word.lexeme.verb !== 'signal' &&
          word.lexeme.form === 'plain' &&
          !word.lexeme.noun;
  if (word.lexeme.form === 'ed' && !(hasSubject && word.lexeme.verb === 'signal')) return false;
  if (!hasSubject && next?.lexeme.preposition === 'at' && word.lexeme.noun) return false;
  if (isBreak(next))
    return hasSubject && !word.named && !word.lexeme.noun && (before?.tag === 'Pronoun' || isUnitWord(before));
  if (word.lexeme.plural && word.lexeme.noun === 'unit' && !next?.lexeme.determiner) return false;
  if (isSurelyVerbal(next) || next?.key === 'of' || next?.lexeme.link) return false;
  const takesObject =
    Boolean(next?.lexeme.determiner ?? next?.lexeme.pronoun) &&
    !isSurelyVerbal(next) &&
    !(next?.lexeme.pronoun && next.key !== 'it' && (word.named || word.lexeme.noun === 'signal'));
  if (word.lexeme.noun === 'signal' || word.lexeme.noun === 'target' || word.lexeme.noun === 'orders')
    return before?.tag === 'Pronoun';
  if (takesObject && !(next?.named === 'label' && word.named)) return true;
  if (word.named && !hasSubject) return false;
  const isAfterSubject =
    hasSubject &&
    (before?.tag !== 'Noun' ||
      looksPlural(before) ||
      before.named === 'label' ||
      before.entries !== null ||
      word.lexeme.form === 's');
  if (isAfterSubject) return !word.named;
  return (
    !hasSubject &&
    word.lexeme.noun !== 'side' &&
    word.lexeme.noun !== 'group' &&
    !word.lexeme.plural &&
    (!canBeNoun(next) || word.lexeme.verb === 'fight' || word.lexeme.verb === 'enter' || word.lexeme.verb === 'follow')
  );
}
