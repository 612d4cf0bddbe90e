/** The umpire's view: a form that is answered as it is filled in, with nothing to type. */
import { type ComponentChildren, h } from 'preact';
import { type Ruling, RulingError } from '../../index.ts';
import { citation } from '../../report/ruling.ts';
import { draw, facts } from '../dom.ts';
import type { PageEvent } from '../settings.ts';
import type { Field, Question, Value, Values } from './fields.ts';
import { MEDIEVAL_QUESTIONS } from './medieval.ts';
import { WRG_QUESTIONS } from './wrg.ts';

/** As many as fit across a phone. */
const MOST_BUTTONS = 3;
const LONGEST_BUTTON = 15;

function control({ name, label, choices }: Field, value: Value, set: (value: Value) => void): ComponentChildren {
  if (!choices) {
    const box = h('input', { type: 'checkbox', checked: value === true, onChange: () => set(!value) });
    return h('label', { key: name, class: 'tick' }, box, label);
  }
  if (choices.length <= MOST_BUTTONS && choices.every(([each, text]) => each && text.length <= LONGEST_BUTTON)) {
    const radios = choices.map(([each, text]) => {
      const radio = h('input', { type: 'radio', name, checked: each === value, onChange: () => set(each) });
      return h('label', null, radio, text);
    });
    return h('fieldset', { key: name }, h('legend', null, label), h('div', { class: 'segments' }, radios));
  }
  const options = choices.map(([each, text]) => h('option', { selected: each === value }, text));
  const onChange = ({ target }: Event): void => set(choices[(target as HTMLSelectElement).selectedIndex]?.[0]);
  return h(
    'label',
    { key: name, class: name === 'question' ? 'list wide' : 'list' },
    label,
    h('select', { onChange }, options),
  );
}

function answerTo(question: Question, values: Values, event: PageEvent): Omit<Ruling, 'answer'> {
  try {
    return question.ask(values, event);
  } catch (error) {
    if (!(error instanceof RulingError)) throw error;
    return { title: 'No ruling', lines: [{ label: 'Because', text: error.message }], working: [] };
  }
}

function workingOf({ working }: Pick<Ruling, 'working'>): ComponentChildren {
  if (working.length === 0) return null;
  const steps = working.map((step) => h('li', { class: step.basis }, step.text, h('cite', null, citation(step))));
  return h('section', { class: 'working' }, h('h2', null, 'The working'), h('ul', null, steps));
}

export function showRulings(event: PageEvent, asked = 0, given: Values = {}): void {
  const questions = event.rulebook === 'medieval' ? MEDIEVAL_QUESTIONS : WRG_QUESTIONS;
  const question = questions[asked];
  if (!question) return;
  const defaults = Object.fromEntries(question.fields.map(({ name, choices }) => [name, choices?.[0]?.[0]]));
  const values = { ...defaults, ...given };
  const ruling = answerTo(question, values, event);

  const titles = questions.map(({ title }): [string, string] => [title, title]);
  const chooser = control({ name: 'question', label: 'The question', choices: titles }, question.title, (title) => {
    const index = questions.findIndex((each) => each.title === title);
    showRulings(event, index);
  });
  const controls = (fields: Field[]): ComponentChildren[] =>
    fields.map((field) =>
      control(field, values[field.name], (value) => showRulings(event, asked, { ...given, [field.name]: value })),
    );
  const usual = controls(question.fields.filter(({ isRare }) => !isRare));
  const rare = controls(question.fields.filter(({ isRare }) => isRare));

  draw('rulings-view', [
    event.rulebook === 'wrg5' &&
      h('p', { class: 'alert' }, "These rulings are the Origins amendments'. Without them, a unit's orders decide."),
    h(
      'div',
      { class: 'ruling' },
      h('div', { class: 'answer card', role: 'status', tabindex: 0 }, h('h2', null, ruling.title), facts(ruling.lines)),
      h(
        'div',
        { class: 'query fields card' },
        chooser,
        usual,
        rare.length > 0 && h('details', null, h('summary', null, 'More detail'), h('div', { class: 'fields' }, rare)),
      ),
      workingOf(ruling),
    ),
  ]);
}
