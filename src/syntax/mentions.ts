/** Marks the words that mention the roster's names and labels, which is what makes "Support Archers" harmless. */
import type { Entry, Word } from './ast.ts';
import { looksLikeLabel, stemsOf } from './names.ts';
import { isOrderVerb } from './profiles.ts';
import { makeWord } from './words.ts';

export class Mentions {
  private readonly parts = new Set<string>();
  private readonly pairs = new Set<string>();
  private readonly labels = new Set<string>();

  constructor(entries: Entry[]) {
    for (const { nameWords, label } of entries) {
      if (label) this.labels.add(label);
      for (const [at, word] of nameWords.entries()) {
        const next = nameWords[at + 1];
        if (looksLikeLabel(word)) this.labels.add(word.key);
        else if (!word.lexeme.determiner && word.key !== 'of' && word.key !== 'with')
          this.parts.add(stemsOf(word).join(' '));
        if (next && word.key !== 'of' && next.key !== 'of' && word.key !== 'the') this.pairs.add(pairOf(word, next));
      }
    }
  }

  /** Also drops the brackets round a label, as in "(ii) and [4]", and reads "1 to 4" as "1-4". */
  mark(words: Word[]): Word[] {
    const marked: Word[] = [];
    for (let at = 0; at < words.length; at++) {
      const word = words[at] as Word;
      // "No. 5" is a number, and denies nothing.
      if (
        (word.key === 'no' || word.key === 'nos' || word.key === 'sl') &&
        words[at + 1]?.lexeme.number !== undefined &&
        this.labels.has(words[at + 1]?.key ?? '')
      )
        continue;
      const before = marked.at(-1);
      marked.push(word);
      // "Step 2: hold" follows step 1, and waits for no turn.
      if (
        word.turns &&
        /^(?:step|stage|phase)$/.test(word.key) &&
        (!before || before.mark) &&
        words.slice(at + 1, at + 3).some(isOrderVerb)
      ) {
        marked.splice(-1, 1, {
          ...makeWord('then', word.start, word.end, { link: word.turns.from > 1 ? 'then' : 'semicolon' }),
          mark: true,
        });
        continue;
      }
      if (word.mark || word.entries || word.paces !== null || word.turns) continue;
      if (this.labels.has(word.key)) word.named = 'label';
      else if (this.parts.has(stemsOf(word).join(' '))) word.named = 'part';
      if (!word.named && word.unknown && /^t\d{1,2}$/.test(word.key)) {
        const last = words[at + 1]?.hyphenated ? (words[++at] as Word) : word;
        word.unknown = false;
        word.turns = { from: Number(word.key.slice(1)), to: Number(last.key.replace('t', '')) };
        continue;
      }
      if (
        (before || !word.named) &&
        isItemNumber(word, before, words[at + 1], words[at + 2]) &&
        !(word.named && before?.key === '.')
      ) {
        marked.pop();
        if (before)
          marked.push({
            ...makeWord('then', word.start, word.end, { link: word.lexeme.number === 1 ? 'semicolon' : 'then' }),
            mark: true,
          });
        if (words[at + 1]?.mark) at++;
        continue;
      }
      const isBracketed = before?.key === '(' && words[at + 1]?.key === ')' && looksLikeLabel(word);
      if (isBracketed && isEnumerator(word, marked.at(-3), words[at + 2])) {
        marked.splice(-2, 2, { ...makeWord(';', word.start, word.end, { link: 'semicolon' }), mark: true });
        at++;
      } else if (isBracketed && word.named === 'label') {
        marked.splice(-2, 1);
        at++;
      } else if (word.named === 'label' && isRangeWord(before) && marked.at(-3)?.named === 'label') {
        marked.splice(-2, 1);
        word.hyphenated = true;
      } else if (word.named && before?.named && this.pairs.has(pairOf(before, word)))
        before.named = word.named = 'whole';
    }
    return marked;
  }
}

/** "(a) hold; (b) do not pursue", as against "(i) and (ii) attack". */
function isEnumerator(word: Word, before: Word | undefined, after: Word | undefined): boolean {
  if (!after || after.mark || (before && !before.mark && !before.lexeme.link)) return false;
  return (
    !word.named ||
    !(
      after.lexeme.link ??
      (after.lexeme.auxiliary === 'must' || after.lexeme.form === 's' || before?.lexeme.link === 'and')
    )
  );
}

/** "S1 Cavalry evade", "1/ Hold. 2/ Attack": a number that only counts the items. */
function isItemNumber(word: Word, before: Word | undefined, next: Word | undefined, after: Word | undefined): boolean {
  if (!next || (before && !before.mark && before.named !== 'label')) return false;
  if (!before && /^\d+$/.test(word.key))
    return Boolean(next.lexeme.determiner ?? next.lexeme.opener ?? next.lexeme.pronoun) && !next.lexeme.verb;
  if (!before && /^[a-z]{1,2}\d{1,2}$/.test(word.key))
    return !next.lexeme.verb || next.lexeme.form === 'ed' || next.lexeme.deed !== undefined;
  return (
    /^\d$/.test(word.key) &&
    before !== undefined &&
    './)'.includes(next.key) &&
    after !== undefined &&
    !after.mark &&
    after.lexeme.number === undefined &&
    before.key !== '(' &&
    before.key !== ','
  );
}

function isRangeWord(word: Word | undefined): boolean {
  return word?.key === 'to' || word?.key === 'through' || word?.key === 'thru';
}

function pairOf(first: Word, second: Word): string {
  return `${stemsOf(first).join(' ')} ${stemsOf(second).join(' ')}`;
}
