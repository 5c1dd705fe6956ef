/** In every phase of Catan, the prompt and its answers are on a small phone's first screen. */
import { test } from 'vitest';
import { place } from './catan-controls.ts';
import { button, says } from './family.ts';
import { atEachSize, expectInView, expectStageInView } from './finger.ts';
import { CROWDED, handOf, harvest, island, offer, settle } from './island.ts';

const TIME = { timeout: 120_000 };

async function expectDialogInView(page, opener) {
  await button(page, opener).first().tap();
  const dialog = page.getByRole('dialog');
  await atEachSize(page, () => expectInView(dialog.locator('.primary'), dialog.locator('h2, h3, button')));
  await page.keyboard.press('Escape');
}

test("a phone's own seat, from the first settlement to the robber", TIME, async (context) => {
  const match = await island(context, { players: 4, board: 'beginner', rules: { handLimit: 2 } }, { realDice: true });
  const [page, other] = [await match.phone(0), await match.phone(1)];
  await expectStageInView(page, page.locator('.site.corner'));
  await place(page, '0,0,N').tap();
  await expectStageInView(page, page.locator('.site.edge'));
  await settle(match);
  await harvest(match, 8);
  await match.shownOn(page);
  await expectStageInView(page, button(page, 'Roll the dice'), button(page, /^It showed/));

  await other.getByRole('heading', { name: 'So far' }).scrollIntoViewIfNeeded();
  await match.play({ type: 'roll', seat: 0, dice: [3, 4] });
  await expectInView(button(other, /^Choose \d+ more/));
  await expectStageInView(other, button(other, /^Discard one/), button(other, /^Choose \d+ more/));
  for (const seat of [0, 1, 2, 3])
    while ((await handOf(match, seat)).owes > 0) await match.play((await match.see(seat)).actions[0]);

  await expectStageInView(page, page.locator('.site.tile'));
  const { actions } = await match.see();
  const crowded = actions.find(({ to, victim }) => to === CROWDED && victim === 1);
  await place(page, crowded.to).tap();
  await expectStageInView(page, button(page, /^Rob /));
  await match.play(crowded);
  await expectStageInView(other, other.locator('.secret', { hasText: 'from you' }));
  await expectStageInView(
    page,
    button(page, /^(Offer|Bank|End turn)$/),
    page.getByRole('list', { name: 'Your cards' }),
  );
  await expectDialogInView(page, 'Offer');
  await expectDialogInView(page, 'Bank');
});

test('offers, on a phone and on a page that four share', TIME, async (context) => {
  const match = await island(context, { players: 4, board: 'beginner' });
  await settle(match);
  await harvest(match, 16);
  const [maker, asked, host] = [await match.phone(0), await match.phone(1), await match.host()];
  const answers = (page) => button(page, /^(Accept|Decline|Counter|Withdraw|Trade with .*)$/);
  await expectStageInView(host, button(host, /^(Show .*|Roll the dice)$/));
  await match.play({ type: 'roll', seat: 0, dice: [3, 3] });

  await asked.getByRole('heading', { name: 'So far' }).scrollIntoViewIfNeeded();
  await offer(match, 0, undefined, 1);
  await expectInView(answers(asked));
  for (const page of [maker, asked, host]) await expectStageInView(page, answers(page));
  await expectDialogInView(asked, 'Counter');
  await match.play({ type: 'acceptTrade', seat: 1, offer: 1 });
  for (const page of [maker, host]) await expectStageInView(page, button(page, 'Trade with Kai'), answers(page));
  await offer(match, 2, 0);
  await expectStageInView(maker, button(maker, 'Accept'), answers(maker));
  await offer(match, 3, 0);
  await expectStageInView(maker, maker.getByText('3 offers are open.'), answers(maker.locator('.answers')));
  await match.play({ type: 'endTurn', seat: 0 });
  await button(host, "Show Kai's cards").tap();
  await match.play({ type: 'roll', seat: 1, dice: [3, 4] });
  await button(host, /^Show /)
    .or(button(host, /^Choose \d+ more/))
    .waitFor();
  if (await button(host, /^Show /).count()) await button(host, /^Show /).tap();
  await expectStageInView(host, button(host, /^Discard one/), button(host, /^Choose \d+ more/), button(host, 'Hide'));
});

test('an offer to five, and a paired turn', TIME, async (context) => {
  const match = await island(context, { players: 6, seed: 1 });
  await settle(match);
  const host = await match.host();
  await match.play({ type: 'roll', seat: 0, dice: [3, 3] });
  await offer(match, 0, undefined, 1);
  await expectStageInView(host, button(host, /^(Accept|Decline|Counter|Withdraw)$/));
  await match.play({ type: 'endTurn', seat: 0 });
  await host.getByText('A paired turn').first().waitFor();
  await button(host, /^Show /).tap();
  await expectStageInView(host, button(host, /^(Hide|Bank|End turn)$/));
});

test('development cards', TIME, async (context) => {
  const rules = { deck: { roadBuilding: 1, yearOfPlenty: 1 }, bank: 99 };
  const match = await island(context, { players: 2, board: 'beginner', rules });
  await settle(match);
  await harvest(match, 64);
  await match.play({ type: 'roll', seat: 0, dice: [3, 3] });
  for (let left = 2; left > 0;) {
    const { actions } = await match.see();
    const { hand } = await handOf(match, 0);
    const get = ['sheep', 'wheat', 'ore'].find((resource) => hand[resource] === 0);
    const richest = (action) => action.get === get && hand[action.give] > 4;
    await match.play(get ? actions.find(richest) : { type: 'buyCard', seat: 0 });
    if (!get) left--;
  }
  await match.play({ type: 'endTurn', seat: 0 }, { type: 'roll', seat: 1, dice: [1, 1] }, { type: 'endTurn', seat: 1 });
  const page = await match.phone(0);
  await expectDialogInView(page, /^Year of Plenty/);
  await button(page, /^Road Building/).tap();
  await page.evaluate('scrollTo(0, 400)');
  await button(page, 'Play it').tap();
  await expectInView(page.getByText('Place 2 free roads.'));
  await expectStageInView(page, page.locator('.site.edge'));
});

test('real cards, and the end', TIME, async (context) => {
  const match = await island(context, { players: 3, board: 'beginner', mode: 'tabletop', rules: { pointsToWin: 5 } });
  await settle(match);
  const host = await match.host();
  const tools = host.getByRole('radiogroup', { name: 'A tap will' });
  await expectStageInView(host, button(host, /^(Roll the dice|End turn|It showed \d)$/), tools);
  await button(host, 'It showed 3').tap();
  await expectStageInView(host, button(host, /^(Start again|It showed \d)$/));
  await button(host, 'It showed 4').tap();
  await match.shownOn(host, 13);
  await expectStageInView(host);
  await match.play({ type: 'setPointCards', seat: 0, count: 3 });
  await says(host, 'Wilhelmina wins!');
  await expectStageInView(host, button(host, 'Play again'));
});
