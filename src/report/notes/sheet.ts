/** A player's text, with its faults underlined and numbered. */
import type { SheetText } from '../../intake/types.ts';
import type { Finding, Location } from '../../result.ts';
import { Lines } from '../lines.ts';
import { type Content, type Html, html } from './html.ts';

/** Gravest first: where marks overlap, the first wins. */
const PENS = ['illegal', 'suicidal', 'doubtful', 'waived'] as const;
type Pen = (typeof PENS)[number];

export interface Numbered {
  number: number;
  finding: Finding & { reason?: string };
}

/** A finding about a unit of a separate army list has no passage in the orders. */
export function isInSheet({ text }: Location): boolean {
  return text !== '';
}

function penFor({ kind, reason }: Numbered['finding']): Pen | undefined {
  return reason === undefined ? PENS.find((pen) => pen === kind) : 'waived';
}

/** A mark begins (+1) or ends (-1) at an offset. Its number is written where it ends. */
interface Edge {
  at: number;
  pen: Pen;
  change: 1 | -1;
  number: number;
}

function edgesOf(faults: readonly Numbered[], lines: Lines): Edge[] {
  const edges = faults.flatMap(({ finding, number }) => {
    const pen = penFor(finding);
    if (!pen) return [];
    return [finding, ...finding.related].filter(isInSheet).flatMap((location): Edge[] => {
      const { start, end } = lines.spanAt(location);
      return [
        { at: start, pen, change: 1, number },
        { at: end, pen, change: -1, number },
      ];
    });
  });
  return edges.sort((a, b) => a.at - b.at);
}

export function markedSheet({ text, isPlainText, landmarks }: SheetText, faults: readonly Numbered[]): Html {
  const edges = edgesOf(faults, new Lines(text));
  const depth: Record<Pen, number> = { illegal: 0, suicidal: 0, doubtful: 0, waived: 0 };
  const isNumbered = isPlainText || landmarks.length === 0;
  let next = 0;

  function stretch(start: number, end: number): Content {
    const pen = PENS.find((each) => depth[each] > 0);
    return pen && end > start ? html`<mark class="${pen}">${text.slice(start, end)}</mark>` : text.slice(start, end);
  }

  function markedLine(start: number, end: number): Content[] {
    const parts: Content[] = [];
    let done = start;
    for (let edge = edges[next]; edge && edge.at <= end; edge = edges[next]) {
      const { at } = edge;
      const numbers = new Set<number>();
      parts.push(stretch(done, at));
      for (; edge?.at === at; edge = edges[++next]) {
        depth[edge.pen] += edge.change;
        if (edge.change < 0) numbers.add(edge.number);
      }
      if (numbers.size > 0) parts.push(html`<sup>${[...numbers].join(',')}</sup>`);
      done = Math.max(done, at);
    }
    return [...parts, stretch(done, end)];
  }

  const rows = Array.from(text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 1: line = '', index }, at) => {
    const number = isNumbered && line.trim() !== '' && html` data-line="${at + 1}"`;
    return html`<div${number}>${markedLine(index, index + line.length)}</div>\n`;
  });
  const used = PENS.filter((pen) => edges.some((edge) => edge.pen === pen));
  const key = used.map((pen) => html` <mark class="${pen}">${pen}</mark>`);
  return html`${used.length > 0 && html`<p class="key">Numbers lead to the findings. Marks:${key}</p>`}
<div class="sheet">${rows}</div>`;
}

const CONTEXT = 45;
const LONGEST_PASSAGE = 400;

/** A passage, underlined, with enough of the words around it to be found again. */
export function excerpt(lines: Lines, at: Location, finding: Numbered['finding']): Content {
  if (!isInSheet(at)) return undefined;
  const before = lines.line(at.line).slice(0, at.column - 1);
  const after = lines.line(at.endLine).slice(at.endColumn - 1);
  const isCut = at.text.length > LONGEST_PASSAGE;
  const passage = isCut ? at.text.slice(0, LONGEST_PASSAGE).replace(/\s\S*$/, '') : at.text;
  const lead = before.length > CONTEXT ? before.slice(-CONTEXT).replace(/^\S*\s*/, '… ') : before.trimStart();
  const tail = after.length > CONTEXT ? `${after.slice(0, CONTEXT).replace(/\s*\S*$/, '')} …` : after;
  const mark = html`<mark class="${penFor(finding)}">${passage}</mark>`;
  return html`<p class="quote">${lead}${mark}${isCut ? ' …' : tail}</p>`;
}
