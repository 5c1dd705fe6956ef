/** Catan on a page that several people share. */
import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family } from './family.ts';
import { SMALL } from './finger.ts';

const [RED, CYAN] = [0, 1];
/** These give Red two wood and an ore, and Cyan a wood, a brick and a sheep. */
const PLACEMENTS = [
  [RED, '0,-1,N', '0,-1,N|1,-3,S'],
  [CYAN, '-1,2,N', '-1,2,N|0,0,S'],
  [CYAN, '1,0,N', '1,0,N|2,-2,S'],
  [RED, '-1,0,S', '-1,0,S|-1,1,N'],
];
/** It pays Red a brick, and Cyan a wheat. */
const SIX = { type: 'roll', seat: RED, dice: [3, 3] };

const hand = (page) => page.getByRole('list', { name: 'Your cards' });
const notice = (page) => page.locator('.toast').first();
const offer = (seat, give, get) => ({ type: 'offerTrade', seat, give, get, to: 1 - seat });

/** The host's page, with Red about to roll. */
async function begun(context, rules = {}) {
  const home = await family(context);
  const options = { players: 2, first: RED, board: 'beginner', rules };
  const { id } = await home.api('POST', '/games', { game: 'catan', options });
  const page = await home.open(home.hostKey, SMALL);
  await page.goto(`${home.address}#/game/${id}`);
  let revision = 0;
  async function send(change) {
    const receipt = await home.api('POST', `/games/${id}/commands`, { id: `${revision}`, ...change });
    expect(receipt).toHaveProperty('revision');
    ({ revision } = receipt);
  }
  async function play(...actions) {
    for (const action of actions) await send({ action });
    await page.locator(`[data-revision="${revision}"]`).waitFor();
  }
  for (const [seat, corner, edge] of PLACEMENTS)
    await play({ type: 'buildSettlement', seat, at: corner }, { type: 'buildRoad', seat, at: edge });

  /** All that the page and its dialogs hold after some actions, which are then taken back. */
  async function pageAfter(actions, look = async () => {}) {
    await play(...actions);
    await look();
    const html = await page.locator('.stage').innerHTML();
    await page.keyboard.press('Escape');
    for (let left = actions.length; left > 0; left--) await send({ undo: true });
    return html.replace(/ (id|aria-labelledby|data-question)="[^"]*"/g, '').split(/(?=<)/);
  }
  const seatBot = (seat, bot) => home.api('PATCH', `/games/${id}/players/${seat}`, { bot });
  return { home, id, page, send, play, pageAfter, seatBot };
}

test('the page and its Counter dialog are the same, whichever cards a covered hand has discarded', async (context) => {
  const { page, pageAfter } = await begun(context, { handLimit: 2 });
  const afterDiscarding = (kind) => [
    { type: 'roll', seat: RED, dice: [3, 4] },
    { type: 'discard', seat: RED, cards: { [kind]: 1 } },
    { type: 'discard', seat: CYAN, cards: { wood: 1 } },
    { type: 'moveRobber', seat: RED, to: '0,-2' },
    offer(CYAN, { sheep: 1 }, { ore: 1 }),
  ];
  async function counter() {
    await button(page, 'Counter').tap();
    await button(page, 'Offer to Cyan').waitFor();
  }
  expect(await pageAfter(afterDiscarding('ore'), counter)).toEqual(await pageAfter(afterDiscarding('wood'), counter));

  async function showAndCounter() {
    await button(page, "Show Red's cards").tap();
    await counter();
    expect(await page.getByRole('dialog').innerText()).toContain('of 2');
  }
  await pageAfter(afterDiscarding('ore'), showAndCounter);
});

test('the page is the same, whichever development card a covered hand has drawn', async (context) => {
  const { play, pageAfter } = await begun(context);
  await play(SIX, offer(RED, { wood: 1 }, { sheep: 1, wheat: 1 }), { type: 'acceptTrade', seat: CYAN, offer: 1 });
  const drawing = (card) => pageAfter([{ type: 'buyCard', seat: RED, card }]);
  expect(await drawing('victoryPoint')).toEqual(await drawing('knight'));
});

test('the log names a stolen card to the victim and to a shown hand, and to nobody else', async (context) => {
  const { home, id, page, play } = await begun(context);
  await play({ ...SIX, dice: [3, 4] }, { type: 'moveRobber', seat: RED, to: '1,0', victim: CYAN, stolen: 'sheep' });
  const [kept, told] = ['Red stole a card from Cyan.', 'Red stole 1 sheep from Cyan.'];
  const logs = (reader, text) => reader.getByRole('listitem').filter({ hasText: text }).waitFor();
  await logs(page, kept);
  expect(await page.locator('main').textContent()).not.toContain('stole 1');
  await button(page, "Show Red's cards").tap();
  await logs(page, told);

  const victim = await home.open((await home.api('POST', '/keys', { role: 'seat', game: id, seats: [CYAN] })).key);
  await logs(victim, told);
  await play({ type: 'endTurn', seat: RED });
  await button(victim, 'Roll the dice').waitFor();
  await victim.getByText('Red stole 1 sheep from you.').waitFor();
  await page.goto(`${home.address}#/board/catan`);
  await logs(page, kept);
});

test('a refusal says what is missing only from a hand that is shown, and goes when that is hidden', async (context) => {
  const { page, play } = await begun(context);
  await play(SIX, offer(RED, { wood: 1 }, { ore: 2 }), offer(CYAN, { sheep: 1 }, { ore: 3 }));
  // A tap on a greyed button is sent all the same.
  const accept = (name) => button(page.getByRole('group', { name: `${name}'s answer` }), 'Accept').tap({ force: true });
  const told = (text) => expect.poll(() => notice(page).textContent()).toBe(text);

  await accept('Red');
  await told('Red cannot pay for that.');
  await button(page, "Show Red's cards").tap();
  await accept('Cyan');
  await told('Cyan cannot pay for that.');
  await accept('Red');
  await told('You need 2 more ore.');
  await button(page, 'Hide').tap();
  await button(page, "Show Red's cards").waitFor();
  expect(await notice(page).textContent()).toBe('');
});

test('a hint waits until the hand is shown, and goes when it is hidden', async (context) => {
  const { page, play } = await begun(context);
  await play(SIX);
  const advised = page.locator('[data-advised]');
  await button(page, 'Hint').tap();
  await page.getByText('Show the cards to get a hint.').waitFor();
  expect(await advised.count()).toBe(0);

  await button(page, "Show Red's cards").tap();
  await button(page, 'Hint').tap();
  await page.getByText(/^Build a road on/).waitFor();
  expect(await advised.count()).toBe(1);
  await button(page, 'Hide').tap();
  await button(page, "Show Red's cards").waitFor();
  expect([await advised.count(), await notice(page).textContent()]).toEqual([0, '']);
});

test('handing one of two seats to a bot leaves the other covered, until its player asks once', async (context) => {
  const { home, page, send, play, seatBot } = await begun(context);
  await home.api('PATCH', '/settings', { pace: 100 });
  await play({ ...SIX, dice: [6, 6] });
  await button(page, "Show Red's cards").tap();
  await hand(page).waitFor();

  await seatBot(RED, 'easy');
  await button(page, "Show Cyan's cards").waitFor();
  expect(await hand(page).count()).toBe(0);
  await page.reload();
  await button(page, "Show Cyan's cards").waitFor();
  expect(await hand(page).count()).toBe(0);
  await expectAccessible(page);

  await button(page, 'Roll the dice').waitFor();
  await button(page, "Show Cyan's cards").tap();
  await send({ action: { type: 'roll', seat: CYAN, dice: [6, 6] } });
  await button(page, 'Bank').waitFor();
  await button(page, 'End turn').tap();
  await button(page, 'Roll the dice').waitFor();
  expect(await hand(page).count()).toBe(1);
});

test('a phone that loses one of its two seats keeps the other covered', async (context) => {
  const { home, id } = await begun(context);
  const keyFor = async (seats) =>
    (await home.api('POST', '/keys', { role: 'seat', game: id, seats, replace: true })).key;
  const shared = await home.open(await keyFor([RED, CYAN]), SMALL);
  await button(shared, "Show Red's cards").waitFor();
  const own = await home.open(await keyFor([RED]), SMALL);
  await hand(own).waitFor();
  await button(shared, "Show Cyan's cards").waitFor();
  expect(await hand(shared).count()).toBe(0);
  expect(await button(own, /^(Show|Hide)/).count()).toBe(0);
});
