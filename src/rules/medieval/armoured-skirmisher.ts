import { isSkirmisher } from '../../rulebooks/medieval/troops.ts';
import { MEDIEVAL, type MedievalRule, placeOf } from './shared.ts';

export const armouredSkirmisher: MedievalRule = {
  id: 'armoured-skirmisher',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'SI or SC listed with armour.',
  source: 'The Saga 68 update makes all SI and SC unarmoured.',
  effect: 'They would be harder to hit than the rules allow.',
  advice: 'Take the armour off, or list them under a code that has it, such as LAI or LAC.',
  examples: {
    wrong: 'Duke Robert, CiC, Stalwart\nScouts: 2 stands SC, mail, bow\n\nTurn 1: Scouts Advance.\n',
    right: 'Duke Robert, CiC, Stalwart\nScouts: 2 stands SC, bow\n\nTurn 1: Scouts Advance.\n',
  },
  check: ({ units }) =>
    units.flatMap((unit) =>
      unit.code && isSkirmisher(unit.code) && unit.armour
        ? { span: placeOf(unit, unit.armour), problem: `${unit.name} are ${unit.code}, and are listed with armour.` }
        : [],
    ),
};
