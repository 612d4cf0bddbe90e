/** Tells a line that was only wrapped from one that starts afresh. Letter case is no clue: some sheets have only one. */
import type { IToken } from 'chevrotain';
import type { Lexeme } from '../../grammar/vocabulary.ts';
import type { Line } from './layout.ts';
import { keyOf, Letters } from './lexer.ts';
import type { Lexicon } from './lexicon.ts';

export interface ScannedLine {
  line: Line;
  /** All its tokens, those of any list marker among them. */
  tokens: IToken[];
}

/**
 * What a line break looks like from the words on each side of it:
 * - `inside` a word, a bracket or a phrase, so surely a wrap
 * - `hanging`: the line below is indented under a long one
 * - `listing`: in a roster written as a sentence, so a wrap if the line is as long as its neighbours
 * - `unstopped`: in a sentence whose full stop is still to come, and the same holds
 * - `open`: a wrap only if the line reaches the sheet's margin
 * - `fresh`: no wrap
 */
type Break = 'inside' | 'hanging' | 'listing' | 'unstopped' | 'open' | 'fresh';

/** A short run of words that ends in a colon, dash, arrow, leader or column gap starts an entry of its own. */
const LEAD_IN = /^[^.:]{1,40}?(?::|\s[-–—>=~→/]+\s|\S {2,}\S|\.\.)/;
/** "S2 Archers evade" is numbered, though with no mark after the number. */
const NUMBERED = /^[a-z]{0,2}\d{1,2}\s/i;
/** A stop, or words after a bracket: more than a roster's line would have. */
const GOES_ON = /[.;](?!\s\d)|\)./;
const LEADER = /^[-–—.…]/;
const NARROWEST_WRAP = 30;
const HANGING_LINE = 55;
const WIDEST_WRAP = 132;
const LONG_LINE = 45;
/** Typists and proportional fonts leave a ragged margin. */
const NEARLY = 0.93;
const OVERSHOOT = 1.2;

/** For each line, whether it carries on the one above. */
export function findWraps(lines: ScannedLine[], text: string, lexicon: Lexicon): boolean[] {
  const reader = new BreakReader(text, lexicon);
  const breaks = lines.map((line, at) => reader.between(lines[at - 1], line));
  const isFull = (at: number, margin: number): boolean => {
    const [width, next] = [widthOf(lines[at - 1]), lines[at]?.line.start ?? 0];
    const firstWord = text.slice(next, next + NARROWEST_WRAP).search(/\s|$/);
    return margin >= NARROWEST_WRAP && width + firstWord + 1 > margin * NEARLY && width <= margin * OVERSHOOT;
  };

  let margin = 0;
  let isStopAhead = false;
  for (let at = lines.length - 1; at > 0; at--) {
    const isLast: boolean = (breaks[at + 1] ?? 'fresh') === 'fresh';
    isStopAhead = (isStopAhead && !isLast) || endsSentence(lines[at]?.tokens.at(-1));
    if (breaks[at] === 'unstopped' || breaks[at] === 'listing') {
      const widest = Math.max(widthOf(lines[at - 1]), widthOf(lines[at]));
      breaks[at] = (isStopAhead || breaks[at] === 'listing') && isFull(at, widest) ? 'inside' : 'open';
    }
    if (breaks[at] === 'inside') margin = Math.max(margin, widthOf(lines[at - 1]));
  }
  return breaks.map((each, at) => (each === 'open' ? isFull(at, margin) : each !== 'fresh'));
}

function widthOf(scanned: ScannedLine | undefined): number {
  return scanned ? scanned.line.end - scanned.line.offset : 0;
}

function endsSentence(token: IToken | undefined): boolean {
  return token?.image === '.' || token?.image === '!' || token?.image === '?';
}

class BreakReader {
  private readonly text: string;
  private readonly lexicon: Lexicon;

  constructor(text: string, lexicon: Lexicon) {
    this.text = text;
    this.lexicon = lexicon;
  }

  between(above: ScannedLine | undefined, below: ScannedLine): Break {
    const last = above?.tokens.at(-1);
    if (!above || !last) return 'fresh';
    const { line } = below;
    if (last.startOffset + last.image.length > above.line.end) return 'inside';
    if (line.afterBlank || line.headingLevel || above.line.headingLevel || line.row) return 'fresh';
    if (above.line.row) return this.hangsFromCell(above, below) ? 'hanging' : 'fresh';

    const width = widthOf(above);
    const isInBracket = above.tokens.findLast(isBracket)?.image === '(' && below.tokens.find(isBracket)?.image === ')';
    if (isInBracket) return 'inside';
    if (line.isItem) return width >= NARROWEST_WRAP && this.awaitsLabel(last) && line.marker ? 'inside' : 'fresh';
    const opening = this.text.slice(line.start, Math.min(line.end, line.start + 80));
    const hasLeadIn = LEAD_IN.test(opening);
    if (width >= NARROWEST_WRAP && this.dangles(last)) return hasLeadIn && last.image !== ',' ? 'open' : 'inside';
    if (last.image === ':') return 'fresh';
    if (width >= NARROWEST_WRAP && !endsSentence(last) && this.leansBack(below.tokens[0])) return 'inside';
    if (hasLeadIn || (NUMBERED.test(opening) && (endsSentence(last) || last.image === ')'))) return 'fresh';
    return this.byShape(above, below, last, opening);
  }

  /** Where the words give no sure sign: lines of a roster stay apart, and long lines of prose may not. */
  private byShape(above: ScannedLine, below: ScannedLine, last: IToken, opening: string): Break {
    const width = widthOf(above);
    const [isCodedAbove, isCodedBelow] = [this.hasCode(above), this.hasCode(below)];
    if (isCodedAbove && isCodedBelow && this.hasOrdersColumn(above) && this.hasOrdersColumn(below)) return 'fresh';
    if (isCodedBelow && !isCodedAbove && above.line.isItem && below.line.indent < above.line.indent) return 'fresh';
    const isLong = width >= LONG_LINE && width <= WIDEST_WRAP && !endsSentence(last) && last.image !== ')';
    if (isLong && (isCodedAbove || isCodedBelow) && (this.runsOn(above) || this.runsOn(below))) return 'listing';
    const isEntry = isCodedBelow && !GOES_ON.test(opening);
    if (isEntry && (last.image === ')' || endsSentence(last) || isCodedAbove)) return 'fresh';
    if (below.line.indent > above.line.indent && width >= HANGING_LINE && !isCodedAbove && !isCodedBelow)
      return 'hanging';
    return isLong ? 'unstopped' : 'open';
  }

  /** "Gauls, 24 Irr C MI ..... attack": a dash or leader after the unit's code. */
  private hasOrdersColumn({ tokens }: ScannedLine): boolean {
    const column = tokens.findLastIndex(
      ({ image, startOffset }) => LEADER.test(image) && this.text[startOffset - 1] === ' ',
    );
    return column > tokens.findIndex((token) => this.isCode(token));
  }

  /** Whether a line goes on from one unit's code to another unit, as a roster does that is written as a sentence. */
  private runsOn({ tokens }: ScannedLine): boolean {
    const code = tokens.findIndex((token) => this.isCode(token));
    let isNamed = false;
    for (let at = code + 2; code >= 0 && at < tokens.length; at++) {
      const [before, token] = [tokens[at - 1] as IToken, tokens[at] as IToken];
      const lexeme = this.lexemeOf(token);
      const isNext = before.image === ',' || before.image === ';' || keyOf(before.image) === 'and';
      if (isNext && lexeme?.determiner === 'the') return true;
      if (isNamed && (lexeme?.profile === 'training' || lexeme?.profile === 'grade' || lexeme?.code)) return true;
      isNamed ||=
        isNext &&
        token.tokenType === Letters &&
        token.image.length > 3 &&
        !lexeme?.weapon &&
        !lexeme?.profile &&
        !lexeme?.noun;
    }
    return false;
  }

  /** "Gauls:<tab>advance to the", and the rest of the sentence under it. */
  private hangsFromCell(above: ScannedLine, { line }: ScannedLine): boolean {
    return !line.isItem && line.indent > above.line.indent && this.dangles(above.tokens.at(-1) as IToken);
  }

  /** No passage ends on "the", "of" or a comma. */
  private dangles(token: IToken): boolean {
    if (token.image.length === 1) return ',&+'.includes(token.image);
    const lexeme = this.lexemeOf(token);
    if (!lexeme || lexeme.adverb || lexeme.noun || lexeme.pronoun || lexeme.verb) return false;
    return Boolean(lexeme.determiner ?? lexeme.preposition ?? lexeme.link ?? lexeme.opener ?? lexeme.auxiliary);
  }

  /** None begins with "of" or "paces". */
  private leansBack(token: IToken | undefined): boolean {
    const lexeme = token && token.image.length > 1 ? this.lexemeOf(token) : null;
    return lexeme?.preposition === 'of' || lexeme?.link === 'or' || (lexeme?.length !== undefined && !lexeme.code);
  }

  /** After "keep level with", a line that starts "B. Then" is no new item. */
  private awaitsLabel(token: IToken): boolean {
    const lexeme = this.lexemeOf(token);
    return lexeme?.preposition !== undefined && lexeme.link === undefined && this.dangles(token);
  }

  private hasCode({ tokens }: ScannedLine): boolean {
    return tokens.some((token) => this.isCode(token));
  }

  private isCode({ image }: IToken): boolean {
    return image.length > 1 && image.length < 5 && this.lexicon.get(image.toLowerCase())?.lexeme?.code !== undefined;
  }

  private lexemeOf({ image }: IToken): Lexeme | null {
    return this.lexicon.get(keyOf(image))?.lexeme ?? null;
  }
}

function isBracket({ image }: IToken): boolean {
  return image === '(' || image === ')';
}
