import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { ILLEGAL, LEGAL } from '../cli/run.ts';
import { drop, editorOf, fixture, openPage, overflows, PHONE, saved, textOf } from './browser.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true });

test('a fault is underlined as it is typed, and one click puts it right', async () => {
  const page = await openPage();
  await editorOf(page).pressSequentially(ILLEGAL);
  await textOf(page, '#verdict strong').toBe('Illegal');
  await textOf(page, '.fault').toBe('charge');
  await textOf(page, '#findings').toContain('Paragraph 3');

  await page.hover('.fault');
  await page.locator('.cm-tooltip').getByRole('button', { name: 'Change to “attack”' }).click();
  await textOf(page, '#verdict strong').toBe('Legal');
  await textOf(page, '#reading h3').toBe('CompanionsHCAttack');
  await textOf(page, '#reading').toMatch(/advance to the ford.*When charged.*must countercharge/);
  expect(String(await saved(page, press(page, 'Save')))).toBe(LEGAL);
});

test('the keyboard alone reaches the editor, a suggestion and the way back', async () => {
  const page = await openPage();
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 15 && !(await page.locator(`${selector}:focus`).count()); presses++) {
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('.cm-content');
  await page.keyboard.type(ILLEGAL);
  await textOf(page, '.fault').toBe('charge');
  await page.keyboard.press('F8');
  expect(await page.evaluate(() => String(getSelection()))).toBe('charge');
  await tabTo('#findings .suggestion');
  await page.keyboard.press('Enter');
  await textOf(page, '#verdict strong').toBe('Legal');
  await page.keyboard.press('ControlOrMeta+z');
  await textOf(page, '#verdict strong').toBe('Illegal');
});

test('text that was not understood stands out, and text with no unit is no pass', async () => {
  const page = await openPage();
  await editorOf(page).fill(`${LEGAL}Companions: flurble the wug.`);
  await textOf(page, '.fault.unread').toContain('flurble');
  await textOf(page, '#reading .unit.unread').toContain('flurble');
  await editorOf(page).fill('Dear umpire,');
  await textOf(page, '#verdict').toMatch(/Not checked.*No unit/);
});

test.each(['orders.docx', 'orders.pdf', 'orders.odt', 'orders.doc', 'orders.rtf'])(
  'a dropped %s is read',
  async (name) => {
    const page = await openPage();
    await drop(page, '.cm-content', { [name]: fixture(name) });
    await textOf(page, '#verdict strong').toBe('Illegal');
    await textOf(page, '#reading h3').toContain('TarentinesLCSkirmish');
  },
);

test('a sheet past the limit is not checked, and says so', async () => {
  const page = await openPage();
  await page.setInputFiles('#open', {
    name: 'long.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(LEGAL.repeat(2000)),
  });
  await textOf(page, '#verdict').toMatch(/Not checked.*100,000 characters/);
});

test('a file that cannot be read is named, and the draft stays', async () => {
  const page = await openPage();
  await editorOf(page).fill(LEGAL);
  await page.setInputFiles('#open', 'test/intake/fixtures/saved/locked.pdf');
  await textOf(page, '#notice').toMatch(/locked\.pdf.*password/);
  await textOf(page, '.cm-content').toBe(LEGAL.trim());
});

test('the draft survives a reload and the examples, but not Clear', async () => {
  const page = await openPage();
  await editorOf(page).fill(LEGAL);
  await page.selectOption('#examples', { index: 1 });
  await page.selectOption('#examples', { index: 2 });
  await press(page, 'Put back what I had').click();
  await textOf(page, '.cm-content').toBe(LEGAL.trim());
  await page.selectOption('#examples', { index: 1 });
  await page.reload();
  await textOf(page, '.cm-content').toBe(LEGAL.trim());

  await editorOf(page).fill(ILLEGAL);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Clear').click();
  await editorOf(page).press('ControlOrMeta+z');
  await textOf(page, '#verdict strong').toBe('Ready');
  expect(await page.locator('main').textContent()).not.toContain('Companions');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.each([
  ['origins', 'Carthaginians: a legal sheet', 'Legal', 'Numidians'],
  ['wrg5', 'Seleucids: a phalanx that can never charge', 'Legal but suicidal', 'Standing orders'],
  ['medieval', 'Scots: the usual mistakes', 'Illegal', '4 of 3'],
])('%s has examples, which fit a phone with the verdict in view', async (rulebook, example, verdict, read) => {
  const page = await openPage({ viewport: PHONE });
  await page.getByLabel('Rulebook').selectOption(rulebook);
  await page.selectOption('#examples', example);
  await textOf(page, '#verdict strong').toBe(verdict);
  await textOf(page, '#reading').toContain(read);
  expect(await overflows(page)).toBe(false);
  await page.locator('#reading > :last-child').scrollIntoViewIfNeeded();
  expect((await page.locator('#verdict').boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test("the event's rules apply, and a player cannot choose others", async () => {
  const page = await openPage({ config: { rulebook: 'origins', severities: { 'forbidden-word': 'warning' } } });
  await editorOf(page).fill(ILLEGAL);
  await textOf(page, '#verdict strong').toBe('Marginal');
  expect(await page.getByLabel('Rulebook').count()).toBe(0);
});

test('every line of a long sheet is printed', async () => {
  const page = await openPage();
  await drop(page, 'main', { 'long.txt': `${LEGAL}${'\n'.repeat(500)}The last line` });
  await textOf(page, '#reading').toContain('Companions');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await page.locator('#printed-sheet').innerText()).toMatch(/^Companions.*The last line$/s);
});

test('markup in a sheet, the title or the config stays text', async () => {
  const markup = '</script><img src=x onerror=alert(1)>';
  const page = await openPage({ args: ['--title', markup], config: { words: { banned: [markup] } } });
  await editorOf(page).fill(`Companions (Reg A HC, L): advance to the ${markup} ford and charge.`);
  await textOf(page, '#reading').toContain('<img src=x');
  await textOf(page, 'h1').toBe(markup);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
});

test('the policy lets no request out, even one that a script makes', async () => {
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url))));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const page = await openPage({ allowRefusals: true });
  const refused = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(url, { mode: 'no-cors' }).then(resolve, () => {});
      }),
    url,
  );
  expect({ refused, heard }).toEqual({ refused: 'connect-src', heard: [] });
});
