/** How players name and describe the troops of the WRG game. */

/** Codes as lists give them, by the troop type that each stands for. */
export const CODES = {
  SHC: 'shc',
  EHC: 'ehc',
  HC: 'hc',
  MC: 'mc',
  LC: 'lc',
  HCh: 'hch, sch',
  LCh: 'lch',
  Cm: 'cm, mcm',
  HCm: 'hcm, ehcm, shcm',
  LCm: 'lcm',
  El: 'el, ele',
  SHI: 'shi',
  EHI: 'ehi',
  HI: 'hi',
  MI: 'mi',
  LHI: 'lhi, lehi',
  LMI: 'lmi',
  LI: 'li',
  Art: 'art, arty',
} as const;

/** Words for a kind of troops, by the type or the family of types that each covers. */
export const KINDS = {
  SHC: 'super heavy cavalry, superheavy cavalry, super heavy cav, cataphract',
  EHC: 'extra heavy cavalry, extra heavy cav, extra heavy horse',
  HC: 'heavy cavalry, heavy cav, heavy horse, hvy cav',
  MC: 'medium cavalry, medium cav, medium horse, med cav',
  LC: 'light cavalry, light cav, light horse, lt cav, lt horse, light horsemen, horse archer, mounted archer',
  HCh: 'heavy chariot, scythed chariot, scythe chariot',
  LCh: 'light chariot',
  El: 'elephant, jumbo, nellie, nelly, pachyderm, eles',
  SHI: 'super heavy infantry',
  EHI: 'extra heavy infantry, extra heavy foot',
  HI: 'heavy infantry, heavy inf, hvy inf',
  MI: 'medium infantry, medium foot, med inf',
  LHI: 'light heavy infantry, loose heavy infantry',
  LMI: 'light medium infantry, loose medium infantry',
  LI: 'light infantry, light foot, light inf, lt inf, psiloi, foot skirmisher',
  Art: `artillery, engine, catapult, ballista, ballistae, bolt shooter, bolt thrower, boltshooter, stone thrower, scorpion,
    onager, war engine, machine`,
  cavalry: 'cavalry, cav, horse, horsemen, horseman, rider, cavalrymen, trooper',
  chariots: 'chariot, chariotry, charioteer',
  camels: 'camel, camelry, dromedary',
  mounted: 'mounted, mtd, on horseback, on a horse, on horses',
  foot: 'foot, on foot, footmen, foot soldier, footslogger, dismounted',
  infantry: 'infantry, inf, infantrymen',
  closeOrder:
    'close order, close order foot, close order infantry, close formation, heavy foot, close foot, close formation foot',
  looseOrder: 'loose order, loose order foot, loose order infantry, loose formation, loose foot, peltast',
  light: 'light, skirmisher, open order, light troop',
  heavy: 'heavy, heavies, heavier',
} as const;

/** Well-known names, by the type to assume where a list gives no code. */
export const NAMES = {
  SHC: 'cataphract, catafract, kataphraktoi, catafractarii, klibanophoroi',
  EHC: 'clibanarii, clibanarius',
  HC: 'knight, lancer, companion, equites, ghulam, mamluk, cavalry, cav, horse, horsemen, kavallarioi, bucellarii',
  LC: 'horse archer, prodromoi, tarentine, scout, hippotoxotai',
  HCh: 'chariot',
  Cm: 'camel, camelry',
  HI: 'legion, legionary, legionaries, legionnaire, legio, hoplite, hastati, principes, triarii, huscarl, housecarl, cohort, praetorian, skutatoi, skoutatoi',
  MI: 'phalanx, phalanxes, phalangite, pike, pikemen, pikeman, pezhetairoi, spearmen, spearman, spear, fyrd, halberdier, axemen, militia',
  LMI: 'peltast, warband, auxilia, auxiliary, auxiliaries, thureophoroi, swordsmen, tribesmen, falxmen, scutarii',
  LI: 'slinger, skirmisher, velites, javelinmen, javelineer, archer, bowmen, bowman, crossbowmen, longbowmen',
} as const;

/** Troops who are known by their weapon. */
export const BEARERS = {
  P: 'phalanx, phalanxes, phalangite, pikemen, pikeman, pezhetairoi, pike',
  LTS: 'hoplite, spearmen, spearman, spear',
  L: 'lancer, lance',
  B: 'archer, bowmen, bowman, horse archer, bow',
  LB: 'longbowmen, longbow',
  CB: 'crossbowmen, crossbow',
  S: 'slinger, sling',
  JLS: 'javelinmen, javelineer, javelin',
} as const;

export const WEAPONS = {
  L: 'l, lance, kontos, xyston',
  P: 'p, pike, sarissa',
  LTS: 'lts, long thrusting spear, long spear, thrusting spear, spear, lsp',
  HTW: 'htw, heavy throwing weapon, pilum, pila, francisca, angon',
  '2HCT': '2 hct, halberd, two handed cut and thrust',
  '2HCW':
    '2 hcw, 2 hw, two handed weapon, two handed axe, two handed sword, two handed cutting weapon, axe, falx, rhomphaia',
  Sh: 'sh, shield, shd, pavise, shielded',
  sword: 'sword, sa, side arm, sidearm, club, mace, scythe',
  JLS: 'jls, javelin, jav, js, light spear, throwing spear',
  B: 'b, bow, arrow',
  LB: 'lb, longbow, long bow',
  CB: 'cb, crossbow, xbow, x bow, cross bow',
  S: 's, sling',
  SS: 'ss, staff sling',
  D: 'd, dart, plumbatae',
} as const;

/** The other words of a roster line. */
export const PROFILE = {
  training: 'reg, regular, regulars, irr, irreg, irregular, irregulars, irg, irrg, ir, rg',
  grade: `ia, ib, ic, id, ie, ra, rb, rc, rd, re, rega, regb, regc, regd, rege, irra, irrb, irrc, irrd, irre, irrega, irregb,
    rga, rgb, rgc, rgd, rge, irga, irgb, irgc, irgd, irge, irregc, irregd, a class, b class, c class, d class, e class, class a, class b, class c, class d, class e,
    cl a, cl b, cl c, cl d, cl e`,
  figures: `fig, figs, figure, figures, men, models, model, strong, castings, x, ×, f, figurines, beasts, engines,
    miniatures, minis, stands, bases, elements, nos`,
  filler:
    'each, ea, apiece, all, with, w, and, armed, crew, crewed, pts, points, pt, at, plus, class, type, weapons, arms, morale, of, carrying',
  same: `ditto, idem, the same, same, likewise, as above, identical, as before, the like, same again, the same again,
    more of the same`,
} as const;

/** A full stop after one of these ends no sentence. */
export const ROSTER_ABBREVIATIONS = 'cl, nos';

/** Words that pick out some of a mixed unit's figures. */
export const PARTS_OF_A_UNIT = `half, front, rear, back, first, second, 1st, 2nd, rank, ranks, row, rows, rest, the rest, remainder,
  others, only, including, incl, of which, of whom, attached, driver, drivers, mahout`;
