/** The many ways of saying "do not pursue" without the verb: "pursuit omitted", "they stop dead where they win". */
import type { Clause, Word } from '../../syntax/ast.ts';
import type { Instruction } from './model.ts';
import { isEnemy, isNoun, wordsIn } from './phrases.ts';
import type { Scene } from './scene.ts';

const CANCELLING = /^(?:omit|dispens|limit|restrict|call|abandon|cancel|skip|(?:break|cut) off)/;
/** How many words apart "enemy" and "beaten" may stand, and "let" and "go". */
const NEARBY = 4;

export function readPursuit(scene: Scene): void {
  const { sentence, made, book, context } = scene;
  if (!context.party || !book.order || book.party !== context.party) return;
  if (made.some(({ deed }) => deed === 'pursue' || deed === 'followUp')) return;
  const { clauses } = sentence;
  const words = wordsIn(clauses);
  const clause =
    clauses.find(refusesToFollow) ??
    lettingOff(clauses, words) ??
    cancelledPursuit(clauses) ??
    haltOnWinning(clauses, words, made);
  if (!clause || book.order.instructions.some(({ deed, mood }) => deed === 'pursue' && mood !== 'never')) return;
  const step = { clause: { ...clause, links: [] }, conditions: [], qualifiers: [] };
  const deed = words.some(isRecoil) ? 'followUp' : 'pursue';
  book.enter(step, { deed, word: null }, context.party, scene).mood = 'never';
}

/** "Not a step after a beaten enemy" */
function refusesToFollow({ auxiliaries, phrases }: Clause): boolean {
  if (!auxiliaries.includes('not')) return false;
  const nouns = phrases.flatMap(({ preposition, nouns }) => (preposition.key === 'after' ? nouns : []));
  return nouns.some((noun) => isEnemy(noun) || noun.words.some(isBeaten));
}

/** "If they break, let them go" */
function lettingOff(clauses: Clause[], words: Word[]): Clause | undefined {
  const isGoing = ({ key }: Word): boolean => /^(?:go|run|escape|get away)$/.test(key);
  const letsGo = words.some(
    ({ key }, at) => key === 'unmolested' || (key === 'let' && words.slice(at + 1, at + NEARBY).some(isGoing)),
  );
  if (!letsGo || clauses.some(({ auxiliaries }) => auxiliaries[0] === 'not')) return undefined;
  return hasWon(words) || words.some(isBeaten) || words.some(isRecoil) ? clauses[0] : undefined;
}

/** "Pursuit is dispensed with" */
function cancelledPursuit(clauses: Clause[]): Clause | undefined {
  const pursuit = clauses.find(({ words, opener }) => !opener && words.some(({ lexeme }) => lexeme.deed === 'pursue'));
  const cancels = ({ lexeme, key }: Word): boolean =>
    lexeme.adverb === 'denied' || lexeme.auxiliary === 'not' || lexeme.determiner === 'no' || CANCELLING.test(key);
  return pursuit?.words.some(cancels) ? pursuit : undefined;
}

/** "Having won, they stay on the spot" */
function haltOnWinning(clauses: Clause[], words: Word[], made: Instruction[]): Clause | undefined {
  const halt = made.find(
    ({ deed, mood, places, isSequel }) =>
      (mood === 'never' ? deed === 'move' || deed === 'follow' : deed === 'stay' || deed === 'rally') &&
      !isSequel &&
      places.every(({ key }) => /ground|spot|runner/.test(key)),
  );
  return halt && hasWon(words) ? clauses.find(({ start }) => start === halt.start) : undefined;
}

function hasWon(words: Word[]): boolean {
  return words.some(
    (word, at) =>
      word.lexeme.lemma === 'win' ||
      /^(?:runners|routers|fugitives)$/.test(word.key) ||
      (isBeaten(word) && words.slice(Math.max(0, at - NEARBY), at + NEARBY).some((near) => isNoun(near, 'enemy'))),
  );
}

function isBeaten({ lexeme }: Word): boolean {
  return ['break', 'rout', 'beat', 'defeat', 'flee'].includes(lexeme.lemma ?? '') || lexeme.state === 'routing';
}

function isRecoil({ key }: Word): boolean {
  return key.startsWith('recoil');
}
