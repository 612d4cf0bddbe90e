/**
 * The small words that give a sentence its shape. Like every vocabulary table, each maps a sense to the
 * comma-separated phrases that can have it. A phrase may stand in several tables: its position decides.
 */

/** Joins two clauses, or two nouns. Punctuation joins clauses too. */
export const LINKS = {
  and: `and, &, +, plus, as well as, and also, n, 'n`,
  or: 'or, nor, and / or, /',
  but: `but, however, whereas, yet, though, although, save that, except that`,
  then: `then, thereafter, after that, after which, afterwards, after this, whereupon, at which point,
    at that point, subsequently, thence, later, finally, that done, from then on, from there, and only then,
    only then, followed by, thereupon, eventually, at which time, upon which, after doing so, after what`,
  otherwise: `otherwise, else, or else, failing that, failing which, if not, in all other cases, in any other case,
    in every other case, until then, till then, until that time, meanwhile, in the meantime, before that, before then`,
  comma: ',',
  semicolon: ';',
  colon: ':, =, means, mean, meaning, signifies, which means, that means, stands for',
  dash: '-, ~, ->, >',
  open: '(',
  close: ')',
  cell: '|',
} as const;

/** Opens a clause that is not itself an order. */
export const OPENERS = {
  if: `if, should, in the event that, in the event of, in the event, in case, in case of, provided,
    provided that, providing, so long as, as long as, on condition that, only if, only when, in the case of,
    supposing, where, iff, if and when, if ever, for as long as, provided always that`,
  whenever: 'whenever, any time, anytime, every time, each time, at any time when, at any time that, wherever',
  when: `when, once, as soon as, the moment, the instant, after, the minute, immediately after, at the moment, only after,
    not before, not until, as and when, wen`,
  until: `until, till, til, untill, until such time as, up until, pending, unless and until, until the end,
    till the end`,
  before: 'before',
  unless: 'unless, except when, except if, except where, save when, save where, save if, but not if, but not when',
  while: 'while, whilst, as',
  regardless: `even if, even when, even though, no matter, whether, regardless, regardless of, whatever happens,
    come what may, irrespective of, however tempting, even`,
  because: `because, since, so that, so, for, cos, coz, lest, in the hope, in the hope of, hopefully, seeing as, e g, eg,
    as if, as though, like, just as, how, why, that is to say, i e, ie`,
  relative: 'who, which, that, whom, whose, from which, on which, in which, where, thats, whos',
} as const;

export const AUXILIARIES = {
  must: `will, shall, must, should, would, 'll, 'd, has to, have to, going to, gonna, ought to, need to, needs to,
    ordered to, instructed to, required to, told to, directed to, meant to, supposed to, try to, tries to,
    trying to, attempt to, attempts to, attempting to, aim to, seek to, seeks to, orders to, expected to,
    obliged to, bound to, sure to, intended to, tasked to, tasked with, charged with, detailed to`,
  may: `may, can, could, might, allowed to, permitted to, free to, able to, at liberty to, entitled to,
    authorised to, need, option to, option of, permission to, prepared to, ready to`,
  not: `not, never, no, cannot, can't, cant, won't, wont, don't, dont, doesn't, doesnt, shan't, shant, mustn't, mustnt,
    shouldn't, shouldnt, needn't, aren't, arent, isn't, isnt, hasn't, haven't, havent, didn't, didnt, wouldn't, couldn't,
    wasn't, weren't, on no account, under no circumstances, in no circumstances, at no time, at no point, in no case,
    in no event, by no means, forbidden to, forbidden from, prohibited from, barred from, banned from, refuse to,
    refuses to, refrain from, refrains from, refraining from, abstain from, decline to, declines to, without, w / o,
    instead of, rather than, no longer, neither, nor, nothing of, forgo, forego, forgoes, dispense with, omit, none of`,
  be: "is, are, am, be, been, being, was, were, 's, 're, 'm, get, gets, got, getting, become, becomes, becoming",
  have: "have, has, had, having, 've",
  do: 'do, does, did',
  to: 'to, in order to, so as to, with orders to, with a view to',
  keep: 'keep, keeps, keeping, keep on, keeps on, continue, continues, continuing, carry on, carries on, go on, goes on',
} as const;

export const DETERMINERS = {
  the: 'the, teh, said, the said, the aforesaid',
  a: 'a, an, some, another, several, such',
  this: 'this, that, these, those',
  my: 'my, our',
  his: 'his, her',
  their: 'their, its, your, thier',
  all: 'all, the whole, the entire, whole, entire, all the, all my, all our',
  any: 'any, whatever, whichever, either',
  every: 'every, each',
  both: 'both, both the, both my, the two',
  no: 'no, neither',
  noOther: 'no other',
  other: 'the other, other, all other, all the other, every other, any other, the remaining, remaining, all remaining',
} as const;

export const PRONOUNS = {
  they: `they, them, it, these, those, themselves, itself, both, each, all, neither, either, theyre, theyll,
    theyve, em, this, that, the pair, the two, she`,
  he: `he, him, himself, hes`,
  i: 'i, me, myself, im, ive, id',
  we: 'we, us',
  you: 'you, ye',
  former: 'the former, the first of these, the first named',
  latter: 'the latter, the second of these',
  everyone: 'everyone, everybody, every one, all ranks, one and all, all hands, the lot',
  anyone: 'anyone, anybody, anything, what, whatever, whoever, whomever, everything, someone, somebody, something, whoevers, whichever',
  nobody: `nobody, no one, noone, none, nothing, nobody else, no one else`,
  rest: `the rest, everyone else, everybody else, everything else, the remainder, the others, all others, all the rest,
    all the others, rest, remainder, others, anything else, anyone else, anybody else, all else, the balance`,
} as const;

export const PREPOSITIONS = {
  /** Ends at, or inside, the place. */
  into: 'into, in to, inside, in, within, among, amongst, amid, onto, on to, deep into, in among',
  through: `through, thru, across, over, via, by way of, by means of, threw`,
  to: 'to, as far as, up to, down to, out to, back to, forward to, no further than, no farther than, until to, over to, across to',
  towards: `towards, toward, twds, twd, tow, for, in the direction of, in direction of, direction, straight at, bound for,
    straight for`,
  at: 'at, on, upon, atop, astride, on top of, @',
  along: 'along, up, down, alongside of',
  around: 'around, round, past, clear of, outside, wide of, short of, away from, about, beneath, below, under, above',
  /** Takes its place from something else, often a friend. */
  beside: `behind, beside, alongside, next to, level with, in front of, infront of, ahead of, abreast of, abreast with,
    in line with, between, near, close to, to the rear of, in rear of, in the rear of, in advance of, either side of,
    on either side of, left of, right of, in step with, in echelon with, adjacent to, before, after, level w /, nr,
    together with, along with, in company with, in touch with, in contact with, in the wake of, parallel to, parallel with`,
  opposite: 'opposite, opp, facing',
  against: 'against, vs, v, versus, faced with, faced by, confronted by, confronted with, in the face of',
  from: `from, out of, fm`,
  off: 'off, off of',
  with: 'with, w /',
  by: 'by',
  except: `except, excepting, except for, but, other than, apart from, save, save for, bar, barring, excluding,
    but not, with the exception of, aside from, less, minus, besides, exc, excl, bar none`,
  as: 'as, like, same as, the same as, as for, as per, per',
  during: 'during, throughout',
  over: 'in preference to, rather than, ahead of all',
  nearer: `within, nearer than, closer than, less than, under, inside, no more than, not more than, nearer as, up to,
    at most, fewer than, less then, closer then, <, nearer to, at or under`,
  farther: `beyond, more than, more then, further than, farther than, greater than, over, outside, at least, in excess of,
    exceeding, no nearer than, no closer than, no less than, not less than, further away than, farther away than,
    further off than`,
  of: 'of',
} as const;

export const ADVERBS = {
  forward: `forward, forwards, fwd, fwds, ahead, straight ahead, straight on, straight, strait, onward, onwards, dead ahead,
    to their front, to its front, to the front, to front, in front, up, out, on, forth, frontward`,
  back: 'back, backward, backwards, rearward, rearwards, home, away, to the rear, to their rear',
  way: `downhill, uphill, down, obliquely, diagonally, sideways, inwards, inward, outwards, north, south, east, west,
    northwards, southwards, eastwards, westwards, upstream, downstream, across, round, around, behind, opposite, opp,
    alongside, abreast, wide, inside, in, over, through, along, beyond, past, off, leftwards, rightwards, level`,
  here: `there, here, in place, where they are, where it is, where deployed, as deployed, in position, put, in situ,
    on the spot, in reserve`,
  /** Makes an instruction a habit rather than a step. */
  always: `always, at all times, at any time, as a rule, in all cases, in every case, automatically, invariably, ever,
    without exception, as a matter of course, as usual, by default, in all circumstances, in every battle, in every game`,
  forever: `all game, all day, all battle, the whole game, the whole battle, the entire game, the entire battle, the whole time,
    for the whole game, for the whole battle, for the entire game, for the entire battle, for the duration,
    for the duration of the battle, for the duration of the game, for the rest of the game, for rest of game,
    for the rest of the battle, for the rest of the day, for the remainder of the game, for the remainder of the battle,
    until the end of the game, until the end of the battle, till the end of the game, till the end of the battle,
    to the end of the game, to the end of the battle, until the end, till the end, to the end, until the game ends,
    until the battle ends, until the battle is over, until the game is over, until end of game, till end of game,
    until the end of play, throughout the game, throughout the battle, for ever, forever, indefinitely, permanently,
    for good, without end, without stopping, without limit, endlessly, from start to finish, from first to last,
    for whole game, whole game, entire game, rest of game, all game long, until nightfall, until the last move,
    ad infinitum, for as long as the game lasts, for as long as the battle lasts, and never stop, never stopping, and so on`,
  repeatedly: `every move, each move, every turn, each turn, every bound, each bound, every period, each period, per move,
    per turn, a move, a turn, continuously, continually, constantly, move after move, turn after turn, further and further`,
  atOnce: `from the outset, from the start, from the off, at the start, at the outset, from the beginning,
    to begin with, to start with, initially, at first, from the word go, opening move,
    from the very first move, at the start of the game, firstly, first of all`,
  together: `at the same time, simultaneously, at one and the same time, at the same moment, in the same move, all the while,
    concurrently, at once both`,
  instead: `instead, exception, exceptionally, correction, on second thoughts, scratch that, as an exception, own order,
    own orders, instead of the group's, notwithstanding`,
  only: `only, solely, exclusively, nothing else, nothing but, no one else, nobody else, no others, none but, alone`,
  likewise: 'likewise, ditto, the same, same, similarly, as well, too, as above, same again, same orders, the same thing, idem',
  exactly: `exactly, precisely, in every respect, in all respects, slavishly, move for move, step for step, pace for pace,
    in everything, in all things, in lockstep, identically, blindly, to the letter`,
  first: 'for preference, by preference, preferably, in preference, for choice, in that order, in order of preference',
  ranked: 'in order of priority, order of priority, in priority order, priority order, order of precedence, in order of precedence, in descending order',
  denied: `forbidden, prohibited, banned, not allowed, not permitted, nil, n / a, cancelled, waived, optional, excused,
    out of the question, not required, ruled out`,
  aside: `also, just, simply, merely, now, still, again, already, immediately, at once, straight away, right away,
    quickly, slowly, steadily, directly, very, quite, rather, really, well, please, naturally, of course,
    therefore, thus, hence, together, soon, fast, flat out, at full speed, at best speed, at the double,
    at top speed, asap, as fast as possible, as quickly as possible, as soon as possible, as far as possible,
    as close as possible, as fast as they can, as hard as they can, as near as possible, as long as possible,
    at all costs, at all, hard, firm, firmly, tight, about, approx, roughly, approximately, nearly, almost,
    perhaps, maybe, probably, actually, anyway, indeed, strictly, otherwise, throughout, overhead, ok, oh,
    yes, lastly, secondly, thirdly, far, further, farther, much, more, most, less, enough, in turn, in fact,
    accordingly, hereby, forthwith, thereof, therein, thereto, in any case, in any event, in any way,
    of any sort, of any kind, at any cost, whatsoever, whatever the odds, to the last man, all the way,
    out of sight, in line, in column, etc, nb, n b, ps, p s, for the avoidance of doubt, as follows,
    as they go, as they come, on the way, respectively, apiece, pls, plz, sorry, of mine, of ours,
    of any description, or not, for any reason, for no reason, in which case, for their part, for its part`,
} as const;

/** What no umpire can measure. */
export const VAGUE = `appropriate, appropriately, favourable, favorable, favourably, opportune, ripe, advisable, discretion,
    initiative, judgement, judgment, see fit, sees fit, think fit, thinks fit, think best, thinks best,
    seems best, as necessary, if necessary, when necessary, where necessary, wherever necessary,
    whenever necessary, as needed, if needed, when needed, where needed, wherever needed, as required,
    if required, when required, where required, if need be, most needed, are needed, is needed, expedient,
    sensibly, worthwhile, worth it, advantageous, propitious, auspicious, practicable, feasible,
    situation demands, situation requires, situation dictates, situation allows, situation warrants,
    situation permits, situation develops, situation calls, circumstances dictate, circumstances require,
    circumstances permit, circumstances allow, circumstances demand, circumstances warrant,
    circumstances suggest, occasion demands, occasion offers, occasion arises, events dictate, need arises,
    time is right, moment is right, right moment, right time, good moment, good time, best moment,
    proper moment, proper time, decisive moment, critical moment, crucial moment, psychological moment,
    time comes, looks good, look good, looks right, feels right, seems right, seems good, looks safe,
    seems safe, look bad, looks bad, look weak, looks weak, look shaky, looks shaky, looks dodgy, look dodgy,
    go well, goes well, going well, go badly, goes badly, going badly, go wrong, goes wrong, too hot,
    get hairy, gets hairy, get sticky, get rough, get tough, common sense, by ear, as they like,
    as they please, as he likes, as he pleases, as they wish, as they choose, feel like, feels like,
    their best, do the most good, do most good, most useful, makes sense, make sense, if safe, when safe,
    is safe, odds are good, chance arises, chance offers, get the chance, get a chance, see a chance,
    in due course, at some point, sooner or later, improvise, judicious, as best they can, works best, is best`;

/** Words that are vague in a condition or an order, and harmless in a remark. */
export const JUDGING = `sensible, wise, prudent, reasonable, useful, deem, deems, deemed, seems, seem, fancy, fancies, looks like,
    opportunity, opportunities, suitable, convenient, fitting, promising, desirable, profitable, good idea,
    good chance, odds, advantage, decent, looks, feels, safe, wisest, tempting, risky, dangerous, threatening,
    trouble, difficulties, hard pressed, danger`;

export const NUMBER_WORDS = `zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty`;
export const TENS = 'twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety';
export const ORDINALS = `zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
  twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`;
export const OTHER_NUMBERS = {
  1: 'single',
  2: 'twice, double, a pair of, a couple of, a brace of',
  3: 'thrice, triple',
  6: 'half a dozen',
  12: 'a dozen, dozen',
  20: 'a score of',
  24: 'two dozen',
  36: 'three dozen',
  100: 'a hundred, hundred',
} as const;

/** Paces in one of each unit of length. An inch on the table is ten paces. */
export const LENGTHS = {
  1: 'pace, paces, p, pcs, yards, yard, yds, metres, meters',
  4: 'cm',
  10: 'inch, inches, ins, "',
  0.4: 'mm',
} as const;

/** A full stop after one of these does not end the sentence. */
export const ABBREVIATIONS = `approx, adv, fig, figs, reg, irr, irreg, gen, lt, hvy, med, st, mr, mrs, dr, vs, nos, sig, pts,
  incl, opp, fwd, ea, cf, viz, sub, mt, para, mtd, nr, esp`;
