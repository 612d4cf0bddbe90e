/** "How the umpire reads this": each unit and what its orders make it do. */
import { type ComponentChildren, h } from 'preact';
import type { PassageReading, Reading, SignalReading, UnitReading } from '../../index.ts';
import { clip } from '../../report/lines.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { facts } from '../dom.ts';
import { sign } from '../labels.ts';
import { lineLink, type SheetActions } from './findings.ts';
import { turnGrid } from './turns.ts';

/** Far more than any army has. A sheet with more is still checked whole. */
const MOST_SHOWN = 200;
const LONGEST_QUOTE = 400;

function quote({ text }: { text: string }): ComponentChildren {
  return h('q', null, clip(text, LONGEST_QUOTE));
}

function passages(
  heading: ComponentChildren,
  style: string,
  list: PassageReading[],
  actions: SheetActions,
): ComponentChildren {
  const items = list
    .slice(0, MOST_SHOWN)
    .map((each) => h('li', null, quote(each), ' ', lineLink(each.location, actions)));
  return list.length > 0 && h('article', { class: style }, h('h3', null, heading), h('ul', null, items));
}

function signalCard(signal: SignalReading): ComponentChildren {
  const effects = signal.effects.map((effect) => ({
    label: 'Obeyed by',
    text: [`${effect.units.join(', ')}: `, quote(effect)],
  }));
  return h(
    'article',
    { class: 'unit card' },
    h(
      'h3',
      null,
      capitalised(signal.name),
      h('small', null, signal.isDescribed ? 'signal' : 'signal, never described'),
    ),
    facts(effects.length > 0 ? effects : [{ label: 'Obeyed by', text: 'nobody' }]),
  );
}

function unitCard(unit: UnitReading, hasActions: boolean): ComponentChildren {
  const type = unit.troopType ? `${unit.troopType}${unit.isAssumed ? ' (assumed)' : ''}` : 'type not known';
  const action = unit.action ? capitalised(unit.action) : hasActions && unit.role === 'troops' && 'No action';
  const steps = unit.steps.map((step) => ({ label: step.label, text: quote(step) }));
  return h(
    'article',
    { class: 'unit card' },
    h(
      'h3',
      null,
      unit.name,
      h('small', null, unit.role === 'troops' ? type : unit.role),
      action && h('span', { class: unit.action ? 'action' : 'action missing' }, action),
    ),
    unit.isInDoubt && h('p', { class: 'doubt unread' }, sign('unread'), 'Part of its orders was not understood.'),
    steps.length > 0 && facts(steps),
    unit.conduct && facts(unit.conduct.lines),
  );
}

export function readingOf(reading: Reading, actions: SheetActions): ComponentChildren {
  const unread = passages(
    [sign('unread'), 'Not understood: the umpire must read these'],
    'unit unread',
    reading.unread,
    actions,
  );
  if (reading.rulebook === 'medieval') return [unread, turnGrid(reading)];
  const { units, unassigned, standingOrders, signals, rulebook } = reading;
  return [
    unread,
    passages([sign('unread'), 'Orders that reach no unit'], 'unit unread', unassigned, actions),
    units.slice(0, MOST_SHOWN).map((unit) => unitCard(unit, rulebook === 'origins')),
    units.length > MOST_SHOWN && h('p', { class: 'aside' }, `${units.length - MOST_SHOWN} more units are not shown.`),
    signals.slice(0, MOST_SHOWN).map(signalCard),
    passages('Standing orders', 'unit card', standingOrders, actions),
  ];
}
