import {
  ACTIONS,
  type Action,
  type ActionQuestion,
  actionRuling,
  type ChargeTarget,
  chargeRuling,
  GROUNDS,
  MORALE_CLASSES,
  type ReactionTest,
  RulingError,
  type TroopType,
} from '../../index.ts';
import { type Choice, numbers, optional, type Question, question, words } from './fields.ts';

const TROOP_NAMES: Record<TroopType, string> = {
  HC: 'heavy cavalry',
  SHC: 'super heavy cavalry',
  EHC: 'extra heavy cavalry',
  MC: 'medium cavalry',
  LC: 'light cavalry',
  HCh: 'heavy chariots',
  LCh: 'light chariots',
  HCm: 'heavy camels',
  Cm: 'camels',
  LCm: 'light camels',
  El: 'elephants',
  SHI: 'super heavy infantry',
  EHI: 'extra heavy infantry',
  HI: 'heavy infantry',
  MI: 'medium infantry',
  LHI: 'light heavy infantry',
  LMI: 'light medium infantry',
  LI: 'light infantry',
  Art: 'artillery',
};

const TROOPS = Object.entries(TROOP_NAMES).map(([code, name]): Choice => [code, `${code}: ${name}`]);
const CHARGERS = TROOPS.filter(([code]) => code !== 'Art');

export const WRG_QUESTIONS: Question[] = [
  question<ActionQuestion & Partial<ReactionTest>>(
    'It is charged',
    [
      { name: 'unit', label: 'The unit', choices: TROOPS },
      { name: 'by', label: 'Charged by', choices: optional(CHARGERS, 'Any enemy') },
      { name: 'action', label: 'Its action', choices: words(ACTIONS) },
      { name: 'ground', label: 'Its ground', choices: words(GROUNDS) },
      { name: 'moraleClass', label: 'Morale class', choices: optional(words(MORALE_CLASSES)), isRare: true },
      { name: 'score', label: 'Reaction score', choices: optional(numbers(-10, 30), 'No test'), isRare: true },
    ],
    ({ moraleClass, score, ...asked }, event) => {
      if (score === undefined) return actionRuling(asked, event);
      if (!moraleClass) throw new RulingError("A reaction test needs the unit's morale class as well.");
      return actionRuling({ ...asked, reaction: { moraleClass, score } }, event);
    },
  ),
  question<ChargeTarget & { action: Action }>(
    'May it charge?',
    [
      { name: 'action', label: 'Its action', choices: words(ACTIONS) },
      { name: 'type', label: 'The target', choices: TROOPS },
      { name: 'disordered', label: 'The target is disordered' },
      { name: 'exposed', label: 'Flank or rear, within half a move' },
      { name: 'blocking', label: 'It blocks the ordered route' },
    ],
    ({ action, ...target }) => chargeRuling({ action, target }),
  ),
];
