/** The draft, kept in the browser between visits. */
import { RULEBOOKS, type RulebookId } from '../../result.ts';

export interface Draft {
  text: string;
  rulebook?: RulebookId;
}

/** One key for every copy of the page, so that Clear leaves nothing behind and a new copy finds the old draft. */
const KEY = 'toothcomb-draft';

export function loadDraft(): Draft {
  try {
    const { text, rulebook } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return { text: typeof text === 'string' ? text : '', rulebook: RULEBOOKS.find((id) => id === rulebook) };
  } catch {
    return { text: '' };
  }
}

/** False if the browser's storage is full or switched off. An empty draft leaves no trace. */
export function keepDraft(draft: Draft): boolean {
  try {
    if (draft.text === '') localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return draft.text === '';
  }
}
