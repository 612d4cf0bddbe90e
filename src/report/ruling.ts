/** A ruling for a terminal: the answer, then the working with its sources. */
import type { Ruling, RulingLine, RulingStep } from '../rulebooks/ruling.ts';
import { type Style, safe, wrap } from './text.ts';

export function rulingText({ title, lines, working }: Ruling, style: Style): string {
  const { width, colours } = style;
  const answer = labelled(lines, style);
  // A run of steps from one source cites it once, above them.
  const steps = working.flatMap((step, index) => {
    const previous = working[index - 1];
    const paint = step.basis === 'reading' || step.basis === 'unknown' ? colours.yellow : colours.dim;
    const heading = previous && citation(previous) === citation(step) ? [] : [paint(wrap(citation(step), width, '  '))];
    return [...heading, wrap(step.text, width, '    - ')];
  });
  return [colours.bold(wrap(title, width)), ...answer, '', colours.bold('Working'), ...steps, ''].join('\n');
}

/** Lines in two columns, the first at least `narrowest` wide. A run of one label shows it once. */
export function labelled(lines: RulingLine[], { width, colours }: Style, narrowest = 0): string[] {
  const labelWidth = lines.reduce((widest, { label }) => Math.max(widest, label.length), narrowest);
  return lines.map(({ label, text }, index) => {
    const shown = label === lines[index - 1]?.label ? '' : safe(label);
    return wrap(text, width, `  ${colours.bold(shown.padEnd(labelWidth))}  `);
  });
}

/** Where a step comes from, in words that set a reading apart from the published text. */
export function citation({ source, basis }: RulingStep): string {
  if (basis === 'reading') return `Only our reading (${source})`;
  if (basis === 'unknown') return `Left to ${source}`;
  return basis === 'published' ? source : `From ${source}`;
}
