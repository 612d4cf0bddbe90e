/** Reads one sentence, step by step: who is addressed, what they are told, and what could not be made out. */
import type { Clause, Sentence } from '../../syntax/ast.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { address, isLeadIn, noteMention } from './addressee.ts';
import { readExceptions, readLikewise, readLimit, readStrayAction, readTag, readTargets } from './afterthoughts.ts';
import type { Condition } from './condition-bounds.ts';
import { type Deed, deedOf, echoedDeed, isOne, supportIn } from './deeds.ts';
import { noted } from './order-book.ts';
import { clauseBefore, isLinked, isNamed, isNoun, isVerb, isVerbless } from './phrases.ts';
import { headingOf, placesOf } from './places.ts';
import { readPriority } from './priority.ts';
import { readPursuit } from './pursuit.ts';
import type { Context, Scene, SectionKind } from './scene.ts';
import { readSignalLead } from './signal-lead.ts';
import { type Step, stepsOf } from './steps.ts';
import { isAction } from './timing.ts';
import { triggersWithin } from './triggers.ts';
import { giveUp, isBeyondUs, isForeign, isMisaddressed, isOrphan, namesProcedure } from './unread.ts';

/** Answers whether the sentence gives orders, or may. */
export function readSentence(sentence: Sentence, announces: SectionKind | null, context: Context): boolean {
  const { army, references, book } = context;
  const isTargets = context.section === 'target';
  // biome-ignore format: one field a line would fill a page
  const scene: Scene = {
    army, references, book, context, sentence, announces, isTargets,
    made: [], triggers: [], other: null, isAwaitingVerb: false, isNobody: false, isThen: false,
  };
  const unread = army.unread.length;
  if (isForeign(sentence)) {
    giveUp(scene, context.isAddressed ? context.party?.units : []);
    return true;
  }

  const clauses = readSignalLead(scene);
  const { steps, loose } = stepsOf(clauses);
  const conditional = new Set(steps.flatMap(({ conditions }) => conditions.flatMap((condition) => condition.clauses)));
  let passed = 0;
  const passUpTo = (offset: number): void => {
    for (let clause = clauses[passed]; clause && clause.start < offset; clause = clauses[++passed]) {
      references.antecedents.note(clause);
      if (scene.made.length === 0 && !conditional.has(clause) && !scene.isAwaitingVerb) noteMention(clause, scene);
    }
  };
  for (const [at, step] of steps.entries()) {
    passUpTo(step.clause.start);
    readStep(step, steps[at + 1]?.clause, scene);
    references.antecedents.noteStep([step.clause, ...step.qualifiers]);
  }
  passUpTo(Infinity);
  readLimit(scene);
  readPursuit(scene);
  readExceptions(scene);
  readPriority(scene);
  if (scene.made.length === 0) readHeadingConditions(loose, scene);
  readStrayAction(scene);

  // Once a paragraph has turned to other matters, it no longer carries on the one above.
  if (scene.other && scene.made.length === 0 && !context.isAddressed && !context.hasNamed && !context.section)
    context.party = references.topic = null;

  const isListed = context.section === 'standing' || context.section === 'signal' || isTargets;
  const isHeading = announces !== null && clauses.length < 3;
  const isAboutTroops =
    scene.other === 'person' ? context.isAddressed || isListed : isListed && scene.other !== 'writer' && !isHeading;
  return scene.made.length > 0 || army.unread.length > unread || isAboutTroops;
}

function readStep(step: Step, next: Clause | undefined, scene: Scene): void {
  const { clause } = step;
  const { context, book } = scene;
  // "Fight: hold"
  const isFieldName = clause.words.length === 1 && next?.links[0] === 'colon' && isActionWord(next.verb ?? undefined);
  const deed = isFieldName
    ? null
    : (echoedDeed(clause, scene.sentence.clauses) ??
      deedOf(clause) ??
      repeatedDeed(step, scene) ??
      impliedMove(clause, scene));
  if (deed?.deed === 'shoot' || clause.words.some((word) => word.tag === 'Noun' && isNoun(word, 'target')))
    scene.isTargets = true;
  else if (deed) scene.isTargets = context.section === 'target';

  const isLead = isLeadIn(clause, next, scene);
  if (
    isLead ||
    !isVerbless(clause) ||
    (deed &&
      clause.subjects.length > 0 &&
      (clause.subjects.some(isNamed) ||
        (clause.phrases.length > 0 && isLinked(clause, 'colon', 'dash') && !context.isAddressed)))
  )
    address(step, deed, next, scene);
  if (!deed && isLinked(clause, 'then')) scene.isThen = true;
  if (!deed?.word) for (const trigger of triggersWithin(clause)) scene.triggers = [noted(trigger, scene)];

  const { party } = context;
  if (scene.other) {
    if (deed?.word && isMisaddressed(clause, scene)) giveUp(scene, [], true);
  } else if (scene.isTargets && !clause.verb) readTargets(step, scene);
  else if (!party) {
    if (deed?.word && isOrphan(clause, deed, scene)) giveUp(scene);
  } else if (deed) {
    book.enter(step, deed, party, scene);
    // "The Gauls attack on the left and the Celts on the right"
    const isGapped =
      !clause.verb &&
      clause.subjects.some(isNamed) &&
      isLinked(clause, 'and', 'comma') &&
      (!next || next.subjects.length > 0);
    const model = isGapped ? scene.made.findLast(isAction) : undefined;
    if (model && model.units !== party.units)
      book.enter({ ...step, clause: { ...clause, links: [] } }, { deed: model.deed, word: null }, party, scene);
    // "Attack in support of the legion" gives two orders.
    const support = deed.deed === 'support' ? null : supportIn(clause);
    if (support) book.enter({ ...step, clause: { ...clause, links: [] } }, support, party, scene);
    for (const qualifier of step.qualifiers) readTag(qualifier, scene);
    scene.isAwaitingVerb &&= deed.word === null;
  } else if (!readLikewise(clause, party, scene)) {
    if (isBeyondUs(step, scene)) giveUp(scene, party.units);
    else readTag(clause, scene);
  }
}

function repeatedDeed({ clause, conditions }: Step, { made }: Scene): Deed | null {
  const last = made.at(-1);
  if (!last) return null;
  // "Keep the enemy left | pinned"
  if (last.verb?.lemma === 'keep' && clause.links.length === 0 && isVerb(clause.verb, 'fight', 'assault'))
    return { deed: 'fight', word: clause.verb };
  // "...and the Celts when the Gauls have"
  if (
    isVerbless(clause) &&
    isLinked(clause, 'and') &&
    clause.subjects.some(isNamed) &&
    conditions.some(({ isTrailing }) => isTrailing)
  )
    return { deed: last.deed, word: null };
  return isOne(clause) ? { deed: last.deed, word: clause.verb } : null;
}

/** A clause with no verb orders a move if it names a place. So does "I'll put them on the hill". */
function impliedMove(clause: Clause, { isTargets, context, made, sentence }: Scene): Deed | null {
  const { verb, auxiliaries, phrases, subjects, adverbs, words } = clause;
  const isSent = isVerb(verb, 'send');
  const isDescribing =
    !(isSent && subjects.some(isNamed) && words.some(({ key }) => key === 'is' || key === 'are')) &&
    auxiliaries.some((each) => each === 'be' || each === 'have') &&
    !auxiliaries.some((each) => each === 'to' || each === 'must');
  if ((verb && !isSent) || isTargets || isDescribing || context.section === 'notes' || namesProcedure(clause))
    return null;
  // "Round, and not through, | the wood"
  const before = clauseBefore(clause, sentence);
  if (before?.words.at(-1)?.lexeme.preposition && before.words.some(({ key }) => key.endsWith('not'))) return null;

  // "...yielding | not one pace of ground"
  if (!verb && clause.links.length === 0 && auxiliaries[0] === 'not' && made.at(-1)?.deed === 'withdraw') return null;
  const isInOrder = context.isAddressed || made.length > 0 || context.triggers.length > 0;
  const isBare = phrases.length === 0 && adverbs.length === 0 && !words.some(({ paces }) => paces !== null);
  const isGroupName = !before && subjects.some((noun) => noun.words.some((word) => isNoun(word, 'group')));
  const hasUnit = subjects.some(isNamed);
  if (isBare ? hasUnit || isGroupName || !isInOrder : !(isInOrder || isSent || (hasUnit && context.hasOrders)))
    return null;
  const mayBeUnknown = context.hasOrders && (!isBare || isLinked(clause, 'colon', 'dash', 'cell'));
  const isPlaced = placesOf(clause).some(({ isKnown, ground }) => isKnown || ground === 'side' || mayBeUnknown);
  const isBeside = phrases.some(
    ({ relation, nouns }) =>
      nouns.length > 0 &&
      (relation === 'beside' || (context.hasOrders && (relation === 'towards' || relation === 'to'))),
  );
  return isPlaced || isBeside || headingOf(clause) !== null ? { deed: 'move', word: null } : null;
}

/** A condition with no order of its own heads the orders below it: "On Signal A:". */
function readHeadingConditions(loose: Condition[], scene: Scene): void {
  const { sentence, army, context, book } = scene;
  const triggers =
    scene.triggers.length > 0
      ? scene.triggers
      : loose.map((condition) => book.triggerFor(condition, context.party, scene));
  const isAllCondition =
    !context.hasOrders || sentence.clauses.length <= loose.flatMap(({ clauses }) => clauses).length + 1;
  const isOpenEnded = !/^[*_ ]*[.!]/.test(army.text.slice(sentence.end, sentence.end + 4));
  if (triggers.length > 0 && !scene.other && isAllCondition && isOpenEnded) context.triggers = triggers;
}
