/** Finds what a sheet says of the weather: the roll, and what the player made of it. */
import { type Weather, weatherFromRoll } from '../../rulebooks/medieval/weather.ts';
import { throwOf } from './dice.ts';
import { hasKey, hasTerm, isNegated, type Line, sentencesOf, spanOfAll, type Token, wordsBefore } from './lines.ts';
import type { WeatherReport } from './model.ts';

export function findWeather(lines: Line[]): WeatherReport[] {
  const reports: WeatherReport[] = [];
  let turn = 0;
  /** The words so far of a report that has not yet given both its roll and its weather. */
  let open: Token[] = [];
  let patience = 0;
  const sentences = lines.flatMap(({ words }) => sentencesOf(words));
  for (const sentence of sentences) {
    turn = sentence.slice(0, 3).find(({ turnNumbers }) => turnNumbers)?.turnNumbers?.[0] ?? turn;
    const words = weatherWords(sentence, patience-- > 0);
    if (words.length === 0) continue;
    const isCarriedOn =
      patience >= 0 &&
      open.length > 0 &&
      !(hasTerm(words, 'weather') && throwOf(open) !== null && throwOf(words) !== null);
    const earlier = isCarriedOn && reports.at(-1)?.span.start === open[0]?.start ? reports.pop() : undefined;
    open = isCarriedOn ? [...open, ...words] : words;
    const [roll, stated] = [
      earlier?.roll ?? throwOf(open.filter(({ key }) => key !== 'both' && key !== 'two')),
      statedIn(open),
    ];
    patience = roll === null || stated === null ? 2 : 0;
    const weather = roll === null ? stated : weatherFromRoll(roll);
    if (weather) reports.push({ span: spanOfAll(open), turn, roll, stated, weather });
  }
  return reports;
}

/** The stretch of a sentence that is about the weather, if any is. */
function weatherWords(sentence: Token[], isExpected: boolean): Token[] {
  const isOther = ({ lexeme, marker, general, entry }: Token): boolean =>
    Boolean(lexeme.rating ?? lexeme.code ?? marker ?? entry ?? general);
  const noun = sentence.findIndex(({ term }) => term === 'weather');
  if (noun < 0) {
    const isTelling =
      (sentence.some(isFoul) && (hasTerm(sentence, 'roll') || sentence.length < 6)) ||
      (isExpected && (hasTerm(sentence, 'roll') || sentence.some(({ lexeme }) => lexeme.weather)));
    return isTelling && !sentence.some(isOther) ? sentence : [];
  }
  const isOpening = (word: Token): boolean => word.term === 'roll' || isFoul(word);
  const isBegun = wordsBefore(sentence, noun, 9).some(isOpening) && !sentence.slice(0, noun).some(isOther);
  // A figure is the weather's in "a 2 on the weather dice", and no other figure before the word is.
  const isApart = ({ mark, lexeme }: Token, at: number): boolean =>
    at < noun && (mark || (lexeme.number !== undefined && !hasKey(sentence.slice(at + 1, at + 2), 'on', 'for')));
  const from = isBegun ? sentence.findIndex(isOpening) : sentence.findLastIndex(isApart) + 1;
  const to = sentence.findIndex((word, at) => at > noun && isOther(word));
  return sentence.slice(from, to < 0 ? undefined : to);
}

function isFoul({ lexeme: { weather } }: Token): boolean {
  return weather !== undefined && weather !== 'clear';
}

function statedIn(words: Token[]): Weather | null {
  const said = words.flatMap(({ lexeme }, at): (Weather | 'denied')[] =>
    lexeme.weather ? [isNegated(words, at) ? 'denied' : lexeme.weather] : [],
  );
  const [first, second] = said.filter((each) => each !== 'denied');
  const isBoth = (first === 'windy' && second === 'muddy') || (first === 'muddy' && second === 'windy');
  if (isBoth || (first !== 'clear' && second === 'stormy')) return 'stormy';
  if (first === 'clear' && second === 'windy') return 'windy';
  return first ?? (said.length > 1 || hasTerm(words, 'none') ? 'clear' : null);
}
