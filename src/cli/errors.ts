/** Something that the user can put right. The CLI prints its message, with no stack trace, and exits 2. */
export class UserError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EISDIR: 'it is a folder',
  EBUSY: 'another program has it open',
  ELOOP: 'it is a link that leads back to itself',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EEXIST: 'it already exists',
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}
