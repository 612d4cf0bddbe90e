import Papa from 'papaparse';
import { decode } from './encoding.ts';
import { Refusal } from './refusal.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 50;

/**
 * The separator that cuts the most rows into the same number of cells. Papa Parse's own guess goes by the mean,
 * which a title above the header or commas inside the orders lead astray.
 */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS, skipEmptyLines: true });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    // A header rarely holds a stray separator, so only the width of one of the first rows counts.
    const agreeing = widths.slice(0, 3).map((width) => widths.filter((other) => other === width).length);
    return Math.max(0, ...agreeing) + widths.length - errors.length;
  });
  return SEPARATORS[scores.lastIndexOf(Math.max(1, ...scores))] ?? ',';
}

/**
 * The trimmed cells of a CSV file, in any encoding and with any separator that spreadsheets write.
 * Empty rows are kept, so `rows[0]` is the spreadsheet's row 1. Throws a `Refusal` for a quote that is never closed.
 */
export function readCsv(bytes: Uint8Array): string[][] {
  const whole = decode(bytes).replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const [hint = '', stated] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: stated ?? separatorOf(text), newline: '\n' });
  const unclosed = errors.find((error) => error.type === 'Quotes');
  if (unclosed) {
    const row = (unclosed.row ?? 0) + 1;
    throw new Refusal(`a quotation mark in row ${row} does not enclose a whole cell; save it again from a spreadsheet`);
  }
  return data.map((row) => row.map((cell) => cell.trim()));
}
