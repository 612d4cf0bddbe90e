/** Offsets into a sheet's text, in UTF-16 code units; `end` is one past the last. */
export interface Span {
  start: number;
  end: number;
}

export function spanOf(first: Span, last: Span = first): Span {
  return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
