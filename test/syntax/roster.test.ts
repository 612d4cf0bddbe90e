import { describe, expect, it } from 'vitest';
import { check } from '../../src/index.ts';
import { faultsIn, lines, rosterOf, unitsIn } from './roster-of.ts';

const LIST = lines('Phalanx, 32 Reg C MI, P', 'Hoplites, 24 Reg C HI, LTS', 'Slingers, 12 Irr C LI, S');
/** What one more line adds to an ordinary list. */
const added = (line) => unitsIn(lines(LIST, line)).slice(3);
const names = (line) => added(line).map(({ name }) => name);

describe('a roster line', () => {
  it.each([
    ['Companions, 12 Reg A HC, L', 'Companions', 'HC', 12, ['L']],
    ['12 Reg A HC Companions, L', 'Companions', 'HC', 12, ['L']],
    ['Reg C LI, B, 12 figs: Cretan Archers', 'Cretan Archers', 'LI', 12, ['B']],
    ['HI Reg B, Hypaspists, 16 figs, LTS', 'Hypaspists', 'HI', 16, ['LTS']],
    ['[3] Big Warband / IC LMI JLS Sh / 36 figs', 'Big Warband', 'LMI', 36, ['JLS', 'Sh']],
    ['g. Nubian Scouts. 10 LI, Irr C, B', 'Nubian Scouts', 'LI', 10, ['B']],
    ['Agema: MI; Reg C; pike; shield; 32', 'Agema', 'MI', 32, ['P', 'Sh']],
    ['Agema (MI/C/P/32)', 'Agema', 'MI', 32, ['P']],
    ['Cretans: twelve irregular light infantry with bows', 'Cretans', 'LI', 12, ['B']],
    ['Caravan Guards 6 Cm Irr C, B', 'Caravan Guards', 'Cm', 6, ['B']],
    ['Nellies 2 IC El', 'Nellies', 'El', 2, []],
    ['Four-horse Chariots, 4 Irr B HCh, JLS', 'Four-horse Chariots', 'HCh', 4, ['JLS']],
    ['I also have Ra Chariots (6 LCh, Reg B, B)', 'Ra Chariots', 'LCh', 6, ['B']],
    ['Bay 1: Royal Elephants, 3 El, Irr B', 'Royal Elephants', 'El', 3, []],
    ['Crew of the Sea Charger - 24 Irr C MI JLS', 'Crew of the Sea Charger', 'MI', 24, ['JLS']],
    ['Hippeis (the guard; on foot), 12 Reg A HI LTS', 'Hippeis', 'HI', 12, ['LTS']],
    ['The Elephants, of which I am fond (4 Irr B El), attack', 'Elephants', 'El', 4, []],
    ['  |- Noble Horse ... 10 Irr B HC JLS', 'Noble Horse', 'HC', 10, ['JLS']],
    ['Cretans   -do-   12', 'Cretans', 'LI', 12, ['S']],
    ['Gauls x 24, Irr C MI, JLS', 'Gauls', 'MI', 24, ['JLS']],
    ['Irregular Horse, 10 Irr C LC, JLS', 'Irregular Horse', 'LC', 10, ['JLS']],
    ["Li Guang's Horse, 12 Reg B HC, L", "Li Guang's Horse", 'HC', 12, ['L']],
    ['Sword & Buckler Men, 12 Reg C LMI', 'Sword & Buckler Men', 'LMI', 12, []],
    ['Black Chargers: 8 LC, Irr B, JLS', 'Black Chargers', 'LC', 8, ['JLS']],
    ['Left wing: Gauls 24 Irr C MI JLS', 'Gauls', 'MI', 24, ['JLS']],
    ['Sparabara, 24 Reg C: front rank MI, JLS; rear ranks LMI, B', 'Sparabara', 'MI', 24, ['JLS', 'B']],
    ['Legion: 16 Reg B HI HTW + 8 Reg B LI B', 'Legion', 'HI', 16, ['HTW', 'B']],
    ['Immortals 24 Reg A LHI, half JLS, half B', 'Immortals', 'LHI', 24, ['JLS', 'B']],
    ['Tegeans, as the Hoplites', 'Tegeans', 'HI', null, ['LTS']],
    ['Companions\n12 Reg A HC\nlance, shield', 'Companions', 'HC', 12, ['L', 'Sh']],
    ['\n### Companions\n\n12 Reg A HC, L', 'Companions', 'HC', 12, ['L']],
    ['1. Companions\n   - 12 figures\n   - Regular A\n   - Heavy cavalry\n   - Lance', 'Companions', 'HC', 12, ['L']],
  ])('%j', (line, name, type, figures, weapons) => {
    expect(added(line)).toMatchObject([{ name, type, figures, weapons, role: 'troops' }]);
  });

  it.each([
    ['Two units of Numidians, each 10 Irr C LC, JLS', ['Numidians 1', 'Numidians 2']],
    ['I add the Cornuti and the Batavi (Reg B LMI, JLS).', ['Cornuti', 'Batavi']],
    ['I add the Dahae, 8 Irr C LC with bow; and two Elephants.', ['Dahae', 'Elephants']],
    ['Moors x2, 10 Irr C LC, JLS', ['Moors 1', 'Moors 2']],
    ['Huns 10 Irr C LC, B (2 units)', ['Huns 1', 'Huns 2']],
    ['Alans 2 x 10 Irr C LC B', ['Alans 1', 'Alans 2']],
    ['Hastati I and II, each 16 Reg B HI, HTW', ['Hastati I', 'Hastati II']],
    ['Warbands 1, 2 and 3 (each 24 Irr C LMI, JLS)', ['Warbands 1', 'Warbands 2', 'Warbands 3']],
    ['The Red Horse and the Blue Horse (each 12 Irr C LC, B)', ['Red Horse', 'Blue Horse']],
  ])('lists several units: %s', (line, expected) => {
    expect(names(line)).toEqual(expected);
  });

  it.each([
    ['SIX. FYRD 30 IRR C MI JLS', ['6']],
    ['7.Archers 12 Irr C LI B', ['7']],
    ['04 Gauls 24 Irr C MI JLS', ['4']],
    ['No. 4 Gauls 24 Irr C MI JLS', ['4']],
    ['[x] Comati East (CE) - 30 Irr C LMI JLS', ['ce']],
    ['A-C Horse archers, each 10 Irr C LC B', ['a', 'b', 'c']],
    ['Units D and E: Cataphracts, 9 Irr B SHC L', ['d', 'e']],
    ['12 Companions, Reg A HC, L', [null]],
  ])('has its label: %s', (line, labels) => {
    expect(added(line).map(({ label }) => label)).toEqual(labels);
  });

  it.each([
    ['King Decebalus + bodygard 4 HC', 'general'],
    ['(a) The Consul, with 3 HC escort', 'general'],
    ['El Cid, CinC, HC, L', 'general'],
    ["General's Bodyguard 4 Reg A HC L", 'general'],
    ['4. Decebalus (gen.)', 'general'],
    ['General Levy (36 Irr D MI, JLS)', 'troops'],
    ["King's Lancers, 12 Irr A HC, L", 'troops'],
    ['Staff Slingers 12 Irr C LI SS', 'troops'],
    ['Tiger and Leopard Cavalry, 10 Reg A EHC, L', 'troops'],
    ['Agema, 8 Reg A HC, L, with the general', 'troops'],
    ['Agema, Reg A HC, L', 'troops'],
    ['Baggage, 4 Irr E Cm', 'baggage'],
  ])('%s is %s', (line, role) => {
    expect(added(line)).toMatchObject([{ role }]);
  });
});

describe('a roster in prose', () => {
  it.each([
    'The army is composed of the Companions (12 Reg A HC, L) and the Cretans (12 Reg C LI, B).',
    'I field the Companions, 12 Reg A HC with lance, and the Cretans, 12 Reg C LI with bow.',
    'I have 12 Reg A HC Companions and 12 Reg C LI Cretans.',
    'First come the Companions, twelve Regular A HC. Next the Cretans, twelve Regular C LI.',
    'Right wing: Companions 12 Reg A HC L; Cretans 12 Reg C LI B',
    'Companions 12 Reg A HC L      Cretans 12 Reg C LI B',
  ])('%s', (text) => {
    expect(rosterOf(text)).toEqual(['Companions HC', 'Cretans LI']);
  });
});

describe('a roster without codes', () => {
  it.each([
    'My army is twelve Companions, thirty-two pikemen and a dozen Cretan archers.',
    'My units\nCompanions\npikemen\nCretan archers',
    'Units: Companions, pikemen and Cretan archers.',
    'Army list\nCavalry\n  Companions 12\nInfantry\n  pikemen 32\n  Cretan archers 12',
    'Companions - heavy cavalry, lance\npikemen - medium infantry, pike\nCretan archers (light infantry)',
  ])('%j', (text) => {
    expect(rosterOf(text)).toEqual(['Companions HC', 'pikemen MI', 'Cretan archers LI']);
  });
});

describe('no unit is invented', () => {
  it.each([
    'Hi D,',
    'Art. 2   HI and MI stand if charged.',
    'Tbl 2, rd 3.',
    'Irregular LC evade if charged.',
    'All LI with bows skirmish to the wood.',
    'Hoplites attack the enemy Irr B HC opposite.',
    'Targets\nSlingers: light cavalry, pikes',
    'PS my opponent has 12 Irr B HC and lots of elephants.',
    'Hoplites (24 Reg C HI, LTS)\n  attack the hill',
    'Slingers (LI): skirmish to the wood',
  ])('%j', (text) => {
    expect(names(`\n${text}`)).toEqual([]);
  });

  it('though two wings may each have their Archers', () => {
    const wing = (side) => `${side} WING\nArchers 12 Reg C LI B\n${side} Lancers 12 Reg A HC L`;
    expect(unitsIn(lines(wing('LEFT'), wing('RIGHT')))).toHaveLength(4);
  });
});

describe('an order beside an entry is still judged', () => {
  it.each([
    ['Companions 12 Reg A HC L, screen the left', 'illegal-action: screen'],
    ['Phalanx 32 Reg C MI P - guard the camp', 'illegal-action: guard'],
    ['Cretans - evade to the wood - 12 Reg C LI B', 'forbidden-word: evade'],
    ['Orders\nGauls | guard the camp\n---|---\nHuns | hold', 'illegal-action: guard'],
    ['Gauls, 24 Irr C MI\nAction (but charge cavalry): Hold', 'forbidden-word: charge'],
    ['Thracians (16 Irr C LMI, JLS, charge the hill)', 'forbidden-word: charge'],
    ['Unit | Troops\nGauls | 24 Irr C MI, charge the hill', 'forbidden-word: charge'],
  ])('%j', (text, fault) => {
    expect(faultsIn(text)).toContain(fault);
  });
});

describe('points', () => {
  const sheet = (total) =>
    `Unit,Type,Figs,Pts\nCompanions,Reg A HC L,12,150\nPhalanx,Reg C MI P,32,128\nTotal,,44,${total}\nAll hold.`;
  const notes = (total) => check(sheet(total)).findings.filter(({ rule }) => rule === 'points-total');

  it('are added up apart from the figures', () => {
    expect(notes(278)).toEqual([]);
    expect(notes(280)).toHaveLength(1);
  });
});
