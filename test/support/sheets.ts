/** Makes up small Origins sheets, legal and not, for property tests. */
import fc from 'fast-check';

const NAMES = [
  'Thessalians',
  'Old Guard',
  'Support Archers',
  'Black Chargers',
  'Iceni',
  'Third Cohort',
  'Zorvani',
  'Men of Kent',
];
const TROOPS = [
  '12 Reg B HC, L',
  '24 Reg C MI, P, Sh',
  '12 Irr C LI, B',
  '10 Irr C LC, JLS, Sh',
  '20 Irr B LMI, JLS, Sh',
];
const ORDERS = [
  'advance to the ford and hold',
  'attack the enemy left',
  'skirmish towards the stream',
  'hold the village',
  'march through the wood and attack',
  'move to the ridge',
  'hold the hill; on three blasts of the horn attack the centre',
  'attack the centre if it seems advisable',
];
const LAYOUTS = [
  (units) =>
    `${units.map((u) => `${u.name}: ${u.troops}`).join('\n')}\n\nOrders\n${units.map((u) => `- ${u.name}: ${u.order}.`).join('\n')}\n`,
  (units) => units.map((u) => `The ${u.name} (${u.troops}) will ${u.order}.`).join('\n\n'),
  (units) =>
    `| Unit | Troops | Orders |\n|---|---|---|\n${units.map((u) => `| ${u.name} | ${u.troops} | ${u.order} |`).join('\n')}\n`,
];

const unit = fc.record({
  name: fc.constantFrom(...NAMES),
  troops: fc.constantFrom(...TROOPS),
  order: fc.constantFrom(...ORDERS),
});

export const army = fc.record({
  units: fc.uniqueArray(unit, { selector: ({ name }) => name, minLength: 2, maxLength: 5 }),
  layout: fc.nat(LAYOUTS.length - 1),
});

export function write({ units, layout }) {
  return LAYOUTS[layout](units);
}

export function rename(plan, shift) {
  return {
    ...plan,
    units: plan.units.map((each) => ({ ...each, name: NAMES[(NAMES.indexOf(each.name) + shift) % NAMES.length] })),
  };
}
