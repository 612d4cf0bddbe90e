/** Finds the turns that a sheet heads in its own way: "--- 2 ---", "Day 2", "Turn the second", "Last turn". */
import { hasKey, hasTerm, impliedToken, type Line, spanOfAll } from './lines.ts';

const LONGEST_HEADING = 3;

export function withHeadedTurns(lines: Line[]): Line[] {
  const isNumbered = lines.some(({ words }) => words.slice(0, 4).some(({ turnNumbers }) => turnNumbers));
  const headings = new Set(lines.filter((line, at) => mayHeadTurn(line, isNumbered) && headsOrders(lines, at)));
  if (headings.size < (isNumbered ? 1 : 2)) return lines;
  let turn = 0;
  for (const line of lines) {
    if (headings.has(line)) line.words = [impliedToken('turn', spanOfAll(line.words), { turnNumbers: [turn + 1] })];
    turn =
      line.words
        .slice(0, 4)
        .find(({ turnNumbers }) => turnNumbers)
        ?.turnNumbers?.at(-1) ?? turn;
  }
  return lines;
}

/** Where other turns have numbers, only a heading that says "turn" is one. */
function mayHeadTurn({ words }: Line, isNumbered: boolean): boolean {
  const said = words.filter(({ mark }) => !mark);
  if (said.length > LONGEST_HEADING || hasTerm(said, 'outcome', 'everyTurn', 'status', 'none', 'ditto')) return false;
  if (said.some(({ marker, turnNumbers, named }) => marker ?? turnNumbers ?? (named !== 'label' && named)))
    return false;
  if (said.some(({ key }) => key === 'turn' || key.endsWith(' turn'))) return !hasKey(said, 'this', 'by', 'per');
  const isOfTroops = said.some(({ lexeme: { noun } }) => noun === 'general' || noun === 'unit' || noun === 'group');
  return !isNumbered && !isOfTroops && said.some(({ lexeme, turns }) => turns ?? lexeme.number);
}

function headsOrders(lines: Line[], at: number): boolean {
  const below = lines.slice(at + 1, at + 3);
  return !below[0]?.words[0]?.turnNumbers && below.some(({ words }) => words.some(({ marker }) => marker));
}
