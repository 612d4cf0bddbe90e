/** Works out which general commands each unit: from a heading, a column, a remark beside it, or a list of names. */
import { chunksOf } from './chunks.ts';
import { postsIn } from './general-names.ts';
import { type Line, sentencesOf, type Token } from './lines.ts';
import type { General, Unit } from './model.ts';
import type { Register } from './register.ts';

export function assignCommands(lines: Line[], register: Register): void {
  const byHeading = new Map<Unit, General>();
  let heading: General | null = null;
  /** Generals introduced one after another, with no units between: none of them heads the list that follows. */
  let introduced = 0;
  for (const { words, passage } of lines) {
    const hasEntries = words.some(({ entry }) => entry);
    if (!hasEntries && words.some(({ marker }) => marker && marker !== 'dummy')) continue;
    if (!hasEntries && words.length < 6 && !words.some(({ general }) => general)) {
      const holder = register.generals.find(({ posts }) => postsIn(words).some((post) => posts.includes(post)));
      if (holder) [heading, introduced] = [holder, 0];
    }
    for (const word of words) {
      if (word.general) {
        const isIntroduction = word.general.span.start === word.start;
        const isAgain: boolean = word.general === heading;
        introduced = isIntroduction ? introduced + 1 : isAgain ? introduced : 0;
        heading = word.general;
      }
      for (const unit of word.entry?.units ?? []) {
        const isOwnLine = words.some(({ general }) => general === heading);
        unit.general = generalIn(
          word,
          register,
          passage.row !== null || words.filter(({ entry }) => entry).length === 1,
        );
        if (heading && (introduced < 2 || isOwnLine)) byHeading.set(unit, heading);
        if (isOwnLine || introduced < 2) introduced = 0;
      }
    }
  }
  for (const line of lines) assignByName(line, register);
  for (const unit of register.units)
    unit.general ??= byHeading.get(unit) ?? (register.generals.length === 1 ? (register.generals[0] as General) : null);
}

/** A general named within an entry. In a list of entries, one named after a stop or semicolon heads the next ones. */
function generalIn({ entry }: Token, register: Register, isAlone: boolean): General | null {
  const words = register.markGenerals(entry?.words ?? []);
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
        const naming = isFigure || !isListWord(word, register) ? null : register.namingAt(chunk.words, at, null);
        if (!naming) continue;
        if (isFirst) waiting.push(...naming.units);
        for (const unit of naming.units) unit.general ??= general;
        at = naming.to - 1;
      }
    }
  }
}

function isListWord(word: Token, register: Register): boolean {
  return register.isUnitWord(word) || word.lexeme.noun === 'unit' || (word.unknown && word.isCapitalised);
}

/** On a general's line a number is his roll, unless "units" or "commands" has come before it. */
function isLabelList(sentence: Token[], word: Token): boolean {
  const before = sentence.slice(0, sentence.indexOf(word));
  const lead = before.findLastIndex(({ key }) => ['units', 'unit', 'commands', 'leads'].includes(key));
  return lead >= 0 && before.slice(lead + 1).every(({ lexeme, mark }) => mark || (lexeme.number ?? lexeme.link));
}
