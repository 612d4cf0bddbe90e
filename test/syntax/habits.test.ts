import { describe, expect, it } from 'vitest';
import { check, parse, SheetError } from '../../src/index.ts';
import { faultsIn, lines, rosterOf, unitsIn } from './roster-of.ts';

const LIST = lines('1. Phalanx, 32 Reg C MI, P', '2. Hoplites, 24 Reg C HI, LTS', '3. Slingers, 12 Irr C LI, S', '');
const added = (...more) => rosterOf(lines(LIST, ...more)).slice(3);
const actions = (...orders) => unitsIn(lines(LIST, ...orders)).map(({ action }) => action);

describe('finds the name in', () => {
  it.each([
    ['Karluks, you are 12 Irr C LC with bow.', ['Karluks LC']],
    ["There's the Dal Cais, 24 of them, Irr B LMI with 2HCW.", ['Dal Cais LMI']],
    ['I have the Mardians (16 LI, Irr. cl. C, bow).', ['Mardians LI']],
    ['I have the Picts and the Scots (36 apiece, Irr C MI, LTS).', ['Picts MI', 'Scots MI']],
    [
      'Spartiates, Tegeans and Corinthians are all Regular HI with LTS, 24 figures apiece.',
      ['Spartiates HI', 'Tegeans HI', 'Corinthians HI'],
    ],
    ['I have the Gauls, 36 Irr B MI, and the Trocmi, same again.', ['Gauls MI', 'Trocmi MI']],
    [
      'I have the Oscans, 20 Irr C LMI; two Elephants, Irr C; and the Agema, 8 Reg A HC.',
      ['Oscans LMI', 'Elephants El', 'Agema HC'],
    ],
    ['I have the Getae (8 HC Irr B, JLS), Falx men (18 LMI Irr B, 2HCW).', ['Getae HC', 'Falx men LMI']],
    [
      'I have Antigonus himself (HC Reg A, L), the Companions (12 HC Reg A, L).',
      [expect.stringMatching(/^Antigonus/), 'Companions HC'],
    ],
    ['Up front, the Elephants (2 Irr C El, JLS).', ['Elephants El']],
    ['A  General + 5 guard   Irr A EHC L, B', ['a) General* EHC']],
    ['Attila + 5 nobles Irr A HC L', ['Attila* HC']],
    ['King on elephant (general), Irr A El', ['King on elephant* El']],
    ['Mormaers (B; 8 MC; javelins)', ['Mormaers MC']],
    ['Ser 04 // Heruls // 8 MC Irr A JLS', ['4) Heruls MC']],
    ['2b Heruls, 8 Irr A MC', ['2b) Heruls MC']],
    ['RIGHT WING, under Alexander (C-in-C, HC, L)', ['Alexander* HC']],
    [lines('Main: Spearmen 32 Reg C MI', 'Main: Ugarit Archers 16 Irr C LMI'), ['Spearmen MI', 'Ugarit Archers LMI']],
  ])('%s', (text, units) => {
    expect(added(text)).toEqual(units);
  });
});

it('takes an uncounted man at the head of a counted list for its general', () => {
  expect(rosterOf(lines('A  Tigranes, SHC Irr A, L', LIST))[0]).toBe('a) Tigranes* SHC');
});

it('finds no unit in a remark about basing', () => {
  expect(rosterOf(lines('Hoplites, 24 Reg C HI, LTS', 'The Peltasts are on 5 stands.'))).toEqual(['Hoplites HI']);
});

describe('orders', () => {
  it('read "Signal No. 3" as "Signal 3"', () => {
    const keys = (text) => parse(text).passages[0].words.map(({ key }) => key);
    expect(keys('On Signal No. 3 attack')).toEqual(keys('On Signal 3 attack'));
  });

  it.each([
    ['B.1', 'B.2', 'B.3'],
    ['§1', '§2', '§3'],
    ['1º', '2º', '3º'],
    ['1.-', '2.-', '3.-'],
  ])('may be numbered %s', (a, b, c) => {
    expect(actions(`${a} Phalanx: attack.`, `${b} Hoplites: hold.`, `${c} Slingers: skirmish.`)).toEqual([
      'attack',
      'hold',
      'skirmish',
    ]);
  });

  it('keep their own subject in a field for movement', () => {
    expect(parse('Move: the Iceni go forward').passages[0].words.map(({ key }) => key)).not.toContain('at');
    expect(parse('Move: the hill').passages[0].words.map(({ key }) => key)).toContain('at');
  });

  it('may go to "#1-#3"', () => {
    expect(actions('#1-#3: hold the hill.')).toEqual(['hold', 'hold', 'hold']);
  });

  it('may be ticked on a form', () => {
    expect(
      actions('Phalanx: [ ] Attack  [x] Hold  [ ] Skirmish', 'Hoplites: [ ] Attack  [ ] Hold  [ ] Skirmish'),
    ).toEqual(['hold', null, null]);
  });

  it('may come as a telegram', () => {
    const text = 'PHALANX ATTACK STOP HOPLITES HOLD THE BRIDGE STOP SLINGERS SKIRMISH STOP ARRIVING SATURDAY STOP';
    expect(unitsIn(text).map(({ action }) => action)).toEqual(['attack', 'hold', 'skirmish']);
  });

  it.each(['c h a r g e', 'make a c-h-a-r-g-e', 'make a c h a r g e'])('hide nothing in "%s"', (words) => {
    expect(faultsIn(lines(LIST, `Phalanx: attack, then ${words}.`)).join()).toMatch(/forbidden-word: c.h/);
  });
});

describe('lines', () => {
  it('stay apart where each has a unit and a column of orders', () => {
    const text = lines(
      'Prodromoi, 8 Reg B LC L ........ skirmish ahead of the Companions',
      'Agrianians, 12 Reg B LI JLS Sh . skirmish as far as the mud flats.',
    );
    expect(parse(text).passages).toHaveLength(2);
  });

  it("are not broken by a <br> in a table's cell", () => {
    expect(parse('| Gauls | advance<br>hold |').passages).toHaveLength(1);
  });

  it("keep a spoiler's title", () => {
    expect(parse('[spoiler=Turn 1]Gauls hold[/spoiler]').passages[0].words[0].turns).toEqual({ from: 1, to: 1 });
  });
});

it.each([
  ['words', 'a|'.repeat(300_000), /500,000 words/],
  ['lines', 'a\n'.repeat(100_001), /100,000 lines/],
  ['clauses', `Gauls ${'advance, then '.repeat(1100)}hold`, /1,000 clauses in one sentence/],
  ['words in a sentence', `Gauls hold ${'the edge of '.repeat(4000)}it`, /10,000 words in one sentence/],
  ['dittos', `Unit|Orders\nGauls|${'hold '.repeat(1000)}\n${'Huns|ditto\n'.repeat(1000)}`, /500,000 words/],
])('refuses too many %s', (_, text, message) => {
  expect(() => check(text)).toThrow(SheetError);
  expect(() => check(text)).toThrow(message);
});
