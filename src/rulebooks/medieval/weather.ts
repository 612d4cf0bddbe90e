/** Medieval Warfare's optional weather. */

/** `clear` stands for every roll on which weather plays no part. */
export const WEATHERS = ['clear', 'windy', 'muddy', 'stormy'] as const;
export type Weather = (typeof WEATHERS)[number];

const BY_ROLL: Record<number, Weather> = { 2: 'windy', 11: 'muddy', 12: 'stormy' };

/** `roll` is the total of the two players' d6. */
export function weatherFromRoll(roll: number): Weather {
  return BY_ROLL[roll] ?? 'clear';
}

/** Wind puts +2 on all shooting. */
export function isWindy(weather: Weather): boolean {
  return weather === 'windy' || weather === 'stormy';
}

/** Mud takes away the charge bonus die in close combat. */
export function isMuddy(weather: Weather): boolean {
  return weather === 'muddy' || weather === 'stormy';
}
