import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { saved, sheetOf } from '../intake/files.ts';
import { folderWith, ILLEGAL, LEGAL } from './run.ts';

const ENTRIES = { 'in/ann.txt': LEGAL, 'in/bob.txt': ILLEGAL };
const NOTES = ['notes', 'in', '--out', 'out'];

test('a second run leaves no stale paper, keeps other files, and does not read its own notes', () => {
  const { run, path } = folderWith(ENTRIES);
  const args = ['notes', 'in', '--out', 'in/out'];
  expect(run(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 legal, 0 marginal, 1 illegal') });
  rmSync(path('in/bob.txt'));
  writeFileSync(path('in/out/slips/mine.txt'), 'mine');
  expect(run(args).status).toBe(0);
  expect(readdirSync(path('in/out/slips'))).toEqual(['ann.html', 'mine.txt']);
  expect(readFileSync(path('in/out/print/slips.html'), 'utf8')).not.toContain('bob');
});

test('a file that it did not write stops the run', () => {
  const { run, path } = folderWith({ ...ENTRIES, 'out/index.html': 'the club site' });
  expect(run(NOTES)).toMatchObject({ status: 2, stderr: expect.stringContaining('index.html') });
  expect(readdirSync(path('out'))).toEqual(['index.html']);
  expect(readFileSync(path('out/index.html'), 'utf8')).toBe('the club site');
});

test('a paper that the organiser has edited is not replaced', () => {
  const { run, path } = folderWith(ENTRIES);
  run(NOTES);
  writeFileSync(path('out/competition.csv'), 'who has paid');
  expect(run(NOTES)).toMatchObject({ status: 2, stderr: expect.stringContaining('competition.csv') });
  expect(readFileSync(path('out/competition.csv'), 'utf8')).toBe('who has paid');
});

test('neither a link nor a manifest leads it out of the folder', () => {
  const manifest = JSON.stringify({ written: [['../in/ann.html', '']] });
  const { run, path } = folderWith({
    ...ENTRIES,
    'out/keep': '',
    'site/keep': '',
    'old/.toothcomb-notes.json': manifest,
  });
  symlinkSync(path('site'), path('out/slips'));
  expect(run(NOTES).status).toBe(2);
  expect(readdirSync(path('site'))).toEqual(['keep']);
  expect(run(['notes', 'in', '--out', 'old'])).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged') });
});

test('the entries’ own folder is refused, and a mistyped path spares the last notes', () => {
  const { run, path } = folderWith(ENTRIES);
  expect(run(['notes', 'in', '--out', '.'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds entries'),
  });
  run(NOTES);
  expect(run(['notes', 'inn', '--out', 'out']).status).toBe(2);
  expect(existsSync(path('out/slips/ann.html'))).toBe(true);
});

test('the entrants and the draw may lie among the entries; a missing entry exits 2 with the papers written', () => {
  const { run, path } = folderWith({
    ...ENTRIES,
    'in/entrants.csv': 'Name\nAnn\nBob\nCy\x1b[2J',
    'in/draw.csv': 'Round,Table,Player 1,Player 2\n1,1,Ann,Bob',
  });
  const { status, stdout } = run([...NOTES, '--entrants', 'in/entrants.csv', '--draw', 'in/draw.csv']);
  expect(status).toBe(2);
  expect(stdout).toContain('Cy\ufffd[2J: no orders have come.');
  expect(stdout).not.toContain('.csv');
  expect(readdirSync(path('out/tables'))).toEqual(['round-1-table-1.html']);
});

test('one sheet saved in every format gives the same findings', async () => {
  const { text } = await sheetOf('orders.docx');
  const documents = ['orders.docx', 'orders.doc', 'orders.odt', 'orders.rtf', 'orders.pdf', 'untagged.pdf'];
  const orders = {
    ...Object.fromEntries(documents.map((name) => [name, saved(name)])),
    'orders.md': text,
    'orders.txt': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    // LibreOffice's own HTML drops the "Unit" from "Unit 1:", which makes it another sheet.
    'orders.html': `<!doctype html><pre>${text}</pre>`,
    'orders.eml': `From: ann@example.org\nContent-Type: text/plain; charset=utf-8\n\n${text}`,
    'orders.zip': zipSync({ 'orders.docx': saved('orders.docx') }),
  };
  const grids = { 'units.xlsx': saved('units.xlsx'), 'units.csv': readFileSync('test/intake/fixtures/units.csv') };

  for (const files of [orders, grids]) {
    const { sheets } = folderWith(files).check(['.']);
    const found = sheets.map(({ findings }) => findings.map(({ rule, text }) => `${rule}: ${text}`));
    expect(found[0]).toContain('forbidden-word: charge');
    expect(found).toEqual(Object.keys(files).map(() => found[0]));
  }
});
