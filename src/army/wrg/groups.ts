/** The wings and commands that a sheet makes of its units. */
import type { Word } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import type { Unit } from './model.ts';
import type { Outline } from './outline.ts';
import { isNoun } from './phrases.ts';

export interface Group {
  /** The words of its heading, by any of which an order may call it. */
  stems: string[];
  units: Unit[];
}

const LONGEST_GROUP_NAME = 5;

export function isGroupWord(word: Word): boolean {
  return isNoun(word, 'group', 'side');
}

/** The groups that a roster makes by listing units under headings, by the passage that heads each. */
export function groupsOf(outlines: Outline[], listed: Unit[]): Map<Outline, Group> {
  const groups = new Map<Outline, Group>();
  let group: Group | null = null;
  for (const outline of outlines) {
    const { words, entries, announces, passage } = outline;
    const units = entries.flatMap((at) => listed[at] ?? []);
    // "Left wing: 12 Gauls..." names its group before its first entry.
    const lead = entries.length > 0 ? words.findIndex((word) => word.entries) : 0;
    const isLed = lead <= LONGEST_GROUP_NAME && words.slice(0, lead).some(isGroupWord);
    const isSubheading = announces[0] === 'orders' && words.length < 3 && group !== null && !passage.afterBlank;
    if (isLed || (outline.isHeading && units.length === 0 && !isSubheading)) {
      const generals = units.flatMap(({ role, stems }) => (role === 'general' ? stems : []));
      group =
        isLed || (!announces[0] && (outline !== outlines[0] || words.every(isGroupWord)))
          ? { stems: [...words.flatMap(stemsOf), ...generals], units: [] }
          : null;
      if (group) groups.set(outline, group);
    }
    group?.units.push(...units.filter(({ role }) => role === 'troops'));
  }
  // One plain heading over all the units is a title, not a group.
  const [only, another] = [...groups].filter(([, { units }]) => units.length > 0);
  if (only && !another && !only[0].words.some(isGroupWord)) groups.delete(only[0]);
  return groups;
}

/** The group that words such as "the left wing" or "Hasdrubal's command" mean. "This wing" is `current`. */
export function findGroup(words: Word[], groups: Group[], current: Group | null): Group | null {
  // "All three centre units"
  const isCount = ({ lexeme }: Word, at: number): boolean => lexeme.number !== undefined && at < words.length - 1;
  const telling = words.filter(
    (word, at) =>
      word.lexeme.ordinal || word.key === 'main' || !(isNoun(word, 'orders', 'unit', 'thing') || isCount(word, at)),
  );
  if (telling.length === 0) return null;
  const fitting = (stems: string[]): Group | undefined =>
    groups.find((group) => group.units.length > 0 && stems.every((stem) => group.stems.includes(stem)));
  const qualifiers = telling
    .filter((word) => !isNoun(word, 'group') || /reserve|van|guard|main|horn/.test(word.key))
    .flatMap(stemsOf);
  if (qualifiers.length === 0 && current?.units.length) return current;
  return (
    fitting(telling.flatMap(stemsOf)) ??
    (qualifiers.length > 0 ? fitting(qualifiers.filter((stem) => stem !== 'flank')) : undefined) ??
    null
  );
}
