import { Command, Option } from 'commander';
import { rules } from '../../check.ts';
import { isForSheet } from '../../config/waivers.ts';
import type { EventRules } from '../../options.ts';
import { FORMATS, type Format } from '../../report/formats.ts';
import { countWarnings, exitStatus, onlyFailures, type Run } from '../../report/run.ts';
import { closingCount, unreadableLines } from '../../report/summary.ts';
import { count, PLAIN_STYLE } from '../../report/text.ts';
import { gather } from '../gather.ts';
import { configOption, type EventFlags, eventRules, formatOption, rulebookOption, wholeNumber } from '../options.ts';
import { makeWayFor, writeOutput } from '../output.ts';
import { checkSheets, readSheets } from '../sheets.ts';
import { tell, terminalStyle } from '../terminal.ts';
import { VERSION } from '../version.ts';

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
      process.exitCode = await runCheck(paths, flags);
    });
}

async function runCheck(paths: string[], flags: Flags): Promise<number> {
  const event = await eventRules(flags);
  const files = await gather(paths);
  const found = checkSheets(await readSheets(flags.output ? makeWayFor(flags.output, files) : files), event);

  if (flags.diff) {
    process.stdout.write((await import('../fixing.ts')).previewFixes(found, event, terminalStyle()));
    summarise(found);
    return exitStatus(found, flags.maxWarnings);
  }

  const { run, failed } = flags.fix ? (await import('../fixing.ts')).fixFiles(found, event) : { run: found };
  await report(flags.quiet ? onlyFailures(run) : run, flags);
  tellIdleWaivers(run, event);
  const warnings = countWarnings(run);
  if (warnings > (flags.maxWarnings ?? Infinity)) {
    tell(`Found ${count(warnings, 'warning')}, and --max-warnings allows ${flags.maxWarnings}.`);
  }
  return failed ? 2 : exitStatus(run, flags.maxWarnings);
}

async function report(run: Run, { format, output }: Flags): Promise<void> {
  const reporter = await FORMATS[format]();
  const text = reporter(run, { ...(output ? PLAIN_STYLE : terminalStyle()), rules, version: VERSION });
  if (output) writeOutput(output, text);
  else process.stdout.write(text);
  const isForPrograms = !['text', 'verdicts', 'github'].includes(format);
  if (output || (isForPrograms && run.unreadable.length > 0)) summarise(run);
}

/** For the person at the terminal, when the report itself goes elsewhere. */
function summarise(run: Run): void {
  const style = terminalStyle(process.stderr);
  process.stderr.write(`${[...unreadableLines(run, style), closingCount(run, style)].join('\n')}\n`);
}

/** A waiver that excuses nothing is mistyped or out of date. Its passage is secret, so its number names it. */
function tellIdleWaivers({ sheets }: Run, { waivers = [] }: EventRules): void {
  for (const [index, waiver] of waivers.entries()) {
    const named = sheets.filter(({ result }) => isForSheet(waiver, result.file));
    const waived = named.flatMap(({ result }) => result.waived);
    if (named.length === 0 || waived.some(({ rule, reason }) => rule === waiver.rule && reason === waiver.reason))
      continue;
    tell(`waivers[${index}] excuses nothing: ${waiver.sheet} has no ${waiver.rule} finding within that passage.`);
  }
}
