import { Command } from 'commander';
import { parse } from '../../check.ts';
import { read } from '../../read.ts';
import { type ReadSheet, readingJson, readingText } from '../../report/reading.ts';
import { unreadableLines } from '../../report/summary.ts';
import { gather } from '../gather.ts';
import { leftOutOf } from '../left-out.ts';
import { configOption, type EventFlags, eventRules, formatOption, rulebookOption } from '../options.ts';
import { eachSheet, readSheets } from '../sheets.ts';
import { terminalStyle } from '../terminal.ts';

const AFTERWORD = `
Examples:
  toothcomb read my-orders.txt
  toothcomb read turns.txt --rulebook medieval

This gives no verdict: toothcomb check does.`;

export function readCommand(): Command {
  return new Command('read')
    .description('show how a sheet was understood, unit by unit')
    .argument('<paths...>', 'files, folders or patterns; - reads standard input')
    .addOption(rulebookOption())
    .addOption(configOption())
    .addOption(formatOption())
    .addHelpText('after', AFTERWORD)
    .action(runRead);
}

async function runRead(paths: string[], flags: EventFlags & { format: 'text' | 'json' }): Promise<void> {
  const event = await eventRules(flags);
  const { sheets, unreadable } = eachSheet(
    await readSheets(await gather(paths)),
    (source): ReadSheet => ({
      source,
      reading: read(source.text, { ...event, file: source.name }),
      leftOut: leftOutOf(source, event),
    }),
  );
  if (flags.format === 'json') process.stdout.write(readingJson(sheets, unreadable, (text) => parse(text, event)));
  else process.stdout.write(sheets.map((sheet) => readingText(sheet, terminalStyle())).join('\n'));
  for (const lines of unreadableLines({ unreadable }, terminalStyle(process.stderr)))
    process.stderr.write(`${lines}\n`);
  if (unreadable.length > 0) process.exitCode = 2;
}
