import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint } from '../../src/competition/fingerprint.ts';
import { slugMaker } from '../../src/competition/names.ts';
import { ILLEGAL, LEGAL, mail, notesOn, SUICIDAL, sheet } from './entries.ts';

test('each sheet is an entrant, with as much of its path as tells it from the others', () => {
  const names = ['in/ann.txt', 'in/bob/orders.txt', 'in/cy/orders.txt', 'in/di.docx', 'in/di.pdf'];
  const { files } = notesOn(names.map((name) => sheet(name, LEGAL)));
  expect(Object.keys(files)).toEqual(['ann', 'bob/orders', 'cy/orders', 'di.docx', 'di.pdf']);
});

test('files are tied to entrants by file, pattern, sender or their own name', () => {
  const { files, kinds } = notesOn(
    [
      sheet('in\\Gauls.TXT', LEGAL),
      sheet('in/all.zip/rome-2.docx', ILLEGAL),
      mail('in/1.eml', SUICIDAL, 'CY@example.org', 1),
      sheet('in/di_rees orders v2.pdf', `Britons\n\n${LEGAL}`),
    ],
    { entrants: 'Name,File,Sender\nAnn,gauls.txt,\nBob,rome*,\nCy,,cy@example.org\nDi Rees,,' },
  );
  expect(Object.values(files)).toEqual([
    'in\\Gauls.TXT',
    'in/all.zip/rome-2.docx',
    'in/1.eml',
    'in/di_rees orders v2.pdf',
  ]);
  expect(kinds).toEqual([]);
});

test.each([
  ['named for one entrant and sent by another', mail('1.eml/orders.txt', LEGAL, 'bob@example.org', 1)],
  ['sent by a stranger', mail('1.eml/orders.txt', LEGAL, 'zed@example.org', 1)],
  ['named for a namesake', sheet('Ann Jones.txt', LEGAL)],
])('a file %s is checked, and is nobody’s', (_, stray) => {
  const entrants = 'Name,File,Sender\nAnn,orders.txt,ann@example.org\nBob,,bob@example.org';
  const { files, kinds } = notesOn([stray], { entrants });
  expect([files.Ann, files.Bob]).toEqual([null, null]);
  expect(Object.values(files)).toContain(stray.name);
  expect(kinds).toEqual(['unlisted', 'missing', 'missing']);
});

test('the latest e-mail counts, and a reply with no orders does not displace it', () => {
  const from = (name, text, day) => mail(name, text, 'ann@example.org', day);
  const { standings, queries } = notesOn(
    [from('a.eml', LEGAL, 2), from('b.eml', ILLEGAL, 1), from('c.eml', 'Thanks, see you on Saturday.', 3)],
    { entrants: 'Name,Sender\nAnn,ann@example.org' },
  );
  expect(standings[0].entry).toMatchObject({ source: { name: 'a.eml' }, replaces: ['b.eml'] });
  expect(queries.map(({ text }) => text)).toEqual([
    'Ann: a.eml counts, but c.eml could not be checked and may be newer.',
  ]);
});

test('undated versions go by the entrants file, or else by name with a query', () => {
  const sheets = [sheet('ann v10.txt', LEGAL), sheet('ann v9.txt', ILLEGAL), sheet('ann.txt', SUICIDAL)];
  expect(notesOn(sheets, { entrants: 'Name\nAnn' })).toMatchObject({
    files: { Ann: 'ann v10.txt' },
    kinds: ['version'],
  });
  const listed = notesOn(sheets, { entrants: 'Name,File\nAnn,ann v10.txt\nAnn,ann v9.txt\nAnn,ann.txt' });
  expect(listed).toMatchObject({ files: { Ann: 'ann.txt' }, kinds: [] });
});

test('a resubmission tells which fault was fixed and which is new, though lines have moved', () => {
  const before = `${ILLEGAL}Lancers (Reg B HC, L): advance to the ford and charge.\n`;
  const after = `Parthians\n\n${before.replace('mill and charge', 'mill and attack as appropriate')}`;
  const { standings } = notesOn([sheet('1.txt', before), sheet('2.txt', after)], {
    entrants: 'Name,File\nAnn,1.txt;2.txt',
  });
  expect(standings[0].entry.changes).toMatchObject({
    fixed: [{ rule: 'forbidden-word', line: 1 }],
    added: [{ rule: 'vague-order', line: 3 }],
  });
});

test('duplicates are listed, of one entrant and of two', () => {
  const sheets = [sheet('a.txt', LEGAL), sheet('b.txt', LEGAL.replace('\n', ' \r\n')), sheet('c.txt', LEGAL)];
  const { queries } = notesOn(sheets, { entrants: 'Name,File\nAnn,a.txt;b.txt\nCy,c.txt' });
  expect(queries).toMatchObject([
    { kind: 'duplicate', names: ['Ann'] },
    { kind: 'duplicate', names: ['Ann', 'Cy'] },
  ]);
});

test('a separate army list supplies the roster, is no entry, and is missed if absent', () => {
  const orders = sheet('ann.txt', 'Companions: advance to the ford and attack.\n');
  const list = sheet('list.txt', 'Companions, Reg A HC, L\nPhalanx, Reg C HI, P\n');
  const entrants = 'Name,File,Army list\nAnn,ann.txt,list.txt';
  const [listed, unlisted] = [notesOn([orders, list], { entrants }), notesOn([orders], { entrants })];
  expect(listed.files).toEqual({ Ann: 'ann.txt' });
  expect(listed.standings[0].entry.result.findings.map(({ rule }) => rule)).toContain('no-orders');
  expect(listed.papers['slips/ann.html']).toMatch(/Illegal<\/b>\.<\/span> No order reaches Phalanx/);
  expect(unlisted.kinds).toEqual(['list']);
  expect(unlisted.fingerprint).not.toBe(listed.fingerprint);
});

test('army lists that share a file name stay with their senders', () => {
  const sheets = ['ann', 'bob'].flatMap((name) => [
    mail(`${name}.eml/orders.txt`, `${name}\n\n${LEGAL}`, `${name}@example.org`, 1),
    mail(`${name}.eml/list.txt`, 'Companions, Reg A HC, L\n', `${name}@example.org`, 1),
  ]);
  const { standings } = notesOn(sheets, {
    entrants: 'Name,Sender,List\nAnn,ann@example.org,list\nBob,bob@example.org,list',
  });
  expect(standings.map(({ entry }) => entry.list.name)).toEqual(['ann.eml/list.txt', 'bob.eml/list.txt']);
});

test('the draw is seated by name or file, and its mistakes are queried', () => {
  const { tables, queries } = notesOn(
    [sheet('Bríd.txt', LEGAL), sheet('bob.txt', ILLEGAL), sheet('cy.txt', SUICIDAL)],
    {
      draw: 'Round,Table,Player 1,Player 2\n1,1,brid,bob.txt\n1,2,Cy,Zed\n2,1,Cy,Cy',
    },
  );
  expect(tables.map(({ sides }) => sides.map(({ name }) => name))).toEqual([['Bríd', 'bob']]);
  expect(queries.map(({ text }) => text)).toEqual([
    'Round 1, table 2: "Zed" names no entrant, so there is no briefing.',
    'Round 2, table 1: cy is drawn twice in this round.',
  ]);
});

test('a fingerprint follows the words, and not the line ends', () => {
  expect(fingerprint('Hold. \r\nAttack.\r\n')).toBe(fingerprint('Hold.\nAttack.'));
  expect(fingerprint('Hold.', '')).not.toBe(fingerprint('', 'Hold.'));
});

test('any names give distinct, harmless file names', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.constantFrom('CON', 'con 2', '../a', 'A', '𠀀'.repeat(99)),
  );
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const slugs = names.map(slugMaker());
      expect(new Set(slugs).size).toBe(names.length);
      for (const slug of slugs) {
        expect(slug).toMatch(/^(?!con$)[\p{L}\p{M}\p{N}-]+$/u);
        expect(Buffer.byteLength(`${slug}.html`)).toBeLessThan(256);
      }
    }),
    { seed: 5 },
  );
});
