/** What each unit must and may do, and what each signal changes. */

import { groupBy } from '../../group-by.ts';
import type { SignalReading, UnitConduct, UnitReading, WrgReading } from '../../reading/types.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import type { Action } from '../../rulebooks/troops.ts';
import { bullets, type Content, grid, html, section, whole } from './html.ts';

interface Stance {
  unit: UnitReading;
  action: Action | null;
  conduct: UnitConduct;
}

export function conductSections({ units, signals, unassigned }: WrgReading): Content {
  const opening = units.flatMap((unit) => (unit.conduct ? { unit, action: unit.action, conduct: unit.conduct } : []));
  const later = units.flatMap((unit) => unit.laterActions.map((stance) => ({ unit, ...stance })));
  const doubt = html`<p class="aside">† Part of its orders was not understood, and may change this.</p>`;
  return [
    whole(
      section('What each unit must and may do at the start', [
        conductTable(opening),
        units.some(({ isInDoubt }) => isInDoubt) && doubt,
      ]),
    ),
    whole(section('Later, as the orders unfold', conductTable(later))),
    section('Signals', [
      grid('signals', ['Signal', 'What it orders'], signals.map(signalRow)),
      signals.map(({ name }) => afterSignal(name, units)),
    ]),
    section(
      'Orders that reach no unit',
      bullets(unassigned.map(({ text }) => html`<span class="quote">${text}</span>`)),
    ),
  ];
}

/** Units that would all be given the same answers share a row. */
function conductTable(stances: Stance[]): Content {
  const rows = [...groupBy(stances, answersOf).values()].map((group) => {
    const [{ action, conduct }] = group;
    const { lines } = conduct;
    const under = (label: string): Content =>
      lines.filter((line) => line.label === label).map(({ text }) => html`<p>${withRuling(text)}</p>`);
    const rest = lines.filter(({ label }) => label !== 'When charged' && label !== 'May charge');
    return [
      group.map(({ unit }) => unitName(unit)),
      action ? html`<b>${capitalised(action)}</b>` : '–',
      under('When charged'),
      under('May charge'),
      rest.map(({ label, text }) => html`<p>${label}: ${text}</p>`),
    ];
  });
  return grid('conduct', ['Unit', 'Action', 'When charged', 'May charge', 'After combat'], rows);
}

function answersOf({ action, conduct }: Omit<Stance, 'unit'>): string {
  return JSON.stringify([action, conduct.lines]);
}

/** In "by HC, MC: must evade", the ruling is what the umpire's eye should land on. */
function withRuling(text: string): Content {
  const [, enemies, ruling] = /^(by [^:"]+: |(?=must \w+$))([^"]*)$/.exec(text) ?? [];
  return ruling ? html`${enemies}<b>${ruling}</b>` : text;
}

function unitName({ label, name, troopType, isAssumed, isInDoubt }: UnitReading): Content {
  const type = troopType ? `${troopType}${isAssumed ? ', assumed' : ''}` : 'type not known';
  const number = label && !name.toLowerCase().split(' ').includes(label) && `${label.toUpperCase()}. `;
  return html`<p>${number}${name}${isInDoubt && '†'} <span class="aside">${type}</span></p>`;
}

function signalRow({ name, text, isDescribed, hasSender, effects }: SignalReading): Content[] {
  const caution = isDescribed ? !hasSender && 'No sender is stated, so an enemy could imitate it.' : 'Never described.';
  return [
    html`${capitalised(name)}${!text.includes(name.replaceAll('"', '')) && html`<small>${text}</small>`}${caution && html`<small>${caution}</small>`}`,
    effects.length > 0
      ? effects.map(({ units, text }) => html`<p><b>${units.join(', ') || 'No unit'}:</b> ${text}</p>`)
      : 'Nobody obeys it.',
  ];
}

function afterSignal(name: string, units: UnitReading[]): Content {
  const changed = units.flatMap((unit) => {
    const before = unit.conduct && answersOf({ action: unit.action, conduct: unit.conduct });
    const after = unit.afterSignals.filter((each) => each.signal === name && answersOf(each) !== before);
    return after.map(({ action, conduct }) => ({ unit, action, conduct }));
  });
  return changed.length > 0 && whole(html`<h3>After ${name}</h3>${conductTable(changed)}`);
}
