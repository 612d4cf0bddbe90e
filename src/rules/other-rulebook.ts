/** The one rule that reads the syntax tree: a sheet for another game makes no sense as this game's model. */
import { RULEBOOKS, type RulebookId } from '../result.ts';
import type { Sheet, Word } from '../syntax/ast.ts';
import type { Span } from '../syntax/span.ts';
import type { Rule } from './rule.ts';
import { example } from './wrg/shared.ts';

/** Words that tell the games apart, as their keys would be joined. */
const SIGNS = {
  medievalTitle: ['medieval warfare', 'mediaeval warfare'],
  medievalTerm: ['fire and flee', 'fire & flee', 'fpc', 'fmc', 'lac', 'uc', 'sc', 'fpi', 'fmi', 'lai', 'ui', 'si'],
  /** Plain English too, so these only confirm a term. */
  medievalWord: ['stalwart', 'mighty', 'charismatic', 'inferior', 'dummy', 'feigned flight'],
  unamended: [
    'unamended',
    'un amended',
    'wrg5',
    'pre origins',
    'non origins',
    ...['no', 'not', 'without', 'without the', 'before the', 'not using the'].flatMap((denial) => [
      `${denial} origins`,
      `${denial} amendments`,
    ]),
  ],
};
type Sign = keyof typeof SIGNS;
type Sighting = Span & { sign: Sign; phrase: string };

const SIGN_OF = new Map(Object.entries(SIGNS).flatMap(([sign, list]) => list.map((each) => [each, sign as Sign])));
/** Every way in which a sign can begin, so that most words are passed with one look-up. */
const OPENINGS = new Set(
  [...SIGN_OF.keys()].flatMap((phrase) => phrase.split(' ').map((_, at, keys) => keys.slice(0, at + 1).join(' '))),
);

const GAME_NAMES: Record<RulebookId, string> = {
  origins: 'WRG Ancients with the Origins amendments',
  wrg5: 'WRG 5th edition without the Origins amendments',
  medieval: 'Medieval Warfare',
};

export const otherRulebook: Rule<Sheet> = {
  id: 'other-rulebook',
  kind: 'note',
  rulebooks: RULEBOOKS,
  summary: 'A sheet that looks written for another rulebook.',
  source: 'The organiser chooses the rulebook, and nothing in a sheet can change it.',
  effect: 'If the rulebook is the wrong one, so is the verdict.',
  advice: "Check the sheet under the event's rulebook, given by --rulebook or in the config.",
  examples: {
    wrong: `WRG 5th edition, unamended\n\n${example('Phalanx: hold the ford.')}`,
    right: `WRG 5th edition, with the Origins amendments\n\n${example('Phalanx: hold the ford.')}`,
  },
  check(sheet, { rulebook = 'origins' }) {
    const other = writtenFor(sheet, rulebook);
    if (!other) return [];
    return [
      {
        span: other.span,
        problem: `This sheet looks written for ${GAME_NAMES[other.rulebook]}, and was checked under ${rulebook}.`,
        advice: `If that is the game being played, check it with --rulebook ${other.rulebook}.`,
      },
    ];
  },
};

/** The rulebook that a sheet seems meant for, if it is not the one in force, and the first words that suggest it. */
export function writtenFor({ passages }: Sheet, inForce: RulebookId): { rulebook: RulebookId; span: Span } | undefined {
  const seen = passages.flatMap(({ words }) => sightings(words));
  const first = (sign: Sign): Span | undefined => seen.find((each) => each.sign === sign);
  const medievalPhrases = new Set(seen.filter(({ sign }) => sign !== 'unamended').map(({ phrase }) => phrase));

  if (inForce === 'medieval') {
    const action = medievalPhrases.size === 0 && passages.flatMap(({ words }) => words).find(isAction);
    return action ? { rulebook: first('unamended') ? 'wrg5' : 'origins', span: action } : undefined;
  }
  const medieval = first('medievalTitle') ?? (medievalPhrases.size > 1 && first('medievalTerm'));
  if (medieval) return { rulebook: 'medieval', span: medieval };
  const unamended = inForce === 'origins' && first('unamended');
  return unamended ? { rulebook: 'wrg5', span: unamended } : undefined;
}

function sightings(words: Word[]): Sighting[] {
  const found: Sighting[] = [];
  for (let at = 0; at < words.length; at++) {
    const { key, start } = words[at] as Word;
    for (let last = at, phrase = key; OPENINGS.has(phrase); phrase += ` ${words[++last]?.key}`) {
      const sign = SIGN_OF.get(phrase);
      if (sign) found.push({ sign, phrase, start, end: (words[last] as Word).end });
    }
  }
  return found;
}

function isAction({ tag, lexeme: { verb } }: Word): boolean {
  return tag === 'Verb' && (verb === 'attack' || verb === 'hold' || verb === 'skirmish');
}
