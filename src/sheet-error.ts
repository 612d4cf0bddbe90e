/** A text that cannot be checked. The message gives the cause, in words for the organiser. */
export class SheetError extends Error {
  override name = 'SheetError';
}

/** Why a sheet could not be checked, whatever was thrown. */
export function causeOfFailure(error: unknown): string {
  if (error instanceof SheetError) return error.message;
  return `a fault in toothcomb stopped it (${error instanceof Error ? error.message : error})`;
}
