/** The lines that the text formats share. None of them quotes a sheet. */
import type { Kind, SheetResult } from '../result.ts';
import { isFailure, type Run, verdictOf } from './run.ts';
import { type Colours, count, type Style, safe, wrap } from './text.ts';

export function colourOf(kind: Kind, colours: Colours): (text: string) => string {
  return { illegal: colours.red, doubtful: colours.yellow, suicidal: colours.magenta, note: colours.cyan }[kind];
}

/** The sheet's name is never wrapped, so that it can be copied whole. */
export function verdictLine(result: SheetResult, { colours, width }: Style): string {
  const clean = result.suicidal ? colours.magenta : colours.green;
  const paint = { illegal: colours.red, marginal: colours.yellow, legal: clean }[result.verdict];
  const [name, verdict] = [safe(result.file), verdictOf(result)];
  const detail = `(${count(result.units.length, 'unit')}, ${result.rulebook} rulebook)`;
  const gap = `${name}: ${verdict} ${detail}`.length > width ? '\n  ' : ' ';
  return `${colours.bold(`${name}: ${paint(verdict)}`)}${gap}${colours.dim(detail)}`;
}

export function unreadableLines({ unreadable }: Run, { colours, width }: Style): string[] {
  return unreadable.map(({ name, cause }) => {
    const heading = colours.bold(`${safe(name)}: ${colours.red('could not be checked')}`);
    return `${heading}\n${wrap(cause, width, '  Cause: ')}`;
  });
}

export function closingCount({ sheets, unreadable }: Run, { width }: Style): string {
  const results = sheets.map(({ result }) => result);
  const having = (test: (result: SheetResult) => boolean): number => results.filter(test).length;
  const units = results.reduce((sum, { units }) => sum + units.length, 0);
  const verdicts = (['legal', 'marginal', 'illegal'] as const)
    .map((verdict) => `${having((result) => result.verdict === verdict)} ${verdict}`)
    .join(', ');
  const suicidal = having((result) => result.suicidal);
  const unread = having(({ findings }) => findings.some((each) => each.rule === 'unread-text' && isFailure(each)));

  return [
    `Checked ${count(results.length, 'sheet')} with ${count(units, 'unit')}: ${verdicts}.`,
    suicidal && `${count(suicidal, 'sheet is', 'sheets are')} suicidal.`,
    unread && `${count(unread, 'sheet has', 'sheets have')} text that the umpire must read.`,
    unreadable.length && `${count(unreadable.length, 'file')} could not be checked.`,
  ]
    .flatMap((line) => (line ? wrap(line, width) : []))
    .join('\n');
}
