/** The values that a question about shooting or morale chooses among. */

export const RANGES = ['close', 'effective', 'long'] as const;
export type MissileRange = (typeof RANGES)[number];

export const MISSILE_WEAPONS = ['B', 'LB', 'CB', 'JLS', 'S', 'SS', 'D', 'other'] as const;
export type MissileWeapon = (typeof MISSILE_WEAPONS)[number];

export const FORMATIONS = ['line', 'conrois', 'column', 'wedge', 'other'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** We hold no To Pass number for `elite`, or for any `other` grade. */
export const MORALE_GRADES = ['elite', 'veteran', 'warrior', 'poor', 'other'] as const;
export type MoraleGrade = (typeof MORALE_GRADES)[number];

export const HAND_WEAPONS = ['pike', 'long-spear', 'halberd', 'other'] as const;
export type HandWeapon = (typeof HAND_WEAPONS)[number];
