/** How a sheet was understood, for a terminal or as JSON. */

import { groupBy } from '../group-by.ts';
import type { SheetText, Unreadable } from '../intake/types.ts';
import type { Reading } from '../read.ts';
import type { PassageReading, SignalReading, UnitConduct, UnitReading, WrgReading } from '../reading/types.ts';
import { inCommas, someOf } from '../reading/words.ts';
import { capitalised, type RulingLine } from '../rulebooks/ruling.ts';
import type { Action } from '../rulebooks/troops.ts';
import type { Sheet } from '../syntax/ast.ts';
import { toJson } from './json.ts';
import { gridBlocks } from './reading-grid.ts';
import { labelled } from './ruling.ts';
import { whereIn } from './run.ts';
import { count, type Style, wrap } from './text.ts';

export interface ReadSheet {
  source: SheetText;
  reading: Reading;
  /** Passages that were left out of the sheet and seem to hold orders. */
  leftOut: string[];
}

const MOST_NAMED = 8;
const LABEL_WIDTH = 'When charged'.length;

export function readingJson(sheets: ReadSheet[], unreadable: Unreadable[], parse: (text: string) => Sheet): string {
  const withoutInternals = (key: string, value: unknown): unknown => (key.startsWith('tokenType') ? undefined : value);
  return toJson({
    sheets: sheets.map(({ source, reading: { file, rulebook, ...army }, leftOut }) => ({
      file,
      rulebook,
      leftOut,
      army,
      ast: JSON.parse(JSON.stringify(parse(source.text), withoutInternals)),
    })),
    unreadable: unreadable.map(({ name, cause }) => ({ file: name, cause })),
  });
}

export function readingText({ source, reading, leftOut }: ReadSheet, style: Style): string {
  const { colours, width } = style;
  const { file, rulebook, units, unread } = reading;
  const section = (title: string, passages: PassageReading[]): string[] =>
    passages.length === 0
      ? []
      : [[title, ...passages.map((passage) => passageText(passage, source, style))].join('\n')];
  const warning = (title: string): string => colours.bold(colours.yellow(title));
  const body =
    reading.rulebook === 'medieval'
      ? gridBlocks(reading, style)
      : [
          ...unitBlocks(reading, style),
          ...standingBlocks(reading, style),
          ...reading.signals.map((signal) => signalText(signal, style)),
          ...section(warning('Orders that reach no unit'), reading.unassigned),
          ...passedOverBlocks(reading, style),
        ];
  const blocks = [
    colours.bold(wrap(`${file} (${count(units.length, 'unit')}, ${rulebook} rulebook)`, width)),
    ...body,
    ...section(warning('Not understood: the umpire must read these'), unread),
    ...leftOut.map((what) => wrap(what, width, warning('Not read: '))),
    ...(unread.length + leftOut.length === 0 ? [colours.dim('Nothing is marked as not understood.')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function passageText({ text, location, units }: PassageReading, source: SheetText, { width }: Style): string {
  const whose = units.length > 0 ? `; ${someOf(units, MOST_NAMED)}` : '';
  return wrap(`"${text}" (${whereIn(source, location)}${whose})`, width, '  - ');
}

function standingBlocks({ standingOrders }: WrgReading, { colours, width }: Style): string[] {
  return [...groupBy(standingOrders, ({ units }) => units.join('\n')).values()].map((orders) =>
    [
      colours.bold(wrap(`Standing orders for ${someOf(orders[0].units, MOST_NAMED)}`, width)),
      ...orders.map(({ text }) => wrap(`"${text}"`, width, '  - ')),
    ].join('\n'),
  );
}

function passedOverBlocks({ passedOver }: WrgReading, { colours, width }: Style): string[] {
  if (passedOver.length === 0) return [];
  const sentences = inCommas(passedOver.map(({ text }) => text));
  return [`${colours.bold('Taken to hold no order')}\n${wrap(sentences, width, '  ')}`];
}

function unitBlocks({ units }: WrgReading, style: Style): string[] {
  const { colours, width } = style;
  return units.map((unit) => {
    const { steps, conduct, isInDoubt, role } = unit;
    const orders = steps.map(({ label, text }) => ({ label, text: `"${text}"` }));
    if (orders.length === 0 && role === 'troops') orders.push({ label: 'Orders', text: 'none of its own were found' });
    if (isInDoubt) orders.push({ label: 'Take care', text: 'some of its orders were not understood: see the end' });
    const changes = [
      ...unit.laterActions.map((later) => ({ when: 'Later', ...later })),
      ...unit.afterSignals.map((after) => ({ when: `After ${after.signal}`, ...after })),
    ];
    return [
      colours.bold(wrap(headingOf(unit), width)),
      ...labelled([...orders, ...briefly(conduct)], style, LABEL_WIDTH),
      ...changes.flatMap(({ when, action, conduct: changed }) =>
        JSON.stringify(changed) === JSON.stringify(conduct)
          ? []
          : [
              colours.cyan(wrap(`${when}${on(action)}:`, width, '  ')),
              ...labelled(briefly(changed).map(indented), style),
            ],
      ),
    ].join('\n');
  });
}

function indented({ label, text }: RulingLine): RulingLine {
  return { label: `  ${label}`, text };
}

function on(action: Action | null): string {
  return action ? `, on ${capitalised(action)}` : '';
}

function headingOf({ name, label, role, troopType, isAssumed, weapons, action }: UnitReading): string {
  const type = troopType ? `${troopType}${isAssumed ? ' (assumed)' : ''}` : role === 'troops' && 'type not known';
  const profile = [role !== 'troops' && role, type, weapons.join(' ')].filter(Boolean).join(', ');
  const numbered = label && !name.toLowerCase().split(' ').includes(label) ? `${label.toUpperCase()}. ` : '';
  return `${numbered}${name}: ${profile}${on(action)}`;
}

/** Follow-up and pursuit share a line where they share an answer. */
function briefly(conduct: UnitConduct | null): RulingLine[] {
  const lines = conduct?.lines ?? [];
  const [followUp, pursuit] = lines.slice(-2);
  if (followUp?.label !== 'Follow-up' || followUp.text !== pursuit?.text) return lines;
  return [...lines.slice(0, -2), { label: 'After combat', text: `follow-up and pursuit ${followUp.text}` }];
}

function signalText({ name, text, isDescribed, hasSender, effects }: SignalReading, style: Style): string {
  const isNamed = !name.startsWith('"');
  const lines = [
    {
      label: 'Given by',
      text: isDescribed ? `"${text}"${hasSender ? '' : ', with no sender named'}` : 'never described',
    },
    ...effects.map((effect) => ({
      label: 'Obeyed by',
      text: `${someOf(effect.units, MOST_NAMED) || 'no unit'}: "${effect.text}"`,
    })),
    ...(effects.length === 0 ? [{ label: 'Obeyed by', text: 'nobody' }] : []),
  ];
  const heading = wrap(isNamed ? name : `Signal ${name}`, style.width);
  return [style.colours.bold(heading), ...labelled(lines, style, LABEL_WIDTH)].join('\n');
}
