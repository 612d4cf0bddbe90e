/** Rulings for the start of a battle: generals, dummies and weather. */
import { byOrganiser, capitalised, checkWhole, published, type Ruling, type RulingStep, reading } from '../ruling.ts';
import { update } from './dice.ts';
import { type Budgets, CIC_BONUS, dummiesFor, ordersFor, type Rating, ratingFromRoll } from './generals.ts';
import { isMuddy, isWindy, type Weather, weatherFromRoll } from './weather.ts';

/** The part of an event's rules that the medieval rulings heed. */
export interface MedievalEvent {
  budgets?: Budgets;
  optionalRules?: { fireAndFlee?: boolean; weather?: boolean };
}

const LEADERS = update('Leader Effectiveness Table');
export const WEATHER_RULE = update('optional rule I');

function budgetStep(rating: Rating, budgets: Budgets = {}): RulingStep {
  const text = `${capitalised(rating)} generals give ${ordersFor(rating, budgets)} orders a turn.`;
  return budgets[rating] === undefined ? published(LEADERS, text) : byOrganiser(text);
}

/** A general's rating and orders. `roll` is the bare 2d6. */
export function generalRuling(
  { roll, cic = false }: { roll: number; cic?: boolean },
  { budgets }: MedievalEvent = {},
): Ruling<{ total: number; rating: Rating; orders: number }> {
  checkWhole("A general's roll of 2d6", roll, 2, 12);
  const total = roll + (cic ? CIC_BONUS : 0);
  const rating = ratingFromRoll(roll, cic);
  const orders = ordersFor(rating, budgets);
  const basis = total > 12 ? reading : published;
  return {
    title: `${cic ? 'The CiC' : 'A general'} rolls ${roll}`,
    answer: { total, rating, orders },
    lines: [
      { label: 'Rating', text: capitalised(rating) },
      { label: 'Orders', text: `${orders} a turn` },
    ],
    working: [
      ...(cic ? [published(update('quality of generals'), `The CiC adds ${CIC_BONUS}, making ${total}.`)] : []),
      basis(LEADERS, `A total of ${total} is ${capitalised(rating)}.`),
      budgetStep(rating, budgets),
    ],
  };
}

/** The army's Dummy markers, from its CiC's rating. */
export function dummiesRuling(
  { rating }: { rating: Rating },
  { budgets }: MedievalEvent = {},
): Ruling<{ dummies: number }> {
  const dummies = dummiesFor(rating, budgets);
  const source = update('Dummy markers');
  return {
    title: `Dummy markers for an army whose CiC is ${capitalised(rating)}`,
    answer: { dummies },
    lines: [{ label: 'Dummies', text: `up to ${dummies} a turn` }],
    working: [
      budgetStep(rating, budgets),
      published(source, 'The army has one dummy for each order that its CiC has.'),
      reading(source, 'The allowance is for each turn, and a dummy spends no order.'),
    ],
  };
}

/** The weather that counts at an event, with a step if the organiser has set it aside. */
export function weatherInPlay(weather: Weather, event: MedievalEvent): { weather: Weather; steps: RulingStep[] } {
  if (weather === 'clear' || event.optionalRules?.weather !== false) return { weather, steps: [] };
  return { weather: 'clear', steps: [byOrganiser(`The weather rule is off, so ${weather} weather has no effect.`)] };
}

export function weatherRuling(
  { roll }: { roll: number },
  event: MedievalEvent = {},
): Ruling<{ weather: Weather; windy: boolean; muddy: boolean }> {
  checkWhole("The total of both players' d6", roll, 2, 12);
  const { weather, steps } = weatherInPlay(weatherFromRoll(roll), event);
  const answer = { weather, windy: isWindy(weather), muddy: isMuddy(weather) };
  return {
    title: `Weather on a total of ${roll}`,
    answer,
    lines: [
      { label: 'Weather', text: weather === 'clear' ? 'plays no part' : weather },
      { label: 'Shooting', text: answer.windy ? '+2 on every number needed' : 'as usual' },
      { label: 'Close combat', text: answer.muddy ? 'no charge bonus die' : 'as usual' },
    ],
    working: [
      published(WEATHER_RULE, 'A total of 2 is windy, 11 is muddy and 12 is stormy, which is both. No other matters.'),
      ...steps,
    ],
  };
}
