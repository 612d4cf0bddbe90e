/** Works out which general commands each unit: from a heading, a column, a remark beside it, or a list of names. */
import { chunksOf } from './chunks.ts';
import { markGenerals } from './general-mentions.ts';
import { postsIn } from './general-names.ts';
import { countOf, hasKey, type Line, sentencesOf, splitAt, type Token, wordsBefore } from './lines.ts';
import type { General, Unit } from './model.ts';
import { namingAt } from './naming.ts';
import type { Register } from './register.ts';

const LONGEST_LIST = 60;

export function assignCommands(lines: Line[], register: Register): void {
  const byHeading = headingsOver(lines, register);
  for (const { words, passage } of lines) {
    const entries = words.filter(({ entry }) => entry);
    for (const word of entries) {
      const general = generalIn(word, register, passage.row !== null || entries.length === 1);
      for (const unit of word.entry?.units ?? []) unit.general = general;
    }
  }
  for (const line of lines) assignByName(line, register);
  assignByShare(lines, register);
  const [sole = null] = register.generals.length === 1 ? register.generals : [];
  const isTrusted = !leavesGeneralIdle(byHeading, lines, register);
  for (const unit of register.units) unit.general ??= (isTrusted ? byHeading.get(unit) : null) ?? sole;
}

/**
 * A general with no units, who is never named again, shows that his heading was missed and his units were given to
 * another. It is safer to leave the commands unknown, which skips a check, than to charge that other for them.
 */
function leavesGeneralIdle(byHeading: Map<Unit, General>, lines: Line[], { units, generals }: Register): boolean {
  const busy = new Set(units.map((unit) => unit.general ?? byHeading.get(unit)));
  for (const { words } of lines)
    for (const { general, start } of words) if (general && start > general.span.end) busy.add(general);
  return generals.some((general) => general.statedRating && !busy.has(general));
}

/** The general last named before each unit's entry. */
function headingsOver(lines: Line[], { generals }: Register): Map<Unit, General> {
  const byHeading = new Map<Unit, General>();
  let heading: General | null = null;
  // Of generals introduced one after another, with no units between, none heads the list that follows.
  let introduced = 0;
  for (const { words } of lines) {
    const hasEntries = words.some(({ entry }) => entry);
    if (!hasEntries && words.some(({ marker }) => marker && marker !== 'dummy')) continue;
    const isPostHeading = !hasEntries && words.length < 6 && !words.some(({ general }) => general);
    const holder = isPostHeading && generals.find(({ posts }) => postsIn(words).some((post) => posts.includes(post)));
    if (holder) [heading, introduced] = [holder, 0];
    let isOnThisLine = false;
    for (const { general, entry, start } of words) {
      if (general?.span.start === start) introduced++;
      else if (general && general !== heading) introduced = 0;
      if (general) [heading, isOnThisLine] = [general, true];
      if (!entry || !heading || (introduced > 1 && !isOnThisLine)) continue;
      for (const unit of entry.units) byHeading.set(unit, heading);
      introduced = 0;
    }
  }
  return byHeading;
}

/** A general named within an entry. In a list of entries, one named after a stop or semicolon heads the next ones. */
function generalIn({ entry }: Token, register: Register, isAlone: boolean): General | null {
  const words = markGenerals(entry?.words ?? [], register);
  const at = words.findIndex(({ general }) => general);
  const isOwn = isAlone || words[at - 1]?.key === 'under' || words[at - 1]?.key === '(';
  return isOwn ? (words[at]?.general ?? null) : null;
}

/** "Hallwyl (CiC), Mighty: Bern Pikes, Zurich Pikes", "Units 1-4 are under Henry." */
function assignByName({ words }: Line, register: Register): void {
  if (
    words.some(
      ({ marker, turnNumbers, entry, term }) =>
        (marker && marker !== 'dummy') || turnNumbers || entry || term === 'range' || term === 'distant',
    )
  )
    return;
  let general: General | null = null;
  for (const sentence of sentencesOf(words)) {
    let waiting: Unit[] = [];
    let isFirst = true;
    for (const chunk of chunksOf(sentence)) {
      if (chunk.link === 'semicolon') isFirst = true;
      for (let at = 0; at < chunk.words.length; at++) {
        const word = chunk.words[at] as Token;
        if (word.general) {
          general = word.general;
          for (const unit of waiting) unit.general = general;
          [waiting, isFirst] = [[], false];
        }
        const isFigure = word.lexeme.number !== undefined && !isLabelList(sentence, word);
        const naming = isFigure || !isListWord(word, register) ? null : namingAt(chunk.words, at, register, null);
        if (!naming) continue;
        if (isFirst) waiting.push(...naming.units);
        for (const unit of naming.units) unit.general ??= general;
        at = naming.to - 1;
      }
    }
  }
}

/** "Edward has the first three, and Warwick the rest." */
function assignByShare(lines: Line[], { units }: Register): void {
  let remainder: General | null = null;
  for (const { words } of lines) {
    if (words.some(({ marker, turnNumbers, entry }) => marker ?? turnNumbers ?? entry)) continue;
    for (const [at, word] of words.entries()) {
      const count = hasKey([word], 'first', 'last', 'the first', 'the last') ? countOf(words[at + 1]) : null;
      const isRest = word.lexeme.pronoun === 'rest' || word.key === 'others';
      const general = count || isRest ? generalNear(words, at) : null;
      if (!general) continue;
      if (!count) remainder = general;
      else
        for (const unit of word.key.endsWith('first') ? units.slice(0, count) : units.slice(-count))
          unit.general ??= general;
    }
  }
  if (units.some(({ general }) => general)) for (const unit of units) unit.general ??= remainder;
}

/** The general who is named before word `at` in its sentence, or else after it. */
function generalNear(words: Token[], at: number): General | null {
  const isStop = ({ key }: Token): boolean => key === '.' || key === ';';
  const before = splitAt(wordsBefore(words, at, LONGEST_LIST), isStop).at(-1) ?? [];
  const [after = []] = splitAt(words.slice(at, at + LONGEST_LIST), isStop);
  return (before.findLast(({ general }) => general) ?? after.find(({ general }) => general))?.general ?? null;
}

function isListWord(word: Token, register: Register): boolean {
  return register.isUnitWord(word) || word.lexeme.noun === 'unit' || (word.unknown && word.isCapitalised);
}

/** On a general's line a number is his roll, unless "units" or "commands" has come before it. */
function isLabelList(sentence: Token[], word: Token): boolean {
  const before = wordsBefore(sentence, sentence.indexOf(word), LONGEST_LIST);
  const lead = before.findLastIndex((each) => hasKey([each], 'units', 'unit', 'commands', 'leads'));
  return (
    lead >= 0 &&
    before.slice(lead + 1).every(({ lexeme, mark, general }) => mark || (general ?? lexeme.number ?? lexeme.link))
  );
}
