/** Zip archives, which .docx, .xlsx and .odt files are too. */
import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
import type { Budget } from '../budget.ts';
import { tooLarge } from '../limits.ts';
import { Refusal } from '../refusal.ts';

export interface Member {
  path: string;
  /** As the archive states it. `unpack` fails as soon as more than that comes out. */
  size: number;
  unpack(): Promise<Uint8Array>;
}

async function unpack(entry: FileEntry, budget: Budget): Promise<Uint8Array> {
  if (entry.encrypted) throw Refusal.locked();
  const excess = tooLarge(entry.uncompressedSize);
  if (excess) throw new Refusal(excess);
  budget.spendBytes(entry.uncompressedSize);
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      bytes.set(chunk, filled); // Throws if the archive understated the size.
      filled += chunk.length;
    },
  });
  await entry.getData(sink, { checkSignature: true });
  return bytes;
}

export async function listZip(bytes: Uint8Array, budget: Budget): Promise<Member[]> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
  const members: Member[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    budget.spendMember();
    if (entry.directory) continue;
    const path = entry.filename.replaceAll('\\', '/');
    members.push({ path, size: entry.uncompressedSize, unpack: () => unpack(entry, budget) });
  }
  return members;
}
