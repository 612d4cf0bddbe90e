/** Finds the terms that the update replaced, and what to write for each. */

import { MARKER_NAMES, OLD_MARKERS } from '../../rulebooks/medieval/markers.ts';
import { ARMOUR_NAMES, currentCode, OLD_ARMOURS } from '../../rulebooks/medieval/troops.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { inflections } from '../../syntax/lexicon.ts';
import type { Placing } from './book.ts';
import { type Line, type Token, written } from './lines.ts';
import type { OldTerm } from './model.ts';

/** Before an old term, these show that the player speaks of it and does not use it: "FPC (was FAC)". */
const MENTIONING = new Set(['was', 'were', 'formerly', 'old', 'ex', 'not', 'previously', 'no longer']);

export function findOldTerms(text: string, lines: Line[], placings: Placing[]): OldTerm[] {
  const found = new Map<number, OldTerm>();
  const add = (word: Token, current: string | null): void => {
    if (current && word.end > word.start)
      found.set(word.start, {
        span: { start: word.start, end: word.end },
        current: inCaseOf(written(text, word), current),
      });
  };
  for (const { words } of lines) {
    for (const [at, word] of words.entries())
      if (!MENTIONING.has(words[at - 1]?.key ?? '')) add(word, replacementOf(words, at));
  }
  for (const { verb } of placings) if (verb.lexeme.verb === 'marker') add(verb, currentMarker(verb));
  return [...found.values()];
}

function replacementOf(words: Token[], at: number): string | null {
  const { lexeme, term, key } = words[at] as Token;
  if (term === 'oldDie') return key.replace('5', '6');
  if (lexeme.code) return currentCode(lexeme.code) === lexeme.code ? null : currentCode(lexeme.code);
  if (lexeme.armour !== 'FA' && lexeme.armour !== 'PA' && lexeme.armour !== 'PM') return null;
  const { now } = OLD_ARMOURS[lexeme.armour];
  if (key.length > 2) return ARMOUR_NAMES[now];
  // PM is also a time of day and a private message, and PA a state.
  const isOfTroops = words
    .slice(Math.max(0, at - 6), at + 7)
    .some((word) => word !== words[at] && describesTroops(word));
  return isOfTroops ? now : null;
}

function describesTroops({ lexeme, named }: Token): boolean {
  const { code, kind, assumed, weapon, armour, profile } = lexeme;
  return (
    Boolean(code ?? kind ?? assumed ?? armour) ||
    profile === 'grade' ||
    profile === 'figures' ||
    (named !== null && named !== 'label') ||
    (weapon !== undefined && weapon.length > 1)
  );
}

function currentMarker({ marker, lexeme, key }: Token): string | null {
  if (marker !== 'move' && marker !== 'retire') return null;
  const name = MARKER_NAMES[OLD_MARKERS[marker]].toLowerCase();
  const inflected = inflections(name).find(([, form]) => form === lexeme.form)?.[0] ?? name;
  return [inflected, ...key.split(' ').slice(1)].join(' ');
}

function inCaseOf(old: string, current: string): string {
  if (old === old.toUpperCase()) return current.toUpperCase();
  if (old === old.toLowerCase()) return current.toLowerCase();
  return current === current.toUpperCase() ? current : capitalised(current);
}
