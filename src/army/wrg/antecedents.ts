/** What the sheet has lately spoken of, for "it", "them" and "no other unit" to refer to. */
import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { ALWAYS, casesOf, UNKNOWN } from './cases.ts';
import type { Cases } from './model.ts';
import { isEnemy, isNamed, isNoun, nounsOf, wordsIn } from './phrases.ts';

const MOST_REMEMBERED = 40;

export class Antecedents {
  /** What "it" is in "go through it". */
  ground: Noun | null = null;
  /** The latest nouns of this passage. */
  nouns: Noun[] = [];
  private enemyClauses: Clause[][] = [];

  startPassage(): void {
    this.nouns = [];
    this.enemyClauses = [];
  }

  note(clause: Clause): void {
    for (const whole of nounsOf(clause)) {
      if (this.nouns.push(whole) > MOST_REMEMBERED) this.nouns.shift();
      let noun = whole;
      while (noun.of && !noun.words.some(isGround)) noun = noun.of;
      const mayBeGround =
        noun.determiner === 'the' && noun.words.at(-1)?.unknown && !isNamed(noun) && !clause.subjects.includes(noun);
      if ((mayBeGround || noun.words.some(isGround)) && noun.start >= (this.ground?.start ?? 0)) this.ground = noun;
    }
  }

  /** A step's clause and its qualifiers, which may describe an enemy. */
  noteStep(clauses: Clause[]): void {
    if (this.enemyClauses.push(clauses) > MOST_REMEMBERED) this.enemyClauses.shift();
  }

  /** Who "them" are in "never charge them". */
  get enemy(): Cases {
    return this.enemyClauses.map(enemyIn).findLast((cases) => cases !== ALWAYS) ?? UNKNOWN;
  }
}

function isGround(word: Word): boolean {
  return !word.named && isNoun(word, 'wood', 'marsh', 'cover', 'place');
}

/** "Disordered enemy are kept for the cavalry", "elephants are out of bounds". */
function enemyIn(clauses: Clause[]): Cases {
  const [{ auxiliaries, subjects }] = clauses as [Clause];
  const isDescribed = auxiliaries[0] === 'be' && !auxiliaries.includes('to') && subjects[0]?.determiner === null;
  const noun = clauses.flatMap(nounsOf).find(isEnemy) ?? (isDescribed ? subjects[0] : undefined);
  if (!noun) return ALWAYS;
  const words = wordsIn(clauses).filter(({ start }) => start >= noun.start);
  const relative = words.findIndex(({ tag }) => tag === 'Opener');
  const end = words.findIndex(
    ({ tag }, at) => tag === 'Verb' || (tag === 'Auxiliary' && (relative < 0 || at < relative)),
  );
  return casesOf(end < 0 ? words : words.slice(0, end));
}
