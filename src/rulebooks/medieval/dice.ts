/** The d10 arithmetic of the medieval rulings, and how they cite the update. */

export function update(section: string): string {
  return `Saga 68 update, ${section}`;
}

/** The chance, from 0 to 1, that a d10 shows this number or more. */
export function chanceOf(needed: number): number {
  return Math.min(10, Math.max(0, 11 - needed)) / 10;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function signed(modifier: number): string {
  return modifier < 0 ? String(modifier) : `+${modifier}`;
}

export function describeNeeded(needed: number): string {
  if (needed > 10) return `${needed}, which a d10 cannot roll`;
  return needed <= 1 ? 'any roll of a d10' : `${needed} or more on a d10`;
}
