import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import type { EventRules } from '../options.ts';
import { Lines } from '../report/lines.ts';
import { configSchema } from './schema.ts';

/** Reads a config file's text. Comments and trailing commas are allowed; each mistake names its key or line. */
export function parseConfig(text: string, ruleIds?: readonly string[]): { rules: EventRules } | { mistakes: string[] } {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) return { mistakes: [describeSyntax(error, text)] };
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    return { mistakes: ['the settings must stand between { and }'] };
  }

  const result = v.safeParse(configSchema(ruleIds), json);
  if (!result.success) return { mistakes: result.issues.map(describeIssue) };
  const { $schema: _, ...rules } = result.output;
  return { rules };
}

function describeSyntax({ error, offset }: ParseError, text: string): string {
  const { line, column } = new Lines(text).locate({ start: offset, end: offset });
  const words = printParseErrorCode(error).replace(/(?<=.)[A-Z]/g, ' $&');
  const hint = /[“”]/.test(text) ? '; JSON needs straight quotes ("), not curly ones' : '';
  return `line ${line}, column ${column}: this is not valid JSON (${words.toLowerCase()})${hint}`;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text in double quotes',
  boolean: 'true or false',
  number: 'a number',
  Array: 'a list between [ and ]',
  Object: 'settings between { and }',
};

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  return `${key.slice(1)}: ${complaint(issue)}`;
}

function complaint({ kind, type, expected, received, message, path }: v.BaseIssue<unknown>): string {
  if (kind === 'validation' || !message.startsWith('Invalid')) return message;
  if (type === 'strict_object' && path?.at(-1)?.origin === 'key') {
    return expected === 'never' ? 'there is no such setting' : 'this is missing';
  }
  const wanted = TYPE_NAMES[expected ?? ''] ?? `one of ${expected?.replace(/[()]/g, '').replaceAll(' | ', ', ')}`;
  return `must be ${wanted}, not ${received}`;
}
