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
    .replace(HTML, paint)
    .replace(BBCODE, (markup, name, _letter, at) => paint(markup, name, at))
    .replace(ENTITY, paint)
    .replace(QUOTING, (marks) => BLANK.repeat(marks.length));
}

/** A dictated sheet may spell its punctuation out. One "full stop" alone is more likely an order. */
function withSpokenMarks(text: string): string {
  if ((text.match(FULL_STOP)?.length ?? 0) < FEWEST_SPOKEN_STOPS) return text;
  return text.replace(SPOKEN, (words, name) => (SPOKEN_MARKS[name.toLowerCase()] ?? '').padEnd(words.length, BLANK));
}

function isLineEnd(character: string | undefined): boolean {
  return character === '\n' || character === '\r';
}
