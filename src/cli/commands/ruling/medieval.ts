import { type Command, Option } from 'commander';
import type { CombatQuestion, FireAndFleeQuestion, MoraleQuestion, Rating, Shot } from '../../../rulebooks/index.ts';
import {
  FORMATIONS,
  HAND_WEAPONS,
  MISSILE_WEAPONS,
  MORALE_GRADES,
  RANGES,
} from '../../../rulebooks/medieval/choices.ts';
import { RATINGS } from '../../../rulebooks/medieval/generals.ts';
import { MARKERS } from '../../../rulebooks/medieval/markers.ts';
import { currentCode, TROOP_CODES } from '../../../rulebooks/medieval/troops.ts';
import { WEATHERS } from '../../../rulebooks/medieval/weather.ts';
import { choiceOption } from '../../options.ts';
import { figure, rulingSubcommand } from './shared.ts';

export function medievalCommands(): Command[] {
  return [
    shootingCommand(),
    fireAndFleeCommand(),
    rulingSubcommand<MoraleQuestion>(
      'morale',
      'Medieval Warfare: a morale test',
      [
        ...moraleOptions("the unit's"),
        choiceOption('--weapon <weapon>', 'its weapon', HAND_WEAPONS),
        figure('--modifier <number>', "the sum of the rule book's other modifiers"),
      ],
      (rulebooks, question) => rulebooks.moraleRuling(question),
    ),
    rulingSubcommand<CombatQuestion>(
      'combat',
      'Medieval Warfare: the chance to hit in close combat, and mud',
      [figure('--needed <number>', "what a stand needs after the rule book's factors"), weatherOption()],
      (rulebooks, question, event) => rulebooks.combatRuling(question, event),
    ),
    rulingSubcommand<{ roll: number; cic?: boolean }>(
      'general',
      "Medieval Warfare: a general's rating and orders",
      [figure('--roll <total>', 'his bare 2d6').makeOptionMandatory(), new Option('--cic', 'he is the CiC')],
      (rulebooks, question, event) => rulebooks.generalRuling(question, event),
    ),
    rulingSubcommand<{ rating: Rating }>(
      'dummies',
      "Medieval Warfare: the army's Dummy markers",
      [choiceOption('--rating <rating>', "the CiC's rating", RATINGS).makeOptionMandatory()],
      (rulebooks, question, event) => rulebooks.dummiesRuling(question, event),
    ),
    rulingSubcommand<{ roll: number }>(
      'weather',
      'Medieval Warfare: the weather and its effects',
      [figure('--roll <total>', "the total of both players' d6").makeOptionMandatory()],
      (rulebooks, question, event) => rulebooks.weatherRuling(question, event),
    ),
    rulingSubcommand<{ term?: string }>(
      'codes',
      'Medieval Warfare: old and new troop codes',
      [new Option('--term <code>', 'one code, such as PMC or d5; all of them if left out')],
      (rulebooks, question) => rulebooks.codeRuling(question),
    ),
  ];
}

function shootingCommand(): Command {
  return rulingSubcommand<Shot>(
    'shooting',
    'Medieval Warfare: the number needed and the chance to hit',
    [
      troopCode('--target <code>', "the target's troop code").makeOptionMandatory(),
      choiceOption('--range <range>', 'the range', RANGES).makeOptionMandatory(),
      figure('--base <number>', 'the number needed before modifiers, for long range'),
      new Option('--defending', 'the firer has Defend orders'),
      new Option('--foot-moved', 'the firer is foot and has moved'),
      ...shotOptions(),
      new Option('--charging', 'the target is charging'),
      new Option('--in-combat', 'the target is in close combat'),
    ],
    (rulebooks, question, event) => rulebooks.shootingRuling(question, event),
  );
}

function fireAndFleeCommand(): Command {
  return rulingSubcommand<FireAndFleeQuestion & { escaped?: boolean }>(
    'fire-and-flee',
    'Medieval Warfare: a Fire and Flee order, from start to finish',
    [
      troopCode('--unit <code>', "the unit's troop code").makeOptionMandatory(),
      new Option('--no-missiles', 'it has no missile weapon'),
      new Option('--charged-first', 'a charge has already been declared on it'),
      figure('--move <distance>', 'its charge move'),
      figure('--bonus <d6>', 'its bonus roll'),
      figure('--approach <distance>', 'how far it must go to reach close range'),
      troopCode('--target <code>', "the target's troop code"),
      ...shotOptions(),
      choiceOption('--target-order <marker>', "a foot target's order", [...MARKERS, 'none']),
      ...moraleOptions("a mounted target's"),
      figure('--casualties <figures>', 'the figures that it lost to this shooting'),
      new Option('--trained', 'it is Trained'),
      new Option('--caught', 'it gave chase and caught the unit'),
      new Option('--escaped', 'it gave chase and reached nobody').conflicts('caught'),
    ],
    (rulebooks, { escaped, ...question }, event) =>
      rulebooks.fireAndFleeRuling(escaped ? { ...question, caught: false } : question, event),
  );
}

/** Old codes are taken as the codes that replaced them. */
function troopCode(flags: string, description: string): Option {
  return choiceOption(flags, description, TROOP_CODES, currentCode);
}

function weatherOption(): Option {
  return choiceOption('--weather <weather>', 'the weather', WEATHERS);
}

function shotOptions(): Option[] {
  return [
    choiceOption('--weapon <weapon>', "the firer's weapon", MISSILE_WEAPONS),
    figure('--strength <number>', 'the firing strength'),
    figure('--low-markers <count>', "the firer's Low markers"),
    weatherOption(),
    choiceOption('--formation <formation>', "the target's formation", FORMATIONS),
    new Option('--shieldless', 'the target has no shields'),
    new Option('--uphill', 'the target is uphill'),
    new Option('--cover', 'the target is in cover'),
  ];
}

function moraleOptions(whose: string): Option[] {
  return [
    choiceOption('--grade <grade>', `${whose} morale grade`, MORALE_GRADES),
    figure('--to-pass <number>', "its To Pass number, in place of the grade's"),
    figure('--roll <d10>', 'its morale roll, once made'),
  ];
}
