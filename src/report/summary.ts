/** The lines that the text formats share. None of them quotes a sheet. */
import type { Kind, SheetResult } from '../result.ts';
import { type Tally, type Totals, verdictOf } from './run.ts';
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

export function unreadableLines({ unreadable }: Pick<Totals, 'unreadable'>, { colours, width }: Style): string[] {
  return unreadable.map(({ name, cause }) => {
    const heading = colours.bold(`${safe(name)}: ${colours.red('could not be checked')}`);
    return `${heading}\n${wrap(cause, width, '  Cause: ')}`;
  });
}

export function closingCount({ sheets, unreadable }: Totals, { width }: Style): string {
  const having = (test: (sheet: Tally) => boolean): number => sheets.filter(test).length;
  const units = sheets.reduce((sum, { units }) => sum + units, 0);
  const verdicts = (['legal', 'marginal', 'illegal'] as const)
    .map((verdict) => `${having((sheet) => sheet.verdict === verdict)} ${verdict}`)
    .join(', ');
  const suicidal = having((sheet) => sheet.suicidal);
  const unread = having((sheet) => sheet.hasUnreadText);

  return [
    `Checked ${count(sheets.length, 'sheet')} with ${count(units, 'unit')}: ${verdicts}.`,
    suicidal && `${count(suicidal, 'sheet is', 'sheets are')} suicidal.`,
    unread && `${count(unread, 'sheet has', 'sheets have')} text that the umpire must read.`,
    unreadable.length && `${count(unreadable.length, 'file')} could not be checked.`,
  ]
    .flatMap((line) => (line ? wrap(line, width) : []))
    .join('\n');
}
