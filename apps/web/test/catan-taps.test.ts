/** What a tap means in Catan, while others act and offers come and go. */
import { expect, test } from 'vitest';
import { countOut, place } from './catan-controls.ts';
import { button } from './family.ts';
import { doubleTap, expectInView, middleOf, settled, SIZES, tapQuickly, tapUnawares } from './finger.ts';
import { handOf, harvest, island, mostOf, offer, settle } from './island.ts';

/** Wilhelmina has rolled, and everyone holds plenty. */
async function trading(context) {
  const match = await island(context, { players: 3, board: 'beginner', rules: { bank: 99 } });
  await settle(match);
  await harvest(match, 24);
  await match.play({ type: 'roll', seat: 0, dice: [3, 3] });
  return match;
}

async function tabletop(context) {
  const match = await island(context, { players: 2, board: 'beginner', mode: 'tabletop' });
  await settle(match);
  const page = await match.host();
  await match.shownOn(page);
  return { match, page, revision: (await match.see()).revision };
}

const openOffers = async (match) => (await match.see()).view.offers.map(({ id }) => id);

test('a double tap accepts one offer of two', async (context) => {
  const match = await trading(context);
  // An offer lapses when cards of a kind that it promises move.
  await offer(match, 0, 1);
  await match.play({ type: 'offerTrade', seat: 0, to: 1, give: { sheep: 1 }, get: { wood: 1 } });
  const [page, { revision }] = [await match.phone(1), await match.see()];
  // On its side, the page moves the second offer up into the first one's place.
  await page.setViewportSize(SIZES.at(-1));
  await doubleTap(button(page, 'Accept').first(), () => match.shownOn(page, revision + 1));
  await button(page, 'Decline').tap();
  await expect.poll(() => openOffers(match)).toEqual([]);
  expect((await match.record()).slice(-2).map(({ type }) => type)).toEqual(['acceptTrade', 'declineTrade']);
});

test('a tap aimed at one offer does not accept the one that took its place', async (context) => {
  const match = await trading(context);
  await offer(match, 0, 1);
  await offer(match, 0, 1);
  const page = await match.phone(1);
  await tapUnawares(page, await middleOf(button(page, 'Accept').first()), async () => {
    await match.play({ type: 'withdrawTrade', seat: 0, offer: 1 });
    await match.shownOn(page);
  });
  await page.getByText('Wilhelmina withdrew the offer.').waitFor();
  await button(page, 'Decline').tap();
  await expect.poll(async () => (await match.record()).at(-1)).toMatchObject({ type: 'declineTrade', offer: 2 });
});

test('a tap aimed at a road does not build on the board that an offer has just shrunk', async (context) => {
  const match = await trading(context);
  await offer(match, 1, 0);
  const page = await match.phone(0);
  await tapUnawares(page, await middleOf(page.getByRole('group', { name: 'The board' })), async () => {
    await offer(match, 2, 0);
    await match.shownOn(page);
  });
  await settled(page);
  expect(await page.locator('.toast').textContent()).toBe('');
  await button(page, 'Decline').first().tap();
  await expect
    .poll(async () => (await match.record()).slice(-2).map(({ type }) => type))
    .toEqual(['offerTrade', 'declineTrade']);
});

test('an offer that lapses is told of, and a half-written counter can still be sent', async (context) => {
  const match = await trading(context);
  await offer(match, 0, undefined, 1);
  const [page, third] = [await match.phone(1), await match.phone(2)];
  const [{ give, get }] = (await match.see()).view.offers;
  await button(third, 'Decline').waitFor();
  await button(page, 'Counter').tap();
  await countOut(page, 'Get', { [mostOf(give)]: 2 });

  await match.play({ type: 'endTurn', seat: 0 });
  await third.getByText("Wilhelmina's offer is no longer open.").waitFor();
  await page.getByText('What you entered is kept').waitFor();
  await expectInView(button(page, 'Roll the dice'));
  await match.play({ type: 'roll', seat: 1, dice: [1, 1] });
  await button(page, 'Offer').tap();
  await page.getByText("Wilhelmina's offer is no longer open. You can still").waitFor();
  await button(page, 'Offer to Wilhelmina').tap();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const tripled = Object.fromEntries(Object.entries(give).map(([resource, count]) => [resource, 3 * count]));
  expect((await match.see()).view.offers).toMatchObject([{ seat: 1, to: 0, give: get, get: tripled }]);
});

test('a refused offer stays in its dialog', async (context) => {
  const match = await trading(context);
  for (let left = 4; left > 0; left--) await offer(match, 0, 1);
  const [page, { hand }] = [await match.phone(0), await handOf(match, 0)];
  const most = mostOf(hand);
  await button(page, 'Offer').tap();
  await countOut(page, 'Give', { [most]: 1 });
  await countOut(page, 'Get', { [mostOf({ ...hand, [most]: -1 })]: 1 });
  await button(page, 'Offer to Kai').tap();
  await page.getByRole('dialog').getByText('You have 4 offers open.').waitFor();
});

test("a first die is not added to the next player's roll, and two dice can be tapped in one go", async (context) => {
  const { match, page, revision } = await tabletop(context);
  await button(page, 'It showed 6').tap();
  await button(page, 'End turn').tap();
  await match.shownOn(page, revision + 1);
  await tapQuickly(page, [await middleOf(button(page, 'It showed 2')), await middleOf(button(page, 'It showed 3'))]);
  await match.shownOn(page, revision + 2);
  expect((await match.record()).at(-1)).toEqual({ type: 'roll', seat: 1, dice: [2, 3] });
});

test('Take off lasts while others act, and until it has taken something off', async (context) => {
  const { match, page, revision } = await tabletop(context);
  const [at] = (await handOf(match, 0)).settlements;
  await page.getByRole('radio', { name: 'Take off' }).tap();
  await match.play({ type: 'setKnights', seat: 1, count: 1 }, { type: 'roll', seat: 0, dice: [1, 1] });
  await match.shownOn(page);
  await place(page, at).tap();
  await match.shownOn(page, revision + 3);
  expect((await match.record()).at(-1)).toEqual({ type: 'removePiece', seat: 0, at });
  await page.getByRole('radio', { name: 'Build', checked: true }).waitFor();
});
