/** A sheet in each format that players send. Office documents are saved by LibreOffice, where it is installed. */
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { findProgram } from '../scripts/find-program.ts';
import { escapeHtml } from '../src/page/settings.ts';
import { SCRATCH, save } from './measure.ts';

const lines = (text: string): string[] => text.split(/\r\n?|\n/);

const WRITERS: Record<string, (text: string) => string | Uint8Array> = {
  txt: (text) => text,
  html: (text) =>
    `<!doctype html><meta charset="utf-8">${lines(text)
      .map((line) => `<p>${escapeHtml(line)}</p>`)
      .join('\n')}`,
  csv: (text) =>
    Papa.unparse(
      lines(text).map((line) => [line]),
      { quotes: true },
    ),
  eml: (text) => `From: ann@example.org\nSubject: Orders\nContent-Type: text/plain; charset=utf-8\n\n${text}`,
  zip: (text) => zipSync({ 'orders.txt': strToU8(text) }),
};

/** Each office format, with the format that it is converted from. */
const CONVERTED: Record<string, string> = { docx: 'txt', doc: 'txt', odt: 'txt', rtf: 'txt', pdf: 'txt', xlsx: 'csv' };
const IMPORT_FILTERS: Record<string, string> = { txt: 'Text (encoded):UTF8', csv: 'CSV:44,34,76' };
const OFFICE = findProgram('SOFFICE', 'soffice');

export function formats(): string[] {
  if (!OFFICE) console.error('LibreOffice was not found, so its formats are left out. Set SOFFICE to it.');
  return [...Object.keys(WRITERS), ...(OFFICE ? Object.keys(CONVERTED) : [])];
}

/** Saves each text in `folder`, under its name with the format's extension. */
export function saveAs(format: string, folder: string, texts: Record<string, string>): string[] {
  const write = WRITERS[format];
  if (write) return Object.entries(texts).map(([name, text]) => save(`${folder}/${name}.${format}`, write(text)));

  const from = CONVERTED[format] ?? '';
  const sources = saveAs(from, 'sources', texts);
  const profile = `-env:UserInstallation=${pathToFileURL(join(SCRATCH, 'office'))}`;
  const conversion = [`--infilter=${IMPORT_FILTERS[from]}`, '--convert-to', format, '--outdir', folder];
  const { status } = spawnSync(OFFICE ?? '', [profile, '--headless', ...conversion, ...sources], {
    cwd: SCRATCH,
    timeout: 120_000,
  });
  if (status !== 0) throw new Error(`LibreOffice could not save a .${format} file.`);
  return sources.map((source) => `${folder}/${basename(source, from)}${format}`);
}
