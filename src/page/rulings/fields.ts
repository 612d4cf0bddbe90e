/** The rulings form as data: each question lists its fields, and hands their values to the library. */
import type { Ruling } from '../../index.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import type { PageEvent } from '../settings.ts';

export type Value = string | number | boolean | undefined;
export type Values = Record<string, Value>;
export type Choice = [value: Value, label: string];

export interface Field {
  name: string;
  label: string;
  /** Few choices are shown as buttons, many as a list. The first is the default. A field with none is a tick box. */
  choices?: Choice[];
  /** Folded away until asked for. */
  isRare?: boolean;
}

export interface Question {
  title: string;
  fields: Field[];
  ask(values: Values, event: PageEvent): Ruling;
}

/** `Asked` is the library's own question, so a field's name is checked against it. */
export function question<Asked>(
  title: string,
  fields: (Field & { name: keyof Asked })[],
  ask: (asked: Asked, event: PageEvent) => Ruling,
): Question {
  return { title, fields, ask: (values, event) => ask(values as Asked, event) };
}

export function words(values: readonly string[]): Choice[] {
  return values.map((value) => [value, capitalised(value.replaceAll('-', ' '))]);
}

/** Numbers are picked from a list, which a thumb manages better than a keyboard. */
export function numbers(lowest: number, highest: number): Choice[] {
  return Array.from({ length: highest - lowest + 1 }, (_, step) => [lowest + step, String(lowest + step)]);
}

export function optional(choices: Choice[], label = 'Not given'): Choice[] {
  return [[undefined, label], ...choices];
}

export function rare<Each extends Field>(...fields: Each[]): Each[] {
  return fields.map((field) => ({ ...field, isRare: true }));
}
