import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { NOTES_MANIFEST } from '../../src/intake/junk.ts';
import { folderWith, ILLEGAL, LEGAL, MARGINAL } from '../cli/run.ts';
import { drop, fixture, openPage, overflows, PHONE, saved, textOf } from './browser.ts';

const ENTRIES = { 'ann.txt': LEGAL, 'bob.txt': ILLEGAL, 'cy.txt': MARGINAL };
const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test('many files give the table, name what could not be read, and fit a phone', async () => {
  const page = await openPage({ viewport: PHONE });
  await drop(page, 'main', {
    ...ENTRIES,
    'di.docx': fixture('orders.docx'),
    'ed.png': fixture('photo.png'),
    '.DS_Store': '\0',
  });
  await textOf(page, '.standings tbody th').toBe('ann|bob|cy|di');
  await textOf(page, '.standings .standing').toBe('Legal|Illegal|Marginal|Illegal');
  await textOf(page, '#competition .alert li').toMatch(/^ed\.png: it is a picture[^|]*$/);
  expect(await overflows(page)).toBe(false);

  await drop(page, 'main', { 'bob.txt': LEGAL.replace('ford', 'hill') });
  await textOf(page, '.standings .standing').toBe('Legal|Legal|Marginal|Illegal');
  await textOf(page, '#progress').toContain('in place of 1');
});

test('a zip gives papers to read, follow and clear', async () => {
  const page = await openPage();
  const zip = zipSync(Object.fromEntries(Object.entries(ENTRIES).map(([name, text]) => [name, strToU8(text)])));
  await drop(page, '.cm-content', { 'entries.zip': zip });
  const paper = page.frameLocator('#paper-frame');
  await paper.getByRole('link', { name: 'cy', exact: true }).click();
  await textOf(paper, 'body').toContain('as appropriate');
  await page.getByRole('button', { name: 'Slip for bob' }).click();
  await textOf(paper, 'body').toContain('banned word');

  await page.getByRole('button', { name: 'Clear' }).click();
  expect(await page.locator('.standings, iframe').count()).toBe(0);
});

test('the saved papers are those that `toothcomb notes` writes', async () => {
  const draw = 'Round,Table,Player 1,Player 2\n1,1,ann,bob\n';
  const { run, path } = folderWith({ ...ENTRIES, 'draw.csv': draw });
  run(['notes', ...Object.keys(ENTRIES), '--draw', 'draw.csv', '--out', 'notes']);
  const page = await openPage();
  await drop(page, 'main', ENTRIES);
  await page.setInputFiles('#draw', csv('draw.csv', draw));
  await textOf(page, '#paper-choice').toContain('Round 1, table 1');
  const { [NOTES_MANIFEST]: manifest, ...papers } = unzipSync(
    await saved(page, page.getByRole('button', { name: 'Save all papers' })),
  );
  expect(manifest).toBeDefined();
  expect(Object.keys(papers)).toEqual(expect.arrayContaining(['index.html', 'umpire/bob.html', 'slips/bob.html']));
  for (const [name, bytes] of Object.entries(papers)) {
    expect(Buffer.from(bytes).toString()).toBe(readFileSync(path(`notes/${name}`), 'utf8'));
  }
});

test('an entrants file names the players, and a bad one changes nothing', async () => {
  const page = await openPage();
  await drop(page, 'main', { 'a.txt': LEGAL, 'b.txt': ILLEGAL });
  await page.setInputFiles('#entrants', csv('who.csv', 'Name,File\nAnn,a.txt\nBob,b.txt\nCy,c.txt\n'));
  await textOf(page, '.standings .standing').toBe('Legal|Illegal|No orders');
  await page.setInputFiles('#entrants', csv('bad.csv', '1,2\n3,4\n'));
  await textOf(page, '#progress').toMatch(/bad\.csv.*headings/);
  await textOf(page, '.standings tbody th').toBe('Ann|Bob|Cy');
});

test('markup in a file name or an entry stays text, in the table and on paper', async () => {
  const page = await openPage();
  const markup = '<img src=x onerror=alert(1)>';
  await drop(page, 'main', { [`${markup}.txt`]: `${LEGAL}${markup}`, 'bob.txt': ILLEGAL });
  await textOf(page, '.standings').toContain(markup);
  await page.getByRole('button', { name: `Notes for ${markup}` }).click();
  const paper = page.frameLocator('#paper-frame');
  await textOf(paper, 'h1').toBe(markup);
  expect((await page.locator('img[src="x"]').count()) + (await paper.locator('img').count())).toBe(0);
});
