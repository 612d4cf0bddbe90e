/** Sorts a sentence's clauses into steps: each a main clause, with the conditions and qualifiers that hang on it. */
import type { Opener } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { kindOf } from './cases.ts';
import { isEnemy, isLinked, isNamed, isVerb, isVerbless, lastNoun, wordsIn } from './phrases.ts';
import { speaksOfSignal } from './signals.ts';

export interface Condition {
  opener: Opener;
  clauses: Clause[];
  /** It follows its order, so that "they" in it may be the order's object. */
  isTrailing?: boolean;
}

export interface Step {
  clause: Clause;
  conditions: Condition[];
  /** Clauses that go on describing its enemy: "...*who comes within 80 paces*", "*but not elephants*". */
  qualifiers: Clause[];
}

export interface Steps {
  steps: Step[];
  /** Conditions with no main clause, as in a heading: "If charged:". */
  loose: Condition[];
}

const CONDITIONS = new Set<Opener | null>(['if', 'when', 'whenever', 'until', 'before', 'unless']);
const STOPS = new Set(['semicolon', 'cell']);
const GOING = new Set([
  'move',
  'enter',
  'withdraw',
  'stay',
  'hide',
  'follow',
  'shoot',
  'fight',
  'assault',
  'support',
  'avoid',
  'conform',
  'deploy',
]);

export function stepsOf(clauses: Clause[]): Steps {
  const steps: Step[] = [];
  let leading: Condition[] = [];
  let isSpent = false;
  let depth = 0;
  let isInAside = false;
  for (let at = 0; at < clauses.length; at++) {
    let clause = clauses[at] as Clause;
    const last = steps.at(-1);
    for (const link of clause.links) depth = Math.max(0, depth + Number(link === 'open') - Number(link === 'close'));
    // "The Guard (the ones with tiger skins, a month's work) are to attack"
    if (depth > 0 && last && isVerbless(last.clause) && last.clause.subjects.some(isNamed) && !isOrderLike(clause) && !clause.subjects.some(isNamed)) continue;
    const role = roleOf(clause, clauses[at - 1], clauses[at + 1], last);
    // "When charged: horse evade; foot stand": a condition that ends in a colon governs the whole list.
    const isHeading = leading.length > 0 && role === 'main' && clauses[clauses.indexOf(leading.at(-1)?.clauses.at(-1) as Clause) + 1]?.links[0] === 'colon';
    if (isSpent && !isHeading && (clause.links.some((link) => STOPS.has(link) || link === 'otherwise') ||
        (clause.links.includes('but') && role !== 'main'))
    )
      leading = [];
    // A condition met in mid-sentence does not reach a new subject after ", and".
    const isNewSubject = role === 'main' && clause.subjects.some(isNamed) && isLinked(clause, 'comma') && isLinked(clause, 'and');
    if (isSpent && isNewSubject && leading[0]?.clauses[0] !== clauses[0]) leading = [];
    if (clause.words[0]?.key === 'in which case' && last) {
      leading = last.conditions.slice(-1).map((condition) => ({ ...condition, opener: condition.opener === 'unless' ? 'if' : 'unless' }));
      isSpent = false;
    }
    isInAside = role === 'aside' ? clause.opener === 'because' : isInAside && clause.links.length === 0 && !isActionWord(clause.verb ?? undefined);
    if (role === 'aside' || isInAside) continue;
    if (role === 'qualifier') last?.qualifiers.push(clause);
    else if (role === 'main') {
      steps.push({ clause, conditions: [...leading], qualifiers: [] });
      const awaited = awaitedBy(clause, clauses[at + 1]);
      if (awaited) {
        steps.at(-1)?.conditions.push({ opener: 'until', clauses: [awaited], isTrailing: true });
        if (awaited.verb) at++;
      }
      isSpent ||= clause.verb !== null;
      leading = leading.filter(({ opener }) => !(isSpent && opener === 'until'));
    } else {
      if (!clause.opener && clause.subjects.length > 0 && clause.verb) {
        // "Cavalry charged by elephants evade": the subject belongs to the order, the rest to its condition.
        const cut = clause.words.indexOf(clause.verb);
        steps.push({ clause: { ...clause, verb: null, phrases: [], objects: [], words: clause.words.slice(0, cut) }, conditions: [], qualifiers: [] });
        clause = { ...clause, subjects: [], links: ['semicolon'], words: clause.words.slice(cut) };
      }
      const isAttached = last !== undefined && canTakeCondition(last) && isJoinedOn(clause);
      const condition: Condition = {
        opener: CONDITIONS.has(clause.opener) ? (clause.opener as Opener) : clause.opener || (clause.verb?.lexeme.form === 'ed' && clause.auxiliaries.length === 0) || (clause.subjects.length === 0 && clause.links[0] === 'semicolon') || clause.phrases[0]?.relation === 'against' ? 'if' : 'when',
        clauses: [clause],
      };
      // "Until they see | the Templars advance" is "until the Templars advance".
      const seen = clause.verb?.lexeme.lemma === 'see' && clause.objects.length === 0 ? clauses[at + 1] : undefined;
      if (seen?.links.length === 0 && !seen.opener) [condition.clauses, at] = [[{ ...seen, links: clause.links }], at + 1];
      while (continuesCondition(clauses[at + 1], condition, isAttached))
        condition.clauses.push(clauses[++at] as Clause);
      if (last && canTakeCondition(last) && trails(condition, clauses.slice(at + 1, at + 4))) last.conditions.push({ ...condition, isTrailing: true });
      else {
        // A condition on the subject itself ("any unit that is charged") holds for the whole sentence.
        leading = [...leading.filter(({ clauses }) => !isSpent || (clauses[0]?.opener === 'relative' && clause.opener === 'if')), condition];
        isSpent = false;
      }
    }
  }
  const verbed = steps.findLast(({ clause }) => clause.verb);
  return { steps, loose: isSpent || verbed?.conditions.includes(leading[0] as Condition) ? [] : leading };
}

/** "Wait for the Gauls to cross" is "wait until the Gauls cross". */
function awaitedBy({ verb, phrases, objects }: Clause, next: Clause | undefined): Clause | null {
  if (verb?.lexeme.lemma !== 'wait' && verb?.lexeme.lemma !== 'await') return null;
  const subjects = verb.lexeme.lemma === 'await' ? objects : (phrases.findLast(({ preposition }) => preposition.key === 'for')?.nouns ?? []);
  const words = subjects.flatMap(wordsOf);
  if (!subjects[0] || speaksOfSignal(words) || words.some(({ lexeme }) => lexeme.noun === 'time')) return null;
  const { start, end } = subjects[0];
  const bare: Clause = { start, end, links: [], opener: 'until', subjects, auxiliaries: [], verb: null, objects: [], phrases: [], adverbs: [], words };
  return next?.verb && next.links.length === 0 && next.auxiliaries[0] === 'to' ? { ...next, start, subjects, auxiliaries: [], words: [...words, ...next.words] } : bare;
}

function roleOf(
  clause: Clause,
  before: Clause | undefined,
  next: Clause | undefined,
  last: Step | undefined,
): 'main' | 'condition' | 'qualifier' | 'aside' {
  const { opener, verb, auxiliaries, subjects, links } = clause;
  if (clause.words[0]?.key === 'where' && subjects.length === 0 && verb?.lexeme.form === 'ed' && clause.phrases[0]?.relation === 'by') return 'condition';
  if (opener === 'relative' || (clause.words[0]?.key === 'where' && before)) return relativeRole(clause, before);
  // "Provided always that they shall evade elephants" is one more order.
  if (opener === 'if' && clause.words[0]?.key.startsWith('provid') && auxiliaries[0] === 'must') return 'main';
  // "Hold until they arrive, when they attack"
  if (opener === 'when' && clause.words[0]?.key === 'when' && last?.conditions.at(-1)?.opener === 'until' && isOrderLike(clause) && links[0] === 'comma' && links.length === 1) return 'main';
  if (CONDITIONS.has(opener)) return 'condition';
  if (opener === 'while') return isActionWord(verb ?? undefined) && verb?.lexeme.form === 'ing' ? 'main' : 'aside';
    if (clause.words[0]?.key === 'that is to say') return 'main';
  if (opener) return opener === 'because' && clause.words[0]?.key === 'that' && subjects.length > 0 && isOrderLike(clause)
      ? 'main'
      : 'aside';
  // "Any unit losing a quarter of its figures | will retire"
  const isOfClass = ['any', 'all', 'every', 'a', null].includes(subjects[0]?.determiner ?? null) && subjects[0]?.words.some(({ lexeme }) => lexeme.kind ?? lexeme.noun === 'unit') && !subjects.some(isEnemy);
  if (isOfClass && verb?.lexeme.form === 'ing' && auxiliaries.length === 0 && !isActionWord(verb) && next?.subjects.length === 0 && next.links.length === 0) return 'condition';
  // "On reaching the ford, hold"
  if (next && subjects.length === 0 && verb?.lexeme.form === 'ing' && ['on', 'upon'].includes(clause.words[0]?.key ?? '') && !isActionWord(verb)) return 'condition';
  if (next && subjects.length === 0 && auxiliaries.length === 1 && clause.words[0]?.key === 'having') return 'condition';
  // "Charged by foot, they countercharge"
  if (
    verb?.lexeme.form === 'ed' &&
    auxiliaries.length === 0 &&
    ['charge', 'attack', 'assault', 'shoot'].includes(verb.lexeme.verb ?? '') &&
    next
  )
    return 'condition';
  if (!verb && auxiliaries.length === 0 && subjects.length === 0 && setsCondition(clause) && (next || !last))
    return 'condition';
  const isExcepting =
    auxiliaries.includes('not') ||
    clause.phrases[0]?.relation === 'except' ||
    clause.adverbs.some(({ lexeme }) => lexeme.adverb === 'only');
  if (last?.clause.verb && !verb && (isExcepting || links.includes('or') || (links[0] === 'open' && clause.words.length < 4 && isActionWord(last.clause.verb) && last.clause.words.length === 1)) && clause.words.some(describesEnemy))
    return 'qualifier';
  if (last?.qualifiers.at(-1) === before && before && !verb && subjects.length === 0 && clause.words.some(({ paces }) => paces !== null)) return 'qualifier';
  const isReduced = links.length === 0 && auxiliaries.length === 0 && !before?.opener && before?.words.at(-1)?.lexeme.pronoun === 'anyone' && subjects[0]?.words[0]?.key === 'they';
  if (last && (isReduced || (links.length === 0 && !verb && subjects.length === 0 && auxiliaries[0] === 'be'))) return 'qualifier';
  // "Evade whoever | charges them"
  if (last && links.length === 0 && subjects.length === 0 && verb?.lexeme.form === 's' && before?.words.at(-1)?.lexeme.pronoun === 'anyone') return 'qualifier';
  const antecedent = before && links.length === 0 && subjects.length === 0 && auxiliaries.length === 0 ? lastNoun(before) : undefined;
  // "Countercharge any enemy | charging from the front"
  if (last && antecedent && before?.words.at(-1)?.key !== 'by' && isFoe(antecedent, before) && (verb?.lexeme.form === 'ed' || (verb?.lexeme.form === 'ing' && !isVerb(verb, 'follow', 'hold', 'skirmish', 'shoot') && antecedent.determiner !== 'the'))) return 'qualifier';
  const isTail =
    links.length === 0 && subjects.length === 0 && auxiliaries.includes('be') && (!verb || verb.lexeme.verb === 'make');
  return last?.clause.verb && isTail ? 'qualifier' : 'main';
}

function describesEnemy(word: Word): boolean {
  return (
    word.tag === 'Noun' &&
    (kindOf(word) !== null || word.lexeme.state !== undefined || word.lexeme.facing !== undefined)
  );
}

/** "On the red flag", "from turn 3", "against cavalry", "at 100 paces": a condition with no "if". */
function setsCondition({ phrases: [first], words }: Clause): boolean {
  if (!first || first.start !== words[0]?.start) return false;
  if (first.relation === 'against') return true;
  if (words.some(({ turns }) => turns)) return true;
  return (first.relation === 'at' || first.relation === 'from') && (speaksOfSignal(words) || first.paces !== null);
}

function relativeRole(clause: Clause, before: Clause | undefined): 'main' | 'condition' | 'qualifier' | 'aside' {
  const antecedent = before && lastNoun(before);
  if (!before || !antecedent) return 'aside';
  const isSubject = !before.verb && before.auxiliaries.length === 0 && before.subjects.includes(antecedent);
  const isSetOff = clause.links.length > 0;
  if (isSubject && !isSetOff && !before.opener) return 'condition';
  if (isFoe(antecedent, isSetOff ? undefined : before) && !(isSetOff && clause.subjects.length > 0)) return 'qualifier';
  return isOrderLike(clause) &&
    (clause.subjects.length > 0 || clause.words[0]?.key === 'who' || wordsOf(antecedent).some(({ named }) => named))
    ? 'main'
    : 'aside';
}

/** `clause` is given if the noun, as its object, may be taken for an enemy by its kind alone. */
function isFoe(noun: Noun, clause: Clause | undefined): boolean {
  const isObject = clause !== undefined && clause.objects.includes(noun) && wordsOf(noun).some(describesEnemy);
  return isEnemy(noun) || noun.words[0]?.lexeme.pronoun === 'anyone' || noun.determiner === 'any' || isObject;
}

function isOrderLike({ verb, auxiliaries, words }: Clause): boolean {
  if (!verb || verb.lexeme.form === 'ed') return false;
  return (
    isActionWord(verb) ||
    (GOING.has(verb.lexeme.verb ?? '') && (auxiliaries.length > 0 || words[0]?.key === 'who')) ||
    ['charge', 'evade', 'countercharge'].includes(verb.lexeme.verb ?? '')
  );
}

function canTakeCondition({ clause }: Step): boolean {
  return clause.verb !== null || clause.subjects.length === 0;
}

function isJoinedOn({ links }: Clause): boolean {
  return links.every((link) => link === 'comma' || link === 'but' || link === 'open');
}

function continuesCondition(clause: Clause | undefined, condition: Condition, isAttached: boolean): boolean {
  if (!clause) return false;
  const { opener, links, verb, auxiliaries } = clause;
  if (opener) return opener === 'relative' && !isOrderLike(clause);
  if (links.length === 0 && isVerb(verb, 'remark') && clause.subjects.length === 0) return true;
  if (links.length === 0) {
    const isState =
      !verb ||
      verb.lexeme.form === 'ed' ||
      (verb.lexeme.form === 'ing' && !isActionWord(verb)) ||
      verb.lexeme.verb === 'signal';
    const isFinished = condition.clauses.some((each) => each.verb ?? each.auxiliaries[0]);
    return (
      (isState && !auxiliaries.includes('must')) ||
      (auxiliaries[0] === 'to' && auxiliaries.length === 1 && isFinished && !isActionWord(verb ?? undefined))
    );
  }
  if (links[0] === 'open') return !isActionWord(verb ?? undefined) && speaksOfSignal(wordsIn(condition.clauses));
  if (
    links.includes('then') ||
    !links.every((link) => link === 'and' || link === 'or' || link === 'but' || link === 'comma')
  )
    return false;
  const form = condition.clauses[0]?.verb?.lexeme.form;
  if (isAttached && form !== 'plain' && verb?.lexeme.form === form && clause.subjects.length + auxiliaries.length === 0 && verb && !isActionWord(verb)) return true;
  if (links.length === 1 && links[0] === 'comma')
    return (
      !verb &&
      auxiliaries.length === 0 &&
      clause.words.every((word) => describesEnemy(word) || word.tag === 'Link') &&
      !clause.words.some(({ named }) => named)
    );
  if (!isAttached) return !links.includes('comma') || links.includes('or');
  return !verb
    ? clause.subjects.length === 0 || auxiliaries.length > 0
    : links.includes('or') || verb.lexeme.form === 'ed';
}

/** A condition belongs to the step before it, unless it is set off from that and leads into the next. */
function trails({ opener, clauses: [first] }: Condition, following: Clause[]): boolean {
  if (!first) return false;
  const next = following[0];
  if (
    first.links.some(
      (link) => link !== 'comma' && link !== 'but' && link !== 'open' && link !== 'close' && link !== 'dash',
    )
  )
    return !first.links.includes('semicolon') && (!next || next.links.some((link) => STOPS.has(link)));
  if (!next || isLinked(next, 'cell') || next.words[0]?.key === 'in which case' || opener === 'until' || (first.words[0]?.key.startsWith('only') && next.links.length > 0)) return true;
  const isLedInto =
    next.links.every((link) => link === 'comma' || link === 'colon' || link === 'dash' || link === 'then') &&
    !next.opener;
  if (first.links.length === 0 || first.links[0] === 'open')
    return !(
      isLedInto &&
      next.links.length === 0 &&
      next.verb?.lexeme.form !== 'ing' &&
      opener !== 'unless' &&
      next.auxiliaries[0] !== 'to'
    );
  return !isLedInto || next.verb?.lexeme.form === 'ing' || opener === 'unless';
}
