/** Clauses that give no order of their own but bear on one: denials, dittos, limits and targets. */
import type { Clause, Word } from '../../syntax/ast.ts';
import { spanOf } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { casesOf, mentions } from './cases.ts';
import type { Party } from './party.ts';
import { hasAdverb, isConfining, isNoun, isSoDo, isVerb, wordsIn } from './phrases.ts';
import { placesOf } from './places.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';
import { isAction } from './timing.ts';
import { typesOf } from './units.ts';
import { giveUp } from './unread.ts';

function isExcepting({ tag, lexeme }: Word): boolean {
  return lexeme.adverb === 'only' || (tag === 'Preposition' && lexeme.preposition === 'except');
}

/** "Targets: cavalry, then foot" gives shooting priorities; with "only", it limits the action. */
export function readTargets(step: Step, scene: Scene): void {
  const { context, book, made, sentence } = scene;
  const { clause } = step;
  const isEmpty = clause.words.every(
    (word) => isNoun(word, 'target') || word.lexeme.pronoun === 'nobody' || word.lexeme.adverb === 'denied',
  );
  const isAddress = context.party !== book.party && clause.subjects.length > 0 && clause === sentence.clauses[0];
  if (!context.party || isEmpty || isAddress) return;
  const last = made.at(-1);
  const shooting =
    last?.deed === 'shoot'
      ? last
      : book.enter({ ...step, conditions: [] }, { deed: 'shoot', word: null }, context.party, scene);
  shooting.end = clause.end;
  if (wordsIn(sentence.clauses).some(({ key }) => /shoot|fire|missile/.test(key)))
    shooting.verb ??= { ...spanOf(clause), lemma: 'shoot' };
  if (!shooting.verb && clause.words.some(isExcepting) && mentions(casesOf(clause.words), 'type'))
    shooting.byKind = 'limit';
}

/** A remark can limit the action before it: "this applies to all enemy other than elephants". */
export function readLimit({ sentence, book, isTargets }: Scene): void {
  const action =
    isTargets && !wordsIn(sentence.clauses).some(isConfining) ? undefined : book.order?.instructions.findLast(isAction);
  if (!action || book.order?.instructions.at(-1)?.deed === 'shoot') return;
  const words = wordsIn(sentence.clauses).filter(({ start }) => start >= (book.order?.instructions.at(-1)?.end ?? 0));
  const isLimiting = words.some((word) => isExcepting(word) || word.lexeme.auxiliary === 'not' || isConfining(word));
  const isOfAction = words.some(
    (word) =>
      word.lexeme.preposition === 'against' ||
      isConfining(word) ||
      /^(?:includ|exclud|appl|extend|objective|target|reserv)/.test(word.key),
  );
  if (isLimiting && isOfAction && words.some((word) => word.tag === 'Noun' && typesOf(word.lexeme)))
    action.byKind = 'limit';
}

/** An action that the sentence names and no instruction took up, as in "Attack shall be read as Skirmish". */
export function readStrayAction(scene: Scene): void {
  const { sentence, made, book } = scene;
  const action = book.party === scene.context.party ? book.order?.instructions.findLast(isAction) : undefined;
  if (!action || action.standing) return;
  const isTaken = (word: Word): boolean => made.some(({ verb }) => verb?.start === word.start);
  const isOther = (word: Word): boolean =>
    isActionWord(word) &&
    word.lexeme.verb !== action.deed &&
    word.lexeme.form === 'plain' &&
    !word.named &&
    !isTaken(word);
  const strays = sentence.clauses.some(
    ({ words, opener }, at) =>
      words.some(isOther) && opener === 'while' && isVerb(sentence.clauses[at - 1]?.verb, 'remark'),
  );
  if (!strays) return;
  if (wordsIn(sentence.clauses).some((word) => word.tag === 'Noun' && (typesOf(word.lexeme) || isNoun(word, 'enemy'))))
    action.byKind = 'limit';
  else giveUp(scene, action.units);
}

/** "Pursuit: none", "..., nothing else", "..., all game". */
export function readTag(clause: Clause, { made, book }: Scene): void {
  const last = made.at(-1);
  // "They are to go on doing so until the end of the game"
  if (clause.verb?.lexeme.lemma === 'do so' && hasAdverb(clause, 'forever'))
    book.order?.instructions.at(-1)?.manner.push('forever');
  if (!last || clause.verb) return;
  const isNo = ({ lexeme }: Word): boolean =>
    lexeme.adverb === 'denied' ||
    (lexeme.pronoun === 'nobody' && lexeme.adverb !== 'only') ||
    lexeme.auxiliary === 'not' ||
    lexeme.number === 0;
  const isDenial =
    clause.words.length < 5 &&
    clause.words.some(isNo) &&
    clause.words.every((word) => word.tag !== 'Noun' || isNo(word));
  // "...yielding not one pace"
  if (last.deed === 'withdraw' && clause.links.length === 0 && clause.auxiliaries[0] === 'not') last.mood = 'never';
  if (isDenial && ['pursue', 'followUp', 'charge'].includes(last.deed)) last.mood = 'never';
  for (const { lexeme } of clause.words) {
    if (lexeme.adverb === 'only') last.isExclusive = true;
    if (lexeme.adverb === 'forever' || lexeme.adverb === 'together' || lexeme.adverb === 'repeatedly')
      last.manner.push(lexeme.adverb);
  }
}

/** "Ditto", "do likewise", "as Unit C". */
export function readLikewise(clause: Clause, party: Party, scene: Scene): boolean {
  const { army, book, references } = scene;
  const like = clause.phrases.find(({ relation }) => relation === 'as');
  const isLikewise =
    isSoDo(clause) ||
    clause.words.some(
      ({ lexeme, key, tag }, at) =>
        lexeme.adverb === 'likewise' &&
        (tag === 'Adverb' || /^(?:way|action|orders?)$/.test(clause.words[at + 1]?.key ?? '')) &&
        !/^(?:too|as ?well)$/.test(key),
    );
  const own = book.party === party ? book.order : null;
  if (
    !(like || isLikewise) ||
    (clause.verb && !isVerb(clause.verb, 'perform', 'make')) ||
    own?.instructions.some(isAction)
  )
    return false;
  const [model] = like ? references.friendsIn(like.nouns, false) : [];
  if (like && !model) return false;
  const earlier = army.instructions.findLast(
    ({ units, order }) => order !== own && (!model || units.includes(model)) && order.instructions.some(isAction),
  );
  // "Do likewise on the left" takes the other's action, and goes its own way.
  const hasOwnWay = own !== null || placesOf(clause).some(({ isKnown }) => isKnown);
  if (earlier)
    book.copy(
      earlier.order.instructions.filter((each) => !hasOwnWay || isAction(each)),
      party,
      scene,
    );
  return earlier !== undefined;
}

/** Conforming is safe once the order leaves out recoil, rout or pursuit, in the same sentence or a later one. */
export function readExceptions({ sentence, book }: Scene): void {
  const conforming = book.order?.instructions.filter(({ deed }) => deed === 'conform') ?? [];
  if (conforming.length === 0) return;
  const words = wordsIn(sentence.clauses);
  const leavesOut = (word: Word): boolean =>
    isExcepting(word) ||
    word.lexeme.opener === 'unless' ||
    word.lexeme.auxiliary === 'not' ||
    /^(?:exclu|except|ignor|ceas|laps)/.test(word.key);
  const isMishap = (word: Word): boolean =>
    isVerb(word, 'rout', 'pursue') || word.lexeme.state === 'routing' || word.lexeme.deed === 'pursue';
  if (words.some(leavesOut) && words.some(isMishap)) for (const { manner } of conforming) manner.push('excepted');
}
