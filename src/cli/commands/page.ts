import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { isOwnPage } from '../../intake/junk.ts';
import { pageFor } from '../../page/settings.ts';
import { causeOf, UserError } from '../errors.ts';
import { configOption, type EventFlags, eventRules, rulebookOption } from '../options.ts';
import { writeOutput } from '../output.ts';

export function pageCommand(): Command {
  return new Command('page')
    .description('write one HTML file that checks orders in a browser, with no network')
    .requiredOption('-o, --out <file>', 'where to write it, such as checker.html')
    .option('-t, --title <text>', "the page's heading, such as the event's name")
    .addOption(rulebookOption("the game (default: the config's, or the reader's choice)"))
    .addOption(configOption())
    .action(writePage);
}

async function writePage({ out, title, ...flags }: EventFlags & { out: string; title?: string }): Promise<void> {
  if (!/\.html?$/i.test(out)) throw new UserError('Give --out a name that ends in .html, so that a browser opens it.');
  const event = await eventRules(flags);
  refuseToReplace(out);
  // The build puts the page beside the folder of the command's chunks.
  const template = readFileSync(createRequire(import.meta.url).resolve('../page.html'), 'utf8');
  writeOutput(out, [pageFor(template, event, title)]);

  const rulebook = event.rulebook ? `for the ${event.rulebook} rulebook` : 'with a choice of rulebooks';
  const waivers = event.waivers?.length ? 'The waivers were left out, because they name entrants.\n' : '';
  process.stdout.write(`Wrote ${out} ${rulebook}. Open it in a browser, e-mail it or put it on a site.\n${waivers}`);
}

/** An earlier page may be replaced, but not a player's sheet or the club's home page. */
function refuseToReplace(out: string): void {
  if (!existsSync(out)) return;
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(out);
  } catch (error) {
    throw new UserError(`Could not write ${out}: ${causeOf(error)}.`);
  }
  if (bytes.length === 0 || isOwnPage(bytes)) return;
  throw new UserError(`${out} is not a toothcomb page, so it was not replaced. Give --out another name.`);
}
