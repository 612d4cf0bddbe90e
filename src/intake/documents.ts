/** Everything but plain text: picks the reader, which is loaded only now, and walks archives and e-mails. */
import { type Content, contentOf } from './blocks.ts';
import { Budget, Overspent } from './budget.ts';
import { type Format, formatOf } from './format.ts';
import { withoutJunk } from './junk.ts';
import { LIMITS } from './limits.ts';
import { decodeText, plainSheet } from './plain.ts';
import type { Member } from './readers/zip.ts';
import { causeOf, limitLength, Refusal } from './refusal.ts';
import type { Intake } from './types.ts';

const READERS = {
  pdf: async (bytes) => (await import('./readers/pdf.ts')).readPdf(bytes),
  rtf: async (bytes) => (await import('./readers/rtf.ts')).readRtf(bytes),
  doc: async (bytes) => (await import('./readers/doc.ts')).readDoc(bytes),
  html: async (bytes) => (await import('./readers/html.ts')).readHtml(decodeText(bytes)),
  async csv(bytes): Promise<Content> {
    limitLength(decodeText(bytes).length);
    const [{ readCsv }, { gridLines }] = await Promise.all([import('./csv.ts'), import('./readers/grid.ts')]);
    return contentOf(gridLines(readCsv(bytes).map((cells, at) => ({ number: at + 1, cells }))));
  },
} satisfies Partial<Record<Format, (bytes: Uint8Array) => Promise<Content>>>;

/** Where in the outermost file the reading has got to. */
interface Nesting {
  depth: number;
  budget: Budget;
}

function documentSheet(name: string, content: Content): Intake {
  if (content.text.trim() === '') throw new Refusal('it has no text; if the orders are a picture, ask for them typed');
  return { sheets: [{ name, ...content, isPlainText: false, leftOut: [] }], unreadable: [] };
}

async function openMembers(container: string, members: Member[], { depth, budget }: Nesting): Promise<Intake> {
  if (depth >= LIMITS.depth) {
    throw new Refusal(`archives and e-mails lie one inside another more than the limit of ${LIMITS.depth} deep`);
  }
  const wanted = new Set(withoutJunk(members.map(({ path }) => path)));
  const seen = new Map<string, number>();
  const all: Intake = { sheets: [], unreadable: [] };
  for (const { path, unpack } of members) {
    if (!wanted.has(path)) continue;
    const copy = (seen.get(path) ?? 0) + 1;
    seen.set(path, copy);
    const name = `${container}/${copy === 1 ? path : path.replace(/(\.\w+)?$/, ` (${copy})$1`)}`;
    try {
      const { sheets, unreadable } = await read(name, await unpack(), { depth: depth + 1, budget });
      all.sheets.push(...sheets);
      all.unreadable.push(...unreadable);
    } catch (error) {
      if (error instanceof Overspent) throw error;
      all.unreadable.push({ name, cause: causeOf(error) });
    }
  }
  return all;
}

async function readZip(name: string, bytes: Uint8Array, nesting: Nesting): Promise<Intake> {
  const members = await (await import('./readers/zip.ts')).listZip(bytes, nesting.budget);
  const document = await (await import('./readers/office.ts')).readOffice(members);
  if (document) return documentSheet(name, document);
  const intake = await openMembers(name, members, nesting);
  if (intake.sheets.length + intake.unreadable.length === 0) throw new Refusal('it is an archive with no entries');
  return intake;
}

async function read(name: string, bytes: Uint8Array, nesting: Nesting): Promise<Intake> {
  const format = formatOf(name, bytes);
  if (format === 'text') return { sheets: [{ ...plainSheet(name, bytes), isPlainText: false }], unreadable: [] };
  if (format === 'zip') return readZip(name, bytes, nesting);
  if (format !== 'eml') return documentSheet(name, await READERS[format](bytes));
  return (await import('./readers/email.ts')).readEmail(name, bytes, (members) => {
    for (const _ of members) nesting.budget.spendMember();
    return openMembers(name, members, nesting);
  });
}

/** Throws if the file as a whole cannot be read. */
export function readDocument(name: string, bytes: Uint8Array): Promise<Intake> {
  return read(name, bytes, { depth: 0, budget: new Budget() });
}
