/** Joins units to their markers, turns and generals, whichever comes first and whatever a heading leaves unsaid. */
import { type Span, spanOf } from '../../syntax/span.ts';
import * as cues from './cues.ts';
import { countOf, hasTerm, impliedToken, type Line, sentencesOf, spanOfAll, type Token } from './lines.ts';
import type { General } from './model.ts';
import type { Register } from './register.ts';
import { speaksOfState } from './remarks.ts';
import { Scope } from './scope.ts';
import { type Piece, Sentence } from './sentence.ts';
import type { Deed, Statements } from './statements.ts';
import { Subjects } from './subjects.ts';
import { isFiller, isReferredTo } from './word-roles.ts';

export function readStatements(lines: Line[], register: Register): Statements {
  const reader = new Reader(register);
  for (const line of lines) if (line.words.length > 0) reader.read(line);
  const { found } = reader;
  for (const deed of found.deeds) if (cues.reachesNobody(deed)) found.unread.push(deed.span);
  return found;
}

class Reader {
  readonly found: Statements = { deeds: [], mentions: [], unknownGenerals: [], unread: [], turns: new Set() };
  private readonly register: Register;
  private readonly scope = new Scope();
  private readonly subjects = new Subjects(this.scope, this.found.mentions);
  private sentenceCount = 0;
  private lineDeeds: Deed[] = [];

  constructor(register: Register) {
    this.register = register;
  }

  read(line: Line): void {
    const { words } = line;
    const { scope, subjects, found } = this;
    scope.openLine(
      line,
      words.some((word) => this.register.isUnitWord(word)),
    );
    subjects.openLine(line);
    this.lineDeeds = [];
    const mentionsBefore = found.mentions.length;
    for (const sentence of sentencesOf(words)) this.readSentence(sentence);
    const isBare = found.mentions.length === mentionsBefore && this.lineDeeds.length === 0;
    subjects.closeLine(words, this.register, isBare, this.lineDeeds.length > 0);
    scope.closeLine(words, isBare);
  }

  private readSentence(words: Token[]): void {
    const { scope, found } = this;
    const now = new Sentence(words, this.register, scope.lead?.general ?? null);
    const mentionsBefore = found.mentions.length;
    this.sentenceCount++;
    this.subjects.within(now, words.length, () => {
      for (const piece of now.pieces)
        if (!(piece.chunk.isAside && this.readAside(piece, now))) this.readPiece(piece, now);
    });
    const isAmongOrders = scope.turn !== null && !scope.isReport && !this.isTitle(words);
    if (!now.isUnderstood && isAmongOrders && cues.mayBeOrder(words, found.mentions.slice(mentionsBefore)))
      found.unread.push(spanOfAll(words));
  }

  /** A title may hold a turn ("Campaign, round 2"), and comes before the roster. */
  private isTitle([first]: Token[]): boolean {
    const [unit] = this.register.units;
    const hasOrdersFirst = this.found.deeds.length > 0 && this.scope.turn !== null;
    return (
      !hasOrdersFirst && unit !== undefined && !unit.isBorrowed && first !== undefined && first.start < unit.span.start
    );
  }

  private readPiece(piece: Piece, now: Sentence): void {
    const { subjects } = this;
    const { chunk, subject, verb, next } = piece;
    if (chunk.link === 'semicolon') now.hasCondition = false;
    if (chunk.link === 'cell' || (chunk.link === 'semicolon' && next?.verb)) subjects.closeFilledList();
    now.hasCondition ||= piece.isCondition;
    const listed = now.deed?.leadsList && piece.turn && !verb ? now.deed : null;
    this.readTurn(piece, now);
    if (listed && (subject ?? next?.subject) && !next?.verb) this.reopen(listed, now);
    if (piece.isCondition || subjects.addGround(piece, now, this.found.deeds)) return;
    if (piece.general && !cues.isGeneralInPassing(piece)) this.meetGeneral(piece.general, piece, now);
    if (piece.unknownGiver && (verb ?? next?.verb)?.marker) this.meetUnknownGeneral(piece.unknownGiver, now, false);
    if (subject && this.mayLeadIn(now) && cues.isUnknownLeadIn(piece))
      this.meetUnknownGeneral(subject.span, now, false);
    else if (verb && (verb.marker || !this.isTitle(chunk.words)) && cues.isDeed(piece, now, subjects.last.length > 0))
      this.readDeed(piece, verb, now);
    else if (subject && cues.namesTroops(piece, now, subjects.awaiting)) subjects.add(piece, subject, now);
    else this.readRemark(piece, now);
  }

  /** "Dummies: T1 Knights; T2 Archers" has a list for each turn. */
  private reopen(deed: Deed, now: Sentence): void {
    const again = { ...deed, when: now.when, mentions: [], remarks: [] };
    this.found.deeds.push(again);
    this.subjects.take(again, now);
  }

  private mayLeadIn(now: Sentence): boolean {
    const { scope, subjects, register } = this;
    const isAmongOrders = (now.when ?? scope.turn) !== null && !scope.isReport;
    return isAmongOrders && now.pending.length === 0 && !subjects.awaiting && register.generals.length > 0;
  }

  /** Brackets comment on what comes before them. Answers false for those that hold an order, a turn or a list of units. */
  private readAside({ chunk: { words, link }, subject, verb, general, turn }: Piece, now: Sentence): boolean {
    const { subjects } = this;
    const named = subject?.kind === 'named' && countOf(words[0]) === null ? subject : null;
    const isForPending = now.pending.length > 0 && (verb ? verb.marker !== null && words.length === 1 : turn !== null);
    const headsTurn = turn !== null && words.length === 1 && !now.hasSubject && !now.deed;
    if (isForPending || headsTurn || (named && (subjects.awaiting || (verb?.marker && !now.deed)))) return false;
    const listed = words[0]?.key === 'both' && now.pending.length > 1 ? now.pending : subjects.latestListed(now);
    if (named && speaksOfState(words)) subjects.mention(named, now).remarks.push(words);
    else if (general && words.length < 3) this.giveBy(general, now);
    else if (listed.length > 0) for (const mention of listed) mention.remarks.push(words);
    else if (now.deed) addRemark(now.deed, words, now);
    else if (now.hasSubject || link === 'start') for (const mention of subjects.last) mention.remarks.push(words);
    now.isUnderstood ||= speaksOfState(words);
    return true;
  }

  private readTurn({ turn, chunk, subject }: Piece, now: Sentence): void {
    const { scope } = this;
    const isNextTurn = chunk.link === 'start' && hasTerm(chunk.words.slice(0, 2), 'nextTurn');
    const numbers = turn?.turnNumbers ?? (isNextTurn ? cues.turnAfter(scope.turn) : null);
    if (!Array.isArray(numbers)) return;
    // A turn after a unit's name holds for that unit alone.
    // "Easter" in "Easter, turn 1" is no unit.
    const isAfterDate =
      now.pending.length > 0 &&
      now.pending.every(({ kind }) => kind === 'stranger') &&
      !now.pieces.some(({ verb }) => verb);
    const hasUnit = now.hasSubject && !isAfterDate;
    const isHeading = !hasUnit || (now.pending.length === 0 && subject !== null) || turn?.opensLine === true;
    if (isAfterDate) now.pending = [];
    if (isHeading && !now.deed && chunk.words.length < 4) scope.leaveNotes();
    if (isHeading) scope.enterTurn(numbers, now.giver !== null);
    this.subjects.enterTurn(now);
    now.when = numbers;
    now.deed = null;
    now.hasCondition = false;
    for (const number of numbers) this.found.turns.add(number);
  }

  private meetGeneral(general: General, piece: Piece, now: Sentence): void {
    if (cues.isGeneralAfterOrder(piece, now)) {
      this.giveBy(general, now);
      return;
    }
    const isLeadIn = !piece.subject && !piece.verb;
    now.giver = general;
    now.deed = null;
    this.scope.lead = { general, isHeading: false, isSure: isLeadIn };
    if (isLeadIn) this.subjects.closeMarkerList();
  }

  /** A general named after the units or their order: "Knights (Henry): Advance". */
  private giveBy(general: General, { pending, deed }: Sentence): void {
    if (pending.length > 0) for (const mention of pending) mention.giver ??= general;
    else if (deed) deed.giver = general;
    else this.scope.lead = { general, isHeading: false, isSure: true };
  }

  private meetUnknownGeneral(span: Span, now: Sentence, isHeading: boolean): void {
    this.found.unknownGenerals.push(span);
    now.giver = null;
    this.scope.lead = { general: null, isHeading, isSure: true };
    this.scope.bareName = null;
  }

  private readDeed(piece: Piece, verb: Token, now: Sentence): void {
    const { scope, subjects } = this;
    const { subject, head, tail, object } = piece;
    // In "Knights and Archers both Advance", "both" adds nobody.
    const isOwnSubject =
      subject && (subject.kind === 'named' || subject.kind === 'stranger' || now.pending.length === 0);
    const said = speaksOfState(head) ? head : head.filter((word) => !isFiller(word));
    if (isOwnSubject) subjects.add({ ...piece, head: said }, subject, now);
    const isUnderStranger = scope.hasGeneralHeadings && verb.marker && now.pending.length > 0 && !now.giver;
    if (scope.bareName && isUnderStranger) this.meetUnknownGeneral(scope.bareName, now, true);
    now.when = head.find(({ turnNumbers }, at) => turnNumbers && !isReferredTo(head, at))?.turnNumbers ?? now.when;

    const deed = this.deedOf(piece, verb, now);
    addRemark(deed, [...head.filter(cues.bearsOnDeed), ...tail], now);
    this.found.deeds.push(deed);
    this.lineDeeds.push(deed);
    subjects.take(deed, now);
    if (deed.leadsList && object && !cues.isCommentOn(piece))
      subjects.add({ ...piece, head: [], verb: null }, object, now);
    now.isUnderstood ||= deed.leadsList || deed.mentions.length > 0 || verb.term === 'ditto';
  }

  private deedOf(piece: Piece, verb: Token, now: Sentence): Deed {
    const { scope, subjects } = this;
    const { chunk } = piece;
    const hasOwnUnits = now.pending.length > 0;
    const leadsList = !hasOwnUnits && cues.leadsList(piece, verb, now, subjects.isUnderUnit);
    const isCarriedOn = !hasOwnUnits && !leadsList;
    const mentions = isCarriedOn ? subjects.carriedOn(now) : [...now.pending];
    const follows = isCarriedOn ? now.deed : null;
    const slots = chunk.separators.filter(({ key }) => key === ',' || key === '/').length;
    return {
      verb,
      mentions,
      when: now.when ?? scope.turn,
      giver: now.giver ?? (scope.lead?.isSure ? scope.lead.general : null),
      isFromStranger: scope.lead?.general === null,
      head: piece.head,
      remarks: [],
      span: spanOf(now.pending.at(-1)?.span ?? chunk.words[0] ?? verb, chunk.words.at(-1)),
      sentence: this.sentenceCount,
      placeInSentence: now.ordered.length + mentions.length,
      follows,
      link: chunk.link,
      leadsList,
      gaps: Math.max(0, follows || chunk.separators[0]?.key === ',' ? slots - 1 : slots),
      isAlternative: cues.isAlternative(piece, now, isCarriedOn),
      correction: now.correction,
      isReported: scope.isReport,
    };
  }

  private readRemark(piece: Piece, now: Sentence): void {
    const { chunk, next, turn, general } = piece;
    const words = chunk.words.filter((word) => word !== turn && !(word.general && chunk.words.length === 1));
    const [first] = words;
    if (!first) return;
    const isState = speaksOfState(words);
    const leadsList = isState && next?.subject && !next.verb && (!now.hasSubject || next.chunk.link === 'colon');
    const [lineDeed] = this.lineDeeds.length === 1 && !now.when && !general ? this.lineDeeds : [];
    now.isUnderstood ||= isState;
    if (leadsList) this.subjects.awaitListFor(words);
    else if (cues.isUnknownMarker(piece, words, now)) {
      const verb = impliedToken(first.key, first, { isCapitalised: true });
      this.readDeed({ ...piece, subject: null, verb, head: [], tail: words.slice(1) }, verb, now);
    } else if (now.pending.length > 0) {
      if (isState || !words.every(isFiller)) this.subjects.remark(words, now);
    } else if (now.deed) addRemark(now.deed, words, now);
    else if (now.hasSubject) this.subjects.remark(words, now);
    else if (lineDeed) addRemark(lineDeed, words, now);
  }
}

function addRemark(deed: Deed, words: Token[], now: Sentence): void {
  deed.when = cues.turnsWith(deed, words, now.when !== null);
  deed.remarks.push(words);
}
