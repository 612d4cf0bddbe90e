/** Settles whom each clause addresses. A clause with no subject addresses whoever the last one did. */
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { looksPlural } from '../../syntax/names.ts';
import { isActionWord, isUnitWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import type { Deed } from './deeds.ts';
import { isGroupWord } from './groups.ts';
import { fromCondition, fromImperative, fromObject, fromVictim } from './indirect-address.ts';
import type { Unit } from './model.ts';
import { alter, type Party, partyOf } from './party.ts';
import {
  clauseBefore,
  hasAdverb,
  isLinked,
  isNamed,
  isNoun,
  isSignalName,
  isSoDo,
  isVerb,
  isVerbless,
  LEAD_IN_LINKS,
  lastNoun,
  nounsOf,
  pronounOf,
} from './phrases.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';

/** Whether bare nouns are the subject of what follows: "Gauls: attack", "...; Celts - hold". */
export function isLeadIn(clause: Clause, next: Clause | undefined, { made, isTargets, sentence }: Scene): boolean {
  if (!isVerbless(clause)) return false;
  if (clause === sentence.clauses[0] || hasAdverb(clause, 'likewise')) return true;
  if (isTargets && !isLinked(clause, 'semicolon') && next?.links[0] !== 'colon') return false;
  if (made.length === 0 || next?.links[0] === 'colon') return true;
  if (!next || next.subjects.length > 0 || isLinked(clause, 'cell', 'open')) return false;
  return (
    isLinked(clause, 'semicolon') ||
    next.links.length === 0 ||
    next.links[0] === 'dash' ||
    next.auxiliaries[0] === 'must'
  );
}

export function address(step: Step, deed: Deed | null, next: Clause | undefined, scene: Scene): void {
  const { clause } = step;
  const nouns = addresseesIn(clause, deed, scene);
  // "Copy every move | the king makes"
  if (!deed && clause.links.length === 0 && scene.made.length > 0 && !isVerb(clause.verb, 'send')) return;
  if (scene.isAwaitingVerb && isParenthetical(clause, nouns, deed)) return;
  const placed = nouns.length === 0 ? (fromVictim(step, scene) ?? fromImperative(clause, scene)) : null;
  if (placed) turnTo(placed, clause, scene);
  else if (nouns.length === 0) {
    const isResumed =
      scene.isAwaitingVerb ||
      (scene.made.length > 0 && scene.other === 'thing' && isLinked(clause, 'comma')) ||
      (scene.context.isAddressed && isLinked(clause, 'comma') && scene.other !== 'enemy') ||
      // "Go through the wood and he cannot see them | and attack"
      (scene.context.isAddressed &&
        scene.made.length > 0 &&
        scene.other === 'person' &&
        clause.verb?.lexeme.form === 'plain') ||
      clause.subjects.length > 0 ||
      isLinked(clause, 'colon', 'dash', 'cell', 'semicolon');
    if (isResumed) scene.other = null;
  }
  if (nouns.length === 0) return;

  const isOrdered = isBeingOrdered(clause, deed, next, scene);
  const subject = fromCondition(step, scene) ?? scene.references.resolve(nouns, isOrdered);
  const who = fromObject(clause, subject, isOrdered, scene) ?? subject;
  if (typeof who !== 'string') turnTo(narrowed(who, step, scene), clause, scene);
  // A heading such as "Phase two:" or "On the left," changes nobody.
  else if (!isVerbless(clause) || (isOrdered && who !== 'thing' && (who === 'enemy' || !scene.context.isAddressed)))
    scene.other = who;
}

/** "As for the Elephants, they...": a clause that only mentions units still makes them "they". */
export function noteMention(clause: Clause, { references }: Scene): void {
  const nouns = nounsOf(clause).filter(isNamed);
  const isLandmark =
    clause.phrases.some(
      ({ relation, nouns }) => (relation === 'beside' || relation === 'with') && nouns.some(isNamed),
    ) && clause.subjects.length > 0;
  const units =
    nouns.length > 0 && !isLandmark ? references.friendsIn(nouns, false).filter(({ role }) => role === 'troops') : [];
  if (units.length > 0) references.remember(partyOf(units));
}

function addresseesIn(clause: Clause, deed: Deed | null, { sentence }: Scene): Noun[] {
  const { verb, subjects, phrases } = clause;
  if (verb?.lexeme.form === 'ed' && clause.auxiliaries.includes('be')) {
    // "The hill is to be held by the Gauls"; "elephants are never to be charged".
    const agents = phrases.find(({ relation }) => relation === 'by')?.nouns;
    if (agents || (deed && ['charge', 'attack', 'assault', 'pursue', 'avoid', 'evade'].includes(deed.deed)))
      return agents ?? [];
  }
  if (clause.opener === 'relative' && subjects.length === 0) {
    const before = clauseBefore(clause, sentence);
    return [(before && lastNoun(before)) ?? []].flat();
  }
  // "...with the Lancers on their left doing likewise"
  if (
    verb?.lexeme.form === 'ing' &&
    subjects.length === 0 &&
    phrases[0]?.relation === 'with' &&
    phrases[0].start === clause.start
  )
    return phrases[0].nouns;
  // "...and so do the Trinovantes"
  if (isSoDo(clause)) return clause.objects;
  // "Except Unit 5: attack"
  if (!verb && subjects.length === 0 && phrases[0]?.relation === 'except' && phrases[0].nouns.some(isNamed))
    return phrases[0].nouns;
  // "Orders for the left wing:"
  const recipients =
    !verb && subjects.some(isFieldName)
      ? phrases.filter(({ preposition }) => preposition.key === 'for' || preposition.key === 'to')
      : [];
  if (recipients.length > 0) return recipients.flatMap(({ nouns }) => nouns);
  const isBlank = !verb && clause.words.length === 1 && pronounOf(subjects[0]) === 'nobody';
  return isBlank
    ? []
    : subjects.filter(
        (noun) =>
          !noun.words.some(({ turns }) => turns) &&
          !isSignalName(noun) &&
          (!isFieldName(noun) || noun.words.some(isGroupWord)),
      );
}

/** "Orders", "Targets": the name of a field, not of a unit. */
function isFieldName(noun: Noun): boolean {
  return noun.words.some((word) => isNoun(word, 'orders', 'target', 'standing')) && !isNamed(noun);
}

/** What stands between a subject and its verb: "The Greeks, *being sensible people*, will hold". */
function isParenthetical(clause: Clause, nouns: Noun[], deed: Deed | null): boolean {
  if (deed?.word || isLinked(clause, 'semicolon', 'and', 'cell')) return false;
  const isClass = nouns.some(
    ({ determiner }) => determiner === 'all' || determiner === 'any' || determiner === 'every' || determiner === 'no',
  );
  return !isVerbless(clause)
    ? !isLinked(clause, 'colon', 'dash')
    : !nouns.some(isNamed) && !isClass && isLinked(clause, 'comma', 'open');
}

/** Only troops who are given an order can be reported as unknown, or introduced by it. */
function isBeingOrdered(
  clause: Clause,
  deed: Deed | null,
  next: Clause | undefined,
  { context, sentence, isTargets, references }: Scene,
): boolean {
  if (clause.verb?.lexeme.form === 'ing' && clause.auxiliaries.length === 0 && !isActionWord(clause.verb)) return false;
  // "The Hunters get themselves into the wood | and skirmish"
  const leadsToAction =
    next?.subjects.length === 0 &&
    isLinked(next, 'and') &&
    (isActionWord(next.verb ?? undefined) || (next.auxiliaries[0] === 'must' && isVerb(next.verb, 'move', 'enter')));
  if (leadsToAction && !isVerbless(clause) && clause.subjects.some(({ words }) => looksPlural(words.at(-1) as Word)))
    return true;
  // "The laptop would not hold its charge"
  const isTroops = clause.subjects.some((noun) => wordsOf(noun).some(isUnitWord));
  const isPlainOrder =
    isActionWord(clause.verb ?? undefined) || isVerb(clause.verb, 'move', 'enter', 'withdraw', 'follow', 'stay');
  if (
    clause.verb &&
    !isTroops &&
    !context.hasNamed &&
    !context.section &&
    (!isPlainOrder || clause.auxiliaries.includes('not')) &&
    references.hasRoster
  )
    return false;
  if (deed?.word || clause.verb?.unknown)
    return deed?.deed !== 'deploy' || clause.subjects.some(({ words }) => words.some(looksPlural));
  const isTitle = sentence.clauses.every(({ verb }) => !verb) && sentence.clauses.length > 1 && sentence.start < 3;
  // With no roster, a name on a line of its own introduces the unit that the lines below it order.
  if (context.headsOrders && !references.hasRoster && isVerbless(clause) && sentence.clauses.length === 1) return true;
  if (!isVerbless(clause) || isTargets || !context.hasOrders || isTitle) return false;
  const isHeading = clause === sentence.clauses[0] || isLinked(clause, 'semicolon');
  const leadsOn =
    next !== undefined && (LEAD_IN_LINKS.has(next.links[0]) || next.subjects.length === 0 || next.opener !== null);
  return (
    (isHeading && leadsOn) ||
    (deed !== null &&
      clause.subjects.some(
        ({ determiner, words }) =>
          determiner === 'my' ||
          (clause.phrases.length > 0 && words.every((word) => word.unknown && looksPlural(word))),
      ))
  );
}

/** "Infantry *other than LI*", "anyone *with a bow*". */
function narrowed(
  party: Party,
  { clause: { phrases, verb, start: first }, exempt = [] }: Step,
  { references }: Scene,
): Party {
  const before = phrases.filter(({ start, end }) => end <= (verb?.start ?? Infinity) && start > first);
  if (party.reach === 'unit' || before.length + exempt.length === 0) return party;
  const nounsAfter = (wanted: string): Noun[] =>
    before.flatMap(({ relation, nouns }) => (relation === wanted ? nouns : []));
  const excepted = references.friendsIn([...nounsAfter('except'), ...exempt], false);
  const weapons = nounsAfter('with')
    .flatMap(wordsOf)
    .flatMap(({ lexeme }) => lexeme.weapon ?? []);
  const isArmed = (unit: Unit): boolean =>
    weapons.length === 0 || weapons.some((weapon) => unit.weapons.includes(weapon));
  return alter(party, { units: party.units.filter((unit) => !excepted.includes(unit) && isArmed(unit)) });
}

function turnTo(party: Party, clause: Clause, scene: Scene): void {
  const { context } = scene;
  const current = context.party;
  const isSame =
    current?.units.length === party.units.length &&
    party.units.length > 0 &&
    current.units.every((unit, at) => unit === party.units[at]);
  context.party = isSame && !party.isBlanket ? current : alter(party, { isNobody: false });
  context.isAddressed ||=
    isVerbless(clause) &&
    (clause === scene.sentence.clauses[0] || !isActionWord(scene.sentence.clauses[0]?.verb ?? undefined));
  scene.other = null;
  scene.isNobody = party.isNobody && !isVerb(clause.verb, 'remark', 'appear');
  scene.isAwaitingVerb = clause.verb === null && (clause.objects.length === 0 || clause.auxiliaries.includes('have'));
  scene.references.remember(context.party);
}
