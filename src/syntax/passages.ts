/** Gathers lines into passages, joining those that were only wrapped. */
import type { IToken } from 'chevrotain';
import type { Placement, Word } from './ast.ts';
import type { Field } from './field-names.ts';
import { readLines } from './layout.ts';
import { scan } from './lexer.ts';
import type { Lexicon } from './lexicon.ts';
import { refuseTooMany } from './limits.ts';
import { bareWords } from './words.ts';
import { findWraps, type ScannedLine } from './wrapping.ts';

/** A passage whose words have been found but not yet parsed. */
export interface Draft {
  placement: Placement;
  words: Word[];
  /** For a row under a header, or a filled-in form: what each of its cells holds. */
  fields: (Field | null)[] | null;
}

export function draftPassages(text: string, lexicon: Lexicon): Draft[] {
  const lines = scanLines(text);
  const wraps = findWraps(lines, text, lexicon);
  const drafts: Draft[] = [];
  for (let at = 0; at < lines.length; ) {
    const { line, tokens: firstTokens } = lines[at] as ScannedLine;
    const { start, marker, isItem, headingLevel, indent, afterBlank, row } = line;
    const tokens = marker ? firstTokens.filter((token) => token.startOffset >= start) : firstTokens;
    while (wraps[++at]) for (const token of (lines[at] as ScannedLine).tokens) tokens.push(token);
    const { end } = (lines[at - 1] as ScannedLine).line;
    drafts.push({
      placement: { start, end, marker, isItem, headingLevel, indent, afterBlank, row },
      words: bareWords(tokens),
      fields: null,
    });
  }
  return drafts;
}

function scanLines(text: string): ScannedLine[] {
  const lines = readLines(text);
  const tokens = scan(text);
  refuseTooMany('words and marks', tokens.length);
  let at = 0;
  const skipTo = (offset: number): number => {
    while (at < tokens.length && (tokens[at] as IToken).startOffset < offset) at++;
    return at;
  };
  return lines.map((line) => {
    const first = skipTo(line.marker?.start ?? line.start);
    return { line, tokens: tokens.slice(first, skipTo(line.end)) };
  });
}
