/** From the files that a person chooses or drops to sheets. */
import { withoutJunk } from '../intake/junk.ts';
import { tooLarge } from '../intake/limits.ts';
import type { Intake } from '../intake/types.ts';
import { byId, messageOf } from './dom.ts';

/** The readers lie packed at the end of the page. The page's policy knows their hash, and lets nothing else run. */
async function unpackReaders(): Promise<void> {
  if (document.readyState === 'loading') await new Promise((done) => addEventListener('DOMContentLoaded', done));
  const packed = Uint8Array.from(atob(byId('readers').textContent), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
  document.head.append(Object.assign(document.createElement('script'), { text }));
}

async function readFile(file: File): Promise<Intake> {
  const refuse = (cause: string): Intake => ({ sheets: [], unreadable: [{ name: file.name, cause }] });
  const excess = tooLarge(file.size);
  if (excess) return refuse(excess);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('it could not be opened; if it is a folder, zip it or choose the files inside it');
  try {
    if (!globalThis.openDocument) await unpackReaders();
    const intake = await globalThis.openDocument?.(file.name, new Uint8Array(bytes));
    if (!intake) return refuse('this browser would not start the document readers');
    return intake.sheets.length + intake.unreadable.length > 0 ? intake : refuse('there is no order sheet in it');
  } catch (error) {
    return refuse(`the document readers would not start (${messageOf(error)})`);
  }
}

/** A file that fails is named, and never stops the others. */
export async function readFiles(files: File[], onProgress?: (done: number) => void): Promise<Intake> {
  const wanted = new Set(withoutJunk(files.map(({ name }) => name)));
  const intakes: Intake[] = [];
  for (const [done, file] of files.entries()) {
    onProgress?.(done);
    if (wanted.has(file.name)) intakes.push(await readFile(file));
  }
  return { sheets: intakes.flatMap((each) => each.sheets), unreadable: intakes.flatMap((each) => each.unreadable) };
}

export function onChoose(id: string, take: (files: File[]) => void): void {
  const input = byId<HTMLInputElement>(id);
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = '';
    if (files.length > 0) take(files);
  });
}

/** Takes files dropped anywhere, before the editor can paste their bytes or the browser can leave the page for them. */
export function onDrop(take: (files: File[]) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take([...event.dataTransfer.files]);
    };
    addEventListener(type, listener, { capture: true });
  }
}
