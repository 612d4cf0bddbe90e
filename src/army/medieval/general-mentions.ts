/** Puts one word in the place of each mention of a general. */
import { isNameWord, NAME_JOINTS, postsIn } from './general-names.ts';
import { impliedToken, spanOfAll, type Token, wordsBefore } from './lines.ts';
import type { General } from './model.ts';
import type { Register } from './register.ts';

interface Found {
  general: General;
  /** The index of the word after the mention. */
  to: number;
}

const LONGEST_NAME = 7;

export function markGenerals(words: Token[], register: Register): Token[] {
  const marked: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Token;
    const mayOpen = !(
      word.mark ||
      word.entry ||
      word.marker ||
      word.turnNumbers ||
      word.key === 'the' ||
      word.key === 'of'
    );
    const found = mayOpen && (byTitle(words, at, register) ?? byName(words, at, register));
    if (!found) {
      marked.push(word);
      continue;
    }
    const name = words.slice(at, found.to);
    const { possessive } = name.at(-1) as Token;
    marked.push(impliedToken('', spanOfAll(name), { general: found.general, possessive, opensLine: word.opensLine }));
    at = found.to - 1;
  }
  return marked;
}

/** "CiC", "G2", or "Left wing:" and "every unit of the Vaward" for the general who holds that post. */
function byTitle(words: Token[], at: number, register: Register): Found | null {
  const word = words[at] as Token;
  const only = (holders: General[], to: number): Found | null =>
    holders[0] && holders.length === 1 ? { general: holders[0], to } : null;
  if (word.term === 'cic')
    return only(
      register.generals.filter(({ isCiC }) => isCiC),
      at + 1,
    );
  const initialled = word.key.length < 4 ? register.generals.filter(({ shortForm }) => shortForm === word.key) : [];
  if (initialled.length > 0 && !register.isUnitWord(word) && !isWithinSentence(words, at))
    return only(initialled, at + 1);
  const [post] = postsIn([word]);
  const to = words[at + 1]?.lexeme.noun === 'group' ? at + 2 : at + 1;
  const isEdge = (each: Token | undefined): boolean =>
    !each || each.turnNumbers !== null || (each.mark && each.key !== ',');
  const isOwner = words[at - 3]?.lexeme.noun === 'unit' && words[at - 2]?.key === 'of';
  if (!post || !(isOwner || isEdge(words[at - 1])) || !isEdge(words[to]) || register.isUnitWord(word)) return null;
  return only(
    register.generals.filter(({ posts }) => posts.includes(post)),
    to,
  );
}

/** A single letter stands for a general only on its own: "K:", "(K)". */
function isWithinSentence(words: Token[], at: number): boolean {
  return words[at]?.key.length === 1 && words[at + 1]?.mark === false;
}

function byName(words: Token[], from: number, register: Register): Found | null {
  let to = from;
  for (const [step, word] of words.slice(from, from + LONGEST_NAME).entries()) {
    if (isGeneralsWord(word, register)) to = from + step + 1;
    else if (step === 0 || !NAME_JOINTS.has(word.key)) break;
    if (word.possessive) break;
  }
  const name = words.slice(from, to);
  const isName = name.some((word) => isNameWord(word, false) || word.isCapitalised || word.lexeme.noun === 'general');
  const general = isName ? register.findGeneral(name) : null;
  return general && !isWithinUnitName(words, from, to, register) ? { general, to } : null;
}

function isGeneralsWord(word: Token, register: Register): boolean {
  const isParticle = word.isCapitalised && NAME_JOINTS.has(word.key) && word.key !== 'the' && word.key !== 'of';
  return word.lexeme.noun === 'person' || isParticle || register.isGeneralsWord(word);
}

/** "York's Men-at-Arms" and "Knights of the King" are units, though York and the King be generals. */
function isWithinUnitName(words: Token[], from: number, to: number, register: Register): boolean {
  const isFull = ({ key }: Token): boolean => !NAME_JOINTS.has(key);
  const name = words.slice(from, to).filter(isFull);
  const neighbours = [words.slice(to, to + 3).find(isFull), wordsBefore(words, from, 3).findLast(isFull)];
  return neighbours.some((word) => word && register.isBorne(...name, word));
}
