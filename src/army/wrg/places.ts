/** Reads where a clause sends its units: places, headings and the friends that they keep station on. */
import type { Relation } from '../../../grammar/vocabulary.ts';
import type { Clause, Noun, Phrase, Word } from '../../syntax/ast.ts';
import { looksPlural, stemsOf } from '../../syntax/names.ts';
import { wordsOf } from '../directory.ts';
import type { Instruction, Place } from './model.ts';
import type { References } from './references.ts';

const WAYS: Partial<Record<Relation, Place['way']>> = {
  into: 'into',
  through: 'through',
  to: 'to',
  towards: 'near',
  at: 'into',
  along: 'near',
  around: 'near',
  beside: 'near',
  opposite: 'near',
  against: 'near',
  nearer: 'to',
  farther: 'beyond',
  from: 'from',
  off: 'off',
  by: 'near',
};
const GROUNDS = new Set(['wood', 'marsh', 'cover', 'open', 'table', 'side']);
const TAKES_PLACE = new Set([
  'enter',
  'hold',
  'move',
  'avoid',
  'leave',
  'arrive',
  'fight',
  'stay',
  'follow',
  'attack',
  'withdraw',
]);

/** `it` is the ground that the sheet last spoke of. */
export function placesOf(clause: Clause, it: Noun | null = null): Place[] {
  const placeOf = (noun: Noun, way: Place['way']): Place | null =>
    readPlace(it && noun.words[0]?.key === 'it' && !noun.of ? { ...it, start: noun.start, end: noun.end } : noun, way);
  const deed = clause.verb?.key.endsWith(' into') ? 'enter' : clause.verb?.lexeme.verb;
  const bare = clause.verb ? (TAKES_PLACE.has(deed ?? '') ? clause.objects : []) : clause.subjects;
  const way: Place['way'] =
    deed === 'leave' || clause.verb?.key.endsWith(' off')
      ? 'off'
      : deed === 'enter' || deed === 'hold' || deed === 'avoid' || !deed
        ? clause.verb?.lexeme.lemma === 'line'
          ? 'near'
          : 'into'
        : 'to';
  const places = bare.flatMap((noun) => placeOf(noun, way) ?? []);
  for (const phrase of clause.phrases) {
    const phraseWay =
      phrase.relation === 'by' &&
      deed &&
      deed !== 'hold' &&
      deed !== 'stay' &&
      /bridge|ford|road|path|track|causeway|pass|gap/.test(phrase.nouns[0]?.words.at(-1)?.key ?? '')
        ? 'through'
        : WAYS[phrase.relation];
    if (phraseWay) for (const noun of phrase.nouns) places.push(...[placeOf(noun, phraseWay) ?? []].flat());
  }
  return places;
}

function isGround({ lexeme, turns }: Word): boolean {
  return (
    !turns &&
    (GROUNDS.has(lexeme.noun ?? '') || lexeme.noun === 'place' || lexeme.noun === 'edge' || lexeme.noun === 'baggage')
  );
}

function readPlace(noun: Noun, way: Place['way']): Place | null {
  const all = wordsOf(noun);
  const head = noun.words.at(-1);
  if (
    !head ||
    head.entries ||
    !(all.some(isGround) || (head.unknown && !head.named)) ||
    (head.named && !isGround(head))
  )
    return null;
  // "The edge of the wood" and "the wood's edge" are outside it; "the middle of the wood" is not.
  const isInner = ['middle', 'centre', 'center', 'heart', 'depths', 'top', 'part'].includes(head.key);
  const isOutside =
    !isInner &&
    (head.lexeme.noun === 'edge' ||
      head.lexeme.noun === 'side' ||
      (noun.of !== null && ['foot', 'bottom', 'base', 'corner', 'mouth'].includes(head.key)));
  const named = all.filter((word) => isGround(word) && word.lexeme.noun !== 'edge' && word.lexeme.noun !== 'side');
  const main = (isOutside || isInner ? named.at(-1) : noun.words.findLast(isGround)) ?? head;
  const rough =
    main.lexeme.noun === 'place' || !isGround(main)
      ? all.find(({ lexeme }) => ['wood', 'marsh', 'cover', 'open'].includes(lexeme.noun ?? ''))
      : undefined;
  const sense = (all.find(({ lexeme }) => lexeme.noun === 'table') ?? rough ?? main).lexeme.noun ?? '';
  const isByName = rough !== undefined && ['road', 'track', 'path', 'gap', 'causeway', 'bridge'].includes(main.key);
  return {
    start: noun.start,
    end: noun.end,
    key: stemsOf(main).join(' '),
    qualifiers: all.filter((word) => word !== main).flatMap(stemsOf),
    isKnown: isGround(main) && main.lexeme.noun !== 'side' && main.lexeme.noun !== 'edge',
    ground: GROUNDS.has(sense) && !isByName ? (sense as Place['ground']) : 'other',
    way:
      sense === 'table' && way === 'from' && !isOutside && !isInner
        ? 'off'
        : isInner && main !== head && way === 'near'
          ? 'through'
          : isOutside && (way === 'into' || way === 'through' || way === 'to') && main !== head
            ? 'near'
            : way,
  };
}

export function headingOf({ verb, adverbs, words }: Clause): Instruction['heading'] {
  if (verb?.lexeme.verb === 'withdraw' || adverbs.some(({ lexeme }) => lexeme.adverb === 'back')) return 'back';
  if (adverbs.some(({ lexeme }) => lexeme.adverb === 'forward') || /^adv|forward$/.test(verb?.lexeme.lemma ?? ''))
    return 'forward';
  return adverbs.some(({ lexeme }) => lexeme.adverb === 'way' || lexeme.adverb === 'here') ||
    words.some(({ paces }) => paces !== null)
    ? 'other'
    : null;
}

export function guidesOf(clause: Clause, references: References): Instruction['guides'] {
  const deed = clause.verb?.lexeme.verb;
  const isFollowing = deed === 'follow' || deed === 'conform';
  const isSided = ({ relation, nouns, preposition }: Phrase): boolean =>
    (relation === 'beside' && preposition.key !== 'after') ||
    relation === 'of' ||
    ((relation === 'at' || relation === 'to') &&
      nouns[0]?.of !== null &&
      nouns[0]?.words.at(-1)?.lexeme.noun === 'side');
  const phrases = clause.phrases.filter(
    (phrase) =>
      (isSided(phrase) && deed !== 'shoot') ||
      ((phrase.relation === 'with' || phrase.relation === 'as') &&
        (isFollowing || deed === 'move' || deed === 'stay' || !deed)) ||
      (isFollowing && phrase.relation === 'to'),
  );
  const nouns = [
    ...(isFollowing || deed === 'support'
      ? clause.objects
      : deed === 'fight' && /protect|guard|cover|screen/.test(clause.verb?.key ?? '')
        ? clause.objects.filter(({ of }) => of)
        : []),
    ...phrases.flatMap((phrase) => phrase.nouns),
  ];
  if (nouns.length === 0) return null;
  const isTroops = (noun: Noun): boolean =>
    wordsOf(noun).some(
      ({ named, lexeme }) =>
        named ?? lexeme.kind ?? lexeme.assumed ?? (lexeme.noun === 'unit' || lexeme.noun === 'troops'),
    ) ||
    (wordsOf(noun).length > 1
      ? wordsOf(noun).every(({ unknown }) => unknown)
      : noun.words.some((word) => word.unknown && looksPlural(word))) ||
    isFollowing;
  const units = references.friendsIn(nouns.filter(isTroops), true);
  const said = `${clause.verb?.lexeme.lemma ?? ''} ${phrases.map(({ preposition }) => preposition.key).join(' ')}`;
  const how = /level|abreast|pace|in line|in step|dress|align/.test(said)
    ? 'level'
    : deed === 'conform' || /follow|behind|trail|wake|rear|shadow|tracks|footsteps|heels|tail|tag/.test(said)
      ? 'behind'
      : /front|ahead|precede|before/.test(said)
        ? 'ahead'
        : 'near';
  return { units, how };
}
