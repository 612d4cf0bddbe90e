/** Reads one step of a sentence for its deed, its mood and the enemies that it concerns. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import type { Response } from '../../rulebooks/troops.ts';
import type { Clause, Word } from '../../syntax/ast.ts';
import { contains } from '../../syntax/span.ts';
import { wordsOf } from '../directory.ts';
import { ALWAYS, allOf, casesOf, kindOf, mentions, UNKNOWN } from './cases.ts';
import type { Deed } from './deeds.ts';
import type { Cases, Instruction, Manner, Trigger } from './model.ts';
import { headingOf, placesOf } from './places.ts';
import { isVerb, wordsIn } from './phrases.ts';
import type { References } from './references.ts';
import type { Step } from './steps.ts';

const AIMED = new Set<VerbSense>([
  'attack',
  'hold',
  'skirmish',
  'charge',
  'countercharge',
  'stand',
  'evade',
  'assault',
  'receive',
  'avoid',
  'withdraw',
  'stay',
]);
const MANNERS = new Set(['forever', 'repeatedly', 'always', 'together', 'atOnce', 'exactly']);

function isOther({ lexeme, key }: Word): boolean {
  return lexeme.pronoun === 'rest' || (lexeme.determiner === 'other' && key !== 'other');
}

/** "Otherwise", "anything else": it gives way to every other instruction. */
export function isFallback({ clause, qualifiers, conditions }: Step): boolean {
  return clause.links.includes('otherwise') || wordsIn([clause, ...qualifiers, ...conditions.flatMap(({ clauses }) => clauses)]).some(isOther);
}

type Sense = Pick<
  Instruction,
  'target' | 'cases' | 'byKind' | 'isExclusive' | 'response' | 'places' | 'heading' | 'hasObjective' | 'manner'
>;

/** The parts of an instruction that its own words decide. `triggers` are its conditions, already read. */
export function senseOf(step: Step, { deed, word }: Deed, triggers: Trigger[], mood: Instruction['mood'], references: References): Sense {
  const { clause, qualifiers, conditions } = step;
  const all = wordsIn([clause, ...qualifiers]);
  const isKeptAway = deed === 'assault' && word?.lexeme.verb === 'move';
  const aimedAt = AIMED.has(deed) ? enemyWords(step, word, mood).filter(({ paces, tag, key }) => !(isKeptAway && paces !== null) && !(tag === 'Determiner' && key === 'no')) : [];
  const isThem = (deed === 'charge' || deed === 'assault') && aimedAt.some(({ tag, key }, at) => tag === 'Pronoun' && ['them', 'these', 'those'].includes(key) && at < 4) && !aimedAt.some(({ tag }) => tag === 'Opener') && !triggers.some(({ kind }) => kind === 'enemy' || kind === 'charged');
  // "Charge nobody but light troops" is "charge only light troops".
  const isNoneBut = mood !== 'never' && (clause.objects[0]?.determiner === 'no' || clause.objects[0]?.words[0]?.lexeme.pronoun === 'nobody');
  const named = casesOf(isNoneBut ? aimedAt.filter(({ lexeme }) => lexeme.preposition !== 'except') : aimedAt);
  // What follows "hold" or "retire" is usually a place, and narrows nothing.
  const isPlaceOnly = ['hold', 'skirmish', 'withdraw', 'stay'].includes(deed) && !clause.phrases.some(({ relation }) => relation === 'against' || relation === 'except') && (deed !== 'withdraw' || !aimedAt.some((each) => !each.named && kindOf(each))) && qualifiers.length === 0;
  const target = allOf(isPlaceOnly ? ALWAYS : named, qualifiers.some(isObscure) ? UNKNOWN : ALWAYS, isThem || (clause.verb?.lexeme.form === 'ed' && word === clause.verb && clause.subjects.length === 0) ? references.enemy : ALWAYS);
  // "If charged by horse stand, and countercharge any other enemy": the second step names its own chargers.
  const isSuperseded = ({ kind, cases, opener }: Trigger): boolean => kind === 'charged' && opener !== 'unless' && mentions(cases, 'type') && (mentions(target, 'type') || aimedAt.some(isOther));
  const isOnly = (each: Word): boolean => each.lexeme.adverb === 'only' || each.key.startsWith('only ');
  const isExclusive = isNoneBut || all.some(isOnly) || conditions.some(({ clauses }) => clauses[0]?.words.slice(0, 2).some(isOnly));
  const isChargedIn = aimedAt.some(
    ({ tag, lexeme, key }) => tag === 'Noun' && (lexeme.verb === 'charge' || key.startsWith('charger')),
  );
  const isCharged =
    isChargedIn || triggers.some(({ kind, opener }) => kind === 'charged' && opener !== 'unless' && opener !== 'until');
  const manner = clause.words.flatMap(({ tag, lexeme: { adverb = '' } }) =>
    tag === 'Adverb' && MANNERS.has(adverb) ? (adverb as Manner) : [],
  );
  if (clause.auxiliaries.includes('keep') || clause.verb?.lexeme.lemma === 'keep going') manner.push('repeatedly');
  if (
    clause.phrases.some(
      ({ preposition, paces, relation, nouns }) => paces !== null || ((relation === 'farther' || /further|farther|far as|past/.test(preposition.key)) && nouns[0]?.words[0]?.tag !== 'Pronoun'),
    ) ||
    all.some(({ lexeme }, at) => lexeme.number !== undefined && all[at + 1]?.lexeme.noun === 'time')
  )
    manner.push('limited');
  return {
    target,
    cases: allOf(target, ...triggers.filter((trigger) => !isSuperseded(trigger)).map(({ cases }) => cases)),
    byKind: byKindOf(step, target, triggers, isExclusive || mood === 'never' || deed === 'avoid'),
    isExclusive,
    response: responseOf(deed, isCharged, target, clause),
    places: [...placesOf(clause, references.ground), ...conditions.flatMap(({ opener, clauses }) => (opener === 'until' ? clauses.flatMap((each) => placesOf(each)).filter(({ way }) => way === 'off') : []))],
    heading: headingOf(clause),
    hasObjective:
      clause.objects.length > 0 ||
      clause.phrases.some(
        ({ relation, nouns }) =>
          nouns.length > 0 &&
          relation !== 'during' &&
          !nouns.some((noun) => wordsOf(noun).some(({ turns, lexeme }) => turns ?? lexeme.noun === 'signal')),
      ),
    manner,
  };
}

/** It narrows the enemy in some way that situations do not tell apart: "who has just moved". */
function isObscure(qualifier: Clause): boolean {
  const isNarrowing = qualifier.opener === 'relative' || (qualifier.auxiliaries[0] === 'be' && qualifier.phrases.length > 0 && !qualifier.verb);
  return isNarrowing && casesOf(qualifier.words) === ALWAYS && !isVerb(qualifier.verb, 'charge', 'attack', 'move', 'appear', 'receive');
}

/** The words that say which enemy: all but the subject, the verb and any condition. */
function enemyWords({ clause, qualifiers }: Step, deedWord: Word | null, mood: Instruction['mood']): Word[] {
  const isPassive = clause.verb?.lexeme.form === 'ed' && deedWord === clause.verb;
  const from = clause.verb ? clause.verb.end : clause.start;
  const fronted = clause.phrases.filter(({ relation, end }) => relation === 'against' && end <= from);
  const agent = isPassive ? clause.phrases.find(({ relation }) => relation === 'by') : undefined;
  const isAimed = (word: Word): boolean =>
    word !== deedWord && !(agent && contains(agent, word)) && (word.start >= from || (isPassive && word.tag !== 'Auxiliary') || fronted.some((phrase) => contains(phrase, word)));
  // "Never charge foot, and not horse either" adds to a prohibition; "charge, but not horse" takes from an order.
  const rest = qualifiers.map((qualifier): Clause => {
    if (qualifier.auxiliaries[0] !== 'not' || qualifier.opener) return qualifier;
    if (mood !== 'never') return { ...qualifier, links: [] };
    return { ...qualifier, links: ['or'], words: qualifier.words.filter(({ tag }) => tag !== 'Auxiliary') };
  });
  return wordsIn([{ ...clause, words: clause.words.filter(isAimed) }, ...rest]);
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
  const isAgainst = clause.phrases.some(
    ({ relation, nouns }) =>
      (relation === 'against' || relation === 'except') &&
      nouns.some((noun) => noun.determiner !== 'the' && wordsOf(noun).some(kindOf)),
  );
  const isExcepted = qualifiers.some(({ opener, words, auxiliaries }) => (!opener || auxiliaries.includes('be')) && words.some(kindOf));
  const isIndefinite = [...clause.objects, ...(clause.verb?.lexeme.form === 'ed' ? clause.subjects : []), ...clause.phrases.flatMap(({ nouns }) => nouns)].some(
    (noun) =>
      !['the', 'his', 'my', 'their'].includes(noun.determiner ?? '') && wordsOf(noun).some((word) => kindOf(word)),
  );
  if (isAgainst || isExcepted || (isLimited && isIndefinite)) return 'limit';
  return isIndefinite ? 'objective' : null;
}

function responseOf(deed: VerbSense, isCharged: boolean, target: Cases, clause: Clause): Response | null {
  if (deed === 'countercharge' || deed === 'evade') return deed;
  if (deed === 'receive')
    return clause.words.some(({ lexeme }) => lexeme.verb === 'countercharge' || lexeme.verb === 'move') ||
      /gallop|run|head on|half way/.test(clause.words.map(({ key }) => key).join(' '))
      ? 'countercharge'
      : isCharged || clause.words.some(({ key }) => key === 'halt')
        ? 'halt'
        : null;
  if (deed === 'stand' && (isCharged || target !== ALWAYS)) return 'halt';
  if (!isCharged) return null;
  if (deed === 'stand' || deed === 'stay' || deed === 'hold') return 'halt';
  if (deed === 'charge' || deed === 'assault' || deed === 'attack') return 'countercharge';
  if (deed === 'move') return headingOf(clause) === 'forward' ? 'countercharge' : headingOf(clause) || clause.phrases.length > 0 || clause.verb?.lexeme.lemma === 'run' ? 'evade' : null;
  return deed === 'withdraw' || deed === 'avoid' ? 'evade' : null;
}
