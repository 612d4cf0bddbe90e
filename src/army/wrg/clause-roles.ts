/** Tells what a clause is doing in its sentence: ordering, setting a condition, describing an enemy, or nothing. */
import type { Opener } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { isActionWord, isBannedWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { kindOf } from './cases.ts';
import { deedOf } from './deeds.ts';
import { hasAdverb, isEnemy, isLinked, isNamed, isNoun, isVerb, isVerbless, lastNoun, pronounOf } from './phrases.ts';
import { speaksOfSignal } from './signals.ts';
import type { Step } from './steps.ts';

export type Role = 'main' | 'condition' | 'qualifier' | 'aside';

/** A clause among its neighbours. `last` is the latest main clause before it. */
export interface Setting {
  clause: Clause;
  before: Clause | undefined;
  following: Clause[];
  last: Step | undefined;
}

export const CONDITIONS = new Set<Opener | null>(['if', 'when', 'whenever', 'until', 'before', 'unless']);

export function roleOf(setting: Setting): Role {
  const { clause, last } = setting;
  if (clause.opener) return openedRole(setting);
  if (isBareCondition(setting)) return 'condition';
  return last && isQualifier(setting, last) ? 'qualifier' : 'main';
}

export function describesEnemy(word: Word): boolean {
  const { state, facing } = word.lexeme;
  return (
    word.tag !== 'Verb' &&
    word.tag !== 'Preposition' &&
    (kindOf(word) !== null || state !== undefined || facing !== undefined)
  );
}

/** Has the shape of an order, in a place where a clause is usually something else. */
export function isOrderLike(clause: Clause): boolean {
  const { verb, auxiliaries, words } = clause;
  if (!verb || verb.lexeme.form === 'ed') return false;
  if (isActionWord(verb) || isVerb(verb, 'charge', 'evade', 'countercharge')) return true;
  const isLed = words[0]?.key === 'who' || (words[0]?.key === 'that' && clause.opener === 'because');
  return (auxiliaries.length > 0 || isLed) && deedOf(clause) !== null;
}

function openedRole({ clause, before, last }: Setting): Role {
  const { opener, verb, subjects, links } = clause;
  const first = clause.words[0]?.key ?? '';
  // "Skirmish where opposed by camels", but "to the ford, where they hold".
  const isWhere =
    first === 'where' && before !== undefined && !(subjects.length === 0 && clause.phrases[0]?.relation === 'by');
  if (opener === 'relative' || isWhere) return relativeRole(clause, before);
  // "Provided always that they shall evade" and "until they arrive, when they attack" are one more order each.
  const isProviso = first.startsWith('provid') && clause.auxiliaries[0] === 'must';
  const isSequel =
    first === 'when' && links.join() === 'comma' && last?.conditions.at(-1)?.opener === 'until' && isOrderLike(clause);
  if (isProviso || isSequel || first === 'that is to say') return 'main';
  if (CONDITIONS.has(opener)) return 'condition';
  if (opener === 'while') return isActionWord(verb ?? undefined) && verb?.lexeme.form === 'ing' ? 'main' : 'aside';
  return first === 'that' && subjects.length > 0 && isOrderLike(clause) ? 'main' : 'aside';
}

function relativeRole(clause: Clause, before: Clause | undefined): Role {
  const antecedent = before && lastNoun(before);
  if (pronounOf(clause.subjects[0]) === 'they' && clause.words[0]?.key === 'where' && isOrderLike(clause))
    return 'main';
  if (!before || !antecedent) return 'aside';
  const isSetOff = clause.links.length > 0;
  // "Any unit that is charged"
  if (isVerbless(before) && before.subjects.includes(antecedent) && !isSetOff && !before.opener) return 'condition';
  if (isFoe(antecedent, isSetOff ? undefined : before) && !(isSetOff && clause.subjects.length > 0)) return 'qualifier';
  const hasDoer = clause.subjects.length > 0 || clause.words[0]?.key === 'who' || isNamed(antecedent);
  return hasDoer && isOrderLike(clause) ? 'main' : 'aside';
}

/** `clause` is given if the noun, as its object, may be taken for an enemy by its kind alone. */
function isFoe(noun: Noun, clause: Clause | undefined): boolean {
  const isObject = clause?.objects.includes(noun) === true && wordsOf(noun).some(describesEnemy);
  return (
    isEnemy(noun) ||
    pronounOf(noun) === 'anyone' ||
    (pronounOf(noun) === 'nobody' && clause?.objects.includes(noun) === true) ||
    noun.determiner === 'any' ||
    isObject
  );
}

/** A condition with no "if". */
function isBareCondition(setting: Setting): boolean {
  const { clause, following, last } = setting;
  const { verb, auxiliaries, subjects, words } = clause;
  const [next] = following;
  if (isVerbless(clause))
    return (
      (subjects.length === 0 && (next !== undefined || !last) && isConditionPhrase(clause)) || isEnemyCell(setting)
    );
  // "Having beaten them, ..."
  if (words[0]?.key === 'having') return next !== undefined && subjects.length === 0 && auxiliaries.length === 1;
  if (!verb || auxiliaries.length > 0 || (isActionWord(verb) && verb.lexeme.form !== 'ed')) return false;
  // "Charged by foot, they countercharge"
  if (verb.lexeme.form === 'ed')
    return (
      isVerb(verb, 'charge', 'attack', 'assault', 'shoot') && (next !== undefined || (subjects.length === 0 && !last))
    );
  if (verb.lexeme.form !== 'ing' || !next) return false;
  // "On reaching the ford, hold"; "anything charging our foot: stand"; "any unit losing a quarter | retires"
  const [subject] = subjects;
  if (!subject)
    return (isVerb(verb, 'receive') && next.links[0] === 'colon') || words[0]?.key === 'on' || words[0]?.key === 'upon';
  if (isFoe(subject, undefined) && subject.determiner !== 'any') return isVerb(verb, 'charge');
  const isClass =
    subject.determiner !== 'the' &&
    subject.determiner !== 'my' &&
    subject.words.some((word) => word.lexeme.kind ?? isNoun(word, 'unit'));
  return isClass && next.subjects.length === 0 && next.links.length === 0;
}

/** "On the red flag", "from turn 3", "against cavalry", "at 100 paces". */
function isConditionPhrase({ phrases: [first], words }: Clause): boolean {
  if (!first || first.start !== words[0]?.start) return false;
  if (first.relation === 'against' || first.relation === 'by') {
    const [noun] = first.nouns;
    const isAtKind = first.relation === 'against' || words.some(describesEnemy) || pronounOf(noun) !== undefined;
    return isAtKind && noun?.determiner !== 'the' && !isNoun(noun?.words.at(-1), 'side');
  }
  if (words.some(({ turns }) => turns)) return true;
  return (first.relation === 'at' || first.relation === 'from') && (speaksOfSignal(words) || first.paces !== null);
}

/** In a table of reactions, the cells between the unit and its response: "HI | steady cavalry | within 80 | stand". */
function isEnemyCell({ clause, following, last }: Setting): boolean {
  const isAfterUnit = last?.clause.words.some(({ key }) => key.length > 1 && !/^\d/.test(key)) ?? false;
  const isEnemyOnly =
    clause.words.some(
      (word) =>
        describesEnemy(word) ||
        isNoun(word, 'enemy') ||
        word.paces !== null ||
        /^(?:any|anything|anyone|all)$/.test(word.key),
    ) && !clause.words.some(({ named }) => named === 'whole');
  const isAnswered = following.some(({ verb }) => isBannedWord(verb ?? undefined));
  return isLinked(clause, 'cell') && isAfterUnit && isEnemyOnly && isAnswered;
}

/** Goes on describing the enemy of the order before it. */
function isQualifier({ clause, before }: Setting, last: Step): boolean {
  const { verb, auxiliaries, subjects, links, words } = clause;
  if (
    !verb &&
    last.clause.verb &&
    words.some((word) => describesEnemy(word) || (word.lexeme.pronoun === 'anyone' && isLinked(clause, 'or')))
  ) {
    // "...but not elephants", "...or chariots", "Attack (horse)"
    const isExcepting =
      auxiliaries.includes('not') || clause.phrases[0]?.relation === 'except' || hasAdverb(clause, 'only');
    const isBracketed =
      links[0] === 'open' && words.length < 4 && last.clause.words.length === 1 && isActionWord(last.clause.verb);
    if (isExcepting || isBracketed || isLinked(clause, 'or')) return true;
  }
  // "...who is within 30 paces | and more than 60 away"
  if (
    !verb &&
    subjects.length === 0 &&
    before &&
    last.qualifiers.at(-1) === before &&
    words.some(({ paces }) => paces !== null)
  )
    return true;
  if (links.length > 0 || !before) return false;

  // "No charges | are to be made on LI"
  if (subjects.length === 0 && auxiliaries.includes('be'))
    return !verb || (isVerb(verb, 'make') && last.clause.verb !== null);
  if (auxiliaries.length > 0) return false;
  if (words[0]?.lexeme.pronoun === 'anyone' && words[1]?.key === 'they' && before.verb) return true;
  // "Anything | they meet", "whoever | charges them"
  if (before.words.at(-1)?.lexeme.pronoun === 'anyone' && !before.opener) {
    if (subjects[0]?.words[0]?.key === 'they' || (subjects.length === 0 && verb?.lexeme.form === 's')) return true;
  }
  // "Any enemy | charging from the front", "LI | caught in the open"
  const antecedent = subjects.length === 0 && before.words.at(-1)?.key !== 'by' ? lastNoun(before) : undefined;
  if (!antecedent || !isFoe(antecedent, before)) return false;
  return (
    verb?.lexeme.form === 'ed' ||
    (verb?.lexeme.form === 'ing' &&
      antecedent.determiner !== 'the' &&
      !isVerb(verb, 'follow', 'hold', 'skirmish', 'shoot'))
  );
}
