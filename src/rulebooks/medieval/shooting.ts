/** The missile fire chart, and the ruling that works through it. */
import {
  checkWhole,
  fromRuleBook,
  NOT_KNOWN,
  published,
  type Ruling,
  RulingError,
  type RulingStep,
  reading,
} from '../ruling.ts';
import type { Formation, MissileRange, MissileWeapon } from './choices.ts';
import { chanceOf, describeNeeded, percent, signed, update } from './dice.ts';
import { OUT_OF_MISSILES } from './markers.ts';
import { type MedievalEvent, weatherInPlay } from './setup.ts';
import { armourOf, isMounted, type TroopCode } from './troops.ts';
import { isWindy, type Weather } from './weather.ts';

/** What bears on any shot, whoever takes it and at whatever range. */
export interface ShotConditions {
  weapon?: MissileWeapon;
  /** The firing strength. The chart has entries for two and four. */
  strength?: number;
  lowMarkers?: number;
  weather?: Weather;
  /** This and the rest describe the target. */
  formation?: Formation;
  shieldless?: boolean;
  uphill?: boolean;
  cover?: boolean;
}

export interface Shot extends ShotConditions {
  target: TroopCode;
  range: MissileRange;
  /** The number needed before modifiers, from the rule book. Long range has no answer without it. */
  base?: number;
  /** The firer has Defend orders. */
  defending?: boolean;
  /** The firer is foot and has moved. */
  footMoved?: boolean;
  /** The target is charging. */
  charging?: boolean;
  /** The target is in close combat. */
  inCombat?: boolean;
}

export interface ShotAnswer {
  mayFire: boolean;
  modifier: number;
  needed: number | null;
  /** For each stand that fires, from 0 to 1. */
  chance: number | null;
}

interface ChartEntry {
  modifier: number;
  wording: string;
  /** The chart marks the entry with a star that it never explains. */
  starred?: true;
  applies(shot: Shot): boolean | undefined;
}

const CHART: readonly ChartEntry[] = [
  { modifier: -1, wording: 'the firer has Defend orders', applies: (shot) => shot.defending },
  { modifier: -1, wording: 'the target has no shields', starred: true, applies: (shot) => shot.shieldless },
  {
    modifier: -1,
    wording: 'the target is lightly armoured or unarmoured',
    starred: true,
    applies: ({ target }) => ['LA', 'U'].includes(armourOf(target)),
  },
  {
    modifier: -1,
    wording: 'the target is in conrois, column or wedge',
    applies: ({ formation }) => formation === 'conrois' || formation === 'column' || formation === 'wedge',
  },
  {
    modifier: -1,
    wording: 'LB or CB shoot at cavalry other than SC',
    applies: ({ weapon, target }) => (weapon === 'LB' || weapon === 'CB') && isMounted(target) && target !== 'SC',
  },
  { modifier: -1, wording: 'the firing strength is four', applies: (shot) => shot.strength === 4 },
  { modifier: 1, wording: 'the target is uphill', applies: (shot) => shot.uphill },
  {
    modifier: 1,
    wording: 'the target is fully mailed',
    starred: true,
    applies: ({ target }) => armourOf(target) === 'FM',
  },
  { modifier: 1, wording: 'the target is SC', applies: (shot) => shot.target === 'SC' },
  { modifier: 1, wording: 'foot move and fire', applies: (shot) => shot.footMoved },
  { modifier: 1, wording: 'the firing strength is two', applies: (shot) => shot.strength === 2 },
  {
    modifier: 2,
    wording: 'the target is charging, in close combat or in cover',
    applies: (shot) => shot.charging || shot.inCombat || shot.cover,
  },
  {
    modifier: 2,
    wording: 'the target is in full plate or armoured',
    starred: true,
    applies: ({ target }) => ['FP', 'A'].includes(armourOf(target)),
  },
  { modifier: 2, wording: 'the target is SI', applies: (shot) => shot.target === 'SI' },
  { modifier: 2, wording: 'the weather is windy or stormy', applies: ({ weather = 'clear' }) => isWindy(weather) },
];

const CHART_SOURCE = update('Missile Fire Modifiers');
const BASE: Partial<Record<MissileRange, number>> = { close: 6, effective: 8 };

export const OUT_OF_MISSILES_STEP = published(
  update('Out of Missiles'),
  'With two Low markers a unit is Out of Missiles, and none of its stands can shoot.',
);

export function isOutOfMissiles(lowMarkers = 0): boolean {
  checkWhole('The count of Low markers', lowMarkers, 0);
  return lowMarkers >= OUT_OF_MISSILES;
}

/** The number that each firing stand needs, and its chance to hit. */
export function shootingRuling(shot: Shot, event: MedievalEvent = {}): Ruling<ShotAnswer> {
  checkWhole('The firing strength', shot.strength, 1);
  checkWhole('The number needed before modifiers', shot.base, 1);
  if (shot.defending && shot.footMoved) throw new RulingError('A unit with Defend orders cannot have moved (Saga 80).');
  const title = `Shooting at ${shot.target} at ${shot.range} range`;
  if (isOutOfMissiles(shot.lowMarkers)) {
    return {
      title,
      answer: { mayFire: false, modifier: 0, needed: null, chance: 0 },
      lines: [{ label: 'May fire', text: 'no: Out of Missiles' }],
      working: [OUT_OF_MISSILES_STEP],
    };
  }
  const { weather, steps: weatherSteps } = weatherInPlay(shot.weather ?? 'clear', event);
  const entries = CHART.filter((entry) => entry.applies({ ...shot, weather }));
  const modifier = entries.reduce((sum, entry) => sum + entry.modifier, 0);
  const base = shot.base ?? BASE[shot.range];
  const needed = base === undefined ? null : base + modifier;
  const chance = needed === null ? null : chanceOf(needed);
  return {
    title,
    answer: { mayFire: true, modifier, needed, chance },
    lines: [
      { label: 'Modifier', text: signed(modifier) },
      { label: 'To hit', text: needed === null ? NOT_KNOWN : describeNeeded(needed) },
      ...(chance === null ? [] : [{ label: 'Chance', text: `${percent(chance)} for each stand` }]),
    ],
    working: [
      baseStep(shot, base),
      ...entries.map((entry) => published(CHART_SOURCE, `${signed(entry.modifier)}: ${entry.wording}.`)),
      ...weatherSteps,
      ...chartReadings(entries, needed),
    ],
  };
}

function baseStep(shot: Shot, base: number | undefined): RulingStep {
  if (base === undefined) return fromRuleBook('The number needed at long range is not known. Give it as the base.');
  const text = `A stand needs ${base} at ${shot.range} range`;
  return shot.base === undefined ? published('Saga 84', `${text}.`) : fromRuleBook(`${text}, as you gave it.`);
}

function chartReadings(entries: readonly ChartEntry[], needed: number | null): RulingStep[] {
  const texts = [
    entries.length > 0 && 'Each entry counts once, and goes on the number needed.',
    entries.some((entry) => entry.starred) && 'The starred entries, for armour and shields, count for every weapon.',
    needed !== null && (needed > 10 || needed <= 1) && 'No roll is a sure hit or a sure miss in itself.',
  ];
  return texts.filter((text) => text !== false).map((text) => reading(CHART_SOURCE, text));
}
