/** The parser's rules as railroad diagrams, in one HTML file with no script. */
import { createRequire } from 'node:module';
import type { ISerializedGast } from 'chevrotain';
import { OrdersParser } from '../src/syntax/parser.ts';

type Railroad = Record<
  'Diagram' | 'Sequence' | 'Choice' | 'Optional' | 'OneOrMore' | 'ZeroOrMore' | 'Terminal' | 'NonTerminal',
  (...parts: unknown[]) => object
>;
type Production = Omit<ISerializedGast, 'definition'> & { name?: string; definition?: Production[] };

const railroad: Railroad = createRequire(import.meta.url)('railroad-diagrams');

const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #222; }
h2 { margin: 2rem 0 0; font: bold 1.1rem monospace; }
svg { max-width: 100%; height: auto; }
path { fill: none; stroke: #444; stroke-width: 2; }
rect { fill: #e4ecf7; stroke: #444; stroke-width: 2; }
rect[rx] { fill: #f7eed9; }
text { font: 14px monospace; text-anchor: middle; }
`;

function draw({ type, name, definition = [] }: Production): object {
  const inTurn = (): object => railroad.Sequence(...definition.map(draw));
  switch (type) {
    case 'Terminal':
      return railroad.Terminal(name);
    case 'NonTerminal':
      return railroad.NonTerminal(name);
    case 'Rule':
      return railroad.Diagram(inTurn());
    case 'Alternative':
      return inTurn();
    case 'Alternation':
      return railroad.Choice(0, ...definition.map(draw));
    case 'Option':
      return railroad.Optional(inTurn());
    case 'Repetition':
      return railroad.ZeroOrMore(inTurn());
    case 'RepetitionMandatory':
      return railroad.OneOrMore(inTurn());
    default:
      throw new Error(`There is no drawing for a ${type}.`);
  }
}

/** The text of grammar/diagrams.html. */
export function diagramsPage(): string {
  const rules: Production[] = new OrdersParser().getSerializedGastProductions();
  const diagrams = rules.map((rule) => `<h2>${rule.name}</h2>\n${draw(rule).toString().replaceAll('\n', '')}`);
  return `<!doctype html>
<!-- Generated from src/syntax/parser.ts by \`npm run generate\`. -->
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The grammar of orders</title>
<style>${STYLE}</style>
<h1>The grammar of orders</h1>
<p>Read each track from left to right. A rounded box is one word or set phrase of that class, and a square box is another
rule. Where a track may loop or go on, the words nearby decide: see <code>src/syntax/boundaries.ts</code>.</p>
${diagrams.join('\n')}
</html>
`;
}
