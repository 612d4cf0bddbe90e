import { expect, test } from 'vitest';
import { disagreements, labelledSheets } from './support/labels.ts';

// After mending a fault, `npx vitest run test/sheets.test.ts -u` shortens the list. It must never grow.
test('the labelled sheets are judged as their labels say, but for the known disagreements', async () => {
  const sheets = labelledSheets('test/sheets');
  const lines = sheets.flatMap((sheet) => disagreements(sheet).map((line) => `${sheet.name}: ${line}\n`));
  expect(sheets.length).toBeGreaterThan(0);
  await expect(lines.join('')).toMatchFileSnapshot('sheets/known-disagreements.txt');
}, 60_000);
