/** Applies an event's own banned and allowed words to an army that has been read. */
import type { EventRules } from '../../options.ts';
import type { Sheet } from '../../syntax/ast.ts';
import { keyOf } from '../../syntax/lexer.ts';
import { inflections } from '../../syntax/lexicon.ts';
import { contains, type Span } from '../../syntax/span.ts';
import type { Army } from './model.ts';

export function applyEventWords(
  army: Army,
  { passages }: Sheet,
  { banned = [], allowed = [] }: NonNullable<EventRules['words']>,
): void {
  const words = passages
    .flatMap(({ words }) => words)
    .flatMap((word) => word.key.split(' ').map((key) => ({ ...word, key })));
  const find = (phrase: string): Span[] => {
    const [head = '', ...tail] = phrase
      .trim()
      .split(/[\s-]+/)
      .map(keyOf);
    const forms = new Set(inflections(head).map(([form]) => form));
    return words.flatMap(({ key, named, start, end }, at) =>
      forms.has(key) && !named && tail.every((part, next) => words[at + next + 1]?.key === part)
        ? { start, end: words[at + tail.length]?.end ?? end }
        : [],
    );
  };

  const orders = [...army.instructions.map(({ sentence }) => sentence), ...army.unread];
  for (const phrase of banned) {
    const uses = find(phrase).filter(
      (use) => orders.some((order) => contains(order, use)) && !army.bannedWords.some((word) => contains(word, use)),
    );
    army.bannedWords.push(...uses.map((use) => ({ ...use, lemma: phrase, isOrdered: false })));
  }

  const pardoned = allowed.flatMap(find);
  const isKept = (span: Span): boolean => !pardoned.some((use) => use.start < span.end && span.start < use.end);
  army.bannedWords = army.bannedWords.filter(isKept);
  army.vague = army.vague.filter(isKept);
  for (const instruction of army.instructions)
    if (instruction.verb && !isKept(instruction.verb)) instruction.verb = null;
}
