/** The words of Medieval Warfare. These tables go before the English ones, and win where both know a phrase. */

/** Each marker as players write it, inflected like a verb. `move` and `retire` are the first edition's. */
export const MARKER_WORDS = {
  advance: 'advance, adv, advn, advc, advance to contact, advance into contact',
  charge: 'charge, chg, chrg, chge, charge for the',
  defend: 'defend, def, dfd, dfnd, defence, defense',
  deploy: 'deploy, dep, dpl, dply, depl, redeploy',
  retreat: 'retreat, ret, retr, rtr, rtrt',
  recover: 'recover, rec, recov, rcv, rcvr',
  'fire-and-flee': `fire and flee, fires and flees, firing and fleeing, fired and fled, fire & flee, fires & flees,
    fire + flee, fire / flee, fire n flee, fire then flee, fire flee, fire and flea, fire & flea, shoot and flee, fire and fly, fire and flight,
    fained flight, feined flight, feint flight, feigned flight, feign flight, feigned retreat, feign retreat, ff,
    f & f, f + f, f / f, f and f, fnf, faf, f n f`,
  dummy: 'dummy, dum, dmy',
  move: 'move, mv, move off, move to contact, move with',
  retire: 'retire',
} as const;

export const MEDIEVAL_CODES = {
  FPC: 'fpc',
  AC: 'ac',
  FMC: 'fmc',
  HC: 'hc',
  LAC: 'lac',
  UC: 'uc',
  SC: 'sc',
  FPI: 'fpi',
  AI: 'ai',
  FMI: 'fmi',
  HI: 'hi',
  LAI: 'lai',
  UI: 'ui',
  SI: 'si',
  FAC: 'fac',
  PAC: 'pac',
  PMC: 'pmc',
  FAI: 'fai',
  PAI: 'pai',
  PMI: 'pmi',
} as const;

/** Armour by its grade, old or new. `some` is armour of no stated grade. */
export const ARMOUR_WORDS = {
  FP: 'fp, full plate, plate, plate armour, plate armor, plated',
  A: 'armoured, armored',
  FM: 'fm, fully mailed, full mail, mailed',
  H: 'heavy armour, heavy armor, heavily armoured, heavily armored',
  LA: 'la, lightly armoured, lightly armored, light armour, light armor, light armoured, light armored, lt armour',
  U: 'unarmoured, unarmored, un armoured, un armored, no armour, no armor',
  FA: 'fa, fully armoured, fully armored, full armoured, full armored, full armour, full armor',
  PA: `pa, partially armoured, partially armored, partial armoured, partial armored, partial armour, partial armor,
    partly armoured, partly armored, part armoured, part armored`,
  PM: 'pm, partially mailed, partial mailed, partial mail, partly mailed, part mailed, part mail',
  some: `armour, armor, mail, chainmail, chain mail, hauberk, hauberks, haubergeon, haubergeons, byrnie, byrnies, lamellar,
    brigandine, brigandines, gambeson, gambesons, aketon, aketons, jack, jacks, cuirass, cuirasses, breastplate,
    breastplates, corselet, corselets, barded, barding`,
} as const;

export const RATING_WORDS = {
  inferior: 'inferior, infr',
  stalwart: 'stalwart, stal, stalw',
  mighty: 'mighty',
  charismatic: 'charismatic, charis',
} as const;

export const WEATHER_WORDS = {
  clear:
    'clear, fine, fair, dry, calm, normal, sunny, no effect, no effects, no weather, good weather, nothing special',
  windy: 'windy, wind, winds, gale, blustery, gusty',
  muddy: 'muddy, mud',
  stormy: 'stormy, storm, storms, thunderstorm, tempest',
} as const;

export const TERMS = {
  // Generals.
  cic: `cinc, c in c, cic, c i c, commander in chief, army commander, army general, overall commander, overall command,
    in overall charge, supreme commander, commanding general, senior general, general in chief, commands the army,
    leads the army, commands in chief, command in chief, commanded in chief, commanding in chief, chief general, chief commander,
    main general, top general, supreme command, high command, army leader`,
  roll: `roll, rolls, rolled, roled, rolling, threw, throw, throws, thrown, throwing, dice, diced, die, 2 d6, 2 d, scored, score,
    scores, snake eyes, boxcars, cast, natural, nat, rld`,
  /** The figure beside it already counts the CiC's bonus. */
  modified: `modified, adjusted, net, including, includes, included, incl, inc, inclusive, counting, counted, already,
    with bonus, with the bonus, with his bonus, after bonus, after the bonus, after his bonus, after adding, final`,
  oldDie: 'd5, d5s',
  weather: 'weather, wether, wx, heavens, sky, skies',

  // Placing markers.
  marker: 'marker, markers, chit, chits, counter, counters, token, tokens',
  give: `give, gives, gave, given, giving, get, gets, got, take, takes, took, receive, receives, received, put, puts, place,
    places, placed, placing, issue, issues, issued, send, sends, sent, tell, tells, told, spend, spends, spent, use, uses,
    used, play, plays, played, lay, lays, laid, go, goes, went, go on, goes on, stick, sticks, pop, bid, bids, bade, assign, assigns, assigned, want, wants, sit, sits, carry, carries`,
  none: `no order, no orders, no marker, no markers, no chit, nothing, none, nil, blank, unmarked, unordered, idle, n / a,
    not ordered, without orders, without a marker, without an order, do nothing, does nothing, pass, no dummies, no dummy`,
  ditto: `ditto, same, the same, likewise, as above, as before, same again, same orders, the same thing, too, as well, idem,
    repeat, repeats, unchanged, no change, as last turn, same as last turn, so do, so does, as do, as does, follow suit`,
  everyTurn: `every turn, each turn, all turns, every bound, each bound, throughout, all game, the whole game,
    for the whole game, throughout the game, the whole time, all day`,
  nextTurn: 'next turn, the next turn, following turn, the following turn, the turn after, next bound, the next bound',
  onwards: 'onwards, onward, thereafter, and after',
  correction: `instead, correction, scratch that, on second thoughts, change, changed, changes, amend, amended, amendment,
    replace, replaces, make that, cancel, cancelled, revised, no wait, sorry, i mean, oops, or rather, strike that`,
  legend: 'key, legend, abbreviations, abbreviation, shorthand, codes',
  /** Heads what came of a turn, rather than what was ordered in it. */
  outcome: `result, results, outcome, aftermath, end of turn, end of the turn, end of, at the end of, by the end of,
    afterwards, umpire's report, report, what happened`,
  day: 'monday, tuesday, wednesday, thursday, friday, saturday, sunday',
  status: 'state, status, situation, condition, conditions, note, notes, remarks, comments, reminder',

  // A unit's state.
  low: 'low, lows, lom',
  outOfMissiles: `out of missiles, out of arrows, out of ammo, out of ammunition, out of bolts, out of javelins, out of shot,
    out of stones, out of powder, no missiles left, no arrows left, empty quivers, quivers empty, quivers are empty, oom,
    missiles exhausted, arrows exhausted, ammo exhausted, ammunition exhausted, used all their arrows`,
  resupplied: `resupplied, restocked, replenished, refilled, rearmed, full quivers, quivers full, quivers are full,
    fully supplied, full missiles, full ammo, fresh arrows`,
  missiles: 'missiles, missile, ammo, ammunition, arrows, bolts, quivers, resupply, restock, refill, replenish',
  gain: `gain, gains, gained, pick up, picks up, picked up, picking up, another, collect, collects, collected, earn, earns,
    earned, draw, draws, drew, become, becomes, became, becoming, come out, comes out, came out, end, ends, ended, ending,
    leaving, leaves them, making, makes them, run, runs, ran, further, extra`,
  removed: `cleared, clear, clears, clearing, removed, remove, removes, removing, off, gone, lifted, shed, sheds, rid,
    no longer`,
  disorder: 'disorder, disordered, disord, in disorder, disorganised, disorganized',
  fragmented: 'fragmented, frag, fragged, fragmentation',
  steady: 'steady, in good order, good order, undisordered, reformed, rallied',
  frenzy: 'frenzy, frenzied',
  schiltron: 'schiltron, schiltrons, schiltrom, schiltroms, shiltron, sheltron, schilltron',
  unformed: 'in line, into line, to line, in column, into column, form line, forms line',
  lightTerrain: 'light terrain, light going, light ground, lt terrain',
  range: 'range, command range, command radius, radius, command distance, cmd range, cr, reach',
  distant: `oor, ooc, oocr, out of command, beyond command, outside command, out of command range, beyond command range,
    outside command range, out of command radius, beyond command radius, outside command radius, out of cmd, distant,
    too far, double cost, costs double, cost double, counts double, count double, at double, pay double, pays double,
    paying double, not in command`,
  cost: 'cost, costs, costing, pay, pays, paying, paid, counts as, count as',
} as const;

/** Firearms are filed with crossbows: all that the checks ask of either is that it shoots. */
export const MEDIEVAL_WEAPONS = {
  B: 'composite bow, short bow, shortbow, sb, bw',
  CB: 'arbalest, xb, handgun, hand gun, hg, arquebus, handgonne, gun, hackbut, firearm, naphtha, cannon, bombard',
  JLS: 'jl, jvl',
  LTS: 'sp, spr, ls',
  '2HCT': 'hb, halb, bill, polearm, poleaxe, pollaxe, glaive, voulge, flail, goedendag, 2 ha',
} as const;

export const MEDIEVAL_BEARERS = {
  CB: 'crossbowman, xbow, xbowmen, arbalester, handgunner, gunner, arquebusier',
} as const;

export const MEDIEVAL_KINDS = {
  LC: 'skirmish cavalry, skirmisher cavalry, skirmishing cavalry, skirmish cav, skirmish horse, mounted skirmisher',
  LI: 'skirmish infantry, skirmisher infantry, skirmishing infantry, skirmish inf, skirmish foot, skirmishing foot',
  closeOrder: 'close ordered, close ord',
} as const;

export const MEDIEVAL_PROFILE = {
  grade: 'elite, veteran, veterans, vet, vets, warrior, warriors, warr, war, poor, fanatic, fanatics',
  training: 'trained, untrained',
  figures: 'stand, stands, base, bases, elements, std, stds',
} as const;

/** Headings of a grid's columns that add nothing to their cells. */
export const PLAIN_HEADINGS = `unit, units, name, no, id, ref, general, generals, leader, leaders, commander, command, cmd, cmdr,
  gen, by, from, issued, order, orders, type, troops, troop, code, class, morale, grade, quality, weapon, weapons, arms, armament,
  armour, armor, stands, bases, size, formation, rating, role, post, rank, notes, note, remarks, comments, comment, state, status,
  detail, details, other, others, what, who, whose, action, description, figs, pts, points, under, kit, equipment, position`;

/** Words that stand round a general's name and are no part of it. */
export const GENERALS_FIELDS = `rating, ratings, rated, bonus, total, name, title, rank, role, budget, leadership, effectiveness,
  quality, result, commands, comd, cmd, cmdr, boss, medieval, warfare, mw, max, mod, modifier, true, false, yes, respectively,
  entrant, player`;

/** The small words inside a name. */
export const NAME_PARTICLES = 'of, the, de, du, von, van, la, le, di, da, al, el, ibn, bin, mac, ap';

/** Generals' names that the English tables would take for other words. */
export const GIVEN_NAMES = 'guy, mark';
