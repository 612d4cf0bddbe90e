import { LIMITS } from './limits.ts';

/** Thrown by a reader that knows why a file cannot be read. The message follows "could not be read: ". */
export class Refusal extends Error {}

/** Readers call this as their text grows, so that a small file cannot make a huge one. */
export function limitLength(characters: number): void {
  if (characters <= LIMITS.characters) return;
  throw new Refusal(`its text is longer than the limit of ${LIMITS.characters.toLocaleString('en-GB')} characters`);
}
