/** GitHub Actions workflow commands, which show each finding beside its line in a pull request. */
import type { Severity } from '../result.ts';
import { type Reporter, verdictOf, whereIn } from './run.ts';
import { closingCount } from './summary.ts';
import { asLines, PLAIN_STYLE, safe } from './text.ts';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

export const github: Reporter = {
  part: ({ source, result }) =>
    [
      `Sheet ${safe(result.file)}: ${verdictOf(result)} (${result.rulebook} rulebook)`,
      ...result.skipped.map((cause) => command('info', { file: result.file, title: 'Not checked' }, cause)),
      ...result.findings.map((finding) => {
        const { severity, rule, message, line, endLine, column, endColumn } = finding;
        const about = { file: result.file.replace(/^\.\//, ''), title: rule };
        if (!source.isPlainText) return command(severity, about, `${whereIn(source, finding)}: ${message}`);
        // GitHub takes columns only within one line.
        return command(
          severity,
          { ...about, line, endLine, ...(line === endLine && { col: column, endColumn }) },
          message,
        );
      }),
    ].join('\n'),
  whole(parts, totals) {
    const unreadable = totals.unreadable.map(({ name, cause }) =>
      command('error', { file: name, title: 'Could not be checked' }, cause),
    );
    return asLines([...parts, ...unreadable, closingCount(totals, PLAIN_STYLE)]);
  },
};

function command(severity: Severity, properties: Record<string, string | number>, message: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${safe(`${value}`).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${COMMANDS[severity]} ${list.join(',')}::${safe(message).replaceAll('%', '%25')}`;
}
