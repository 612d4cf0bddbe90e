/** Nouns, in the singular; plurals are added when the lexicon is built. Adjectives count as nouns here. */

export const NOUNS = {
  enemy: `enemy, enemies, foe, foemen, opponent, opposition, opposing, hostile, en, eny, attacker, charger, pursuer, shooter,
    adversary, nme, all comers, comers`,
  /** Troops of no particular kind. */
  unit: `unit, troop, men, man, regiment, body, bodies, band, lot, force, soldier, lad, chap, fellow, gentlemen,
    boy, guy, one, formation, contingent, block, element, type, squadron, company, detachment, sub unit`,
  /** Names for troops that say nothing of their type. */
  troops: `mercenary, noble, veteran, levy, guardsmen, volunteer, recruit, retainer, follower, battalion, warrior,
    fanatic, marine, sailor, peasant, slave, citizen, youth, hillmen, highlander, raider, brigand, bandit,
    hunter, pioneer, sergeant, serjeant, squire, gladiator, conscript, allies, reinforcements, guard,
    immortal, pirate, elder, champion, hero, heroes, exile, rebel, settler, colonist, convict, shepherd,
    herdsmen, huntsmen, tribe, tribal, clan, clansmen, kinsmen, household, ranger, runner, marauder, borderer,
    thane, thegn, berserker, berserk, zealot, monk, pilgrim, templar, crusader, nomad, barbarian, native,
    villager, townsmen, burgher, yeomen, hussar, outrider, spearbearer, shieldbearer`,
  army: 'army, host, armies',
  friend: 'friend, friendly, own, ally, neighbour, neighbouring, comrade',
  group: `wing, command, division, brigade, group, party, corps, line, reserve, van, vanguard, rearguard, main body,
    battle, column, battleline, advance guard, rear guard, left horn, right horn`,
  general: `general, cinc, c in c, cic, c i c, commander, commander in chief, sub general, subgeneral, sub gen, subgen, sub,
    ally general, allied general, gen, leader, chief, chieftain, warlord, second in command, 2 ic, 2 i / c, commanding, genl`,
  /** A title that marks its bearer as a person. */
  person: `king, queen, emperor, prince, duke, count, earl, lord, baron, sultan, caliph, emir, vizier, khan, khagan,
    shah, pharaoh, consul, proconsul, legate, tribune, strategos, satrap, rajah, raja, maharajah, jarl,
    bishop, marshal, captain, tyrant, caesar, majesty, sir, officer, herald, messenger, druid, priest,
    standard bearer, bearer`,
  bodyguard: 'bodyguard, body guard, escort, retinue, staff',
  baggage: 'baggage, wagon, waggon, cart, mule, train, camp follower, pack animal, oxen, non combatant',

  // Ground.
  wood: `wood, woodland, forest, copse, grove, thicket, spinney, jungle, tree, coppice, wooded, plantation, pine,
    oak, timber, pinewood, oakwood, palm, poplar, birch, fir, cedar, willow, elm, beech, alder, bamboo,
    cypress, acacia, conifer`,
  marsh:
    'marsh, marshes, bog, swamp, fen, mire, morass, marshland, marshy, boggy, swampy, quagmire, wetland, reed, reedbed, moss, slough',
  /** Where light infantry can stay: buildings, rough or steep ground, an obstacle. */
  cover: `village, town, hamlet, city, building, house, hut, farm, farmhouse, farmstead, farmyard, villa, barn, mill, temple, shrine,
    church, chapel, abbey, monastery, tower, watchtower, fort, hillfort, fortress, castle, keep, citadel, ruin, ruined, wall, walled,
    rampart, palisade, stockade, stake, ditch, dyke, dike, trench, earthwork, fieldwork, barricade, breastwork, abatis, caltrop,
    hedge, hedgerow, fence, enclosure, garden, orchard, vineyard, vine, olive, rock, rocky, boulder, crag, craggy, scree, cliff,
    steep, rough, broken, difficult, scrub, scrubland, brush, bush, gorse, heather, bracken, thorn, bramble, undergrowth, gully,
    ravine, gorge, wadi, quarry, obstacle, cover, laager, camp, river, stream, brook, burn, canal, bank, riverbank, dune,
    oasis, mountain, outcrop, terrace, embankment, bua, built up area, bad going, rough going, stony, paddy, sheepfold,
    cottage, inn, palace, pagoda, mosque, tomb, graveyard, cemetery, gatehouse, redoubt, entrenchment, nullah, creek,
    escarpment, tor, caravanserai, compound, settlement, steading, broch, sanctuary, acropolis, granary, moat, fortification`,
  open: 'open, plain, flat, meadow, pasture, steppe, grass, grassland, clearing, good going, open ground, level ground',
  place: `hill, hilltop, hillock, hillside, ridge, crest, slope, rise, knoll, mound, barrow, tumulus, height,
    summit, top, spur, valley, pass, defile, gap, hollow, dip, saddle, plateau, bluff, ford, bridge,
    bridgehead, causeway, crossing, road, track, path, lane, highway, crossroad, junction, milestone, well,
    spring, pond, pool, lake, sea, shore, shoreline, coast, beach, sand, desert, field, cornfield, wheatfield,
    crop, corn, ground, position, place, spot, area, corner, gate, tent, ship, boat, aqueduct, cairn, stone,
    obelisk, pyramid, statue, altar, monument, pillar, cross, water, watercourse, bed, bend, mouth, head,
    bottom, base, heath, moor, common, down, terrain, objective, route, post, station, half, sector, zone,
    deployment area, start line, range, reach, bowshot, distance, location, landmark, feature, tank, way`,
  /** A part of a place that is not inside it. */
  edge: `edge, side, end, fringe, margin, border, outskirt, verge, skirt, treeline, tree line, front edge, outside, north,
    south, east, west, northern, southern, eastern, western, rim, brink, perimeter`,
  table: `table, board, battlefield, table edge, board edge, baseline, base line, base edge, tabletop, map, field of battle,
    back edge, rear edge, game, play`,
  side: `left, right, centre, center, ctr, middle, l, r, lh, rh, left hand, right hand, lefthand, righthand, flank, rear, front,
    frontal, frontally, head on, back`,

  // Signals.
  signal: `signal, sig, signalled, signaled, the word, my word, codeword, code word, cue, my command, sign, the nod,
    recall, the usual`,
  device: `flag, banner, standard, pennant, pennon, ensign, vexillum, eagle, draco, gonfalon, streamer, horn,
    trumpet, bugle, tuba, cornu, buccina, carnyx, salpinx, conch, shofar, pipe, flute, whistle, drum,
    kettledrum, drumbeat, drum roll, gong, bell, cymbal, blast, note, fanfare, call, toot, beacon, smoke,
    torch, bonfire, rocket, flare, lantern, mirror, fire arrow, flaming arrow, whistling arrow, cloak,
    parasol, umbrella, fan, scarf, paean, war cry, warcry, shout, horsetail, totem, oriflamme, piper,
    trumpeter, drummer, bugler, bandon, labarum, signum, guidon, pavon, tugh, naqara, naker, oliphant, lituus,
    clarion, tabor`,
  colour:
    'red, blue, green, yellow, black, white, gold, golden, silver, purple, orange, saffron, crimson, scarlet, brown, grey',

  time: `turn, move, bound, period, phase, round, step, stage, bd, bnd`,
  target: `target, tgt, priority, priorities, target priority, target priorities, shooting priority, shooting priorities,
    priority of fire, priority of fires, fire priority, fire priorities, missile priority, missile priorities, tp, prio, pri,
    preference, missile target, shooting order`,
  /** Picks out one enemy, so that "the cavalry opposite" is an objective and not a kind. */
  nearest:
    'nearest, closest, next, leading, largest, biggest, deepest, leftmost, rightmost, foremost, weakest, strongest',

  // Headings.
  standing: `standing order, standing instruction, standing rule, general order, general instruction, general rule,
    s o, s o s, sos, sop, s o p, standard operating procedure, standard procedure, standard order,
    permanent order, permanent instruction, drill, battle drill, doctrine, routine order, default order,
    default, army order, army rule, army wide order, golden rule, house rule, reaction, contingency,
    contingencies, rules of engagement, universal order, blanket order, automatic response,
    automatic reaction, always in force, regulation, stg order, std order, custom, habit,
    standing operating procedure, standing procedure, standing drill, general conduct, general principle,
    general point, permanent rule, standard drill, standard reaction, immediate action, actions on,
    all purpose order, common order, common instruction, principle, maxim`,
  orders: `order, battlefield order, battle order, instruction, action, movement, task, mission, job, role, duty,
    plan, battle plan, tactic, execution, intention, restriction, unit order, act, mvt, mov, brief, purpose,
    function`,
  roster: `roster, army list, list, order of battle, orbat, oob, composition, muster, muster roll, task organization,
    task organisation, line up, establishment, organisation`,
  notes: `terrain note, deployment, remark, comment, administration, admin, ground note, background, history, postscript,
    definition, glossary, declaration, situation, set up, setup, appendix`,

  /** Nouns and adjectives that are neither troops nor ground. They stop a word being taken for an unknown unit. */
  thing: `idea, aim, intent, object, reason, thing, rule, amendment, sheet, page, paragraph, para, section, clause,
    item, letter, word, name, entry, entrant, player, organiser, organizer, umpire, club, competition,
    tournament, edition, point, pt, total, dice, die, roll, luck, chance, time, day, night, morning, year,
    week, month, hour, minute, moment, question, answer, mistake, error, fault, apology, apologies, thank,
    regard, wish, cheer, cheque, fee, money, wife, son, dad, mum, paint, model, casualty, casualties, loss,
    losses, morale, test, result, melee, speed, pace, direction, rank, file, depth, frontage, case, event,
    effect, exception, meaning, sender, subject, date, version, copy, detail, matter, fact, god, glory,
    honour, victory, death, blood, quiver, ammunition, ammo, missile, shot, strength, quarter, third, part,
    big, small, large, great, little, long, short, low, high, old, new, near, far, main, whole, good, bad,
    brave, gallant, trusty, poor, loyal, dear, mighty, valiant, fine, same, last, only, very, dry, deep, wide,
    narrow, gentle, best, famous, beloved, faithful, splendid, glorious, remaining, above, following,
    aforementioned, various, sundry, respective, regular, irregular, armed, class, raw, spare, extra, kind,
    sort, everything, weather, sun, wind, bc, ad, bce, ce, ed, edn, wrg, people, figure`,
} as const;

/** An enemy's condition. `formed` is steady, and `unsteady` is any state but that. */
export const STATES = {
  steady:
    'steady, in good order, good order, formed, unshaken, undisordered, ordered troops, fresh, unbroken, well ordered',
  disordered: 'disordered, in disorder, disorganised, disorganized, disrupted, unformed, disord',
  shaken: 'shaken, wavering, demoralised, demoralized',
  routing: 'routing, routed, router, routers, in rout, fleeing, broken, fugitive, fugitives',
  unsteady: 'unsteady',
} as const;

export const FACINGS = {
  front: `front, frontal, frontally, head on, fronts, to the front, to their front, from the front, faces them,
    facing them, face them, faces it, face to face, facing us`,
  flank: 'flank, flanks',
  rear: `rear, rears, from behind, to the rear, to their rear`,
} as const;
