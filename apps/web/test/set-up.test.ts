import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, expectInView, SMALL } from './finger.ts';

const toggle = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });
const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const alert = (page, text) => page.getByRole('alert').getByText(text).first().waitFor();
const hasFocus = (field) => field.evaluate((element) => element === document.activeElement);

async function setUp(context, game, houseRules = {}) {
  const home = await family(context);
  await home.api('PATCH', '/settings', { houseRules });
  const page = await home.open(home.hostKey, SMALL);
  await page.goto(`${home.address}#/new/${game}`);
  return { home, page };
}

test('Ludo starts with the teams and rules that its form showed, whatever presets were tried', async (context) => {
  const { home, page } = await setUp(context, 'ludo');
  for (const [seat, name] of ['Anna', 'Kai', 'Gran'].entries()) {
    await page.getByLabel(`Name of seat ${seat + 1}`).fill(name);
    await page.keyboard.press('Enter');
  }
  expect(await hasFocus(page.getByLabel('Name of seat 4'))).toBe(true);
  await toggle(page, 'Play in teams').tap();
  await select(page, 'Gran').selectOption('Team B');
  expect(await select(page, 'Anna').locator('option').allTextContents()).toEqual(['Team A']);

  await toggle(page, 'Safe home').tap();
  await toggle(page, 'One token starts out').tap();
  for (const preset of ['Mensch', 'Indian']) await select(page, 'Rules').selectOption(preset);
  await page
    .getByText('Your own choices stay: One token starts out (on), Safe home (on) and Safe squares (off).')
    .waitFor();
  await button(page, 'Start').tap();
  await says(page, /'s turn/);
  const players = await page.getByRole('list', { name: 'Players' }).innerText();
  expect(players).toMatch(/Anna\s+Team A.*Kai\s+Team B.*Gran\s+Team B/s);
  const [{ id }] = await home.api('GET', '/games');
  const { rules } = (await home.api('GET', `/games/${id}`)).view;
  expect(rules).toMatchObject({ startOut: true, safeHome: true, safeSquares: false, stacks: 'safe', mustEnter: false });
});

test('Enter goes to the next name, and a refusal unfolds its field and names it', async (context) => {
  const { home, page } = await setUp(context, 'molkky', { catan: { pointsToWin: 22 } });
  await page.getByLabel('Name of team 1').tap();
  for (const name of ['Oak', 'Elm']) await page.keyboard.type(`${name}\n`);
  expect(await page.getByLabel('Name of team 2').inputValue()).toBe('Elm');
  expect(await home.api('GET', '/games')).toEqual([]);

  const fold = page.getByLabel('Players and handicap of team 2');
  const headStart = page.getByLabel('Head start').nth(1);
  for (const value of ['-1', '50']) {
    if (!(await headStart.isVisible())) await fold.tap();
    await headStart.fill(value);
    await fold.tap();
    await button(page, 'Start').tap();
    await expect.poll(() => hasFocus(headStart)).toBe(true);
    await alert(page, 'Head start of team 2 must be a whole number from 0 to 49.');
  }
  await expectInView(headStart);

  await page.goto(`${home.address}#/new/catan`);
  await select(page, 'Board').selectOption('Six tiles');
  await page.getByLabel('Points to win').waitFor({ state: 'attached' });
  await button(page, 'Start').tap();
  await alert(page, /^Points to win must be a whole number from 3 to/);
  expect(await hasFocus(select(page, 'Points to win'))).toBe(true);
});

test('a double tap adds or removes one team', async (context) => {
  const { page } = await setUp(context, 'molkky');
  const names = page.getByLabel(/^Name of team/);
  for (const count of [3, 4, 5]) {
    await doubleTap(button(page, 'Add a team'));
    expect(await names.count()).toBe(count);
  }
  await doubleTap(button(page, 'Remove team 1'));
  expect(await names.count()).toBe(4);
});

test('kept rules can be changed and dropped in Settings', async (context) => {
  const home = await family(context);
  await home.api('PATCH', '/settings', { houseRules: { ludo: { tokenCount: 1, safeSquares: true } } });
  const page = await home.open(home.hostKey, SMALL);
  const kept = async () => (await home.api('GET', '/settings')).houseRules.ludo;
  await button(page, 'Settings').tap();
  await page.getByRole('radiogroup', { name: 'Tokens each' }).getByLabel('4').tap();
  await page
    .getByRole('radiogroup', { name: 'Tokens each' })
    .getByRole('radio', { name: '4', checked: true })
    .waitFor();
  await toggle(page, 'Safe home').tap();
  await expect.poll(kept).toEqual({ tokenCount: 4, safeHome: true, safeSquares: false });
  await button(page, 'Go back to the usual Ludo rules').tap();
  await expect.poll(kept).toEqual({});
});

test('no field looks saved once the table has refused it, or is down', async (context) => {
  const home = await family(context);
  const game = await home.start();
  const page = await home.open(home.hostKey, SMALL);
  await page.goto(`${home.address}#/game/${game.id}`);
  await button(page, 'Settings').tap();
  await page.getByText('More house rules').tap();
  const shown = () =>
    page
      .locator('dialog :is(input, select, [role=switch])')
      .evaluateAll((fields) => fields.map((field) => [field.value, field.checked, field.ariaChecked].join()));
  const before = await shown();

  async function changeEverything() {
    await page.getByLabel('Name of seat 1').fill('Anna');
    await page.keyboard.press('Enter');
    await page.getByLabel('Colour of seat 1').fill('#00ff00');
    await page.getByLabel('Who plays seat 1').selectOption('easy');
    await page.getByLabel('Brisk').tap();
    await page.getByLabel('Brightness').fill('50');
    await toggle(page, 'Sound').tap();
  }
  await page.route('**/api/**', (route) => route.fulfill({ status: 507, json: { message: 'The disk is full.' } }));
  await changeEverything();
  await alert(page, 'The disk is full.');
  await expect.poll(shown).toEqual(before);

  await page.unrouteAll();
  await home.stop();
  await changeEverything();
  await select(page, 'Stacks').selectOption('Are safe');
  await expect.poll(shown).toEqual(before);
});

test("a reload keeps Ludo's form, and does not take its preset's rules for the player's own", async (context) => {
  const home = await family(context);
  const page = await home.open(home.hostKey);
  await page.getByRole('link', { name: 'New game of Ludo' }).tap();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Classic');
  await page.getByLabel('Name of seat 1').fill('Gran');
  await page.reload();
  expect(await page.getByLabel('Name of seat 1').inputValue()).toBe('Gran');
  expect(await page.getByRole('combobox', { name: 'Rules' }).inputValue()).toBe('Classic');
  expect(await page.getByText('Your own choices').count()).toBe(0);
});
