/** The entries found so far, indexed so that a later line can refer to one or repeat it. */
import type { Entry, Word } from '../ast.ts';
import { stemsIn } from '../names.ts';

const LONGEST_NAME = 8;
/** A word in more names than this picks out none of them. */
const MOST_NAMESAKES = 8;

export class Register {
  readonly entries: Entry[] = [];
  private readonly byLabel = new Map<string, number>();
  private readonly byName = new Map<string, number>();
  private readonly byStem = new Map<string, number[]>();
  /** Entries that came with their own orders. */
  private readonly ordered = new Set<number>();

  add(entry: Entry, hasOrders: boolean): number {
    const at = this.entries.push(entry) - 1;
    const stems = stemsIn(entry.nameWords);
    for (const stem of stems) {
      const bearers = this.byStem.get(stem);
      if (bearers) bearers.push(at);
      else this.byStem.set(stem, [at]);
    }
    if (stems.length > 0) this.byName.set(stems.join(' '), at);
    if (entry.label) this.byLabel.set(entry.label, at);
    if (hasOrders) this.ordered.add(at);
    return at;
  }

  get lastLabel(): string | null {
    return this.entries.at(-1)?.label ?? null;
  }

  hasLabel(label: string): boolean {
    return this.byLabel.has(label);
  }

  /** Whether the words name nothing but what is already listed. */
  knows(words: Word[]): boolean {
    const stems = stemsIn(words.slice(-LONGEST_NAME));
    return (
      words.slice(0, 2).some(({ key }) => this.byLabel.has(key)) ||
      this.bearing(stems).length > 0 ||
      stems.every((stem) => this.byStem.has(stem) && stems.length > 2)
    );
  }

  /** The entry that an order means when it repeats a unit's description: "Companions (HC): attack". */
  findAgain(entry: Entry, hasOrders: boolean, isFull: boolean): number | undefined {
    const stems = stemsIn(entry.nameWords);
    const bearers = this.bearing(stems);
    const labelled = this.byLabel.get(entry.label ?? '');
    if (labelled !== undefined && (stems.length === 0 || bearers.includes(labelled))) return labelled;
    const named = this.byName.get(stems.join(' ')) ?? (bearers.length === 1 && hasOrders ? bearers[0] : undefined);
    const listed = this.entries[named ?? -1];
    if (named === undefined || !listed || !agree(listed, entry)) return undefined;
    if (isFull) return hasOrders && !this.ordered.has(named) ? named : undefined;
    return hasOrders || named < this.entries.length - 1 ? named : undefined;
  }

  /** "As Unit B" is like B; "ditto" is like the entry before. */
  findLike(profile: Word[]): number | null {
    const isLike = profile.some(({ lexeme }) => lexeme.profile === 'same');
    const isLast = isLike || profile.find(({ mark }) => !mark)?.lexeme.preposition === 'as';
    return this.findModel(profile) ?? (isLast && this.entries.length > 0 ? this.entries.length - 1 : null);
  }

  /** The entry that is named after "as". */
  findModel(words: Word[]): number | null {
    const at = words.findIndex(({ lexeme }) => lexeme.preposition === 'as');
    if (at < 0) return null;
    const model = words
      .slice(at + 1, at + 5)
      .filter(({ key }, index) => key !== 'unit' && !(key === '(' && index === 0));
    const end = model.findIndex(({ mark, key }) => mark || key === 'but');
    const stems = stemsIn(end < 0 ? model : model.slice(0, end));
    const [first = ''] = stems;
    return this.byLabel.get(first) ?? this.byName.get(stems.join(' ')) ?? this.byStem.get(first)?.[0] ?? null;
  }

  /** The entries whose names have all these words. */
  private bearing(stems: string[]): number[] {
    const exact = this.byName.get(stems.join(' '));
    const rarest = stems.map((stem) => this.byStem.get(stem) ?? []).sort((a, b) => a.length - b.length)[0] ?? [];
    if (rarest.length > MOST_NAMESAKES) return exact === undefined ? [] : [exact];
    return rarest.filter((at) => {
      const own = stemsIn((this.entries[at] as Entry).nameWords);
      return stems.every((stem) => own.includes(stem));
    });
  }
}

function agree(listed: Entry, repeated: Entry): boolean {
  const codeOf = ({ profile }: Entry): string | undefined => profile.find(({ lexeme }) => lexeme.code)?.lexeme.code;
  const same = <T>(a: T | null | undefined, b: T | null | undefined): boolean => !a || !b || a === b;
  return same(codeOf(listed), codeOf(repeated)) && same(listed.figures, repeated.figures);
}
