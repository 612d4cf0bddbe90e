/** The optional Fire and Flee rule, from the order to the end of the flight. */
import {
  byOrganiser,
  checkWhole,
  fromRuleBook,
  published,
  type Ruling,
  RulingError,
  type RulingLine,
  type RulingStep,
  reading,
} from '../ruling.ts';
import { describeNeeded, percent, update } from './dice.ts';
import type { Marker } from './markers.ts';
import { type Morale, moraleTest } from './morale.ts';
import type { MedievalEvent } from './setup.ts';
import {
  isOutOfMissiles,
  OUT_OF_MISSILES_STEP,
  type ShotAnswer,
  type ShotConditions,
  shootingRuling,
} from './shooting.ts';
import { isMounted, mayFireAndFlee, type TroopCode } from './troops.ts';

/** The morale fields are the target's. Whatever is not yet known may be left out, and both outcomes are given. */
export interface FireAndFleeQuestion extends ShotConditions, Morale {
  unit: TroopCode;
  /** False for a unit with no missile weapon. */
  missiles?: boolean;
  /** An enemy in range has already declared a charge on the unit. */
  chargedFirst?: boolean;
  /** The unit's charge move, from the rule book. */
  move?: number;
  /** The d6 that is added to it. */
  bonus?: number;
  /** How far the unit must go to come within close range. */
  approach?: number;
  target?: TroopCode;
  /** A foot target's marker. */
  targetOrder?: Marker | 'none';
  /** The figures that a mounted target lost to this shooting. */
  casualties?: number;
  trained?: boolean;
  /** Whether a target that was drawn out reaches the unit. */
  caught?: boolean;
}

/** A field is present once the ruling gets that far, and null where the question leaves it open. */
export interface FireAndFleeAnswer {
  allowed: boolean;
  whenCharged?: 'may-retreat' | 'countercharges';
  /** What is left of the move for the flight. Below 0, the unit falls short of close range. */
  moveLeft?: number | null;
  shot?: ShotAnswer;
  chanceDrawnOut?: number | null;
  drawnOut?: boolean | null;
  outcome?: 'hit-in-rear' | 'pursuer-disordered' | 'gets-away' | null;
  returnsFire?: boolean | null;
}

/** One stage's share of the ruling. */
interface Stage {
  answer: Partial<FireAndFleeAnswer>;
  lines: RulingLine[];
  working: RulingStep[];
}

function rule(paragraph: string): string {
  return update(`optional rule H, ${paragraph}`);
}

export function fireAndFleeRuling(question: FireAndFleeQuestion, event: MedievalEvent = {}): Ruling<FireAndFleeAnswer> {
  const stages = stagesOf(question, event);
  return {
    title: `Fire and Flee by ${question.unit}${question.target ? ` at ${question.target}` : ''}`,
    answer: Object.assign({ allowed: true }, ...stages.map((stage) => stage.answer)),
    lines: stages.flatMap((stage) => stage.lines),
    working: stages.flatMap((stage) => stage.working),
  };
}

function stagesOf(question: FireAndFleeQuestion, event: MedievalEvent): Stage[] {
  const order = giveOrder(question, event);
  if (!order.answer.allowed) return [order];
  if (question.chargedFirst) return [order, meetCharge(question.unit)];
  const ride = rideIn(question);
  if ((ride.answer.moveLeft ?? 0) < 0) return [order, ride];
  const { target } = question;
  if (!target) throw new RulingError('Name the target, or say that the unit was charged first.');
  const reply = isMounted(target) ? testTarget(question) : returnFire(question);
  return [order, ride, shoot(question, target, event), reply];
}

function giveOrder({ unit, missiles = true, lowMarkers }: FireAndFleeQuestion, event: MedievalEvent): Stage {
  const stage = (allowed: boolean, text: string, step: RulingStep): Stage => ({
    answer: { allowed },
    lines: [{ label: 'Allowed', text }],
    working: [step],
  });
  const eligibility = published(rule('1'), 'The order is for cavalry with a missile weapon, and nobody else.');
  if (event.optionalRules?.fireAndFlee === false) {
    return stage(false, 'no: not at this event', byOrganiser('The Fire and Flee rule is off.'));
  }
  if (!mayFireAndFlee(unit, missiles)) {
    return stage(false, isMounted(unit) ? 'no: it has no missile weapon' : 'no: it is foot', eligibility);
  }
  if (isOutOfMissiles(lowMarkers)) return stage(false, 'no: Out of Missiles', OUT_OF_MISSILES_STEP);
  return stage(true, 'yes: show the marker when charges are declared', eligibility);
}

function meetCharge(unit: TroopCode): Stage {
  const label = 'Charged first';
  if (unit === 'SC') {
    return {
      answer: { whenCharged: 'may-retreat' },
      lines: [{ label, text: 'may change its order to Retreat, and is not disordered' }],
      working: [published(rule('1a.1'), 'SC that are charged first may swap the order for Retreat with no disorder.')],
    };
  }
  return {
    answer: { whenCharged: 'countercharges' },
    lines: [{ label, text: 'moves, is hit, and counts as countercharging' }],
    working: [published(rule('1a.2'), 'Cavalry other than SC that are charged first cannot get away.')],
  };
}

function rideIn({ move, bonus, approach }: FireAndFleeQuestion): Stage {
  checkWhole('The bonus roll of a d6', bonus, 1, 6);
  if ([move, approach].some((distance) => distance !== undefined && !(distance >= 0))) {
    throw new RulingError('A distance must be 0 or more.');
  }
  const plan = published(
    rule('1b'),
    'It has a charge move plus a d6 to reach close range, shoot, turn about and flee.',
  );
  if (move === undefined || bonus === undefined || approach === undefined) {
    return {
      answer: { moveLeft: null },
      lines: [{ label: 'Move', text: `${move ?? 'a charge move'} plus ${bonus ?? 'a d6'}, in and back` }],
      working: [plan, fromRuleBook('Distances are not known. For the flight, give the move, bonus and approach.')],
    };
  }
  const moveLeft = Number((move + bonus - approach).toFixed(2));
  const fallsShort = moveLeft < 0;
  const text = fallsShort ? `falls ${-moveLeft} short of close range` : `rides ${approach} in and flees ${moveLeft}`;
  return {
    answer: { moveLeft },
    lines: [{ label: 'Move', text: `${move} plus ${bonus}: ${text}` }],
    working: [plan, ...(fallsShort ? [fromRuleBook('The update does not cover a unit that falls short.')] : [])],
  };
}

function shoot(question: FireAndFleeQuestion, target: TroopCode, event: MedievalEvent): Stage {
  const { answer, lines, working } = shootingRuling({ ...question, target, range: 'close', charging: true }, event);
  return {
    answer: { shot: answer },
    lines,
    working: [published(rule('1b.2'), 'It shoots at close range, as if the target were charging.'), ...working],
  };
}

const CHASE = {
  'hit-in-rear': 'the fleeing unit is hit in the rear',
  'pursuer-disordered': 'the target is disordered',
};

/** A mounted target must pass a morale test or give chase. */
function testTarget(question: FireAndFleeQuestion): Stage {
  const { casualties = 0, trained = false, caught } = question;
  checkWhole('The figures lost', casualties, 0);
  const { answer: test, step } = moraleTest(question, Number(trained) - casualties);
  if (test.passed && caught)
    throw new RulingError('The target passed its test, so it does not chase and cannot catch.');
  const chanceDrawnOut = test.chance === null ? null : Number((1 - test.chance).toFixed(1));
  // To say how the chase ended is to say that there was one.
  const drawnOut = test.passed === null ? caught !== undefined || null : !test.passed;
  const odds =
    test.needed === null || chanceDrawnOut === null
      ? 'must roll its To Pass number to stay put'
      : `stays put on ${describeNeeded(test.needed)}: ${percent(chanceDrawnOut)} to be drawn out`;
  const lines = [{ label: 'Target', text: odds }];
  const working = [
    step,
    published(
      rule('1b.3'),
      `The die takes -1 a figure lost (${casualties}) and +1 if Trained (${trained ? 'yes' : 'no'}).`,
    ),
  ];
  if (drawnOut === false) {
    lines.push({ label: 'Result', text: 'the target stays put, and the unit gets away' });
    return { answer: { chanceDrawnOut, drawnOut, outcome: 'gets-away' }, lines, working };
  }
  lines.push({ label: drawnOut ? 'Result' : 'If it fails', text: 'the target is Frenzied and charges after the unit' });
  if (caught !== false) lines.push({ label: caught ? 'Caught' : 'If caught', text: CHASE['hit-in-rear'] });
  if (!caught) lines.push({ label: caught === false ? 'Not caught' : 'If not', text: CHASE['pursuer-disordered'] });
  working.push(
    published(rule('1b.4'), 'Failing makes the target Frenzied and sends it charging, and does it no other harm.'),
    published(
      rule('1b.5 to 7'),
      'It hits the unit in the rear if it catches it, and is disordered if it reaches no enemy.',
    ),
  );
  const ending = caught ? 'hit-in-rear' : 'pursuer-disordered';
  return { answer: { chanceDrawnOut, drawnOut, outcome: caught === undefined ? null : ending }, lines, working };
}

function returnFire({ targetOrder }: FireAndFleeQuestion): Stage {
  const returnsFire = targetOrder === undefined ? null : targetOrder === 'defend' || targetOrder === 'deploy';
  const now = 'at once, at +2, with no Arrow Barrage; it rolls its To Pass number for the range';
  const later = 'only once the unit has finished its flight';
  const openEnded = `on Defend or Deploy, ${now}. Otherwise ${later}`;
  const working = [
    published(rule('1b.8'), 'Only foot on Defend or Deploy shoot back at once, as at a charging target.'),
  ];
  if (returnsFire !== false) working.push(fromRuleBook('The update does not say which range each roll gives.'));
  if (targetOrder === 'none' || targetOrder === 'dummy') {
    working.push(reading(rule('1b.8'), 'Foot with no order wait, like those with any other.'));
  }
  const known = returnsFire ? now : later;
  return {
    answer: { returnsFire },
    lines: [{ label: 'Return fire', text: returnsFire === null ? openEnded : known }],
    working,
  };
}
