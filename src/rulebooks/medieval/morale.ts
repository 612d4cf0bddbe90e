/** Morale tests: a d10, with its modifiers, must reach the unit's To Pass number. */
import {
  capitalised,
  checkWhole,
  fromRuleBook,
  NOT_KNOWN,
  published,
  type Ruling,
  type RulingStep,
} from '../ruling.ts';
import type { HandWeapon, MoraleGrade } from './choices.ts';
import { chanceOf, describeNeeded, percent, signed, update } from './dice.ts';

const TO_PASS: Partial<Record<MoraleGrade, number>> = { veteran: 3, warrior: 4, poor: 5 };

export interface Morale {
  grade?: MoraleGrade;
  /** The To Pass number from the rule book, in place of the grade's. */
  toPass?: number;
  /** The d10, once it has been rolled. */
  roll?: number;
}

export interface MoraleAnswer {
  toPass: number | null;
  modifier: number;
  /** What the bare d10 must show. */
  needed: number | null;
  /** The chance to pass, from 0 to 1. */
  chance: number | null;
  /** Null until both the roll and the To Pass number are known. */
  passed: boolean | null;
}

/** Takes a test with this modifier on the die. The step says where the To Pass number came from. */
export function moraleTest(morale: Morale, modifier: number): { answer: MoraleAnswer; step: RulingStep } {
  const { grade = 'other', roll } = morale;
  checkWhole('The To Pass number', morale.toPass, 1, 10);
  checkWhole('The roll of a d10', roll, 1, 10);
  const toPass = morale.toPass ?? TO_PASS[grade];
  if (toPass === undefined) {
    return {
      answer: { toPass: null, modifier, needed: null, chance: null, passed: null },
      step: fromRuleBook(
        'To Pass is known only for Veteran (3), Warrior (4) and Poor (5). Give a grade or the number.',
      ),
    };
  }
  const needed = toPass - modifier;
  return {
    answer: { toPass, modifier, needed, chance: chanceOf(needed), passed: roll === undefined ? null : roll >= needed },
    step:
      morale.toPass === undefined
        ? published('Saga 87', `${capitalised(grade)} troops have a To Pass number of ${toPass}.`)
        : fromRuleBook(`The To Pass number is ${toPass}, as you gave it.`),
  };
}

export interface MoraleQuestion extends Morale {
  weapon?: HandWeapon;
  /** The sum of the rule book's other modifiers to the die. */
  modifier?: number;
}

export function moraleRuling(question: MoraleQuestion): Ruling<MoraleAnswer> {
  const { weapon = 'other', modifier = 0, roll } = question;
  checkWhole('The modifier', modifier);
  const hasBonus = weapon !== 'other';
  const { answer, step } = moraleTest(question, modifier + (hasBonus ? 2 : 0));
  const { needed, chance, passed } = answer;
  const bonus = published(update('Morale Die Roll Modifiers'), '+2 on the die: pike, long spear or halberd.');
  return {
    title: 'A morale test',
    answer,
    lines: [
      { label: 'Modifier', text: signed(answer.modifier) },
      { label: 'To pass', text: needed === null ? NOT_KNOWN : describeNeeded(needed) },
      ...(chance === null ? [] : [{ label: 'Chance', text: percent(chance) }]),
      ...(passed === null ? [] : [{ label: 'Result', text: `${passed ? 'passes' : 'fails'} on a roll of ${roll}` }]),
    ],
    working: [
      step,
      ...(hasBonus ? [bonus, fromRuleBook('The update does not say in which tests that +2 counts.')] : []),
      fromRuleBook(
        modifier === 0
          ? 'No other modifier is counted.'
          : `${signed(modifier)} on the die for other modifiers, as you gave them.`,
      ),
    ],
  };
}
