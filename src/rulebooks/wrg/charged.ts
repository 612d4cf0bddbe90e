/** What a unit must and may do when it is charged, and the working behind it. */
import {
  byOrganiser,
  capitalised,
  checkWhole,
  fromRuleBook,
  NOT_KNOWN,
  published,
  type RulingLine,
  type RulingStep,
  reading,
} from '../ruling.ts';
import { type Action, CAMELS, type Ground, isAmong, MOUNTED, type Response, type TroopType } from '../troops.ts';
import { DEFAULT_RESPONSE, RESPONSE_OPTIONS } from './actions.ts';
import { findReaction, PUBLISHED_REACTIONS, type ReactionRow, type ReactionTest } from './reaction.ts';

export const PARAGRAPH_4 = 'Origins amendments, paragraph 4';
const PARAGRAPH_5 = 'Origins amendments, paragraph 5';

/** The types that paragraph 4's own example ranks, and those of them whose options it spells out. */
const RANKED: readonly TroopType[] = ['HC', 'HCh', 'MC', 'LC', 'LCh'];
const EXAMPLES: readonly TroopType[] = ['HC', 'HCh', 'LC', 'LCh'];

/** The responses in words: "must evade", or "evade, or may countercharge". */
export function describeResponses(responses: readonly Response[], action: Action): string {
  const [first, ...others] = responses;
  if (first === undefined) return NOT_KNOWN;
  if (others.length === 0) return `must ${first}`;
  if (first !== DEFAULT_RESPONSE[action]) return `must ${responses.join(' or ')}`;
  return `${first}, or may ${others.join(' or ')}`;
}

/** One line for each set of enemies that get the same answer. */
export function responseLines(answers: readonly [TroopType, Response[]][], action: Action): RulingLine[] {
  const enemiesByText = new Map<string, TroopType[]>();
  for (const [enemy, responses] of answers) {
    const text = describeResponses(responses, action);
    enemiesByText.set(text, [...(enemiesByText.get(text) ?? []), enemy]);
  }
  return [...enemiesByText].map(([text, enemies]) => ({
    label: 'When charged',
    text: `by ${enemies.join(', ')}: ${text}`,
  }));
}

export function responseWorking(
  unit: TroopType,
  action: Action,
  enemies: readonly TroopType[],
  ground: Ground,
): RulingStep[] {
  const name = capitalised(action);
  const options = RESPONSE_OPTIONS[action].filter((option) =>
    enemies.some((enemy) => option.applies(unit, enemy, ground)),
  );
  const steps = [
    published(PARAGRAPH_4, `On ${name}, a charged unit must ${DEFAULT_RESPONSE[action]} unless it has an option.`),
    ...options.map((option) => published(PARAGRAPH_4, `${capitalised(option.wording)}.`)),
  ];
  if (options.length === 0) {
    const all = RESPONSE_OPTIONS[action].map((option) => option.wording).join('; ');
    steps.push(published(PARAGRAPH_4, `None of its options applies here: ${all}.`));
  }
  if (action === 'skirmish' && enemies.some((enemy) => isWeightOurs(unit, enemy))) {
    const order =
      'Weight runs LC and LCh, MC, HC and HCh, EHC, SHC, elephants. Camels weigh as cavalry in like armour.';
    steps.push(reading(PARAGRAPH_4, order));
  }
  return steps;
}

function isWeightOurs(unit: TroopType, enemy: TroopType): boolean {
  if (unit === enemy || !isAmong(unit, MOUNTED) || !isAmong(enemy, MOUNTED)) return false;
  return !(EXAMPLES.includes(unit) && RANKED.includes(enemy));
}

/** How the types that the amendments do not place were classed. */
export function typeReadings(types: readonly TroopType[]): RulingStep[] {
  const source = 'Origins amendments, closing note';
  const steps: RulingStep[] = [];
  if (types.includes('Art')) steps.push(reading(source, 'Artillery is foot, and is not light.'));
  if (types.some((type) => isAmong(type, CAMELS))) steps.push(reading(source, 'No camels are light troops.'));
  return steps;
}

export interface ReactionResult {
  source: 'published' | 'organiser' | 'unknown';
  row?: ReactionRow;
  line: RulingLine;
  step: RulingStep;
}

/** Looks a test up in the published results, then in the organiser's table. */
export function reactionResult(
  unit: TroopType,
  action: Action,
  test: ReactionTest,
  table: readonly ReactionRow[],
): ReactionResult {
  checkWhole('A reaction score', test.score);
  const label = `Reaction ${test.score}`;
  const who = `${test.moraleClass} class ${unit} on ${capitalised(action)} scoring ${test.score}`;
  const printed = findReaction(PUBLISHED_REACTIONS, unit, action, test);
  const row = printed ?? findReaction(table, unit, action, test);
  if (!row) {
    return {
      source: 'unknown',
      line: { label, text: `${NOT_KNOWN}. What follows holds only if the test changes nothing` },
      step: fromRuleBook(`Neither paragraph 5 nor the event's reaction table gives a result for ${who}.`),
    };
  }
  const text = describeRow(row);
  return {
    source: printed ? 'published' : 'organiser',
    row,
    line: { label, text },
    step: printed ? published(PARAGRAPH_5, `${who}: ${text}.`) : byOrganiser(`${who}: ${text}.`),
  };
}

function describeRow({ allow = [], forbid = [], note }: ReactionRow): string {
  const effects = [
    ...allow.filter((response) => !forbid.includes(response)).map((response) => `may ${response} whoever charges`),
    ...forbid.map((response) => `may not ${response}`),
    ...(note ? [note] : []),
  ];
  return effects.join('; ') || 'no change';
}
