import { type Command, Option } from 'commander';
import { ACTIONS, type Action, GROUNDS, type Ground, TROOP_TYPES, type TroopType } from '../../../rulebooks/troops.ts';
import { MORALE_CLASSES, type MoraleClass, type ReactionTest } from '../../../rulebooks/wrg/reaction.ts';
import { UserError } from '../../errors.ts';
import { choice, figure, rulingSubcommand } from './shared.ts';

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
  return choice(flags, description, TROOP_TYPES, (typed) => (typed === 'mcm' ? 'Cm' : null));
}

export function actionCommand(): Command {
  const options = [
    troopType('--unit <type>', "the unit's troop type"),
    choice('--action <action>', 'its action', ACTIONS),
    troopType('--by <type>', 'the enemy that charges it; all types if left out'),
    choice('--ground <ground>', 'where it stands; open if left out', GROUNDS),
    choice('--class <class>', 'its morale class, with --score', MORALE_CLASSES),
    figure('--score <number>', 'its reaction score, with --class'),
    troopType('--target <type>', 'ask instead whether it may charge this enemy').conflicts(['by', 'class', 'score']),
    new Option('--disordered', 'the target is disordered'),
    new Option('--exposed', 'the target shows a flank or rear within half a charge move'),
    new Option('--blocking', 'the target blocks the route to a place that the unit is ordered to'),
  ];
  return rulingSubcommand<ActionOptions>(
    'action',
    'WRG: what Attack, Hold or Skirmish lets a unit do (the default)',
    options,
    (rulebooks, given, event) => {
      const { unit, action, target, by, ground, disordered, exposed, blocking } = given;
      if (action && target) {
        return rulebooks.chargeRuling({ action, target: { type: target, disordered, exposed, blocking } });
      }
      if (!action || !unit) {
        throw new UserError('Give --unit and --action, as in --unit HC --action hold. See: toothcomb ruling --help');
      }
      if (disordered || exposed || blocking) {
        throw new UserError('--disordered, --exposed and --blocking describe the target of a charge: give --target.');
      }
      return rulebooks.actionRuling({ unit, action, by, ground, reaction: reactionTest(given) }, event);
    },
  );
}

function reactionTest({ class: moraleClass, score }: ActionOptions): ReactionTest | undefined {
  if (moraleClass !== undefined && score !== undefined) return { moraleClass, score };
  if (moraleClass === undefined && score === undefined) return undefined;
  throw new UserError('A reaction test needs both --class and --score, as in --class C --score 14.');
}
