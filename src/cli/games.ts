import type { Game } from '../games/game.ts';
import type { RulebookId } from '../result.ts';

const loadWrg = async (): Promise<Game<unknown>> => (await import('../games/wrg.ts')).wrg;

const LOADERS: Record<RulebookId, () => Promise<Game<unknown>>> = {
  origins: loadWrg,
  wrg5: loadWrg,
  medieval: async () => (await import('../games/medieval.ts')).medieval,
};

/** Loads one rulebook's game, and not the others. */
export function loadGame(rulebook: RulebookId = 'origins'): Promise<Game<unknown>> {
  return LOADERS[rulebook]();
}
