/** The built library's calls, once V8 has warmed to them. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { table } from '../scripts/markdown.ts';
import { duration } from './figures.ts';
import { lastOutput, median, runOnce, save } from './measure.ts';
import { SheetMaker, USUAL_BYTES } from './sheets.ts';

const CALLS = {
  parse: 'parse(text)',
  check: 'check(text)',
  read: 'read(text)',
  checkAndRead: 'checkAndRead(text)',
  match: "match({ name: 'A', text }, { name: 'B', text: texts.at(at - 1) })",
};

/** Prints the time of each call. It runs apart, so that it can be timed out. */
function program(call: string, texts: string[]): string {
  return `
    import * as toothcomb from '${pathToFileURL(resolve('dist/lib/index.js'))}';
    const texts = ${JSON.stringify(texts)};
    console.log(JSON.stringify(texts.map((text, at) => {
      const started = performance.now();
      toothcomb.${call};
      return performance.now() - started;
    })));`;
}

export async function library(): Promise<string> {
  const maker = new SheetMaker();
  const sizes = [maker.sheets(100), maker.sheets(10, USUAL_BYTES * 10)];
  const rows: string[][] = [];
  for (const [name, call] of Object.entries(CALLS)) {
    const cells = [`\`${name}\``];
    for (const texts of sizes) {
      const outcome = await runOnce({
        command: [process.execPath, save('library.mjs', program(call, texts))],
        expect: /^\[/,
      });
      cells.push(
        typeof outcome === 'string' ? outcome : duration(median(JSON.parse(lastOutput()).slice(texts.length / 2))),
      );
    }
    rows.push(cells);
  }
  return table(['One call', 'Usual size', 'Ten times'], rows);
}
