/** The shape that every ruling shares, so that the terminal, printed notes and a form can each show any of them. */

/** One step of a ruling's working. */
export interface RulingStep {
  text: string;
  /** The paragraph or table that the step rests on. */
  source: string;
  /** `reading`: toothcomb's choice where the source is silent. `unknown`: only the full rule book can say. */
  basis: 'published' | 'reading' | 'organiser' | 'unknown';
}

/** One line of a ruling in words, such as "Pursuit" and "compulsory". */
export interface RulingLine {
  label: string;
  text: string;
}

export interface Ruling<Answer = object> {
  /** The case that was ruled on. */
  title: string;
  /** The answer for a program. A figure that is not known is null. */
  answer: Answer;
  /** The answer for a person. */
  lines: RulingLine[];
  working: RulingStep[];
}

/** A question that has no answer as it was put. The message is for the person who asked. */
export class RulingError extends Error {
  override name = 'RulingError';
}

export const NOT_KNOWN = 'not known: see the rule book';

export function published(source: string, text: string): RulingStep {
  return { text, source, basis: 'published' };
}

export function reading(source: string, text: string): RulingStep {
  return { text, source, basis: 'reading' };
}

export function byOrganiser(text: string): RulingStep {
  return { text, source: "the event's rules", basis: 'organiser' };
}

export function fromRuleBook(text: string): RulingStep {
  return { text, source: 'the full rule book', basis: 'unknown' };
}

/** Refuses a figure that was given and is not a whole number within its limits. */
export function checkWhole(what: string, value: number | undefined, lowest = -99, highest = 99): void {
  if (value === undefined || (Number.isInteger(value) && value >= lowest && value <= highest)) return;
  throw new RulingError(`${what} must be a whole number from ${lowest} to ${highest}, not ${value}.`);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
