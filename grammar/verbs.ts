/** Verbs, each in its plain form. The first word of each is inflected when the lexicon is built. */

export const VERBS = {
  // The three actions.
  attack: 'attack, att, atk, attk',
  hold: 'hold, hld',
  skirmish: `skirmish, skirm, skm, skrm, sk, skir, skmsh, skirmsh`,

  // The four banned words.
  charge: 'charge, chg, chrg, recharge',
  countercharge: `countercharge, counter charge, c / charge, c / c, cc, c / chg, ctr charge, ctr chg, cchg, counter chg`,
  stand: 'stand',
  evade: 'evade',

  support: `support, assist, aid, back up, reinforce, help, help out, bolster, succour, supt, spt, lend a hand,
    give a hand, shore up, prop up, stiffen, relieve, rescue, bail out, come to the aid of, go to the aid of, buttress,
    lend weight, lend their weight, add their weight, cooperate with, co operate with, give backing`,

  /** Other ways of saying "go in". Forbidding one of them forbids a charge. */
  assault: `engage, assault, rush, storm, close with, close on, close to contact, close to combat, close to melee, close in on,
    go into contact, move into contact, come into contact, get into contact, enter contact, make contact, initiate contact,
    advance to contact, advance into contact, move to contact, contact, melee, enter melee, go into melee, get into melee,
    enter combat, initiate combat, initiate melee, come to blows, come to grips, get to grips, get stuck in,
    get stuck into, fall on, fall upon, set upon, set about, take on, strike, hit, smash, smash into, crash into, slam into,
    plough into, pile into, pile in, wade into, wade in, tear into, lay into, pitch into, ram, assail, fight, counterattack,
    counter attack, go in against, tackle, ride down, run down, trample, overrun, pounce, pounce on, swoop on, have at,
    have a go at, cross swords, join battle, give battle, hurl themselves, throw themselves, fling themselves, smite, sally`,

  /** Any other way of saying how to fight. */
  fight: `defend, harass, harry, screen, pin, pin down, delay, guard, protect, cover, shield, destroy, repel,
    repulse, resist, ambush, waylay, crush, kill, slay, slaughter, massacre, annihilate, wipe out,
    exterminate, eliminate, defeat, overwhelm, overthrow, shatter, break through, punch through,
    burst through, smash through, cut down, cut off, mow down, hack, butcher, maul, hammer, batter, disrupt,
    annoy, pester, worry, plague, torment, hassle, needle, goad, provoke, taunt, lure, bait, entice, tempt,
    decoy, distract, divert, feint, demonstrate, probe, raid, loot, sack, plunder, pillage, burn, block,
    obstruct, bar, deny, contain, check, fix, mask, intercept, interdict, hinder, hamper, impede, slow,
    slow down, stall, tie down, tie up, hold off, hold up, hold at bay, keep at bay, fend off, ward off,
    beat off, beat back, fight off, see off, drive off, drive back, drive away, drive out, drive in,
    push back, throw back, chase off, chase away, sweep away, sweep aside, brush aside, clear away, flush out,
    dislodge, evict, wear down, soften up, draw off, draw out, keep busy, keep occupied, roll up, mop up,
    finish off, pick off, take out, knock out, deal with, neutralise, neutralize, suppress, threaten, menace,
    envelop, encircle, surround, oppose, withstand, contest, safeguard, garrison, picket, hunt, hunt down,
    hound, disperse, demolish, obliterate, flatten, clobber, thump, bash, wallop, thrash, pummel, punish,
    sting, nibble, harrow, trap, beset, besiege, counter, exploit, watch over, look after, clear, shove,
    detain, arrest, apprehend, restrain, disturb, molest, irritate, vex, bedevil, badger, heckle, skewer,
    spit, gut, maim, mangle, savage, ravage, rend, cleave, hew, chop, slash, stab, impale, vanquish, conquer,
    subdue, overcome, overpower, trounce, wreck, pulverise, liquidate, terrorise, unsettle, fend, parry,
    deflect, frustrate, thwart, foil, stymie, bottle up, box in, hem in, pen in, nail, whack, biff, duff up,
    rough up, sort out, see to, take care of, make short work of, chew up, steamroller, bulldoze, blitz, raze`,

  shoot: `shoot, fire, open fire, loose, loose off, throw, chuck, hurl, sling, pelt, pepper, shower, volley, bombard, snipe,
    discharge, let fly, target, rain, lob, cast, return fire, engage with missiles, empty their quivers, shell, prefer,
    concentrate on, concentrate fire, prioritise, prioritize`,
  pursue: 'pursue, chase, give chase, go after, run after, ride after, chase after, follow routers',
  followUp: 'follow up, followup, f / up, f / u, follow through, press home',

  move: `advance, adv, move, mv, go, march, ride, walk, trot, canter, gallop, run, drive, proceed, head, make for,
    make their way, make its way, push, push on, press, press on, press forward, come, come on, come out,
    come down, approach, close up, sweep, swing, swing round, wheel, veer, incline, slide, shift, sidestep,
    work round, circle, loop, hook, roll, lumber, trundle, plod, amble, stroll, saunter, stride, tramp,
    trudge, jog, dash, race, speed, hurry, hasten, sprint, scamper, scurry, creep, crawl, sneak, slip, steal,
    filter, drift, wander, roam, range, rove, surge, stream, pour, thunder, rumble, set off, set out,
    move off, lead off, lead, step off, step out, strike out, start off, sally out, sally forth, emerge,
    issue, debouch, break cover, climb, ascend, descend, scramble, clamber, pass, cut, travel, displace,
    relocate, redeploy, transfer, carry on, continue, drag, haul, manhandle, outflank, flank, flank march,
    get to, get into, get across, get round, get behind, get on, bear, steer, aim, angle, fan out, spread out,
    shuffle, edge, inch, scout, reconnoitre, recce, patrol, explore, operate, manoeuvre, maneuver, converge,
    bring up the rear, come up, plunge, splash, swim, sail, fly, hop, nip, pop, zoom, whizz, barrel, career,
    stomp, swarm, fill, plug, exit, depart, quit, go forward, go on, rejoin, join, resume, commit, weave,
    thread, skip, leap, burst, spring, canter off, keep going, tuck, drop, close, step, stalk, prowl,
    gallop off, trek, hike, dart, swoop, sweep round, come round, go round, stir, promenade, betake, hare,
    hare off, heave to, remove, work their way, work forward, work up, work along, get down, get up, get over,
    get through, get forward, get level, get going, get moving, get onto, get in, get along, get past,
    get close, get near, shoot through, head for, exeunt`,
  /** Moves whose object is ground that the unit goes into. */
  enter: `enter, occupy, seize, take, capture, secure, cross, recross, ford, traverse, penetrate, wade, line, man, grab, gain,
    set foot, infiltrate, take possession of, use, negotiate, scale, crown`,
  withdraw: `retire, withdraw, retreat, fall back, pull back, pull out, drop back, draw back, go back, come back, move back,
    ride back, run back, march back, head back, get back, step back, edge back, turn back, back off, back away, return, give ground,
    give way, yield, yield ground, flee, run away, run off, run for it, ride away, ride off, move away, get away, break off,
    disengage, bolt, scatter, scarper, leg it, melt away, slip away, make off, clear off, escape, get out of the way,
    get out, get clear, dodge, take to their heels, turn tail, go home, rally back, skedaddle, budge, give an inch,
    keep their distance, keep out of reach, stay out of reach, take flight, turn and run, make themselves scarce`,
  stay: `stay, remain, wait, await, halt, stop, sit, sit tight, pause, rest, linger, stay put, keep still,
    stay still, hold back, hang back, dig in, keep station, keep position, keep their ground,
    keep their place, mark time, bide, loiter, lie, rein in, pull up, draw rein, do nothing, stand by,
    stand off, stand ready, park, plonk, squat, perch, loaf, idle`,
  hide: 'hide, conceal, lurk, lie up, lie low, lie hidden, lie in wait, lie in ambush, wait in ambush, shelter, take cover, skulk',
  deploy: `deploy, form, form up, draw up, line up, set up, start, begin, take post, take position, take up,
    take station, station, post, position, place, face, turn, turn about, about turn, dismount, mount,
    remount, unlimber, limber, expand, contract, open ranks, close ranks, lock shields, dress, array,
    assemble, gather, muster, refuse, echelon, anchor, plant, emplace, site, pivot, allow, interpenetrate,
    maintain, keep, watch, observe, prepare, brace, kneel, switch, change, revert, set, set back`,
  rally: 'rally, reform, re form, regroup, reorganise, reorganize, recover',
  receive: 'receive, meet, accept, take the charge',
  avoid: `avoid, skirt, bypass, by pass, shun, keep out of, stay out of, keep clear of, stay clear of,
    steer clear of, keep away from, stay away from, keep off, stay off, ignore, leave alone, keep outside,
    stay outside, decline, contour`,
  leave: 'leave, abandon, vacate, evacuate',
  follow: `follow, accompany, escort, precede, trail, shadow, keep up with, keep pace with, keep level, stay level,
    keep with, stay with, go with, ride with, move with, stick with, stick to, tag along, keep abreast,
    keep in line, dress on, attend, keep close to, stay close to, align, keep alongside, foll, flw`,
  conform: `conform, copy, mirror, imitate, mimic, duplicate, replicate, match, ape, echo, reproduce, emulate`,

  /** Takes its meaning from its object: "declare a charge", "give support". */
  make: `make, declare, launch, initiate, deliver, give, provide, lend, offer, act, serve, put in, adopt, direct,
    seek, attempt, render, afford, extend`,
  /** Names a procedure without saying what it is. */
  perform: 'do, perform, execute, carry out, implement, employ, apply, enact, practise, pull, play, try, usual',
  /** The writer sets a unit going: "I want the archers to hold". */
  send: `send, want, like, put, order, instruct, tell, ask, intend, wish, command, let`,
  obey: 'obey, disobey, heed',
  override: `override, overrule, take precedence, take priority, have priority, supersede, outrank, prevail, trump,
    come first, subject to`,
  signal: `signal, wave, blow, sound, raise, dip, lower, beat, light, hoist, unfurl, ring, flash, display, show,
    lift, brandish, shout, call, bang, toot, hold aloft, whistle, flourish, fly, signify, indicate, denote,
    hear, strike up`,

  // What happens to troops, in conditions.
  arrive: 'arrive, reach, get there',
  appear: 'appear, threaten to, come within, come into, come near, get within, show up, turn up, present, see, sight, spot, find, encounter',
  rout: 'rout, recoil, break, be pushed back, die, fall, perish, waver, crumble, collapse, panic',
  win: `win, finish, complete, succeed, end, do so`,

  /** Verbs of chatter and description. A clause with one of these orders nothing. */
  remark: `think, know, hope, expect, believe, suppose, guess, feel, fear, doubt, trust, understand, remember,
    forget, realise, realize, learn, read, write, type, say, speak, talk, mention, explain, describe, note,
    list, enclose, attach, include, consist, comprise, cost, pay, owe, buy, borrow, paint, base, bring, carry,
    wear, own, belong, count, number, total, add, amount, weigh, measure, look, seem, sound like, mean,
    matter, happen, occur, exist, live, thank, apologise, apologize, excuse, forgive, promise, swear, agree,
    admit, confirm, certify, sign, submit, enter for, post to, email, phone, love, hate, enjoy, mind, care,
    bother, deserve, earn, need, lack, miss, lose, fail, suffer, manage, tend, used to, last, depend, rely,
    decide, choose, pick, plan, listen, notice, wonder, worry about, regret, blame, complain, argue, claim,
    insist, suggest, recommend, advise, warn, remind, teach, name, dub, label, mark, represent, define,
    constitute, refer, relate, concern, affect, govern, bind, exempt, except from, appoint, assign, allot,
    arm, equip, rate, class, classify, treat, regard, consider, prove, test, correct, amend, revise, redo,
    rewrite, replace, delete, cancel, alter, print, eat, drink, sleep, sing, cheer, pray, laugh, cry, boast,
    behave, belong to, fit, suit, save, spare, waste, spend, risk, dare, grow, flow, stretch, overlook,
    dominate, slope, rise, lean, hang, originate, assume, imagine, dream, appreciate, welcome, request,
    require, permit, forbid, authorise, grant, draw, field, hire, recruit, train, feed, sell, ensure,
    make sure, amuse, surprise, terrify, frighten, scare, shine, glitter, react, respond, answer, comply,
    work out, turn out, find out, look forward, share, repeat, gather speed, extend to, apply to, dictate,
    bear with, loosen, admire, confess, prevent, oblige, cause, confine, limit, restrict, work, resolve,
    undertake, propose, prescribe, stipulate`,
} as const;

/** Past forms that no rule gives. */
export const IRREGULAR: Record<string, string> = {
  bear: 'bore borne', beat: 'beaten', begin: 'began begun', bind: 'bound', blow: 'blew blown', break: 'broke broken',
  bring: 'brought', buy: 'bought', choose: 'chose chosen', come: 'came', creep: 'crept', deal: 'dealt', dig: 'dug',
  do: 'done', draw: 'drew drawn', drink: 'drank drunk', drive: 'drove driven', eat: 'ate eaten', fall: 'fell fallen',
  feed: 'fed', feel: 'felt', fight: 'fought', find: 'found', flee: 'fled', fly: 'flew flown', forget: 'forgot forgotten',
  get: 'got', give: 'gave given', go: 'went gone', grow: 'grew grown', hang: 'hung', hear: 'heard', hide: 'hid hidden',
  hold: 'held', keep: 'kept', know: 'knew known', lead: 'led', leave: 'left', learn: 'learnt', lend: 'lent', lie: 'lay lain', light: 'lit',
  lose: 'lost', make: 'made', mean: 'meant', meet: 'met', pay: 'paid', ride: 'rode ridden', ring: 'rang rung',
  rise: 'rose risen', run: 'ran', say: 'said', see: 'saw seen', sell: 'sold', send: 'sent', shoot: 'shot', show: 'shown',
  sing: 'sang sung', sit: 'sat', slay: 'slew slain', sleep: 'slept', speak: 'spoke spoken', spend: 'spent', stand: 'stood',
  stick: 'stuck', strike: 'struck', swear: 'swore sworn', sweep: 'swept', swing: 'swung', take: 'took taken',
  teach: 'taught', tell: 'told', think: 'thought', throw: 'threw thrown', understand: 'understood', wear: 'wore worn',
  win: 'won', withdraw: 'withdrew withdrawn', write: 'wrote written', redo: 'redone', chg: 'chgd', chrg: 'chrgd', att: 'attd', atk: 'atkd',
};

/** Nouns that name a deed: "no pursuit", "give assistance". */
export const DEEDS = {
  pursue: 'pursuit, pursuits',
  support: 'assistance, backup, backing, reinforcement',
  evade: 'evasion, evasions',
  fight: 'defence, defense, protection, harassment',
  assault: 'combat, close combat, hand to hand',
  withdraw: 'withdrawal, retirement',
} as const;

/** Phrases that hold an order's word and give no order. */
export const IDIOMS = `in charge, in charge of, in overall charge, has charge of, have charge of, take charge, takes charge,
  taking charge, took charge, free of charge, no charge for, extra charge, entry charge, charge for the,
  under the charge of, in the charge of, in his charge, in my charge, as things stand, as it stands, as they stand,
  as matters stand, stand corrected, can't stand, cannot stand, cant stand, stand a chance, stands a chance, stand no chance,
  stand in for, stands in for, standing in for, stand in, stand ins, stands to reason, long standing, of long standing,
  trade stand, bring and buy stand, orders stand, order stands, still stands, still stand, stand me a, stand you a,
  moral support, your support, your help, hold on to your, get hold of, got hold of, hold good, holds good, hold true,
  heart attack, plan of attack, line of attack, axis of attack, point of attack, skirmish line, skirmish screen,
  line of march, line of advance, axis of advance, rate of advance, order of march, line of retreat, field of fire, under fire,
  hold fire, hold their fire, holding their fire, hold its fire, in cover, under cover, no cover, gives cover, give cover, in ambush`;

/** Particles that a verb may leave until after its object: "back them up". */
export const PARTICLES = 'up, off, down, out, back, away, aside, busy, occupied, alone, at bay';
