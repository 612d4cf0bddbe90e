/** What every ruling's command shares: its common options, and printing the answer. */
import { Command, InvalidArgumentError, Option } from 'commander';
import type { EventRules } from '../../../options.ts';
import { rulingText } from '../../../report/ruling.ts';
import type * as Rulebooks from '../../../rulebooks/index.ts';
import { configOption, type EventFlags, eventRules, formatOption } from '../../options.ts';
import { terminalStyle } from '../../terminal.ts';

/** An option that takes a number. The ruling itself knows the limits. */
export function figure(flags: string, description: string): Option {
  return new Option(flags, description).argParser((typed) => {
    if (!/^[+-]?\d*\.?\d+$/.test(typed.trim())) throw new InvalidArgumentError('Give a number, in figures.');
    return Number(typed);
  });
}

export interface OutputFlags extends EventFlags {
  format: 'text' | 'json';
  working?: boolean;
}

type Ask<Question> = (rulebooks: typeof Rulebooks, question: Question, event: EventRules) => Rulebooks.Ruling;

/** A command whose options make up the question that `ask` puts. */
export function rulingSubcommand<Question>(
  name: string,
  description: string,
  options: readonly Option[],
  ask: Ask<Question>,
): Command {
  return withOptions(new Command(name).description(description), options).action(
    async (given: Question & OutputFlags) => {
      const ruling = ask(await import('../../../rulebooks/index.ts'), given, await eventRules(given));
      await print([ruling], given, ([answer]) => answer);
    },
  );
}

/** Adds a ruling's own options, then those that all rulings take. */
export function withOptions(command: Command, options: readonly Option[]): Command {
  const working = new Option('--working', 'add the working to the JSON (text always has it)');
  for (const option of [...options, formatOption(), working, configOption()]) command.addOption(option);
  return command;
}

/** `shape` makes the JSON's top level from the rulings' answers. */
export async function print(
  rulings: Rulebooks.Ruling[],
  { format, working }: OutputFlags,
  shape: (answers: object[]) => unknown,
): Promise<void> {
  if (format === 'text') {
    process.stdout.write(rulings.map((ruling) => rulingText(ruling, terminalStyle())).join('\n'));
    return;
  }
  const { toJson } = await import('../../../report/json.ts');
  const answers = rulings.map((ruling) => (working ? { ...ruling.answer, working: ruling.working } : ruling.answer));
  process.stdout.write(toJson(shape(answers)));
}
