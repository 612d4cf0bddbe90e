/** The words whose misspellings are corrected. After changing them, run `npm run generate`. */
export const CORRECTABLE = {
  verbs: `attack, hold, skirmish, charge, countercharge, stand, evade, support, assist, reinforce, defend, engage, harass,
    assault, screen, guard, protect, destroy, ambush, pursue, follow, advance, retire, retreat, withdraw, occupy, seize,
    remain, march, proceed, shoot, conform, recover, deploy, receive, signal, accompany`,
  others: `pursuit, counter, until, unless, whenever, through, towards, behind, forward, forwards, straight, against, between,
    enemy, enemies, general, bodyguard, cavalry, infantry, elephant, elephants, chariot, chariots, archers, javelin, javelins,
    shield, shields, village, bridge, marsh, forest, woods, centre, middle, flank, paces, trumpet, banner, orders,
    target, targets, priority, priorities, nearest, everyone, everybody, disordered, appropriate, necessary, initiative,
    discretion, favourable, opportunity, exactly, irregular, regular, their, there, table, baggage, dummy, dummies,
    stalwart, charismatic, inferior, veteran, warrior, fragmented, schiltron, weather, feigned, always, light, troops, mounted,
    otherwise, opposite, immediately, across, around`,
} as const;
