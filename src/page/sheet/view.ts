/** The player's view: an editor, checked as he types. */
import { type ComponentChildren, h } from 'preact';
import { checkAndRead, ordersLeftOut } from '../../index.ts';
import type { Unreadable } from '../../intake/types.ts';
import { capitalised } from '../../rulebooks/ruling.ts';
import { causeOfFailure, SheetError } from '../../sheet-error.ts';
import type { CompetitionView } from '../competition/view.ts';
import { button, byId, download, draw } from '../dom.ts';
import { onChoose, readFiles } from '../files.ts';
import type { PageEvent } from '../settings.ts';
import { keepDraft } from './draft.ts';
import { Editor } from './editor.ts';
import { EXAMPLES } from './examples.ts';
import { banner, findingList, verdictBanner } from './findings.ts';
import { readingOf } from './reading.ts';

/** Long enough that a half-typed word is not called a fault, in milliseconds. */
const PAUSE = 250;
/** In characters, some thirty pages. Checking more at every pause would leave no time for typing. */
const LONGEST = 100_000;
const TOO_LONG = `the editor checks up to ${LONGEST.toLocaleString('en-GB')} characters; give a longer sheet to Competition`;

export interface SheetView {
  open(files: File[]): Promise<void>;
  /** After a change of rulebook. */
  refresh(): void;
}

function notify(...content: ComponentChildren[]): void {
  draw('notice', content.length > 0 && h('p', { class: 'alert' }, content));
}

/** Checks the editor's text and draws all that follows from it. */
function recheck(editor: Editor, event: PageEvent): void {
  // The benchmark times from here to the end of the frame.
  performance.mark('recheck');
  const { text } = editor;
  try {
    if (text.length > LONGEST) throw new SheetError(TOO_LONG);
    const { result, reading } = checkAndRead(text, event);
    editor.underline(result.findings);
    draw('verdict', verdictBanner(result));
    draw('findings', findingList(result, editor));
    draw('reading', readingOf(reading, editor));
  } catch (error) {
    const cause = causeOfFailure(error);
    const welcome = banner('waiting', 'Ready', 'Write your orders, or try an example.');
    editor.underline([]);
    draw('verdict', text.trim() === '' ? welcome : banner('waiting', 'Not checked', `${capitalised(cause)}.`));
    draw('findings', null);
    draw('reading', h('p', { class: 'aside' }, 'Each unit will appear here, with what its orders make it do.'));
  }
}

/** CodeMirror draws only the lines in view, so paper gets a copy. */
function printFrom(editor: Editor, event: PageEvent): void {
  addEventListener('beforeprint', () => {
    recheck(editor, event);
    const lines = editor.text.trimEnd().split('\n');
    const items = lines.map((line) => h('li', null, line));
    draw('printed-sheet', h('ol', null, items));
  });
  addEventListener('afterprint', () => draw('printed-sheet', null));
}

function isExample(text: string): boolean {
  return Object.values(EXAMPLES).some((list) => list.some((example) => example.text === text));
}

function notRead({ name, cause }: Unreadable): string {
  return `Could not read ${name}: ${cause}. `;
}

export function startSheet(event: PageEvent, draft: string, competition: CompetitionView): SheetView {
  let timer: number | undefined;
  /** The player's own words, which survive his leafing through the examples, and a reload meanwhile. */
  let setAside = '';
  const examples = byId<HTMLSelectElement>('examples');
  const editor = new Editor(byId('editor'), draft, (isTyping) => {
    keep();
    clearTimeout(timer);
    timer = window.setTimeout(() => requestAnimationFrame(() => recheck(editor, event)), isTyping ? PAUSE : 0);
  });

  function keep(): void {
    const { text } = editor;
    examples.selectedIndex = EXAMPLES[event.rulebook].findIndex((example) => example.text === text) + 1;
    if (keepDraft({ text: (isExample(text) && setAside) || text, rulebook: event.rulebook })) notify();
    else notify('This browser will not keep your draft. Press Save before you close the page.');
  }

  function replace(text: string, ...remarks: string[]): void {
    if (!isExample(editor.text)) setAside = editor.text;
    editor.replaceAll(text);
    const restore = button('Put back what I had', () => editor.replaceAll(setAside), 'link');
    const offer = setAside.trim() === '' ? [] : ['This has replaced your draft. ', restore];
    if (remarks.length + offer.length > 0) notify(...remarks, ...offer);
  }

  async function open(files: File[]): Promise<void> {
    const { sheets, unreadable } = await readFiles(files);
    const [sheet, another] = sheets;
    if (another) return competition.add(files);
    if (!sheet) return notify(unreadable.map(notRead).join('') || 'That file is not an order sheet.');
    const leftOut = ordersLeftOut(sheet, event).map(({ place }) => `Left out: what look like orders in the ${place}. `);
    replace(sheet.text, ...unreadable.map(notRead), ...leftOut);
  }

  function clear(): void {
    if (editor.text.trim() !== '' && !confirm('Remove these orders from this computer? It cannot be undone.')) return;
    setAside = '';
    editor.wipe();
    competition.clear();
    refresh();
  }

  function show(): void {
    const options = EXAMPLES[event.rulebook].map(({ title }) => h('option', null, title));
    draw('examples', [h('option', null, 'Start from an example…'), options]);
    recheck(editor, event);
  }

  function refresh(): void {
    show();
    keep();
  }

  onChoose('open', open);
  printFrom(editor, event);
  byId('print').addEventListener('click', () => print());
  byId('save').addEventListener('click', () => download('orders.txt', editor.text));
  byId('clear').addEventListener('click', clear);
  examples.addEventListener('change', () => {
    const example = EXAMPLES[event.rulebook][examples.selectedIndex - 1];
    if (example) replace(example.text);
  });
  show();
  return { open, refresh };
}
