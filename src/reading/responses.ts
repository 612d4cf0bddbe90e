/** How a unit meets a charge when its own orders, and no table, decide that. */
import { beats } from '../analysis/precedence.ts';
import { isWithin, type Situations } from '../analysis/situations.ts';
import type { Instruction } from '../army/wrg/model.ts';
import { groupBy } from '../group-by.ts';
import type { Response, TroopType } from '../rulebooks/troops.ts';
import type { Quoter } from './quoter.ts';
import { listOf, NOT_STATED } from './words.ts';

export interface Answer {
  /** Empty unless the orders give an answer in every situation. */
  responses: Response[];
  text: string;
}

/** An instruction, with the situations in which no other goes before it. */
interface Standing {
  instruction: Instruction;
  surely: bigint;
  possibly: bigint;
}

/** The answer to each type of enemy that these instructions give. */
export function orderedAnswers(
  instructions: Instruction[],
  situations: Situations,
  quoter: Quoter,
): (enemy: TroopType) => Answer {
  const answers = instructions.filter(({ response, mood }) => response && mood !== 'never');
  const standing = answers.map((instruction): Standing => {
    let { surely, possibly } = situations.extentOf(instruction.cases);
    for (const other of answers) {
      if (other.mood !== 'must' || other.response === instruction.response || !beats(other, instruction, situations))
        continue;
      surely &= ~situations.extentOf(other.cases).possibly;
      possibly &= ~situations.extentOf(other.cases).surely;
    }
    return { instruction, surely, possibly };
  });
  const refusals = instructions.filter(({ response, mood }) => response && mood === 'never');
  return (enemy) => {
    const all = situations.ofTypes([enemy]);
    const { responses, text } = answerIn(all, standing, quoter);
    const refused = refusals.filter(({ cases }) => situations.extentOf(cases).possibly & all);
    return { responses, text: refused.length > 0 ? `${text}, but note ${quoter.cite(refused)}` : text };
  };
}

function answerIn(all: bigint, standing: Standing[], quoter: Quoter): Answer {
  const live = standing.filter(({ possibly }) => possibly & all);
  if (live.length === 0) return { responses: [], text: NOT_STATED };
  const choices = [...groupBy(live, ({ instruction }) => instruction.response as Response)].map(
    ([response, group]) => ({
      response,
      isCompulsory: group.some(({ instruction }) => instruction.mood === 'must'),
      isAlways: isWithin(
        all,
        group.reduce((set, { surely }) => set | surely, 0n),
      ),
    }),
  );
  const cited = (): string => quoter.cite(live.map(({ instruction }) => instruction));
  const responses = choices.map(({ response }) => response);
  if (!choices.every(({ isAlways }) => isAlways)) {
    const isCovered = isWithin(
      all,
      live.reduce((set, { instruction, possibly }) => set | (instruction.mood === 'must' ? possibly : 0n), 0n),
    );
    const text = `${listOf(responses, 'or')}, as the case falls: ${cited()}`;
    if (responses.length > 1 && isCovered) return { responses, text };
    return {
      responses: [],
      text: `${responses.length > 1 ? text : `only as ordered: ${cited()}`}; else ${NOT_STATED}`,
    };
  }
  const [must, ...rivals] = choices.filter(({ isCompulsory }) => isCompulsory).map(({ response }) => response);
  if (rivals.length > 0) return { responses: [], text: `its orders disagree: ${cited()}` };
  const may = responses.filter((response) => response !== must);
  if (!must) return { responses: [], text: `may ${listOf(may, 'or')}; else ${NOT_STATED}` };
  return { responses: [must, ...may], text: may.length > 0 ? `${must}, or may ${listOf(may, 'or')}` : `must ${must}` };
}
