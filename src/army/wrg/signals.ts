/** Reads a signal from the words that describe or name it, and tells when two are the same. */
import type { Word } from '../../syntax/ast.ts';
import { arabic, looksLikeLabel, stemsOf } from '../../syntax/names.ts';
import type { Signal } from './model.ts';

/** Sounds that any instrument can make. */
const NOISES = new Set(['blast', 'note', 'call', 'toot', 'fanfare']);
const MOTIONS = new Set(['raise', 'lower', 'dip', 'wave']);

export function isSignalWord({ lexeme, named }: Word): boolean {
  return lexeme.noun === 'signal' || lexeme.lemma === 'signal' || (lexeme.noun === 'device' && named !== 'whole');
}

export function speaksOfSignal(words: Word[]): boolean {
  const isEnemys = (at: number): boolean => words[at - 1]?.lexeme.noun === 'enemy';
  const isMade = words.some(
    ({ tag, lexeme }) =>
      tag === 'Verb' &&
      lexeme.verb === 'signal' &&
      !['beat', 'fly', 'show', 'light', 'call'].includes(lexeme.lemma ?? ''),
  );
  // "When ordered", "on my order"
  const isBidden =
    words.length < 4 &&
    /^(?:ordered|told|order|instructed)$/.test(words.at(-1)?.key ?? '') &&
    /^(?:on|at|when|until|till|once)$/.test(words[0]?.key ?? '');
  return (
    isMade ||
    isBidden ||
    words.some((word, at) => isSignalWord(word) && !isEnemys(at) && !(word.key === 'note' && at === 0))
  );
}

export function readSignal(words: Word[], isDefinition: boolean, marker: string | null = null): Signal {
  // "On Smoke" names a signal; "on the smoke" describes one.
  const isBareName = !isDefinition && words.length === 2 && words[1]?.lexeme.noun === 'device';
  const idWord = isBareName ? words[1] : idOf(words, isDefinition);
  const rest = words.filter((word) => word !== idWord && !word.mark);
  const keys = (test: (word: Word) => unknown): string[] => [...new Set(rest.filter(test).flatMap(stemsOf))].sort();
  const device = keys(({ lexeme }) => lexeme.noun === 'device');
  const isMade = rest.some(
    ({ lexeme }) => lexeme.verb === 'signal' && lexeme.lemma !== 'signal' && lexeme.lemma !== 'hear',
  );
  const isSpeltOut =
    rest.filter(
      ({ tag, lexeme }) =>
        (tag === 'Noun' || tag === 'Verb') &&
        !['signal', 'general', 'person', 'orders'].includes(lexeme.noun ?? '') &&
        lexeme.lemma !== 'hear' &&
        lexeme.verb !== 'make',
    ).length > (isDefinition ? 1 : 2);
  const isPerson = (word: Word): boolean =>
    (word.key.endsWith('er') && word.lexeme.noun === 'device' && word.key !== 'banner') ||
    ['general', 'person'].includes(word.lexeme.noun ?? '') ||
    word.unknown ||
    word.possessive ||
    word.named !== null ||
    word.lexeme.pronoun === 'i' ||
    word.key === 'my';
  return {
    start: words[0]?.start ?? 0,
    end: words.at(-1)?.end ?? 0,
    id: idWord ? arabic(stemsOf(idWord)[0] ?? idWord.key) : marker && arabic(marker),
    features: {
      device: device.some((key) => !NOISES.has(key)) ? device.filter((key) => !NOISES.has(key)) : [],
      mark: keys(
        ({ lexeme, key }) =>
          lexeme.noun === 'colour' ||
          (lexeme.number !== undefined && lexeme.number !== 1) ||
          key === 'long' ||
          key === 'short',
      ),
      motion: rest.flatMap(({ lexeme: { lemma = '' } }) => (MOTIONS.has(lemma) ? lemma : [])),
    },
    stems: words.flatMap(stemsOf),
    isDescribed:
      device.some((key) => !NOISES.has(key)) ||
      (device.length > 0 && rest.some(({ lexeme }) => lexeme.number !== undefined)) ||
      isMade ||
      isSpeltOut,
    hasSender: rest.some(isPerson),
    isDefinition,
    same: null,
  };
}

/** "Signal B", "the recall signal", or the word that heads a definition: "GREEN is one rocket". */
function idOf(words: Word[], isDefinition: boolean): Word | undefined {
  const canName = (word: Word | undefined): word is Word =>
    word !== undefined &&
    !word.possessive &&
    (looksLikeLabel(word) ||
      word.lexeme.number !== undefined ||
      word.lexeme.noun === 'colour' ||
      word.unknown ||
      word.quoted);
  const content = words.filter(({ key }) => key !== 'no' && key !== 'number');
  const at = content.findIndex(({ lexeme }) => lexeme.noun === 'signal');
  const [before, after] = [content[at - 1], content[at + (content[at + 1]?.key === ':' ? 2 : 1)]];
  const isAlone = (word: Word): boolean => {
    const next = content[content.indexOf(word) + 1];
    return (
      next === undefined ||
      next.mark ||
      next.tag !== 'Noun' ||
      looksLikeLabel(word) === !word.lexeme.number ||
      (content.indexOf(word) === at + 1 && next.lexeme.noun !== 'device')
    );
  };
  if (at >= 0 && canName(after) && isAlone(after)) return after;
  if (
    at > 0 &&
    before?.tag === 'Noun' &&
    (before.lexeme.number === undefined || before.lexeme.ordinal) &&
    !before.possessive &&
    before.lexeme.noun !== 'device' &&
    !['general', 'person'].includes(before.lexeme.noun ?? '')
  )
    return before;
  const first = content.find(({ tag }) => tag !== 'Preposition' && tag !== 'Opener');
  const next = first && content[content.indexOf(first) + 1];
  return at < 0 &&
    canName(first) &&
    (!next || (isDefinition && (next.mark || next.tag === 'Auxiliary' || next.tag === 'Determiner')))
    ? first
    : undefined;
}

export function isSameSignal(a: Signal, b: Signal): boolean {
  if (a.id !== null && a.id === b.id) return true;
  if (!a.isDescribed || !b.isDescribed)
    return (a.id !== null && !b.id && b.stems.includes(a.id)) || (b.id !== null && !a.id && a.stems.includes(b.id));
  const agree = (kind: keyof Signal['features']): boolean =>
    a.features[kind].length === 0 ||
    b.features[kind].length === 0 ||
    a.features[kind].some((key) => b.features[kind].includes(key));
  const isKnown = ({ stems, features }: Signal): boolean =>
    features.device.length > 0 || stems.some((stem) => NOISES.has(stem));
  if (!isKnown(a) || !isKnown(b)) return a.stems.join() === b.stems.join();
  const isSeen = ({ features }: Signal): boolean =>
    features.device.some((key) => /flag|banner|standard|pennant|beacon|smoke/.test(key));
  return (
    a.features.mark.join() === b.features.mark.join() && agree('device') && agree('motion') && isSeen(a) === isSeen(b)
  );
}

/** The first mention of a signal, which stands for all of them. */
export function firstMention(signal: Signal): Signal {
  return signal.same ?? signal;
}
