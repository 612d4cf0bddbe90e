/**
 * Names in the orders that the register lacks. Before one is called a stranger the roster's own words are searched for it,
 * since one misread entry would otherwise make a false fault of every order to that unit.
 */
import { stemsOf } from '../../syntax/names.ts';
import { contains, type Span } from '../../syntax/span.ts';
import type { Placing } from './book.ts';
import { file } from './ledger.ts';
import { type Line, spanOfAll, type Token } from './lines.ts';
import type { Army, General } from './model.ts';
import type { Register } from './register.ts';
import type { Statements } from './statements.ts';
import { unitOf } from './units.ts';

/** Where the roster has a name: the words from it on, and the general under whom they stand. */
interface Sighting {
  words: Token[];
  general: General | null;
}

const LONGEST_ENTRY = 16;

export class Strangers {
  private readonly text: string;
  private readonly lines: Line[];
  private readonly register: Register;
  private index: { words: Token[]; sightings: Map<string, Sighting[]> } | null = null;

  constructor(text: string, lines: Line[], register: Register) {
    this.text = text;
    this.lines = lines;
    this.register = register;
  }

  /** Enlists those that the roster has after all, or all of them if there is no roster. Answers whether it found any. */
  enlist({ deeds }: Statements, hasRoster: boolean): boolean {
    const before = this.register.units.length;
    for (const { verb, mentions } of deeds) {
      for (const { kind, span } of verb.marker ? mentions : []) {
        const name = kind === 'stranger' ? this.wordsIn(span) : [];
        if (name.length === 0 || this.register.knows(name)) continue;
        const sighting = hasRoster ? this.sightingOf(name) : { words: name, general: null };
        if (sighting && (!hasRoster || describesTroops(sighting.words))) this.add(sighting, name.length);
      }
    }
    return this.register.units.length > before;
  }

  /** A general who is named beside the roster, and whose facts were not made out, is text unread and no stranger. */
  sort({ unknownGenerals }: Statements, placings: Placing[]): Pick<Army, 'strangers' | 'unread'> {
    const units = new Set<Span>();
    for (const { mention } of placings) if (mention?.kind === 'stranger') units.add(mention.span);
    const strangers: Army['strangers'] = [...units].map((span) => ({ value: 'unit', span }));
    const doubted = new Set<Sighting>();
    for (const span of unknownGenerals) {
      const sighting = this.sightingOf(this.wordsIn(span));
      if (sighting) doubted.add(sighting);
      else strangers.push({ value: 'general', span });
    }
    return { strangers, unread: [...doubted].map(({ words }) => spanOfAll(words)) };
  }

  private add({ words, general }: Sighting, nameLength: number): void {
    const unit = unitOf(this.text, { name: words.slice(0, nameLength), label: null, from: 0, entry: null }, words);
    unit.general = general;
    this.register.add(unit);
  }

  private sightingOf(name: Token[]): Sighting | undefined {
    const fits = ({ words }: Sighting): boolean =>
      name.every((word, at) => words[at] && stemOf(word) === stemOf(words[at]));
    return name[0] && this.indexed().sightings.get(stemOf(name[0]))?.find(fits);
  }

  private wordsIn(span: Span): Token[] {
    const { words } = this.indexed();
    let [low, high] = [0, words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((words[middle] as Token).start < span.start) low = middle + 1;
      else high = middle;
    }
    return words.slice(low, low + LONGEST_ENTRY).filter((word) => contains(span, word) && !word.mark);
  }

  /** Built only for a sheet that has a stranger. */
  private indexed(): NonNullable<Strangers['index']> {
    this.index ??= {
      words: this.lines
        .flatMap(({ words }) => words.filter(({ start, end }) => end > start))
        .sort((a, b) => a.start - b.start),
      sightings: sightingsIn(this.lines),
    };
    return this.index;
  }
}

function sightingsIn(lines: Line[]): Map<string, Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  let general: General | null = null;
  for (const line of lines) {
    const words = line.words.flatMap((word) => word.entry?.words ?? word);
    const isRoster = words.some(({ lexeme }) => lexeme.code ?? lexeme.rating ?? lexeme.weapon);
    if (words.some(({ marker, turnNumbers }) => marker ?? turnNumbers)) continue;
    for (const [at, word] of words.entries()) {
      general = word.general ?? general;
      if (isRoster && word.key.length > 2) file(sightings, stemOf(word), { words: entryFrom(words, at), general });
    }
  }
  return sightings;
}

/** An entry ends with its bracket, its sentence or its line. */
function entryFrom(words: Token[], from: number): Token[] {
  const entry = words.slice(from, from + LONGEST_ENTRY);
  const end = entry.findIndex(({ key, opensLine }, at) => at > 1 && (opensLine || [')', '.', ';'].includes(key)));
  return end < 0 ? entry : entry.slice(0, end);
}

function describesTroops(words: Token[]): boolean {
  const isAbsent = words.some(({ lexeme }) => lexeme.auxiliary === 'not' || lexeme.noun === 'enemy');
  return !isAbsent && words.slice(1).some(({ lexeme }) => lexeme.code ?? lexeme.armour ?? lexeme.weapon);
}

function stemOf(word: Token): string {
  return stemsOf(word).join(' ');
}
