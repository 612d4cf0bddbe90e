import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { rules } from '../../check.ts';
import { jsonSchemaText } from '../../config/json-schema.ts';
import type { EventRules } from '../../options.ts';
import type { RulebookId } from '../../result.ts';
import { UserError } from '../errors.ts';
import { CONFIG_FILE, SCHEMA_FILE } from '../find-config.ts';
import { rulebookOption } from '../options.ts';
import { writeOutput } from '../output.ts';

export function initCommand(): Command {
  return new Command('init')
    .description(`start an event's ${CONFIG_FILE} in this folder`)
    .addOption(rulebookOption('the game that the event plays').default('origins'))
    .action(({ rulebook }: { rulebook: RulebookId }) => {
      if (existsSync(CONFIG_FILE)) throw new UserError(`${CONFIG_FILE} is already here, and was left as it is.`);
      writeOutput(SCHEMA_FILE, jsonSchemaText(rules.map(({ id }) => id)));
      writeOutput(CONFIG_FILE, `${JSON.stringify({ $schema: `./${SCHEMA_FILE}`, ...starter(rulebook) }, null, 2)}\n`);
      process.stdout.write(
        `Wrote ${CONFIG_FILE} for the ${rulebook} rulebook.\n` +
          'It applies whenever you run toothcomb in this folder or one inside it.\n' +
          `${SCHEMA_FILE}, beside it, tells an editor what each setting means.\n`,
      );
    });
}

/** Every setting that the game uses, at its default. */
function starter(rulebook: RulebookId): EventRules {
  const ofTheGame: EventRules =
    rulebook === 'medieval'
      ? { optionalRules: { fireAndFlee: true, weather: true }, budgets: {} }
      : { words: { banned: [], allowed: [] }, troopNames: {}, reactions: [] };
  return { rulebook, severities: {}, ...ofTheGame, waivers: [] };
}
