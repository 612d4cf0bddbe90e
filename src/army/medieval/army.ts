/** From a sheet's syntax tree to its army: generals, then units, then what they are told, then what that comes to. */
import type { CheckOptions } from '../../options.ts';
import { forbidsMovement, orderCost } from '../../rulebooks/medieval/markers.ts';
import type { Entry, Sheet } from '../../syntax/ast.ts';
import { markerOf, type Placing, shoots } from './book.ts';
import { assignCommands } from './commands.ts';
import { markGenerals } from './general-mentions.ts';
import { findGenerals } from './generals.ts';
import { Ground } from './ground.ts';
import { linesOf } from './layout.ts';
import { applyLegend, withDoublesJoined } from './legend.ts';
import type { Line } from './lines.ts';
import { writeLog } from './log.ts';
import { moveIn } from './manner.ts';
import type { Army, General, Order, Shot } from './model.ts';
import { findOldTerms } from './old-terms.ts';
import { pricedDouble } from './prices.ts';
import { readStatements } from './reader.ts';
import { Register } from './register.ts';
import { carryStates } from './states.ts';
import { Strangers } from './strangers.ts';
import { targetIn } from './targets.ts';
import { withHeadedTurns } from './turn-headings.ts';
import { withNumberedTurns } from './turns.ts';
import { musterUnits } from './units.ts';
import { findWeather } from './weather.ts';

export function muster(text: string, sheet: Sheet, roster: Sheet | null, options: CheckOptions): Army {
  const lines = withHeadedTurns(withNumberedTurns(linesOf(text, sheet)));
  const asWritten = lines.map((line) => ({ ...line }));
  const { register, hasRoster } = enrol({ text, lines, entries: sheet.entries }, roster, options);
  const { units, generals } = register;
  const joined = withNamesRejoined(lines, register);
  const strangers = new Strangers(text, joined, register);
  let statements = readStatements(joined, register);
  if (strangers.enlist(statements, hasRoster)) {
    if (!hasRoster) assignCommands(lines, register);
    statements = readStatements(withNamesRejoined(lines, register), register);
  }
  const log = writeLog(statements, units);
  for (const placing of log.placings) if (placing.unit) placing.unit.general ??= commanderShownBy(placing);
  const ground = new Ground(asWritten);
  const crossesLight = (placing: Placing): boolean => crossesLightTerrain(placing, ground);
  const states = carryStates(statements.mentions, log, units, crossesLight);
  const priced = pricedDouble(text, log.placings);
  const isDistant = (placing: Placing): boolean =>
    priced.has(placing) || Boolean(placing.unit && states.get(placing.unit)?.get(placing.turn)?.isDistant);
  const unknown = strangers.sort(statements, log.placings);
  return {
    text,
    generals,
    units,
    hasRoster,
    turns: log.turns,
    orders: log.placings.map((placing) => orderOf(placing, isDistant(placing), generals, crossesLight(placing))),
    shots: shotsAmong(log.placings.concat(log.unmarked)),
    states,
    weather: options.optionalRules?.weather === false ? [] : findWeather(lines),
    strangers: unknown.strangers,
    oldTerms: findOldTerms(text, asWritten, log.placings),
    unread: [...statements.unread, ...log.unread, ...unknown.unread],
  };
}

/** Registers the generals and units of the separate army list and of the sheet, and marks them in the sheet's lines. */
function enrol(
  { text, lines, entries }: { text: string; lines: Line[]; entries: Entry[] },
  roster: Sheet | null,
  { roster: listText = '', budgets }: CheckOptions,
): { register: Register; hasRoster: boolean } {
  const listed = roster ? linesOf(listText, roster) : [];
  const register = new Register(
    findGenerals(
      [
        { text: listText, lines: listed },
        { text, lines },
      ],
      budgets,
    ),
  );
  musterUnits(listText, listed, roster?.entries ?? [], register);
  for (const unit of register.units) unit.isBorrowed = true;
  musterUnits(text, lines, entries, register);
  for (const line of [...listed, ...lines]) line.words = markGenerals(line.words, register);
  applyLegend(text, lines, (key) => register.isLabel(key));
  for (const line of lines) line.words = withDoublesJoined(line.words, register);
  const hasRoster = register.units.length > 0;
  assignCommands([...listed, ...lines], register);
  return { register, hasRoster };
}

/** Where the roster does not say who commands a unit, its orders may. */
function commanderShownBy({ deed, mention }: Placing): General | null {
  return mention?.giver ?? deed.giver ?? (deed.verb.marker === 'dummy' ? null : (mention?.general ?? null));
}

/** A line that ends in the middle of a unit's name was only wrapped. */
function withNamesRejoined(lines: Line[], register: Register): Line[] {
  const joined: Line[] = [];
  for (const { words, passage } of lines) {
    const [above, first] = [joined.at(-1), words[0]];
    const last = above?.words.at(-1);
    const isWrapped =
      last &&
      first &&
      !passage.afterBlank &&
      !passage.isItem &&
      last.key !== first.key &&
      register.continuesName(last, first);
    if (above && isWrapped) above.words.push(...words);
    else joined.push({ passage, words: [...words] });
  }
  return joined;
}

function crossesLightTerrain({ verb, remarks, mention, deed }: Placing, ground: Ground): boolean {
  const marker = markerOf(verb);
  const isMoving =
    marker === 'advance' ||
    marker === 'charge' ||
    marker === 'retreat' ||
    moveIn([[verb, ...(remarks[0] ?? [])], ...remarks.slice(1)]) !== null;
  const own = deed.follows ? [] : (mention?.remarks ?? []);
  return isMoving && marker !== 'dummy' && (ground.isEntered(remarks) || ground.isEntered(own));
}

function orderOf(placing: Placing, isSaidDistant: boolean, generals: General[], crossesLightTerrain: boolean): Order {
  const { deed, verb, turn, unit, mention, span, remarks } = placing;
  const marker = markerOf(verb);
  const isDistant = isSaidDistant || deed.verb.isStarred || (mention?.isStarred ?? false);
  const sole = generals.length === 1 ? generals[0] : undefined;
  return {
    span,
    word: deed.verb,
    turn,
    unit,
    general: deed.isFromStranger
      ? null
      : (mention?.giver ?? deed.giver ?? unit?.general ?? mention?.general ?? sole ?? null),
    marker,
    cost: deed.isFromStranger ? 0 : orderCost(marker ?? 'advance', isDistant),
    isAlternative: deed.isAlternative,
    move: marker && forbidsMovement(marker) ? moveIn(remarks) : null,
    crossesLightTerrain,
    target: targetIn(remarks),
  };
}

function shotsAmong(placings: Placing[]): Shot[] {
  const shots: Shot[] = [];
  for (const placing of placings) {
    const { unit, turn, span, mention } = placing;
    if (unit && !mention?.isOutcome && shoots(placing)) shots.push({ span, turn, unit });
  }
  return shots;
}
