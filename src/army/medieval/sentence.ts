/** One sentence, cut into pieces, and what holds for the length of it. */
import { type Chunk, chunksOf } from './chunks.ts';
import { hasKey, type Token } from './lines.ts';
import type { General } from './model.ts';
import { type Part, readPart } from './parts.ts';
import type { Register } from './register.ts';
import type { Deed, Mention, When } from './statements.ts';
import { isOpinion } from './word-roles.ts';

export interface Piece extends Part {
  chunk: Chunk;
  next: Piece | null;
}

export class Sentence {
  readonly pieces: Piece[] = [];
  /** The word by which it takes an earlier order back. */
  readonly correction: Token | null;
  /** The writer is giving his opinion, so only a marker's word can be an order. */
  readonly isTalk: boolean;
  /** Units that wait for their order. */
  pending: Mention[] = [];
  /** Units that have had one. */
  readonly ordered: Mention[] = [];
  /** The order that further words would describe. */
  deed: Deed | null = null;
  when: When = null;
  giver: General | null = null;
  /** Units named next are taken out of this group. */
  excepting: Mention | null = null;
  hasSubject = false;
  hasCondition = false;
  isUnderstood = false;

  constructor(words: Token[], register: Register, lead: General | null) {
    this.correction = hasKey(words, 'formation', 'facing')
      ? null
      : (words.findLast(({ term }) => term === 'correction') ?? null);
    this.isTalk = words.some(({ lexeme }) => isOpinion(lexeme));
    for (const chunk of chunksOf(words)) {
      for (let rest = chunk; rest.words.length > 0; ) {
        const part = readPart(rest.words, register, lead);
        const own = rest.words.slice(0, rest.words.length - part.overflow.length);
        const { link, separators, isAside } = rest;
        this.append(Object.assign(part, { chunk: { link, separators, isAside, words: own }, next: null }));
        rest = { ...chunk, link: 'line', separators: [], words: part.overflow };
      }
    }
  }

  private append(piece: Piece): void {
    const before = this.pieces.at(-1);
    if (before) before.next = piece;
    this.pieces.push(piece);
  }
}
