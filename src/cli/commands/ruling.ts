import { Command } from 'commander';
import { UserError } from '../errors.ts';
import { medievalCommands } from './ruling/medieval.ts';
import { actionCommand, unitCommand } from './ruling/wrg.ts';

const EXAMPLES = `
Examples:
  toothcomb ruling --unit HC --action skirmish
  toothcomb ruling --unit LI --action skirmish --by HC --ground difficult
  toothcomb ruling --action hold --target MI --blocking
  toothcomb ruling unit macedon.txt Companions --by El
  toothcomb ruling shooting --target FMC --range close --weapon LB --charging
  toothcomb ruling fire-and-flee --unit SC --target FMC --grade warrior

For a ruling's options: toothcomb ruling help NAME, such as help action`;

export function rulingCommand(): Command {
  const command = new Command('ruling')
    .description('answer a rules question at the table, with the working')
    .addCommand(actionCommand(), { isDefault: true })
    .addCommand(unitCommand())
    .addHelpText('after', EXAMPLES)
    .hook('preSubcommand', refuseUnknownRuling);
  for (const medieval of medievalCommands()) command.addCommand(medieval);
  return command;
}

/** A mistyped name would otherwise reach the default ruling, which would complain of the wrong thing. */
function refuseUnknownRuling(command: Command): void {
  const [first] = command.args;
  const names = command.commands.map((subcommand) => subcommand.name());
  if (first === undefined || first.startsWith('-') || first === 'help' || names.includes(first)) return;
  throw new UserError(`There is no ruling called "${first}". Use one of ${names.join(', ')}.`);
}
