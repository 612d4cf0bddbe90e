/** An e-mail's quoted replies and covering note are not checked, so any orders in them must be pointed out. */
import type { VerbSense } from '../grammar/vocabulary.ts';
import { check, parse } from './check.ts';
import { LIMITS } from './intake/limits.ts';
import type { SheetText } from './intake/types.ts';
import type { EventRules } from './options.ts';
import { SheetError } from './sheet-error.ts';
import type { Word } from './syntax/ast.ts';

/** Deeds and moves that a letter seldom speaks of unless it gives an order. */
const DEEDS = new Set<VerbSense | undefined>([
  'attack',
  'hold',
  'skirmish',
  'charge',
  'countercharge',
  'evade',
  'support',
  'shoot',
  'pursue',
  'conform',
]);
const MOVES = new Set<string | undefined>(['advance', 'retire', 'retreat', 'withdraw', 'fall back', 'defend', 'wheel']);

/** The passages left out of a sheet that name units, or give an order without naming any ("PS make them charge"). */
export function ordersLeftOut({ leftOut }: Pick<SheetText, 'leftOut'>, { rulebook }: EventRules): SheetText['leftOut'] {
  return leftOut.filter(({ text }) => {
    if (text.length > LIMITS.characters) return true;
    const words = parse(text).passages.flatMap(({ sentences }) =>
      sentences.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.words)),
    );
    return words.some(isOrder) || namesUnits(text, { rulebook });
  });
}

/** Errs towards pointing out: a needless line costs the organiser a glance. */
function isOrder({ lexeme, tag }: Word, at: number, words: Word[]): boolean {
  // "Thanks in advance" is no order.
  const isMove = tag === 'Verb' && MOVES.has(lexeme.lemma) && words[at - 1]?.key !== 'in';
  return isMove || DEEDS.has(lexeme.verb);
}

function namesUnits(text: string, event: EventRules): boolean {
  try {
    return check(text, event).units.length > 0;
  } catch (error) {
    if (error instanceof SheetError) return false;
    throw error;
  }
}
