/** Clauses that give no order of their own but bear on one: denials, dittos, limits, targets and priorities. */
import type { Clause, Word } from '../../syntax/ast.ts';
import { spanOf } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { giveUp } from './unread.ts';
import { casesOf, mentions } from './cases.ts';
import { hasAdverb, isEnemy, isNoun, isSoDo, isVerb, wordsIn } from './phrases.ts';
import { placesOf } from './places.ts';
import { type Party } from './party.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';
import { isAction } from './timing.ts';
import { typesOf } from './units.ts';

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
  const isConfined = (): boolean => wordsIn(sentence.clauses).some(({ key }) => /^(?:confin|limit|restrict)/.test(key));
  const action = isTargets && !isConfined() ? undefined : book.order?.instructions.findLast(isAction);
  if (!action || book.order?.instructions.at(-1)?.deed === 'shoot') return;
  const words = wordsIn(sentence.clauses).filter(({ start }) => start >= (book.order?.instructions.at(-1)?.end ?? 0));
  const isLimiting = words.some(
    (word) => isExcepting(word) || word.lexeme.auxiliary === 'not' || /^(?:confin|limit|restrict)/.test(word.key),
  );
  const isOfAction = words.some(
    ({ lexeme, key }) =>
      lexeme.preposition === 'against' ||
      /^(?:includ|exclud|appl|extend|objective|target|confin|limit|restrict|reserv)/.test(key),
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

/** The many ways of saying "do not pursue": "pursuit omitted", "they stop dead where they win". */
export function readPursuit(scene: Scene): void {
  const { sentence, made, book, context } = scene;
  if (
    !context.party ||
    !book.order ||
    book.party !== context.party ||
    made.some(({ deed }) => deed === 'pursue' || deed === 'followUp')
  )
    return;
  const words = wordsIn(sentence.clauses);
  const pursuit = sentence.clauses.find(
    ({ words, opener }) => !opener && words.some(({ lexeme }) => lexeme.deed === 'pursue'),
  );
  const isDenied = pursuit?.words.some(
    ({ lexeme, key }) =>
      lexeme.adverb === 'denied' ||
      lexeme.auxiliary === 'not' ||
      lexeme.determiner === 'no' ||
      /^(?:omit|dispens|limit|restrict|call|abandon|cancel|skip|(?:break|cut) off)/.test(key),
  );
  const hasWon = words.some(
    (word, at) =>
      word.lexeme.lemma === 'win' ||
      /^(?:runners|routers|fugitives)$/.test(word.key) ||
      (isBeaten(word) && words.slice(Math.max(0, at - 4), at + 4).some((near) => isNoun(near, 'enemy'))),
  );
  const stops = made.find(
    ({ deed, mood, places, isSequel }) =>
      places.every(({ key }) => /ground|spot|runner/.test(key)) &&
      !isSequel &&
      (mood === 'never' ? deed === 'move' || deed === 'follow' : deed === 'stay' || deed === 'rally'),
  );
  const letsGo = words.some(
    ({ key }, at) =>
      key === 'unmolested' ||
      (key === 'let' && words.slice(at + 1, at + 4).some((next) => /^(?:go|run|escape|get away)$/.test(next.key))),
  );
  const isLetOff =
    letsGo &&
    (hasWon || words.some(isBeaten) || words.some(({ key }) => key.startsWith('recoil'))) &&
    !sentence.clauses.some(({ auxiliaries }) => auxiliaries[0] === 'not');
  const unfollowed = sentence.clauses.find(
    ({ auxiliaries, phrases }) =>
      auxiliaries.includes('not') &&
      phrases.some(
        ({ preposition, nouns }) =>
          preposition.key === 'after' && nouns.some((noun) => isEnemy(noun) || noun.words.some(isBeaten)),
      ),
  );
  const clause = unfollowed
    ? unfollowed
    : isLetOff
      ? sentence.clauses[0]
      : isDenied
        ? pursuit
        : hasWon && stops
          ? sentence.clauses.find(({ start }) => start === stops.start)
          : undefined;
  if (!clause || book.order.instructions.some(({ deed, mood }) => deed === 'pursue' && mood !== 'never')) return;
  book.enter(
    { clause: { ...clause, links: [] }, conditions: [], qualifiers: [] },
    { deed: words.some(({ key }) => key.startsWith('recoil')) ? 'followUp' : 'pursue', word: null },
    context.party,
    scene,
  ).mood = 'never';
}

function isBeaten({ lexeme }: Word): boolean {
  return ['break', 'rout', 'beat', 'defeat', 'flee'].includes(lexeme.lemma ?? '') || lexeme.state === 'routing';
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
  const isLikewise = isSoDo(clause) || clause.words.some(
    ({ lexeme, key, tag }, at) =>
      lexeme.adverb === 'likewise' &&
      (tag === 'Adverb' || clause.words[at + 1]?.key === 'way') &&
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

/** Statements of priority: "in order of priority", "this overrides the above", "unless 2 says otherwise". */
export function readRank({ sentence, made, book, context: { standing } }: Scene): void {
  const { clauses } = sentence;
  const words = wordsIn(clauses);
  const has = (pattern: RegExp): boolean => words.some(({ key }) => pattern.test(key));
  const isReferring = (): boolean =>
    has(
      /^(?:otherwise|below|above|aforesaid|foregoing|elsewhere|provided|allowed|stated|specified|paragraphs?|para|says?|applies|apply|covered)$/,
    );
  const isSubject = words.some(({ lexeme }) => lexeme.lemma === 'subject to');
  const overrides =
    !isSubject &&
    (words.some((word) => isVerb(word, 'override')) ||
      clauses.some((clause) => hasAdverb(clause, 'instead') || (clause.opener === 'regardless' && isReferring())));
  const yields =
    isSubject ||
    words[0]?.key === 'default' ||
    words.some(({ key }) => key === 'by default') ||
    (!overrides &&
      words.some(
        ({ lexeme }) => lexeme.opener === 'unless' || lexeme.preposition === 'except' || lexeme.auxiliary === 'not',
      ) &&
      isReferring());
  const ranked = made.length > 0 ? made : overrides && has(/^(?:this|it)$/) ? (book.order?.instructions ?? []) : [];
  for (const instruction of ranked) {
    if (yields) instruction.rank = 'yields';
    else if (
      overrides ||
      has(/^however$/) ||
      words[0]?.lexeme.preposition === 'except' ||
      clauses[0]?.links[0] === 'but'
    )
      instruction.rank = 'overrides';
  }
  if (!standing || ranked.length > 0) return;
  const winner = words.find(({ key }) =>
    /^(?:earlier|earliest|first|higher|highest|lower|lowest|top|later|latest|last)$/.test(key),
  );
  const isRanking =
    clauses.some((clause) => hasAdverb(clause, 'ranked') || hasAdverb(clause, 'first')) ||
    has(/^(?:priority|precedence)$/) ||
    (winner !== undefined && (overrides || has(/^(?:wins?|obeyed|applies|apply|beats?|counts?)$/)));
  if (isRanking) standing.precedence = winner?.key.startsWith('la') ? 'later' : 'earlier';
}
