/**
 * Joins units to their markers, turns and generals, whichever comes first and whatever a heading leaves unsaid.
 * It answers what the sheet says. `log.ts` works out what that comes to.
 */
import { type Span, spanOf } from '../../syntax/span.ts';
import { type Chunk, chunksOf } from './chunks.ts';
import { countOf, hasTerm, impliedToken, type Line, sentencesOf, spanOfAll, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';
import { isFiller, isReferredTo, type Part, readPart, type Subject, subjectAt } from './parts.ts';
import type { Register } from './register.ts';
import { speaksOfState } from './remarks.ts';

/** The turns that a passage speaks of. `every` is all the sheet's turns, and null is before the first. */
export type When = number[] | 'every' | null;

/** Troops as one passage names them, with what it says of them. */
export interface Mention extends Subject {
  when: When;
  exceptions: Unit[];
  remarks: Token[][];
  /** It tells what came of the turn. */
  isOutcome: boolean;
  /** Who gives the order, if the passage says. */
  giver: General | null;
}

export interface Deed {
  verb: Token;
  mentions: Mention[];
  when: When;
  giver: General | null;
  /** It comes from a general whom the roster lacks, and spends nobody's orders. */
  isFromStranger: boolean;
  /** Words before the verb, such as a number of dummies. */
  head: Token[];
  remarks: Token[][];
  span: Span;
  /** Which sentence of the sheet it stands in. */
  sentence: number;
  /** How many units its sentence has given orders to, its own included. */
  placeInSentence: number;
  /** The deed before it, if this one carries on from it with no new subject. */
  follows: Deed | null;
  link: Chunk['link'];
  /** Empty places before it in a row of markers: "Advance / - / Charge". */
  gaps: number;
  isAlternative: boolean;
  isCorrection: boolean;
  /** It stands among notes or results. */
  isReported: boolean;
}

export interface Statements {
  deeds: Deed[];
  mentions: Mention[];
  unknownGenerals: Span[];
  unread: Span[];
  turns: Set<number>;
}

export function readStatements(lines: Line[], register: Register): Statements {
  const reader = new StatementReader(register);
  for (const line of lines) reader.read(line);
  return reader.found;
}

/** What holds for the length of one sentence. */
class Sentence {
  /** Units that wait for their order. */
  pending: Mention[] = [];
  when: When = null;
  giver: General | null = null;
  deed: Deed | null = null;
  ordered: Mention[] = [];
  /** Units named next are taken out of this group. */
  excepting: Mention | null = null;
  hasSubject = false;
  hasCondition = false;
  isCorrection = false;
  isUnderstood = false;
}

class StatementReader {
  readonly found: Statements = { deeds: [], mentions: [], unknownGenerals: [], unread: [], turns: new Set() };
  private readonly register: Register;
  private now = new Sentence();
  private sentenceCount = 0;
  private turn: When = null;
  /** The general of a heading or lead-in, and whether he holds for the lines below. */
  private lead: { general: General | null; isHeading: boolean; isSure: boolean } | null = null;
  private last: Mention[] = [];
  /** A marker or a state that waits for its list of units. */
  private open: { deed: Deed } | { remark: Token[] } | null = null;
  private section: 'outcome' | 'status' | null = null;
  private bareName: Span | null = null;
  private hasGeneralHeadings = false;
  private lineDeeds: Deed[] = [];
  private lineIsOutcome = false;
  private lineIsReport = false;

  constructor(register: Register) {
    this.register = register;
  }

  read({ words, passage }: Line): void {
    if (words.length === 0) return;
    this.lineDeeds = [];
    const opening = words.slice(0, 3);
    const isHeading =
      words.filter(({ mark }) => !mark).length < 4 &&
      !words.some((word) => word.marker ?? this.register.isUnitWord(word));
    if (passage.afterBlank && this.section === 'outcome') this.section = null;
    if (isHeading)
      this.section = hasTerm(words, 'outcome')
        ? 'outcome'
        : hasTerm(words, 'status') && passage.afterBlank
          ? 'status'
          : null;
    this.lineIsOutcome =
      this.section === 'outcome' ||
      hasTerm(opening, 'outcome') ||
      (words[0]?.key === 'after' && opening.some(({ turnNumbers, lexeme }) => turnNumbers ?? lexeme.noun === 'time'));
    this.lineIsReport = this.lineIsOutcome || this.section !== null || words[0]?.term === 'status';
    if (!this.lead?.isHeading) this.lead = null;
    // Units that have had their orders are not the subject of a new paragraph.
    const hadOrders = this.found.deeds.at(-1)?.mentions === this.last;
    if (passage.afterBlank && hadOrders && !words[0]?.turnNumbers) this.last = [];
    if (passage.afterBlank && this.open && ('remark' in this.open || this.open.deed.mentions.length > 0))
      this.open = null;
    const [deedsBefore, mentionsBefore, wasOpen] = [this.found.deeds.length, this.found.mentions.length, this.open];
    for (const sentence of sentencesOf(words)) this.readSentence(sentence, wasOpen);
    const isBare = this.found.mentions.length === mentionsBefore;
    this.noteBareName(words, isBare && this.found.deeds.length === deedsBefore);
    if (!this.lead || !words.some(({ general }) => general)) return;
    this.lead.isHeading = isBare && this.found.deeds.length === deedsBefore;
    this.hasGeneralHeadings ||= this.lead.isHeading && words.length < 6;
    // The line that introduces a general heads his units, not the orders that come later.
    this.lead.isSure &&= this.turn !== null && !words.some(({ general, start }) => general?.span.start === start);
  }

  /** A name that the roster lacks, alone on its line, heads either a unit's markers or a general's orders. */
  private noteBareName(words: Token[], isUnused: boolean): void {
    const name = words.filter(({ mark }) => !mark);
    const found = isUnused && name.length < 5 && !this.open ? subjectAt(name, 0, this.register, null) : null;
    const isName =
      found?.subject.kind === 'stranger' &&
      found.to === name.length &&
      name.every(({ isCapitalised, key }) => isCapitalised || key.length < 4) &&
      name.some(({ unknown, lexeme }) => unknown || lexeme.noun === 'person' || lexeme.assumed);
    if (isName) this.last = [this.mention(found.subject)];
    if (isName) this.bareName = found.subject.span;
    else if (!words.some(({ turnNumbers }) => turnNumbers) || !isUnused) this.bareName = null;
  }

  private readSentence(words: Token[], listHeading: StatementReader['open']): void {
    if (this.open !== listHeading && !this.isListHeading) this.open = null;
    this.now = new Sentence();
    this.sentenceCount++;
    this.now.isCorrection =
      hasTerm(words, 'correction') && !words.some(({ key }) => key === 'formation' || key === 'facing');
    const parts = chunksOf(words).flatMap((chunk) => this.partsOf(chunk));
    const mentionsBefore = this.found.mentions.length;
    for (const [at, piece] of parts.entries()) piece.next = parts[at + 1];
    for (const { part, chunk, next } of parts) this.readPart(part, chunk, next);
    this.isListHeading =
      this.open !== null &&
      (this.open === listHeading || this.found.mentions.length === mentionsBefore) &&
      words.length < 8;
    if (this.now.pending.length > 0) this.last = this.now.pending;
    if (!this.now.isUnderstood && this.mayBeOrder(words)) this.found.unread.push(spanOfAll(words));
  }

  private isListHeading = false;

  private partsOf(chunk: Chunk): Piece[] {
    const pieces: Piece[] = [];
    for (let rest = chunk; rest.words.length > 0; ) {
      const part = readPart(rest.words, this.register, this.lead?.general ?? null);
      pieces.push({ part, chunk: { ...rest, words: rest.words.slice(0, rest.words.length - part.overflow.length) } });
      rest = { ...chunk, link: 'line', separators: [], words: part.overflow };
    }
    return pieces;
  }

  /** A sentence among the turns that names troops or a marker, and came to nothing. */
  private mayBeOrder(words: Token[]): boolean {
    if (
      this.turn === null ||
      this.isTitle(words) ||
      this.lineIsReport ||
      words.some(({ entry, lexeme, term }) => entry ?? lexeme.rating ?? term === 'weather')
    )
      return false;
    const isAboutEnemy = words.some(({ lexeme, key }) => lexeme.noun === 'enemy' || key === 'your');
    const isNarrative = words.some(
      ({ lexeme }) => lexeme.form === 'ed' || ['be', 'have', 'not', 'may'].includes(lexeme.auxiliary ?? ''),
    );
    const isLost = this.last.some(
      ({ kind, span, remarks }) =>
        kind === 'named' && span.start >= (words[0]?.start ?? 0) && remarks.some((remark) => !remark.every(isFiller)),
    );
    return (
      !isAboutEnemy &&
      !isNarrative &&
      (isLost || words.some(({ marker, isCapitalised }) => marker && marker !== 'dummy' && isCapitalised))
    );
  }

  /** A title may hold a turn ("Campaign, round 2"), and comes before the roster. */
  private isTitle([first]: Token[]): boolean {
    const [unit] = this.register.units;
    return unit !== undefined && !unit.isBorrowed && first !== undefined && first.start < unit.span.start;
  }

  private readPart(part: Part, chunk: Chunk, next: Piece | undefined): void {
    const { now } = this;
    if (chunk.isAside && this.readAside(part, chunk)) return;
    if (chunk.link === 'semicolon') now.hasCondition = false;
    if (chunk.link === 'cell' || (chunk.link === 'semicolon' && next?.part.verb)) this.closeList();
    now.hasCondition ||= part.isCondition;
    if (part.turn) this.enterTurn(part.turn, chunk, part);
    else if (!part.verb && !part.subject && hasTerm(part.head, 'nextTurn')) this.enterNextTurn();
    if (part.general && !part.isCondition) this.meetGeneral(part, chunk, next);
    if (part.unknownGiver && part.verb?.marker) this.meetUnknownGeneral(part.unknownGiver);
    if (part.isCondition) return;
    if (this.isUnknownLeadIn(part, next)) this.meetUnknownGeneral((part.subject as Subject).span);
    else if (part.verb && this.isDeed(part, chunk)) this.readDeed(part, part.verb, chunk, next);
    else if (part.subject && this.isAddressed(part, chunk, next)) this.readSubject(part, part.subject, chunk);
    else this.readRemark(chunk, part, next);
  }

  /** Brackets comment on what comes before them. Answers false for those that hold an order or a list of units. */
  private readAside(part: Part, chunk: Chunk): boolean {
    const { now } = this;
    const isOnlyMarker = part.verb?.marker && part.head.length === 0 && !part.subject;
    const isNamed = part.subject?.kind === 'named' && countOf(chunk.words[0]) === null;
    if (chunk.words[0]?.key === 'both' && now.pending.length > 1) {
      for (const mention of now.pending) mention.remarks.push(chunk.words);
      return true;
    }
    if (isOnlyMarker && now.pending.length > 0 && chunk.words.length === 1) return false;
    if (isNamed && (this.open || (part.verb?.marker && !now.deed))) return false;
    if (part.turn && !part.verb && now.pending.length > 0) return false;
    if (isNamed && part.subject && speaksOfState(chunk.words)) this.mention(part.subject).remarks.push(chunk.words);
    else if (part.general && chunk.words.length < 3) this.giveBy(part.general);
    else if (now.pending.length > 0) now.pending.at(-1)?.remarks.push(chunk.words);
    else if (this.open && 'deed' in this.open && this.open.deed.mentions.length > 0)
      this.open.deed.mentions.at(-1)?.remarks.push(chunk.words);
    else if (now.deed) this.addRemark(now.deed, chunk.words);
    else if (now.hasSubject || chunk.link === 'start')
      for (const mention of this.last) mention.remarks.push(chunk.words);
    now.isUnderstood ||= speaksOfState(chunk.words);
    return true;
  }

  private enterTurn(turn: Token, chunk: Chunk, part: Part): void {
    const { now } = this;
    const numbers = turn.turnNumbers ?? [];
    const isHeading =
      !now.hasSubject || (now.pending.length === 0 && part.subject !== null) || (turn.opensLine ?? false);
    if (isHeading && !now.deed && !this.lineIsOutcome && chunk.words.length < 4)
      [this.section, this.lineIsReport] = [null, false];
    if (isHeading) this.turn = numbers;
    if (isHeading && !now.giver)
      this.lead = this.lead?.isHeading && this.lead.general ? { ...this.lead, isSure: false } : null;
    now.when = numbers;
    now.deed = null;
    now.hasCondition = false;
    this.open = null;
    for (const number of numbers) this.found.turns.add(number);
  }

  private enterNextTurn(): void {
    const current = this.now.when ?? this.turn;
    if (Array.isArray(current)) this.turn = this.now.when = [(current.at(-1) ?? 0) + 1];
  }

  private meetGeneral({ general, subject, verb, head }: Part, chunk: Chunk, next: Piece | undefined): void {
    const word = chunk.words.find((each) => each.general);
    const isMerelyNamed = word?.possessive
      ? subject === null && verb === null && head.length > 2
      : head.some(({ lexeme }) => lexeme.preposition && lexeme.preposition !== 'of') &&
        !verb &&
        head[0]?.key !== 'under' &&
        head[0]?.key !== 'from' &&
        head[0]?.key !== 'by';
    if (!general || isMerelyNamed) return;
    const isTrailing =
      !subject &&
      !verb &&
      head.length < 2 &&
      this.now.deed !== null &&
      (!next || next.chunk.link === 'cell') &&
      chunk.link !== 'semicolon';
    if (isTrailing || (this.now.pending.length > 0 && !verb && !subject)) this.giveBy(general);
    else {
      this.now.giver = general;
      this.now.deed = null;
      this.lead = { general, isHeading: false, isSure: !subject && !verb };
      if (!verb && !subject && this.open && 'deed' in this.open && this.open.deed.verb.marker !== 'dummy')
        this.open = null;
    }
  }

  /** A general named after the units or their order: "Knights (Henry): Advance". */
  private giveBy(general: General): void {
    const { pending, deed } = this.now;
    if (pending.length > 0) for (const mention of pending) mention.giver ??= general;
    else if (deed) deed.giver = general;
    else this.lead = { general, isHeading: false, isSure: true };
  }

  /** "Sir Hugh: Archers Defend", where the roster has no Sir Hugh. */
  private isUnknownLeadIn({ subject, verb, head }: Part, next: Piece | undefined): boolean {
    if (
      subject?.kind !== 'stranger' ||
      !subject.isNameLike ||
      verb ||
      head.length > 0 ||
      this.now.pending.length > 0 ||
      this.open
    )
      return false;
    const first = pastAsides(next);
    const leadsOrder = first?.part.subject?.kind === 'named' && ['colon', 'dash', 'cell'].includes(first.chunk.link);
    return (
      leadsOrder &&
      this.when !== null &&
      !this.lineIsReport &&
      this.register.generals.length > 0 &&
      markerFollows(first)
    );
  }

  private meetUnknownGeneral(span: Span, isHeading = false): void {
    this.found.unknownGenerals.push(span);
    this.now.giver = null;
    this.lead = { general: null, isHeading, isSure: true };
  }

  private get when(): When {
    return this.now.when ?? this.turn;
  }

  /** Whether a verb gives an order. After a marker, most other verbs only say how it is carried out. */
  private isDeed({ verb, subject }: Part, chunk: Chunk): boolean {
    const { deed, pending, hasSubject } = this.now;
    if (!verb) return false;
    if (subject?.kind === 'stranger' && !verb.marker)
      return subject.isNameLike && verb.isCapitalised && verb.term === null;
    if (verb.marker || subject || pending.length > 0) return true;
    if (verb.term === 'none' || verb.term === 'ditto') return true;
    if (deed)
      return (
        verb.isCapitalised && chunk.link !== 'cell' && verb.lexeme.verb !== 'shoot' && verb.lexeme.form === 'plain'
      );
    return verb.isCapitalised ? this.last.length > 0 || chunk.words.length === 1 : hasSubject || this.now.when !== null;
  }

  private readDeed(part: Part, verb: Token, chunk: Chunk, next: Piece | undefined): void {
    const { now } = this;
    const isAfterList = this.open !== null && 'deed' in this.open && part.subject === null && now.pending.length === 0;
    const subject =
      part.subject && !(part.subject.kind !== 'named' && part.subject.kind !== 'stranger' && now.pending.length > 0)
        ? part.subject
        : null;
    if (subject) this.readSubject({ ...part, head: part.head.filter((word) => !isFiller(word)) }, subject, chunk, true);
    if (this.bareName && this.hasGeneralHeadings && verb.marker && now.pending.length > 0 && !now.giver) {
      this.meetUnknownGeneral(this.bareName, true);
      this.bareName = null;
    }
    const takesList = now.pending.length === 0 && this.takesList(part, verb, next, isAfterList);
    const isCarriedOn = now.pending.length === 0 && !takesList;
    const mentions = takesList ? [] : isCarriedOn ? this.carriedOn(part) : now.pending;
    const turn = [...part.head, ...part.tail].find((word, at, words) => word.turnNumbers && !isReferredTo(words, at));
    if (part.turn === null && part.head.some((word) => word === turn)) now.when = turn?.turnNumbers ?? null;
    const deed: Deed = {
      verb,
      mentions,
      when: this.when,
      giver: now.giver ?? (this.lead?.isSure ? this.lead.general : null),
      placeInSentence: now.ordered.length + mentions.length,
      isFromStranger: this.lead?.general === null,
      head: part.head,
      remarks: [],
      span: spanOf(
        isCarriedOn || takesList ? (chunk.words[0] as Token) : (mentions.at(-1)?.span ?? verb),
        chunk.words.at(-1),
      ),
      sentence: this.sentenceCount,
      follows: isCarriedOn ? now.deed : null,
      link: chunk.link,
      gaps: chunk.separators.filter(({ key }) => key === '-').length > 0 ? Math.floor(chunk.separators.length / 2) : 0,
      isAlternative:
        now.hasCondition ||
        (chunk.link === 'or' && chunk.separators[0]?.key !== '/') ||
        chunk.link === 'otherwise' ||
        (next?.part.isCondition === true && now.deed !== null && isCarriedOn),
      isCorrection: now.isCorrection,
      isReported: this.lineIsReport,
    };
    this.addRemark(deed, [
      ...part.head.filter(
        (word) =>
          word.term === 'everyTurn' ||
          word.term === 'nextTurn' ||
          word.lexeme.noun === 'orders' ||
          countOf(word) !== null,
      ),
      ...part.tail,
    ]);
    this.found.deeds.push(deed);
    this.lineDeeds.push(deed);
    this.open = takesList ? { deed } : null;
    if (takesList && part.object) this.readSubject({ ...part, head: [] }, part.object, chunk);
    else if (!takesList) this.last = mentions;
    now.ordered.push(...now.pending);
    now.pending = [];
    now.deed = deed;
    now.excepting = null;
    now.isUnderstood ||= takesList || mentions.length > 0;
  }

  /** An order with no subject is for the units last spoken of, or for the general who stands before it. */
  private carriedOn({ general }: Part): Mention[] {
    const isGeneralsOwn = !this.now.hasSubject && (general ?? this.now.giver) !== null;
    return isGeneralsOwn ? [] : this.last;
  }

  /** Whether a marker with no unit before it is followed by its units: "Advance: Knights, Sergeants". */
  private takesList({ object, head, tail }: Part, verb: Token, next: Piece | undefined, isAfterList: boolean): boolean {
    const { hasSubject, deed } = this.now;
    const isNamed = object !== null && object.kind !== 'stranger';
    // "As do the Archers"
    if (verb.term === 'ditto' && isNamed && verb.key.includes(' do')) return true;
    const listFollows =
      tail.every(isFiller) &&
      next !== undefined &&
      (next.part.subject !== null || next.chunk.isAside) &&
      (next.chunk.link === 'colon' || (!hasSubject && !next.part.verb));
    if (listFollows && !(hasSubject && next.chunk.isAside)) return true;
    if (verb.marker === 'dummy')
      return (
        object !== null ||
        (head.length + tail.length > 0 &&
          !hasTerm(head, 'give') &&
          tail[0]?.key !== 'again' &&
          (!hasSubject || deed !== null)) ||
        verb.key === 'dummies' ||
        (!hasSubject && this.now.when === null)
      );
    if (verb.term === 'none' && verb.key.includes('dumm')) return true;
    const isAddressed =
      isNamed && ['to', 'for', 'on'].includes(tail[0]?.key ?? '') && (head.length > 0 || tail[0]?.key === 'for');
    if (hasSubject) return isAddressed || (isAfterList && object !== null);
    const isUnderUnitHeading = this.last.length > 0 && this.now.when !== null && this.now.giver === null;
    return (
      (isNamed && !(isUnderUnitHeading && verb.marker === 'charge')) ||
      (!isUnderUnitHeading && this.now.giver !== null && object !== null) ||
      (!next && tail.length === 0 && !isUnderUnitHeading && this.now.giver === null)
    );
  }

  private closeList(): void {
    if (this.open && 'deed' in this.open && this.open.deed.mentions.length > 0) this.open = null;
  }

  /** Unknown words are a unit's name only where an order follows, or in a marker's list. */
  private isAddressed({ subject, head }: Part, chunk: Chunk, next: Piece | undefined): boolean {
    if (subject?.kind === 'named') return true;
    if (subject?.kind === 'they') return speaksOfState(head) && (!this.now.deed || chunk.words[0]?.key === 'both');
    if (subject?.kind !== 'stranger') return head.every(isFiller) || speaksOfState(head);
    if (!subject.isNameLike || head.some((word) => !isFiller(word))) return false;
    const isCapitalised = chunk.words.some((word) => word.isCapitalised || this.register.isTroopWord(word));
    if (this.open) return isCapitalised && 'deed' in this.open;
    const isInMarkerPlace = this.now.pending.length > 0 && !['comma', 'and'].includes(chunk.link);
    return (
      !isInMarkerPlace &&
      next !== undefined &&
      (isCapitalised || next.chunk.link === 'colon') &&
      (!this.now.deed || ['comma', 'semicolon', 'line'].includes(chunk.link))
    );
  }

  private readSubject({ head }: Part, subject: Subject, chunk: Chunk, hasVerb = false): void {
    const { now, open } = this;
    const group = [...now.pending, ...(now.deed?.mentions ?? [])].findLast(
      ({ kind }) => kind === 'all' || kind === 'rest',
    );
    now.excepting =
      chunk.link === 'except' ? (group ?? null) : chunk.link === 'and' || chunk.link === 'comma' ? now.excepting : null;
    now.excepting?.exceptions.push(...subject.units);
    if (now.excepting && now.pending.includes(now.excepting)) return;
    const mentions = this.referents(subject, chunk, hasVerb)?.map((each) => this.mention(each, subject.span)) ?? [
      this.mention(subject),
    ];
    const said = [...head, ...chunk.words.flatMap(({ entry }) => entry?.words ?? [])];
    for (const mention of mentions) if (said.length > 0) mention.remarks.push(said);
    now.hasSubject = true;
    now.isUnderstood ||= speaksOfState(head) || open !== null;
    const isOwnClause =
      open !== null &&
      'deed' in open &&
      head.some(({ lexeme, term }) => lexeme.auxiliary !== undefined || term === 'give' || term === 'gain');
    if (isOwnClause) this.open = null;
    if (
      open &&
      !isOwnClause &&
      !hasVerb &&
      !now.excepting &&
      (chunk.link !== 'semicolon' || 'remark' in open || head.length === 0)
    ) {
      if ('deed' in open) open.deed.mentions.push(...mentions);
      else for (const mention of mentions) mention.remarks = [[...open.remark, ...head]];
      this.last = mentions;
      return;
    }
    const isNewList =
      !['comma', 'and', 'or', 'line', 'close'].includes(chunk.link) ||
      (hasVerb && now.pending.every(({ kind }) => kind === 'stranger') && chunk.link === 'comma' && now.deed !== null);
    now.pending = [...(isNewList ? [] : now.pending), ...mentions];
    const isPredicate =
      !hasVerb &&
      head.some((word) => !isFiller(word) || countOf(word) !== null) &&
      head.some(({ start }) => start > subject.span.start);
    if (isPredicate) this.settlePending(head, mentions);
    else if (!hasVerb) now.deed = null;
  }

  /** "They" are the units last spoken of. After orders, "both" and "all" with no verb look back over those orders. */
  private referents({ kind }: Subject, { words }: Chunk, hasVerb: boolean): Mention[] | null {
    const ordered = this.now.ordered;
    if (kind === 'all' && !hasVerb && ordered.length > 0 && !this.open && speaksOfState(words)) return ordered;
    if (kind !== 'they') return null;
    return words[0]?.key === 'both' && this.last.length === 1 && ordered.length > 1 ? ordered.slice(-2) : this.last;
  }

  /** What is said of the last of a list is said of all: "the Knights and Archers are disordered". */
  private settlePending(words: Token[], already: Mention[] = []): void {
    const { now } = this;
    for (const mention of now.pending) if (!already.includes(mention)) mention.remarks.push(words);
    this.last = now.pending;
    now.pending = [];
    now.deed = null;
  }

  private mention(subject: Subject, span = subject.span): Mention {
    const general = subject.general ?? this.now.giver ?? this.lead?.general ?? null;
    const mention: Mention = {
      ...subject,
      span,
      general,
      when: this.when,
      exceptions: [],
      remarks: [],
      isOutcome: this.lineIsOutcome,
      giver: null,
    };
    this.found.mentions.push(mention);
    return mention;
  }

  private readRemark(chunk: Chunk, part: Part, next: Piece | undefined): void {
    const { now } = this;
    const words = chunk.words.filter((word) => word !== part.turn && !(word.general && chunk.words.length === 1));
    if (words.length === 0) return;
    const isState = speaksOfState(words);
    now.isUnderstood ||= isState;
    const isInMarkerPlace =
      now.pending.some(({ kind }) => kind === 'named') ||
      (now.pending.length === 0 && now.hasSubject && !now.deed && now.when !== null);
    if (isState && next?.part.subject && !next.part.verb && (!now.hasSubject || next.chunk.link === 'colon'))
      this.open = { remark: words };
    else if (
      isInMarkerPlace &&
      part.subject?.kind === 'stranger' &&
      words.length < 4 &&
      words[0]?.isCapitalised &&
      words[0].key.length > 3 &&
      !next?.part.verb &&
      (next?.chunk.link !== 'cell' || now.when !== null)
    ) {
      this.readDeed(
        { ...part, subject: null, head: [], tail: words.slice(1) },
        impliedToken(words[0].key, words[0], { isCapitalised: true }),
        chunk,
        next,
      );
    } else if (now.pending.length > 0 && (isState || !words.every(isFiller))) this.remarkOnPending(words);
    else if (now.deed) this.addRemark(now.deed, words);
    else if (now.hasSubject && now.pending.length === 0) this.remarkOnPending(words);
    else if (this.lineDeeds.length === 1 && !now.hasSubject && !now.when && !part.general)
      this.addRemark(this.lineDeeds[0] as Deed, words);
  }

  /** In a grid each cell has its own turn, so a remark there is a mention of its own. */
  private remarkOnPending(words: Token[]): void {
    const { now } = this;
    if (now.pending.length > 0) this.last = now.pending;
    now.pending = [];
    for (const each of this.last)
      (each.when === this.when ? each : this.mention(each, spanOfAll(words))).remarks.push(words);
  }

  private addRemark(deed: Deed, words: Token[]): void {
    const at = words.findIndex(({ turnNumbers }) => turnNumbers);
    const isPlain = words.every((word) => isFiller(word) || word.key === 'from' || word.key === 'during');
    const isOwnTurn =
      at >= 0 &&
      !isReferredTo(words, at) &&
      (deed.remarks.length === 0
        ? isPlain || (this.now.when === null && !words.some(({ marker }) => marker))
        : isPlain);
    const isAnother =
      isOwnTurn && deed.remarks.flat().some(({ turnNumbers }) => turnNumbers) && Array.isArray(deed.when);
    const numbers = words[at]?.turnNumbers ?? [];
    if (isOwnTurn && deed.verb.term !== 'ditto')
      deed.when = isAnother ? [...(deed.when as number[]), ...numbers] : numbers;
    else if (hasTerm(words, 'everyTurn') && this.now.when === null && (isPlain || deed.when === null))
      deed.when = 'every';
    else if (hasTerm(words, 'nextTurn') && isPlain && Array.isArray(deed.when))
      deed.when = [(deed.when.at(-1) ?? 0) + 1];
    deed.remarks.push(words);
  }
}

function pastAsides(piece: Piece | undefined): Piece | undefined {
  let first = piece;
  while (first?.chunk.isAside) first = first.next;
  return first;
}

/** Whether a list of units that starts here ends in a marker. */
function markerFollows(piece: Piece | undefined): boolean {
  let last = piece;
  while (last?.part.subject && !last.part.verb) last = pastAsides(last.next);
  return Boolean(last?.part.verb?.marker);
}

interface Piece {
  part: Part;
  chunk: Chunk;
  next?: Piece;
}
