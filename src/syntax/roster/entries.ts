/** Makes roster entries of a stretch of words whose bounds are known. */
import type { Entry, Word } from '../ast.ts';
import { looksPlural } from '../names.ts';
import { isCount, isNameWord, isTimes, namesTroops } from '../profiles.ts';
import { spanOfAll } from '../span.ts';
import { makeWord } from '../words.ts';
import { type Head, numbered, readHead, unitCount } from './head.ts';
import { HIGHEST_NUMERAL, isShared } from './start.ts';

/** Words `start` up to `end` of a passage, in which the profile runs `from` up to `to`. */
export type Bounds = Record<'start' | 'from' | 'to' | 'end', number>;

const LONGEST_STAND_IN_NAME = 30;
const MOST_COPIES = 4;

/** `lastLabel` is that of the entry before: "4 Gauls" after unit 3 is unit 4, unless the line has a marker for a label. */
export function headOf(words: Word[], { start, from, to }: Bounds, lastLabel: string | null, hasMarker: boolean): Head {
  const [head, own] = [words.slice(start, from), words.slice(from, to)];
  const number = head[0]?.lexeme.number;
  const isCounted = own.some((word, at) => isCount(word) && (at < 2 || own[at + 1]?.lexeme.profile === 'figures'));
  const isNext =
    lastLabel === null
      ? number === 1 && head.some((word) => looksPlural(word) || word.lexeme.noun === 'general')
      : number === Number(lastLabel) + 1;
  const canLabel = start === 0 && !hasMarker;
  const leadingNumber = canLabel && (isCounted || isNext) ? 'label' : isCounted && hasMarker ? 'name' : 'figures';
  return readHead(head, isShared(words, from, to), leadingNumber);
}

/** One entry for each unit that the words declare. `like` is left for the register to fill in. */
export function makeEntries(text: string, words: Word[], bounds: Bounds, head: Head): Entry[] {
  const own = words.slice(bounds.from, bounds.end);
  const { start, end } = spanOfAll(words.slice(bounds.start, bounds.end));
  const several = head.members.length > 0 || head.labels.length > 1 ? null : membersIn(own);
  const members = several?.members ?? head.members;
  const counts = words.slice(bounds.from, bounds.to).filter((word) => isCount(word) && word !== several?.count);
  const figures =
    head.figures ??
    (counts[0] ?? own.find((word, at) => isCount(word) && own[at + 1]?.lexeme.profile === 'figures'))?.lexeme.number ??
    null;
  const profile = [...head.rest, ...own];
  const names = head.names.length > 0 ? head.names : [nameWithin(own)];

  const entries: Entry[] = [];
  for (const nameWords of names) {
    for (let at = 0; at < Math.max(1, members.length, names.length > 1 ? 1 : head.labels.length); at++) {
      const label = head.labels[head.labels.length > 1 ? entries.length : 0] ?? null;
      const unnamed = label
        ? `Unit ${label.toUpperCase()}`
        : tidy(text.slice(start, Math.min(end, start + LONGEST_STAND_IN_NAME)));
      const name = nameWords.length > 0 ? spell(text, nameWords) : unnamed;
      const entry = { start, end, name, nameWords, label, profile, figures, like: null };
      const member = members[at];
      if (member) {
        entry.name += ` ${/^[ivx]+$|^.$/.test(member) ? member.toUpperCase() : member}`;
        entry.nameWords = [...nameWords, makeWord(member, start, start)];
      }
      entries.push(entry);
    }
  }
  return entries;
}

/** "(2 units)" or "2 x 12 Irr C LC" in a profile. "6 x 4" is more likely stands and figures. */
function membersIn(profile: Word[]): { members: string[]; count: Word } | null {
  for (const [at, count] of profile.entries()) {
    if (!isCount(count)) continue;
    const copies = count.lexeme.number ?? 0;
    const isMultiplied = isTimes(profile[at + 1]) && (profile[at + 2]?.lexeme.number ?? 0) > HIGHEST_NUMERAL;
    const members =
      isMultiplied && copies > 1 && copies <= MOST_COPIES ? numbered(copies) : unitCount(profile, at)?.labels;
    if (members) return { members, count };
  }
  return null;
}

/** "12 Reg A HC Companions": the first words of the profile that describe nothing. */
function nameWithin(profile: Word[]): Word[] {
  const isName = (word: Word): boolean => {
    const { code, profile: sense, weapon, preposition, determiner } = word.lexeme;
    if (word.mark || code || isCount(word) || word.key.length < 2 || word.key === 'unit') return false;
    return (namesTroops(word) && !(weapon && !word.lexeme.plural)) || !(sense ?? weapon ?? preposition ?? determiner);
  };
  // A proper name is better than "heavy cavalry" or "spears".
  const proper = profile.findIndex((word) => isName(word) && !word.lexeme.kind && !word.lexeme.weapon);
  let first = proper < 0 ? profile.findIndex(isName) : proper;
  if (first < 0) return [];
  while (first > 0 && isName(profile[first - 1] as Word) && !profile[first - 1]?.lexeme.weapon) first--;
  let end = first + 1;
  for (let at = end; at < profile.length; at++) {
    const word = profile[at] as Word;
    if (isName(word) || (word.lexeme.weapon && word.lexeme.plural && at === end)) end = at + 1;
    else if (!((word.key === 'of' || word.key === 'the') && profile.slice(at, at + 3).some(isNameWord))) break;
  }
  return profile.slice(first, end);
}

/** A name as the player wrote it. One that was wrapped inside a table's cell is not in one piece. */
function spell(text: string, words: Word[]): string {
  let name = '';
  let end = words[0]?.start ?? 0;
  for (const word of words) {
    const gap = text.slice(end, Math.min(word.start, end + 5));
    name += (gap.length < 5 && !gap.includes('|') ? gap : ' ') + text.slice(word.start, word.end);
    end = word.end;
  }
  return tidy(name);
}

function tidy(name: string): string {
  return name.replace(/[*_`\0]/g, '').replace(/[\s|]+/g, ' ');
}
