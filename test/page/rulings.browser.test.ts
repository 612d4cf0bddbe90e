import { expect, test } from 'vitest';
import { openPage, overflows, PHONE, textOf } from './browser.ts';

async function openRulings(config) {
  const page = await openPage({ config, viewport: PHONE });
  await page.getByRole('link', { name: 'Rulings' }).click();
  return page;
}

test("a charge is ruled on, with the event's reaction table", async () => {
  const page = await openRulings({
    reactions: [{ units: ['LC'], from: 12, allow: ['halt'], note: 'They are steady.' }],
  });
  await page.getByLabel('The unit').selectOption('LC: light cavalry');
  await page.getByLabel('Charged by').selectOption('HI: heavy infantry');
  await page.getByRole('radio', { name: 'Skirmish' }).check();
  await textOf(page, '.answer').toMatch(/LC on Skirmish.*must evade/);

  await page.getByText('More detail').click();
  await page.getByLabel('Reaction score').selectOption('12');
  await textOf(page, '.answer').toContain('needs the unit');
  await page.getByLabel('Morale class').selectOption('B');
  await textOf(page, '.answer').toMatch(/They are steady.*halt/);
  expect(await overflows(page)).toBe(false);
});

test('a declared charge is ruled on by keyboard', async () => {
  const page = await openRulings({});
  await page.getByRole('radio', { name: 'It is charged' }).press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await textOf(page, '.answer dd').toBe('no');
  await page.getByLabel('blocks').press('Space');
  await textOf(page, '.answer dd').toMatch(/^yes/);
});

test('a shot is worked out, and every other medieval question has an answer', async () => {
  const page = await openRulings({ rulebook: 'medieval' });
  await page.getByRole('combobox', { name: 'Target', exact: true }).selectOption('FMC');
  await page.getByLabel('Target uphill').check();
  await textOf(page, '.answer').toMatch(/8 or more.*30%/);

  const questions = page.getByLabel('The question');
  const titles = new Set();
  for (const label of await questions.locator('option').allTextContents()) {
    await questions.selectOption(label);
    titles.add(await page.locator('.answer h2').textContent());
    expect(await overflows(page)).toBe(false);
  }
  expect(titles.size).toBe(8);
  expect(titles).not.toContain('No ruling');
});
