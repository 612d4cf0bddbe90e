import { readFileSync } from 'node:fs';
import { parseConfig } from '../config/parse.ts';
import { decode } from '../intake/encoding.ts';
import type { EventRules } from '../options.ts';
import { causeOf, UserError } from './errors.ts';
import { findConfig } from './find-config.ts';

/**
 * The event's rules, from `path` or else from the nearest config file; none if there is neither.
 * With `ruleIds`, a severity or waiver for any other rule is a mistake.
 */
export function loadConfig(path: string | undefined = findConfig(), ruleIds?: readonly string[]): EventRules {
  if (path === undefined) return {};
  const config = parseConfig(read(path), ruleIds);
  if ('rules' in config) return config.rules;
  throw new UserError([`${path} needs correcting:`, ...config.mistakes.map((mistake) => `  ${mistake}`)].join('\n'));
}

function read(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`Could not read the config ${path}: ${causeOf(error)}.`);
  }
}
