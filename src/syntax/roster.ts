/** The first pass over a sheet: finds the roster's entries, in lists or in prose, and leaves one word in place of each. */
import type { Entry, Word } from './ast.ts';
import { entryEnd, type Head, isProse, nameStart, readHead } from './entry-head.ts';
import { looksLikeLabel, looksPlural, stemsOf } from './names.ts';
import type { Draft } from './passages.ts';
import { findRuns, isCount, isOrderVerb, isSeparator, namesTroops, type Run } from './profiles.ts';
import { makeWord } from './words.ts';

const LONGEST_HEAD = 18;
const NOT_NAMES = new Set(['target', 'signal', 'standing', 'roster', 'notes', 'time']);

export function readRoster(text: string, drafts: Draft[]): Entry[] {
  const reader = new RosterReader(text);
  const runs = drafts.map(({ words }) => findRuns(words));
  // Where units are listed in full, a lone code or count is more likely part of an order than one more entry.
  reader.isListedInFull = runs.flat().filter(({ strength }) => strength === 'full').length > 2;
  for (const [index, draft] of drafts.entries()) reader.read(draft, runs[index] ?? []);
  return reader.entries;
}

class RosterReader {
  readonly entries: Entry[] = [];
  isListedInFull = false;
  /** Entries by label, by whole name and by each word of the name. */
  private readonly index = new Map<string, number>();
  private follows: 'entry' | 'heading' | null = null;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  read(draft: Draft, candidates: Run[]): void {
    const { words, placement } = draft;
    if (placement.afterBlank && this.follows === 'entry' && !placement.isItem) this.follows = null;
    const runs = candidates.filter((run, at) => this.isEntry(words, run, candidates[at - 1], candidates[at + 1]));
    if (runs.length === 0 && this.follows && isBareName(words, this.follows === 'heading' || placement.isItem)) {
      runs.push({ from: words.length, to: words.length, strength: 'bare' });
    }

    const kept: Word[] = [];
    let floor = 0;
    for (const [at, run] of runs.entries()) {
      if (run.from < floor) continue;
      const next = runs[at + 1];
      const from = profileStart(words, run);
      const start = headStart(words, floor, from, run, next);
      const ceiling = next
        ? Math.max(run.to, headStart(words, run.to, profileStart(words, next), next, runs[at + 2]))
        : words.length;
      const end = entryEnd(words, start, run.to, ceiling);
      const marker =
        start === 0 || words.slice(0, start).every(({ lexeme }) => lexeme.determiner) ? placement.marker : null;
      const entries = this.declare(words, { start, from, to: run.to, end }, marker?.key ?? null);
      if (entries.length === 0) continue;
      const standIn = makeWord('', (words[start] as Word).start, (words[end - 1] as Word).end);
      kept.push(...words.slice(floor, start), { ...standIn, entries, named: 'whole' });
      floor = end;
    }

    if (kept.length > 0) draft.words = kept.concat(words.slice(floor));
    const isHeading =
      words.length < 7 &&
      words.some(({ lexeme, key }) => lexeme.noun === 'roster' || ['army', 'troops', 'units', 'forces'].includes(key));
    if (kept.length > 0)
      this.follows = this.follows === 'heading' && runs[0]?.strength !== 'full' ? 'heading' : 'entry';
    else this.follows = isHeading && !words.some(isOrderVerb) && !this.isListedInFull ? 'heading' : null;
  }

  /** Whether a run that is less than a full profile still declares a unit. */
  private isEntry(words: Word[], run: Run, before: Run | undefined, after: Run | undefined): boolean {
    if (run.strength === 'full') return true;
    const opening = words.findLastIndex(({ key }, at) => at < run.from - 1 && key === '.') + 1;
    const lead = words.slice(before?.strength === 'full' ? Math.max(opening, before.to) : opening, run.strength === 'like' ? profileStart(words, run) : run.from);
    const own = words.slice(run.from, run.to);
    const isBracketed =
      words.slice(Math.max(0, run.from - 1), run.from + 2).some(({ key }) => key === '(') && words.slice(run.to, run.to + 4).some(({ key }) => key === ')');
    const isNamed = lead.some((word) => word.unknown || namesTroops(word) || looksLikeLabel(word) || word.lexeme.noun);
    if (run.strength === 'like') {
      const isOrder = lead.some(isOrderVerb) || (!isBracketed && words.slice(run.to).some(isOrderVerb));
      const name = lead.slice(-8).flatMap(stemsOf).join(' ');
      const isNew =
        !this.index.has(name) &&
        !lead.slice(0, 2).some((word) => this.index.has(`#${word.key}`)) &&
        lead.flatMap(stemsOf).some((stem) => !this.index.has(stem));
      return (
        isNamed &&
        isNew &&
        !isOrder &&
        (this.follows !== null || before?.strength === 'full' || isBracketed) &&
        this.entries.length + (before ? 1 : 0) > 0
      );
    }
    if (
      lead.some(({ lexeme }) => NOT_NAMES.has(lexeme.noun ?? '') || lexeme.noun === 'enemy' || lexeme.opener === 'if')
    )
      return false;
    if (before?.strength === 'full' && this.isListedInFull) return false;
    const hasCode = own.some(({ lexeme }) => lexeme.code);
    if (
      isBracketed &&
      isNamed &&
      (hasCode || own.slice(1).some(({ key, mark }) => !mark && key.length > 1) || words.slice(run.to, run.to + 2).some(namesTroops)) &&
      !lead.some(isOrderVerb)
    )
      return true;
    // A count before the name belongs to the profile after it.
    if (
      after &&
      after.strength !== 'bare' &&
      after.from - run.to < 9 &&
      !words.slice(run.to, after.from).some(({ key }) => key === '.' || key === ';')
    )
      return false;
    const clauseEnd = words.findIndex(({ key }, at) => at >= run.to && '.:;-|'.includes(key));
    const trail = words.slice(run.to, clauseEnd < 0 ? undefined : clauseEnd);
    if (lead.some(isOrderVerb) || trail.some((word) => isOrderVerb(word) || word.lexeme.auxiliary)) return false;
    const isGeneral = [...lead, ...trail].some(({ lexeme }) => lexeme.noun === 'general');
    if (hasCode)
      return (
        isNamed &&
        lead.length < LONGEST_HEAD &&
        (isGeneral || !lead.some(isProse)) &&
        (isGeneral || !this.isListedInFull || this.follows !== null) &&
        !lead.every(({ lexeme, mark }) => lexeme.determiner || lexeme.code || mark)
      );
    const count = own[0]?.lexeme.number ?? 0;
    const isTroops =
      [...lead.slice(-5), ...trail.slice(0, 4)].some(namesTroops) ||
      own.some(({ lexeme }) => lexeme.profile === 'figures' || (lexeme.weapon && lead.length > 0));
    const isLabelOnly =
      lead.length === 0 &&
      (clauseEnd === run.to || (words.slice(run.to).some(isOrderVerb) && this.index.has(`#${count}`)));
    const isPartOfName =
      count < 6 && lead.length > 0 && own.length === 1 && !isSeparator(lead.at(-1) as Word) && !trail.some(namesTroops);
    return (
      isTroops &&
      count > 0 &&
      count < 100 &&
      !isLabelOnly &&
      !isPartOfName &&
      (!this.isListedInFull || (this.follows !== null && !words.some(isOrderVerb)))
    );
  }

  /** Adds the entries that words `start` to `end` declare, or finds those that they only mention again. */
  private declare(
    words: Word[],
    { start, from, to, end }: Record<'start' | 'from' | 'to' | 'end', number>,
    marker: string | null,
  ): number[] {
    const profile = words.slice(from, end);
    const head = readHead(words.slice(start, from), sharesProfile(words, from));
    if (head.names.length === 0) head.names = nameAfter(profile);
    if (head.names[0]?.some(({ lexeme }) => NOT_NAMES.has(lexeme.noun ?? '')) && head.names[0].length < 3) return [];
    const label = head.label ?? marker;
    const known = this.findMention(head, words.slice(end).some(isOrderVerb));
    if (known !== undefined) return [known];

    const figures = head.figures ?? words.slice(from, to).find(isCount)?.lexeme.number ?? null;
    const span = { start: (words[start] as Word).start, end: (words[end - 1] as Word).end };
    const like = this.findLike(profile);
    const added: number[] = [];
    for (const nameWords of head.names.length > 0 ? head.names : [[]]) {
      const [first, last] = [nameWords[0], nameWords.at(-1)];
      const unnamed = label
        ? `Unit ${label.toUpperCase()}`
        : this.text.slice(span.start, Math.min(span.end, span.start + 30));
      const name = (first && last ? this.text.slice(first.start, last.end) : unnamed)
        .replace(/[*_`]/g, '')
        .replace(/\s+/g, ' ');
      for (const member of head.members.length > 0 ? head.members : [null]) {
        const entry = { ...span, label, figures, like, profile: [...head.rest, ...profile] };
        const suffix = member === null ? [] : [makeWord(member, span.start, span.start)];
        added.push(
          this.add({
            ...entry,
            name: member === null ? name : `${name} ${member}`,
            nameWords: [...nameWords, ...suffix],
          }),
        );
      }
    }
    return added;
  }

  private add(entry: Entry): number {
    const at = this.entries.push(entry) - 1;
    const stems = entry.nameWords.flatMap(stemsOf);
    for (const stem of stems) if (!this.index.has(stem)) this.index.set(stem, at);
    this.index.set(`=${stems.join(' ')}`, at).set(stems.join(' '), at);
    if (entry.label) this.index.set(`#${entry.label}`, at);
    return at;
  }

  /** An order may repeat its unit's description: "Companions (HC): attack". */
  private findMention({ label, names: [name = []] }: Head, hasOrders: boolean): number | undefined {
    const byName = name.length > 0 ? this.index.get(`=${name.flatMap(stemsOf).join(' ')}`) : undefined;
    const byLabel = label ? this.index.get(`#${label}`) : undefined;
    if (byLabel !== undefined && (byLabel === byName || name.length === 0)) return byLabel;
    const isNeighbour = byName !== undefined && byName >= this.entries.length - 1;
    return label || (isNeighbour && !hasOrders) ? undefined : byName;
  }

  /** "As Unit B" is like B; "ditto" is like the entry before. */
  private findLike(profile: Word[]): number | null {
    const at = profile.findIndex(({ lexeme }) => lexeme.preposition === 'as' || lexeme.profile === 'same');
    if (at < 0) return null;
    const model = profile.slice(at + 1, at + 5).filter(({ key }) => key !== 'unit');
    const cut = model.findIndex(({ mark, key }) => mark || key === 'but');
    const stems = (cut < 0 ? model : model.slice(0, cut)).flatMap(stemsOf);
    const named = this.index.get(stems.join(' ')) ?? this.index.get(stems[0] ?? '');
    const found = profile[at]?.lexeme.preposition === 'as' ? (this.index.get(`#${stems[0]}`) ?? named) : undefined;
    return found ?? (this.entries.length > 0 ? this.entries.length - 1 : null);
  }
}

/** A run that opens with a unit's number, or its label, leaves that to the head: "Warband *1* (32, Irr C...". */
function profileStart(words: Word[], { from, to }: Run): number {
  const [first, before] = [words[from], words[from - 1]];
  if (!first || !isCount(first)) return from;
  const skip = words[from + 1]?.hyphenated && isCount(words[from + 1] as Word) ? 2 : 1;
  const rest = words.slice(from + skip, to);
  const described = rest.findIndex(({ lexeme }) => lexeme.code ?? lexeme.weapon);
  const hasOwnCount = rest.some(
    (word, at) => isCount(word) && (described < 0 || at < described || rest[at + 1]?.lexeme.profile === 'figures'),
  );
  const isAttached = before !== undefined && !isSeparator(before);
  const isNumbered =
    isAttached &&
    (before.key === 'unit' || ((first.lexeme.number ?? 0) < 6 && rest[0] !== undefined && isSeparator(rest[0])));
  const isRowLabel = words.slice(0, from).every(isSeparator) && rest[0]?.key === '|';
  return hasOwnCount || isNumbered || isRowLabel ? from + skip : from;
}

function sharesProfile(words: Word[], from: number): boolean {
  return words
    .slice(Math.max(0, from - 2), from + 12)
    .some(({ key }) => key === 'each' || key === 'both' || key === 'apiece');
}

/** An entry alone on its line owns all that precedes its profile; one in prose, only the name just before it. */
function headStart(words: Word[], floor: number, from: number, run: Run, next: Run | undefined): number {
  // "Cataphracts. 6 Reg B EHC": a full stop may part a name from its profile.
  const isCutOff = words[from - 1]?.key === '.' && from - floor < 9 && floor === 0 && !words.slice(0, from).some(isOrderVerb);
  let opening = isCutOff ? from - 1 : from;
  while (opening > floor && from - opening < LONGEST_HEAD && !['.', ';'].includes((words[opening - 1] as Word).key))
    opening--;
  const isAlone = !next || words.slice(run.to, next.from).some(({ key }) => key === '.' || key === ';');
  const isFirst = opening === 0 || ['.', ';'].includes((words[opening - 1] as Word).key);
  const lead = words.slice(opening, from);
  if (isAlone && isFirst && !lead.some(isProse) && !lead.some(({ lexeme }) => lexeme.noun === 'roster')) return opening;
  return nameStart(words, Math.max(floor, opening), from, sharesProfile(words, from));
}

/** "12 Reg A HC Companions": the first words of the profile that describe nothing. */
function nameAfter(profile: Word[]): Word[][] {
  const isName = (word: Word): boolean =>
    !word.mark &&
    !word.lexeme.code &&
    !isCount(word) &&
    word.key.length > 1 &&
    word.key !== 'unit' &&
    (namesTroops(word) ||
      !(word.lexeme.profile ?? word.lexeme.weapon ?? word.lexeme.preposition ?? word.lexeme.determiner));
  const first = profile.findIndex(isName);
  if (first < 0) return [];
  const end = profile.findIndex((word, at) => at > first && !isName(word));
  return [profile.slice(first, end < 0 ? undefined : end)];
}

/** A line of a roster that gives only a name, such as "Baggage camels" or, under a roster heading, "Cretan archers". */
function isBareName(words: Word[], isListed: boolean): boolean {
  if (words.length === 0 || words.length > 8 || words.some((word, at) => isOrderVerb(word) || isProse(word, at, words)))
    return false;
  if (
    words.some(
      ({ lexeme }) =>
        ['orders', 'group', 'thing', 'side'].includes(lexeme.noun ?? '') || NOT_NAMES.has(lexeme.noun ?? ''),
    )
  )
    return false;
  return (
    isListed &&
    words.at(-1)?.key !== ':' &&
    words.some((word) => namesTroops(word) || (word.unknown && looksPlural(word)))
  );
}
