/** Which papers there are, and where each is filed. */
import { rules } from '../../check.ts';
import { slugMaker } from '../../competition/names.ts';
import type { Competition, NotesOptions, Paper } from '../../competition/types.ts';
import { type Content, type Html, html } from './html.ts';
import { overview, overviewCsv } from './overview.ts';
import { page } from './page.ts';
import { slip } from './slip.ts';
import { tableBriefing } from './table.ts';
import { umpireNotes } from './umpire.ts';

interface Filed {
  path: string;
  title: string;
  body: Html;
}

/** Papers gathered into one file for the printer. Only the organiser may have it. */
interface Bundle {
  path: string;
  title: string;
  papers: Filed[];
}

const ONE_SIDED =
  'For the organiser only: this file holds many players’ orders. Each paper starts a new page. Print on one side, so that no sheet carries two of them.';

export function papersFor(competition: Competition, options: NotesOptions): Paper[] {
  const bundles = [
    { path: 'print/umpire.html', title: 'All the umpire’s notes', papers: armies(competition, options) },
    { path: 'print/slips.html', title: 'All the return slips', papers: slips(competition, options) },
    ...rounds(competition, options),
  ].filter(({ papers }) => papers.length > 0);
  const glance = overview(competition, options.title, rules);

  return [
    { path: 'index.html', content: page('The competition at a glance', glance, contents(bundles)) },
    { path: 'competition.csv', content: overviewCsv(competition) },
    ...bundles.flatMap(({ path, title, papers }) => [
      ...papers.map((paper) => ({ path: paper.path, content: page(paper.title, paper.body) })),
      { path, content: page(title, papers.map(bodyOf), ONE_SIDED) },
    ]),
  ];
}

function bodyOf({ body }: Filed): Html {
  return body;
}

function armies({ standings, queries }: Competition, { title }: NotesOptions): Filed[] {
  return standings.flatMap(({ name, slug, entry }) => {
    if (!entry) return [];
    const own = queries.filter(({ kind, names }) => (kind === 'list' || kind === 'version') && names.includes(name));
    const body = umpireNotes({ name, entry, queries: own }, title);
    return { path: `umpire/${slug}.html`, title: `${name}: umpire’s notes`, body };
  });
}

function slips({ standings }: Competition, options: NotesOptions): Filed[] {
  return standings.map((standing) => ({
    path: `slips/${standing.slug}.html`,
    title: `${standing.name}: return slip`,
    body: slip(standing, options),
  }));
}

function rounds({ tables }: Competition, { title }: NotesOptions): Bundle[] {
  const slugOf = slugMaker();
  return [...new Set(tables.map(({ round }) => round))].map((round) => ({
    path: `print/${slugOf(`round ${round}`)}.html`,
    title: `The tables of round ${round}`,
    papers: tables
      .filter((table) => table.round === round)
      .map((table) => ({
        path: `tables/${slugOf(`round ${round} table ${table.table}`)}.html`,
        title: `Round ${round}, table ${table.table}`,
        body: tableBriefing(table, title),
      })),
  }));
}

function contents(bundles: Bundle[]): Content {
  const links = bundles.map(({ path, title }, at) => html`${at > 0 && ' · '}<a href="${path}">${title}</a>`);
  return html`<p><b>To print in one go:</b> ${links}</p>
<p>The <code>slips</code> folder has a file to send to each player. Everything else is secret.
This table is also <a href="competition.csv">a spreadsheet</a>.</p>`;
}
