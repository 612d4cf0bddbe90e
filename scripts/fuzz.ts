/**
 * Feeds `check` mangled sheets under every rulebook, and reports throws, spans outside the text and slow inputs.
 *
 *     npx tsx scripts/fuzz.ts [--seconds 30] [--seed 1]
 */
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { check, parse, SheetError } from '../src/index.ts';
import { RULEBOOKS, type RulebookId } from '../src/result.ts';

const SHEETS = 'test/sheets';
const BATCH = 100;
const SLOW_MILLISECONDS = 1000;
const MARKS = [
  ...'()[]|\t\n"\'-–:;,./#*<>\0\u00AD\u200B\uD835',
  '\r\n',
  '\n\n',
  '    ',
  '...',
  '-\n',
  ' ditto ',
  ' 1-99 ',
];

type Mutation = (text: string) => string;

const sheets = readdirSync(SHEETS, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(?:txt|md)$/.test(name))
  .sort()
  .map((name) => readFileSync(join(SHEETS, name), 'utf8'));
const sheet = fc.nat(sheets.length - 1).map((at) => sheets[at] as string);

/** Picks a stretch of whatever text it is given, and puts `change` of it in its place. */
function replacing(change: fc.Arbitrary<Mutation>): fc.Arbitrary<Mutation> {
  return fc.tuple(fc.nat(), fc.nat(120), change).map(([place, length, changed]) => (text) => {
    const start = place % (text.length + 1);
    return text.slice(0, start) + changed(text.slice(start, start + length)) + text.slice(start + length);
  });
}

const mutation = replacing(
  fc.oneof(
    fc.constant(() => ''),
    fc.constant((stretch: string) => stretch.split(' ').reverse().join(' ')),
    fc.constantFrom(2, 3, 5, 200).map((times) => (stretch: string) => stretch.repeat(times)),
    fc.constantFrom(...MARKS).map((mark) => (stretch: string) => mark + stretch),
    fc.constantFrom(...MARKS).map((mark) => (stretch: string) => stretch.replaceAll(' ', mark)),
    fc.string({ unit: 'binary', maxLength: 4 }).map((noise) => (stretch: string) => noise + stretch),
    fc.tuple(sheet, fc.nat(1500), fc.nat(400)).map(
      ([other, at, length]) =>
        () =>
          other.slice(at, at + length),
    ),
  ),
);
const input = fc.noBias(
  fc
    .tuple(sheet, fc.array(mutation, { minLength: 1, maxLength: 8 }))
    .map(([text, mutations]) => mutations.reduce((mutated, mutate) => mutate(mutated), text)),
);

function spanFault(text: string, rulebook: RulebookId): string | null {
  const { passages, entries } = parse(text, { rulebook });
  const sentences = passages.flatMap((passage) => passage.sentences);
  const spans = [...passages, ...entries, ...sentences, ...sentences.flatMap(({ clauses }) => clauses)];
  if (spans.some(({ start, end }) => !(start >= 0 && start <= end && end <= text.length)))
    return 'a span of the syntax tree is outside the text';
  const lines = text.split(/\r\n|\r|\n/);
  const stray = check(text, { rulebook }).findings.find(({ line, column, endLine, endColumn }) => {
    const isForward = line < endLine || (line === endLine && column <= endColumn);
    return !(isForward && column >= 1 && endColumn <= (lines[endLine - 1]?.length ?? -1) + 1);
  });
  return stray ? `a finding of ${stray.rule} is outside the text` : null;
}

function faultIn(text: string, rulebook: RulebookId): string | null {
  const started = performance.now();
  try {
    const fault = spanFault(text, rulebook);
    return fault ?? (performance.now() - started > SLOW_MILLISECONDS ? `slow under ${rulebook}` : null);
  } catch (error) {
    if (error instanceof SheetError) return null;
    return String(error instanceof Error ? error.stack : error)
      .split('\n', 2)
      .join(' ');
  }
}

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '30' }, seed: { type: 'string', default: '1' } },
});
const deadline = performance.now() + Number(values.seconds) * 1000;
const faults = new Set<string>();
let folder: string | undefined;
let tried = 0;
for (let seed = Number(values.seed); performance.now() < deadline; seed++) {
  for (const text of fc.sample(input, { seed, numRuns: BATCH })) {
    if (performance.now() > deadline) break;
    tried++;
    for (const rulebook of RULEBOOKS) {
      const fault = faultIn(text, rulebook);
      if (!fault || faults.has(fault)) continue;
      faults.add(fault);
      folder ??= mkdtempSync(join(tmpdir(), 'toothcomb-fuzz-'));
      const file = join(folder, `${faults.size}-${rulebook}.txt`);
      writeFileSync(file, text);
      console.log(`${file} (seed ${seed}): ${fault}`);
    }
  }
}
console.log(`Sheets tried under each rulebook: ${tried}. Kinds of fault: ${faults.size}.`);
process.exitCode = faults.size > 0 || tried === 0 ? 1 : 0;
