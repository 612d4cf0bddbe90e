/** The parser's gates: where a noun, a list of nouns and a clause end, in English that may have no punctuation. */
import type { Word } from './ast.ts';
import { looksPlural } from './names.ts';
import { isUnitWord } from './word-classes.ts';

const LIST_LINKS = new Set(['and', 'or', 'comma']);
/** A gate looks no further than this, so that an endless sentence costs no more a word than a short one. */
const REACH = 60;

function isNominal(word: Word | undefined): word is Word {
  return word?.tag === 'Noun' || word?.tag === 'Determiner' || word?.tag === 'Pronoun';
}

function isListLink(word: Word | undefined): boolean {
  return word?.tag === 'Link' && LIST_LINKS.has(word.lexeme.link ?? '');
}

/** A verb that can have a subject of its own. */
function isFiniteVerb(word: Word | undefined): boolean {
  return word?.tag === 'Auxiliary'
    ? word.lexeme.auxiliary !== 'to' && !word.key.endsWith('ing')
    : word?.tag === 'Verb' && word.lexeme.form !== 'ing';
}

function isTroops(word: Word): boolean {
  return (
    isUnitWord(word) ||
    (word.unknown && looksPlural(word)) ||
    (word.tag === 'Pronoun' && word.lexeme.pronoun !== 'anyone')
  );
}

export function continuesNoun(words: Word[], at: number): boolean {
  const [before, word] = [words[at - 1] as Word, words[at]];
  if (!isNominal(word) || before.tag === 'Pronoun') return false;
  if (before.tag === 'Determiner') return true;
  if (word.tag !== 'Noun' || word.entries || before.entries || word.turns || before.turns) return false;
  if (word.hyphenated || before.possessive || (word.named === 'whole' && before.named === 'whole')) return true;
  // "On the red flag | Gauls attack", "on signal A | B attacks"
  const { noun } = before.lexeme;
  const endsSignal =
    noun === 'device' || (noun === 'signal' && word.key.length > 3) || words[at - 2]?.lexeme.noun === 'signal';
  const endsPlace =
    !before.named &&
    ['place', 'cover', 'wood', 'marsh'].includes(noun ?? '') &&
    word.named !== null &&
    isSubjectAt(words, at);
  const endsTroops =
    isUnitWord(before) &&
    before.key.endsWith('s') &&
    looksPlural(before) &&
    word.named !== 'label' &&
    isSubjectAt(words, at);
  return !((endsSignal && isTroops(word)) || endsPlace || endsTroops);
}

/** Where the nouns that start at `at` end, with their "of" phrases and, if `wholeList`, the rest of their list. */
function nounsEnd(words: Word[], at: number, wholeList: boolean): number {
  let end = at + 1;
  while (end - at < REACH) {
    if (
      isNominal(words[end]) &&
      (words[end]?.tag === 'Noun' || words[end - 1]?.tag === 'Determiner') &&
      words[end - 1]?.tag !== 'Pronoun'
    )
      end++;
    else if ((words[end]?.key === 'of' || (wholeList && isListLink(words[end]))) && isNominal(words[end + 1])) end += 2;
    else if (wholeList && isListLink(words[end]) && isListLink(words[end + 1])) end++;
    else break;
  }
  return end;
}

/** Whether the nouns at `at` are troops that have a verb right after them. */
function isSubjectAt(words: Word[], at: number): boolean {
  let end = nounsEnd(words, at, true);
  const isActor = words
    .slice(at, end)
    .some((word) => isTroops(word) || ['enemy', 'general', 'person', 'group', 'army'].includes(word.lexeme.noun ?? ''));
  while (words[end]?.tag === 'Adverb' && end - at < REACH) end++;
  return isActor && isFiniteVerb(words[end]);
}

/** Whether the link at `at` adds a noun to the list that began at `first`, or starts a new clause. */
export function continuesList(words: Word[], first: number, at: number): boolean {
  const link = words[at];
  if (!link || !isListLink(link)) return false;
  const start = isListLink(words[at + 1]) ? at + 2 : at + 1;
  if (!isNominal(words[start])) return false;
  const item = words.slice(start, nounsEnd(words, start, false));
  const [last, lead] = [words[at - 1] as Word, words[first - 1]];
  if (item[0]?.tag === 'Pronoun' && item[0].lexeme.pronoun !== 'anyone' && item[0].lexeme.pronoun !== 'rest')
    return false;
  if (link.lexeme.link === 'or') return true;
  if (last.lexeme.pronoun === 'they' && last.tag === 'Pronoun' && link.lexeme.link === 'comma') return false;
  const isAlike = last.lexeme.state
    ? item.some(({ lexeme }) => lexeme.state)
    : isTroops(last) || last.unknown
      ? item.some((word) => isTroops(word) || word.unknown)
      : false;
  if (link.lexeme.link === 'comma' && !isAlike) return false;
  const isComplement = lead?.tag === 'Verb' || lead?.tag === 'Preposition' || lead?.tag === 'Auxiliary';
  if (!isComplement) return true;
  // After a verb, "Defend, Gauls Advance" and "the left, B to the right" begin again; "behind A, B and C" does not.
  const after = words[nounsEnd(words, start, true)];
  // "A attacks the left and B round the right"
  if (
    !isTroops(last) &&
    !last.unknown &&
    item.at(-1)?.named &&
    after?.tag === 'Preposition' &&
    !item.at(-1)?.lexeme.noun
  )
    return false;
  return !isSubjectAt(words, start) && !(link.lexeme.link === 'comma' && (after?.key === ':' || after?.key === '='));
}

/** Whether the word at `at` begins a new clause, given the clause so far, from `first`. */
export function startsClause(words: Word[], first: number, at: number): boolean {
  const word = words[at];
  if (!word) return true;
  const before = words[at - 1] as Word;
  if (word.tag === 'Link') return before.tag !== 'Link';
  if (word.tag === 'Opener')
    return before.tag !== 'Link' && !(before.lexeme.adverb === 'only' && words[at - 2]?.tag === 'Link');
  if (at - first > REACH) return true;
  const isVerbal = word.tag === 'Verb' || word.tag === 'Auxiliary';
  if (!isVerbal && !isNominal(word)) return false;

  let hasVerb = false;
  let isOpened = false;
  let hasObject = false;
  let isLinking = false;
  for (let index = first; index < at; index++) {
    const { tag, lexeme } = words[index] as Word;
    isOpened ||= tag === 'Opener';
    if (tag === 'Verb') [hasVerb, hasObject] = [true, false];
    else if (tag === 'Auxiliary')
      isLinking = lexeme.auxiliary === 'be' || lexeme.auxiliary === 'have' || (isLinking && lexeme.auxiliary === 'not');
    else if (tag !== 'Adverb') [hasVerb, hasObject] = [hasVerb || isLinking, true];
  }
  // A verbless condition ends at its order: "when ready | attack", "until turn 3 | hold".
  const endsCondition =
    isOpened &&
    before.tag === 'Noun' &&
    Boolean(before.turns ?? before.lexeme.state ?? (before.lexeme.noun === 'signal' || null));
  // "If on foot | shall stand"
  if (word.lexeme.auxiliary === 'must' && words[at - 2]?.tag === 'Opener' && before.key === 'on foot') return true;
  // "If by anything else | stand"
  const isAfterAgent =
    isOpened &&
    before.tag !== 'Preposition' &&
    words.slice(first, at).some(({ key }, index) => key === 'by' && words[first + index - 1]?.tag !== 'Pronoun');
  if (isVerbal)
    return (
      hasVerb ||
      (isAfterAgent && word.tag === 'Verb' && word.lexeme.form === 'plain') ||
      (endsCondition && word.lexeme.form === 'plain')
    );
  // "The plan is | the nobles attack"
  if (before.lexeme.auxiliary === 'be' && at - first > 1 && !isOpened) return isSubjectAt(words, at);

  if (!hasVerb && !(endsCondition || (isOpened && before.tag === 'Noun'))) return false;
  // "If they see cavalry | hold": the verb's only object stays with it, unless it cannot be an object.
  const isOnlyObject =
    before.tag === 'Verb' &&
    !hasObject &&
    !isSubjectWord(word.tag === 'Determiner' ? (words[at + 1] ?? word) : word, before, isOpened);
  return !isOnlyObject && isSubjectAt(words, at);
}

function isSubjectWord(word: Word, verb: Word, isOpened: boolean): boolean {
  if (verb.lexeme.verb === 'send' || (verb.lexeme.verb === 'remark' && word.named)) return true;
  if (word.tag === 'Pronoun')
    return ['they', 'we', 'i', 'he'].includes(word.key) || (word.key === 'it' && verb.lexeme.form === 'ed');
  return isOpened
    ? verb.lexeme.form === 'ed' ||
        (['signal', 'appear', 'arrive', 'rout'].includes(verb.lexeme.verb ?? '') && verb.lexeme.lemma !== 'see')
    : verb.lexeme.verb !== 'follow' && word.named !== null;
}
