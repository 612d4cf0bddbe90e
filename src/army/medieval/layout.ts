/** From the syntax tree's passages to lines that each read on their own, with their turns and headings spelt out. */
import type { Entry, Passage, Sheet, Word } from '../../syntax/ast.ts';
import { lexemeWith } from '../../syntax/words.ts';
import { withRosterUpright } from './across.ts';
import { supplyCapitals } from './capitals.ts';
import { withoutFurniture } from './furniture.ts';
import { spreadGrids } from './grids.ts';
import { countOf, impliedToken, type Line, markToken, spanOfAll, type Token, tokenOf } from './lines.ts';
import { joinTurns } from './turns.ts';

export function linesOf(text: string, { passages, entries }: Sheet): Line[] {
  const lines = withoutFurniture(
    text,
    passages.map((passage) => ({ passage, words: withCount(text, passage, tokensOf(text, passage)) })),
  );
  markRecurring(lines);
  supplyCapitals(text, lines);
  // T1 is a turn, unless the roster makes it a unit's label.
  const labels = new Set(entries.filter(isListed).map(({ label }) => label));
  for (const line of lines) line.words = joinTurns(text, line.words, (key) => labels.has(key));
  return spreadGrids(text, withRosterUpright(text, lines).flatMap(withGeneralsApart));
}

function markRecurring(lines: Line[]): void {
  const firstSeen = new Map<string, { line: Line; words: Token[] }>();
  for (const line of lines) {
    for (const word of line.words) {
      const seen = firstSeen.get(word.key) ?? { line, words: [] };
      firstSeen.set(word.key, seen);
      seen.words.push(word);
      if (seen.line !== line) for (const each of seen.words.splice(0)) each.recurs = true;
    }
  }
}

function isListed({ profile, nameWords }: Entry): boolean {
  return profile.some(({ lexeme }) => lexeme.code) && !nameWords.some(({ lexeme }) => lexeme.verb === 'marker');
}

function tokensOf(text: string, { words, sentences }: Passage): Token[] {
  const clauseStarts = new Set<number | undefined>();
  for (const { clauses } of sentences) for (const clause of clauses) clauseStarts.add(clause.words[0]?.start);
  return words.map((word, at) => {
    const token = tokenOf(text, word, words[at - 1]);
    token.opensClause = clauseStarts.has(word.start);
    if (word.key === 'a move' && isMarkerNoun(words[at + 1])) asMoveMarker(token);
    return token;
  });
}

/** The syntax drops "Count:" as the name of a form's field. Here he is a general. */
function withCount(text: string, { start }: Passage, words: Token[]): Token[] {
  const [title] = /^count(?= ?[:=-])/i.exec(text.slice(start, start + 8)) ?? [];
  if (!title || words[0]?.start === start || countOf(words[0]) !== null) return words;
  const end = start + title.length;
  const lexeme = lexemeWith({ noun: 'person' });
  return [impliedToken('count', { start, end }, { lexeme, isCapitalised: true }), markToken(':', end), ...words];
}

function isMarkerNoun(word: Word | undefined): boolean {
  return word?.lexeme.noun === 'orders' || word?.lexeme.term === 'marker';
}

/** The English tables take "a move" for a distance, even in "a Move order". */
function asMoveMarker(token: Token): void {
  const lexeme = lexemeWith({ verb: 'marker', lemma: 'move', form: 'plain' });
  Object.assign(token, {
    key: 'move',
    start: token.end - 'move'.length,
    lexeme,
    marker: 'move',
    paces: null,
    isCapitalised: true,
  });
}

/** A general's line or heading under a long roster line can look like its wrapped end. Parts the two again. */
function withGeneralsApart({ passage, words }: Line): Line[] {
  const cuts = words.flatMap((word, at) => {
    if (!word.opensLine || words[at - 1]?.lexeme.determiner) return [];
    const isAfterTroops = words.slice(Math.max(0, at - 12), at).some(({ lexeme }) => lexeme.code);
    const next = words.slice(at, at + 14).find(({ lexeme }) => lexeme.code ?? lexeme.rating);
    const isHeading = words.length - at < 7 && words.at(-1)?.key === ':';
    return isAfterTroops && ((word.isCapitalised && next?.lexeme.rating) || isHeading) ? [at] : [];
  });
  if (cuts.length === 0) return [{ passage, words }];
  return [0, ...cuts].map((from, index) => {
    const own = words.slice(from, cuts[index]);
    const below = index > 0 ? { start: spanOfAll(own).start, marker: null, afterBlank: false } : {};
    return { passage: { ...passage, ...below, end: spanOfAll(own).end }, words: own };
  });
}
