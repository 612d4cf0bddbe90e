/** Gathers lines into passages, joining those that were only wrapped. */
import type { IToken } from 'chevrotain';
import type { Placement, Word } from './ast.ts';
import { type Line, readLines } from './layout.ts';
import { keyOf, scan } from './lexer.ts';
import type { Lexicon } from './lexicon.ts';
import { bareWords } from './words.ts';

/** A passage whose words have been found but not yet parsed. */
export interface Draft {
  placement: Placement;
  words: Word[];
}

interface ScannedLine extends Line {
  tokens: IToken[];
}

/** A short run of words that ends in a colon, dash, arrow or column gap starts an entry of its own. */
const LEAD_IN = /^[^.:]{1,40}?(?::|\s[-–—>=~→]+\s|\S {2,}\S)/;
const NARROWEST_WRAP = 30;

export function draftPassages(text: string, lexicon: Lexicon): Draft[] {
  const lines = scanLines(text);
  const signs = lines.map((line, index) => wrapSign(lines[index - 1], line, text, lexicon));
  const margin = lines.reduce(
    (widest, line, index) => (signs[index + 1] === 'sure' ? Math.max(widest, line.width) : widest),
    0,
  );
  const isFull = (line: Line, next: ScannedLine): boolean => {
    const firstWord = /^\S*/.exec(text.slice(next.start, next.start + 30))?.[0].length ?? 0;
    return margin >= NARROWEST_WRAP && line.width + firstWord + 1 > margin * 0.93 && line.width <= margin * 1.2;
  };

  const blocks: ScannedLine[] = [];
  for (const [index, line] of lines.entries()) {
    const [block, above, sign] = [blocks.at(-1), lines[index - 1], signs[index]];
    if (block && above && (sign === 'sure' || sign === 'hanging' || (sign === 'open' && isFull(above, line)))) {
      block.end = line.end;
      for (const token of line.tokens) block.tokens.push(token);
    } else blocks.push({ ...line, tokens: [...line.tokens] });
  }
  return blocks.map(({ tokens, delimiter, width: _, ...placement }) => ({
    placement: { ...placement, row: delimiter ? 'body' : null },
    words: bareWords(tokens, delimiter),
  }));
}

function scanLines(text: string): ScannedLine[] {
  const tokens = scan(text);
  let at = 0;
  return readLines(text).map((line) => {
    while (at < tokens.length && (tokens[at] as IToken).startOffset < line.start) at++;
    const first = at;
    while (at < tokens.length && (tokens[at] as IToken).startOffset < line.end) at++;
    return Object.assign(line, { tokens: tokens.slice(first, at) });
  });
}

/** Whether a line carries on the one above: surely, by its indent, if the line above is full, or not. */
function wrapSign(
  above: ScannedLine | undefined,
  line: ScannedLine,
  text: string,
  lexicon: Lexicon,
): 'sure' | 'hanging' | 'open' | null {
  const last = above?.tokens.at(-1);
  if (!above || !last) return null;
  if (last.startOffset + last.image.length > above.end) return 'sure';
  if (line.afterBlank || line.isItem || line.headingLevel || above.headingLevel || line.delimiter || above.delimiter)
    return null;
  const content = text.slice(line.start, Math.min(line.end, line.start + 80));
  if (dangles(last, lexicon) && above.width >= NARROWEST_WRAP)
    return LEAD_IN.test(content) && last.image !== ',' ? 'open' : 'sure';
  if (above.tokens.findLast(({ image }) => image === '(' || image === ')')?.image === '(') return 'sure';
  if (last.image === ':' || (hasCode(above, lexicon) && hasCode(line, lexicon) && !/[.;]/.test(content))) return null;
  const startsSmall = /^[a-z]/.test(content) && /[A-Z][a-z]/.test(text.slice(above.start, above.end));
  if (LEAD_IN.test(content)) return null;
  if (startsSmall && above.width >= 45 && !'.!?'.includes(last.image)) return 'sure';
  return line.indent > above.indent && above.width >= 55 && !hasCode(line, lexicon) ? 'hanging' : 'open';
}

/** No entry ends on "the", "of" or a comma. */
function dangles({ image }: IToken, lexicon: Lexicon): boolean {
  if (image.length === 1) return ',&+'.includes(image);
  const lexeme = lexicon.get(keyOf(image))?.lexeme;
  if (!lexeme || lexeme.adverb || lexeme.noun || lexeme.pronoun || lexeme.verb) return false;
  return Boolean(lexeme.determiner ?? lexeme.preposition ?? lexeme.link ?? lexeme.opener ?? lexeme.auxiliary);
}

function hasCode({ tokens }: ScannedLine, lexicon: Lexicon): boolean {
  return tokens.some(({ image }) => image.length < 5 && lexicon.get(image.toLowerCase())?.lexeme?.code);
}
