import { Command, Option } from 'commander';
import type { UnitQuestion } from '../../../reading/rulings.ts';
import { ACTIONS, type Action, GROUNDS, type Ground, TROOP_TYPES, type TroopType } from '../../../rulebooks/troops.ts';
import { MORALE_CLASSES, type MoraleClass, type ReactionTest } from '../../../rulebooks/wrg/reaction.ts';
import { UserError } from '../../errors.ts';
import { choiceOption, eventRules, rulebookOption } from '../../options.ts';
import { figure, type OutputFlags, print, rulingSubcommand, withOptions } from './shared.ts';

interface ActionOptions {
  unit?: TroopType;
  action?: Action;
  by?: TroopType;
  ground?: Ground;
  class?: MoraleClass;
  score?: number;
  target?: TroopType;
  disordered?: boolean;
  exposed?: boolean;
  blocking?: boolean;
}

function troopType(flags: string, description: string): Option {
  return choiceOption(flags, description, TROOP_TYPES, (typed) => (typed === 'mcm' ? 'Cm' : null));
}

function caseOptions(): Option[] {
  return [
    troopType('--by <type>', 'the enemy that charges it; all types if left out'),
    choiceOption('--ground <ground>', 'where it stands; open if left out', GROUNDS),
    choiceOption('--class <class>', 'its morale class, with --score', MORALE_CLASSES),
    figure('--score <number>', 'its reaction score, with --class'),
    troopType('--target <type>', 'ask instead whether it may charge this enemy').conflicts(['by', 'class', 'score']),
    new Option('--disordered', 'the target is disordered'),
    new Option('--exposed', 'the target shows a flank or rear within half a charge move'),
    new Option('--blocking', 'the target blocks the route to a place that the unit is ordered to'),
  ];
}

export function actionCommand(): Command {
  return rulingSubcommand<ActionOptions>(
    'action',
    'WRG: what Attack, Hold or Skirmish lets a unit do (the default)',
    [
      troopType('--unit <type>', "the unit's troop type"),
      choiceOption('--action <action>', 'its action', ACTIONS),
      ...caseOptions(),
    ],
    (rulebooks, given, event) => {
      const { unit, action } = given;
      const { target, ...charged } = questionOf(given);
      if (action && target) return rulebooks.chargeRuling({ action, target });
      if (action && unit) return rulebooks.actionRuling({ unit, action, ...charged }, event);
      throw new UserError('Give --unit and --action, as in --unit HC --action hold. See: toothcomb ruling --help');
    },
  );
}

export function unitCommand(): Command {
  const command = new Command('unit')
    .description('WRG: the same for a unit of a sheet, before and after each signal')
    .argument('<sheet>', 'the order sheet')
    .argument('<name...>', "the unit's name, part of it, or its number or letter");
  return withOptions(command, [...caseOptions(), rulebookOption()]).action(
    async (path: string, name: string[], given: ActionOptions & OutputFlags) => {
      const [{ read }, { unitRulings }, { onSheet, oneSheet }] = await Promise.all([
        import('../../../read.ts'),
        import('../../../reading/rulings.ts'),
        import('../../sheets.ts'),
      ]);
      const event = await eventRules(given);
      const sheet = await oneSheet(path);
      const reading = onSheet(sheet, () => read(sheet.text, event));
      const { unit, rulings } = unitRulings(reading, name.join(' '), questionOf(given), event);
      await print(rulings, given, (answers) => ({ unit, rulings: answers }));
    },
  );
}

function questionOf(given: ActionOptions): UnitQuestion {
  const { target, by, ground, disordered, exposed, blocking } = given;
  if (target) return { target: { type: target, disordered, exposed, blocking } };
  if (disordered || exposed || blocking) {
    throw new UserError('--disordered, --exposed and --blocking describe the target of a charge: give --target.');
  }
  return { by, ground, reaction: reactionTest(given) };
}

function reactionTest({ class: moraleClass, score }: ActionOptions): ReactionTest | undefined {
  if (moraleClass !== undefined && score !== undefined) return { moraleClass, score };
  if (moraleClass === undefined && score === undefined) return undefined;
  throw new UserError('A reaction test needs both --class and --score, as in --class C --score 14.');
}
