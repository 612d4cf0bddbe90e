/** The rules explained, for `toothcomb rules`. */
import type { Kind } from '../result.ts';
import { capitalised } from '../rulebooks/ruling.ts';
import type { RuleInfo } from '../rules/rule.ts';
import { colourOf } from './summary.ts';
import { type Style, wrap } from './text.ts';

export const KIND_MEANINGS: Record<Kind, string> = {
  illegal: 'breaks the rulebook, or cannot be obeyed',
  doubtful: 'an opponent could argue over it or exploit it',
  suicidal: 'may be legal, and loses the battle',
  note: "worth the umpire's knowing",
};

export function ruleList(rules: readonly RuleInfo[], { width, colours }: Style): string {
  const groups = (Object.keys(KIND_MEANINGS) as Kind[]).flatMap((kind) => {
    const entries = rules
      .filter((rule) => rule.kind === kind)
      .map(({ id, rulebooks, summary }) => {
        return `  ${colours.bold(id)} ${colours.dim(`(${rulebooks.join(', ')})`)}\n${wrap(summary, width, '      ')}`;
      });
    const heading = `${colours.bold(colourOf(kind, colours)(capitalised(kind)))}: ${KIND_MEANINGS[kind]}`;
    return entries.length > 0 ? [heading, ...entries].join('\n') : [];
  });
  return `${groups.join('\n\n')}\n\nFor one rule in full, with examples: toothcomb rules NAME\n`;
}

export function ruleInFull(rule: RuleInfo, { width, colours }: Style): string {
  const row = (label: string, text: string): string[] =>
    text ? [wrap(text, width, colours.dim(`  ${`${label}:`.padEnd(10)}`))] : [];
  const example = (sheet: string): string[] =>
    sheet
      .trim()
      .split('\n')
      .map((line) => wrap(line, width, colours.dim('  │ ')));
  return [
    `${colours.bold(rule.id)}: ${colourOf(rule.kind, colours)(rule.kind)} (${rule.rulebooks.join(', ')})`,
    wrap(rule.summary, width),
    '',
    ...row('Why', rule.source),
    ...row('In play', rule.effect),
    ...row('Advice', rule.advice),
    '\nThis is reported:',
    ...example(rule.examples.wrong),
    '\nThis is not:',
    ...example(rule.examples.right),
    '',
  ].join('\n');
}
