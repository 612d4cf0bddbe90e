/** V8's settings under Node 20. Later versions have other compilers and other flags, and are left as they are. */
import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Checking is spread over hundreds of small functions. Left to itself, the optimising compiler starts on them so
  // early, and inlines so freely, that on sixty sheets it works longer than the checks do.
  '--interrupt-budget=400000',
  '--max-inlined-bytecode-size-cumulative=150',
  // Otherwise a long batch lets each thread's heap grow to several times what it holds.
  '--heap-growing-percent=30',
];

/** A code cache is valid only under the flags that it was made with, so this comes before any chunk is compiled. */
export function tuneV8(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  // Node's own modules have such caches too: load those for printing while theirs are still valid.
  void process.stdout;
  setFlagsFromString(FLAGS.join(' '));
}
