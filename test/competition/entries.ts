import { prepareNotes, readDraw, readEntrants } from '../../src/competition/index.ts';

export const LEGAL = 'Companions (Reg A HC, L): advance to the ford and attack.\n';
export const ILLEGAL = 'Cataphracts (Reg A SHC, L): advance to the mill and charge.\n';
export const SUICIDAL = 'Hoplites (Reg C HI, LTS): advance to the stream and skirmish.\n';

export const utf8 = (text) => new TextEncoder().encode(text);

export const sheet = (name, text, more = {}) => ({
  name,
  text,
  isPlainText: true,
  landmarks: [],
  leftOut: [],
  ...more,
});

export const mail = (name, text, sender, day) => sheet(name, text, { sender, sent: `2027-03-0${day}T09:00:00.000Z` });

/** `entrants` and `draw` are CSV text. */
export function notesOn(sheets, { unreadable = [], event = {}, entrants, draw, ...options } = {}) {
  const { competition, papers } = prepareNotes({ sheets, unreadable }, event, {
    ...options,
    entrants: entrants && readEntrants(utf8(entrants)),
    draw: draw && readDraw(utf8(draw)),
  });
  return {
    ...competition,
    papers: Object.fromEntries(papers.map(({ path, content }) => [path, content])),
    files: Object.fromEntries(competition.standings.map(({ name, entry }) => [name, entry?.source.name ?? null])),
    kinds: competition.queries.map(({ kind }) => kind),
  };
}
