/** A text that cannot be checked. The message gives the cause, in words for the organiser. */
export class SheetError extends Error {
  override name = 'SheetError';
}
