/** Scans a text into words, numbers and marks. It cannot fail: whatever is none of these is passed over. */
import { createToken, type IToken, Lexer } from 'chevrotain';

const LETTER = String.raw`A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2C00-\u2DFF\u3040-\uD7FF\uD835\uF900-\uFDFF\uFF21-\uFF5A`;
const INVISIBLE = String.raw`\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2064\uFE00-\uFE0F\uFEFF`;
const INNER = String.raw`[${LETTER}${INVISIBLE}\uDC00-\uDFFF0-9]`;
/** A word runs on over an apostrophe, over emphasis marks, over @ for an a, and over a hyphen that ends a line. */
const JOINT = String.raw`(?:['’@]|[*_]{1,2}|[-\u00AD](?:\r\n|\n|\r)[ \t\0]*)`;

const Space = createToken({ name: 'Space', pattern: /[ \u00A0](?![ \u00A0])|[\r\n]+/, group: Lexer.SKIPPED });
/** Also the x of "x12", and a label such as 2b. */
export const Letters = createToken({
  name: 'Letters',
  pattern: new RegExp(
    String.raw`[xX](?=\d)|\d[a-hA-H](?![A-Za-z0-9])|[${LETTER}]${INNER}*(?:${JOINT}[${LETTER}]${INNER}*)*`,
  ),
});
export const Digits = createToken({
  name: 'Digits',
  pattern: /\d{1,3}(?:,\d[05]0)+(?!\d)|\d+(?:\.\d+)*(?:(?:st|nd|rd|th|ST|ND|RD|TH)(?![A-Za-z]))?/,
});
const Mark = createToken({
  name: 'Mark',
  pattern:
    /[-=]{1,3}>+|\.{2,}|\.(?: \.){2,}|_{3,}|-#(?=\d)|-+|[ \u00A0]{2,}|''|[,;:.!?()[\]{}|\t&+/=~><@"“”″×–—→⇒➔…·•│║]/,
});
const Other = createToken({
  name: 'Other',
  pattern: /[\0-\uFFFF]/,
  group: Lexer.SKIPPED,
  line_breaks: false,
});

const lexer = new Lexer([Space, Letters, Digits, Mark, Other], {
  positionTracking: 'onlyOffset',
  skipValidations: true,
});

export function scan(text: string): IToken[] {
  return lexer.tokenize(text).tokens;
}

/** Cyrillic and Greek letters that pass for Latin ones. */
const LOOK_ALIKES = 'аaвbсcԁdеeһhнhіiјjкkмmоoрpѕsтtуyхxνvαaεeηhιiκkοoρpτtυuχxɡgɑaıi';
const NOT_PLAIN = /[^a-z0-9']/;

/** The form of a word that is looked up: neither case, accents, look-alikes nor invisible characters hide it. */
export function keyOf(image: string): string {
  const key = image.toLowerCase();
  if (!NOT_PLAIN.test(key)) return key;
  return image
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll('@', 'a')
    .replace(/[^\p{L}\d']/gu, '')
    .replace(/[^\0-\x7F]/g, (letter) => {
      const at = LOOK_ALIKES.indexOf(letter);
      return at < 0 ? letter : LOOK_ALIKES.charAt(at + 1);
    });
}
