/** The troop types of the WRG game, and the families that its rules and players speak of. */

export const CAVALRY = ['SHC', 'EHC', 'HC', 'MC', 'LC'] as const;
export const CHARIOTS = ['HCh', 'LCh'] as const;
export const CAMELS = ['Cm', 'HCm', 'LCm'] as const;
export const MOUNTED = [...CAVALRY, ...CHARIOTS, ...CAMELS, 'El'] as const;
export const CLOSE_ORDER = ['SHI', 'EHI', 'HI', 'MI'] as const;
export const LOOSE_ORDER = ['LHI', 'LMI'] as const;
export const INFANTRY = [...CLOSE_ORDER, ...LOOSE_ORDER, 'LI'] as const;
export const FOOT = [...INFANTRY, 'Art'] as const;
export const LIGHT = ['LC', 'LCh', 'LI'] as const;
export const TROOP_TYPES = [...MOUNTED, ...FOOT] as const;

/** `Cm` is the medium camel, which players also write MCm. */
export type TroopType = (typeof TROOP_TYPES)[number];

export const ACTIONS = ['attack', 'hold', 'skirmish'] as const;
export type Action = (typeof ACTIONS)[number];

export const RESPONSES = ['countercharge', 'halt', 'evade'] as const;
export type Response = (typeof RESPONSES)[number];

export const GROUNDS = ['open', 'obstacle', 'difficult'] as const;
export type Ground = (typeof GROUNDS)[number];

export function isAmong(type: TroopType | null, family: readonly TroopType[]): boolean {
  return type !== null && family.includes(type);
}
