/** Notes: things worth the umpire's knowing, which bear on no verdict. */
import type { Army, Order } from '../../army/medieval/model.ts';
import { isMuddy, isWindy, type Weather } from '../../rulebooks/medieval/weather.ts';
import { onceEach } from '../wording.ts';
import { example, MEDIEVAL, type MedievalRule } from './shared.ts';

export const riskyFireAndFlee: MedievalRule = {
  id: 'risky-fire-and-flee',
  kind: 'note',
  rulebooks: MEDIEVAL,
  summary: 'Fire and Flee for cavalry other than SC.',
  source: 'The Saga 68 update (H 1a) lets only SC change to Retreat when they are charged first.',
  effect: 'If the enemy charges first they are hit, and count as countercharging.',
  advice: 'Keep them out of charge reach, or leave the work to SC.',
  examples: {
    wrong: 'Duke Robert, CiC, Stalwart\nMamluks: 3 stands HC, bow\n\nTurn 1: Mamluks Fire and Flee.\n',
    right: example('Turn 1: Turcopoles Fire and Flee.'),
  },
  check: ({ orders }, { optionalRules }) =>
    onceEach(optionalRules?.fireAndFlee === false ? [] : orders.filter(isFireAndFlee), ({ unit }) => unit).flatMap(
      ({ span, unit }) =>
        unit?.code && unit.code !== 'SC'
          ? { span, problem: `${unit.name} are ${unit.code}, not SC, and have Fire and Flee.` }
          : [],
    ),
};

export const returnFire: MedievalRule = {
  id: 'return-fire',
  kind: 'note',
  rulebooks: MEDIEVAL,
  summary: 'Fire and Flee at foot who may shoot back.',
  source: 'The Saga 68 update (H 1b.8) lets foot on Defend or Deploy return fire at once.',
  effect: 'The riders may be shot at before they turn about.',
  advice: 'Choose a mounted target, or foot with no missiles.',
  examples: {
    wrong: example('Turn 1: Turcopoles Fire and Flee at the enemy crossbowmen.'),
    right: example('Turn 1: Turcopoles Fire and Flee at the enemy knights.'),
  },
  check: (army, { optionalRules }) =>
    army.orders.flatMap((order) =>
      optionalRules?.fireAndFlee !== false && isFireAndFlee(order) && order.target?.canShootOnFoot
        ? { span: order.span, problem: `In turn ${order.turn} ${order.unit?.name} ride at foot who can shoot back.` }
        : [],
    ),
};

export const unclearCharge: MedievalRule = {
  id: 'unclear-charge',
  kind: 'note',
  rulebooks: MEDIEVAL,
  summary: 'SI charging a target that the sheet does not show to be lawful.',
  source: 'SI charge only other SI, unless at a flank or rear (Saga 64).',
  effect: 'illegal-charge could not be checked for this order.',
  advice: "Give the target's code, or say that the charge is at its flank or rear.",
  examples: {
    wrong: example('Turn 1: Archers Charge the enemy bowmen.'),
    right: example('Turn 1: Archers Charge the enemy SI bowmen.'),
  },
  check: ({ orders }) =>
    orders.flatMap(({ marker, unit, target, span }) => {
      const isUnclear = !target || (target.troops === 'maybeSI' && !target.isFlankOrRear);
      return marker === 'charge' && unit?.code === 'SI' && isUnclear
        ? { span, problem: `${unit.name} are SI, and their target may not be.` }
        : [];
    }),
};

export const chargeInMud: MedievalRule = {
  id: 'charge-in-mud',
  kind: 'note',
  rulebooks: MEDIEVAL,
  summary: 'A charge in muddy or stormy weather.',
  source: 'Under the Saga 68 update (I) mud takes away the charge bonus die.',
  effect: 'Chargers fight without their bonus die.',
  advice: 'Nothing need change. Remember it in close combat.',
  examples: {
    wrong: example('Weather: 11, muddy.\nTurn 1: Knights Charge.'),
    right: example('Weather: 7, no effect.\nTurn 1: Knights Charge.'),
  },
  check(army) {
    const charges = army.orders.filter(({ marker, turn }) => marker === 'charge' && isMuddy(weatherIn(army, turn)));
    return onceEach(charges, ({ turn }) => turn).map(({ span, turn }) => ({
      span,
      problem: `The charges of turn ${turn} are made in mud.`,
    }));
  },
};

export const shootingInWind: MedievalRule = {
  id: 'shooting-in-wind',
  kind: 'note',
  rulebooks: MEDIEVAL,
  summary: 'Shooting in windy or stormy weather.',
  source: 'Under the Saga 68 update (I) wind adds 2 to the number needed to hit.',
  effect: 'Every shot is harder.',
  advice: 'Nothing need change. Remember it when the dice are thrown.',
  examples: {
    wrong: example('Weather: 2, windy.\nTurn 1: Archers Defend and shoot.'),
    right: example('Weather: 7, no effect.\nTurn 1: Archers Defend and shoot.'),
  },
  check(army) {
    const shots = army.shots.filter(({ turn }) => isWindy(weatherIn(army, turn)));
    return onceEach(shots, ({ turn }) => turn).map(({ span, turn }) => ({
      span,
      problem: `The shooting of turn ${turn} is into wind.`,
    }));
  },
};

function isFireAndFlee({ marker, unit }: Order): boolean {
  return marker === 'fire-and-flee' && unit?.isMounted === true && unit.hasMissiles === true;
}

function weatherIn({ weather }: Army, turn: number): Weather {
  return (weather.findLast((report) => report.turn <= turn) ?? weather[0])?.weather ?? 'clear';
}
