/** What the words after a marker say of how it is carried out: moving, shooting, and at whom. */
import type { Span } from '../../syntax/span.ts';
import { isNegated, spanOfAll, type Token } from './lines.ts';
import type { Target } from './model.ts';
import { codeOf, MISSILES, mountedBy } from './troops.ts';

const MOVING = new Set(['move', 'enter', 'withdraw', 'pursue', 'follow', 'leave']);
const MOVING_MARKERS = new Set(['advance', 'move', 'retire', 'retreat']);
const NOT_YET = new Set(['if', 'when', 'until', 'unless', 'before', 'whenever', 'because']);

/** The index of a verb that tells the unit itself to do something now. */
function verbAt(words: Token[], isWanted: (word: Token) => boolean): number {
  const at = words.findIndex(
    (word, index) => isWanted(word) && !isNegated(words, index) && words[index + 1]?.term !== 'none',
  );
  const before = words.slice(0, Math.max(0, at));
  const isOthers = before.some(
    ({ lexeme, key, isCapitalised, named, unknown }) =>
      lexeme.noun === 'enemy' || key === 'your' || key === 'you' || ((named || unknown) && isCapitalised),
  );
  const isLater =
    before.some(
      ({ lexeme, key }) => (NOT_YET.has(lexeme.opener ?? '') && key !== 'so') || lexeme.auxiliary === 'may',
    ) || words.some(({ term }) => term === 'nextTurn');
  const isNoun =
    ['the', 'a', 'their', 'his', 'this'].includes(before.at(-1)?.lexeme.determiner ?? '') ||
    ['from', 'by', 'under', 'against'].includes(before.at(-1)?.key ?? '');
  return isOthers || isLater || isNoun ? -1 : at;
}

export function isMovement({ lexeme, marker, term }: Token): boolean {
  return marker
    ? MOVING_MARKERS.has(marker)
    : MOVING.has(lexeme.verb ?? '') &&
        term === null &&
        !['line', 'man', 'use', 'flank', 'continue'].includes(lexeme.lemma ?? '');
}

export function isShooting({ lexeme, term }: Token): boolean {
  return (
    lexeme.verb === 'shoot' &&
    term === null &&
    !lexeme.weapon &&
    !['target', 'rain', 'prefer'].includes(lexeme.lemma ?? '')
  );
}

export function moveIn(remarks: Token[][]): Span | null {
  for (const words of remarks) {
    const at = verbAt(words, (word) => isMovement(word) && word.lexeme.form !== 'ed');
    const isLeading =
      at >= 0 &&
      words
        .slice(0, at)
        .every(
          ({ lexeme }) =>
            lexeme.adverb ??
            lexeme.auxiliary ??
            lexeme.pronoun ??
            lexeme.opener ??
            lexeme.number ??
            ['by', 'with'].includes(lexeme.preposition ?? ''),
        );
    const goesSomewhere = words
      .slice(at + 1)
      .some(({ paces, lexeme }) => paces !== null || ['forward', 'back'].includes(lexeme.adverb ?? ''));
    const isStep = words.some(
      ({ key }, each) => key.startsWith('step') && ['back', 'forward'].includes(words[each + 1]?.lexeme.adverb ?? ''),
    );
    const isDistance =
      words.some(({ paces }) => paces !== null) &&
      words.some(({ lexeme }) => ['forward', 'back'].includes(lexeme.adverb ?? '')) &&
      words.length < 5;
    if (isLeading || (at >= 0 && goesSomewhere) || isStep || isDistance) return spanOfAll(words);
  }
  return null;
}

export function shotIn(remarks: Token[][]): Span | null {
  const words = remarks.find(
    (remark) =>
      verbAt(remark, isShooting) >= 0 &&
      !remark.some(({ term, key }) => term === 'low' || key === 'after' || key === 'last'),
  );
  return words ? spanOfAll(words) : null;
}

export function targetIn(remarks: Token[][]): Target | null {
  const isTroops = ({ lexeme }: Token): boolean =>
    Boolean(lexeme.code ?? lexeme.kind ?? lexeme.assumed ?? lexeme.bearer) || lexeme.noun === 'troops';
  const words = remarks.flat();
  const named = remarks.find((remark) =>
    remark.some(
      (word) =>
        isTroops(word) ||
        word.term === 'schiltron' ||
        word.lexeme.noun === 'unit' ||
        (word.unknown && word.isCapitalised),
    ),
  );
  const isFrontal = words.some(
    ({ lexeme, key }, at) => (lexeme.facing === 'front' || key.endsWith(' front')) && !isNegated(words, at),
  );
  if (!named && !isFrontal) return null;
  const isFlankOrRear = words.some(
    ({ lexeme, key }, at) =>
      (lexeme.facing === 'flank' ||
        lexeme.facing === 'rear' ||
        key === 'behind' ||
        key.endsWith('flank') ||
        key.endsWith(' rear')) &&
      !isNegated(words, at),
  );
  return {
    span: spanOfAll(named ?? words),
    troops: troopsOf(words),
    canShootOnFoot:
      mountedBy(words) !== true && words.some(({ lexeme }) => MISSILES.has(lexeme.bearer ?? lexeme.weapon ?? '')),
    isFlankOrRear: isFlankOrRear && !(isFrontal && words.some(({ key }) => key === 'frontally' || key === 'head on')),
  };
}

function troopsOf(words: Token[]): Target['troops'] {
  const code = codeOf(words.filter((_, at) => !isNegated(words, at)));
  const isMounted = code ? code.endsWith('C') : mountedBy(words);
  if (
    code === 'SI' ||
    (!code && !isMounted && words.some(({ lexeme, key }) => lexeme.kind === 'LI' || key.startsWith('skirmish')))
  )
    return 'SI';
  if (isMounted) return 'mounted';
  if (!code && words.some(({ lexeme }) => lexeme.assumed === 'LI' || MISSILES.has(lexeme.bearer ?? '')))
    return 'maybeSI';
  return isMounted === false ? 'foot' : 'other';
}
