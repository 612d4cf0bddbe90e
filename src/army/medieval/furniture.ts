/** Takes out of a sheet's lines what says nothing, and moves each footnote to the order that it belongs to. */
import { countOf, hasKey, type Line, markToken, spanOfAll, type Token } from './lines.ts';

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]m)?`;
const TIME = String.raw`[[(]?(?:[\d/.-]{5,10},? |[a-z]{3} )?${CLOCK}(?:, [\d/.-]{5,10})?[\])]?`;
/** "[19:02] Sam:", "12/03/24, 19:02 - Sam:", "Sam (19:02):", "19:02 <sam>" */
const CHAT_STAMP = new RegExp(
  String.raw`^\s*(?:${TIME}(?: -)? +(?:<[^>]{1,24}>|[^:]{1,24}:)|[^:]{1,24} ${TIME}:|<[^>]{1,24}>)(?= )`,
  'i',
);
const LONGEST_STAMP = 70;
const FEWEST_MESSAGES = 3;

export function withoutFurniture(text: string, lines: Line[]): Line[] {
  const kept = withBreaksMended(text, withoutChatStamps(text, lines));
  for (const line of kept) line.words = withoutQuestions(text, withoutStruckOut(text, withoutEmptyBoxes(line.words)));
  inlineFootnotes(text, kept);
  return kept;
}

/** The offset at which the line that holds `offset` begins. */
export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** In a chat log each message is a line of its own, after a time and a sender. */
function withoutChatStamps(text: string, lines: Line[]): Line[] {
  const stampEnd = ({ start }: Token): number => {
    const from = lineStart(text, start);
    return from + (CHAT_STAMP.exec(text.slice(from, from + LONGEST_STAMP))?.[0].length ?? 0);
  };
  const stamped = lines.filter(({ words: [first] }) => first && stampEnd(first) > first.start);
  if (stamped.length < FEWEST_MESSAGES) return lines;
  const messages: Line[] = [];
  for (const { passage, words } of lines) {
    let end = 0;
    for (const [at, word] of words.entries()) {
      if (at === 0 || word.opensLine) end = stampEnd(word);
      if (at === 0 || (word.opensLine && end > word.start)) messages.push({ passage, words: [] });
      if (word.start >= end) messages.at(-1)?.words.push(word);
    }
  }
  return messages;
}

/** Joins a table's row that a <br> has cut, and a description or marker that was wrapped away from its unit. */
function withBreaksMended(text: string, lines: Line[]): Line[] {
  const mended: Line[] = [];
  for (const line of lines) {
    const above = mended.at(-1);
    const last = above?.words.at(-1);
    const gap = last ? text.slice(last.end, line.passage.start) : '';
    const isInCell = above?.passage.row && /<br/i.test(gap) && !/[\r\n]/.test(gap);
    if (above && last && (isInCell || carriesOn(last, gap, line))) {
      above.words.push(...(isInCell ? [markToken(';', line.passage.start)] : []), ...line.words);
      above.passage = { ...above.passage, end: line.passage.end };
    } else mended.push(line);
  }
  return mended;
}

function carriesOn(last: Token, gap: string, { words: [first, second], passage }: Line): boolean {
  if (passage.afterBlank || passage.row || !first) return false;
  if (first.key === '(') return second?.lexeme.code !== undefined && !last.mark;
  if (first.marker) return passage.isItem ? last.named !== null && /→|[-=]>/.test(gap) : last.key === '-';
  // "... 4 and" above "3 orders."
  return last.lexeme.link === 'and' && countOf(first) !== null && !passage.isItem;
}

/** "[x] Clear [ ] Windy" says only "Clear". */
function withoutEmptyBoxes(words: Token[]): Token[] {
  const isEmptyBox = (at: number): boolean => words[at]?.key === '(' && words[at + 1]?.key === ')';
  const isTick = (at: number): boolean => words[at]?.key === '(' && words[at + 1]?.key === 'x';
  if (!words.some((_, at) => isEmptyBox(at))) return words;
  return words.filter((_, at) => ![at, at - 1, at - 2].some((box) => isEmptyBox(box) || isTick(box)));
}

/** Markdown's "~~Charge~~ Advance". */
function withoutStruckOut(text: string, words: Token[]): Token[] {
  const start = Math.max(0, spanOfAll(words).start - 2);
  const struck = [...text.slice(start, spanOfAll(words).end + 2).matchAll(/~~\w[^~\r\n]{0,80}(?<! )~~/g)];
  const isStruck = (word: Token): boolean =>
    struck.some(({ 0: found, index }) => word.start >= start + index && word.end <= start + index + found.length);
  return struck.length > 0 ? words.filter((word) => !isStruck(word)) : words;
}

/** "Can the Archers Charge?" asks about the rules, but "Can the Archers Charge, please?" is an order. */
function withoutQuestions(text: string, words: Token[]): Token[] {
  const asked = new Set<Token>();
  let from = 0;
  for (const [at, { key, start }] of words.entries()) {
    if (key !== '.') continue;
    const sentence = text[start] === '?' ? words.slice(from, at) : [];
    const isQuestion = hasKey(sentence.slice(0, 1), 'can', 'is', 'are', 'do', 'does', 'am', 'why', 'what', 'how');
    if (isQuestion && !hasKey(sentence, 'please', 'you')) for (const word of sentence) if (word.marker) asked.add(word);
    from = at + 1;
  }
  return asked.size > 0 ? words.filter((word) => !asked.has(word)) : words;
}

/** "Defend (1)", and below it "(1) Shoot at the knights." */
function inlineFootnotes(text: string, lines: Line[]): void {
  const notes = new Map<string, Line>();
  const used = new Set<Line>();
  for (const line of lines.toReversed()) {
    line.words = withNotes(line.words, (key) => {
      const note = notes.get(key);
      if (note) used.add(note);
      return note?.words;
    });
    const key = footnoteKey(text, line);
    if (key) notes.set(key, line);
  }
  for (const note of used) note.words = [];
}

function footnoteKey(text: string, { words }: Line): string | undefined {
  const [first] = words;
  if (!first || words.some(({ marker, turnNumbers }, at) => at < 4 && (marker ?? turnNumbers))) return undefined;
  const start = lineStart(text, first.start);
  return /^\s*[([]\^?(\d{1,2})[)\]]/.exec(text.slice(start, start + 12))?.[1];
}

/** A sheet's own shorthand is not yet known. */
function mayBeMarker(word: Token | undefined): boolean {
  return (
    word !== undefined &&
    (word.marker !== null || (/^[a-z]{1,2}$/.test(word.key) && word.isCapitalised && !word.lexeme.code))
  );
}

function withNotes(words: Token[], noteFor: (key: string) => Token[] | undefined): Token[] {
  const spelt: Token[] = [];
  for (const [at, word] of words.entries()) {
    const isReference =
      countOf(word) !== null && words[at - 1]?.key === '(' && mayBeMarker(words[at - 2]) && words[at + 1]?.key === ')';
    const note = isReference ? noteFor(word.key) : undefined;
    if (!note) spelt.push(word);
    else
      for (const each of note.filter(({ key }) => key !== '(' && key !== ')'))
        spelt.push(each.key === '.' ? markToken(',', each.end) : each);
  }
  return spelt;
}
