import { Command, Option } from 'commander';
import { isForSheet } from '../../config/waivers.ts';
import type { EventRules } from '../../options.ts';
import { FORMATS, type Format } from '../../report/formats.ts';
import { countWarnings, exitStatus, type Totals, totalsOf } from '../../report/run.ts';
import { closingCount, unreadableLines } from '../../report/summary.ts';
import { count, PLAIN_STYLE } from '../../report/text.ts';
import { checkBatch } from '../batch.ts';
import { type Checked, Checker } from '../checker.ts';
import { gather } from '../gather.ts';
import { configOption, type EventFlags, eventRules, formatOption, rulebookOption, wholeNumber } from '../options.ts';
import { makeWayFor, print, writeOutput } from '../output.ts';
import { checkSheets, readSheets } from '../sheets.ts';
import { tell, terminalStyle } from '../terminal.ts';

interface Flags extends EventFlags {
  format: Format;
  output?: string;
  quiet?: boolean;
  maxWarnings?: number;
  fix?: boolean;
  diff?: boolean;
}

const AFTERWORD = `
Examples:
  toothcomb check my-orders.txt
  toothcomb check entries --rulebook wrg5
  toothcomb check "entries/*.docx" --format csv --output findings.csv

Exit status: 0 passed; 1 errors, unread text or too many warnings;
2 something could not be checked.`;

export function checkCommand(): Command {
  return new Command('check')
    .description('check order sheets and give each a verdict')
    .argument('<paths...>', 'files, folders or patterns; - reads standard input')
    .addOption(rulebookOption())
    .addOption(configOption())
    .addOption(formatOption(Object.keys(FORMATS)))
    .option('-o, --output <file>', 'write the report to a file')
    .option('-q, --quiet', 'show only the findings that fail a sheet')
    .option('--max-warnings <number>', 'fail if there are more warnings than this', wholeNumber)
    .option('--fix', 'correct what cannot change the meaning, in text files')
    .addOption(new Option('--diff', 'show what --fix would change, and change nothing').conflicts(['format', 'output']))
    .addHelpText('after', AFTERWORD)
    .action(async (paths: string[], flags: Flags) => {
      const status = await runCheck(paths, flags);
      // A report that could not be printed has set the status already.
      process.exitCode ??= status;
    });
}

async function runCheck(paths: string[], flags: Flags): Promise<number> {
  const { format, output, quiet = false, maxWarnings } = flags;
  const event = await eventRules(flags);
  const gathered = await gather(paths);
  const files = output ? makeWayFor(output, gathered) : gathered;

  if (flags.diff) {
    const run = await checkSheets(await readSheets(files), event);
    process.stdout.write((await import('../fixing.ts')).previewFixes(run, event, terminalStyle()));
    summarise(totalsOf(run));
    return exitStatus(totalsOf(run), maxWarnings);
  }

  const { width, colours } = output ? PLAIN_STYLE : terminalStyle();
  const checker = await Checker.for({ event, format, quiet, width, coloured: colours.isColorSupported });
  const fixing = flags.fix ? await import('../fixing.ts') : undefined;
  const fixed = fixing?.fixFiles(await checkSheets(await readSheets(files), event), event);
  const checked: Checked = fixed ? checker.keep(fixed.run) : await checkBatch(files, checker);

  if (output) writeOutput(output, checker.report(checked));
  else await print(checker.report(checked));
  const isForPrograms = !['text', 'verdicts', 'github'].includes(format);
  if (output || (isForPrograms && checked.unreadable.length > 0)) summarise(checked);
  tellIdleWaivers(checked, event);
  const warnings = countWarnings(checked);
  if (warnings > (maxWarnings ?? Infinity)) {
    tell(`Found ${count(warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.`);
  }
  return fixed?.failed ? 2 : exitStatus(checked, maxWarnings);
}

/** For the person at the terminal, when the report itself goes elsewhere. */
function summarise(totals: Totals): void {
  const style = terminalStyle(process.stderr);
  process.stderr.write(`${[...unreadableLines(totals, style), closingCount(totals, style)].join('\n')}\n`);
}

/** A waiver that excuses nothing is mistyped or out of date. Its passage is secret, so its number names it. */
function tellIdleWaivers({ sheets }: Totals, { waivers = [] }: EventRules): void {
  for (const [index, waiver] of waivers.entries()) {
    const named = sheets.filter(({ file }) => isForSheet(waiver, file));
    const waived = named.flatMap((sheet) => sheet.waived);
    if (named.length === 0 || waived.some(({ rule, reason }) => rule === waiver.rule && reason === waiver.reason))
      continue;
    tell(`waivers[${index}] excuses nothing: ${waiver.sheet} has no ${waiver.rule} finding within that passage.`);
  }
}
