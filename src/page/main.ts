/** The page: three views that share one event's rules. */
import { h } from 'preact';
import { RULEBOOK_NAMES } from '../report/notes/page.ts';
import { RULEBOOKS, type RulebookId } from '../result.ts';
import { startCompetition } from './competition/view.ts';
import { byId, draw } from './dom.ts';
import { onDrop } from './files.ts';
import { showRulings } from './rulings/form.ts';
import type { PageSettings } from './settings.ts';
import { loadDraft } from './sheet/draft.ts';
import { startSheet } from './sheet/view.ts';

const VIEWS = ['orders', 'rulings', 'competition'] as const;

const settings: PageSettings = JSON.parse(byId('settings').textContent);
const draft = loadDraft();
const event = { ...settings, rulebook: settings.rulebook ?? draft.rulebook ?? RULEBOOKS[0] };
const competition = startCompetition(event);
const sheet = startSheet(event, draft.text, competition);

function currentView(): (typeof VIEWS)[number] {
  return VIEWS.find((view) => location.hash === `#${view}`) ?? 'orders';
}

function showView(): void {
  const current = currentView();
  for (const view of VIEWS) byId(`${view}-view`).hidden = view !== current;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    link.ariaCurrent = link.hash === `#${current}` ? 'page' : null;
  }
  scrollTo(0, 0);
}

function chooseRulebook({ target }: Event): void {
  event.rulebook = (target as HTMLSelectElement).value as RulebookId;
  sheet.refresh();
  competition.refresh();
  showRulings(event);
}

const choices = RULEBOOKS.map((id) => h('option', { value: id, selected: id === event.rulebook }, RULEBOOK_NAMES[id]));
const chooser = h('select', { 'aria-label': 'Rulebook', onChange: chooseRulebook }, choices);
draw('rulebook', settings.rulebook ? RULEBOOK_NAMES[settings.rulebook] : chooser);
showRulings(event);
showView();
addEventListener('hashchange', showView);

onDrop((files) => {
  if (files.length > 1 || currentView() === 'competition') return competition.add(files);
  location.hash = 'orders';
  return sheet.open(files);
});
