/** Decides which runs of description declare a unit. A full profile nearly always does; less needs a name and the right place. */
import type { Word } from '../ast.ts';
import { looksLikeLabel } from '../names.ts';
import {
  describesTroops,
  isNameWord,
  isOrderVerb,
  isPartWord,
  isSeparator,
  isStop,
  namesTroops,
  type Run,
} from '../profiles.ts';
import { nameAfterEnd } from './end.ts';
import type { Register } from './register.ts';
import { isOtherTopic, isProse } from './signs.ts';
import { HIGHEST_NUMERAL, LONGEST_HEAD, profileStart } from './start.ts';

/** What surrounds a passage. */
export interface Setting {
  register: Register;
  /** Where units are listed in full, a lone code or count is more likely part of an order than one more entry. */
  isListedInFull: boolean;
  /** The passage is under a roster's heading, or next to an entry. */
  isInList: boolean;
  /** It is under a heading such as "Targets", where kinds of troops are the enemy's. */
  isInOtherSection: boolean;
  hasOrders: boolean;
}

/** A run and the words around it, as far as the ends of its clause. */
interface Candidate {
  run: Run;
  lead: Word[];
  own: Word[];
  trail: Word[];
  isBracketed: boolean;
  followsEntry: boolean;
}

const SWEEPING = new Set<string | undefined>(['all', 'any', 'no', 'other', 'his']);
const CLAUSE_ENDS = new Set('.:;-|');
const LONGEST_TRAIL = 20;
const MOST_FIGURES = 99;

/** The runs that declare units, each stretched over any that describe only part of the same unit. */
export function declaringRuns(words: Word[], runs: Run[], setting: Setting): Run[] {
  const declaring: Run[] = [];
  for (const [at, run] of runs.entries()) {
    const last = declaring.at(-1);
    if (last && isPartOf(words, last, run)) last.to = run.to;
    else if (declares(surround(words, run, last), words, runs[at + 1], setting)) declaring.push(run);
  }
  return declaring;
}

function declares(candidate: Candidate, words: Word[], next: Run | undefined, setting: Setting): boolean {
  const { run } = candidate;
  if (run.strength === 'full') return !isKindOfTroops(candidate, words, setting);
  if (leadsInto(words, run, next)) return false;
  return run.strength === 'like' ? isLikeness(candidate, setting) : isSlightEntry(candidate, setting);
}

/** "Enemy Irr C LC" and "all LI with bows evade" pick troops out by their description, and list none. */
function isKindOfTroops({ run, lead, isBracketed }: Candidate, words: Word[], setting: Setting): boolean {
  const before = lead.at(-1);
  if (!isBracketed && !before?.mark && (before?.lexeme.preposition === 'against' || lead.slice(-2).some(isTheEnemy)))
    return true;
  if (run.hasCount || isBracketed || !(setting.hasOrders || setting.isInOtherSection)) return false;
  if (before && (isOrderVerb(before) || SWEEPING.has(before.lexeme.determiner))) return true;
  const clause = lead.slice(lead.findLastIndex(({ key, lexeme }) => key === ';' || lexeme.opener) + 1);
  const isNamed =
    clause.some((word) => isNameWord(word) || looksLikeLabel(word) || word.lexeme.noun) ||
    nameAfterEnd(words, run.to) > run.to;
  return !isNamed && words[run.from - 1]?.key !== '.' && setting.register.entries.length > 1 && !setting.isInList;
}

/** "Black Chargers" are not. */
function isTheEnemy({ lexeme }: Word): boolean {
  return lexeme.noun === 'enemy' && !lexeme.plural;
}

/** "..., rear rank 8 LI, B" and "..., with a bodyguard of five the same". */
function isPartOf(words: Word[], entry: Run, run: Run): boolean {
  if (run.from - entry.to > LONGEST_HEAD) return false;
  const between = words.slice(entry.to, run.from);
  const isPart = (word: Word): boolean => isPartWord(word) || word.lexeme.noun === 'bodyguard';
  if (!between.every((word) => isPart(word) || describesTroops(word) || word.lexeme.determiner)) return false;
  if (between.some(({ key }) => key === ')') && words[run.from - 1]?.key === '(') return false;
  if (between.some(isPart)) return !between.some(({ key }) => key === '.') || between.some(isPartWord);
  if (between.some(isStop)) return false;
  if (between.some(({ lexeme }) => lexeme.preposition === 'with' || lexeme.lemma === 'include')) return !run.hasClass;
  return run.hasCode && between.every(({ mark }) => mark) && nameAfterEnd(words, run.to) === run.to;
}

/** A count or a kind before the name belongs to the profile after it. */
function leadsInto(words: Word[], run: Run, next: Run | undefined): boolean {
  if (!next || next.from - run.to > LONGEST_HEAD / 2 || (next.strength === 'slight' && (run.hasCode || !next.hasCode)))
    return false;
  const between = words.slice(run.to, next.from);
  const isClosed =
    between.some(({ key }) => key === ')') && words[run.from - 1]?.key === '(' && between.some(namesTroops);
  const isListed = run.strength === 'like' && between.some(({ key }) => key === ',' || key === 'and');
  // "3 Hoplites. 24 Reg B HI"
  if (run.from === 0 && run.to === 1 && between.at(-1)?.key === '.') between.pop();
  return !between.some(isStop) && !isClosed && !isListed;
}

function surround(words: Word[], run: Run, last: Run | undefined): Candidate {
  const from = run.strength === 'like' ? profileStart(words, run) : run.from;
  const floor = Math.max(0, from - LONGEST_HEAD - 1, last?.to ?? 0);
  let opening = Math.max(floor, from - 1);
  while (opening > floor && words[opening - 1]?.key !== '.') opening--;
  let end = run.to;
  while (end < Math.min(words.length, run.to + LONGEST_TRAIL) && !CLAUSE_ENDS.has((words[end] as Word).key)) end++;
  const opens = words.slice(Math.max(0, run.from - 1), run.from + 2).some(({ key }) => key === '(');
  return {
    run,
    lead: words.slice(opening, from),
    own: words.slice(run.from, run.to),
    trail: words.slice(run.to, end),
    isBracketed: opens && words.slice(run.to, run.to + 4).some(({ key }) => key === ')'),
    followsEntry: last !== undefined,
  };
}

function hasName(lead: Word[]): boolean {
  return lead.some((word) => word.unknown || namesTroops(word) || looksLikeLabel(word) || word.lexeme.noun);
}

/** "White Huns, as Unit A" declares a unit. With a name that is already listed, it would be an order. */
function isLikeness({ lead, own, trail, isBracketed, followsEntry }: Candidate, setting: Setting): boolean {
  const { register, isInList, hasOrders } = setting;
  const isOrdering = (word: Word): boolean => isOrderVerb(word) || (word.lexeme.auxiliary ?? 'be') !== 'be';
  if (!hasName(lead) || lead.some(isOrdering) || lead.some(isOtherTopic) || register.knows(lead)) return false;
  // "Harold as general"
  const role = trail.find(({ lexeme }) => !lexeme.determiner)?.lexeme.noun;
  if (role === 'general' || role === 'bodyguard') return false;
  if (followsEntry) return isBracketed || !trail.some(isOrderVerb);
  return register.entries.length > 0 && isModelled(own, trail, register) && (isBracketed || (isInList && !hasOrders));
}

/** "As" must name a listed unit. "Ditto" need not. */
function isModelled(own: Word[], trail: Word[], register: Register): boolean {
  return own.length > 1 || own[0]?.lexeme.profile === 'same' || register.findModel([...own, ...trail]) !== null;
}

function isSlightEntry(candidate: Candidate, setting: Setting): boolean {
  const { run, lead, own, trail, isBracketed, followsEntry } = candidate;
  if (lead.some((word) => isOtherTopic(word) || isOrderVerb(word) || word.lexeme.opener === 'if')) return false;
  if (setting.isInOtherSection && !run.hasCount) return false;
  if (isBracketed && hasName(lead)) {
    const isKind = own.some(namesTroops) || trail.slice(0, 2).some(namesTroops);
    if (run.hasCode || run.hasWeapon || run.hasFigures || run.hasClass || isKind) return true;
  }
  if (followsEntry && setting.isListedInFull && lead.length > 0 && !run.hasCode) return isCountedInList(candidate);
  if (trail.some((word) => isOrderVerb(word) || word.lexeme.auxiliary)) return false;
  if (run.hasCode || (run.hasClass && (run.hasWeapon || !run.hasCount))) return isCodedName(candidate, setting);
  if (run.hasCount) return isCountedTroops(candidate, setting);
  // "Companions - heavy cavalry, lance"
  return (run.hasWeapon || setting.isInList) && !setting.hasOrders && isCodedName(candidate, setting);
}

/** "..., the Gauls (24 Irr C MI) and 12 slingers" */
function isCountedInList({ run, lead, trail }: Candidate): boolean {
  // "...; two Elephants, Irr C; ..."
  if (run.hasClass && lead.at(-1)?.key === ',' && lead.slice(-2).some(namesTroops)) return !trail.some(isOrderVerb);
  const isNext = lead.at(-1)?.lexeme.link === 'and' && (trail.length < 3 || lead.some(({ key }) => key === ')'));
  return isNext && trail.slice(0, 3).some(namesTroops) && !trail.some(isOrderVerb);
}

/** "Cretans, LI" */
function isCodedName({ lead, trail, followsEntry }: Candidate, { isListedInFull, isInList }: Setting): boolean {
  if (!hasName(lead) || lead.length >= LONGEST_HEAD) return false;
  if (lead.every(({ lexeme, mark }) => lexeme.determiner || lexeme.code || mark)) return false;
  if ([...lead, ...trail].some(({ lexeme }) => lexeme.noun === 'general')) return true;
  return !lead.some(isProse) && (!isListedInFull || (isInList && !followsEntry));
}

/** "12 Cretan archers" or "Hoplites, 24 figures" */
function isCountedTroops({ run, lead, own, trail }: Candidate, setting: Setting): boolean {
  const count = own[0]?.lexeme.number ?? own.find(({ lexeme }) => lexeme.number)?.lexeme.number ?? 0;
  const { register, isListedInFull, isInList, hasOrders } = setting;
  if (count < 1 || count > MOST_FIGURES || (isListedInFull && (!isInList || hasOrders || lead.some(isProse))))
    return false;
  // "The Plataeans are on 5 stands" tells how a unit is based.
  if (lead.at(-1)?.key === 'on' || lead.at(-1)?.key.endsWith(' on')) return false;
  const isLabel =
    lead.length === 0 && ((own.length === 1 && trail.length === 0) || (hasOrders && register.hasLabel(String(count))));
  const isNumeral = count <= HIGHEST_NUMERAL && own.length === 1 && lead.length > 0 && !isSeparator(lead.at(-1));
  if (isLabel || (isNumeral && !trail.some(namesTroops))) return false;
  if (run.hasFigures || (run.hasWeapon && lead.length > 0)) return true;
  if ([...lead.slice(-5), ...own, ...trail.slice(0, 4)].some(namesTroops)) return true;
  const isBesideName = [...lead.slice(-2), ...trail.slice(0, 1)].some(({ unknown }) => unknown);
  return isBesideName && isInList && !isListedInFull && !hasOrders && count > HIGHEST_NUMERAL;
}
