/** Paints out the marks that forums, mail programs and dictation add to a sheet. Every other character keeps its offset. */

/** Stands where markup was. It is no space, so it neither indents a line nor opens a gap between columns. */
export const BLANK = '\0';

const TAGS = 'h[1-6]|font|center|code|table|tr|td|th|ul|ol|li';
const ATTRIBUTES = String.raw`(?: [a-z-]{1,20}=(?:"[^"<>\n]{0,200}"|[^\s"<>]{1,60})){0,8}`;
const HTML = new RegExp(
  `<(/?(?:${TAGS}|[biup]|em|strong|span|div|br|hr|thead|tbody|pre|tt|blockquote|html|body))${ATTRIBUTES} ?/?>`,
  'gi',
);
const BBCODE = new RegExp(
  String.raw`\[(/?(?:${TAGS}|colou?r|size|list|quote|spoiler)|/[biu*]|\*)(?:=[^\]\n]{0,60})?\]` +
    // Unless it is closed, [B] is a unit's label.
    String.raw`|\[([biu])\](?=(?:(?!\[\2\])[^\n]){0,400}?\[/\2\])`,
  'gi',
);
const ENTITY = /&(amp|nbsp|quot|lt|gt);/gi;
const QUOTING = /^ {0,3}>(?: ?>){0,9}(?: |$)/gm;

/** A choice on a printed form that the player left unticked. */
const UNTICKED = /(?:\[ ?\]|\( \)|☐) ?(?:attack|hold|skirmish)(?= *(?:$|[[(☐☑☒|]))/gim;
const TICK_BOX = /\[[ x✓]?\]|\([ x✓]\)|[☐☑☒]/gi;
const LINE_WITH_EMPTY_BOX = /^.*?(?:\[ ?\]|\( \)|☐).*/gm;
const TABLE_ROW = /^\|.*/gm;
const SPOILER = /\[spoiler=([^\]\n]{1,60})\]/gi;
const BREAK = /<br ?\/?>/gi;

const PUNCTUATION = /[.,;:]/;
const TELEGRAM_STOP = /(?<=\s)(?<!full\s)stop\b(?!\s(?:at|on|in|by|there)\b)/gi;
const FEWEST_TELEGRAM_STOPS = 4;
const FULL_STOP = /(?<!\ba) full stop\b/gi;
const FEWEST_SPOKEN_STOPS = 3;
const SPOKEN = /(?<!\ba ?)(?: |\b)(full stop|comma|semicolon|colon|new paragraph|new line)\b/gi;
const SPOKEN_MARKS: Record<string, string> = { 'full stop': '.', comma: ',', semicolon: ';', colon: ':' };

// biome-ignore format: a table
const MEANINGS: Record<string, string> = {
  br: '\n', hr: '\n\n', '/p': '\n\n', '/div': '\n', '/li': '\n', '/tr': '\n', li: '- ', '*': '\n- ', '/td': '|', '/th': '|',
  h1: '# ', h2: '## ', h3: '### ', '/h1': '\n', '/h2': '\n', '/h3': '\n', amp: '&', nbsp: ' ', quot: '"', lt: '<', gt: '>',
};

export function withoutMarkup(text: string): string {
  const paint = (markup: string, name: string | undefined, at: number): string => {
    const meaning = MEANINGS[name?.toLowerCase() ?? ''] ?? '';
    const breaksAnyway =
      meaning === '\n' ? isLineEnd(text[at + markup.length]) : name === '*' && isLineEnd(text[at - 1]);
    return (breaksAnyway ? meaning.slice(1) : meaning).padEnd(markup.length, BLANK);
  };
  return withSpokenMarks(text)
    .replace(LINE_WITH_EMPTY_BOX, withoutUnticked)
    .replace(TABLE_ROW, (row) => row.replace(BREAK, (tag) => '; '.padEnd(tag.length, BLANK)))
    .replace(SPOILER, (tag, title) => `${title}\n`.padStart(tag.length, BLANK))
    .replace(HTML, paint)
    .replace(BBCODE, (markup, name, _letter, at) => paint(markup, name, at))
    .replace(ENTITY, paint)
    .replace(QUOTING, (marks) => BLANK.repeat(marks.length));
}

/** One empty box alone is a bullet. */
function withoutUnticked(line: string): string {
  const isChoice = (line.match(TICK_BOX)?.length ?? 0) > 1;
  return isChoice ? line.replace(UNTICKED, ({ length }) => BLANK.repeat(length)) : line;
}

/** A dictated sheet or a telegram may spell its punctuation out. One "full stop" alone is more likely an order. */
function withSpokenMarks(text: string): string {
  if (!PUNCTUATION.test(text) && (text.match(TELEGRAM_STOP)?.length ?? 0) >= FEWEST_TELEGRAM_STOPS)
    return text.replace(TELEGRAM_STOP, ({ length }) => '.'.padEnd(length, BLANK));
  if ((text.match(FULL_STOP)?.length ?? 0) < FEWEST_SPOKEN_STOPS) return text;
  return text.replace(SPOKEN, (words, name) => (SPOKEN_MARKS[name.toLowerCase()] ?? '').padEnd(words.length, BLANK));
}

function isLineEnd(character: string | undefined): boolean {
  return character === '\n' || character === '\r';
}
