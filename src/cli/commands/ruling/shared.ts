/** What every ruling's command shares: reading values in any letter case, and printing the answer. */
import { Command, InvalidArgumentError, Option } from 'commander';
import type { EventRules } from '../../../options.ts';
import type * as Rulebooks from '../../../rulebooks/index.ts';
import { UserError } from '../../errors.ts';
import { findConfig } from '../../find-config.ts';
import { terminalStyle } from '../../terminal.ts';

/** An option with fixed values. Letter case, spaces and hyphens do not matter, and `alias` may know other spellings. */
export function choice(
  flags: string,
  description: string,
  values: readonly string[],
  alias: (typed: string) => string | null = () => null,
): Option {
  return new Option(flags, description).choices(values).argParser((typed) => {
    const value = values.find((known) => plain(known) === plain(typed)) ?? alias(plain(typed));
    if (value === null) throw new InvalidArgumentError(`Use one of ${values.join(', ')}.`);
    return value;
  });
}

function plain(value: string): string {
  return value.toLowerCase().replace(/[\s-]/g, '');
}

/** An option that takes a number. The ruling itself knows the limits. */
export function figure(flags: string, description: string): Option {
  return new Option(flags, description).argParser((typed) => {
    if (!/^[+-]?\d*\.?\d+$/.test(typed.trim())) throw new InvalidArgumentError('Give a number, in figures.');
    return Number(typed);
  });
}

interface OutputOptions {
  format: 'text' | 'json';
  working?: boolean;
  config?: string;
}

type Ask<Question> = (rulebooks: typeof Rulebooks, question: Question, event: EventRules) => Rulebooks.Ruling;

/** A command whose options make up the question that `ask` puts. */
export function rulingSubcommand<Question>(
  name: string,
  description: string,
  options: readonly Option[],
  ask: Ask<Question>,
): Command {
  const command = new Command(name).description(description);
  for (const option of options) command.addOption(option);
  return command
    .addOption(choice('-f, --format <name>', 'how to print the ruling', ['text', 'json']).default('text'))
    .option('--working', 'add the working to the JSON (text always has it)')
    .option('-c, --config <file>', "the event's rules, if not the nearest config file")
    .action((given: Question & OutputOptions) => printRuling(ask, given));
}

async function printRuling<Question>(ask: Ask<Question>, given: Question & OutputOptions): Promise<void> {
  const rulebooks = await import('../../../rulebooks/index.ts');
  const config = given.config ?? findConfig();
  const event = config === undefined ? {} : (await import('../../config.ts')).loadConfig(config);
  try {
    process.stdout.write(await render(ask(rulebooks, given, event), given));
  } catch (error) {
    throw error instanceof rulebooks.RulingError ? new UserError(error.message) : error;
  }
}

async function render(ruling: Rulebooks.Ruling, { format, working }: OutputOptions): Promise<string> {
  if (format === 'text') return (await import('../../../report/ruling.ts')).rulingText(ruling, terminalStyle());
  const { toJson } = await import('../../../report/json.ts');
  return toJson(working ? { ...ruling.answer, working: ruling.working } : ruling.answer);
}
