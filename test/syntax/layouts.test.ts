import { describe, expect, it } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { faultsIn, lines, rosterOf } from './roster-of.ts';

/** One army, with the same legal orders, in each layout that a player might send. */
const LAYOUTS = {
  'a form with leaders and blanks': `
Name: J. Smith
Points: 1000

Unit name ........ Companions
No. of figures ... 12
Type ............. HC
Move ............. the hill
Action (Attack/Hold/Skirmish): Attack

Unit name ____Phalanx____
Type _____MI____   Class ___Reg C___
Move ____to the ford____
Action ____Hold____

Unit name ______________
Type ________
Move ________
Action ________

Standing orders (if any): NONE`,
  'a form of questions': `
Unit: Companions
What are they: 12 Reg A HC, L
Where? The hill.
Doing what? Attack.

Unit: Phalanx
Particulars: 32 Reg C MI, P
Where do they go: the ford
What do they do: Hold`,
  'a form with no roster': 'Companions\nMove: the hill\nAction: Attack\n\nPhalanx\nMove: the ford\nAction: Hold',
  'a form in two columns':
    'Unit | Companions\nType | 12 Reg A HC\nMove | the hill\nAction | Attack\n\nUnit | Phalanx\nType | 32 Reg C MI\nAction | Hold',
  'CSV with the type first':
    'Type,Name,Figs,Action,Move\nReg A HC L,Companions,12,Attack,"to the ford, then the hill"\nReg C MI P,Phalanx,32,Hold,\n,TOTAL,44,,',
  'CSV with no header':
    'Companions,12,Reg A,HC,L,Forward to the hill,Attack\nPhalanx,32,Reg C,MI,P,Stay on the ridge,Hold',
  'spaced semicolons': 'Name; Figs; Type; Orders\nCompanions; 12; HC; attack the hill\nPhalanx; 32; MI; hold',
  slashes:
    'Unit / Type / Move / Action\nCompanions / 12 Reg A HC, L/Sh / the hill / Attack\nPhalanx / 32 Reg C MI / none / Hold',
  'tabs typed to line up':
    'Unit\t\tType\t\tOrders\nCompanions\t12 Reg A HC\tattack the hill\nPhalanx\t\t32 Reg C MI\thold',
  'spaces, with wrapped cells': `
Unit          Type             Move                  Action
Companions    12 Reg A HC,     round the left of     Attack
              L, Sh            the wood
Phalanx       32 Reg C MI P    to the top of the tor Hold`,
  'a ruled box': `
+------------+-------------+-----------------+
| Unit       | Troops      | Orders          |
+------------+-------------+-----------------+
| Companions | 12 Reg A HC | Advance to the  |
|            | L, Sh       | ford and attack |
+------------+-------------+-----------------+
| Phalanx    | 32 Reg C MI | Hold            |
+------------+-------------+-----------------+`,
  'a unit in each column':
    '| | Companions | Phalanx |\n|---|---|---|\n| Type | HC | MI |\n| Move | the hill | none |\n| Action | Attack | Hold |',
  'rows with no header': 'Companions | advance to the hill and attack\nPhalanx | hold',
  'a column of wings':
    'Wing | Unit | Type\nLeft | Companions | 12 Reg A HC\nRight | Phalanx | 32 Reg C MI\n\nLeft wing: attack the hill.\nRight wing: hold.',
  'a quoted e-mail': `
> > Companions, 12 Reg A HC, L
> > Phalanx, 32 Reg C MI, P
> >
> > The Companions will advance along the road as far as the
> > ford and attack. The Phalanx will move up to the crest of
> > the hill and hold.`,
  BBCode:
    '[b]Army list[/b]\n[list][*][b]Companions[/b], 12 Reg A HC[*][color=red]Phalanx[/color], 32 Reg C MI[/list]\nCompanions: [i]attack[/i] the hill. Phalanx: hold.',
  dictation:
    'I have the Companions twelve regular A heavy cavalry comma the Phalanx 32 regular C medium infantry full stop the Companions attack the hill full stop the Phalanx holds full stop',
  HTML: '<ul><li><b>Companions</b>, 12 Reg A HC, L &amp; Sh</li><li>Phalanx, 32 Reg C MI</li></ul><p>Companions: attack the hill<br>Phalanx: hold</p>',
};

describe.each(Object.entries(LAYOUTS))('%s', (_, text) => {
  it.each([
    ['as typed', text],
    ['in capitals, with Windows line ends', text.toUpperCase().replaceAll('\n', '\r\n')],
    ['in lower case', text.toLowerCase()],
  ])('is read %s', (_, variant) => {
    expect(rosterOf(variant).map((unit) => unit.toLowerCase())).toEqual(['companions hc attack', 'phalanx mi hold']);
    expect(faultsIn(variant)).toEqual([]);
  });
});

describe('a table or form', () => {
  it.each([
    'Unit: Gauls\nType: 24 Irr C MI\nAction: HOLD\n\nUnit: Huns\nType: 12 Irr B HC\nAction: DITTO',
    'Unit\tType\tAction\nGauls\t24 Irr C MI\tHold\nHuns\t12 Irr B HC\t"',
    'Unit,Type,Action\nGauls,24 Irr C MI,Hold\nHuns,12 Irr B HC,""""',
  ])('repeats a ditto: %j', (text) => {
    expect(rosterOf(text)).toEqual(['Gauls MI hold', 'Huns HC hold']);
  });

  it.each([
    'Unit | Move | Action\nGauls | to the hill. | Attack',
    'Gauls, 24 Irr C MI\nMove: to the hill.\nAction: Attack',
  ])('hands over each order after a cell link: %j', (text) => {
    const clauses = parse(text)
      .passages.at(-1)
      .sentences.flatMap(({ clauses }) => clauses);
    expect(clauses.slice(-2).map(({ links }) => links)).toEqual([['cell'], ['cell']]);
  });

  it('keeps [B] as a label where no [/b] closes it', () => {
    expect(rosterOf('[B] Gauls, 24 Irr C MI\nB: hold')).toEqual(['b) Gauls MI hold']);
  });
});

describe('a finding points at the text as it was sent', () => {
  it.each([
    ['<p>Gauls, 24 Irr C MI<br>Gauls: <b>charge</b> the hill</p>', 'charge'],
    ['Unit,Type,Orders\nGauls,24 Irr C MI,"advance, then charge"', 'charge'],
    ['Gauls, 24 Irr C MI\nGauls: counter-ch@rge', 'counter-ch@rge'],
  ])('%j', (text, word) => {
    const { line, column, endColumn } = check(text).findings.find(({ rule }) => rule === 'forbidden-word');
    expect(text.split('\n')[line - 1].slice(column - 1, endColumn - 1)).toBe(word);
  });
});

describe('wrapping', () => {
  const paragraphs = [
    'My units are the Zealots 24 Irr A LMI JLS Sh, the Sicarii 12 Irr A LMI JLS, the Shepherd Slingers 14 Irr C LI S, and the Adiabene Horse 6 Irr B HC L.',
    'The Zealots advance along the road as far as the second bridge and attack. The Sicarii follow 100 paces behind the Zealots and hold. The Shepherd Slingers skirmish towards the olive grove. The Adiabene Horse ride round the left of the hill and attack.',
  ];
  const wrap = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();

  it.each([50, 56, 64, 72, 80, 100])('at %i columns changes nothing', (width) => {
    const text = paragraphs.map((paragraph) => wrap(paragraph, width)).join('\n\n');
    expect(parse(text).passages).toHaveLength(2);
    expect(rosterOf(text)).toEqual([
      'Zealots LMI attack',
      'Sicarii LMI hold',
      'Shepherd Slingers LI skirmish',
      'Adiabene Horse HC attack',
    ]);
  });

  it('leaves apart orders that have a line each', () => {
    const text = lines(
      'Companions attack the enemy left wing by the long road',
      'Phalanx advance to the ford and hold',
    );
    expect(parse(text).passages).toHaveLength(2);
  });
});

it('reads thousands of units, in a list or in one paragraph', () => {
  const units = Array.from({ length: 3000 }, (_, n) => `Legion ${n + 100}th (24 Reg B HI, HTW)`);
  expect(parse(units.join('\n')).entries).toHaveLength(3000);
  expect(parse(units.join(', ')).entries).toHaveLength(3000);
});
