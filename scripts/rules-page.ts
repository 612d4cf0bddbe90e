import { SEVERITY_OF } from '../src/judge.ts';
import { KIND_MEANINGS } from '../src/report/reference.ts';
import type { Kind } from '../src/result.ts';
import type { RuleInfo } from '../src/rules/rule.ts';
import { table } from './markdown.ts';

const EFFECTS: Record<Kind, string> = {
  illegal: 'The verdict is `illegal`.',
  doubtful: 'The verdict is `marginal`, unless it is `illegal`.',
  suicidal: 'The sheet is marked suicidal, beside any verdict.',
  note: 'None.',
};

/** The text of docs/rules.md. */
export function rulesPage(rules: readonly RuleInfo[]): string {
  // A name that two games share gets a heading for each.
  const title = (rule: RuleInfo): string =>
    rules.find(({ id }) => id === rule.id) === rule ? rule.id : `${rule.id} (${rule.rulebooks.join(', ')})`;
  const link = (rule: RuleInfo): string => `[${rule.id}](#${title(rule).replace(/[(),]/g, '').replaceAll(' ', '-')})`;
  const kinds = Object.keys(KIND_MEANINGS) as Kind[];

  return `${[
    '<!-- Generated from the rules by `npm run generate`. -->',
    '# Rules',
    '`toothcomb rules NAME` prints any entry on this page. An event can change a severity in its [config](config.md).',
    table(
      ['Kind', 'Severity', 'Meaning', 'Effect on the sheet'],
      kinds.map((kind) => [kind, SEVERITY_OF[kind], KIND_MEANINGS[kind], EFFECTS[kind]]),
    ),
    table(
      ['Rule', 'Kind', 'Rulebooks', 'Reports'],
      rules.map((rule) => [link(rule), rule.kind, rule.rulebooks.join(', '), rule.summary]),
    ),
    ...rules.flatMap((rule) => [`## ${title(rule)}`, ...entry(rule)]),
  ].join('\n\n')}\n`;
}

function entry({ summary, kind, rulebooks, source, effect, advice, examples }: RuleInfo): string[] {
  const facts = { Kind: kind, Rulebooks: rulebooks.join(', '), Why: source, 'In play': effect, Advice: advice };
  const sheet = (text: string): string => `\`\`\`text\n${text.trim()}\n\`\`\``;
  return [
    summary,
    Object.entries(facts)
      .flatMap(([label, text]) => (text ? `- **${label}:** ${text}` : []))
      .join('\n'),
    'This is reported:',
    sheet(examples.wrong),
    'This is not:',
    sheet(examples.right),
  ];
}
