import { tooLong } from './limits.ts';

/** Thrown by a reader that knows why a file cannot be read. The message follows "could not be read: ". */
export class Refusal extends Error {
  static locked(): Refusal {
    return new Refusal('it is locked with a password; ask for a copy without one');
  }
}

/** Any other error means that a reader met bytes that its format does not allow. */
export function causeOf(error: unknown): string {
  return error instanceof Refusal
    ? error.message
    : 'it is damaged, cut off or not what its name says; ask for it again';
}

/** Readers call this as their text grows, so that a small file cannot make a huge one. */
export function limitLength(characters: number): void {
  const excess = tooLong(characters);
  if (excess) throw new Refusal(excess);
}
