/** From a sheet's syntax tree to its army. */

import type { EventRules } from '../../options.ts';
import { ACTIONS, type Action } from '../../rulebooks/troops.ts';
import type { Sheet } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { spanOf } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import type { Army, Instruction, Order, Unit } from './model.ts';
import { type Outline, outlinesOf } from './outline.ts';
import { isNamed, nounsOf } from './phrases.ts';
import { pointsOf } from './points.ts';
import { readPassages } from './reader.ts';
import { References } from './references.ts';
import { isAction, isFirstMove } from './timing.ts';
import { unitsFrom } from './units.ts';

const REACHES = ['unit', 'group', 'army'];

/** `roster` is a separate army list, if the event keeps one. */
export function muster(
  text: string,
  sheet: Sheet,
  roster: Sheet | null,
  { troopNames = {}, rulebook }: EventRules,
): Army {
  const listed = unitsFrom(sheet.entries, troopNames);
  const names = new Set(listed.map(({ stems }) => stems.join(' ')));
  const others = unitsFrom(roster?.entries ?? [], troopNames).filter(({ stems }) => !names.has(stems.join(' ')));
  for (const unit of others) unit.span = { start: 0, end: 0 };
  const references = new References(text, listed, others, troopNames);
  const outlines = outlinesOf(sheet.passages);
  learnFamiliarWords(outlines, references);

  const army: Army = {
    text,
    units: references.directory.units,
    hasRoster: references.hasRoster,
    instructions: [],
    standing: [],
    signals: [],
    bannedWords: [],
    strangers: references.strangers,
    vague: [],
    unread: [],
    points: pointsOf(sheet),
  };
  const rests = readPassages(outlines, listed, army, references);
  army.standing = army.standing.filter(({ hasContent }) => hasContent);
  for (const instruction of army.instructions) if (isBattlefieldOrder(instruction.order)) instruction.standing = null;
  shareOut(army, rests, rulebook === 'wrg5');
  doubtSilence(army, sheet, references);
  return army;
}

/** The army's own name and its generals' are in its title, or beside a rank. */
function learnFamiliarWords(outlines: Outline[], references: References): void {
  for (const [index, { words }] of outlines.entries()) {
    const isTitle =
      index < 2 && words.length < 16 && !words.some(({ lexeme }) => ACTIONS.includes(lexeme.verb as Action));
    const isRank = (at: number): boolean => ['general', 'person'].includes(words[at]?.lexeme.noun ?? '');
    for (const [at, word] of words.entries()) {
      if (!word.unknown || !((isTitle && references.hasRoster) || word.possessive || isRank(at - 1) || isRank(at + 1)))
        continue;
      for (const stem of stemsOf(word)) references.directory.familiar.add(stem);
    }
  }
}

/** A named unit sent somewhere with an action has its battlefield order, whatever heading that has strayed under. */
function isBattlefieldOrder({ instructions: [first], instructions }: Order): boolean {
  if (
    first?.reach !== 'unit' ||
    first.mood !== 'must' ||
    first.triggers.length > 0 ||
    first.response ||
    first.byKind ||
    first.manner.includes('always')
  )
    return false;
  return isAction(first)
    ? first.places.length > 0 ||
        first.until !== null ||
        instructions.every(({ response, triggers }) => !response && triggers.length === 0)
    : first.deed === 'move' && (first.places.length > 0 || instructions.some(isAction));
}

/** Hands each instruction to its units, and settles each unit's action on the first move. */
function shareOut({ instructions, units }: Army, rests: Set<Instruction>, mayCharge: boolean): void {
  const ordered = new Set(
    instructions.flatMap((each) =>
      rests.has(each) || each.standing || each.reach === 'army' || !isFirstMove(each) || each.deed === 'shoot'
        ? []
        : each.units,
    ),
  );
  for (const instruction of instructions) {
    if (rests.has(instruction)) instruction.units = instruction.units.filter((unit) => !ordered.has(unit));
    for (const unit of instruction.units) unit.instructions.push(instruction);
  }
  for (const unit of units) {
    unit.opening = openingOf(unit);
    unit.action = (unit.opening?.deed as Action | undefined) ?? (mayCharge ? impliedAction(unit) : null);
  }
}

/** A unit that has no orders, yet is named in an order as no mere landmark, has probably been misread. */
function doubtSilence({ units, instructions, unread }: Army, { passages }: Sheet, references: References): void {
  const silent = units.filter(
    (unit) =>
      unit.role === 'troops' &&
      unit.instructions.length === 0 &&
      !unread.some((passage) => passage.units.includes(unit)),
  );
  if (silent.length === 0) return;
  // An order whose addressee was not made out may be theirs.
  const lost = unread.find(({ isMisaddressed }) => isMisaddressed);
  if (lost) {
    lost.units = silent;
    return;
  }
  const landmarks = new Set(
    instructions.flatMap(({ guides, triggers, until }) => [
      ...(guides?.units ?? []),
      ...[...triggers, until].flatMap((trigger) => trigger?.awaited?.units ?? []),
    ]),
  );
  for (const sentence of passages.flatMap(({ sentences }) => sentences)) {
    if (!sentence.clauses.some(({ verb }) => isActionWord(verb ?? undefined))) continue;
    const nouns = sentence.clauses
      .flatMap(nounsOf)
      .filter((noun) => isNamed(noun) && !noun.words.some(({ entries, lexeme }) => entries ?? lexeme.kind));
    const named = nouns
      .flatMap((noun) => references.friendsIn([noun], false))
      .filter((unit) => silent.includes(unit) && !landmarks.has(unit));
    if (named.length > 0 && !unread.some(({ start }) => start === sentence.start))
      unread.push({ ...spanOf(sentence), units: named });
  }
}

/** Where "charge" and "stand" are ordinary words, an order to do so from the first move is Attack or Hold. */
function impliedAction({ instructions }: Unit): Action | null {
  const first = instructions.find(
    (each) =>
      (each.deed === 'charge' || each.deed === 'stand') &&
      each.mood === 'must' &&
      !each.standing &&
      !each.response &&
      isFirstMove(each),
  );
  return first ? (first.deed === 'charge' ? 'attack' : 'hold') : null;
}

function openingOf({ instructions }: Unit): Instruction | null {
  const candidates = instructions.filter(
    (each) => isAction(each) && each.mood !== 'never' && isFirstMove(each) && !each.standing,
  );
  const nearest = Math.min(...candidates.map(({ reach }) => REACHES.indexOf(reach)));
  const own = candidates.filter(({ reach }) => REACHES.indexOf(reach) === nearest);
  return own.findLast(({ rank, order }) => rank === 'overrides' && order !== own[0]?.order) ?? own[0] ?? null;
}
