/** A ruling for a terminal: the answer, then the working with its sources. */
import type { Ruling, RulingStep } from '../rulebooks/ruling.ts';
import { type Style, wrap } from './text.ts';

export function rulingText({ title, lines, working }: Ruling, { width, colours }: Style): string {
  const labelWidth = Math.max(...lines.map(({ label }) => label.length));
  const answer = lines.map(({ label, text }, index) => {
    const shown = label === lines[index - 1]?.label ? '' : label;
    return wrap(text, width, `  ${colours.bold(shown.padEnd(labelWidth))}  `);
  });
  // A run of steps from one source cites it once, above them.
  const steps = working.flatMap((step, index) => {
    const previous = working[index - 1];
    const paint = step.basis === 'reading' || step.basis === 'unknown' ? colours.yellow : colours.dim;
    const heading = previous && citation(previous) === citation(step) ? [] : [paint(wrap(citation(step), width, '  '))];
    return [...heading, wrap(step.text, width, '    - ')];
  });
  return [colours.bold(wrap(title, width)), ...answer, '', colours.bold('Working'), ...steps, ''].join('\n');
}

/** Where a step comes from, in words that set a reading apart from the published text. */
export function citation({ source, basis }: RulingStep): string {
  if (basis === 'reading') return `Only our reading (${source})`;
  if (basis === 'unknown') return `Left to ${source}`;
  return basis === 'published' ? source : `From ${source}`;
}
