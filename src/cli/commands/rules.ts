import { Command } from 'commander';
import { rules } from '../../check.ts';
import { toJson } from '../../report/json.ts';
import { ruleInFull, ruleList } from '../../report/reference.ts';
import type { RulebookId } from '../../result.ts';
import { UserError } from '../errors.ts';
import { formatOption, rulebookOption } from '../options.ts';
import { terminalStyle } from '../terminal.ts';

export function rulesCommand(): Command {
  return new Command('rules')
    .description('list the rules, or explain one with examples')
    .argument('[name]', 'a rule, such as forbidden-word')
    .addOption(rulebookOption('only the rules of this game'))
    .addOption(formatOption())
    .action(showRules);
}

function showRules(name: string | undefined, { rulebook, format }: { rulebook?: RulebookId; format: string }): void {
  const chosen = rules
    .filter((rule) => !rulebook || rule.rulebooks.includes(rulebook))
    .filter((rule) => name === undefined || rule.id === name.toLowerCase());
  if (name !== undefined && chosen.length === 0) {
    throw new UserError(
      `There is no rule "${name}"${rulebook ? ` in ${rulebook}` : ''}. "toothcomb rules" lists them.`,
    );
  }
  const style = terminalStyle();
  if (format === 'json') process.stdout.write(toJson({ rules: chosen }));
  else if (name === undefined) process.stdout.write(ruleList(chosen, style));
  else process.stdout.write(chosen.map((rule) => ruleInFull(rule, style)).join('\n'));
}
