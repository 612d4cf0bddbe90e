/** The one description of the config file: it validates, and toothcomb.schema.json is generated from it. */
import * as v from 'valibot';
import type { EventRules } from '../options.ts';
import { RULEBOOKS } from '../result.ts';
import { ACTIONS, RESPONSES, TROOP_TYPES } from '../rulebooks/troops.ts';
import { MORALE_CLASSES } from '../rulebooks/wrg/reaction.ts';

type Config = EventRules & { $schema?: string };

function setting<T>(
  description: string,
  schema: v.GenericSchema<unknown, T>,
): v.OptionalSchema<v.GenericSchema<unknown, T>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

const NO_SUCH_RULE = 'there is no such rule; "toothcomb rules" lists them';

const severity = v.picklist(['error', 'warning', 'info', 'off']);
const words = v.pipe(v.string(), v.regex(/\S/, 'must not be blank'));
const budget = v.optional(
  v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(0, 'must not be negative')),
);

const score = v.optional(v.pipe(v.number(), v.integer('must be a whole number')));
const responses = v.optional(v.array(v.picklist(RESPONSES)));
const reaction = v.pipe(
  v.strictObject({
    units: v.optional(v.array(v.picklist(TROOP_TYPES))),
    classes: v.optional(v.array(v.picklist(MORALE_CLASSES))),
    actions: v.optional(v.array(v.picklist(ACTIONS))),
    from: score,
    to: score,
    allow: responses,
    forbid: responses,
    note: v.optional(words),
  }),
  v.check(({ from = -Infinity, to = Infinity }) => from <= to, '"from" must not be above "to"'),
);

/** Without `ruleIds`, any rule's name is accepted. */
export function configSchema(ruleIds?: readonly string[]): v.GenericSchema<unknown, Config> {
  const rule = ruleIds ? v.picklist([...new Set(ruleIds)], NO_SUCH_RULE) : words;
  const severities = ruleIds
    ? v.objectWithRest(Object.fromEntries(ruleIds.map((id) => [id, v.exactOptional(severity)])), v.never(NO_SUCH_RULE))
    : v.record(words, severity);
  return v.strictObject({
    $schema: v.optional(v.string()),
    rulebook: setting('The game that the event plays.', v.picklist(RULEBOOKS)),
    severities: setting(
      'How gravely to take a rule: an error makes a sheet illegal, a warning marginal, and info neither.',
      severities,
    ),
    words: setting(
      'Words to report as forbidden, and words that no rule should object to.',
      v.strictObject({ banned: v.optional(v.array(words)), allowed: v.optional(v.array(words)) }),
    ),
    troopNames: setting(
      'Troop names that toothcomb does not know, each with the type to assume.',
      v.record(words, v.picklist(TROOP_TYPES)),
    ),
    optionalRules: setting(
      "Medieval Warfare's optional rules, both on by default.",
      v.strictObject({ fireAndFlee: v.optional(v.boolean()), weather: v.optional(v.boolean()) }),
    ),
    budgets: setting(
      "Medieval Warfare's orders a turn, by a general's rating.",
      v.strictObject({ inferior: budget, stalwart: budget, mighty: budget, charismatic: budget }),
    ),
    reactions: setting('What reaction scores do to the responses open to a unit.', v.array(reaction)),
    waivers: setting(
      'Findings that the organiser excuses, one for each waiver.',
      v.array(v.strictObject({ sheet: words, rule, passage: words, reason: words })),
    ),
  });
}
