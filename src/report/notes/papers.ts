/** Which papers there are, and where each is filed. */
import { rules } from '../../check.ts';
import type { Competition, NotesOptions, Paper } from '../../competition/types.ts';
import { overview, overviewCsv } from './overview.ts';
import { page } from './page.ts';

export function papersFor(competition: Competition, { title }: NotesOptions): Paper[] {
  return [
    { path: 'index.html', content: page('The competition at a glance', overview(competition, title, rules)) },
    { path: 'competition.csv', content: overviewCsv(competition) },
  ];
}
