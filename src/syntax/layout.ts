/** Cuts a text into lines and reads what their shape says: list markers, headings, table rows. */
import { NUMBER_WORDS } from '../../grammar/function-words.ts';
import type { Placement } from './ast.ts';
import { phrasesOf } from './lexicon.ts';
import { refuseTooMany } from './limits.ts';
import { BLANK } from './markup.ts';

export interface Line extends Placement {
  /** The offset of its first character, before any indent or marker. */
  offset: number;
}

const LINE = /[^\r\n\u2028\u2029\f\v]*/y;
const EMPTY = /^[\s\0]*$/;
const RULE = /^[-=_~*+|:#.`\s\0\u2010-\u2015\u2500-\u257F]+$/;
const HASHES = /#{1,6}\s+/y;
const DECORATED = /^([=*~#-]{3,}|={2}|\*\*|__)[^*_]+\1:?$/;
const LONGEST_HEADING = 100;
const DECORATED_LEVEL = 7;
const BULLET =
  /(?:[*+•·◦▪■□●○‣⁃➢➤►▶✓☐–—→]|[|`+├└]?[-─]{1,4}>?|=>|o(?=\s\s))\s[\s\0]*|\[[ x✓]?\]\s+|[•●▪]|-(?=[a-z]{2})/iy;
const DEEPEST_MARKER = 4;
const BAR = /[|\t│║]/;

const NUMBERS = phrasesOf(NUMBER_WORDS);
const ORDINAL = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth';
const ID = String.raw`\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?|[ivx]{1,5}|[a-z]`;
/** Each way of numbering an item. A group captures what could also be a unit's label. */
const NUMBERINGS = [
  String.raw`\((${ID})\)`,
  String.raw`\[(${ID})\]`,
  String.raw`(${ID})(?:\.[)-]|[.)/])`,
  String.raw`#(\d{1,3})[.:]?`,
  String.raw`(\d{1,2}(?:\.\d{1,2}){1,4})`,
  `(${NUMBERS.slice(1).join('|')})[.)]`,
  `(?:para(?:graph)?|section|part|item|rule|article|clause) ?(?:${ID})[.:)]`,
  String.raw`[a-z]\.\d{1,2}[.:)]?`,
  String.raw`§ ?\d{1,3}[.:)]?|\d{1,2}\.?[º°]`,
  String.raw`(?:art|para)\. ?\d{1,3}[.:]?`,
  String.raw`s\.?o\.? ?\d{1,3}[.:)]`,
  String.raw`(?:${ORDINAL})(?:ly)?\.`,
];
const ENUMERATOR = new RegExp(
  // A number that begins a list of units is the sentence's subject, not the item's number.
  String.raw`(?:${NUMBERINGS.join('|')})\s+(?!\s|(?:and|to|&|\+)\s+[[(]?(?:${ID})\b)|(\d{1,2})[.)](?=[a-z]{3})`,
  'iy',
);

export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (let offset = 0; offset < text.length; ) {
    LINE.lastIndex = offset;
    const raw = LINE.exec(text)?.[0] ?? '';
    if (EMPTY.test(raw)) afterBlank = true;
    else if (RULE.test(raw)) afterBlank = afterBlank || underline(lines, raw);
    else {
      lines.push(readLine(raw.trimEnd(), offset, afterBlank));
      afterBlank = false;
    }
    refuseTooMany('lines', lines.length);
    offset += raw.length + (text.startsWith('\r\n', offset + raw.length) ? 2 : 1);
  }
  return lines;
}

/** A ruled line makes a heading of the line above it. Answers whether it also parts what is above from what is below. */
function underline(lines: Line[], rule: string): boolean {
  const above = lines.at(-1) as Line;
  if (above.row) {
    if (rule.includes('--') && (above.afterBlank || !lines.at(-2)?.row)) above.row = 'header';
    return false;
  }
  if (above.afterBlank && !above.isItem) above.headingLevel ??= rule.includes('=') ? 1 : 2;
  return true;
}

function readLine(raw: string, offset: number, afterBlank: boolean): Line {
  let at = 0;
  let indent = 0;
  for (; raw[at] === BLANK || raw[at]?.trim() === ''; at++) indent += raw[at] === '\t' ? 4 : raw[at] === BLANK ? 0 : 1;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(raw);
    if (match) at += match[0].length;
    return match;
  };

  const hashes = take(HASHES)?.[0].trimEnd().length;
  const isDecorated = raw.length < LONGEST_HEADING && DECORATED.test(raw.slice(at));
  let isItem = false;
  let marker: Line['marker'] = null;
  for (let depth = 0; depth < DEEPEST_MARKER; depth++) {
    const start = offset + at;
    const enumerator = raw.startsWith('[x]', at) || raw.startsWith('[X]', at) ? null : take(ENUMERATOR);
    if (!enumerator && !take(BULLET)) break;
    isItem = true;
    const key = enumerator?.slice(1).find(Boolean)?.toLowerCase();
    // In "(b) i. Hold", the numeral only starts unit b's list of steps.
    if (enumerator && key && !(marker && key === 'i'))
      marker = { key: labelOf(key), start, end: start + enumerator[0].trimEnd().length };
  }

  const isRow = BAR.test(raw.slice(at));
  return {
    start: offset + at,
    end: offset + raw.length,
    marker,
    isItem,
    headingLevel: hashes ?? (isDecorated ? DECORATED_LEVEL : null),
    indent: isRow && raw[at] === '|' ? 0 : indent,
    afterBlank,
    row: isRow ? 'body' : null,
    offset,
  };
}

/** "SIX." and "06." both label item 6. */
function labelOf(key: string): string {
  return key.length > 2 && NUMBERS.includes(key) ? String(NUMBERS.indexOf(key)) : key.replace(/^0(?=\d)/, '');
}
