/** The options that several commands share. */
import { InvalidArgumentError, Option } from 'commander';
import type { EventRules } from '../options.ts';
import { RULEBOOKS, type RulebookId } from '../result.ts';
import { CONFIG_FILE, findConfig } from './find-config.ts';

export interface EventFlags {
  rulebook?: RulebookId;
  config?: string;
}

/** One of a few words, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((value) => {
    if (choices.includes(value.toLowerCase())) return value.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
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
  const [{ loadConfig }, { rules }] = await Promise.all([import('./config.ts'), import('../index.ts')]);
  const ids = rules.map(({ id }) => id);
  return loadConfig(path, ids);
}
