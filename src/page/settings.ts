/** What an organiser puts into the page, and how it gets there. */
import type { EventRules } from '../options.ts';
import type { RulebookId } from '../result.ts';

/** With no rulebook here, the page lets its reader choose one. */
export type PageSettings = Omit<EventRules, 'waivers'> & { title?: string };

/** The rules in force. The views share one such object, whose rulebook changes if the reader may choose. */
export type PageEvent = PageSettings & { rulebook: RulebookId };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The built page, made over for one event. Waivers stay out, because they name entrants and quote their orders. */
export function pageFor(template: string, { waivers: _, ...rules }: EventRules, title?: string): string {
  const json = JSON.stringify({ ...rules, title } satisfies PageSettings).replaceAll('<', '\\u003c');
  return template.replace(/%TITLE%|"%SETTINGS%"/g, (gap) =>
    gap === '%TITLE%' ? escapeHtml(title ?? 'Order checker') : json,
  );
}
