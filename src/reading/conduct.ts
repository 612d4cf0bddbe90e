/** What a unit must and may do: from paragraph 4's table under `origins`, and from its own orders under `wrg5`. */
import { banOf, conductOf } from '../analysis/conduct.ts';
import { isWithin, type Situations } from '../analysis/situations.ts';
import { mentions } from '../army/wrg/cases.ts';
import type { Army, Instruction, Signal, Unit } from '../army/wrg/model.ts';
import { groupBy } from '../group-by.ts';
import type { RulingLine } from '../rulebooks/ruling.ts';
import { type Action, TROOP_TYPES, type TroopType } from '../rulebooks/troops.ts';
import { DEFAULT_RESPONSE, followUp, pursuit, responsesTo } from '../rulebooks/wrg/actions.ts';
import { describeResponses } from '../rulebooks/wrg/charged.ts';
import { describeTargets } from '../rulebooks/wrg/rulings.ts';
import type { Quoter } from './quoter.ts';
import { type Answer, orderedAnswers } from './responses.ts';
import { endingSignalOf, signalOf } from './signals.ts';
import type { UnitConduct, WrgReading } from './types.ts';
import { describeTypes, FIGHTING_TYPES, inCommas, NOT_STATED } from './words.ts';

const NO_ACTION = 'not known: it has no action';
const NO_TYPE = 'not known: it has no troop type';

type Prohibitions = Pick<UnitConduct, 'neverCharges' | 'chargeLimits'>;

export class ConductReader {
  readonly #rulebook: WrgReading['rulebook'];
  readonly #situations: Situations;
  readonly #quoter: Quoter;

  constructor(army: Army, rulebook: WrgReading['rulebook'], quoter: Quoter) {
    this.#rulebook = rulebook;
    this.#situations = conductOf(army).situations;
    this.#quoter = quoter;
  }

  /** On the first move, or once `signal` is given. */
  of(unit: Unit, action: Action | null, signal: Signal | null): UnitConduct {
    const inForce = unit.instructions.filter(
      (each) => [null, signal].includes(signalOf(each)) && (signal === null || endingSignalOf(each) !== signal),
    );
    return this.#rulebook === 'origins' ? this.#byTable(unit.type, action, inForce) : this.#byOrders(inForce);
  }

  #byTable(type: TroopType | null, action: Action | null, instructions: Instruction[]): UnitConduct {
    const prohibitions = this.#prohibitions(instructions);
    if (!action) {
      const lines = [{ label: 'When charged', text: NO_ACTION }];
      return { whenCharged: {}, ...prohibitions, followUp: null, pursuit: null, lines };
    }
    const charged = whenCharged((enemy) => {
      if (!type) return { responses: [], text: `${DEFAULT_RESPONSE[action]}; its options are ${NO_TYPE}` };
      const responses = responsesTo(type, action, enemy);
      return { responses, text: describeResponses(responses, action) };
    });
    // Only on Skirmish does the follow-up turn on the type.
    const followsUp = type || action !== 'skirmish' ? followUp(type ?? 'HI', action) : null;
    const hasCover =
      type && responsesTo(type, action, 'HC', 'difficult').length > responsesTo(type, action, 'HC').length;
    const inCover = 'but beyond an obstacle or in difficult terrain, may halt against mounted';
    return {
      whenCharged: charged.responses,
      ...prohibitions,
      followUp: followsUp,
      pursuit: pursuit(action),
      lines: [
        ...charged.lines,
        ...(hasCover ? [{ label: 'When charged', text: inCover }] : []),
        ...mayCharge(describeTargets(action), prohibitions),
        { label: 'Follow-up', text: followsUp ?? NO_TYPE },
        { label: 'Pursuit', text: pursuit(action) === 'test' ? 'may test reaction to avoid it' : 'compulsory' },
      ],
    };
  }

  #byOrders(instructions: Instruction[]): UnitConduct {
    const prohibitions = this.#prohibitions(instructions);
    const charged = whenCharged(orderedAnswers(instructions, this.#situations, this.#quoter));
    const about = (deed: Instruction['deed']): Instruction[] =>
      instructions.filter((each) => each.deed === deed && !each.response && !banOf(each));
    const said = (deed: Instruction['deed']): string => this.#quoter.cite(about(deed));
    const isCompulsory = (deed: Instruction['deed']): boolean =>
      about(deed).length > 0 && about(deed).every(isOutright);
    const told = said('charge');
    return {
      whenCharged: charged.responses,
      ...prohibitions,
      followUp: isCompulsory('followUp') ? 'compulsory' : null,
      pursuit: isCompulsory('pursue') ? 'compulsory' : null,
      lines: [
        ...charged.lines,
        ...mayCharge(
          told ? `as ordered: ${told}` : prohibitions.chargeLimits.length > 0 ? '' : NOT_STATED,
          prohibitions,
        ),
        { label: 'Follow-up', text: said('followUp') || NOT_STATED },
        { label: 'Pursuit', text: said('pursue') || NOT_STATED },
      ],
    };
  }

  #prohibitions(instructions: Instruction[]): Prohibitions {
    const bans = instructions.filter(banOf);
    const banned = bans
      .flatMap((each) => banOf(each) ?? [])
      .reduce((set, cases) => set | this.#situations.extentOf(cases).surely, 0n);
    return {
      neverCharges: banned ? TROOP_TYPES.filter((type) => isWithin(this.#situations.ofTypes([type]), banned)) : [],
      chargeLimits: this.#quoter.each(bans),
    };
  }
}

function whenCharged(answerTo: (enemy: TroopType) => Answer): {
  responses: UnitConduct['whenCharged'];
  lines: RulingLine[];
} {
  const answers = FIGHTING_TYPES.map((enemy) => ({ enemy, ...answerTo(enemy) }));
  const groups = [...groupBy(answers, ({ text }) => text)].map(([text, group]) => ({
    text,
    enemies: describeTypes(group.map(({ enemy }) => enemy)),
  }));
  // The group that takes longest to name goes last, where it needs no naming.
  const rest = groups.reduce((longest, group) => (group.enemies.length > longest.enemies.length ? group : longest));
  const named = groups.filter((group) => group !== rest);
  const last = named.length > 0 && rest.enemies.includes(' ') ? 'anyone else' : rest.enemies;
  return {
    responses: Object.fromEntries(answers.map(({ enemy, responses }) => [enemy, responses])),
    lines: [...named, { ...rest, enemies: last }].map(({ enemies, text }) => ({
      label: 'When charged',
      text: named.length > 0 ? `by ${enemies}: ${text}` : text,
    })),
  };
}

function isOutright({ mood, manner, until, cases }: Instruction): boolean {
  return mood === 'must' && !manner.includes('limited') && until === null && !mentions(cases, 'type');
}

function mayCharge(allowed: string, { neverCharges, chargeLimits }: Prohibitions): RulingLine[] {
  const open = FIGHTING_TYPES.filter((type) => !neverCharges.includes(type));
  const limits = inCommas(chargeLimits);
  const atMost = open.length < FIGHTING_TYPES.length ? `at most ${describeTypes(open)}, ` : '';
  const texts =
    open.length === 0 ? [`nobody, because of ${limits}`] : [allowed, limits && `${atMost}subject to ${limits}`];
  return texts.flatMap((text) => (text ? { label: 'May charge', text } : []));
}
