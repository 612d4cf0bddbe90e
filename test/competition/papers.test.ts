import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { readCsv } from '../../src/intake/csv.ts';
import { match } from '../../src/match.ts';
import { html } from '../../src/report/notes/html.ts';
import { turnsSection } from '../../src/report/notes/turns.ts';
import { ILLEGAL, LEGAL, notesOn, SUICIDAL, sheet, utf8 } from './entries.ts';

const elements = (page, isWanted) => DomUtils.findAll(isWanted, parseDocument(page).children);
const textsOf = (page, tag) => elements(page, ({ name }) => name === tag).map(DomUtils.textContent);
const wordsOf = (page) => textsOf(page, 'body')[0];
const DRAW = 'Round,Table,Player 1,Player 2\n1,4,ann,bob';
const FIELD = [sheet('ann.txt', ILLEGAL), sheet('bob.txt', SUICIDAL)];

test('every paper is filed, and carries its fingerprint in the head that repeats on each page', () => {
  const { papers, standings, fingerprint } = notesOn(FIELD, { draw: DRAW });
  const [ann, bob] = standings.map(({ entry }) => entry.fingerprint);
  const prints = (page) =>
    elements(page, ({ attribs }) => attribs.class === 'running').flatMap((head) =>
      DomUtils.textContent(head).match(/\w{4}-\w{4}-\w{4}/g),
    );
  expect(Object.fromEntries(Object.entries(papers).map(([path, page]) => [path, prints(page)]))).toEqual({
    'index.html': [fingerprint],
    'competition.csv': [],
    'umpire/ann.html': [ann],
    'umpire/bob.html': [bob],
    'slips/ann.html': [ann],
    'slips/bob.html': [bob],
    'tables/round-1-table-4.html': [ann, bob],
    'print/umpire.html': [ann, bob],
    'print/slips.html': [ann, bob],
    'print/round-1.html': [ann, bob],
  });
});

test('the overview gives verdicts, faults by entrant, and unreadable files', () => {
  const twice = sheet('cy.txt', ILLEGAL + ILLEGAL.replace('Cataphracts', 'Lancers'));
  const { papers } = notesOn([...FIELD, twice], { unreadable: [{ name: 'di.png', cause: 'it is a picture' }] });
  expect(wordsOf(papers['index.html'])).toContain('di.png: it is a picture.');
  expect(textsOf(papers['index.html'], 'tr').find((row) => row.startsWith('Forbidden word'))).toMatch(/\D2$/);
  expect(readCsv(utf8(papers['competition.csv'])).map((row) => row.slice(0, 3).join())).toEqual([
    'entrant,verdict,suicidal',
    'ann,illegal,no',
    'bob,legal,yes',
    'cy,illegal,no',
    ',unreadable,',
  ]);
});

test('the umpire sees the sheet marked, what to read, waivers, conduct and signals', () => {
  const text = `${ILLEGAL}Phalanx (Reg C HI, P): hold the hill, then perform the Theban shuffle.
Lancers (Reg B HC, L): hold the ford. On three horn blasts from the general, advance to the wood's edge and attack.
Slingers (Reg C LI, S): advance to the stream when the time is right and skirmish.`;
  const waivers = [
    { sheet: 'ann.txt', rule: 'vague-order', passage: 'when the time is right', reason: 'Means turn 3.' },
  ];
  const page = notesOn([sheet('ann.txt', text)], { event: { waivers } }).papers['umpire/ann.html'];
  const under = (heading) => textsOf(page, 'section').find((section) => section.startsWith(heading));
  expect(under('Read these yourself')).toContain('Theban shuffle');
  expect(under('The orders').replace(/\d|\s/g, '')).toContain(text.replace(/\s/g, ''));
  expect(page).toContain('<mark class="illegal">charge</mark><sup>2</sup>');
  expect(under('Waived')).toContain('Means turn 3.');
  expect(under('What each unit')).toMatch(/Phalanx.*Hold.*must halt.*block.*Follow-up: optional.*Pursuit/);
  expect(under('Signals')).toMatch(/three horn blasts.*Lancers.*Attack.*must countercharge/s);
});

test('a long game’s turns run on into a second table, and overspending is said in words', () => {
  const turns = [1, 2, 3, 4, 5, 6, 7];
  const { markup } = html`${turnsSection({
    turns,
    units: [
      {
        name: 'Knights',
        code: 'FMC',
        general: 'Odo',
        turns: turns.map((n) => ({ orders: [n < 7 ? 'Advance' : 'Charge'], state: [] })),
      },
    ],
    generals: [{ name: 'Odo', isCiC: true, rating: 'stalwart', budget: 3, turns: [1, 1, 1, 1, 1, 1, 4] }],
    dummies: { allowed: 3, turns: turns.map(() => 0) },
    weather: null,
  })}`;
  expect(textsOf(markup, 'table')[1]).toMatch(/^UnitTurn 7Odo.*4 of 3: over\s*Knights FMCCharge\s*Dummies0 of 3/);
});

test('a slip holds nothing of anyone else, even what came in the same e-mail', () => {
  const leftOut = [{ place: 'covering note', text: SUICIDAL }];
  const sheets = [
    sheet('bob.eml/ann.txt', ILLEGAL, { leftOut }),
    sheet('bob.eml/bob.txt', SUICIDAL),
    sheet('zed.txt', ILLEGAL),
  ];
  const { papers } = notesOn(sheets, { draw: DRAW, coach: true });
  expect(wordsOf(papers['slips/ann.html'])).toMatch(/Cataphracts.*covering note/s);
  expect(papers['slips/ann.html']).not.toMatch(/bob|Hoplites|zed|href/i);
  expect(papers['umpire/ann.html']).toContain('Hoplites');
});

test('slips speak of suicidal orders only to coach, or if the event bans them', () => {
  const slip = (options) =>
    wordsOf(
      notesOn([sheet('1.txt', LEGAL), sheet('2.txt', SUICIDAL)], { entrants: 'Name,File\nBob,1;2', ...options }).papers[
        'slips/bob.html'
      ],
    );
  expect(slip()).not.toMatch(/suicidal|lose|stream/i);
  expect(slip()).toContain('0 faults fixed, 0 new');
  expect(slip({ coach: true })).toMatch(/Legal but suicidal.*stream.*1 new/s);
  expect(slip({ event: { severities: { 'suicidal-action': 'error' } } })).toMatch(/What must change.*stream/s);
});

test('a table’s briefing sets one army against the other', () => {
  const { papers, tables } = notesOn([sheet('ann.txt', LEGAL), sheet('bob.txt', SUICIDAL)], { draw: DRAW });
  expect(tables[0].briefing).toEqual(match({ name: 'ann', text: LEGAL }, { name: 'bob', text: SUICIDAL }));
  expect(textsOf(papers['tables/round-1-table-4.html'], 'ol')[0]).toMatch(/bob:.*Hoplites.*Companions/s);
});

test('markup, formulas and escapes stay text in every paper', () => {
  const nasty = '"><img src=x onerror=y><!--\x1b[2J\u202e';
  const text = `${nasty} (Reg A HC, L): advance to the ${nasty} and charge.\n</div><script>y</script>\n`;
  const { papers } = notesOn([sheet(`=1+1${nasty}.txt`, text), sheet('bob.txt', SUICIDAL)], {
    title: `</title>${nasty}`,
    unreadable: [{ name: `@SUM(A1)${nasty}`, cause: nasty }],
    draw: 'Round,Table,Player 1,Player 2\n<img src=x>,../../<script>,*onerror*,bob',
  });
  expect(Object.keys(papers)).toContain('tables/round-img-src-x-table-script.html');
  for (const [path, content] of Object.entries(papers)) {
    expect(content.includes('\x1b') || content.includes('\u202e'), path).toBe(false);
    if (path.endsWith('.csv')) continue;
    expect(
      elements(content, ({ name, attribs }) => /img|script/.test(name) || 'onerror' in attribs),
      path,
    ).toEqual([]);
    expect(wordsOf(content), path).toContain('<img src=x onerror=y><!--');
  }
  const cells = readCsv(utf8(papers['competition.csv'])).flat();
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  expect(cells.filter((cell) => /^'[=@]/.test(cell))).toHaveLength(3);
});
