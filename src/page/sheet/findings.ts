/** The verdict and the findings, drawn. */
import { type ComponentChildren, h } from 'preact';
import { clip } from '../../report/lines.ts';
import { verdictOf } from '../../report/run.ts';
import { count } from '../../report/text.ts';
import type { Edit, Finding, Location, SheetResult } from '../../result.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { button, facts } from '../dom.ts';
import { sign, type Tone, tallyOf, toneOf, toneOfFinding } from '../labels.ts';

export interface SheetActions {
  show(location: Location): void;
  apply(edit: Edit): void;
}

/** Every finding is underlined and counted. A list longer than this would only slow the typing. */
const MOST_LISTED = 100;

export function banner(tone: Tone, heading: string, detail: string): ComponentChildren {
  return h('p', { class: `verdict ${tone}` }, sign(tone), h('strong', null, heading), ' ', h('span', null, detail));
}

export function verdictBanner(result: SheetResult): ComponentChildren {
  const found = `${count(result.units.length, 'unit')} read. ${tallyOf(result)}.`;
  const skipped = result.skipped.length > 0 ? ' Some checks could not run: see below.' : '';
  return banner(toneOf(result), capitalised(verdictOf(result)), found + skipped);
}

export function lineLink(location: Location, actions: SheetActions): ComponentChildren {
  return button(`line ${location.line}`, () => actions.show(location), 'link');
}

function editButton(edit: Edit, actions: SheetActions): ComponentChildren {
  const label = edit.replacement === '' ? 'Take it out' : `Change to “${clip(edit.replacement, 60)}”`;
  return button(label, () => actions.apply(edit), 'suggestion');
}

export function findingCard(finding: Finding, actions: SheetActions): ComponentChildren {
  const { problem, source, effect, advice } = finding.explanation;
  const tone = toneOfFinding(finding);
  const edits = [...(finding.fix ? [finding.fix] : []), ...finding.suggestions];
  const lines = [
    ...finding.related.map((other) => ({
      label: 'See also',
      text: [`${capitalised(other.label)}: `, h('q', null, clip(other.text, 120)), ', ', lineLink(other, actions)],
    })),
    { label: 'Why', text: source },
    { label: 'In play', text: effect },
    { label: 'Advice', text: advice },
  ];
  return h(
    'article',
    { class: `finding ${tone}` },
    h('header', null, sign(tone), h('b', null, capitalised(tone)), ' ', lineLink(finding, actions)),
    h('h3', null, problem),
    facts(lines.filter(({ text }) => text !== '')),
    edits.length > 0 &&
      h(
        'p',
        { class: 'buttons' },
        edits.map((edit) => editButton(edit, actions)),
      ),
  );
}

export function findingList({ findings, skipped }: SheetResult, actions: SheetActions): ComponentChildren {
  const unlisted = findings.length - MOST_LISTED;
  return [
    findings.length + skipped.length > 0 && h('h2', null, 'What the check found'),
    skipped.map((cause) => h('p', { class: 'aside' }, h('b', null, 'Not checked: '), cause)),
    findings.slice(0, MOST_LISTED).map((finding) => findingCard(finding, actions)),
    unlisted > 0 && h('p', { class: 'aside' }, `${unlisted} more are underlined, and will be listed as these go.`),
  ];
}
