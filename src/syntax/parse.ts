/** Text to syntax tree: layout, words, the roster, then the grammar. */
import type { Sheet } from './ast.ts';
import { withBars } from './columns.ts';
import type { Dialect } from './dialect.ts';
import { readFields } from './fields.ts';
import { refuseEndless } from './limits.ts';
import { withoutMarkup } from './markup.ts';
import { Mentions } from './mentions.ts';
import { OrdersParser } from './parser.ts';
import { draftPassages } from './passages.ts';
import { markPlaceNames } from './place-names.ts';
import { readRoster } from './roster/read.ts';
import { readTables } from './tables.ts';
import { tagWords } from './tagger.ts';
import { lookUpWords } from './words.ts';

let parser: OrdersParser | undefined;

export function parseSheet(source: string, dialect: Dialect): Sheet {
  parser ??= new OrdersParser();
  const text = withBars(withoutMarkup(source));
  const lookedUp = draftPassages(text, dialect.lexicon);
  for (const draft of lookedUp) {
    dialect.correctSpelling(draft.words);
    draft.words = lookUpWords(draft.words, dialect.lexicon);
  }
  const drafts = readFields(readTables(lookedUp, dialect.isTellingHeading));
  const written = drafts.map(({ words }) => words);
  const entries = readRoster(text, drafts);
  markPlaceNames(
    drafts.map(({ words }) => words),
    text,
  );
  const mentions = new Mentions(entries);

  const passages: Sheet['passages'] = [];
  for (const [at, draft] of drafts.entries()) {
    const words = mentions.mark(draft.words);
    dialect.joinParticles(words);
    tagWords(words, parser.typeIndexes);
    const { start, end, marker, isItem, headingLevel, indent, afterBlank, row } = draft.placement;
    const sentences = parser.parsePassage(words);
    for (const sentence of sentences) refuseEndless(sentence);
    passages.push({
      start,
      end,
      marker,
      isItem,
      headingLevel,
      indent,
      afterBlank,
      row,
      words: written[at] ?? [],
      sentences,
    });
  }
  return { passages, entries };
}
