import { expect, test } from 'vitest';
import { readDraw, readEntrants } from '../../src/competition/index.ts';
import { utf8 } from './entries.ts';

const ANN = { name: 'Ann Ferris', files: ['ann.txt'], senders: ['ann@example.org'], lists: ['list.txt'] };

test.each([
  'Name,File,Sender,Army list\nAnn Ferris,ann.txt,ann@example.org,list.txt\n',
  'Entrants\r\n\r\nPLAYER;Club;Orders;E-mail;List\r\n;;;;\r\n Ann Ferris ;Wessex;ann.txt;Ann <ANN@example.org>;list.txt',
  'army_list\tfirst name\tsurname\tfile\temail\nlist.txt\tAnn\tFerris\tann.txt\tann@example.org\n',
  'Name,File,Sender,Roster\nAnn Ferris,ann.txt,-,\nann ferris,,ann@example.org,list.txt\n',
])('entrants are read however the spreadsheet is laid out: %j', (text) => {
  expect(readEntrants(utf8(text))).toEqual([ANN]);
});

test.each([
  ['Ann,ann.txt\nBob,bob.txt', 'needs a row of headings'],
  ['Name,File\n', 'nothing below its headings'],
  ['Name,File\nAnn,a.txt\n,b.txt', 'row 3 has no name'],
  ['Name,File\nBob,b.txt\nFerris, Ann,a.txt', 'row 3 has more cells'],
  ['Name,Sender\nAnn,Ann Ferris', 'row 2 is not an e-mail address'],
])('a faulty entrants file names its fault: %j', (text, cause) => {
  expect(() => readEntrants(utf8(text))).toThrow(cause);
});

test('a draw may name a round once, and give byes', () => {
  const text = 'The draw\nRound,Table,Player A,Player B\nRound 1,Table 1,Ann,Bob\n,2,Cy,Di\n,,Ed,BYE\n2,1,Ann,Cy\n';
  expect(readDraw(utf8(text))).toEqual([
    { round: '1', table: '1', names: ['Ann', 'Bob'] },
    { round: '1', table: '2', names: ['Cy', 'Di'] },
    { round: '2', table: '1', names: ['Ann', 'Cy'] },
  ]);
});

test.each([
  ['1,1,Ann,Bob', 'needs a row of headings'],
  ['Round,Table,Entrant 1,Entrant 2\n1,1,Ann,', 'row 2 has only one player'],
  ['Round,Table,Entrant 1,Entrant 2\n1,,Ann,Bob', 'row 2 has no table'],
])('a faulty draw names its fault: %j', (text, cause) => {
  expect(() => readDraw(utf8(text))).toThrow(cause);
});
