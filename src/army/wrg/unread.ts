/** Tells what may be an order, though it was not understood, from chatter. */
import type { Clause, Sentence, Word } from '../../syntax/ast.ts';
import { english } from '../../syntax/english.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import type { Deed } from './deeds.ts';
import type { Unit } from './model.ts';
import { hasAdverb, isEnemy, isLinked, isNamed, isNoun, isVerb, pronounOf, wordsIn } from './phrases.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';

/** Reports the sentence in hand. `units` are those that it may give orders to. */
export function giveUp({ army: { unread }, sentence }: Scene, units: Unit[] = [], isMisaddressed = false): void {
  if (unread.at(-1)?.start !== sentence.start)
    unread.push({ start: sentence.start, end: sentence.end, units, isMisaddressed });
}

/** "Me", "your": the writer is talking to the organiser. */
function isPersonal({ key }: Word): boolean {
  return key === 'me' || key === 'your' || key === 'you';
}

function isStrange({ unknown, named, key }: Word): boolean {
  return unknown && !named && key.length > 1 && !english(key);
}

/** Another language, or a private one. A string of names has none of the short words that hold a language together. */
export function isForeign({ clauses }: Sentence): boolean {
  const words = wordsIn(clauses).filter(({ mark, named, lexeme }) => !mark && !named && lexeme.number === undefined);
  if (words.filter(({ unknown }) => unknown).length < 3) return false;
  const strange = words.filter(isStrange);
  return (
    strange.length >= 3 &&
    strange.length * 2 >= words.length &&
    strange.some(({ key }) => key.length < 4) &&
    clauses.length * 3 <= words.length
  );
}

/** An order whose subject is no unit or group that the sheet has made known. */
export function isMisaddressed({ verb, subjects, auxiliaries, phrases }: Clause, { other }: Scene): boolean {
  return (
    (other === 'unknown group' && !isVerb(verb, 'deploy', 'stay') && (!isVerb(verb, 'move') || phrases.length > 0)) ||
    (other === 'thing' &&
      (isActionWord(verb ?? undefined) || (isVerb(verb, 'charge', 'evade') && pronounOf(subjects[0]) === 'they')) &&
      subjects.length > 0 &&
      !auxiliaries.includes('to') &&
      !subjects.some(
        ({ words }) =>
          isNoun(words.at(-1), 'thing', 'orders', 'place', 'cover', 'wood') ||
          (words[0]?.tag === 'Pronoun' && words[0].key !== 'they'),
      ))
  );
}

/** An order to nobody in particular, as against a title or a remark that holds such a verb. */
export function isOrphan(clause: Clause, { deed }: Deed, { context: { section } }: Scene): boolean {
  const { verb, links, auxiliaries, words } = clause;
  const isWeighty = ['attack', 'hold', 'skirmish', 'charge', 'countercharge', 'evade'].includes(deed);
  const isImperative =
    verb?.lexeme.form === 'plain' &&
    !verb.quoted &&
    auxiliaries[0] !== 'to' &&
    links.every((link) => link === 'colon' || link === 'then');
  return (
    isWeighty &&
    isImperative &&
    !words.some(isPersonal) &&
    !words.slice(0, 3).some(({ tag, lexeme }) => tag === 'Noun' && lexeme.noun === 'thing') &&
    words.length > 1 &&
    section !== 'notes' &&
    section !== 'signal'
  );
}

/** Whether a clause to the army's units, which orders nothing that we know, may still be an order. */
export function isBeyondUs(step: Step, scene: Scene): boolean {
  const { clause } = step;
  const isAccountedFor =
    wordsIn(scene.sentence.clauses).some(
      ({ lexeme, start }) => start > clause.start && (lexeme.manner === 'vague' || lexeme.manner === 'judging'),
    ) || hasAdverb(clause, 'likewise');
  if (scene.context.section === 'notes' || isAccountedFor || scene.made.some(({ deed }) => deed === 'conform'))
    return false;
  return clause.verb ? hasStrangeVerb(step, clause.verb, scene) : isStrangeFragment(step, scene);
}

function hasStrangeVerb(
  { clause, conditions }: Step,
  verb: Word,
  { context, book, isAwaitingVerb, sentence }: Scene,
): boolean {
  const { auxiliaries, words, subjects, objects } = clause;
  const isDescribing =
    /(?:ed|ght|en)$/.test(verb.key) ||
    verb.lexeme.form === 'ed' ||
    (verb.key.endsWith('ing') &&
      auxiliaries.length === 0 &&
      english(verb.key) !== null &&
      !objects.some((noun) => isEnemy(noun) || isNamed(noun))) ||
    (auxiliaries.length === 1 && auxiliaries[0] === 'have');
  // "The Plataeans, bless them, are to..."
  const isInterjected = isAwaitingVerb && clause.links[0] === 'comma' && words.length < 3 && subjects.length === 0;
  const isSpokenOf = subjects.some(isNamed) || (subjects.length > 0 && (context.hasOrders || auxiliaries.length > 0));
  const isMeant =
    isSpokenOf || context.isAddressed || context.standing !== null || (book.order !== null && subjects.length === 0);
  if (!isMeant || isDescribing || isInterjected || (!context.isAddressed && words.some(isPersonal))) return false;
  // "They undertook to skirmish" is read from its second verb; "they toil not" acts on nothing.
  const isEnglish = verb.unknown && english(verb.key) !== null && objects.length === 0;
  const leadsOn = sentence.clauses[sentence.clauses.indexOf(clause) + 1]?.words[0]?.key === 'to';
  if (
    isEnglish &&
    (leadsOn ||
      (subjects.length > 0 &&
        clause.phrases.length === 0 &&
        auxiliaries.every((each) => each === 'not' || each === 'do')))
  )
    return false;
  const isJargon =
    isVerb(verb, 'make', 'enter', 'send') && (auxiliaries.length > 0 || conditions.length > 0) && words.some(isStrange);
  return (
    verb.unknown ||
    isJargon ||
    (isVerb(verb, 'perform') &&
      objects.some((noun) => noun.determiner !== 'their' && (!pronounOf(noun) || noun.words[0]?.key === 'what')))
  );
}

/** "Plan Porcupine", "the usual drill": it stands for orders that are not on the sheet. */
export function namesProcedure({ words }: Clause): boolean {
  const at = words.findIndex(({ key }) =>
    /^(?:plan|procedure|routine|manoeuvre|trick|gambit|drill|operation|scheme|business|dodge)$/.test(key),
  );
  const isCalled = (word: Word | undefined): boolean =>
    word !== undefined &&
    (word.unknown ||
      word.key === 'usual' ||
      (word.key.length === 1 && !word.mark && word.key !== 'a') ||
      isNoun(word, 'colour'));
  return at >= 0 && (isCalled(words[at + 1]) || isCalled(words[at - 1]));
}

/** "From turn 3, Plan Cineas." */
function isStrangeFragment({ clause, conditions }: Step, { context, book, made, triggers }: Scene): boolean {
  const { subjects, auxiliaries, words } = clause;
  // "As in note 5", where nothing more is said of the unit.
  if (
    clause.phrases[0]?.relation === 'as' &&
    clause.phrases[0].start === clause.start &&
    !context.hasOrders &&
    context.isAddressed &&
    book.party !== context.party &&
    made.length === 0
  )
    return clause.phrases[0].nouns.length > 0;
  if (subjects.some(isNamed) || auxiliaries.length > 0 || isLinked(clause, 'open') || book.order === null) return false;
  const isPromised = made.length === 0 && (conditions.length > 0 || triggers.length > 0);
  if (namesProcedure(clause)) return true;
  const strange = words.filter(isStrange).length;
  return isPromised ? strange > 0 : context.isAddressed && strange > 1 && strange * 2 > words.length;
}
