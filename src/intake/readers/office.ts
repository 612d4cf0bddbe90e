/** Tells an office document from an archive of entries, both being zip files, and reads it. */
import type { Content } from '../blocks.ts';
import { childOf } from '../markup.ts';
import { Refusal } from '../refusal.ts';
import { readDocx } from './docx.ts';
import { readOdt } from './odt.ts';
import { Package } from './package.ts';
import type { Member } from './zip.ts';

/** Undefined if the members are no document. */
export async function readOffice(members: Member[]): Promise<Content | undefined> {
  const has = (path: string): boolean => members.some((member) => member.path === path);
  const file = new Package(members);
  if (has('META-INF/manifest.xml')) return readOdt(file);
  if (has('Index/Document.iwa')) throw new Refusal('it is a Pages or Numbers file; export it as .docx, .xlsx or .pdf');
  if (!has('[Content_Types].xml')) return undefined;
  const main = (await file.relationships('')).find(({ type }) => type === 'officeDocument')?.path ?? '';
  const document = await file.part(main);
  if (childOf(document, 'document')) return readDocx(file, main, document);
  if (childOf(document, 'workbook')) return (await import('./xlsx.ts')).readXlsx(file, main, document);
  throw new Refusal('it is an Office file other than a document or a workbook; save it as .docx or .pdf');
}
