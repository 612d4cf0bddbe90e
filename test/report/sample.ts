import { judge } from '../../src/judge.ts';
import { totalsOf } from '../../src/report/run.ts';
import { PLAIN_STYLE } from '../../src/report/text.ts';

export function rule(id, kind) {
  const examples = { wrong: '', right: '' };
  const words = { summary: 'Summary.', source: 'Source.', effect: 'Effect.', advice: 'Advice.' };
  return { id, kind, rulebooks: ['origins'], examples, ...words };
}

export const BANNED = rule('forbidden-word', 'illegal');
export const OPTIONS = { ...PLAIN_STYLE, version: '1.0.0', rules: [BANNED] };

/** A fault at each match, quoting it as real rules do. */
export function faultsAt(text, pattern, more = {}) {
  return [...text.matchAll(pattern)].map(({ 0: words, index }) => ({
    span: { start: index, end: index + words.length },
    problem: `"${words}" is banned`,
    ...more,
  }));
}

export function sheet(text, { name = 'a.txt', pattern = /charge/g, fault = {}, source = {}, event = {} } = {}) {
  const judged = judge(text, [{ rule: BANNED, faults: faultsAt(text, pattern, fault) }], { ...event, file: name });
  const units = [{ name: 'Horse', troopType: 'HC', action: null }];
  return {
    source: { name, text, isPlainText: true, landmarks: [], leftOut: [], ...source },
    result: { file: name, rulebook: 'origins', skipped: [], units, ...judged },
  };
}

export function printed(reporter, run) {
  const parts = run.sheets.map((each) => reporter.part(each, OPTIONS));
  return [...reporter.whole(parts, totalsOf(run), OPTIONS)].join('');
}

export function runOf(...sheets) {
  return { sheets, unreadable: [] };
}
