import type { Clause, Noun, Word } from '../../syntax/ast.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { describesEnemy, isOrderLike, type Role, roleOf } from './clause-roles.ts';
import { awaitedBy, type Condition, continuesCondition, openerOf, trails } from './condition-bounds.ts';
import { isEnemy, isLinked, isNamed, isVerbless, pronounOf } from './phrases.ts';

export interface Step {
  clause: Clause;
  conditions: Condition[];
  /** Clauses that go on describing its enemy: "...*who comes within 80 paces*", "*but not elephants*". */
  qualifiers: Clause[];
  /** Units that it leaves out: "..., except the light troops, who evade". */
  exempt?: Noun[];
}

const LOOK_AHEAD = 4;

/** `loose` are conditions with no main clause, as in a heading: "If charged:". */
export function stepsOf(clauses: Clause[]): { steps: Step[]; loose: Condition[] } {
  const sorter = new Sorter(clauses);
  sorter.sort();
  return { steps: sorter.steps, loose: sorter.isSpent ? [] : sorter.leading };
}

class Sorter {
  readonly steps: Step[] = [];
  /** Conditions that govern the steps to come. */
  leading: Condition[] = [];
  /** `leading` has governed an order already. */
  isSpent = false;
  /** `leading` ended in a colon, and so governs a whole list: "When charged: horse evade; foot stand". */
  private isHeading = false;
  private isInAside = false;
  private brackets = 0;
  private at = 0;
  private readonly clauses: Clause[];

  constructor(clauses: Clause[]) {
    this.clauses = clauses;
  }

  sort(): void {
    for (let clause = this.clauses[0]; clause; clause = this.clauses[++this.at]) {
      const role = this.roleOf(clause);
      this.endLeading(clause, role);
      if (role === 'main') this.addStep(clause);
      else if (role === 'condition') this.addCondition(clause);
      else if (role === 'qualifier') this.addQualifier(clause);
    }
  }

  private get following(): Clause[] {
    return this.clauses.slice(this.at + 1, this.at + 1 + LOOK_AHEAD);
  }

  private roleOf(clause: Clause): Role {
    const last = this.steps.at(-1);
    for (const link of clause.links)
      this.brackets = Math.max(0, this.brackets + Number(link === 'open') - Number(link === 'close'));
    // "The Guard (the ones in tiger skins, a month's work) are to attack"
    const isAfterSubject = last !== undefined && isVerbless(last.clause) && last.clause.subjects.some(isNamed);
    if (this.brackets > 0 && isAfterSubject && !isOrderLike(clause) && !clause.subjects.some(isNamed)) return 'aside';
    const role = roleOf({ clause, before: this.clauses[this.at - 1], following: this.following, last });
    // A reason runs on until something parts it from what follows.
    this.isInAside =
      role === 'aside'
        ? clause.opener === 'because'
        : this.isInAside && clause.links.length === 0 && !isActionWord(clause.verb ?? undefined);
    return this.isInAside ? 'aside' : role;
  }

  /** Drops the leading conditions that do not reach this clause. */
  private endLeading(clause: Clause, role: Role): void {
    if (clause.words[0]?.key.startsWith('in which')) {
      // "...unless by elephants, in which case evade"
      const flip = (condition: Condition): Condition => ({
        ...condition,
        opener: condition.opener === 'unless' ? 'if' : 'unless',
      });
      const { conditions = [] } = this.steps.at(-1) ?? {};
      this.leading = [
        ...conditions.slice(0, -1).filter(({ opener }) => opener !== 'unless'),
        ...conditions.slice(-1).map(flip),
      ];
      this.isSpent = false;
      return;
    }
    // "After some discussion it was agreed | that the Gauls hold"
    if (role === 'main' && clause.opener === 'because') this.leading = [];
    if (this.leading.length === 0 || (this.isHeading && role === 'main' && !isLinked(clause, 'cell'))) return;
    const isMidSentence = this.leading[0]?.clauses[0].start !== this.clauses[0]?.start;
    const isNewSubject = role === 'main' && clause.subjects.some(isNamed) && isLinked(clause, 'comma');
    const isCutOff =
      isLinked(clause, 'semicolon', 'cell', 'otherwise') ||
      (isLinked(clause, 'but') && role !== 'main') ||
      (isNewSubject && isMidSentence);
    if (this.isSpent ? isCutOff : isMidSentence && isLinked(clause, 'semicolon')) this.leading = [];
  }

  private addStep(clause: Clause): void {
    const step: Step = {
      clause,
      conditions: [...this.leading],
      qualifiers: antecedentOf(clause, this.clauses[this.at - 1]),
    };
    this.steps.push(step);
    const awaited = awaitedBy(clause, this.clauses[this.at + 1]);
    if (awaited) step.conditions.push({ opener: 'until', clauses: [awaited], isTrailing: true });
    if (awaited?.verb) this.at++;
    this.isSpent ||= clause.verb !== null;
    if (this.isSpent) this.leading = this.leading.filter(({ opener }) => opener !== 'until');
  }

  private addQualifier(clause: Clause): void {
    const [step, [phrase], [next]] = [this.steps.at(-1), clause.phrases, this.following];
    const isOfFriends = phrase?.nouns[0]?.determiner === 'my' || (next?.words[0]?.key === 'who' && isOrderLike(next));
    if (step && phrase?.relation === 'except' && isOfFriends) step.exempt = phrase.nouns;
    else step?.qualifiers.push(clause);
  }

  private addCondition(whole: Clause): void {
    const isOnSubject = hasOwnSubject(whole);
    const clause = isOnSubject ? this.splitOffSubject(whole) : whole;
    const last = this.steps.at(-1);
    const host =
      last && (last.clause.verb !== null || last.clause.subjects.length === 0 || this.isGapped(last)) && !isOnSubject
        ? last
        : undefined;
    const isAttached =
      host !== undefined && clause.links.every((link) => link === 'comma' || link === 'but' || link === 'open');
    const condition: Condition = {
      opener: isOnSubject ? 'if' : openerOf(clause),
      clauses: [this.seenThrough(clause)],
      isTrailing: false,
    };
    while (continuesCondition(this.clauses[this.at + 1], condition, isAttached))
      condition.clauses.push(this.clauses[++this.at] as Clause);

    if (host && trails(condition, this.clauses[this.at + 1])) {
      condition.isTrailing = true;
      host.conditions.push(condition);
      // "Attack, straight ahead, when..."
      const earlier = this.steps.at(-2);
      if (
        isVerbless(host.clause) &&
        host.clause.phrases.length === 0 &&
        host.clause.links.join() === 'comma' &&
        isActionWord(earlier?.clause.verb ?? undefined)
      )
        earlier?.conditions.push(condition);
      return;
    }
    // A condition on the subject itself ("any unit that is charged") holds for the whole sentence.
    const isKept = ({ clauses: [first] }: Condition): boolean =>
      !this.isSpent || (first.opener === 'relative' && clause.opener === 'if');
    this.leading = [...this.leading.filter(isKept), condition];
    this.isHeading = this.clauses[this.at + 1]?.links[0] === 'colon';
    this.isSpent = false;
  }

  /** "The Gauls move when the horn sounds, and *the Celts* when the Gauls have": no verb is to come. */
  private isGapped({ clause }: Step): boolean {
    const [next] = this.following;
    return (
      this.steps.length > 1 && isVerbless(clause) && isLinked(clause, 'and') && (!next || isLinked(next, 'semicolon'))
    );
  }

  /** In "Cavalry charged by elephants evade" the subject belongs to the order, and the rest to its condition. */
  private splitOffSubject(clause: Clause): Clause {
    const cut = clause.words.indexOf(clause.verb as Word);
    const subject: Clause = { ...clause, verb: null, phrases: [], objects: [], words: clause.words.slice(0, cut) };
    this.steps.push({ clause: subject, conditions: [], qualifiers: [] });
    return { ...clause, subjects: [], links: [], words: clause.words.slice(cut) };
  }

  /** "Until they see | the Templars advance" is "until the Templars advance". */
  private seenThrough(clause: Clause): Clause {
    const seen =
      clause.verb?.lexeme.lemma === 'see' && clause.objects.length === 0 ? this.clauses[this.at + 1] : undefined;
    if (!seen || seen.links.length > 0 || seen.opener) return clause;
    this.at++;
    return { ...seen, links: clause.links };
  }
}

/** In "...elephants or chariots, which they evade", the enemy is named before the order. */
function antecedentOf({ opener, subjects, objects, phrases }: Clause, before: Clause | undefined): Clause[] {
  const start = (before?.phrases.at(-1)?.nouns ?? before?.objects)?.[0]?.start ?? Infinity;
  const from = before?.words.findIndex((word) => word.start >= start && describesEnemy(word)) ?? -1;
  if (opener !== 'relative' || subjects.length === 0 || objects.length + phrases.length > 0 || !before || from < 0)
    return [];
  return [
    { ...before, links: [], opener: null, auxiliaries: [], verb: null, phrases: [], words: before.words.slice(from) },
  ];
}

function hasOwnSubject({ opener, verb, subjects: [subject] }: Clause): boolean {
  return (
    !opener &&
    verb !== null &&
    subject !== undefined &&
    !isEnemy(subject) &&
    (pronounOf(subject) !== 'anyone' || verb.lexeme.form === 'ed')
  );
}
