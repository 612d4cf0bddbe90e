/** PDF, through a build of PDF.js that needs no worker and fetches nothing. */
import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { getDocumentProxy } from 'unpdf';
import { type Content, contentOf, type Line } from '../blocks.ts';
import { LIMITS } from '../limits.ts';
import { limitLength, Refusal } from '../refusal.ts';
import { layOut, type Piece, type Tag } from './pdf-layout.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;

interface Structure {
  role?: string;
  id?: string;
  children?: Structure[];
}

const ASK_FOR_TEXT = 'ask for the file that it was typed in';

/** Gathers what a tagged PDF says of each stretch of text, by the stretch's id. */
function gatherTags({ role = '', id, children = [] }: Structure, outer: Tag, tags: Map<string | undefined, Tag>): void {
  if (id) tags.set(id, outer);
  const tag = { ...outer };
  if (/^(H[1-6]|Title)$/.test(role)) tag.heading = Number(role[1]) || 1;
  if (role === 'P') tag.paragraph = {};
  const row = role === 'TR' && children.length > 1 ? { width: children.length } : undefined;
  for (const [column, child] of children.entries()) gatherTags(child, row ? { ...tag, row, column } : tag, tags);
}

async function piecesOf(page: Page): Promise<Piece[]> {
  const tags = new Map<string | undefined, Tag>();
  gatherTags((await page.getStructTree()) ?? {}, {}, tags);
  const viewport = page.getViewport({ scale: 1 });
  const open: (Tag | undefined)[] = [];
  const pieces: Piece[] = [];
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') open.pop();
      else open.push(tags.get(item.id) ?? open.at(-1));
    } else if (item.str.trim() !== '') {
      const [left = 0, y = 0] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
      pieces.push({ text: item.str, left, right: left + item.width, y, size: item.height || 1, ...open.at(-1) });
    }
  }
  return pieces;
}

/** Comments, typed-on text and filled-in fields, none of which is part of the page's own text. */
async function annotationsOf(page: Page): Promise<string[]> {
  return (await page.getAnnotations())
    .filter(({ subtype }) => subtype !== 'Link' && subtype !== 'Popup')
    .flatMap(({ contentsObj, fieldType, fieldValue }) => (/Tx|Ch/.test(fieldType) ? fieldValue : contentsObj?.str))
    .filter((text): text is string => typeof text === 'string' && text.trim() !== '')
    .flatMap((text) => ['', ...text.split(/\r\n?|\n/)]);
}

async function readPages(pdf: Pdf, hasPictures: () => boolean): Promise<Content> {
  if (pdf.numPages > LIMITS.pdfPages) throw new Refusal(`it has more than the limit of ${LIMITS.pdfPages} pages`);
  const lines: Line[] = [];
  let length = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const texts = layOut(await piecesOf(page));
    if (texts.length === 0 && hasPictures()) {
      throw new Refusal(`page ${number} is a scan or a picture, with no text in it; ${ASK_FOR_TEXT}`);
    }
    length += texts.join('').length;
    limitLength(length);
    for (const text of texts) lines.push({ text, place: `page ${number}` });
    for (const text of await annotationsOf(page)) lines.push({ text, place: `a comment or field on page ${number}` });
  }
  return contentOf(lines);
}

export async function readPdf(bytes: Uint8Array): Promise<Content> {
  // PDF.js would mend a file that is cut off, and say nothing of the pages lost.
  if (!isomorphicDecode(bytes.subarray(-2048)).includes('%%EOF')) throw new Error('No end-of-file mark');
  // It also takes the bytes for its own, so it is given a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true }).catch((error) => {
    throw error?.name === 'PasswordException' ? Refusal.locked() : error;
  });
  try {
    return await readPages(pdf, () => /\/Subtype\s*\/Image/.test(isomorphicDecode(bytes)));
  } finally {
    await pdf.destroy();
  }
}
