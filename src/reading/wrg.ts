/** An army of written orders, told back in the player's words and the umpire's. */

import type { Army, Instruction, Signal, Unit } from '../army/wrg/model.ts';
import { isAction, isFirstMove } from '../army/wrg/timing.ts';
import { isCloseCombat } from '../army/wrg/units.ts';
import { groupBy } from '../group-by.ts';
import { ACTIONS, type Action } from '../rulebooks/troops.ts';
import type { Sheet } from '../syntax/ast.ts';
import type { Span } from '../syntax/span.ts';
import { ConductReader } from './conduct.ts';
import { Quoter } from './quoter.ts';
import { endingSignalOf, nameSignals, signalOf } from './signals.ts';
import type { PassageReading, SignalReading, StepReading, UnitReading, WrgReading } from './types.ts';

type Run = [Instruction, ...Instruction[]];

const LABELS: Record<StepReading['kind'], string> = {
  first: 'First move',
  later: 'Then',
  signal: 'On a signal',
  conditional: 'If it arises',
  shooting: 'Shooting',
  limit: 'Limit',
  overridden: 'Overridden',
};

export function readWrg(
  { ast, model: army }: { ast: Sheet; model: Army },
  rulebook: WrgReading['rulebook'],
  file: string,
): WrgReading {
  const quoter = new Quoter(army.text, army.instructions);
  const conduct = new ConductReader(army, rulebook, quoter);
  const signals = nameSignals(army, quoter);
  const inDoubt = new Set(army.unread.flatMap(({ units }) => units));
  const nameOf = (signal: Signal): string => signals.get(signal)?.name ?? `"${quoter.span(signal).text}"`;
  const passage = (run: Run): PassageReading => ({ ...quoter.instructions(run), units: namesOf(run[0].units) });

  function readStep(run: Run, unit: Unit): StepReading {
    const kind = isOverridden(run, unit) ? 'overridden' : kindOf(run[0]);
    const signal = kind === 'signal' ? signalOf(run[0]) : null;
    const label = signal && !nameOf(signal).startsWith('"') ? `On ${nameOf(signal)}` : LABELS[kind];
    return { kind, label, action: actionIn(run), ...quoter.instructions(run) };
  }

  function readUnit(unit: Unit): UnitReading {
    const { name, label, role, type, isAssumed, weapons, action, instructions } = unit;
    const steps = runsOf(instructions.filter(({ standing }) => !standing)).map((run) => readStep(run, unit));
    const obeyed = new Set(instructions.flatMap((each) => [signalOf(each) ?? [], endingSignalOf(each) ?? []].flat()));
    const comesLater = (later: Action): boolean =>
      rulebook === 'origins' &&
      later !== action &&
      steps.some((step) => step.action === later && (step.kind === 'later' || step.kind === 'conditional'));
    return {
      name,
      label,
      role,
      troopType: type,
      isAssumed,
      weapons,
      isCloseCombat: role === 'troops' && isCloseCombat(unit),
      action,
      steps,
      conduct: role === 'troops' || (role === 'general' && action) ? conduct.of(unit, action, null) : null,
      afterSignals: [...obeyed].map((signal) => {
        const after = actionIn(instructions.filter((each) => signalOf(each) === signal)) ?? action;
        return { signal: nameOf(signal), action: after, conduct: conduct.of(unit, after, signal) };
      }),
      laterActions: ACTIONS.filter(comesLater).map((later) => ({
        action: later,
        conduct: conduct.of(unit, later, null),
      })),
      isInDoubt: inDoubt.has(unit),
    };
  }

  const runs = runsOf(army.instructions);
  const bySignal = groupBy(runs, ([first]) => signalOf(first));
  const effectsOf = (signal: Signal): SignalReading['effects'] =>
    (bySignal.get(signal) ?? runs.filter((run) => run.some((each) => endingSignalOf(each) === signal))).map((run) => ({
      ...passage(run),
      action: signalOf(run[0]) === signal ? actionIn(run) : null,
    }));
  return {
    file,
    rulebook,
    units: army.units.map(readUnit),
    standingOrders: runs.filter(([{ standing, units }]) => standing && units.length > 0).map(passage),
    signals: [...signals].map(([signal, named]) => ({ ...named, effects: effectsOf(signal) })),
    unassigned: runs.filter(([{ units }]) => units.length === 0).map(passage),
    unread: army.unread.map((span) => ({ ...quoter.span(span), units: namesOf(span.units) })),
    passedOver: passedOver(ast, army).map((span) => quoter.span(span)),
  };
}

/** The sentences that gave the army nothing, so that an order mistaken for chatter can be seen. */
function passedOver({ passages, entries }: Sheet, { text, instructions, signals, unread }: Army): Span[] {
  const isUsed = new Uint8Array(text.length);
  const triggers = instructions.flatMap((each) => each.triggers);
  for (const { start, end } of [...entries, ...instructions, ...triggers, ...signals, ...unread])
    isUsed.fill(1, start, end);
  return passages
    .flatMap(({ sentences }) => sentences)
    .filter(({ start, end }) => !isUsed.subarray(start, end).includes(1));
}

function namesOf(units: Unit[]): string[] {
  return units.map(({ name }) => name);
}

function actionIn(instructions: Instruction[]): Action | null {
  return (instructions.find((each) => isAction(each) && each.mood !== 'never')?.deed as Action | undefined) ?? null;
}

function kindOf(instruction: Instruction): StepReading['kind'] {
  if (signalOf(instruction)) return 'signal';
  if (instruction.mood === 'never') return 'limit';
  if (instruction.deed === 'shoot') return 'shooting';
  if (isFirstMove(instruction) && !instruction.response) return instruction.step === 0 ? 'first' : 'later';
  return instruction.triggers.every(({ kind }) => kind === 'turn' || kind === 'arrival') && !instruction.response
    ? 'later'
    : 'conditional';
}

function isOverridden(run: Run, { opening }: Unit): boolean {
  const given = run.find((each) => isAction(each) && each.mood !== 'never' && isFirstMove(each));
  return Boolean(given && opening && given.reach !== opening.reach && given.deed !== opening.deed);
}

/** Neighbours that a player would call one order: of one sentence, to the same units, at the same time. */
function runsOf(instructions: Instruction[]): Run[] {
  const runs: Run[] = [];
  for (const instruction of instructions) {
    const run = runs.at(-1);
    if (run && belongTogether(run[0], instruction)) run.push(instruction);
    else runs.push([instruction]);
  }
  return runs;
}

function belongTogether(a: Instruction, b: Instruction): boolean {
  return (
    a.sentence.start === b.sentence.start &&
    a.step === b.step &&
    a.standing === b.standing &&
    kindOf(a) === kindOf(b) &&
    a.triggers[0]?.start === b.triggers[0]?.start &&
    a.units.length === b.units.length &&
    a.units.every((unit, at) => unit === b.units[at])
  );
}
