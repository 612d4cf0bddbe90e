/** Reads which enemies an instruction concerns, and whether it is a way of meeting a charge. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import type { Response } from '../../rulebooks/troops.ts';
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { contains } from '../../syntax/span.ts';
import { wordsOf } from '../directory.ts';
import type { Antecedents } from './antecedents.ts';
import { ALWAYS, allOf, casesOf, kindOf, mentions, UNKNOWN } from './cases.ts';
import type { Deed } from './deeds.ts';
import type { Cases, Instruction, Trigger } from './model.ts';
import { isConfining, isVerb, linkedWords, nounsOf, pronounOf, wordsIn } from './phrases.ts';
import { headingOf } from './places.ts';
import type { Step } from './steps.ts';

export type Aim = Pick<Instruction, 'target' | 'cases' | 'byKind' | 'isExclusive' | 'response'>;

const STRIKING = new Set<VerbSense>([
  'attack',
  'charge',
  'countercharge',
  'stand',
  'evade',
  'assault',
  'receive',
  'avoid',
]);
/** What follows these is usually a place, and narrows nothing. */
const PLACING = new Set<VerbSense>(['hold', 'skirmish', 'withdraw', 'stay']);

/** `triggers` are the instruction's conditions, already read. */
export function aimOf(
  step: Step,
  deed: Deed,
  triggers: Trigger[],
  mood: Instruction['mood'],
  antecedents: Antecedents,
): Aim {
  const words = STRIKING.has(deed.deed) || PLACING.has(deed.deed) ? enemyWords(step, deed, mood) : [];
  const target = targetOf(step, deed, words, triggers, antecedents);
  const isExclusive = isOnly(step, mood);
  // "If charged by horse stand, and countercharge any other enemy": the second step names its own chargers.
  const hasOwnChargers = mentions(target, 'type') || words.some(isOther);
  const conditions = triggers.filter(
    ({ kind, cases, opener }) =>
      !(hasOwnChargers && kind === 'charged' && opener !== 'unless' && mentions(cases, 'type')),
  );
  const isCharged =
    triggers.some(({ kind, opener }) => kind === 'charged' && opener !== 'unless' && opener !== 'until') ||
    words.some((word) => word.tag === 'Noun' && (isVerb(word, 'charge') || word.key.startsWith('charger')));
  return {
    target,
    cases: allOf(target, ...conditions.map(({ cases }) => cases)),
    byKind: byKindOf(step, target, triggers, isExclusive || mood === 'never' || deed.deed === 'avoid'),
    isExclusive,
    response: responseOf(deed.deed, isCharged, target, step.clause),
  };
}

/** "Otherwise", "anything else": it gives way to every other instruction. */
export function isFallback({ clause, qualifiers, conditions }: Step): boolean {
  const hasOther = ({ words }: Clause): boolean => words.some(isOther);
  return (
    clause.links.includes('otherwise') ||
    hasOther(clause) ||
    qualifiers.some(hasOther) ||
    conditions.some(({ clauses }) => clauses.some(hasOther))
  );
}

function isOther({ lexeme, key }: Word): boolean {
  return lexeme.pronoun === 'rest' || (lexeme.determiner === 'other' && key !== 'other');
}

/** "Charge nobody but light troops" */
function isNoneBut({ objects: [object] }: Clause, mood: Instruction['mood']): boolean {
  return mood !== 'never' && (object?.determiner === 'no' || pronounOf(object) === 'nobody');
}

function isOnly({ clause, qualifiers, conditions }: Step, mood: Instruction['mood']): boolean {
  const hasOnly = (words: Word[]): boolean =>
    words.some((word) => word.lexeme.adverb === 'only' || word.key.startsWith('only ') || isConfining(word));
  return (
    isNoneBut(clause, mood) ||
    hasOnly(wordsIn([clause, ...qualifiers])) ||
    conditions.some(({ clauses: [first] }) => hasOnly(first.words.slice(0, 2)))
  );
}

/** The words that say which enemy: all but the subject, the verb and any condition. */
function enemyWords({ clause, qualifiers }: Step, { deed, word: deedWord }: Deed, mood: Instruction['mood']): Word[] {
  const isPassive = clause.verb?.lexeme.form === 'ed' && deedWord === clause.verb;
  const from = clause.verb ? clause.verb.end : clause.start;
  const isIn = (word: Word, relation: string): boolean =>
    clause.phrases.some((phrase) => phrase.relation === relation && contains(phrase, word));
  const isAimed = (word: Word): boolean =>
    isPassive ? word.tag !== 'Auxiliary' && !isIn(word, 'by') : word.start >= from || isIn(word, 'against');
  const words = clause.words.filter((word) => word !== deedWord && isAimed(word));
  for (const qualifier of qualifiers) words.push(...qualifyingWords(qualifier, mood));

  // "Never go within 200 paces of the enemy" forbids a charge from any distance.
  const isKeptAway = deed === 'assault' && isVerb(deedWord, 'move');
  const dropsExcept = isNoneBut(clause, mood);
  return words.filter(
    ({ paces, tag, key, lexeme }) =>
      !(isKeptAway && paces !== null) &&
      !(tag === 'Determiner' && key === 'no') &&
      !(dropsExcept && lexeme.preposition === 'except'),
  );
}

/** "Never charge foot, and not horse either" adds to a prohibition; "charge, but not horse" takes from an order. */
function qualifyingWords(qualifier: Clause, mood: Instruction['mood']): Word[] {
  const isDenied = qualifier.auxiliaries[0] === 'not' && !qualifier.opener;
  if (!isDenied) return linkedWords(qualifier, qualifier.links);
  return mood === 'never' ? linkedWords(qualifier, ['or']).filter(({ tag }) => tag !== 'Auxiliary') : qualifier.words;
}

function targetOf(
  { clause, qualifiers }: Step,
  { deed, word }: Deed,
  words: Word[],
  triggers: Trigger[],
  antecedents: Antecedents,
): Cases {
  if (PLACING.has(deed) && qualifiers.length === 0) {
    const isAgainst = clause.phrases.some(({ relation }) => relation === 'against' || relation === 'except');
    if (!isAgainst && !(deed === 'withdraw' && words.some((each) => !each.named && kindOf(each)))) return ALWAYS;
  }
  const isUnsaid =
    clause.verb?.lexeme.form === 'ed' && word === clause.verb && clause.subjects.length === 0 && STRIKING.has(deed);
  const isThem =
    (deed === 'charge' || deed === 'assault') &&
    words.slice(0, 4).some(({ tag, key }) => tag === 'Pronoun' && /^(?:them|these|those)$/.test(key)) &&
    !words.some(({ tag }) => tag === 'Opener') &&
    !triggers.some(({ kind }) => kind === 'enemy' || kind === 'charged');
  return allOf(
    casesOf(words),
    qualifiers.some(isObscure) ? UNKNOWN : ALWAYS,
    isThem || isUnsaid ? antecedents.enemy : ALWAYS,
  );
}

/** It narrows the enemy in some way that situations do not tell apart: "who has just moved". */
function isObscure({ opener, auxiliaries, phrases, verb, words }: Clause): boolean {
  const isNarrowing = opener === 'relative' || (auxiliaries[0] === 'be' && phrases.length > 0 && !verb);
  return isNarrowing && casesOf(words) === ALWAYS && !isVerb(verb, 'charge', 'attack', 'move', 'appear', 'receive');
}

function byKindOf(
  { clause, qualifiers }: Step,
  target: Cases,
  triggers: Trigger[],
  isLimited: boolean,
): Instruction['byKind'] {
  if (triggers.some(({ cases, kind }) => (kind === 'enemy' || kind === 'charged') && mentions(cases, 'type')))
    return 'limit';
  if (!mentions(target, 'type')) return null;
  // "The cavalry opposite" is one body of the enemy; "cavalry" is a kind.
  const isKind = (noun: Noun): boolean =>
    !['the', 'his', 'my', 'their'].includes(noun.determiner ?? '') && wordsOf(noun).some(kindOf);
  const isAgainst = clause.phrases.some(
    ({ relation, nouns }) => (relation === 'against' || relation === 'except') && nouns.some(isKind),
  );
  const isQualified = qualifiers.some(
    ({ opener, words, auxiliaries }) => (!opener || auxiliaries.includes('be')) && words.some(kindOf),
  );
  const namesKind = nounsOf(clause).some(
    (noun) => isKind(noun) && (clause.verb?.lexeme.form === 'ed' || !clause.subjects.includes(noun)),
  );
  const isAgainstAny = clause.phrases.some(
    ({ relation, nouns }) => relation === 'against' && pronounOf(nouns[0]) === 'anyone',
  );
  if (isAgainst || isAgainstAny || isQualified || (isLimited && namesKind)) return 'limit';
  return namesKind ? 'objective' : null;
}

function responseOf(deed: VerbSense, isCharged: boolean, target: Cases, clause: Clause): Response | null {
  if (deed === 'countercharge' || deed === 'evade') return deed;
  if (deed === 'stand' && target !== ALWAYS) return 'halt';
  if (deed === 'receive') {
    if (clause.words.some((word) => isVerb(word, 'countercharge', 'move') || word.key === 'head on'))
      return 'countercharge';
    return isCharged || clause.words.some(({ key }) => key === 'halt') ? 'halt' : null;
  }
  if (!isCharged) return null;
  if (deed === 'stand' || deed === 'stay' || deed === 'hold') return 'halt';
  if (deed === 'charge' || deed === 'assault' || deed === 'attack') return 'countercharge';
  if (deed === 'withdraw' || deed === 'avoid') return 'evade';
  if (deed !== 'move') return null;
  const heading = headingOf(clause);
  if (heading === 'forward') return 'countercharge';
  return heading || clause.phrases.length > 0 || clause.verb?.lexeme.lemma === 'run' ? 'evade' : null;
}
