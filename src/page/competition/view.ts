/** The organiser's view: many entries in, the competition table and its papers out. Nothing here is stored. */
import { strToU8, zipSync } from 'fflate';
import { type ComponentChildren, h } from 'preact';
import { type NotesOptions, type Paper, prepareNotes, readDraw, readEntrants } from '../../competition/index.ts';
import { NOTES_MANIFEST } from '../../intake/junk.ts';
import { tooLarge } from '../../intake/limits.ts';
import type { Intake } from '../../intake/types.ts';
import { count } from '../../report/text.ts';
import { button, byId, download, draw, messageOf } from '../dom.ts';
import { onChoose, readFiles } from '../files.ts';
import type { PageEvent } from '../settings.ts';
import { paperViewer } from './papers.ts';
import { competitionTable } from './table.ts';

export interface CompetitionView {
  add(files: File[]): Promise<void>;
  /** After a change of rulebook. */
  refresh(): void;
  clear(): void;
}

/** The manifest keeps the papers from being taken for entries, if the zip is left among them. */
function saveAll(papers: Paper[]): void {
  const files = [...papers, { path: NOTES_MANIFEST, content: JSON.stringify({ written: [] }) }];
  const zip = zipSync(Object.fromEntries(files.map(({ path, content }) => [path, strToU8(content)])));
  download('notes.zip', zip as Uint8Array<ArrayBuffer>);
}

/** A file given again replaces all that came out of it before, so that a corrected entry is not counted twice. */
function without({ sheets, unreadable }: Intake, files: File[]): Intake {
  const names = new Set(files.map(({ name }) => name));
  const stays = ({ name }: { name: string }): boolean => !names.has(name.split('/')[0] ?? '');
  return { sheets: sheets.filter(stays), unreadable: unreadable.filter(stays) };
}

export function startCompetition(event: PageEvent): CompetitionView {
  let intake: Intake = { sheets: [], unreadable: [] };
  let options: NotesOptions = {};

  function refresh(): void {
    if (intake.sheets.length + intake.unreadable.length === 0) return;
    const { competition, papers } = prepareNotes(intake, event, { ...options, title: event.title });
    const showPaper = (path: string): void => draw('paper', paperViewer(papers, path, showPaper));
    const turnTo = (path: string): void => {
      showPaper(path);
      byId('paper-choice').focus();
      byId('paper').scrollIntoView();
    };
    draw('competition', [competitionTable(competition, turnTo), tools(papers)]);
    showPaper('index.html');
  }

  function tools(papers: Paper[]): ComponentChildren {
    const coach = h('input', { type: 'checkbox', checked: options.coach === true, onChange: toggleCoach });
    return h(
      'p',
      { class: 'buttons' },
      button('Save all papers as a zip', () => saveAll(papers), 'primary'),
      button('Clear', clear),
      h('label', { class: 'tick' }, coach, 'Slips point out suicidal orders'),
    );
  }

  function toggleCoach(): void {
    options.coach = !options.coach;
    refresh();
  }

  function clear(): void {
    intake = { sheets: [], unreadable: [] };
    options = {};
    for (const id of ['progress', 'competition', 'paper']) draw(id, null);
  }

  async function add(files: File[]): Promise<void> {
    location.hash = 'competition';
    const read = await readFiles(files, (done) => draw('progress', `Reading file ${done + 1} of ${files.length}…`));
    const kept = without(intake, files);
    const replaced = intake.sheets.length - kept.sheets.length;
    const instead = replaced > 0 ? `, in place of ${replaced} with the same file name` : '';
    intake = { sheets: [...kept.sheets, ...read.sheets], unreadable: [...kept.unreadable, ...read.unreadable] };
    refresh();
    draw('progress', `Added ${count(read.sheets.length, 'sheet')}${instead}.`);
  }

  /** The entrants and the draw come as CSV files. A bad one changes nothing. */
  function onSpreadsheet(id: string, read: (bytes: Uint8Array) => NotesOptions): void {
    onChoose(id, async ([file]) => {
      if (!file) return;
      try {
        const excess = tooLarge(file.size);
        if (excess) throw new Error(excess);
        options = { ...options, ...read(new Uint8Array(await file.arrayBuffer())) };
      } catch (error) {
        return draw('progress', h('span', { class: 'alert' }, `Could not use ${file.name}: ${messageOf(error)}.`));
      }
      refresh();
      draw('progress', `Using ${file.name} for the ${id}.`);
    });
  }

  onChoose('entries', add);
  onSpreadsheet('entrants', (bytes) => ({ entrants: readEntrants(bytes) }));
  onSpreadsheet('draw', (bytes) => ({ draw: readDraw(bytes) }));
  return { add, refresh, clear };
}
