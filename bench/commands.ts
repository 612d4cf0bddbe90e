/** The other commands and the document formats, each at the usual size and ten times it. */
import { table } from '../scripts/markdown.ts';
import { formats, saveAs } from './documents.ts';
import { cell } from './figures.ts';
import { type Case, measure, save, toothcomb } from './measure.ts';
import { SheetMaker, standingOrders, USUAL_BYTES } from './sheets.ts';

const SCALES = [1, 10];
const SIZES = ['Usual size', 'Ten times'];
const ONE_CHECKED = /^Checked 1 sheet/m;

async function row(name: string, caseAt: (scale: number) => Case, leastRuns?: number): Promise<string[]> {
  return [name, ...(await measure(SCALES.map(caseAt), leastRuns)).map(cell)];
}

export async function commands(): Promise<string> {
  const [origins, wrg5, medieval] = [new SheetMaker(), new SheetMaker('wrg5'), new SheetMaker('medieval')];
  let saved = 0;
  const sheet = (maker: SheetMaker, scale: number): string => save(`${saved++}.txt`, maker.sheet(USUAL_BYTES * scale));
  const check = (rulebook: string, file: string): Case => toothcomb(ONE_CHECKED, 'check', '--rulebook', rulebook, file);
  return table(
    ['', ...SIZES],
    [
      await row('`check`, `origins`', (scale) => check('origins', sheet(origins, scale))),
      await row('`check`, `wrg5`', (scale) => check('wrg5', sheet(wrg5, scale))),
      await row('`check`, `medieval`', (scale) => check('medieval', sheet(medieval, scale))),
      await row('`read`', (scale) => toothcomb(/When charged/, 'read', sheet(origins, scale))),
      await row('`match`', (scale) => toothcomb(/\.txt/, 'match', sheet(origins, scale), sheet(origins, scale))),
    ],
  );
}

export async function analysis(): Promise<string> {
  const check = (scale: number): Case =>
    toothcomb(
      /^Checked 1 sheet with 20 units/m,
      'check',
      '-r',
      'wrg5',
      save(`standing-${scale}.txt`, standingOrders(20, 120 * scale)),
    );
  return table(['', '120 standing orders', '1,200'], [await row('20 units, `wrg5`', check, 1)]);
}

export async function documents(): Promise<string> {
  const maker = new SheetMaker();
  const texts = Object.fromEntries(SCALES.map((scale) => [scale, maker.sheet(USUAL_BYTES * scale)]));
  const rows: string[][] = [];
  for (const format of formats()) {
    saveAs(format, 'documents', texts);
    rows.push(await row(`.${format}`, (scale) => toothcomb(ONE_CHECKED, 'check', `documents/${scale}.${format}`)));
  }
  return table(['`check`', ...SIZES], rows);
}

const ENTRANTS = 60;

/** The formats take equal shares of the entries, and every entrant is drawn for one round. */
export async function notes(): Promise<string> {
  const maker = new SheetMaker();
  const mix = formats();
  const entrantsAt = (scale: number): string[] => Array.from({ length: ENTRANTS * scale }, (_, at) => `entrant-${at}`);
  const notesAt = (scale: number): Case => {
    const names = entrantsAt(scale);
    const files = mix.flatMap((format, share) => {
      const own = names.filter((_, at) => at % mix.length === share);
      return saveAs(format, `entries-${scale}`, Object.fromEntries(own.map((name) => [name, maker.sheet()])));
    });
    const tables = files.flatMap((file, at) => (at % 2 === 0 ? `1,${at / 2 + 1},${file},${files[at + 1]}` : []));
    const draw = save(`draw-${scale}.csv`, ['Round,Table,Player 1,Player 2', ...tables].join('\n'));
    const done = new RegExp(`${tables.length} briefings`);
    return toothcomb(done, 'notes', `entries-${scale}`, '--draw', draw, '--out', `notes-${scale}`);
  };
  return table(
    ['', `${ENTRANTS} mixed documents`, `${ENTRANTS * 10}`],
    [await row('`notes`, with a draw', notesAt, 1)],
  );
}
