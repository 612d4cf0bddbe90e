/** The briefing on two armies, for a terminal. */
import type { Briefing, Exploit, FaultGroup, Side } from '../briefing/types.ts';
import type { SheetText } from '../intake/types.ts';
import { someOf } from '../reading/words.ts';
import { capitalised } from '../rulebooks/ruling.ts';
import { verdictOf, whereIn } from './run.ts';
import { colourOf } from './summary.ts';
import { count, type Style, wrap } from './text.ts';

const LETTERS = ['A', 'B'] as const;
/** The JSON has them all. */
const MOST_CASES = 3;
const MOST_PLACES = 3;

/** `sources` are the two sheets, which know where in a document a fault lies. */
export function matchText(briefing: Briefing, sources: [SheetText, SheetText], style: Style): string {
  const { rulebook, sides, exploits } = briefing;
  const { colours, width } = style;
  const isPartial = sides.some(({ caveats }) => caveats.length > 0);
  const nothing = `No exploitable pairing was found${isPartial ? ', but see the notes above' : ''}.`;
  const blocks = [
    colours.bold(`Table briefing, for the umpire alone (${rulebook} rulebook)`),
    ...([0, 1] as const).map((at) => sideText(LETTERS[at], sides[at], sources[at], style)),
    colours.bold(exploits.length > 0 ? 'What can be exploited, worst first' : wrap(nothing, width)),
    ...exploits.map((exploit, at) => exploitText(exploit, at + 1, style)),
    colours.dim(wrap('Pairings assume open ground. "Stronger" and "weaker" go by troop type alone.', width)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function sideText(letter: string, side: Side, source: SheetText, style: Style): string {
  const { colours, width } = style;
  return [
    colours.bold(wrap(`${side.name}: ${verdictOf(side)}`, width, `Army ${letter}, `)),
    ...side.faults.map((fault) => faultText(fault, source, style)),
    ...side.caveats.map((caveat) => wrap(caveat, width, `  ${colours.cyan('Note'.padEnd(10))}`)),
  ].join('\n');
}

function faultText({ rule, kind, problem, locations }: FaultGroup, source: SheetText, style: Style): string {
  const places = someOf([...new Set(locations.map((location) => whereIn(source, location)))], MOST_PLACES);
  const where = locations.length > 1 ? `${locations.length} like this: ${places}` : places;
  const label = rule === 'unread-text' ? 'Unread' : capitalised(kind);
  return wrap(`${problem} (${where})`, style.width, `  ${colourOf(kind, style.colours)(label.padEnd(10))}`);
}

function exploitText({ side, title, cases }: Exploit, number: number, { colours, width }: Style): string {
  const shown = cases.length > MOST_CASES + 1 ? cases.slice(0, MOST_CASES) : cases;
  const others = cases.slice(shown.length).flatMap(({ units }) => units);
  const texts = shown.map(({ text }) => text);
  if (others.length > 0) texts.push(`Likewise ${count(others.length, 'other')}: ${someOf([...new Set(others)], 6)}.`);
  return [
    colours.bold(wrap(`Army ${LETTERS[side]}: ${title}`, width, `${number}.`.padStart(3).padEnd(4))),
    ...texts.map((text) => wrap(text, width, '    - ')),
  ].join('\n');
}
