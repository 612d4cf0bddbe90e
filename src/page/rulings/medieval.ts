import {
  type CombatQuestion,
  codeRuling,
  combatRuling,
  dummiesRuling,
  type FireAndFleeQuestion,
  FORMATIONS,
  fireAndFleeRuling,
  generalRuling,
  HAND_WEAPONS,
  MARKERS,
  MISSILE_WEAPONS,
  MORALE_GRADES,
  type MoraleQuestion,
  moraleRuling,
  RANGES,
  RATINGS,
  type Rating,
  type Shot,
  shootingRuling,
  TROOP_CODES,
  WEATHERS,
  weatherRuling,
} from '../../index.ts';
import { type Choice, type Field, numbers, optional, type Question, question, rare, words } from './fields.ts';

type FieldOf<Asked> = Field & { name: keyof Asked };

const CODES = words(TROOP_CODES);
const D10 = optional(numbers(1, 10));
const WEATHER: FieldOf<CombatQuestion & Shot> & { name: 'weather' } = {
  name: 'weather',
  label: 'Weather',
  choices: words(WEATHERS),
};
const CHASE: Choice[] = [
  [true, 'Caught the unit'],
  [false, 'Reached nobody'],
];

const SHOT: FieldOf<Shot | FireAndFleeQuestion>[] = [
  { name: 'weapon', label: 'Weapon', choices: words(MISSILE_WEAPONS) },
  { name: 'strength', label: 'Firing strength', choices: optional(numbers(1, 4)) },
  { name: 'formation', label: "Target's formation", choices: words(FORMATIONS) },
  { name: 'lowMarkers', label: 'Low markers', choices: numbers(0, 2) },
  WEATHER,
  { name: 'shieldless', label: 'Target shieldless' },
  { name: 'uphill', label: 'Target uphill' },
  { name: 'cover', label: 'Target in cover' },
];

const MORALE: FieldOf<MoraleQuestion | FireAndFleeQuestion>[] = [
  { name: 'grade', label: 'Morale grade', choices: optional(words(MORALE_GRADES)) },
  { name: 'roll', label: 'Morale roll', choices: D10 },
  { name: 'toPass', label: 'To Pass, if known', choices: D10, isRare: true },
];

export const MEDIEVAL_QUESTIONS: Question[] = [
  question<Shot>(
    'Shooting',
    [
      { name: 'range', label: 'Range', choices: words(RANGES) },
      { name: 'target', label: 'Target', choices: CODES },
      ...SHOT,
      { name: 'charging', label: 'Target charging' },
      { name: 'inCombat', label: 'Target in close combat' },
      { name: 'defending', label: 'Firer on Defend' },
      { name: 'footMoved', label: 'Firer is foot, and moved' },
      { name: 'base', label: 'Needed before modifiers', choices: D10, isRare: true },
    ],
    shootingRuling,
  ),
  question<FireAndFleeQuestion & { unarmed?: boolean }>(
    'Fire and Flee',
    [
      { name: 'unit', label: 'The unit', choices: words(['SC', ...TROOP_CODES.filter((code) => code !== 'SC')]) },
      { name: 'target', label: 'Target', choices: CODES },
      { name: 'unarmed', label: 'No missile weapon' },
      { name: 'chargedFirst', label: 'Charged first' },
      { name: 'targetOrder', label: "Foot target's order", choices: optional(words([...MARKERS, 'none'])) },
      ...MORALE,
      { name: 'casualties', label: 'Figures lost', choices: optional(numbers(0, 12)) },
      { name: 'caught', label: 'A target that gave chase', choices: optional(CHASE) },
      { name: 'trained', label: 'Target is Trained' },
      ...rare(...SHOT),
    ],
    ({ unarmed, ...asked }, event) => fireAndFleeRuling({ ...asked, missiles: !unarmed }, event),
  ),
  question<MoraleQuestion>(
    'Morale',
    [
      ...MORALE,
      { name: 'weapon', label: 'Weapon', choices: optional(words(HAND_WEAPONS)) },
      { name: 'modifier', label: 'Other modifiers', choices: optional(numbers(-9, 9), 'None') },
    ],
    moraleRuling,
  ),
  question<CombatQuestion>(
    'Close combat',
    [{ name: 'needed', label: 'Needed after factors', choices: optional(numbers(1, 15)) }, WEATHER],
    combatRuling,
  ),
  question<{ roll: number; cic?: boolean }>(
    "A general's rating",
    [
      { name: 'roll', label: 'His bare 2d6', choices: numbers(2, 12) },
      { name: 'cic', label: 'He is the CiC' },
    ],
    generalRuling,
  ),
  question<{ rating: Rating }>(
    'Dummies',
    [{ name: 'rating', label: "The CiC's rating", choices: words(RATINGS.filter((each) => each !== 'inferior')) }],
    dummiesRuling,
  ),
  question<{ roll: number }>('Weather', [{ name: 'roll', label: 'The 2d6', choices: numbers(2, 12) }], weatherRuling),
  question('Old and new codes', [], () => codeRuling()),
];
