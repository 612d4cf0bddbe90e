import { Command } from 'commander';
import { configOption, rulebookOption } from '../options.ts';
import type { Flags } from './notes/run.ts';

const AFTERWORD = `
Examples:
  toothcomb notes entries --out notes
  toothcomb notes mailbox --entrants entrants.csv --draw draw.csv --out notes

Exit status: 0 every entry was checked, whatever its verdict; 2 a file could
not be checked, an entry or army list is missing, or the draw has a mistake.`;

export function notesCommand(): Command {
  return new Command('notes')
    .description("write a competition's papers: a summary, umpire's notes and return slips")
    .argument('<paths...>', 'the entries: files, folders or patterns')
    .requiredOption('-o, --out <folder>', 'where to write the papers')
    .option('--entrants <file>', 'a CSV of Name, File, Sender and Army list')
    .option('--draw <file>', 'a CSV of Round, Table, Player 1 and Player 2')
    .option('--coach', 'let slips point out suicidal orders')
    .option('--title <text>', "the event's name, to head every paper")
    .addOption(rulebookOption())
    .addOption(configOption())
    .addHelpText('after', AFTERWORD)
    .action(async (paths: string[], flags: Flags) => {
      process.exitCode = await (await import('./notes/run.ts')).runNotes(paths, flags);
    });
}
