/** Reads which enemies and situations a run of words covers: "steady foot or chariots within 100 paces". */
import { CLOSE_ORDER, FOOT, TROOP_TYPES } from '../../rulebooks/troops.ts';
import type { Word } from '../../syntax/ast.ts';
import { type Cases, ENEMY_STATES } from './model.ts';
import { typesOf } from './units.ts';

export const ALWAYS: Cases = { is: 'all', of: [] };
export const UNKNOWN: Cases = { is: 'unknown' };

export function allOf(...parts: Cases[]): Cases {
  const of = parts.filter((part) => part !== ALWAYS);
  return of.length === 0 ? ALWAYS : of.length === 1 ? (of[0] as Cases) : { is: 'all', of };
}

export function not(of: Cases): Cases {
  return { is: 'not', of };
}

export function mentions(cases: Cases, is: Cases['is']): boolean {
  if (cases.is === is) return true;
  if (cases.is === 'not') return mentions(cases.of, is);
  return (cases.is === 'all' || cases.is === 'any') && cases.of.some((part) => mentions(part, is));
}

type Dimension = 'type' | 'state' | 'facing' | 'terrain' | 'distance' | 'unknown';

interface Feature {
  dimension: Dimension;
  cases: Cases;
}

/** Words after "except" or "but not" are taken away from the words before. */
export function casesOf(words: Word[]): Cases {
  const at = words.findIndex(
    ({ tag, lexeme }) =>
      (tag === 'Preposition' && lexeme.preposition === 'except') || (tag === 'Link' && lexeme.preposition === 'except'),
  );
  if (at < 0) return alternativesOf(words);
  const excepted = alternativesOf(words.slice(at + 1));
  return allOf(alternativesOf(words.slice(0, at)), excepted === ALWAYS ? UNKNOWN : not(excepted));
}

function alternativesOf(words: Word[]): Cases {
  const alternatives: Feature[][] = [[]];
  const isTogether = words.some(({ lexeme, key }) => lexeme.adverb === 'together' || key === 'both');
  let joint: string | undefined;
  let isNegated = false;
  for (const [at, word] of words.entries()) {
    if (word.tag === 'Link') joint = joint === 'or' ? joint : word.lexeme.link;
    if (word.lexeme.auxiliary === 'not') isNegated = !isNegated || word.key === 'nor';
    const feature = featureOf(word, at, words);
    if (!feature) continue;
    const current = alternatives.at(-1) as Feature[];
    const repeats = current.some(({ dimension }) => dimension === feature.dimension);
    const isBoth = feature.dimension === 'distance' || (isTogether && joint === 'and') || isNegated;
    const isAlternative = joint === 'or' ? !isNegated : joint !== undefined && repeats && !isBoth;
    if (isNegated) feature.cases = not(feature.cases);
    if (isAlternative && current.length > 0) alternatives.push([feature]);
    else current.push(feature);
    isNegated &&= words[at + 1]?.lexeme.link === 'or';
    joint = undefined;
  }
  const of = alternatives.map((features, at) =>
    allOf(...[...features, ...shared(alternatives, at)].map(({ cases }) => cases)),
  );
  return of.length === 1 ? (of[0] as Cases) : { is: 'any', of };
}

/** What one alternative takes from its neighbours: the "cavalry" of "shaken or routing cavalry", the "flank" of "horse or foot in flank". */
function shared(alternatives: Feature[][], at: number): Feature[] {
  const [own, first, last] = [alternatives[at] ?? [], alternatives[0] ?? [], alternatives.at(-1) ?? []];
  const lacks = ({ dimension }: Feature): boolean => own.every((feature) => feature.dimension !== dimension);
  const before = at > 0 && own[0]?.dimension === first.at(-1)?.dimension ? first.filter(lacks) : [];
  const after = at < alternatives.length - 1 && own.at(-1)?.dimension === last[0]?.dimension ? last.filter(lacks) : [];
  return [...before, ...after].filter(({ dimension }) => dimension !== 'unknown');
}

function featureOf(word: Word, at: number, words: Word[]): Feature | null {
  const { state, facing, noun } = word.lexeme;
  const isBounded = (): boolean =>
    words
      .slice(Math.max(0, at - 3), at + 4)
      .some(({ lexeme, key }) => lexeme.bound ?? ['at', 'between', 'more', 'less', 'nearer', 'closer'].includes(key));
  if (word.paces !== null && !isBounded()) return null;
  if (word.paces !== null) return { dimension: 'distance', cases: distanceOf(word.paces, at, words) };
  if (state)
    return {
      dimension: 'state',
      cases: { is: 'state', values: state === 'unsteady' ? ENEMY_STATES.slice(1) : [state] },
    };
  if (facing && word.tag !== 'Preposition') return { dimension: 'facing', cases: { is: 'facing', values: [facing] } };
  if (word.tag !== 'Noun')
    return word.lexeme.adverb === 'way' && word.key.endsWith('hill') ? { dimension: 'unknown', cases: UNKNOWN } : null;
  const kind = kindOf(word);
  if (kind) return { dimension: 'type', cases: kind };
  if (noun === 'open') return { dimension: 'terrain', cases: { is: 'terrain', values: ['open'] } };
  if (['difficult', 'rough', 'bad going', 'rough going'].includes(word.key))
    return { dimension: 'terrain', cases: { is: 'terrain', values: ['difficult'] } };
  const isEmpty =
    noun === 'enemy' || noun === 'unit' || word.lexeme.verb === 'charge' || EMPTY.has(word.key) || word.lexeme.deed;
  return isEmpty ? null : { dimension: 'unknown', cases: UNKNOWN };
}

/** Nouns that narrow nothing: "at a *distance* of", "from any *direction*". */
const EMPTY = new Set([
  'distance',
  'range',
  'reach',
  'direction',
  'kind',
  'kinds',
  'sort',
  'sorts',
  'ground',
  'terrain',
  'way',
  'exposed',
  'target',
  'targets',
  'state',
  'condition',
  'armed',
  'halt',
  'chargers',
  'account',
  'time',
]);

/** Pikemen are close-order foot, but not all close-order foot are pikemen. */
export function kindOf({ lexeme }: Word): Cases | null {
  const types = typesOf(lexeme);
  if (types) return { is: 'type', values: types };
  if (lexeme.bearer === 'P' || lexeme.bearer === 'LTS' || lexeme.weapon === 'LTS')
    return allOf({ is: 'type', values: CLOSE_ORDER }, UNKNOWN);
  if (lexeme.assumed) return allOf({ is: 'type', values: lexeme.assumed === 'LI' ? FOOT : [lexeme.assumed] }, UNKNOWN);
  return lexeme.bearer ? allOf({ is: 'type', values: TROOP_TYPES }, UNKNOWN) : null;
}

function distanceOf(paces: number, at: number, words: Word[]): Cases {
  const bound = words.slice(Math.max(0, at - 3), at).findLast(({ lexeme }) => lexeme.bound);
  const after = words.slice(at + 1, at + 4).map(({ key }) => key);
  const isFarther = bound ? bound.lexeme.bound === 'farther' : after.includes('more') || after.includes('beyond');
  const isStrict =
    bound !== undefined && ['nearer than', 'closer than', 'less than', 'under', 'at least'].includes(bound.key);
  // Distances are whole paces, so "nearer than 60" is "within 59".
  const within: Cases = { is: 'within', paces: isStrict ? paces - 1 : paces };
  if (words[at - 1]?.key === 'between') return not({ is: 'within', paces: paces - 1 });
  return isFarther ? not(within) : within;
}
