/** Medieval Warfare's order markers. */

export const MARKERS = [
  'advance',
  'charge',
  'defend',
  'deploy',
  'retreat',
  'recover',
  'fire-and-flee',
  'dummy',
] as const;
export type Marker = (typeof MARKERS)[number];

export const MARKER_NAMES: Record<Marker, string> = {
  advance: 'Advance',
  charge: 'Charge',
  defend: 'Defend',
  deploy: 'Deploy',
  retreat: 'Retreat',
  recover: 'Recover',
  'fire-and-flee': 'Fire and Flee',
  dummy: 'Dummy',
};

/** The first edition's names, with the marker that each is now. */
export const OLD_MARKERS = { move: 'advance', retire: 'retreat' } as const satisfies Record<string, Marker>;

/** This many Low markers mean Out of Missiles. */
export const OUT_OF_MISSILES = 2;

/** Saga 70 and 80. */
export function forbidsMovement(marker: Marker): boolean {
  return marker === 'defend' || marker === 'recover';
}

/** The orders that placing a marker spends: two beyond command range (Saga 80), and none for a dummy (a reading). */
export function orderCost(marker: Marker, beyondCommandRange = false): number {
  if (marker === 'dummy') return 0;
  return beyondCommandRange ? 2 : 1;
}
