/** The options that several commands share. */
import { InvalidArgumentError, Option } from 'commander';
import type { EventRules } from '../options.ts';
import { RULEBOOKS, type RulebookId } from '../result.ts';
import { CONFIG_FILE, findConfig } from './find-config.ts';

export interface EventFlags {
  rulebook?: RulebookId;
  config?: string;
}

/** An option with fixed values. Letter case, spaces and hyphens do not matter, and `alias` may know other spellings. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
  alias: (typed: string) => string | null = () => null,
): Option {
  const plain = (value: string): string => value.toLowerCase().replace(/[\s-]/g, '');
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const value = choices.find((known) => plain(known) === plain(typed)) ?? alias(plain(typed));
    if (value === null) throw new InvalidArgumentError(`Use one of ${choices.join(', ')}.`);
    return value;
  });
}

export function rulebookOption(description = "the game (default: the config's, or origins)"): Option {
  return choiceOption('-r, --rulebook <name>', description, RULEBOOKS);
}

export function configOption(): Option {
  return new Option('-c, --config <file>', `the event's rules (default: the nearest ${CONFIG_FILE})`);
}

export function formatOption(formats: readonly string[] = ['text', 'json']): Option {
  return choiceOption('-f, --format <name>', 'how to print it', formats).default('text');
}

export function wholeNumber(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

/** The config's rules, with `--rulebook` on top. */
export async function eventRules({ rulebook, config = findConfig() }: EventFlags): Promise<EventRules> {
  const event = config === undefined ? {} : await readConfig(config);
  return rulebook ? { ...event, rulebook } : event;
}

async function readConfig(path: string): Promise<EventRules> {
  const [{ loadConfig }, { rules }] = await Promise.all([import('./config.ts'), import('../check.ts')]);
  const ids = rules.map(({ id }) => id);
  return loadConfig(path, ids);
}
