/** Which instructions are actions, and which are in force from the first move. */
import type { Instruction, Trigger } from './model.ts';

export function isAction({ deed }: Instruction): boolean {
  return deed === 'attack' || deed === 'hold' || deed === 'skirmish';
}

/** Whether an instruction is in force from the start: a march lends it forward, and a wait does not. */
export function isFirstMove({ triggers, gates }: Instruction): boolean {
  return (
    !triggers.some(isWait) && !gates.some((gate) => isWait(gate) || (gate.kind === 'turn' && gate.opener === 'until'))
  );
}

function isWait({ kind, turns, opener }: Trigger): boolean {
  return opener !== 'unless' && kind !== 'arrival' && !(kind === 'turn' && turns?.from === 1);
}
