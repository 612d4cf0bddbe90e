/** Offsets into a sheet's text, in UTF-16 code units; `end` is one past the last. */
export interface Span {
  start: number;
  end: number;
}

export function spanOf(first: Span, last: Span = first): Span {
  return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

/** For spans that may be out of order, as a row's are once its cells have been sorted. */
export function spanOfAll(spans: readonly Span[]): Span {
  let start = spans[0]?.start ?? 0;
  let end = start;
  for (const span of spans) {
    if (span.start < start) start = span.start;
    if (span.end > end) end = span.end;
  }
  return { start, end };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
