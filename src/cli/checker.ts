/** Checks a file and makes its part of the report. Each thread has one of these, made from the same job. */
import picocolors from 'picocolors';
import type { EventRules } from '../options.ts';
import { rulesOf } from '../pipeline.ts';
import { FORMATS, type Format } from '../report/formats.ts';
import { onlyFailures, type Reporter, type ReportOptions, type Run, type Totals, totalsOf } from '../report/run.ts';
import { loadGame } from './games.ts';
import { checkSheets, readFile } from './sheets.ts';
import { VERSION } from './version.ts';

/** Plain data, so that it can be sent to a thread. */
export interface Job {
  event: EventRules;
  format: Format;
  quiet: boolean;
  width: number;
  coloured: boolean;
}

export interface Checked extends Totals {
  /** Each sheet's part of the report. */
  parts: unknown[];
}

export class Checker {
  private constructor(
    readonly job: Job,
    private readonly reporter: Reporter<unknown>,
    private readonly options: ReportOptions,
  ) {}

  static async for(job: Job): Promise<Checker> {
    const rules = rulesOf(await loadGame(job.event.rulebook));
    const options = { width: job.width, colours: picocolors.createColors(job.coloured), rules, version: VERSION };
    return new Checker(job, await FORMATS[job.format](), options);
  }

  async check(file: string): Promise<Checked> {
    return this.keep(await checkSheets(await readFile(file), this.job.event));
  }

  /** All that the report and the exit status need of these sheets. */
  keep(run: Run): Checked {
    const shown = this.job.quiet ? run.sheets.map(onlyFailures) : run.sheets;
    return { ...totalsOf(run), parts: shown.map((sheet) => this.reporter.part(sheet, this.options)) };
  }

  report(checked: Checked): Iterable<string> {
    return this.reporter.whole(checked.parts, checked, this.options);
  }
}
