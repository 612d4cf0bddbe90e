/** Roster entries become units: type, weapons and rank. */
import type { Lexeme, Weapon } from '../../../grammar/vocabulary.ts';
import * as troops from '../../rulebooks/troops.ts';
import { isAmong, type TroopType } from '../../rulebooks/troops.ts';
import type { Entry, Word } from '../../syntax/ast.ts';
import { resembles, stemsIn } from '../../syntax/names.ts';
import { namesTroops } from '../../syntax/profiles.ts';
import type { Unit } from './model.ts';

const FAMILIES: Record<string, readonly TroopType[]> = {
  cavalry: troops.CAVALRY,
  chariots: troops.CHARIOTS,
  camels: troops.CAMELS,
  mounted: troops.MOUNTED,
  foot: troops.FOOT,
  infantry: troops.INFANTRY,
  closeOrder: troops.CLOSE_ORDER,
  looseOrder: troops.LOOSE_ORDER,
  light: troops.LIGHT,
  heavy: ['SHC', 'EHC', 'HC', 'HCh', 'HCm', 'SHI', 'EHI', 'HI', 'MI'],
};
const MISSILES: Weapon[] = ['JLS', 'B', 'LB', 'CB', 'S', 'SS', 'D'];
const LARGEST_BODYGUARD = 6;
const LONG_RANGE: Weapon[] = ['B', 'LB', 'CB', 'S', 'SS'];

/** The troop types that a code or a kind of troops covers. */
export function typesOf({ code, kind }: Lexeme): readonly TroopType[] | null {
  const name = code ?? kind;
  return name === undefined ? null : (FAMILIES[name] ?? [name as TroopType]);
}

export function unitsOfKind({ lexeme }: Word, units: readonly Unit[]): Unit[] | null {
  const types = typesOf(lexeme);
  const { bearer, assumed } = lexeme;
  if (!types && !bearer && !assumed) return null;
  return units.filter(({ type, weapons, role }) => {
    if (role !== 'troops' || (types && !isAmong(type, types))) return false;
    if (bearer) return weapons.includes(bearer);
    return types !== null || type === assumed;
  });
}

export function canShoot({ type, weapons }: Unit): boolean {
  return type === 'Art' || weapons.length === 0 || weapons.some((weapon) => MISSILES.includes(weapon));
}

/** Any unit but light troops, artillery and those with only bows, crossbows or slings. */
export function isCloseCombat({ type, weapons }: Unit): boolean {
  const arms = weapons.filter((weapon) => weapon !== 'Sh');
  const isShooter = arms.length > 0 && arms.every((weapon) => LONG_RANGE.includes(weapon));
  return type !== 'Art' && !isAmong(type, troops.LIGHT) && (!isShooter || type === 'El');
}

export type TroopNames = Record<string, TroopType>;

export function unitsFrom(entries: Entry[], troopNames: TroopNames): Unit[] {
  const units: Unit[] = [];
  const areCounted = entries.filter(({ figures }) => figures !== null).length * 2 > entries.length;
  for (const entry of entries) {
    const unit = makeUnit(entry, troopNames);
    const model = entry.like === null ? undefined : units[entry.like];
    if (model && (unit.type === null || unit.isAssumed))
      Object.assign(unit, { type: model.type, isAssumed: model.isAssumed });
    if (model && weaponsOf(entry.profile).length === 0) unit.weapons = model.weapons;
    // Where units are counted, a lone figure with a man's name is a general. So is an uncounted one at the top.
    const isLone = entry.figures === null ? (units.at(-1)?.role ?? 'general') === 'general' : entry.figures === 1;
    const isPerson = entry.nameWords.length > 0 && entry.nameWords.every(isPersonal) && unit.type !== 'Art';
    if (areCounted && isLone && isPerson && !model) unit.role = 'general';
    units.push(unit);
  }
  return units;
}

export function makeUnit(entry: Entry, troopNames: TroopNames): Unit {
  const { name, nameWords, label, profile, figures, start, end } = entry;
  const coded =
    profile.find(({ lexeme }) => lexeme.code)?.lexeme.code ?? nameWords.find(({ lexeme }) => lexeme.code)?.lexeme.code;
  const spelt = profile.map(({ lexeme }) => typesOf(lexeme)).find((types) => types?.length === 1)?.[0];
  const type = (coded as TroopType | undefined) ?? spelt;
  const assumed = type ? null : assumeType([...nameWords, ...profile], name, troopNames);
  const weapons = weaponsOf(profile);
  if (!type && weapons.length === 0 && nameWords.some(({ lexeme }) => lexeme.bearer === 'P')) weapons.push('P');
  return {
    name,
    label,
    stems: stemsIn(nameWords),
    span: { start, end },
    role: roleOf(entry),
    type: type ?? assumed,
    isAssumed: assumed !== null,
    weapons,
    figures,
    instructions: [],
    opening: null,
    action: null,
  };
}

function assumeType(words: Word[], name: string, troopNames: TroopNames): TroopType | null {
  const given = Object.entries(troopNames).find(([troopName]) => name.toLowerCase().includes(troopName.toLowerCase()));
  if (given) return given[1];
  const exact = words.map(({ lexeme }) => typesOf(lexeme)).find((types) => types?.length === 1)?.[0];
  return exact ?? words.findLast(({ lexeme }) => lexeme.assumed)?.lexeme.assumed ?? null;
}

/** In "Reg B HC, L, B" the first B is a morale class and the second a bow. */
function weaponsOf(profile: Word[]): Weapon[] {
  const codeAt = profile.findIndex(({ lexeme }) => lexeme.code);
  const weapons = new Set<Weapon>();
  for (const [at, word] of profile.entries()) {
    const weapon = word.lexeme.weapon ?? word.lexeme.bearer;
    if (!weapon) continue;
    const before = profile[at - (profile[at - 1]?.mark ? 2 : 1)];
    const isClass =
      (word.key === 'b' || word.key === 'd') &&
      (at < codeAt ||
        before?.lexeme.profile === 'training' ||
        before?.key === 'unit' ||
        before?.lexeme.preposition === 'as');
    if (!isClass) weapons.add(weapon);
  }
  return [...weapons];
}

function roleOf(entry: Entry): Unit['role'] {
  const { nameWords } = entry;
  const isBaggage = nameWords.length > 0 && nameWords.every(({ lexeme }) => lexeme.noun === 'baggage');
  if (isBaggage || [...nameWords, ...entry.profile.slice(0, 1)].some(({ key }) => key === 'baggage')) return 'baggage';
  return isGeneral(entry) ? 'general' : 'troops';
}

/** A general, alone or with his bodyguard, as against a unit that bears his name or that he rides with. */
function isGeneral({ nameWords, profile, figures }: Entry): boolean {
  const company = nameWords.findIndex(
    ({ lexeme, key }) =>
      lexeme.preposition === 'with' ||
      (key === 'on' && nameWords[0]?.lexeme.noun === 'person') ||
      (lexeme.link === 'and' && !nameWords.some(namesTroops)),
  );
  const name = company < 0 ? nameWords : nameWords.slice(0, company);
  const about = company < 0 ? profile : [...nameWords.slice(company), ...profile];
  const isFew = (figures ?? 1) <= LARGEST_BODYGUARD;
  const last = name.at(-1);
  if (last && isBodyguard(last)) return isFew || name.some(({ lexeme }) => lexeme.noun === 'general');
  if (last && (namesTroops(last) || last.lexeme.noun === 'unit' || name.some(({ possessive }) => possessive)))
    return false;
  if (name.some(({ lexeme }) => lexeme.noun === 'general')) return true;
  if (name.some(({ lexeme }) => lexeme.kind ?? lexeme.assumed)) return false;

  const isPerson = name.length > 0 && name.every(isPersonal);
  const hasTitle = name[0]?.lexeme.noun === 'person' && !name[0].lexeme.plural;
  const isEscorted = about.some(isBodyguard);
  const isAccompanied = about[0]?.key === '+' || about.find(({ mark }) => !mark)?.lexeme.preposition === 'with';
  if ((hasTitle && isFew) || (isPerson && (isEscorted || company > 0 || (isAccompanied && figures !== null && isFew))))
    return true;
  const rank = about.findIndex(({ lexeme }) => lexeme.noun === 'general');
  if (rank < 0 || about.slice(0, rank).some(isAttaching)) return false;
  return (figures ?? 1) < 3 || isEscorted || isPerson;
}

function isBodyguard({ lexeme, key, unknown }: Word): boolean {
  return lexeme.noun === 'bodyguard' || (unknown && key.length > 6 && resembles(key, 'bodyguard'));
}

/** "With the general", "including the CinC", "led by". */
function isAttaching({ lexeme, key }: Word): boolean {
  return lexeme.preposition !== undefined || key.startsWith('inc') || key === 'led';
}

function isPersonal({ lexeme, unknown, key }: Word): boolean {
  return (
    /^[ivx]+$/.test(key) ||
    lexeme.noun === 'person' ||
    lexeme.noun === 'general' ||
    (unknown && !/(?:[^aeiou]s|i|ae)$/.test(key))
  );
}
