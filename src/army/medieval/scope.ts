/** What headings and lead-ins leave in force for the lines below them: a turn, a general, a section of notes. */
import type { Span } from '../../syntax/span.ts';
import { hasTerm, type Line, type Token } from './lines.ts';
import type { General } from './model.ts';
import type { When } from './statements.ts';

interface Lead {
  /** Null for a general whom the roster lacks. */
  general: General | null;
  /** He stands alone on his line, and so holds for the lines below. */
  isHeading: boolean;
  /** The orders that follow are his, whoever commands their units. */
  isSure: boolean;
}

const LONGEST_HEADING = 3;

export class Scope {
  turn: When = null;
  lead: Lead | null = null;
  /** The line tells what came of a turn. */
  isOutcome = false;
  /** The line stands among results or notes. */
  isReport = false;
  /** A name that the roster lacks, alone on a line above. */
  bareName: Span | null = null;
  hasGeneralHeadings = false;
  private readonly introduced = new Set<General | null>();
  /** The generals who have headed a list of units before the first turn. */
  private readonly rosterHeads = new Set<General | null>();
  private isInRoster = false;
  private section: 'outcome' | 'notes' | null = null;

  openLine({ words, passage }: Line, namesUnit: boolean): void {
    const isHeading =
      words.filter(({ mark }) => !mark).length <= LONGEST_HEADING && !namesUnit && !words.some(({ marker }) => marker);
    if (passage.afterBlank && this.section === 'outcome') this.section = null;
    if (isHeading) this.section = sectionOf(words, passage.afterBlank);
    const opening = words.slice(0, 3);
    const isAfterTurn =
      words[0]?.key === 'after' && opening.some(({ turnNumbers, lexeme }) => turnNumbers ?? lexeme.noun === 'time');
    this.isOutcome = this.section === 'outcome' || hasTerm(opening, 'outcome') || isAfterTurn;
    this.isReport = this.isOutcome || this.section !== null || words[0]?.term === 'status';
    if (!this.lead?.isHeading) this.lead = null;
  }

  /** `isBare` lines name no troops and give no order. */
  closeLine(words: Token[], isBare: boolean): void {
    if (!isBare) this.introduced.clear();
    if (words.some(({ entry }) => entry)) this.isInRoster = true;
    else if (words.some(({ general }) => general)) this.isInRoster = false;
    if (this.isInRoster && this.lead && this.turn === null) this.rosterHeads.add(this.lead.general);
    if (!this.lead || !words.some(({ general }) => general)) return;
    this.lead.isHeading = isBare;
    this.hasGeneralHeadings ||= isBare && words.length < 6;
    // The line that introduces a general heads his units, not the orders that come later.
    const isIntroduction = words.some(({ general, start }) => general?.span.start === start);
    this.lead.isSure &&= this.turn !== null && !isIntroduction;
    if (isIntroduction && isBare) this.introduced.add(this.lead.general);
    // The last of a list of generals heads nothing.
    if (isIntroduction && this.introduced.size > 1) this.lead = null;
  }

  /** A turn under a general's heading may be his alone or the whole army's, so he is no longer sure to give its orders. */
  enterTurn(turn: number[], keepsLead: boolean): void {
    // After a roster that lists several commands, the turns are the whole army's.
    if (this.turn === null && this.isInRoster && this.rosterHeads.size > 1 && !keepsLead) this.lead = null;
    this.turn = turn;
    if (!keepsLead) this.lead = this.lead?.isHeading ? { ...this.lead, isSure: false } : null;
  }

  leaveNotes(): void {
    if (this.isOutcome) return;
    this.section = null;
    this.isReport = false;
  }
}

function sectionOf(heading: Token[], afterBlank: boolean): 'outcome' | 'notes' | null {
  if (hasTerm(heading, 'outcome')) return 'outcome';
  return hasTerm(heading, 'status') && afterBlank ? 'notes' : null;
}
