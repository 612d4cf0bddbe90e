/** Figures as Markdown. */
import type { Outcome } from './measure.ts';

export function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 20 ? 1 : 0)} ms`;
}

export function cell(outcome: Outcome): string {
  if (typeof outcome === 'string') return outcome;
  return duration(outcome.ms) + (outcome.megabytes ? `, ${Math.round(outcome.megabytes)} MB` : '');
}
