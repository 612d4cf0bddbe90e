/** Which of a sheet's places are light terrain, and whether a move goes through one. */
import { stemsOf } from '../../syntax/names.ts';
import { chunksOf } from './chunks.ts';
import { isNegated, type Line, sentencesOf, type Token, wordsBefore } from './lines.ts';

const GROUND = new Set(['wood', 'marsh', 'cover', 'place', 'open']);
const GENERAL_WORDS = new Set(['terrain', 'ground', 'area', 'table', 'way', 'patch', 'belt', 'strip']);
const SKIRTING = new Set(['around', 'towards', 'beside', 'to', 'opposite']);

export class Ground {
  private readonly light = new Set<string>();

  constructor(lines: Line[]) {
    for (const { words } of lines) for (const sentence of sentencesOf(words)) this.learn(sentence);
  }

  /** "The gorse and the orchard are light terrain", "the gorse (light terrain)", "Light terrain: the gorse". */
  private learn(sentence: Token[]): void {
    const chunks = chunksOf(sentence);
    const isAboutGround = sentence.some(({ key }) => key === 'terrain' || key === 'ground' || key === 'going');
    for (const [index, { words }] of chunks.entries()) {
      const at = words.findIndex(
        ({ term, key }, each) =>
          term === 'lightTerrain' ||
          (key === 'light' &&
            each === words.length - 1 &&
            (isAboutGround || words[each - 1]?.lexeme.auxiliary === 'be' || each === 0)),
      );
      if (at < 0 || isNegated(words, at)) continue;
      const places = words.filter(isPlace);
      const isLeadIn =
        places.length === 0 && !chunks[index]?.isAside && ['colon', 'dash'].includes(chunks[index + 1]?.link ?? '');
      const step = isLeadIn || index === 0 ? 1 : -1;
      for (let each = index + step; chunks[each]; each += step) {
        const [chunk, link] = [chunks[each], chunks[step > 0 ? each : each + 1]?.link];
        const isListed = link === 'and' || link === 'comma';
        const isOwnClause = chunk?.words.some(({ lexeme }) => lexeme.auxiliary === 'be') ?? false;
        if (places.length > 0 && (!isListed || isOwnClause)) break;
        places.push(...(chunk?.words.filter(isPlace) ?? []));
        if (chunk?.words.some(({ marker }) => marker)) break;
      }
      const known = places.filter(({ unknown }) => !unknown);
      for (const place of known.length > 0 ? known : places) this.light.add(stemsOf(place).join(' '));
    }
  }

  /** Whether the words put troops in light terrain, rather than beside it or on their way to it. */
  isEntered(remarks: Token[][]): boolean {
    const words = remarks.flat();
    const isLight = (word: Token): boolean => word.term === 'lightTerrain' || this.light.has(stemsOf(word).join(' '));
    const at = words.findIndex(isLight);
    if (at < 0 || isNegated(words, at)) return false;
    const before = wordsBefore(words, at, 6);
    const isAtEdge = words
      .slice(Math.max(0, at - 3), at + 2)
      .some(({ lexeme, key }) => lexeme.noun === 'edge' && key.includes('edge'));
    const relation = before.findLast(
      ({ lexeme, key }) => (lexeme.preposition && key !== 'of') || lexeme.verb === 'avoid',
    );
    return !isAtEdge && relation?.lexeme.verb !== 'avoid' && !SKIRTING.has(relation?.lexeme.preposition ?? '');
  }
}

export function isGroundNoun({ lexeme }: Token): boolean {
  return GROUND.has(lexeme.noun ?? '');
}

function isPlace(word: Token): boolean {
  const isKnown = isGroundNoun(word) && word.lexeme.noun !== 'open';
  return (
    (isKnown || (word.unknown && !word.named)) && !GENERAL_WORDS.has(word.key) && !word.term && !word.lexeme.preposition
  );
}
