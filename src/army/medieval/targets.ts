/** Whom a marker is aimed at, and from which side. */
import { hasKey, isNegated, spanOfAll, type Token } from './lines.ts';
import type { Target } from './model.ts';
import { codeOf, MISSILES, mountedBy } from './troops.ts';

export function targetIn(remarks: Token[][]): Target | null {
  const words = remarks.flat();
  const affirmed = words.filter((_, at) => !isNegated(words, at));
  const named = remarks.find((remark) => remark.some(mayBeTroops));
  const isFrontal = affirmed.some(isFront);
  if (!named && !isFrontal) return null;
  return {
    span: spanOfAll(named ?? words),
    troops: troopsOf(words, affirmed),
    canShootOnFoot: mountedBy(words) !== true && words.some(bearsMissiles),
    isFlankOrRear: affirmed.some(isFlankOrRear) && !(isFrontal && hasKey(words, 'frontally', 'head on')),
  };
}

function mayBeTroops({ lexeme, term, unknown, isCapitalised, key }: Token): boolean {
  const { code, kind, assumed, bearer, noun } = lexeme;
  if (code ?? kind ?? assumed ?? bearer) return true;
  return (
    noun === 'troops' || noun === 'unit' || term === 'schiltron' || (unknown && isCapitalised) || key.endsWith('men')
  );
}

function isFront({ lexeme, key }: Token): boolean {
  return lexeme.facing === 'front' || key.endsWith(' front');
}

function isFlankOrRear({ lexeme: { facing }, key }: Token): boolean {
  return (
    facing === 'flank' ||
    facing === 'rear' ||
    key === 'behind' ||
    /\bside\b/.test(key) ||
    key.endsWith('flank') ||
    key.endsWith(' rear')
  );
}

function bearsMissiles({ lexeme }: Token): boolean {
  return MISSILES.has(lexeme.bearer ?? lexeme.weapon ?? '');
}

function troopsOf(words: Token[], affirmed: Token[]): Target['troops'] {
  const code = codeOf(affirmed);
  if (code) return code === 'SI' ? 'SI' : code.endsWith('C') ? 'mounted' : 'foot';
  const isMounted = mountedBy(words);
  if (isMounted) return 'mounted';
  if (words.some(({ lexeme, key }) => lexeme.kind === 'LI' || key.startsWith('skirmish'))) return 'SI';
  if (words.some(({ lexeme }) => lexeme.assumed === 'LI' || MISSILES.has(lexeme.bearer ?? ''))) return 'maybeSI';
  return isMounted === false ? 'foot' : 'other';
}
