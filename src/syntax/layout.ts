/** Cuts a text into lines and reads what their shape says: list markers, headings, table cells. */
import type { Placement } from './ast.ts';

export interface Line extends Placement {
  /** The character that parts this line's cells, if it is a table row. */
  delimiter: string | null;
  /** Columns from the margin to the end of the text. */
  width: number;
}

const LINE = /[^\r\n\u2028\u2029\f\v]*/y;
const RULE = /^[-=_~*+|:#.\s\u2010-\u2015\u2500-\u257F]+$/;
const HASHES = /#{1,6}(?=\s)/y;
const DECORATED = /^([=*~#-]{3,}|={2}|\*\*|__)[^*_]+\1:?$/;
const BULLET = /(?:[*+•·◦▪■●○‣⁃–—→]|-+>?|>+|o(?=\s\s))\s+|[•●▪]|-(?=[a-z]{2})/iy;
const ORDINAL = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth';
const ID = String.raw`\d{1,3}(?:\.\d{1,3})*[a-z]?|[ivx]{1,5}|[a-z]`;
const ENUMERATOR = new RegExp(
  String.raw`(?:\((${ID})\)|\[(${ID})\]|(${ID})(?:\.\)|[.)/])|#(\d+)[.:]?|(\d{1,2}(?:\.\d{1,2})+)` +
    String.raw`|(?:para(?:graph)?|section|part|item|rule|article|clause) ?(?:${ID})[.:)]|s\.?o\.? ?\d+[.:)]|(?:${ORDINAL})(?:ly)?\.)\s+` +
    // A number that begins a list of units is the sentence's subject, not the item's number.
    String.raw`(?!\s|(?:and|to|&|\+)\s+[[(]?(?:${ID})\b)`,
  'iy',
);

export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (let start = 0; start < text.length; ) {
    LINE.lastIndex = start;
    const raw = LINE.exec(text)?.[0] ?? '';
    const content = raw.trim();
    if (content === '') afterBlank = true;
    else if (RULE.test(content)) afterBlank = underline(afterBlank ? undefined : lines.at(-1), content);
    else {
      lines.push(readLine(raw.trimEnd(), start, afterBlank));
      afterBlank = false;
    }
    start += raw.length + (text.startsWith('\r\n', start + raw.length) ? 2 : 1);
  }
  return lines;
}

/** A ruled line makes a heading of the line above it. Answers whether it also parts what is above from what is below. */
function underline(above: Line | undefined, rule: string): boolean {
  if (above?.delimiter) return false;
  if (above?.afterBlank && !above.isItem) above.headingLevel ??= rule.startsWith('=') ? 1 : 2;
  return true;
}

function readLine(raw: string, offset: number, afterBlank: boolean): Line {
  const margin = raw.length - raw.trimStart().length;
  let at = margin;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(raw);
    if (match) at += match[0].length;
    return match;
  };

  const hashes = take(HASHES);
  while (raw[at] === ' ') at++;
  const isDecorated = raw.length < 100 && DECORATED.test(raw.slice(at));
  let isItem = false;
  let marker: Line['marker'] = null;
  for (let depth = 0; depth < 4; depth++) {
    const start = offset + at;
    const enumerator = take(ENUMERATOR);
    if (!enumerator && !take(BULLET)) break;
    isItem = true;
    const key = enumerator?.slice(1).find(Boolean)?.toLowerCase();
    if (enumerator && key) marker = { key, start, end: start + enumerator[0].trimEnd().length };
  }

  return {
    start: offset + at,
    end: offset + raw.length,
    marker,
    isItem,
    headingLevel: hashes ? hashes[0].length : isDecorated ? 7 : null,
    indent: raw.slice(0, margin).replaceAll('\t', '    ').length,
    afterBlank,
    row: null,
    delimiter: delimiterOf(raw.slice(at)),
    width: raw.length,
  };
}

function delimiterOf(content: string): string | null {
  if (content.includes('|')) return '|';
  if (content.includes('\t')) return '\t';
  if (/;[^\s;]*[^;]*;\S/.test(content.slice(0, 300)) && !content.includes('; ')) return ';';
  return /(?:,(?!\d00)\S[^,]*){2},(?:\S|$)/.test(content.slice(0, 300)) && !/^[^"]*, /.test(content) && content.includes(',', content.search(/[a-z]{4}/i)) && !/ [A-Z0-9]{1,4},[A-Z]{1,3},/i.test(content) ? ',' : null;
}
