/** Reads one step of a sentence for its deed, its mood and the enemies that it concerns. */
import type { VerbSense } from '../../../grammar/vocabulary.ts';
import type { Response } from '../../rulebooks/troops.ts';
import type { Clause, Word } from '../../syntax/ast.ts';
import { contains } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { ALWAYS, allOf, casesOf, kindOf, mentions } from './cases.ts';
import type { Cases, Instruction, Manner, Trigger } from './model.ts';
import { headingOf, placesOf } from './places.ts';
import { wordsIn } from './phrases.ts';
import type { References } from './references.ts';
import type { Step } from './steps.ts';

export interface Deed {
  deed: VerbSense;
  word: Word | null;
}

const ORDERS = new Set<VerbSense | undefined>([
  'attack',
  'hold',
  'skirmish',
  'charge',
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
  'receive',
  'avoid',
  'leave',
  'follow',
  'conform',
]);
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

/** What a clause tells its units to do, if it tells them anything. */
export function deedOf(clause: Clause): Deed | null {
  const { verb, objects, auxiliaries, words } = clause;
  const inSupport = words.find(
    ({ tag, lexeme }, at) =>
      tag === 'Noun' &&
      (lexeme.verb ?? lexeme.deed) === 'support' &&
      !words[at]?.named &&
      (words[at - 1]?.tag === 'Preposition' || words[at - 2]?.tag === 'Preposition'),
  );
  if (inSupport && !isActionWord(verb ?? undefined)) return { deed: 'support', word: inSupport };
  if (!verb) return null;
  const sense = verb.lexeme.verb ?? verb.lexeme.deed;
  if (objects[0]?.words[0]?.key === 'one' && ['start', 'begin', 'make', 'declare'].includes(verb.lexeme.lemma ?? '') && objects[0].words.length === 1) return null;
  if (isCopying(clause)) return { deed: 'conform', word: verb };
  if (
    sense === 'make' ||
    verb.lexeme.lemma === 'start' ||
    verb.lexeme.lemma === 'begin' ||
    verb.lexeme.lemma === 'mount' ||
    sense === 'perform'
  ) {
    const named = [...objects, ...clause.phrases.flatMap(({ nouns }) => nouns)]
      .map((noun) => noun.words.findLast(({ lexeme }) => ORDERS.has(lexeme.verb ?? lexeme.deed)))
      .find(Boolean);
    if (named) return { deed: (named.lexeme.verb ?? named.lexeme.deed) as VerbSense, word: named };
  }
  if (sense === 'rout' && verb.lexeme.lemma === 'break' && objects.length > 0) return { deed: 'fight', word: verb };
  // Troops who may never come near the enemy may never charge him.
  const isKeptAway = sense === 'move' && auxiliaries.includes('not') && clause.phrases.some(({ relation }) => relation === 'nearer') && words.some(({ lexeme }) => lexeme.noun === 'enemy');
  if (isKeptAway) return { deed: 'assault', word: verb };
  if (sense === 'arrive') return { deed: 'move', word: verb };
  if (!sense || !ORDERS.has(sense)) return null;
  // The past and the passive describe; "will be dragged forward" still orders.
  if (verb.lexeme.form === 'ed' && !auxiliaries.some((each) => each === 'must' || each === 'may' || each === 'to'))
    return null;
  const isOverGround =
    objects.length > 0 &&
    objects.every((noun) => ['place', 'cover', 'wood'].includes(noun.words.at(-1)?.lexeme.noun ?? ''));
  if (sense === 'followUp' && isOverGround) return { deed: 'move', word: verb };
  if (verb.lexeme.lemma === 'cover' && words.some(({ paces }) => paces !== null) && objects.length === 0)
    return { deed: 'move', word: verb };
  if (verb.lexeme.lemma === 'take' && objects.some((noun) => noun.words.at(-1)?.lexeme.verb === 'charge'))
    return { deed: 'receive', word: verb };
  return { deed: sense, word: verb };
}

/** "Move exactly as he moves", "do whatever he does", "follow his every move". */
function isCopying({ verb, words }: Clause): boolean {
  if (!['move', 'perform', 'follow', 'make'].includes(verb?.lexeme.verb ?? '')) return false;
  const isExact =
    words.some(({ lexeme }) => lexeme.adverb === 'exactly') &&
    (verb?.lexeme.verb !== 'move' ||
      words.at(-1)?.lexeme.adverb === 'exactly' ||
      words.some(({ key }) => key === 'as'));
  const isEveryMove =
    words.some(({ key }, at) => key === 'every move' || (key === 'every' && words[at + 1]?.key === 'movement')) &&
    verb?.lexeme.verb !== 'move';
  const isWhatever = verb?.lexeme.verb === 'perform' && words.some(({ lexeme, start }) => lexeme.pronoun === 'anyone' && start > verb.start);
  return (isExact && !words.some(({ paces }) => paces !== null)) || isEveryMove || isWhatever;
}

export function moodOf({ auxiliaries }: Clause): Instruction['mood'] {
  if (auxiliaries.includes('not')) return 'never';
  return auxiliaries.includes('may') ? 'may' : 'must';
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
  const aimedAt = AIMED.has(deed) ? enemyWords(step, word, mood).filter(({ paces }) => !isKeptAway || paces === null) : [];
  const isThem = (deed === 'charge' || deed === 'assault') && aimedAt.some(({ tag, key }, at) => tag === 'Pronoun' && ['them', 'these', 'those'].includes(key) && at < 4) && !aimedAt.some(({ tag }) => tag === 'Opener') && !triggers.some(({ kind }) => kind === 'enemy' || kind === 'charged');
  const target = allOf(casesOf(aimedAt), isThem ? references.enemy : ALWAYS);
  const isOnly = (each: Word): boolean => each.lexeme.adverb === 'only' || each.key.startsWith('only ');
  const isExclusive = all.some(isOnly) || conditions.some(({ clauses }) => clauses[0]?.words.slice(0, 2).some(isOnly));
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
      ({ preposition, paces, relation }) =>
        paces !== null || relation === 'farther' || /further|farther|far as|past/.test(preposition.key),
    ) ||
    all.some(({ lexeme }, at) => lexeme.number !== undefined && all[at + 1]?.lexeme.noun === 'time')
  )
    manner.push('limited');
  return {
    target,
    cases: allOf(target, ...triggers.map(({ cases }) => cases)),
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

/** The words that say which enemy: all but the subject, the verb and any condition. */
function enemyWords({ clause, qualifiers }: Step, deedWord: Word | null, mood: Instruction['mood']): Word[] {
  const isPassive = clause.verb?.lexeme.form === 'ed' && deedWord === clause.verb;
  const from = clause.verb ? clause.verb.end : clause.start;
  const fronted = clause.phrases.filter(({ relation, end }) => relation === 'against' && end <= from);
  const isAimed = (word: Word): boolean =>
    word !== deedWord && (word.start >= from || (isPassive && word.tag !== 'Auxiliary') || fronted.some((phrase) => contains(phrase, word)));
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
  const isExcepted = qualifiers.some(({ opener, words }) => !opener && words.some(kindOf));
  const isIndefinite = [...clause.objects, ...clause.phrases.flatMap(({ nouns }) => nouns)].some(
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
  if (deed === 'move') return headingOf(clause) === 'forward' ? 'countercharge' : 'evade';
  return deed === 'withdraw' || deed === 'avoid' ? 'evade' : null;
}
