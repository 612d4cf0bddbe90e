/**
 * Reads sheets that are laid out as forms ("Unit: ...", "Troops: ...", "Move: ..."). A field's name says no more than its
 * value does, so it is dropped, and a unit described over several lines becomes one passage.
 */
import type { Word } from './ast.ts';
import type { Draft } from './passages.ts';
import { findRuns, isOrderVerb, namesTroops } from './profiles.ts';
import { isActionWord } from './word-classes.ts';
import { makeWord } from './words.ts';

const LONGEST_FIELD_NAME = 4;
const LONGEST_NAME = 9;

export function readFields(drafts: Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const field = fieldAt(draft.words, 0)?.field;
    draft.words = withoutFieldNames(draft.words);
    const above = joined.at(-1);
    if (above && !draft.placement.afterBlank && describes(draft, field, above)) {
      const { start } = draft.placement;
      above.words.push({ ...makeWord('|', start, start, { link: 'cell' }), mark: true }, ...draft.words);
      above.placement.end = draft.placement.end;
    } else joined.push(draft);
  }
  return joined;
}

function fieldAt(words: Word[], at: number): { field: string; end: number } | null {
  let field: string | undefined;
  for (let end = at; end <= at + LONGEST_FIELD_NAME; end++) {
    const word = words[end];
    const isColon = word?.key === ':' || word?.key === '-' || word?.key === '=' || (word?.key === '|' && at === 0 && words.filter(({ key }) => key === '|').length === 1);
    // "Move - hold" is a field; "Advance - attack" is two orders.
    if (isColon) return field ? { field, end: end + 1 } : null;
    if (!word || word.turns) return null;
    if (word.lexeme.field) field = field === 'movement' ? field : word.lexeme.field;
    else if (!(word.key === '/' || word.lexeme.link === 'and' || word.key === 'of' || (word.key === 'to' && field === 'movement') || word.lexeme.noun === 'orders' && field)) return null;
  }
  return null;
}

function withoutFieldNames(words: Word[]): Word[] {
  const kept: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const found = at === 0 || (words[at - 1]?.mark && words[at - 1]?.key !== ':') ? fieldAt(words, at) : null;
    const value = found ? words[found.end] : undefined;
    if (!found || (!value && found.field === 'description')) {
      kept.push(words[at] as Word);
      continue;
    }
    // "Move: the hill" means "to the hill".
    const isPlace = found.field === 'movement' && value && !value.mark && (value.unknown || value.lexeme.determiner || (value.lexeme.noun && !value.lexeme.preposition && value.lexeme.noun !== 'side' && !value.lexeme.verb));
    if (isPlace) kept.push(makeWord('at', value.start, value.start, { preposition: 'at' }));
    at = found.end - 1;
  }
  return kept;
}

/** Whether a passage goes on describing the unit that the one above names. */
function describes({ words, placement }: Draft, field: string | undefined, above: Draft): boolean {
  if (above.words.length === 0 || words.length === 0 || above.words.some(field === 'description' ? isActionWord : isOrderVerb) || above.placement.row === 'header') return false;
  const isTitle = above.words.some(({ lexeme, key }) => ['roster', 'army', 'group', 'orders'].includes(lexeme.noun ?? '') || key === 'troops' || key === 'units');
  if (field === 'description') return !(isTitle && above.words.length < 3);
  const [run] = findRuns(words);
  if (run?.strength !== 'full' || run.from > 1 || !words.slice(0, run.from).every(({ mark }) => mark) || placement.marker || isTitle) return false;
  const isNameless = !words.slice(0, run.to + 2).some((word) => word.unknown || (namesTroops(word) && word.start >= (words[run.to]?.start ?? Infinity)));
  return isNameless && above.words.length <= LONGEST_NAME && findRuns(above.words).every(({ strength }) => strength !== 'full');
}
