/** The two things that the update says of close combat: the floor on the chance to hit, and mud. */
import { checkWhole, fromRuleBook, published, type Ruling, reading } from '../ruling.ts';
import { chanceOf, describeNeeded, percent, update } from './dice.ts';
import { type MedievalEvent, WEATHER_RULE, weatherInPlay } from './setup.ts';
import { isMuddy, type Weather } from './weather.ts';

export interface CombatQuestion {
  /** What a stand needs on a d10 after all the rule book's factors. */
  needed?: number;
  weather?: Weather;
}

export interface CombatAnswer {
  needed: number | null;
  /** For each stand, from 0.1 to 1. */
  chance: number | null;
  /** Whether the ground lets a charging unit roll its bonus die. */
  chargeBonusDie: boolean;
}

export function combatRuling(question: CombatQuestion, event: MedievalEvent = {}): Ruling<CombatAnswer> {
  checkWhole('The number needed', question.needed);
  const { weather, steps } = weatherInPlay(question.weather ?? 'clear', event);
  const needed = question.needed === undefined ? null : Math.min(question.needed, 10);
  const chance = needed === null ? null : chanceOf(needed);
  const chargeBonusDie = !isMuddy(weather);
  const source = update('close combat');
  return {
    title: 'Close combat',
    answer: { needed, chance, chargeBonusDie },
    lines: [
      ...(needed === null ? [] : [{ label: 'To hit', text: describeNeeded(needed) }]),
      { label: 'Chance', text: `${chance === null ? 'at least 10%' : percent(chance)} for each stand` },
      {
        label: 'Charge bonus',
        text: chargeBonusDie ? 'a charging unit rolls its die as usual' : 'no die: muddy field',
      },
    ],
    working: [
      fromRuleBook(
        needed === null
          ? 'The close combat factors are not known. Give the number that they call for.'
          : `The factors call for ${question.needed}, as you gave it.`,
      ),
      published(source, "A stand's chance to hit never falls below 10%."),
      ...(needed === null ? [] : [reading(source, 'A stand rolls a d10, so a 10 always hits.')]),
      ...steps,
      ...(chargeBonusDie ? [] : [published(WEATHER_RULE, 'Muddy or stormy weather takes away the charge bonus die.')]),
    ],
  };
}
