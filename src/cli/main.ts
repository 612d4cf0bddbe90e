/** The `toothcomb` command. */
import { Command, CommanderError } from 'commander';
import { RulingError } from '../rulebooks/ruling.ts';
import { causeOf, UserError } from './errors.ts';
import { tell } from './terminal.ts';
import { VERSION } from './version.ts';

/** In the order of the help. Only the command in hand is loaded. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', async () => (await import('./commands/check.ts')).checkCommand()],
  ['read', async () => (await import('./commands/read.ts')).readCommand()],
  ['match', async () => (await import('./commands/match.ts')).matchCommand()],
  ['notes', async () => (await import('./commands/notes.ts')).notesCommand()],
  ['ruling', async () => (await import('./commands/ruling.ts')).rulingCommand()],
  ['page', async () => (await import('./commands/page.ts')).pageCommand()],
  ['rules', async () => (await import('./commands/rules.ts')).rulesCommand()],
  ['init', async () => (await import('./commands/init.ts')).initCommand()],
]);

async function main(args: string[]): Promise<void> {
  const program = new Command('toothcomb')
    .description("Finds what is illegal, contradictory or suicidal in wargamers' written orders.")
    .version(VERSION)
    .addHelpText('after', '\nTo begin: toothcomb check my-orders.txt')
    .showHelpAfterError('Add --help to see how it is used.')
    .configureOutput({ outputError: tellLines })
    .exitOverride();
  const named = COMMANDS.get(args[0] ?? '');
  for (const load of named ? [named] : COMMANDS.values()) program.addCommand(inherit(await load(), program));
  await program.parseAsync(args, { from: 'user' });
}

/** Commander does not pass settings on to a command that was made elsewhere, and would exit 1 on a mistake in it. */
function inherit(command: Command, parent: Command): Command {
  command.copyInheritedSettings(parent);
  for (const child of command.commands) inherit(child, command);
  return command;
}

function tellLines(message: string): void {
  for (const line of message.trimEnd().split('\n')) tell(line);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = 2;
  if (error instanceof UserError || error instanceof RulingError) tellLines(error.message);
  else if (!(error instanceof CommanderError)) tell(`toothcomb had to stop: ${causeOf(error)}`);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
main(process.argv.slice(2)).catch(fail);
