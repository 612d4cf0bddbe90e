import { Command } from 'commander';
import type { Briefing, Entrant } from '../../briefing/types.ts';
import type { SheetText } from '../../intake/types.ts';
import { match } from '../../match.ts';
import type { EventRules } from '../../options.ts';
import { toJson } from '../../report/json.ts';
import { matchText } from '../../report/match.ts';
import { SheetError } from '../../sheet-error.ts';
import { UserError } from '../errors.ts';
import { STDIN } from '../gather.ts';
import { leftOutOf } from '../left-out.ts';
import { configOption, type EventFlags, eventRules, formatOption, rulebookOption } from '../options.ts';
import { oneSheet } from '../sheets.ts';
import { terminalStyle } from '../terminal.ts';

const AFTERWORD = `
Example:
  toothcomb match macedon.txt persia.docx

The briefing tells of both players' orders: it is for the umpire alone.`;

export function matchCommand(): Command {
  return new Command('match')
    .description("brief a table's umpire on two armies: their faults, and what each can exploit")
    .argument('<first>', "one side's sheet")
    .argument('<second>', "the other side's")
    .addOption(rulebookOption("origins or wrg5 (default: the config's, or origins)"))
    .addOption(configOption())
    .addOption(formatOption())
    .addHelpText('after', AFTERWORD)
    .action(async (first: string, second: string, flags: EventFlags & { format: 'text' | 'json' }) => {
      if (first === STDIN && second === STDIN) throw new UserError('Standard input can give only one of the sheets.');
      const event = await eventRules(flags);
      const sources: [SheetText, SheetText] = [await oneSheet(first), await oneSheet(second)];
      const briefing = brief(sources, event);
      process.stdout.write(flags.format === 'json' ? toJson(briefing) : matchText(briefing, sources, terminalStyle()));
    });
}

function brief(sources: [SheetText, SheetText], event: EventRules): Briefing {
  const entrant = ({ name, text }: SheetText): Entrant => ({ name, text });
  try {
    const briefing = match(entrant(sources[0]), entrant(sources[1]), event);
    for (const side of [0, 1] as const)
      briefing.sides[side].caveats.push(...leftOutOf(sources[side], event).map((what) => `Not checked: ${what}.`));
    return briefing;
  } catch (error) {
    throw error instanceof SheetError ? new UserError(`${error.message}.`) : error;
  }
}
