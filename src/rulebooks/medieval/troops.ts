/** Medieval Warfare's troop codes: a grade of armour, or S for skirmishers, then C for cavalry or I for infantry. */

export const ARMOURS = ['FP', 'A', 'FM', 'H', 'LA', 'U'] as const;
export type Armour = (typeof ARMOURS)[number];

export const ARMOUR_NAMES: Record<Armour, string> = {
  FP: 'full plate',
  A: 'armoured',
  FM: 'fully mailed',
  H: 'heavy',
  LA: 'lightly armoured',
  U: 'unarmoured',
};

/** The grades that the update renamed. */
export const OLD_ARMOURS = {
  FA: { name: 'fully armoured', now: 'FP' },
  PA: { name: 'partially armoured', now: 'A' },
  PM: { name: 'partially mailed', now: 'H' },
} as const satisfies Record<string, { name: string; now: Armour }>;

export const CAVALRY_CODES = ['FPC', 'AC', 'FMC', 'HC', 'LAC', 'UC', 'SC'] as const;
export const INFANTRY_CODES = ['FPI', 'AI', 'FMI', 'HI', 'LAI', 'UI', 'SI'] as const;
export const TROOP_CODES = [...CAVALRY_CODES, ...INFANTRY_CODES] as const;
export type TroopCode = (typeof TROOP_CODES)[number];

/** Each old code, with the code that it is now. */
export const OLD_CODES = {
  FAC: 'FPC',
  PAC: 'AC',
  PMC: 'HC',
  FAI: 'FPI',
  PAI: 'AI',
  PMI: 'HI',
} as const satisfies Record<string, TroopCode>;

/** Today's code for an old or a new one in any letter case, or null if it is neither. */
export function currentCode(written: string): TroopCode | null {
  const code = written.toUpperCase();
  if (Object.hasOwn(OLD_CODES, code)) return OLD_CODES[code as keyof typeof OLD_CODES];
  return TROOP_CODES.find((known) => known === code) ?? null;
}

export function isMounted(code: TroopCode): boolean {
  return code.endsWith('C');
}

export function isSkirmisher(code: TroopCode): boolean {
  return code === 'SC' || code === 'SI';
}

export function armourOf(code: TroopCode): Armour {
  return isSkirmisher(code) ? 'U' : (code.slice(0, -1) as Armour);
}

/** Only missile-armed cavalry may be given Fire and Flee. */
export function mayFireAndFlee(code: TroopCode, hasMissiles: boolean): boolean {
  return isMounted(code) && hasMissiles;
}
