import { example, MEDIEVAL, type MedievalRule } from './shared.ts';

export const wrongWeather: MedievalRule = {
  id: 'wrong-weather',
  kind: 'illegal',
  rulebooks: MEDIEVAL,
  summary: 'Weather that disagrees with its roll.',
  source: 'Under the Saga 68 update (I) a roll of 2 is windy, 11 muddy and 12 stormy. Any other has no effect.',
  effect: 'Shooting and charges would be worked out wrongly. toothcomb goes by the roll.',
  advice: 'Correct the weather, or the roll if that was miscopied.',
  examples: {
    wrong: example('Weather: rolled 10, muddy.\nTurn 1: Knights Advance.'),
    right: example('Weather: rolled 11, muddy.\nTurn 1: Knights Advance.'),
  },
  check: ({ weather: reports }) =>
    reports
      .filter(({ stated, weather }) => stated !== null && stated !== weather)
      .map(({ span, roll, stated, weather }) => ({
        span,
        problem: `A weather roll of ${roll} is ${weather}, not ${stated}.`,
      })),
};
