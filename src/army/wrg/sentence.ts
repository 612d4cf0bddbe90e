/** Reads one sentence: who is addressed, what they are told, and what could not be made out. */
import type { Clause, Noun, Sentence, Word } from '../../syntax/ast.ts';
import { stemsOf } from '../../syntax/names.ts';
import { spanOf } from '../../syntax/span.ts';
import { isActionWord } from '../../syntax/word-classes.ts';
import { wordsOf } from '../directory.ts';
import { isAction } from './timing.ts';
import { typesOf } from './units.ts';
import { ALWAYS, allOf, casesOf, mentions, UNKNOWN } from './cases.ts';
import { type Deed, deedOf, moodOf, senseOf } from './instruction.ts';
import type { Army, Instruction, Order, Signal, Trigger } from './model.ts';
import { guidesOf, headingOf, placesOf } from './places.ts';
import type { Context } from './reader.ts';
import { isGroupWord, type Other, type Party, partyOf, type References } from './references.ts';
import { sectionOf } from './sections.ts';
import { isSameSignal, readSignal, speaksOfSignal } from './signals.ts';
import { type Condition, lastNoun, type Step, stepsOf } from './steps.ts';
import { LEAD_IN_LINKS, wordsIn } from './phrases.ts';
import { ownKinds, readCondition, signalTrigger, triggersWithin } from './triggers.ts';



export class SentenceReader {
  private order: Order | null = null;
  private party: Party | null = null;
  private step = 0;
  /** The instructions of the sentence in hand. */
  private made: Instruction[] = [];
  private readonly read_ = new Map<Condition, Trigger>();
  private readonly army: Army;
  private readonly references: References;

  constructor(army: Army, references: References) {
    this.army = army;
    this.references = references;
  }

  startPassage(continuesOrder: boolean): void {
    if (!continuesOrder) this.order = null;
  }

  /** Answers whether the sentence gives orders, or may. */
  read(sentence: Sentence, context: Context): boolean {
    this.made = [];
    this.read_.clear();
    const unread = this.army.unread.length;
    if (isForeign(sentence)) {
      this.army.unread.push({ ...spanOf(sentence), units: context.isAddressed ? (context.party?.units ?? []) : [] });
      return true;
    }
    const clauses = this.readSignalLead(sentence, context);
    const { steps, loose } = stepsOf(clauses);
    const state: SentenceState = {
      sentence,
      context,
      triggers: [],
      other: null,
      isAwaitingVerb: false,
      isTargets: context.section === 'target',
      isNobody: false,
    };
    for (const [at, step] of steps.entries()) {
      for (const { clauses } of step.conditions) if ((clauses[0] as Clause).start < step.clause.start) this.references.noteGround(clauses);
      this.readStep(step, steps[at + 1], state, at === 0);
      this.references.noteGround([step.clause]);
      this.references.noteEnemy([step.clause, ...step.qualifiers]);
    }
    this.readExceptions(sentence);
    this.readLoose(loose, state);
    this.readRank(sentence, context);
    if (this.made.length === 0) this.noteMention(sentence);
    const isListed = context.section === 'standing' || context.section === 'signal' || context.section === 'target';
    return (
      this.made.length > 0 ||
      this.army.unread.length > unread ||
      (isListed && state.other !== 'writer' && !(sectionOf(sentence) && clauses.length < 3)) ||
      (state.other === 'person' && context.isAddressed)
    );
  }

  /** Conforming is safe once the order leaves out recoil, rout or pursuit, in the same sentence or a later one. */
  private readExceptions({ clauses }: Sentence): void {
    const conforming = this.order?.instructions.filter(({ deed }) => deed === 'conform') ?? [];
    if (conforming.length === 0) return;
    const words = clauses.flatMap((clause) => clause.words);
    const isExcepting = ({ lexeme, key }: Word): boolean => lexeme.opener === 'unless' || lexeme.preposition === 'except' || lexeme.auxiliary === 'not' || /^(?:exclu|except|ignor|ceas|only)/.test(key);
    const isMishap = ({ lexeme }: Word): boolean => lexeme.verb === 'rout' || lexeme.state === 'routing' || (lexeme.verb ?? lexeme.deed) === 'pursue';
    const at = words.findIndex(isExcepting);
    if (at >= 0 && words.some(isMishap)) for (const { manner } of conforming) manner.push('excepted');
  }

  /** "To begin, then, with the Elephants. They..." */
  private noteMention({ clauses }: Sentence): void {
    const nouns = clauses.flatMap(({ subjects, objects, phrases }) => (subjects.length > 0 ? [] : [...objects, ...phrases.flatMap((phrase) => phrase.nouns)]));
    const units = clauses.some(({ subjects }) => subjects.length > 0) ? [] : this.references.friendsIn(nouns, false);
    if (units.length > 0) this.references.remember(partyOf(units));
  }

  /** Takes the signal that a sentence defines ("Red flag: ...") and answers the clauses that say what it means. */
  private readSignalLead({ clauses }: Sentence, context: Context): Clause[] {
    const isSection = context.section === 'signal';
    const first = clauses[0] as Clause;
    const startsOrder = (clause: Clause, at: number): boolean => {
      if (clause.opener) return false;
      const deed = deedOf(clause);
      const isFromUnit =
        clause.subjects.length > 0 &&
        this.references.friendsIn(clause.subjects, false).some(({ role }) => role === 'troops');
      if (deed) return !clause.subjects.some(({ words }) => speaksOfSignal(words)) || isFromUnit;
      return (
        isFromUnit &&
        at > 0 &&
        !clause.verb &&
        !speaksOfSignal(clause.words) &&
        clauses[at + 1] !== undefined &&
        deedOf(clauses[at + 1] as Clause) !== null
      );
    };
    const end = clauses.findIndex(startsOrder);
    const lead = end < 0 ? clauses : clauses.slice(0, end);
    const isHeaded = sectionOf({ ...first, clauses }) === 'signal';
    const body = isHeaded && !first.words.some(({ lexeme }) => lexeme.noun === 'device') ? lead.slice(1) : lead;
    const words = wordsIn(body);
    if (
      words.length === 0 ||
      (first.opener && !isSection) ||
      (body[0]?.subjects.length &&
        this.references.friendsIn(body[0].subjects, false).some(({ role }) => role === 'troops') &&
        !isSection)
    )
      return clauses;
    const isDefined =
      first.subjects.some(({ words }) => speaksOfSignal(words)) &&
      (clauses[1]?.links.some((link) => LEAD_IN_LINKS.has(link)) ||
        ((first.words[0]?.lexeme.noun === 'signal' ||
          first.subjects.some((noun) => noun.words.some(({ lexeme }) => lexeme.noun === 'signal'))) &&
          first.auxiliaries.includes('be')));
    const isNamedIn =
      end < 0 &&
      first.objects.some(({ words }) => words.some(({ lexeme }) => lexeme.noun === 'signal')) &&
      first.auxiliaries.includes('be') &&
      words.some(({ lexeme }) => lexeme.noun === 'device');
    if (!isSection && !isDefined && !isNamedIn) return clauses;
    const signal = readSignal(words, true, context.marker);
    const isSignal =
      words.some(({ lexeme }) => lexeme.noun === 'device' || (lexeme.verb === 'signal' && lexeme.lemma !== 'signal')) ||
      (signal.id !== null && (signal.isDescribed || end > 0)) ||
      (end > 0 && !isHeaded);
    // "RED. The standard is dipped twice."
    if (!isSignal && signal.id !== null) context.marker = signal.id;
    if (!isSignal) return end < 0 ? [] : clauses.slice(end);
    this.addSignal(signal);
    context.triggers = [signalTrigger(signal)];
    if (isSection && !isHeaded) context.party = null;
    this.order = null;
    return end < 0 ? [] : clauses.slice(end);
  }

  private addSignal(signal: Signal): void {
    const same = this.army.signals.find((other) => isSameSignal(other, signal));
    signal.same = same?.same ?? same ?? null;
    this.army.signals.push(signal);
  }

  private readStep(step: Step, next: Step | undefined, state: SentenceState, isFirst: boolean): void {
    const { clause } = step;
    const { context } = state;
    const deed = deedOf(clause) ?? this.repeatedDeed(clause) ?? this.impliedDeed(clause, state);
    if (clause.words.some(({ tag, lexeme }) => tag === 'Noun' && lexeme.noun === 'target') || deed?.deed === 'shoot')
      state.isTargets = true;
    else if (deed) state.isTargets = context.section === 'target';

    const isLeadIn =
      !clause.verb && clause.auxiliaries.length === 0 && (isFirst || this.leadsInto(clause, next, state));
    if (
      clause.verb ||
      clause.auxiliaries.length > 0 ||
      isLeadIn ||
      (deed && clause.subjects.length > 0 && clause.links.length > 0)
    ) {
      const willOrder =
        deed?.word != null || (deed !== null && clause.subjects.some(({ determiner }) => determiner === 'my')) ||
        clause.verb?.unknown === true ||
        (isLeadIn &&
          next !== undefined && context.hasOrders && isFirst);
      this.address(step, state, willOrder && !(state.isTargets && !clause.verb));
    }
    if (!clause.verb) for (const trigger of triggersWithin(clause)) state.triggers = [this.noted(trigger)];

    const { party } = context;
    if (!deed && !state.isTargets) this.readLimit(step);
    if (state.other) {
      const isLost =
        state.other === 'unknown group' ||
        (state.other === 'thing' &&
          isActionWord(clause.verb ?? undefined) &&
          clause.subjects.some((noun) => noun.words.at(-1)?.unknown));
      if (deed?.word && isLost) this.giveUp(state, null);
      return;
    }
    if (state.isTargets && !clause.verb) this.readTargets(step, state);
    else if (deed && party) this.instruct(step, deed, party, state);
    else if (deed?.word && isOrphan(clause, deed, context)) this.giveUp(state, null);
    else if (party && this.isBeyondUs(clause, state, isLeadIn)) this.giveUp(state, party);
    else if (party) this.readEllipsis(step, party, state);
  }

  /** A remark can limit the action before it: "this applies to all enemy other than elephants". */
  private readLimit({ clause, qualifiers }: Step): void {
    const words = wordsIn([clause, ...qualifiers]);
    const isLimiting = words.some(({ tag, lexeme }) => lexeme.adverb === 'only' || (tag === 'Preposition' && lexeme.preposition === 'except') || lexeme.auxiliary === 'not');
    const isOfAction = words.some(({ lexeme, key }) => lexeme.noun === 'enemy' || lexeme.preposition === 'against' || /^(?:appl|extend)/.test(key));
    const action = this.order?.instructions.findLast(isAction);
    if (action && isLimiting && isOfAction && words.some((word) => word.tag === 'Noun' && !word.named && typesOf(word.lexeme))) action.byKind = 'limit';
  }

  /** "Never start a fight with horse, and never start one with foot." */
  private repeatedDeed({ verb, objects }: Clause): Deed | null {
    const last = this.made.at(-1);
    return last && verb && objects[0]?.words[0]?.key === 'one' && objects[0].words.length === 1 ? { deed: last.deed, word: verb } : null;
  }

  /** A clause with no verb orders a move if it names a place; "I'll put them on the hill" does too. */
  private impliedDeed(clause: Clause, { isTargets, context }: SentenceState): Deed | null {
    const { verb, auxiliaries, phrases, subjects } = clause;
    const isSent = verb?.lexeme.verb === 'send';
    const isDescribing = auxiliaries.some((each) => each === 'be' || each === 'have') && !auxiliaries.includes('to') && !auxiliaries.includes('must');
    if ((verb && !isSent) || isTargets || isDescribing || context.section === 'notes') return null;
    const hasUnit = subjects.some(({ words }) => words.some(({ named }) => named));
    if (clause.links.length === 0 && !context.triggers.length && subjects.some(({ words }) => words.some(isGroupWord) && words.length > 1 && words.some(({ lexeme }) => lexeme.noun === 'group'))) return null;
    const isBare = phrases.length === 0 && clause.adverbs.length === 0 && !clause.words.some(({ paces }) => paces !== null);
    const isInOrder = context.isAddressed || this.made.length > 0 || context.triggers.length > 0;
    if (isBare ? hasUnit || !isInOrder : !(isInOrder || isSent || (hasUnit && context.hasOrders))) return null;
    const isPlaced =
      placesOf(clause).some(({ isKnown, ground }) => !isBare || isKnown || ground === 'side' || (context.hasOrders && clause.links.length > 0)) ||
      headingOf(clause) !== null ||
      phrases.some(({ relation, nouns }) => nouns.length > 0 && ['beside', 'towards', 'to'].includes(relation));
    return isPlaced ? { deed: 'move', word: null } : null;
  }

  /** Whether bare nouns in mid-sentence are the subject of what follows: "...; Gauls: attack". */
  private leadsInto(clause: Clause, next: Step | undefined, { isTargets }: SentenceState): boolean {
    const isFresh = this.made.length === 0;
    if (clause.adverbs.some(({ lexeme }) => lexeme.adverb === 'likewise')) return true;
    if (!next) return isFresh && !isTargets;
    if (isTargets && !clause.links.includes('semicolon') && next.clause.links[0] !== 'colon') return false;
    const link = next.clause.links[0];
    return (
      isFresh ||
      link === 'colon' ||
      ((clause.links.includes('semicolon') ||
        link === 'dash' ||
        link === undefined ||
        next.clause.auxiliaries[0] === 'must') &&
        next.clause.subjects.length === 0 &&
        !clause.links.includes('cell'))
    );
  }

  /** Settles who a clause is about. With no subject, it is about whoever the last one was. */
  private address({ clause, conditions }: Step, state: SentenceState, isOrdered: boolean): void {
    const { references } = this;
    const isPassive = clause.verb?.lexeme.form === 'ed' && clause.auxiliaries.includes('be');
    const agents = isPassive ? clause.phrases.find(({ relation }) => relation === 'by')?.nouns : undefined;
    const isVictim =
      isPassive &&
      !agents &&
      isOrdered &&
      ['charge', 'attack', 'assault', 'pursue'].includes(clause.verb?.lexeme.verb ?? '');
    const antecedent =
      clause.opener === 'relative' && clause.subjects.length === 0
        ? lastNoun(state.sentence.clauses[state.sentence.clauses.indexOf(clause) - 1] ?? clause)
        : undefined;
    const nouns = (agents ?? (antecedent ? [antecedent] : isVictim ? [] : clause.subjects)).filter(
      ({ words }) => !words.some(({ turns }) => turns),
    );
    const addressees = clause.verb
      ? []
      : clause.phrases
          .filter(({ preposition }) => ['for', 'to'].includes(preposition.key) && clause.subjects.some(isFieldName))
          .flatMap((phrase) => phrase.nouns);
    const named =
      addressees.length > 0 ? addressees : nouns.filter((noun) => !isFieldName(noun) || noun.words.some(isGroupWord));
    if (named.length === 0 || (!clause.verb && named[0]?.words[0]?.lexeme.pronoun === 'nobody' && clause.words.length === 1)) {
      // "The Gauls, who would do it whatever I wrote, attack"
      const isResumed = state.isAwaitingVerb && clause.links.includes('comma');
      if (clause.links.some((link) => LEAD_IN_LINKS.has(link) || link === 'semicolon') || nouns.length > 0 || isResumed)
        state.other = null;
      return;
    }

    const isThey = named[0]?.words[0]?.lexeme.pronoun === 'they' && !named[0].of;
    const earlier = isThey ? conditions[0]?.clauses[0] : undefined;
    const isOfAny = ['any', 'a', 'every'].includes(earlier?.subjects[0]?.determiner ?? '');
    const isTheirs =
      earlier &&
      earlier.start < clause.start &&
      (!state.context.party || isOfAny || earlier.verb?.lexeme.verb === 'arrive' || state.context.party.reach === 'army');
    const victims = earlier?.verb?.lexeme.verb === 'charge' && earlier.start < clause.start ? references.friendsIn(earlier.objects, false) : [];
    const fromCondition = victims.length > 0 ? partyOf(victims, 'group') : isTheirs ? references.resolve(earlier.subjects, false) : null;
    let who: Party | Other =
      fromCondition && typeof fromCondition !== 'string' ? fromCondition : references.resolve(named, isOrdered);
    if (typeof who === 'string' || (who.units.every(({ role }) => role === 'general') && who.units.length > 0))
      who = this.objectOf(clause, who, isOrdered) ?? who;
    if (typeof who === 'string') {
      // A heading such as "Phase two:" or "On the left," changes nobody.
      if (clause.verb || clause.auxiliaries.length > 0) state.other = who;
      else if (
        who !== 'thing' &&
        isOrdered &&
        state.sentence.clauses[0] === clause &&
        (who !== 'unknown group' || !state.context.isAddressed) &&
        (who !== 'person' || !state.context.isAddressed)
      )
        state.other = who;
      return;
    }
    const excepted = clause.phrases
      .filter(({ relation, end }) => relation === 'except' && end <= (clause.verb?.start ?? Infinity))
      .flatMap((phrase) => references.friendsIn(phrase.nouns, false));
    const armed = clause.phrases
      .filter(({ relation, end }) => relation === 'with' && end <= (clause.verb?.start ?? 0))
      .flatMap(({ nouns }) => nouns.flatMap(wordsOf))
      .flatMap(({ lexeme }) => lexeme.weapon ?? []);
    if (excepted.length + armed.length > 0)
      who = {
        ...who,
        units: who.units.filter(
          (unit) =>
            !excepted.includes(unit) && (armed.length === 0 || armed.some((weapon) => unit.weapons.includes(weapon))),
        ),
      };
    const current = state.context.party;
    const isSame =
      current !== null &&
      current.units.length === who.units.length &&
      who.units.length > 0 &&
      current.units.every((unit, at) => unit === (who as Party).units[at]);
    state.other = null;
    state.isNobody = who.isNobody;
    state.isAwaitingVerb = !clause.verb && clause.auxiliaries.length === 0;
    state.context.party = isSame && !who.isBlanket ? current : { ...who, isNobody: false };
    state.context.isAddressed ||= !clause.verb && clause.auxiliaries.length === 0;
    references.remember(state.context.party);
  }

  /** In "I'll send the Gauls left" and "On the right are the Gauls", the units come after the verb. */
  private objectOf(clause: Clause, who: Party | Other, isOrdered: boolean): Party | null {
    if (who === 'enemy') return null;
    const sense = clause.verb?.lexeme.verb;
    const isSetting =
      !sense || ['send', 'remark', 'deploy', 'move', 'leave', 'enter', 'withdraw', 'hide'].includes(sense);
    const nouns = isSetting
      ? clause.objects
      : clause.phrases.filter(({ relation }) => relation === 'with').flatMap((phrase) => phrase.nouns);
    if (nouns.length === 0 || (typeof who !== 'string' && sense !== 'send') || (who === 'thing' && isOrdered))
      return null;
    const isThem = nouns[0]?.words[0]?.key === 'them' || nouns[0]?.determiner === 'all';
    const found =
      isThem || sense === 'send'
        ? this.references.resolve(nouns, sense === 'send' && nouns[0]?.determiner === 'my')
        : partyOf(this.references.friendsIn(nouns, false));
    if (typeof found === 'string' || found.units.length === 0) return null;
    if (clause.subjects.some(({ words }) => words.some(isGroupWord)))
      this.references.groups.push({ stems: clause.subjects.flatMap(wordsOf).flatMap(stemsOf), units: found.units });
    return found;
  }

  private noted(trigger: Trigger): Trigger {
    if (trigger.signal && !this.army.signals.includes(trigger.signal)) this.addSignal(trigger.signal);
    return trigger;
  }

  private triggersOf({ conditions, clause }: Step, party: Party, state: SentenceState): Trigger[] {
    const read = conditions.map((condition) => {
      const trigger = this.read_.get(condition) ?? this.noted(readCondition(condition, party.units, this.references));
      this.read_.set(condition, trigger);
      return trigger;
    });
    const isNewStep =
      clause.links.some((link) => link === 'semicolon' || link === 'cell' || link === 'otherwise') &&
      this.made.length > 0;
    if (
      isNewStep ||
      (conditions.some(({ clauses }) => (clauses[0] as Clause).start < clause.start) && this.made.length > 0)
    )
      state.triggers = [];
    const within = clause.verb ? triggersWithin(clause).map((trigger) => this.noted(trigger)) : [];
    const fronted = within.filter(({ start }) => start < (clause.verb?.start ?? 0));
    if (fronted.length > 0) state.triggers = fronted;
    return [
      ...state.context.triggers,
      ...state.triggers,
      ...within.filter((trigger) => !fronted.includes(trigger)),
      ...read,
    ];
  }

  private instruct(step: Step, deed: Deed, party: Party, state: SentenceState): Instruction {
    const { clause } = step;
    const { context, sentence } = state;
    if (!this.order || this.party !== party) {
      this.order = { ...spanOf(sentence), instructions: [] };
      this.party = party;
      this.step = 0;
    }
    const previous = this.order.instructions.at(-1);
    const isJoined = previous !== undefined && this.made.at(-1) === previous;
    const isThen =
      clause.links.includes('then') ||
      step.conditions.some(({ clauses }) => clauses[0]?.links.includes('then')) ||
      (clause.adverbs.some(({ key }) => key === 'there') && clause.words[0]?.key === 'there');
    if (isThen && previous) this.step++;

    const { units, conditions } = ownKinds(step, party.units);
    const all = this.triggersOf({ ...step, conditions }, party, state);
    const carriesDenial =
      isJoined &&
      previous.mood === 'never' &&
      clause.subjects.length === 0 &&
      (clause.links.includes('or') || (clause.links.length === 0 && clause.auxiliaries[0] === 'to')) &&
      clause.auxiliaries.every((each) => each === 'to');
    const before = sentence.clauses[sentence.clauses.indexOf(clause) - 1];
    // "They are not to be drawn into | charging"
    const isGoverned = clause.links.length === 0 && clause.subjects.length === 0 && before?.auxiliaries.includes('not') === true && !before.opener && !deedOf(before) && (clause.auxiliaries[0] === 'to' || clause.verb?.lexeme.form === 'ing');
    const mood =
      carriesDenial || isGoverned || state.isNobody
        ? 'never'
        : isJoined &&
            previous.mood === 'may' &&
            clause.auxiliaries.length === 0 &&
            clause.subjects.length === 0 &&
            clause.links.length === 1 &&
            clause.links[0] !== 'semicolon'
          ? 'may'
          : moodOf(clause);
    const isEnd = ({ opener }: Trigger): boolean => opener === 'until' || opener === 'before';
    const until = all.find(isEnd) ?? null;
    const triggers = all.filter((trigger) => !isEnd(trigger));
    const inherits =
      previous &&
      (isThen ||
        (isJoined &&
          clause.links.includes('and') &&
          previous.until !== null &&
          triggers.length === 0 &&
          previous.deed === 'stay'));
    const gates = inherits
      ? [
          ...previous.gates,
          ...previous.triggers.filter(({ opener }) => opener === 'when' || previous.sentence === sentence),
          ...this.order.instructions.flatMap((each) => (each.step === previous.step && each.until ? each.until : [])),
        ]
      : isJoined && !clause.links.includes('cell') ? previous.gates : [];
    const sense = senseOf(step, deed, triggers, mood, this.references);
    const words = wordsIn([clause, ...step.qualifiers]);
    const isFallback =
      clause.links.includes('otherwise') ||
      words.some(({ lexeme }) => lexeme.pronoun === 'rest' || lexeme.determiner === 'other') ||
      (party.isRest && context.standing !== null);
    const instruction: Instruction = {
      ...spanOf(clause, step.qualifiers.at(-1)),
      ...sense,
      cases: until ? allOf(sense.cases, UNKNOWN) : sense.cases,
      deed: deed.deed,
      verb: deed.word && { start: deed.word.start, end: deed.word.end, lemma: deed.word.lexeme.lemma ?? deed.word.key },
      mood,
      units,
      reach: party.reach,
      standing: context.standing,
      sentence,
      order: this.order,
      step: this.step,
      triggers,
      until,
      gates,
      rank: isFallback ? 'yields' : null,
      guides: guidesOf(clause, this.references, true),
    };
    if (isJoined) this.carryOver(previous, instruction);
    if (!instruction.standing && isBlanket(instruction, party, step)) this.markStanding(instruction);
    if (party.isRest && !context.standing) this.rests.add(instruction);
    this.order.instructions.push(instruction);
    this.order.end = sentence.end;
    this.made.push(instruction);
    this.army.instructions.push(instruction);
    if (deed.deed !== 'support' && isActionWord(clause.verb ?? undefined)) {
      const aside = deedOf({ ...clause, verb: null });
      if (aside)
        this.instruct({ ...step, clause: { ...clause, verb: null, links: [], subjects: [] } }, aside, party, state);
    }
    return instruction;
  }

  /** Instructions to "the rest", whose units are known only when the whole sheet has been read. */
  readonly rests = new Set<Instruction>();

  /** "Countercharge foot, and stand against anything else": both halves are about being charged. */
  private carryOver(previous: Instruction, instruction: Instruction): void {
    if (previous.standing?.isLoose && previous.order === instruction.order) instruction.standing = previous.standing;
    if (instruction.deed === 'stand' && (previous.response || instruction.standing)) instruction.response ??= 'halt';
  }

  private markStanding(instruction: Instruction): void {
    const last = this.army.standing.at(-1);
    const before = this.army.instructions.at(-1);
    const isRun =
      last?.isLoose === true &&
      before?.standing === last &&
      (before.sentence === instruction.sentence || this.isListed);
    instruction.standing = isRun
      ? last
      : { ...spanOf(instruction.sentence), precedence: null, isLoose: true, hasContent: true };
    if (!isRun) this.army.standing.push(instruction.standing);
  }

  /** The passage in hand is an item of a list under a heading, so its blanket instructions make one section. */
  isListed = false;

  /** "Targets: cavalry, then foot" gives shooting priorities; with "only", it limits the action. */
  private readTargets(step: Step, state: SentenceState): void {
    const { party } = state.context;
    const { clause } = step;
    if (
      !party ||
      clause.words.every(
        ({ lexeme }) => lexeme.noun === 'target' || lexeme.pronoun === 'nobody' || lexeme.adverb === 'denied',
      )
    )
      return;
    if (state.context.party !== this.party && clause.subjects.length > 0 && clause.start === state.sentence.start)
      return;
    const last = this.made.at(-1);
    const shooting =
      last?.deed === 'shoot'
        ? last
        : this.instruct({ ...step, conditions: [] }, { deed: 'shoot', word: null }, party, state);
    shooting.end = clause.end;
    const isForShooting =
      shooting.verb !== null ||
      state.sentence.clauses.some(({ words }) =>
        words.some(
          ({ key, lexeme }) => /shoot|fire|missile/.test(key) || (lexeme.weapon && key.length > 2 && !lexeme.bearer),
        ),
      );
    if (
      !isForShooting &&
      clause.words.some(
        ({ lexeme, tag }) => lexeme.adverb === 'only' || (tag === 'Preposition' && lexeme.preposition === 'except'),
      ) &&
      mentions(casesOf(clause.words), 'type')
    )
      shooting.byKind = 'limit';
    if (isForShooting) shooting.verb ??= { ...spanOf(clause), lemma: 'shoot' };
  }

  /** Clauses that lean on the one before: "Pursuit: none", "ditto", "as Unit C", "Everyone else: the same". */
  private readEllipsis(step: Step, party: Party, state: SentenceState): void {
    const { clause } = step;
    const last = this.made.at(-1);
    const isDenial =
      clause.words.length < 4 &&
      !clause.verb &&
      clause.words.some(
        ({ lexeme }) => lexeme.adverb === 'denied' || lexeme.pronoun === 'nobody' || lexeme.auxiliary === 'not',
      ) &&
      clause.phrases.length + clause.objects.length === 0;
    if (
      last &&
      isDenial &&
      clause.words.every(({ tag }) => tag !== 'Noun') &&
      (last.deed === 'pursue' || last.deed === 'followUp' || last.deed === 'charge')
    )
      last.mood = 'never';
    if (last && !clause.verb && clause.adverbs.some(({ lexeme }) => lexeme.adverb === 'only')) last.isExclusive = true;
    if (last && !clause.verb)
      for (const {
        lexeme: { adverb },
      } of clause.adverbs)
        if (adverb === 'forever' || adverb === 'together' || adverb === 'repeatedly') last.manner.push(adverb);

    const like = clause.phrases.find(({ relation }) => relation === 'as');
    const isLikewise =
      like !== undefined ||
      clause.adverbs.some(({ lexeme, key }) => lexeme.adverb === 'likewise' && key !== 'too' && key !== 'as well');
    if (!isLikewise || (last && last.units === party.units) || (clause.verb && clause.verb.lexeme.verb !== 'perform')) return;
    const models = like ? this.references.friendsIn(like.nouns, false) : [];
    const model = this.army.instructions.findLast(({ units, order }) =>
      order !== this.order || this.party !== party
        ? models.length > 0
          ? units.includes(models[0] as never)
          : !like
        : false,
    );
    if (!model) return;
    const order: Order = { ...spanOf(state.sentence), instructions: [] };
    order.instructions = model.order.instructions.map((each) => ({
      ...each,
      units: party.units,
      reach: party.reach,
      order,
    }));
    this.army.instructions.push(...order.instructions);
    this.made.push(...order.instructions);
    [this.order, this.party] = [order, party];
  }

  /** Whether a clause that orders nothing we know may still be an order. */
  private isBeyondUs(clause: Clause, { context, isAwaitingVerb }: SentenceState, isLeadIn: boolean): boolean {
    const { verb, auxiliaries, words, subjects, objects } = clause;
    const isAccountedFor = ({ lexeme }: Word): boolean => lexeme.manner === 'vague' || lexeme.adverb === 'likewise';
    if (context.section === 'notes' || words.some(isAccountedFor)) return false;
    if (verb) {
      const isDescribing = /(?:ed|ght)$/.test(verb.key) || (auxiliaries.includes('have') && auxiliaries.length === 1);
      // "The Plataeans, bless them, are to..."
      const isInterjected = isAwaitingVerb && clause.links[0] === 'comma' && words.length < 3 && subjects.length === 0;
      const isMeant = subjects.length > 0 || context.isAddressed || context.standing !== null || this.order !== null;
      const isPrivate = verb.lexeme.verb === 'make' && auxiliaries.length > 0 && words.some(({ unknown }) => unknown);
      const isProcedure = verb.lexeme.verb === 'perform' && objects.length > 0 && verb.lexeme.form !== 'ed';
      return isMeant && !isDescribing && !isInterjected && (verb.unknown || isProcedure || isPrivate);
    }
    const isName = isLeadIn && subjects.some((noun) => noun.words.some(({ named }) => named));
    if (isName || auxiliaries.length > 0 || clause.links.includes('open') || clause.phrases[0]?.relation === 'as') return false;
    const unknown = words.filter(({ unknown, named, key }) => unknown && !named && key.length > 2).length;
    return context.isAddressed && this.order !== null && unknown > 1 && unknown * 2 > words.length;
  }

  private giveUp({ sentence }: SentenceState, party: Party | null): void {
    if (this.army.unread.at(-1)?.start !== sentence.start)
      this.army.unread.push({ ...spanOf(sentence), units: party?.units ?? [] });
  }

  /** A condition with no order of its own heads the orders below it. */
  private readLoose(loose: Condition[], state: SentenceState): void {
    if (this.made.length > 0 || state.other) return;
    const own = state.context.party?.units ?? [];
    const isHeading =
      state.sentence.clauses.length <= loose.flatMap(({ clauses }) => clauses).length + 1 &&
      /[:\n]|^$/.test(
        this.army.text
          .slice(state.sentence.end, state.sentence.end + 3)
          .replace(/[*_ \r]/g, '')
          .charAt(0),
      );
    const triggers = [
      ...state.triggers,
      ...loose.map((condition) => this.noted(readCondition(condition, own, this.references))),
    ];
    if (isHeading && triggers.length > 0) state.context.triggers = triggers;
  }

  /** Statements of priority: "in order of priority", "this overrides the above", "unless 2 says otherwise". */
  private readRank({ clauses }: Sentence, { standing }: Context): void {
    const words = clauses.flatMap((clause) => clause.words);
    const has = (pattern: RegExp): boolean => words.some(({ key }) => pattern.test(key));
    const isOverriding = words.some(
      ({ lexeme }) =>
        lexeme.verb === 'override' ||
        lexeme.adverb === 'instead' ||
        (lexeme.opener === 'regardless' && has(/above|other|order/)),
    );
    const ranked =
      this.made.length > 0
        ? this.made
        : isOverriding && has(/^(?:this|these|it)$/)
          ? (this.order?.instructions ?? [])
          : [];
    const isReferring = has(/^(?:otherwise|below|above|elsewhere|provided|allowed|stated|specified|paragraph|para|says|say|applies|apply)$/);
    const yields = has(/^subject to$/) || (has(/^(?:unless|except|save|not)\b/) && isReferring && !isOverriding);
    for (const instruction of ranked) {
      if (yields)
        [instruction.rank, instruction.cases] = [
          'yields',
          allOf(
            instruction.target,
            ...instruction.triggers.filter(({ opener }) => opener !== 'unless').map(({ cases }) => cases),
          ),
        ];
      else if (isOverriding || (has(/^however$/) && this.made.length > 0)) instruction.rank = 'overrides';
    }
    if (!standing || ranked.length > 0) return;
    const isRanking = (isOverriding && !has(/^battle/)) || has(/priority|precedence|in that order/) || has(/^(?:earlier|earliest|higher|lower|later)$/);
    const first = words.find(({ key }) => /^(?:earlier|earliest|first|higher|later|latest|last)$/.test(key));
    if (isRanking) standing.precedence = first && /^la/.test(first.key) ? 'later' : 'earlier';
  }
}

interface SentenceState {
  sentence: Sentence;
  context: Context;
  /** Conditions at the head of the sentence, which hold for all its steps. */
  triggers: Trigger[];
  /** Set while the sentence is about someone other than the army's units. */
  other: Other | null;
  isTargets: boolean;
  isNobody: boolean;
  isAwaitingVerb: boolean;
}

/** "Orders", "Action", "Targets": the name of a field, not of a unit. */
function isFieldName({ words }: Noun): boolean {
  return (
    words.some(
      ({ lexeme, named }) => named !== 'whole' && ['orders', 'target', 'standing'].includes(lexeme.noun ?? ''),
    ) && !words.some(({ named }) => named)
  );
}

/** An order to nobody in particular, as against a title or a column heading that holds a verb. */
function isOrphan(clause: Clause, { deed }: Deed, { section }: Context): boolean {
  const isStrong = ['attack', 'hold', 'skirmish', 'charge', 'countercharge', 'evade', 'withdraw'].includes(deed);
  return (
    isStrong &&
    section !== 'notes' &&
    section !== 'signal' &&
    clause.verb?.lexeme.form === 'plain' &&
    !clause.verb.quoted &&
    clause.links.every((link) => link === 'colon' || link === 'then') &&
    clause.auxiliaries[0] !== 'to' &&
    clause.words.length > 1
  );
}

/** A blanket instruction on how a class of units reacts whenever something happens. */
function isBlanket(
  { triggers, manner, deed, response, mood, target }: Instruction,
  party: Party,
  { conditions }: Step,
): boolean {
  if (deed === 'shoot' && !conditions.some(({ opener }) => opener === 'whenever')) return false;
  if (triggers.some(({ kind }) => kind === 'signal' || kind === 'turn' || kind === 'arrival')) return false;
  const isReaction = triggers.some(({ opener, kind }) => opener !== 'when' || kind !== 'friend');
  const isHabit =
    manner.includes('always') ||
    response !== null ||
    (party.reach === 'army' && deed === 'conform') ||
    (mood === 'never' && target !== ALWAYS && party.reach === 'army');
  return party.isBlanket && (isReaction || isHabit);
}

/** Most of its words are in no vocabulary: another language, or a private one. */
export function isForeign({ clauses }: Sentence): boolean {
  const words = clauses.flatMap((clause) => clause.words).filter(({ mark, named, lexeme }) => !mark && !named && lexeme.number === undefined);
  const unknown = words.filter((word) => word.unknown);
  // A string of names is unknown too, but has none of the short words that hold a language together.
  const short = unknown.filter(({ key }) => key.length > 1 && key.length < 5).length;
  return unknown.length >= 4 && short >= 2 && unknown.length * 5 >= words.length * 3 && clauses.length * 3 <= words.length;
}
