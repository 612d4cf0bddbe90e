/** WRG Ancients, with or without the Origins amendments. */
import { WRG_VOCABULARY } from '../../grammar/vocabulary.ts';
import { muster } from '../army/wrg/army.ts';
import { applyEventWords } from '../army/wrg/event-words.ts';
import type { Army } from '../army/wrg/model.ts';
import { namesOf } from '../rules/wording.ts';
import { WRG_RULES } from '../rules/wrg/index.ts';
import { troopsOf } from '../rules/wrg/shared.ts';
import type { Word } from '../syntax/ast.ts';
import { Dialect } from '../syntax/dialect.ts';
import { isTellingHeading } from '../syntax/tables.ts';
import type { Game } from './game.ts';

/** A table of reactions has a column for each kind of enemy: "by foot", "cavalry". */
function namesEnemy(heading: Word[]): boolean {
  return (
    heading.some(({ lexeme }) => lexeme.kind) &&
    heading.every(
      ({ lexeme, mark }) => mark || (lexeme.kind ?? lexeme.link ?? lexeme.preposition ?? lexeme.noun === 'enemy'),
    )
  );
}

let dialect: Dialect | undefined;

export const wrg: Game<Army> = {
  dialect: () =>
    (dialect ??= new Dialect(WRG_VOCABULARY, (heading) => isTellingHeading(heading) || namesEnemy(heading))),
  muster(text, sheet, roster, options) {
    const army = muster(text, sheet, roster, options);
    if (options.words) applyEventWords(army, sheet, options.words);
    return army;
  },
  rules: WRG_RULES,
  units: ({ units }) => units.map(({ name, type, action }) => ({ name, troopType: type, action })),
  skipped(army, rulebook) {
    const untyped = troopsOf(army).filter(({ type }) => type === null);
    const byType = rulebook === 'origins' ? 'suicidal-action, bad-terrain' : 'bad-terrain';
    return [
      ...(army.hasRoster || army.units.every(({ type, isAssumed }) => type && !isAssumed)
        ? []
        : ['no-orders, unknown-unit: the sheet has no roster']),
      ...(untyped.length > 0 ? [`${byType}: no troop type for ${namesOf(untyped)}`] : []),
    ];
  },
};
