/** Keeps track of who is being spoken of: lists of units, "they", "all except", a unit's heading over its markers. */
import { continuesList } from './cues.ts';
import { dummiesOnGround } from './dummies.ts';
import { isGroundNoun } from './ground.ts';
import { countOf, type Line, spanOfAll, type Token } from './lines.ts';
import { nameless, type Subject, subjectAt } from './parts.ts';
import type { Register } from './register.ts';
import { speaksOfState } from './remarks.ts';
import type { Scope } from './scope.ts';
import type { Piece, Sentence } from './sentence.ts';
import type { Deed, Mention } from './statements.ts';
import { isFiller } from './word-roles.ts';

const LONGEST_LIST_HEADING = 7;

export class Subjects {
  /** The troops last spoken of. */
  last: Mention[] = [];
  /** They head the lines below, which give their markers without naming them again. */
  isUnderUnit = false;
  /** A marker or a state that waits for its list of units. */
  private open: { deed: Deed } | { remark: Token[] } | null = null;
  private isNewTurn = false;
  private readonly scope: Scope;
  private readonly all: Mention[];

  constructor(scope: Scope, all: Mention[]) {
    this.scope = scope;
    this.all = all;
  }

  get awaiting(): 'deed' | 'remark' | null {
    return this.open && ('deed' in this.open ? 'deed' : 'remark');
  }

  openLine({ words, passage }: Line): void {
    if (!passage.afterBlank) return;
    if (words.every(({ turnNumbers, mark }) => turnNumbers ?? mark)) this.isUnderUnit = false;
    if (!this.isUnderUnit && !words[0]?.turnNumbers) this.last = [];
    if (this.awaiting === 'remark') this.open = null;
    this.closeFilledList();
  }

  /** A name that the roster lacks, alone on its line, heads either a unit's markers or a general's orders. */
  closeLine(words: Token[], register: Register, isBare: boolean, hasDeeds: boolean): void {
    const stranger = isBare && !this.open ? strangerAlone(words, register) : null;
    if (stranger) this.last = [this.mention(stranger, null)];
    if (stranger || !isBare || !words.some(({ turnNumbers }) => turnNumbers))
      this.scope.bareName = stranger?.span ?? null;
    const isHeading = !hasDeeds && (stranger !== null || !isBare) && !this.open && !speaksOfState(words);
    this.isUnderUnit ||= isHeading;
  }

  /** Reads a sentence. A list stays open past its end only under a heading of its own, such as "Advance:". */
  within(now: Sentence, length: number, read: () => void): void {
    const [wasOpen, mentionsBefore] = [this.open, this.all.length];
    read();
    const isHeading = this.open === wasOpen || this.all.length === mentionsBefore;
    if (!isHeading || length > LONGEST_LIST_HEADING) this.open = null;
    if (now.pending.length > 0) this.last = now.pending;
  }

  enterTurn(now: Sentence): void {
    this.open = null;
    this.isUnderUnit ||= now.pending.length > 0;
    this.isNewTurn = true;
  }

  awaitListFor(remark: Token[]): void {
    this.open = { remark };
  }

  closeFilledList(): void {
    if (this.open && 'deed' in this.open && this.open.deed.mentions.length > 0) this.open = null;
  }

  /** A general's name ends a marker's list. Dummies are the army's, and may be listed by general. */
  closeMarkerList(): void {
    if (this.open && 'deed' in this.open && this.open.deed.verb.marker !== 'dummy') this.open = null;
  }

  /** The unit that a bracket would describe: the last one of a list in progress. */
  latestListed({ pending }: Sentence): Mention[] {
    const listed = this.open && 'deed' in this.open ? this.open.deed.mentions : [];
    return (pending.length > 0 ? pending : listed).slice(-1);
  }

  /** An order with no subject is for the units last spoken of, unless a general or a new turn has come between. */
  carriedOn({ hasSubject, giver }: Sentence): Mention[] {
    return hasSubject || (!giver && (!this.isNewTurn || this.isUnderUnit)) ? this.last : [];
  }

  /** The waiting units have had their order. */
  take(deed: Deed, now: Sentence): void {
    this.open = deed.leadsList ? { deed } : null;
    if (!deed.leadsList) this.last = deed.mentions;
    now.ordered.push(...now.pending);
    now.pending = [];
    now.deed = deed;
    now.excepting = null;
  }

  add(piece: Piece, subject: Subject, now: Sentence): void {
    const { head, chunk, verb } = piece;
    if (this.isExcepted(piece, subject, now)) return;
    if (subject.kind === 'they' && now.pending.length > 0) [this.last, now.pending] = [now.pending, []];
    const mentions = this.referents(piece, subject, now).map((each) => this.mention(each, now, subject.span));
    const said = [...head, ...chunk.words.flatMap(({ entry }) => entry?.words ?? [])];
    if (said.length > 0) for (const mention of mentions) mention.remarks.push(said);
    now.hasSubject = true;
    this.isNewTurn = false;
    now.isUnderstood ||= speaksOfState(head) || this.open !== null;
    this.isUnderUnit &&= subject.kind === 'they';
    const predicate = head.filter(({ start }) => start > subject.span.start);
    if (!verb && !now.excepting && this.joinsOpenList(piece, predicate, mentions)) return;

    const isAfterNoise =
      verb !== null &&
      chunk.link === 'comma' &&
      now.deed !== null &&
      now.pending.every(({ kind }) => kind === 'stranger');
    now.pending = [...(continuesList(piece) && !isAfterNoise ? now.pending : []), ...mentions];
    if (verb) return;
    now.deed = null;
    if (!predicate.some((word) => !isFiller(word) || countOf(word) !== null)) return;
    // What is said of the last of a list is said of all: "the Knights and Archers are disordered".
    for (const mention of now.pending.slice(0, -mentions.length)) mention.remarks.push(head);
    this.last = now.pending;
    now.pending = [];
  }

  /** Adds to a list of dummies those that lie on no unit. Answers false if the piece places none. */
  addGround(piece: Piece, now: Sentence, deeds: Deed[]): boolean {
    let deed = now.deed ?? (this.open && 'deed' in this.open ? this.open.deed : null);
    const count = deed ? dummiesOnGround(piece, deed) : 0;
    if (!deed || count === 0) return false;
    // "3 dummies in the wood, 2 on the hill" makes five, and "5 dummies, 2 on the hill" does too.
    if (deed.mentions.length === 0 && piece.chunk.link !== 'colon' && deed.remarks.flat().some(isGroundNoun)) {
      deed = { ...deed, head: [], remarks: [], mentions: [] };
      deeds.push(deed);
      this.take(deed, now);
    }
    const ground = nameless('ground', spanOfAll(piece.chunk.words));
    deed.mentions.push(...Array.from({ length: count }, () => this.mention(ground, now)));
    now.isUnderstood = true;
    return true;
  }

  /** Takes the units of "except the Archers" out of their group. Answers true if the group still waits for its order. */
  private isExcepted({ chunk }: Piece, { units }: Subject, now: Sentence): boolean {
    if (chunk.link === 'except') {
      const candidates = [...now.pending, ...(now.deed?.mentions ?? [])];
      now.excepting = candidates.findLast(({ kind }) => kind === 'all' || kind === 'rest') ?? null;
    } else if (chunk.link !== 'and' && chunk.link !== 'comma') now.excepting = null;
    now.excepting?.exceptions.push(...units);
    return now.excepting !== null && now.pending.includes(now.excepting);
  }

  private joinsOpenList({ head, chunk }: Piece, predicate: Token[], mentions: Mention[]): boolean {
    const { open } = this;
    if (!open) return false;
    if ('remark' in open) for (const mention of mentions) mention.remarks = [[...open.remark, ...head]];
    else {
      const hasOwnVerb = predicate.some(({ lexeme, term }) => lexeme.auxiliary ?? (term === 'give' || term === 'gain'));
      if (hasOwnVerb) this.open = null;
      if (hasOwnVerb || (chunk.link === 'semicolon' && head.length > 0)) return false;
      open.deed.mentions.push(...mentions);
    }
    this.last = mentions;
    return true;
  }

  /** "They" are the units last spoken of. After orders, "both" and "all" with no verb look back over those orders. */
  private referents({ chunk: { words }, verb }: Piece, subject: Subject, { ordered }: Sentence): Subject[] {
    if (subject.kind === 'all' && !verb && ordered.length > 0 && !this.open && speaksOfState(words)) return ordered;
    if (subject.kind !== 'they') return [subject];
    return words[0]?.key === 'both' && this.last.length === 1 && ordered.length > 1 ? ordered.slice(-2) : this.last;
  }

  /** In a grid each cell has its own turn, so a remark there is a mention of its own. */
  remark(words: Token[], now: Sentence): void {
    if (now.pending.length > 0) this.last = now.pending;
    now.pending = [];
    for (const each of this.last) {
      const isSameTurn = each.when === (now.when ?? this.scope.turn);
      (isSameTurn ? each : this.mention(each, now, spanOfAll(words))).remarks.push(words);
    }
  }

  mention(subject: Subject, now: Sentence | null, span = subject.span): Mention {
    const { lead, turn, isOutcome } = this.scope;
    const general = subject.general ?? now?.giver ?? lead?.general ?? null;
    const { kind, units, isNameLike, isProper, isStarred } = subject;
    const when = now?.when ?? turn;
    // biome-ignore format: one field a line would fill a page
    const mention: Mention = {
      kind, span, units, general, isNameLike, isProper, isStarred, when, isOutcome, exceptions: [], remarks: [], giver: null,
    };
    this.all.push(mention);
    return mention;
  }
}

function strangerAlone(words: Token[], register: Register): Subject | null {
  const name = words.filter(({ mark }) => !mark);
  const isName =
    name.length < 5 &&
    name.every(({ isCapitalised, key }) => isCapitalised || key.length < 4) &&
    name.some(({ unknown, lexeme }) => unknown || lexeme.noun === 'person' || lexeme.assumed);
  const found = isName ? subjectAt(name, 0, register, null) : null;
  return found?.subject.kind === 'stranger' && found.to === name.length ? found.subject : null;
}
